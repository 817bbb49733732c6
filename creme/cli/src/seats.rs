//! Who takes each seat, by `--players` and `--bot`.

use creme_core::Rules;
use creme_host::BotCommand;
use creme_protocol::Seat;

use super::context::full_title;
use super::output::counted;
use super::{Common, Error};

const USUAL_BOT_SECONDS: f64 = 10.0;

/// A flag's value for each seat, if it was given. A single value serves all.
pub(super) fn for_each_seat<T: Copy>(
    flag: &str,
    given: &[T],
    rules: &Rules,
) -> Result<Option<Vec<T>>, Error> {
    match given {
        [] => Ok(None),
        [value] => Ok(Some(vec![*value; rules.players])),
        _ if given.len() == rules.players => Ok(Some(given.to_vec())),
        _ => {
            let (title, players) = (full_title(rules), counted(rules.players, "player"));
            Err(format!("`{flag}` fills {} seats, but {title} has {players}", given.len()).into())
        }
    }
}

/// The programs of `--bot`, which must go with the seats of that kind.
pub(super) fn bots(flags: &Common, seats: &[Seat]) -> Result<Vec<BotCommand>, Error> {
    let seconds = flags.bot_time_limit.unwrap_or(USUAL_BOT_SECONDS);
    match (flags.bot.len(), seats.iter().filter(|&&seat| seat == Seat::Bot).count()) {
        (0, 0) if flags.bot_time_limit.is_some() => {
            Err("`--bot-time-limit` goes with `--bot`".into())
        }
        (0, 1..) => Err("name the program of `bot`, as in `--bot \"python3 bot.py\"`".into()),
        (1.., 0) => Err("`--bot` needs a seat, as in `--players bot,normal`".into()),
        (named @ 2.., seated) if named != seated => {
            let seated = counted(seated, "bot");
            Err(format!("`--bot` is given {named} times, but `--players` seats {seated}").into())
        }
        _ => flags.bot.iter().map(|text| command(text, seconds)).collect(),
    }
}

/// No shell runs it, so that the process which is started, and perhaps killed, is the bot itself.
fn command(text: &str, seconds: f64) -> Result<BotCommand, Error> {
    // On Windows a backslash is part of a path, and escapes nothing.
    let words = shlex::split(&if cfg!(windows) { text.replace('\\', "\\\\") } else { text.into() });
    let mut words =
        words.ok_or_else(|| format!("a quote is not closed in `--bot {text}`"))?.into_iter();
    let program = words.next().ok_or("`--bot` names no program")?;
    Ok(BotCommand { text: text.to_owned(), program, arguments: words.collect(), seconds })
}
