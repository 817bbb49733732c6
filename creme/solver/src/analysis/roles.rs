//! Sorts the piles into the roles of a classic patience, by what their rules do.

use std::sync::Arc;

use creme_engine::rules::Command;
use creme_engine::{CompiledRules, Engine, PileId, Rules, State};

use super::goal::{self, Goal};
use super::pile_masks::{MaskReader, PileMasks};
use super::stock::{self, Draws};
use super::upkeep::Upkeep;
use super::usage::Usage;
use super::{Faults, Frozen, MOST_BITBOARD_CARDS, Overview, group_name, require};

const UNKNOWN_WHEN: &str = "a `when` neither turns a card up nor fills a space from the reserve";

/// What a pile is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// Cards are built on it, and the game is won there.
    Home,
    /// Cards are built on it, and move on.
    Column,
    /// It holds any one card.
    Cell,
    /// It only gives cards.
    Reserve,
    Stock,
    Waste,
    /// Nothing comes or goes.
    Idle,
}

/// A game as masks of cards.
pub(crate) struct Roles {
    pub of: Vec<Role>,
    pub all_masks: Vec<Arc<PileMasks>>,
    /// Whether each pile turns up an uncovered card.
    pub flips: Vec<bool>,
    /// The reserve that fills an empty column.
    pub filler: Option<PileId>,
    /// How the stock goes to a waste. Without this, a stock goes home card by card.
    pub draws: Option<Arc<Draws>>,
    /// The longest run that may move, by empty cells and empty columns, to a card and to a space.
    pub caps: Arc<Vec<Vec<[usize; 2]>>>,
    pub goals: Vec<Goal>,
}

impl Roles {
    pub fn derive(
        rules: &Arc<CompiledRules>,
        overview: &Overview,
        frozen: &Frozen,
        sample: &State,
    ) -> Result<Self, String> {
        let (turn_rules, mut faults) = (&rules.turns[0], plain_enough(rules, sample));
        let is_small =
            faults.also(overview.is_read.clone().and(overview.size.allows_pairs(rules.deck.len())));
        let goals = goal::read(&frozen.node(&turn_rules.until)).unwrap_or_else(|| {
            faults.at(turn_rules.site, "the goal is not to fill or to clear piles");
            Vec::new()
        });
        for when in turn_rules.whens.iter().filter(|when| Upkeep::of(rules, when).is_none()) {
            faults.at(when.site, UNKNOWN_WHEN);
        }
        let fits = is_small.is_some() && rules.deck.len() <= MOST_BITBOARD_CARDS;
        let (all_masks, readers) =
            if fits { read_masks(rules, frozen, &mut faults) } else { Default::default() };
        faults.result()?;
        let flips = vec![false; all_masks.len()];
        let mut roles = Self {
            of: Vec::new(),
            all_masks,
            flips,
            filler: None,
            draws: None,
            caps: Arc::default(),
            goals,
        };
        roles.of = rules.table_piles().map(|pile| roles.role(rules, pile, &mut faults)).collect();
        if let Err(why) = roles.read_stock(rules, overview, sample) {
            // A reason that ends so has its line already.
            let click =
                turn_rules.piles.iter().find_map(|own| own.action).filter(|_| !why.ends_with(')'));
            match click {
                Some(block) => faults.in_block(block, &why),
                None => _ = faults.also::<()>(Err(why)),
            }
        }
        roles.read_whens(rules, &mut faults);
        for pile in rules.table_piles().filter(|&pile| rules.pile(pile).loose) {
            let only_gives = roles.of[pile.index()] == Role::Reserve && roles.filler != Some(pile);
            faults.unless(only_gives && !roles.flips[pile.index()], || {
                format!("{} is loose, and more than a reserve", group_name(rules, pile))
            });
        }
        for role in [Role::Column, Role::Cell] {
            let kind = |pile: PileId| (roles.masks(pile), roles.flips[pile.index()]);
            for (before, pile) in roles.piles(role).zip(roles.piles(role).skip(1)) {
                if kind(before) != kind(pile) {
                    let why =
                        format!("{} is another kind of column or cell", group_name(rules, pile));
                    faults.in_gate(&turn_rules.piles[pile.index()].place, &why);
                }
            }
        }
        faults.result()?;
        match roles.read_caps(rules, &readers, sample) {
            Ok(caps) => roles.caps = Arc::new(caps),
            Err(why) => match readers.iter().flat_map(|reader| &reader.caps).next() {
                Some(cap) => faults.at(cap.site, &why),
                None => faults.add(why),
            },
        }
        faults.result().map(|()| roles)
    }

    pub fn piles(&self, role: Role) -> impl Iterator<Item = PileId> + Clone {
        PileId::enumerate(&self.of).filter(move |(_, own)| **own == role).map(|(pile, _)| pile)
    }

    pub fn masks(&self, pile: PileId) -> &PileMasks {
        &self.all_masks[pile.index()]
    }

    fn role(&self, rules: &Rules, pile: PileId, faults: &mut Faults) -> Role {
        let masks = self.masks(pile);
        let builds = masks.on_top.iter().any(|&cards| cards != 0);
        let filled = |goal: &Goal| goal.homes().contains(&pile);
        match (builds || masks.on_empty != 0, masks.most_lifted > 0) {
            _ if rules.turns[0].piles[pile.index()].action.is_some() => {
                if builds || masks.on_empty != 0 {
                    let why = format!("{} takes both cards and clicks", group_name(rules, pile));
                    faults.in_gate(&rules.turns[0].piles[pile.index()].place, &why);
                }
                Role::Stock
            }
            (false, false) => Role::Idle,
            (false, true) => Role::Reserve,
            (true, gives) if !gives || self.goals.iter().any(filled) => Role::Home,
            _ if !builds
                && masks.on_empty.count_ones() as usize == rules.deck.len()
                && masks.lands_with.iter().all(|&row| row == 0) =>
            {
                Role::Cell
            }
            _ => Role::Column,
        }
    }

