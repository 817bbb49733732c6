//! Moves as text, written and read.

use crate::engine::{At, Memory};
use crate::program::Kind;
use crate::{CardId, Move, PileId, Rules, State};

/// Text that is no move of this game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct NotationError(String);

const FORMS: &str =
    "write `FROM > TO`, `click PILE`, `press BUTTON`, `choose ANSWER` or `use PILE CARD`";

/// Longer text is no move, and is not worth quoting.
const LONGEST_MOVE: usize = 1000;

impl Rules {
    /// A move as text. It names no card that the player to move cannot see.
    pub fn move_text(&self, state: &State, mv: Move) -> String {
        self.try_move_text(state, mv).unwrap_or_else(|| format!("{mv:?}"))
    }

    /// As [`Rules::move_text`], unless the game has no such pile, card, button or open answer.
    pub fn try_move_text(&self, state: &State, mv: Move) -> Option<String> {
        Notation(At { rules: self, state }).write(mv)
    }

    /// Reads a move. Whether it is legal is for the engine to say.
    pub fn parse_move(&self, state: &State, text: &str) -> Result<Move, NotationError> {
        Notation(At { rules: self, state }).read(text).map_err(NotationError)
    }

    /// The pile with this name, in any letter case. A seat's pile with no index is `me`'s.
    pub fn find_pile(&self, text: &str, me: usize) -> Result<PileId, String> {
        let text: String = text.split_whitespace().collect();
        if let Some(pile) = self.find_cell(&text, me) {
            return pile;
        }
        let (name, index) = match text.strip_suffix(']').and_then(|text| text.split_once('[')) {
            Some((name, index)) => (name, Some(index)),
            None => (&*text, None),
        };
        let group = &self.groups[self.find_group(name)?];
        let (name, piles) = (&group.name, group.piles.clone());
        let mut own =
            piles.clone().filter(|&pile| self.pile(pile).player.is_none_or(|player| player == me));
        let found = match index {
            Some(index) => index.parse().ok().and_then(|index| piles.clone().nth(index)),
            None => own.next().filter(|_| own.next().is_none()),
        };
        found.ok_or_else(|| match piles.len() {
            0 => format!("this game has no `{name}` with these options"),
            1 => format!("there is no `{text}`: write `{name}`"),
            count if index.is_none() => {
                format!("say which `{name}`, from `{name}[0]` to `{name}[{}]`", count - 1)
            }
            count => {
                format!("there is no `{text}`: they go from `{name}[0]` to `{name}[{}]`", count - 1)
            }
        })
    }

    pub(crate) fn find_group(&self, name: &str) -> Result<usize, String> {
        let names: Vec<&str> = self.groups.iter().map(|group| group.name.as_str()).collect();
        pick_name(&names, name)?.ok_or_else(|| match crate::nearest(name, names.iter().copied()) {
            Some(near) => format!("there is no pile `{name}`; did you mean `{near}`?"),
            None if names.is_empty() => {
                format!("there is no pile `{name}`; write a cell as column,row, like `0,0`")
            }
            None => format!("there is no pile `{name}`; the piles are {}", names.join(", ")),
        })
    }

    /// `3,1`, or `2:0,1` for a seat's cell. Gives `None` for text of another form.
    fn find_cell(&self, text: &str, me: usize) -> Option<Result<PileId, String>> {
        let (seat, cell) =
            text.split_once(':').map_or((None, text), |(seat, cell)| (Some(seat), cell));
        let (column, row) = cell.split_once(',')?;
        let cell = (column.parse().ok()?, row.parse().ok()?);
        let seat = seat.map(str::parse::<usize>).transpose().ok()?;
        let find = |player| {
            let there = |&pile: &PileId| {
                self.pile(pile).coordinates == cell && self.pile(pile).player == player
            };
            self.table_piles().filter(|&pile| !self.pile(pile).shaped).find(there)
        };
        let pile = find(seat).or_else(|| find(seat.or(Some(me))));
        Some(pile.ok_or_else(|| format!("there is no pile at `{text}`")))
    }
}

/// The index of a name, in any letter case unless that leaves a doubt.
pub(crate) fn pick_name(names: &[&str], wanted: &str) -> Result<Option<usize>, String> {
    let exact = names.iter().position(|name| *name == wanted);
    let lower = wanted.to_lowercase();
    let alike: Vec<usize> =
        (0..names.len()).filter(|&index| names[index].to_lowercase() == lower).collect();
    match alike[..] {
        [first, second, ..] if exact.is_none() => {
            Err(format!("`{wanted}` could be `{}` or `{}`", names[first], names[second]))
        }
        _ => Ok(exact.or(alike.first().copied())),
    }
}

struct Notation<'a>(At<'a>);

