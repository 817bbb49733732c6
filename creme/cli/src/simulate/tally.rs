//! The totals of a simulation.

use std::collections::BTreeMap;
use std::sync::Arc;

use creme_core::program::{Each, Site};
use creme_core::{CompiledRules, PlayerId};

use super::contest::Record;
use super::lineup::Lineup;
use super::usage::Usage;
use crate::playtest::can_be_unused;
use crate::results::Ratio;

/// How a seat, a team, a contestant, or those who had a card, have done.
#[derive(Clone, Copy, Default)]
pub(super) struct Standing {
    pub wins: Ratio,
    pub score: Ratio,
}

/// The sums of one deal's games.
#[derive(Default)]
struct Sums {
    games: f64,
    wins: f64,
    score: f64,
}

impl Sums {
    /// Of the seats that are picked by their rotation and number.
    fn of(games: &[Record], players: usize, is_picked: &dyn Fn(usize, usize) -> bool) -> Self {
        let mut sums = Self::default();
        for (rotation, game) in games.iter().enumerate() {
            for seat in (0..players).filter(|&seat| is_picked(rotation, seat)) {
                sums.games += 1.0;
                sums.wins += f64::from(game.winners.contains(&seat));
                sums.score += game.scores.get(seat).map_or(0.0, |&score| score.into());
            }
        }
        sums
    }
}

impl Standing {
    fn add(&mut self, sums: &Sums) {
        self.wins.add(sums.wins, sums.games);
        self.score.add(sums.score, sums.games);
    }
}

pub(super) struct Tally {
    pub rules: Arc<CompiledRules>,
    pub lineup: Lineup,
    /// The time on the clock.
    pub seconds: f64,
    pub deals: u64,
    pub games: u64,
    pub seats: Vec<Standing>,
    pub teams: Vec<Standing>,
    /// If the seats rotate: each contestant, and by how much its score exceeds that of the others.
    pub contestants: Vec<(Standing, Ratio)>,
    /// If cards are reported on: by deed, and then by face.
    pub cards: Vec<Vec<Standing>>,
    pub usage: Usage,
    /// Games with several winners, each of whom counts it as a win.
    pub shared: u64,
    /// Games that ended with no winner.
    pub lost: u64,
    pub unfinished: u64,
    pub rounds: u64,
    /// How many games had each length.
    lengths: BTreeMap<u64, u64>,
    choices: u64,
}

impl Tally {
    pub fn new(rules: &Arc<CompiledRules>, lineup: &Lineup, has_cards: bool) -> Self {
        let contestants = if lineup.rotate { lineup.contestants().0.len() } else { 0 };
        let deeds = if has_cards { super::watcher::Deed::NAMES.len() } else { 0 };
        Self {
            rules: rules.clone(),
            lineup: lineup.clone(),
            seconds: 0.0,
            deals: 0,
            games: 0,
            seats: vec![Standing::default(); rules.players],
            teams: vec![Standing::default(); rules.teams],
            contestants: vec![Default::default(); contestants],
            cards: vec![vec![Standing::default(); rules.deck.faces().len()]; deeds],
            usage: Usage::default(),
            shared: 0,
            lost: 0,
            unfinished: 0,
            rounds: 0,
            lengths: BTreeMap::new(),
            choices: 0,
        }
    }

    /// Adds the games of one deal, in the order of their rotations.
    pub fn add(&mut self, games: &[Record]) {
        let players = self.rules.players;
        self.deals += 1;
        games.iter().for_each(|game| self.add_game(game));
        for (own, standing) in self.seats.iter_mut().enumerate() {
            standing.add(&Sums::of(games, players, &|_, seat| seat == own));
        }
        for team in 0..self.teams.len() {
            let sums = self.team_sums(games, team);
            self.teams[team].add(&sums);
        }
        let places = if self.lineup.rotate { self.lineup.contestants().1 } else { Vec::new() };
        for (place, (standing, margin)) in self.contestants.iter_mut().enumerate() {
            let is_own = |rotation, seat| places[self.lineup.player_at(seat, rotation)] == place;
            let own = Sums::of(games, players, &is_own);
            let others = Sums::of(games, players, &|rotation, seat| !is_own(rotation, seat));
            standing.add(&own);
            margin
                .add(own.score * others.games - others.score * own.games, own.games * others.games);
        }
        for (deed, faces) in self.cards.iter_mut().enumerate() {
            for (face, standing) in faces.iter_mut().enumerate() {
                let has =
                    |rotation: usize, seat: usize| games[rotation].cards[seat][deed].has(face);
                standing.add(&Sums::of(games, players, &has));
            }
        }
    }

    fn add_game(&mut self, game: &Record) {
        self.games += 1;
        self.shared += u64::from(game.winners.len() > 1);
        self.lost += u64::from(game.finished && game.winners.is_empty());
        self.unfinished += u64::from(!game.finished);
        *self.lengths.entry(game.length.into()).or_default() += 1;
        self.choices = self.choices.saturating_add(game.choices);
        self.rounds += u64::from(game.rounds);
        self.usage.add(&game.used);
    }

    /// The seats of a team.
    pub fn members(&self, team: usize) -> Vec<usize> {
        let players = self.rules.player_ids();
        players.filter(|&player| self.rules.team_of(player) == team).map(PlayerId::index).collect()
    }

    /// A team wins if any member does. Its members' scores add up, unless they share one.
    fn team_sums(&self, games: &[Record], team: usize) -> Sums {
        let members = self.members(team);
        let is_shared = self.rules.score().is_some_and(|score| score.each != Each::Player);
        let scorers = &members[..if is_shared { members.len().min(1) } else { members.len() }];
        let has_won = |game: &&Record| game.winners.iter().any(|seat| members.contains(seat));
        Sums {
            games: games.len() as f64,
            wins: games.iter().filter(has_won).count() as f64,
            score: Sums::of(games, self.rules.players, &|_, seat| scorers.contains(&seat)).score,
        }
    }

    /// The rate of winning of the players who are not counted in a standing, if there are any.
    pub fn rate_of_others(&self, standing: &Standing) -> Option<f64> {
        let wins: f64 = self.seats.iter().map(|seat| seat.wins.total).sum();
        let others = (self.games * self.seats.len() as u64) as f64 - standing.wins.count;
        (others > 0.0).then(|| (wins - standing.wins.total) / others)
    }

    fn moves(&self) -> u64 {
        self.lengths.iter().map(|(length, games)| length * games).sum()
    }

    /// The fewest moves of a game, the median and the most.
    pub fn spread(&self) -> [u64; 3] {
        [1, self.games.div_ceil(2), self.games].map(|rank| {
            let mut passed = 0;
            let reaches = |(_, games): &(&u64, &u64)| {
                passed += **games;
                passed >= rank
            };
            self.lengths.iter().find(reaches).map_or(0, |(length, _)| *length)
        })
    }

    /// The mean moves a game, and the mean choices a move.
    pub fn means(&self) -> [f64; 2] {
        [(self.moves(), self.games), (self.choices, self.moves())]
            .map(|(sum, count)| sum as f64 / count.max(1) as f64)
    }

    pub fn unused_rules(&self) -> Vec<(Site, &'static str)> {
        self.usage.idle_rules(&self.rules).filter(can_be_unused(&self.rules)).collect()
    }
}
