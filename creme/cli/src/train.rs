//! `train`: lets the computer study a game for long, and writes what it has learnt.

use std::path::PathBuf;

use creme_computer::Training;
use serde_json::json;

use super::arguments::seconds;
use super::{Context, Error, progress_bar};

const STEPS_PER_SECOND: u32 = 1_000_000;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Where to write what is learnt
    #[arg(long, value_name = "FILE")]
    output: PathBuf,
    /// About how long to train. The work is counted, not timed, so the file is always the same
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "60")]
    seconds: f64,
    /// Go on from a file that was written before
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
}

pub(super) fn run(context: &Context, args: &Args) -> Result<(), Error> {
    let (rules, output) = (&context.rules, args.output.display());
    if rules.players == 1 {
        return Err(format!(
            "{} is for one player, and the computer plays it with no training",
            rules.title
        )
        .into());
    }
    if context.flags.deal.is_some() || context.flags.layout.is_some() {
        return Err("`train` makes its own deals, and takes no `--deal` or `--layout`".into());
    }
    let unreadable = |cause: &dyn std::fmt::Display| {
        format!("cannot read {}: {cause}", args.from.clone().unwrap_or_default().display())
    };
    let earlier =
        args.from.as_ref().map(std::fs::read).transpose().map_err(|it| unreadable(&it))?;
    let steps = (args.seconds * f64::from(STEPS_PER_SECOND)) as u64;
    let mut training =
        Training::new(rules, earlier.as_deref(), steps).map_err(|it| unreadable(&it))?;
    if std::fs::read(&args.output).is_ok_and(|old| creme_core::training::open(&old).is_err()) {
        return Err(format!(
            "{output} is not a file that `train` wrote; remove it, or name another"
        )
        .into());
    }
    // A draft shows at once whether the folder can be written to, and an interrupt spoils no old file.
    let unwritable = |error: std::io::Error| format!("cannot write {output}: {error}");
    let draft = args.output.with_added_extension("draft");
    std::fs::write(&draft, []).and_then(|()| std::fs::remove_file(&draft)).map_err(unwritable)?;
    let bar = progress_bar(steps.div_ceil(STEPS_PER_SECOND.into()));
    while training.work(STEPS_PER_SECOND) > 0 {
        bar.inc(1);
    }
    drop(bar);
    let file = training.file();
    std::fs::write(&draft, &file)
        .and_then(|()| std::fs::rename(&draft, &args.output))
        .map_err(unwritable)?;
    if context.json {
        return context.print_json(&json!({ "output": output.to_string(), "bytes": file.len() }));
    }
    let name = args.output.file_name().unwrap_or_default().display();
    context.print(format_args!(
        "Wrote {output}, {} kB. To build it in, put it beside the game's source and add:\nPlayers.training = \"{name}\";",
        file.len().div_ceil(1000)
    ))
}