impl Notation<'_> {
    fn write(&self, mv: Move) -> Option<String> {
        let At { rules, state } = self.0;
        Some(match mv {
            Move::Shift { from, to, count: 1 } => {
                format!("{} > {}", self.pile(from)?, self.pile(to)?)
            }
            Move::Shift { from, to, count } => {
                format!("{} > {} {count}", self.pile(from)?, self.pile(to)?)
            }
            Move::Pick { from, to, card } => {
                format!(
                    "{} > {} {}",
                    self.pile(from)?,
                    self.pile(to)?,
                    self.card(card, state.cards(from))?
                )
            }
            Move::Click(pile) => format!("click {}", self.pile(pile)?),
            Move::Press(label) => format!("press {}", rules.buttons.get(usize::from(label))?),
            // An author's button may be called Pass too.
            Move::Pass if self.button_index("Pass").is_some() => "pass".into(),
            Move::Pass => "press Pass".into(),
            Move::Use { card, ability } => {
                let pile = rules.deck.cards().contains(&card).then(|| state.pile_of(card))?;
                let which = if ability == 0 {
                    String::new()
                } else {
                    format!(" {}", u32::from(ability) + 1)
                };
                format!("use {} {}{which}", self.pile(pile)?, self.card(card, state.cards(pile))?)
            }
            Move::Choose(value) => {
                format!("choose {}", self.answers().into_iter().find(|a| a.0 == value)?.1)
            }
            Move::Done => "choose done".into(),
        })
    }

    /// A pile's name, less the index where it is the mover's only one of its group.
    fn pile(&self, id: PileId) -> Option<&str> {
        let At { rules, state } = self.0;
        let pile = rules.piles.get(usize::from(id))?;
        let group = pile.group.map(|group| &rules.groups[usize::from(group)]);
        let own = group
            .filter(|group| pile.player == Some(state.me()) && group.piles.len() == rules.players);
        Some(own.map_or(&pile.name, |group| &group.name))
    }

    /// A card's face, and which copy it is unless it is the last such among `others`.
    fn card(&self, card: CardId, others: &[CardId]) -> Option<String> {
        let deck = &self.0.rules.deck;
        let face = deck.cards().contains(&card).then(|| deck.face_id(card))?;
        let last = others.iter().rfind(|&&other| deck.face_id(other) == face);
        Some(if last.is_none_or(|&last| last == card) {
            deck.face(card).text.clone()
        } else {
            deck.exact_text(card)
        })
    }

    /// The open choice's values and their texts. What cannot be named goes by its place: `#2`.
    fn answers(&self) -> Vec<(i32, String)> {
        let At { rules, state } = self.0;
        let Some(paused) = &state.paused else { return Vec::new() };
        let (kind, seen) = (paused.choice(rules).kind, self.cards_on_offer());
        let text = |value: i32| match kind {
            Kind::Card if seen.contains(&(value as CardId)) => self.card(value as CardId, &seen),
            Kind::Card | Kind::Entry => None,
            _ => Some(rules.value_text(kind, value)),
        };
        let answer = |(place, &value): (usize, &i32)| {
            let text = text(value).filter(|text| !text.eq_ignore_ascii_case("done"));
            (value, text.unwrap_or_else(|| format!("#{place}")))
        };
        (1..).zip(&paused.offered).map(answer).collect()
    }

    fn cards_on_offer(&self) -> Vec<CardId> {
        let At { rules, state } = self.0;
        let paused = state.paused.iter().filter(|paused| paused.choice(rules).kind == Kind::Card);
        let mut memory = Memory::new(rules);
        let cards = paused.flat_map(|paused| &paused.offered).map(|&card| card as CardId);
        cards.filter(|&card| memory.sees(&self.0, Some(state.me()), card)).collect()
    }

    fn read(&self, text: &str) -> Result<Move, String> {
        let At { rules, state } = self.0;
        let text = text.trim_start_matches('\u{feff}').trim();
        if text.chars().nth(LONGEST_MOVE).is_some() {
            return Err(format!("a move has at most {LONGEST_MOVE} characters"));
        }
        let (verb, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let rest = rest.trim();
        match (verb.to_lowercase().as_str(), text.split_once('>')) {
            ("press", _) if self.button_index(rest).is_some() => self.read_press(rest),
            // A pile may be called `press` or `choose`.
            (_, Some((from, to))) if from.trim() == verb => self.read_shift(from, to),
            ("press", _) if !rest.is_empty() => self.read_press(rest),
            ("choose", _) if !rest.is_empty() => self.read_choice(rest),
            ("click", None) if !rest.is_empty() => {
                rules.find_pile(rest, state.me()).map(Move::Click)
            }
            ("use", None) if !rest.is_empty() => self.read_use(rest),
            ("pass", None) if rest.is_empty() && self.0.can_pass() => Ok(Move::Pass),
            ("pass", None) if rest.is_empty() => self.read_press("Pass"),
            (_, Some((from, to))) => self.read_shift(from, to),
            _ => Err(format!("`{text}` is not a move: {FORMS}")),
        }
    }

    /// Splits a pile from the words after it. Spaces may stand around its commas and brackets.
    fn read_pile(&self, text: &str) -> Result<(PileId, Vec<String>), String> {
        let tight = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let tight = [(" ,", ","), (", ", ","), (" [", "["), ("[ ", "["), (" ]", "]")]
            .into_iter()
            .fold(tight, |text, (loose, tight)| text.replace(loose, tight));
        let mut words = tight.split_whitespace().map(str::to_owned);
        let name = words.next().ok_or_else(|| format!("a pile is missing: {FORMS}"))?;
        Ok((self.0.rules.find_pile(&name, self.0.state.me())?, words.collect()))
    }

    fn read_shift(&self, from: &str, to: &str) -> Result<Move, String> {
        let At { rules, state } = self.0;
        let ((from, before), (to, after)) = (self.read_pile(from)?, self.read_pile(to)?);
        if let Some(extra) = before.first().or(after.get(1)) {
            return Err(format!(
                "`{extra}` does not belong in this move: write `FROM > TO`, then a count or a card"
            ));
        }
        let (shown, loose) = (state.face_up(from), rules.pile(from).loose);
        let count = match after.first() {
            None => 1,
            Some(word)
                if word.bytes().all(|b| b.is_ascii_digit())
                    && !(loose && rules.deck.read(word).is_ok()) =>
            {
                word.parse()
                    .ok()
                    .filter(|&count| count > 0)
                    .ok_or_else(|| format!("{word} cards cannot be moved"))?
            }
            Some(word) => {
                let card = self.read_card(word, shown)?;
                match shown.iter().rev().position(|&other| other == card) {
                    Some(above) if !loose => above as u16 + 1,
                    _ => return Ok(Move::Pick { from, to, card }),
                }
            }
        };
        match shown {
            &[card] if loose && count == 1 => Ok(Move::Pick { from, to, card }),
            _ => Ok(Move::Shift { from, to, count }),
        }
    }

    /// The last card among `cards` that the text fits, or else any that it fits.
    fn read_card(&self, text: &str, cards: &[CardId]) -> Result<CardId, String> {
        let copies = self.0.rules.deck.read(text)?;
        Ok(*cards.iter().rfind(|card| copies.contains(card)).unwrap_or(&copies[0]))
    }

    fn button_index(&self, label: &str) -> Option<usize> {
        let labels: Vec<&str> = self.0.rules.buttons.iter().map(|label| label.trim()).collect();
        pick_name(&labels, label).ok().flatten()
    }

    fn read_press(&self, label: &str) -> Result<Move, String> {
        let unquoted = label.trim_matches('"');
        match self.button_index(label).or_else(|| self.button_index(unquoted)) {
            Some(index) => Ok(Move::Press(index as u16)),
            None if unquoted.eq_ignore_ascii_case("pass") => Ok(Move::Pass),
            None if self.0.rules.buttons.is_empty() => {
                Err(format!("there is no button `{label}`: this game has none"))
            }
            None => Err(format!(
                "there is no button `{label}`; try {}",
                self.0.rules.buttons.join(", ")
            )),
        }
    }

    fn read_use(&self, text: &str) -> Result<Move, String> {
        let (pile, words) = self.read_pile(text)?;
        let (card, number) = match &words[..] {
            [card] => (card, Some(1)),
            [card, number] => (card, number.parse::<u16>().ok()),
            _ => {
                return Err(
                    "write `use PILE CARD`, and a number for any ability but the first".into()
                );
            }
        };
        let ability = number
            .and_then(|number| number.checked_sub(1))
            .ok_or("abilities are numbered from 1")?;
        Ok(Move::Use { card: self.read_card(card, self.0.state.face_up(pile))?, ability })
    }

    fn read_choice(&self, text: &str) -> Result<Move, String> {
        let At { rules, state } = self.0;
        if text.eq_ignore_ascii_case("done") {
            return Ok(Move::Done);
        }
        // An answer that could be one, but is not on offer, is left for the engine to refuse.
        let not_offered = Ok(Move::Choose(crate::NONE));
        let Some(paused) = &state.paused else { return not_offered };
        let (answers, kind) = (self.answers(), paused.choice(rules).kind);
        let texts: Vec<&str> = answers.iter().map(|answer| answer.1.as_str()).collect();
        let place = || text.strip_prefix('#')?.parse::<usize>().ok()?.checked_sub(1);
        if let Some((value, _)) =
            pick_name(&texts, text)?.or_else(place).and_then(|index| answers.get(index))
        {
            return Ok(Move::Choose(*value));
        }
        let names = |value: &i32| rules.value_text(kind, *value).eq_ignore_ascii_case(text);
        match kind {
            Kind::Card if place().is_none() => {
                let seen = self.cards_on_offer();
                let card = self.read_card(text, &seen)?;
                if seen.contains(&card) { Ok(Move::Choose(card.into())) } else { not_offered }
            }
            Kind::Pile if place().is_none() => {
                Ok(Move::Choose(rules.find_pile(text, state.me())?.into()))
            }
            Kind::Number if text.parse::<i32>().is_ok() => not_offered,
            _ if place().is_some() || rules.values_of(kind).iter().any(names) => not_offered,
            _ => Err(format!("`{text}` is no answer; choose from {}", texts.join(", "))),
        }
    }
}
