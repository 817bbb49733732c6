//! A [`Skill`] as the bytes of a `.trained` file. `docs/formats.md` has the layout.

use creme_core::training::{DAMAGED, open, seal};

use super::Skill;
use super::network::{Network, WIDTH};

/// A weight is one of so many steps to either side of zero, and takes half a byte.
const STEPS: f32 = 7.0;
/// A row's largest weight is stored as a power of two, in so many parts of a doubling.
const PARTS: f32 = 16.0;
/// The power of the smallest weight that can be a row's largest.
const LEAST_POWER: f32 = -10.0;
/// A row that has no larger weight has learnt next to nothing, and is left out.
const LEAST_KEPT: f32 = 0.12;

/// A search plays rounds of up to so many decisions to their end, and has no use for their value.
const PLAYED_OUT: f32 = 60.0;

fn unit(power: u8) -> f32 {
    (f32::from(power) / PARTS + LEAST_POWER).exp2() / STEPS
}

/// Like bytes stand together, so that a site's download compresses well.
fn write(network: &Network, bytes: &mut Vec<u8>) {
    let (mut gaps, mut powers, mut rows, mut last) = (Vec::new(), Vec::new(), Vec::new(), 0);
    for (slot, &place) in (0..=u16::MAX).zip(network.places.iter()) {
        let row = &network.rows[usize::from(place)];
        let largest = row.iter().fold(0.0_f32, |largest, weight| largest.max(weight.abs()));
        if largest >= LEAST_KEPT {
            let power = ((largest.log2() - LEAST_POWER) * PARTS).round() as u8;
            let step =
                |weight: f32| ((weight / unit(power)).round().clamp(-STEPS, STEPS) + 8.0) as u8;
            gaps.extend((slot - std::mem::replace(&mut last, slot)).to_le_bytes());
            powers.push(power);
            rows.extend(row.as_chunks().0.iter().map(|&[low, high]| step(low) | step(high) << 4));
        }
    }
    bytes.extend((powers.len() as u16).to_le_bytes());
    bytes.extend([gaps, powers, rows].concat());
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Result<[u8; N], &'static str> {
    let (taken, rest) = bytes.split_first_chunk().ok_or(DAMAGED)?;
    *bytes = rest;
    Ok(*taken)
}

fn read(bytes: &mut &[u8]) -> Result<Network, &'static str> {
    let mut network = Network::default();
    let (count, mut slot) = (u16::from_le_bytes(take(bytes)?), 0_u16);
    let gaps = &mut bytes.split_off(..2 * usize::from(count)).ok_or(DAMAGED)?;
    let powers = bytes.split_off(..usize::from(count)).ok_or(DAMAGED)?;
    for (place, &power) in (1..=count).zip(powers) {
        slot = slot.wrapping_add(u16::from_le_bytes(take(gaps)?));
        let steps: [u8; WIDTH / 2] = take(bytes)?;
        let weight = |lane: usize| f32::from(steps[lane / 2] >> (4 * (lane % 2)) & 15) - 8.0;
        network.places[usize::from(slot)] = place;
        network.rows.push(std::array::from_fn(|lane| weight(lane) * unit(power)));
    }
    Ok(network)
}

impl Skill {
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = self.signature.to_le_bytes().to_vec();
        bytes.extend(self.steps.to_le_bytes());
        bytes.extend(self.scale.to_le_bytes());
        bytes.extend(self.round_length.to_le_bytes());
        write(&self.policy, &mut bytes);
        let unused = Network::default();
        write(if self.round_length > PLAYED_OUT { &self.value } else { &unused }, &mut bytes);
        seal(&bytes)
    }

    pub fn from_bytes(file: &[u8]) -> Result<Self, &'static str> {
        let bytes = &mut open(file)?;
        Ok(Self {
            signature: u64::from_le_bytes(take(bytes)?),
            steps: u64::from_le_bytes(take(bytes)?),
            scale: f32::from_le_bytes(take(bytes)?),
            round_length: f32::from_le_bytes(take(bytes)?),
            policy: read(bytes)?,
            value: read(bytes)?,
        })
    }
}
