//! Piles in rows and columns, much as they lie on the table.

use creme_protocol::{Fan, Pile, PileView, TableInfo, View};

use super::cards::{self, Cell};
use super::{Style, values};
use crate::output::WIDTH;

const GAP: usize = 2;

/// A pile with its label, and its cards as cells.
struct Drawn<'a> {
    pile: &'a Pile,
    label: Cell,
    cells: Vec<Cell>,
    /// What stands for it when it has no card.
    vacancy: [Cell; 1],
}

impl Drawn<'_> {
    fn cells(&self) -> &[Cell] {
        if self.cells.is_empty() { &self.vacancy } else { &self.cells }
    }

    fn is_sideways(&self) -> bool {
        self.pile.loose || matches!(self.pile.fan, Fan::Left | Fan::Right)
    }

    fn width(&self) -> usize {
        self.cells().iter().chain([&self.label]).map(|cell| cell.width).max().unwrap_or(0)
    }
}

pub(super) fn piles(table: &TableInfo, view: &View, style: Style) -> Vec<String> {
    let mut piles: Vec<Drawn> = table
        .visible_piles(view)
        .map(|id| draw(table, table.pile(id), view.pile(id), style))
        // An empty pile of a seat is seldom news, and there are many.
        .filter(|drawn| {
            drawn.pile.player.is_none_or(|player| player == view.me) || !drawn.cells.is_empty()
        })
        .collect();
    // The player to move comes last, nearest the prompt.
    piles.sort_by_key(|it| {
        (it.pile.player == Some(view.me), it.pile.player, it.pile.group, it.pile.y, it.pile.x)
    });
    let margin =
        piles.iter().map(|it| heading(table, it.pile).chars().count()).max().unwrap_or(0) + GAP;

    let mut lines = Vec::new();
    for seat in piles.chunk_by(|a, b| a.pile.player == b.pile.player) {
        lines.extend(seat[0].pile.player.map(|player| format!("- {} -", table.name(player))));
        for group in seat.chunk_by(|a, b| a.pile.group == b.pile.group) {
            let mut name = heading(table, group[0].pile);
            for line in group_lines(group, WIDTH.saturating_sub(margin).max(WIDTH / 2)) {
                lines.push(
                    format!("{:margin$}{}", std::mem::take(&mut name), line.text)
                        .trim_end()
                        .to_owned(),
                );
            }
        }
    }
    lines
}

fn heading<'a>(table: &'a TableInfo, pile: &Pile) -> &'a str {
    table.group_of(pile).map_or("", |group| &group.name)
}

fn draw<'a>(table: &TableInfo, pile: &'a Pile, seen: &PileView, style: Style) -> Drawn<'a> {
    let in_seat = |id: &u16| table.pile(*id).player == pile.player;
    let label = match table.group_of(pile) {
        Some(group) if group.piles.clone().filter(in_seat).nth(1).is_none() => "",
        Some(group) => pile.name.strip_prefix(&*group.name).unwrap_or(&pile.name),
        None => &pile.name,
    };
    let (beneath, spread) = cards::spread(table, pile, &seen.cards);
    let mut cells: Vec<Cell> = spread.iter().map(|card| cards::cell(table, card, style)).collect();
    if beneath > 0 {
        cells.push(Cell::new(format!("({})", seen.cards.len())));
    }
    cells.extend(values(&seen.shown).map(Cell::new));
    let vacancy = [Cell::new(seen.wants.as_ref().map_or("--".into(), |it| format!("-{it}-")))];
    Drawn { pile, label: Cell::new(label), cells, vacancy }
}

fn group_lines(group: &[Drawn], room: usize) -> Vec<Cell> {
    if group.iter().all(|it| it.is_sideways() || it.label.width == 0) {
        let indent = group
            .iter()
            .map(|it| it.label.width)
            .max()
            .filter(|&width| width > 0)
            .map_or(0, |width| width + 1);
        return group.iter().flat_map(|it| across(it, indent, room)).collect();
    }
    let widest = group.iter().map(Drawn::width).max().unwrap_or(0).max(2);
    let left = group.iter().map(|it| it.pile.x).min().unwrap_or(0);
    // Piles lie at half cells, which an even step keeps regular.
    let column = |it: &Drawn, step: usize| usize::from(it.pile.x - left) * step / 2;
    let (roomy, tight) = ((widest + GAP).next_multiple_of(2), widest + 1);
    let fits = |&step: &usize| group.iter().all(|it| column(it, step) + widest <= room);
    let rows = group.chunk_by(|a, b| a.pile.y == b.pile.y);
    match [roomy, tight].into_iter().find(fits) {
        Some(step) => {
            rows.flat_map(|row| down(row.iter().map(|it| (column(it, step), it)))).collect()
        }
        None => {
            let rows = rows.flat_map(|row| row.chunks((room / tight).max(1)));
            rows.flat_map(|row| down((0..).step_by(tight).zip(row))).collect()
        }
    }
}

/// One pile from left to right, on as many lines as it takes.
fn across(pile: &Drawn, indent: usize, room: usize) -> Vec<Cell> {
    let gap =
        Cell::new(if pile.cells.iter().any(|cell| cell.text.contains(' ')) { "  " } else { " " });
    let (mut lines, mut line) = (Vec::new(), pile.label.clone());
    for cell in pile.cells() {
        if line.width > indent && line.width + cell.width > room {
            lines.push(std::mem::take(&mut line));
        }
        line.pad_to(indent);
        line.push(cell);
        line.push(&gap);
    }
    lines.push(line);
    lines
}

/// Piles side by side, each from its label downwards.
fn down<'a>(piles: impl Iterator<Item = (usize, &'a Drawn<'a>)>) -> Vec<Cell> {
    let mut lines: Vec<Cell> = Vec::new();
    for (column, pile) in piles {
        let cells = pile.cells();
        lines.resize(lines.len().max(1 + cells.len()), Cell::default());
        for (line, cell) in lines.iter_mut().zip([&pile.label].into_iter().chain(cells)) {
            line.pad_to(column);
            line.push(cell);
        }
    }
    lines
}
