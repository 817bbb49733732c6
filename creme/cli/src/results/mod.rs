//! What `survey` and `simulate` share: results that are kept, merged, compared and drawn.

pub(crate) mod chart;
mod compare;
mod file;
mod interval;
mod origin;

use std::path::{Path, PathBuf};

pub(crate) use compare::{Labels, picked, variants};
pub(crate) use file::{Ledger, Output, foreign};
pub(crate) use interval::{Ratio, wilson};
pub(crate) use origin::{Key, Options, Origin, choice_of, layout_hash, options_of, respelt};

use crate::{Context, Error};

#[derive(clap::Args)]
pub(crate) struct ResultFlags {
    /// Add one JSON line a deal to this file, and resume from the lines that it has
    #[arg(long, value_name = "FILE")]
    pub(crate) output: Option<PathBuf>,
    /// Work on no deal, and report on these files of --output together
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with_all = ["deals", "threads"])]
    pub(crate) merge: Vec<PathBuf>,
    /// Try each value of an option, or those listed, side by side
    #[arg(long, value_name = "NAME[=VALUE,...]")]
    pub(crate) compare: Option<String>,
    /// Draw the result as an SVG chart
    #[arg(long, value_name = "FILE")]
    pub(crate) chart: Option<PathBuf>,
}

fn is_same(one: &Path, other: &Path) -> bool {
    let whole = |path| std::path::absolute(path).ok();
    whole(one) == whole(other) || same_file::is_same_file(one, other).unwrap_or(false)
}

impl ResultFlags {
    /// Has a ledger read `--output` and the files of `--merge`, and gives the former to add to.
    /// The command writes `report` at its end, beside the chart.
    pub(crate) fn open(
        &self,
        context: &Context,
        ledger: &mut dyn Ledger,
        report: Option<&PathBuf>,
    ) -> Result<Option<Output>, Error> {
        if !self.merge.is_empty()
            && (context.flags.deal.is_some() || context.flags.layout.is_some())
        {
            return Err("`--merge` reports on all the deals in its files, so it takes no `--deal` or `--layout`".into());
        }
        let mut taken =
            Vec::from_iter(self.output.iter().chain(&self.merge).chain(&context.flags.layout));
        for path in self.chart.iter().chain(report) {
            check_report(path, &taken)?;
            taken.push(path);
        }
        let mut output = self.output.as_ref().map(|path| file::resume(ledger, path)).transpose()?;
        let is_output = |path: &&PathBuf| self.output.iter().any(|output| is_same(output, path));
        for path in self.merge.iter().filter(|path| !is_output(path)) {
            file::read(ledger, path, output.as_mut())?;
        }
        Ok(output)
    }
}

/// Finds a bad path before hours are spent on what goes there.
fn check_report(path: &Path, taken: &[&PathBuf]) -> Result<(), Error> {
    let name = path.display();
    if taken.iter().any(|other| is_same(other, path)) {
        return Err(format!("the report would overwrite {name}; give it a file of its own").into());
    }
    let existed = path.exists();
    let opened = std::fs::File::options().append(true).create(true).open(path);
    drop(opened.map_err(|error| format!("cannot write {name}: {error}"))?);
    if !existed {
        let _ = std::fs::remove_file(path);
    }
    Ok(())
}

pub(crate) fn write_report(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let written = std::fs::write(path, bytes);
    Ok(written.map_err(|error| format!("cannot write {}: {error}", path.display()))?)
}
