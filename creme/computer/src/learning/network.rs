//! A network with one hidden layer and sparse inputs: a row of weights for each feature.

use rand::RngExt;

use crate::Random;
use crate::features::Feature;

pub(super) const WIDTH: usize = 32;
/// The first lane is linear. The next ones multiply a play's sum by the position's, and from this
/// one on the two are added and rectified.
const FIRST_RECTIFIED: usize = 16;
const FIRST_WEIGHT: f32 = 0.1;
/// What a hidden lane counts for, beside the linear one.
const HIDDEN: f32 = 0.5;

/// What is left of a row's past slopes after each step, and what is added to them so that a new row
/// does not leap.
const FADING: f32 = 0.9998;
const CAUTION: f32 = 50.0;

pub(super) type Row = [f32; WIDTH];

#[derive(Clone)]
pub(super) struct Network {
    /// By slot, an index into `rows`. A feature that was never met has the first, which is zero.
    pub places: Box<[u16; 1 << 16]>,
    pub rows: Vec<Row>,
}

impl Default for Network {
    fn default() -> Self {
        let places = vec![0; 1 << 16].into_boxed_slice().try_into();
        Self { places: places.unwrap_or_else(|_| unreachable!()), rows: vec![[0.0; WIDTH]] }
    }
}

/// Most of the thinking is this. It is written out, as a debug build pays several calls for each
/// turn of a loop.
#[inline(always)]
pub(super) fn add(sum: &mut Row, row: &Row, factor: f32) {
    macro_rules! lanes {
        ($($lane:literal)*) => { *sum = [$(sum[$lane] + factor * row[$lane]),*] };
    }
    lanes!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31);
}

/// Half of the rectified lanes count for, and half against.
const SIGNS: Row = {
    let (mut signs, mut lane) = ([HIDDEN; WIDTH], 0);
    while lane < WIDTH {
        (signs[lane], lane) = (-HIDDEN, lane + 2);
    }
    signs
};

impl Network {
    pub fn sum(&self, features: &[Feature]) -> Row {
        let mut sum = [0.0; WIDTH];
        for feature in features {
            let place = self.places[usize::from(feature.slot)];
            add(&mut sum, &self.rows[usize::from(place)], feature.value);
        }
        sum
    }

    /// A feature's index into `rows`. A new one starts with small random weights.
    #[inline]
    pub fn place(&mut self, slot: u16, random: &mut Random) -> usize {
        let place = &mut self.places[usize::from(slot)];
        if *place == 0
            && let Ok(next) = u16::try_from(self.rows.len())
        {
            *place = next;
            let weight = |lane| {
                if lane == 0 { 0.0 } else { random.random_range(-FIRST_WEIGHT..FIRST_WEIGHT) }
            };
            self.rows.push(std::array::from_fn(weight));
        }
        usize::from(*place)
    }
}

/// How strongly a play is favoured in a position.
#[inline]
pub(super) fn favour(position: &Row, play: &Row) -> f32 {
    let mut lanes = [0.0; FIRST_RECTIFIED];
    for lane in 0..FIRST_RECTIFIED {
        let other = FIRST_RECTIFIED + lane;
        let factor = if lane == 0 { 1.0 } else { HIDDEN * position[lane] };
        lanes[lane] = factor * play[lane] + SIGNS[other] * (position[other] + play[other]).max(0.0);
    }
    lanes.iter().sum()
}

/// How [`favour`] changes with the position's sum, and with the play's.
#[inline]
pub(super) fn favour_slopes(position: &Row, play: &Row) -> (Row, Row) {
    let (mut of_position, mut of_play) = ([0.0; WIDTH], [0.0; WIDTH]);
    for lane in 0..FIRST_RECTIFIED {
        let other = FIRST_RECTIFIED + lane;
        (of_position[lane], of_play[lane]) = (HIDDEN * play[lane], HIDDEN * position[lane]);
        let slope = if position[other] + play[other] > 0.0 { SIGNS[other] } else { 0.0 };
        (of_position[other], of_play[other]) = (slope, slope);
    }
    (of_position[0], of_play[0]) = (0.0, 1.0);
    (of_position, of_play)
}

/// How [`worth`] changes with the sum.
#[inline]
pub(super) fn worth_slopes(position: &Row) -> Row {
    let mut slopes = [0.0; WIDTH];
    for lane in 0..WIDTH {
        slopes[lane] = if position[lane] > 0.0 { 0.2 * SIGNS[lane] } else { 0.0 };
    }
    slopes[0] = 0.2;
    slopes
}

/// The reward that is still to come in a position.
#[inline]
pub(super) fn worth(position: &Row) -> f32 {
    worth_slopes(position).iter().zip(position).map(|(slope, sum)| slope * sum).sum()
}

/// Gathers the slopes of some games, and then moves each row by them: RMSProp, with one running
/// mean for a row.
#[derive(Default)]
pub(super) struct Descent {
    slopes: Vec<Row>,
    /// For each row, the running sum of its squared slopes, and whether it has any now.
    squares: Vec<(f32, bool)>,
    touched: Vec<usize>,
}

impl Descent {
    pub fn gather(
        &mut self,
        network: &mut Network,
        features: &[Feature],
        slopes: &Row,
        random: &mut Random,
    ) {
        for feature in features {
            let place = network.place(feature.slot, random);
            if place >= self.slopes.len() {
                self.slopes.resize(place + 1, [0.0; WIDTH]);
                self.squares.resize(place + 1, (0.0, false));
            }
            if !std::mem::replace(&mut self.squares[place].1, true) {
                self.touched.push(place);
            }
            add(&mut self.slopes[place], slopes, feature.value);
        }
    }

    /// Gives how many rows it has moved.
    pub fn step(&mut self, network: &mut Network, rate: f32) -> usize {
        let count = self.touched.len();
        for place in self.touched.drain(..).filter(|&place| place != 0) {
            let slopes = std::mem::replace(&mut self.slopes[place], [0.0; WIDTH]);
            let mut squares = [0.0; 4];
            for lanes in slopes.as_chunks::<4>().0 {
                (0..4).for_each(|lane| squares[lane] += lanes[lane] * lanes[lane]);
            }
            let sum = FADING * self.squares[place].0 + squares.iter().sum::<f32>();
            self.squares[place] = (sum, false);
            add(&mut network.rows[place], &slopes, rate / (sum + CAUTION).sqrt());
        }
        count
    }
}
