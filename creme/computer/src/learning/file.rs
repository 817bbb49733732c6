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

fn unit(power: u8) -> f32 {
    (f32::from(power) / PARTS + LEAST_POWER).exp2() / STEPS
}

fn write(network: &Network, bytes: &mut Vec<u8>) {
    let (mut rows, mut count) = (Vec::new(), 0_u16);
    for (slot, &place) in (0..=u16::MAX).zip(network.places.iter()) {
        let row = &network.rows[usize::from(place)];
        let largest = row.iter().fold(0.0_f32, |largest, weight| largest.max(weight.abs()));
        if largest >= LEAST_KEPT {
            let power = ((largest.log2() - LEAST_POWER) * PARTS).round() as u8;
            let step =
                |weight: f32| ((weight / unit(power)).round().clamp(-STEPS, STEPS) + 8.0) as u8;
            rows.extend(slot.to_le_bytes());
            rows.push(power);
            rows.extend(row.as_chunks().0.iter().map(|&[low, high]| step(low) | step(high) << 4));
            count += 1;
        }
    }
    bytes.extend(count.to_le_bytes());
    bytes.append(&mut rows);
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Result<[u8; N], &'static str> {
    let (taken, rest) = bytes.split_first_chunk().ok_or(DAMAGED)?;
    *bytes = rest;
    Ok(*taken)
}

fn read(bytes: &mut &[u8]) -> Result<Network, &'static str> {
    let mut network = Network::default();
    for place in 1..=u16::from_le_bytes(take(bytes)?) {
        let (slot, [power]) = (u16::from_le_bytes(take(bytes)?), take(bytes)?);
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
        write(&self.value, &mut bytes);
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
