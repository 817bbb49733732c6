//! Words that every front end uses.

/// What a player is called. People count from 1.
pub fn player_name(player: usize) -> String {
    format!("Player {}", player + 1)
}

/// `Ann, Bo and Cy`.
pub fn listed(names: &[String]) -> String {
    match names {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => names.concat(),
    }
}

/// What to say after the move of [`crate::Event::Advice`]. An estimate is never put as a certainty.
pub fn advice_grounds(chance: Option<f32>) -> String {
    let chance = match chance.map(|chance| (chance * 20.0).round() as u32 * 5) {
        None => return "This goes only by what you have seen.".into(),
        Some(0) => "under 5%".into(),
        Some(100..) => "over 95%".into(),
        Some(percent) => format!("about {percent}%"),
    };
    format!("From what you have seen, the chance of a win is {chance}.")
}
