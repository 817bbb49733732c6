//! `--compare`: the same work under each value of an option.

use std::sync::Arc;

use creme_core::CompiledRules;

use super::{Options, choice_of, options_of};
use crate::context::load_rules;
use crate::{Context, Error};

/// The rules under each value that `--compare` asks for.
pub(crate) fn variants(
    context: &Context,
    compare: Option<&str>,
) -> Result<Vec<Arc<CompiledRules>>, Error> {
    let Some(compare) = compare else { return Ok(vec![context.rules.clone()]) };
    let program = context.definition.program();
    let (name, listed) =
        compare.split_once('=').map_or((compare, None), |(name, values)| (name, Some(values)));
    let Some(index) =
        program.options.iter().position(|option| option.name.eq_ignore_ascii_case(name.trim()))
    else {
        let names: Vec<_> =
            program.options.iter().map(|option| format!("`{}`", option.name)).collect();
        let names = if names.is_empty() { "none".to_owned() } else { names.join(", ") };
        return Err(
            format!("{} has no option `{name}` to compare; it has {names}", program.name).into()
        );
    };
    let option = &program.options[index];
    if context.flags.sets(option.name) {
        return Err(format!("`{}` is given to both `--set` and `--compare`", option.name).into());
    }
    let values: Vec<&str> = match listed {
        Some(values) => values.split(',').map(str::trim).collect(),
        None => option.values.iter().map(|(text, _)| *text).collect(),
    };
    let mut choices = Vec::new();
    for value in values {
        let mut choice = context.choice.clone();
        choice[index] = program.choice(&[(option.name, value)])?[index];
        if !choices.contains(&choice) {
            choices.push(choice);
        }
    }
    choices.iter().map(|choice| load_rules(&context.definition, choice)).collect()
}

/// Those of some merged results that `--set` and `--compare` pick, in the order in which the game
/// lists its values.
pub(crate) fn picked(
    context: &Context,
    compare: Option<&str>,
    all: &[&Options],
) -> Result<Vec<usize>, Error> {
    let (chosen, variants) = (options_of(&context.rules), variants(context, compare)?);
    let is_wanted = |options: &Options| match compare {
        Some(_) => variants.iter().any(|rules| options_of(rules) == *options),
        None => chosen
            .iter()
            .all(|(name, value)| !context.flags.sets(name) || options.get(name) == Some(value)),
    };
    let mut places = Vec::from_iter((0..all.len()).filter(|&place| is_wanted(all[place])));
    if places.is_empty() {
        return Err("the files hold no result for these options".into());
    }
    places.sort_by_cached_key(|&place| choice_of(context.definition.program(), all[place]).ok());
    Ok(places)
}

/// What tells results from each other.
pub(crate) struct Labels {
    /// The title, with the options that all share.
    pub(crate) heading: String,
    /// For each, the options in which it differs from some other.
    pub(crate) each: Vec<String>,
}

impl Labels {
    pub(crate) fn new(title: &str, all: &[&Options]) -> Self {
        let text = |own: &Options, differing: bool| {
            let differs = |name: &String| all.iter().any(|other| other.get(name) != own.get(name));
            let options = own.iter().filter(|(name, _)| differs(name) == differing);
            Vec::from_iter(options.map(|(name, value)| format!("{name}={value}"))).join(", ")
        };
        let heading = match all.first().map(|first| text(first, false)) {
            Some(shared) if !shared.is_empty() => format!("{title} ({shared})"),
            _ => title.to_owned(),
        };
        Self { heading, each: all.iter().map(|own| text(own, true)).collect() }
    }
}