    fn read_stock(
        &mut self,
        rules: &Arc<CompiledRules>,
        overview: &Overview,
        sample: &State,
    ) -> Result<(), String> {
        let stocks: Vec<PileId> = self.piles(Role::Stock).collect();
        let stock = match stocks[..] {
            [] => return Ok(()),
            [stock] if stock::is_blind(rules, stock) => stock,
            _ => return Err("clicks do more than turn one stock onto one pile".into()),
        };
        let mut click = Usage::new(rules);
        click.click(stock, &rules.turns[0].piles[stock.index()]);
        let target =
            click.mentioned().find(|&pile| pile != stock).filter(|&pile| pile < rules.deck_pile);
        let target = target.ok_or("the stock is dealt off the table")?;
        if self.of[target.index()] == Role::Home {
            let (mut engine, mut state) = (Engine::new(rules.clone()), sample.clone());
            let block = rules.turns[0].piles[stock.index()]
                .action
                .iter()
                .flat_map(|&block| &rules.blocks[block]);
            let moves_only = |c: &Command| {
                matches!(
                    c,
                    Command::Rule(_)
                        | Command::Move
                        | Command::Deal(..)
                        | Command::Send(_)
                        | Command::Unless(_)
                        | Command::Jump(_)
                )
            };
            require(block.into_iter().all(|instruction| moves_only(&instruction.command)), || {
                "a click does more than move cards".into()
            })?;
            for (total, drawn) in (0..=rules.deck.len())
                .flat_map(|total| (0..=total).map(move |drawn| (total, drawn)))
            {
                let next = stock::click(&mut engine, &mut state, [stock, target], total, drawn)?;
                require(
                    next.map(|next| next.count(target)) == (drawn < total).then_some(drawn + 1),
                    || "the stock does not go home one card at a time".into(),
                )?;
            }
        } else {
            self.draws = Some(Arc::new(Draws::new(rules, overview.stock.as_ref()?, sample)?));
            require(self.masks(target).most_lifted == 1, || {
                "the waste does not give one card at a time".into()
            })?;
            self.of[target.index()] = Role::Waste;
        }
        Ok(())
    }

    /// Knows two `when` rules: turning up an uncovered card, and filling a space from a reserve.
    fn read_whens(&mut self, rules: &Rules, faults: &mut Faults) {
        let mut filled = Vec::new();
        for when in &rules.turns[0].whens {
            let pile = when
                .pile
                .filter(|&pile| matches!(self.of[pile.index()], Role::Column | Role::Reserve));
            match (pile, Upkeep::of(rules, when)) {
                (Some(pile), Some(Upkeep::Flip)) => self.flips[pile.index()] = true,
                (Some(pile), Some(Upkeep::FillFrom(reserve)))
                    if self.of.get(reserve.index()) == Some(&Role::Reserve)
                        && *self.filler.get_or_insert(reserve) == reserve =>
                {
                    filled.push(pile);
                }
                _ => faults.at(when.site, UNKNOWN_WHEN),
            }
        }
        filled.sort_unstable();
        let fills_all = filled.is_empty() || self.piles(Role::Column).eq(filled);
        faults.unless(fills_all, || "only some spaces are filled".into());
    }
}

fn plain_enough<'r>(rules: &'r Rules, sample: &State) -> Faults<'r> {
    let (turn_rules, mut faults) = (&rules.turns[0], Faults::of_turns(rules));
    faults.unless(rules.deck.len() <= MOST_BITBOARD_CARDS, || {
        format!("the deck has more than {MOST_BITBOARD_CARDS} cards")
    });
    faults.of_alternating_piles();
    faults.unless(rules.deck.len() == rules.deck.faces().len(), || "the deck repeats cards".into());
    turn_rules.buttons.iter().for_each(|button| faults.at(button.site, "the game has a button"));
    rules
        .abilities
        .iter()
        .take(1)
        .for_each(|ability| faults.at(ability.site, "cards have abilities"));
    faults.unless(turn_rules.on_passed.is_none() && sample.is_quiet() && !sample.is_over(), || {
        "the game has passes or choices".into()
    });
    for (pile, own) in PileId::enumerate(&turn_rules.piles) {
        let (look, name) = (rules.pile(pile), group_name(rules, pile));
        for block in own.on_place.into_iter().chain(own.on_enter) {
            faults.in_block(block, &format!("{name} acts on cards that come to it"));
        }
        faults.unless(look.visible.is_none(), || format!("{name} can be hidden"));
    }
    faults
}

fn read_masks<'r>(
    rules: &'r Rules,
    frozen: &Frozen,
    faults: &mut Faults,
) -> (Vec<Arc<PileMasks>>, Vec<MaskReader<'r>>) {
    let (mut all_masks, mut readers, mut masks) = (Vec::new(), Vec::<MaskReader>::new(), None);
    for pile in rules.table_piles() {
        let reader = MaskReader::new(rules, frozen, pile);
        if !readers.last().is_some_and(|last| reader.is_like(last)) {
            masks = reader.masks().map(Arc::new);
        }
        if masks.is_none() {
            let why = format!(
                "a rule of {} reads more than a card and the one beneath",
                group_name(rules, pile)
            );
            reader.suspects().into_iter().for_each(|site| faults.at(site, &why));
            faults.unless(faults.result().is_err(), || why);
        }
        all_masks.extend(masks.clone());
        readers.push(reader);
    }
    (all_masks, readers)
}
