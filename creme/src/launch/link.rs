//! Opens the window in a page, at the game that the link asks for.

use std::process::ExitCode;

use creme_core::{Load, Start};
use creme_host::{Catalog, Launch};
use creme_platform::web;

pub(super) fn open(collection: Catalog) -> ExitCode {
    creme_platform::report_panics();
    let _: Result<(), _> = web::call("setTitle", &[&collection.title]);
    let mut launch = Launch {
        title: collection.title.clone(),
        folder: collection.folder.clone(),
        games: collection.games.clone(),
        notes: collection.notes.clone(),
        game: collection.find(None).unwrap_or_default(),
        ..Default::default()
    };
    let link: Vec<(String, String)> = web::call("link", &[]).unwrap_or_default();
    if let Err(cause) = follow(&link, &collection, &mut launch) {
        launch.notice = Some(format!("The link cannot be followed: {cause}"));
    }
    match super::open_window(launch) {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            fail(&cause);
            ExitCode::FAILURE
        }
    }
}

fn fail(cause: &str) {
    let _: Result<(), _> = web::call("fail", &[cause]);
}

/// Keys that are not ours are ignored, since sites add their own to links that they pass on.
fn follow(
    link: &[(String, String)],
    collection: &Catalog,
    launch: &mut Launch,
) -> Result<(), String> {
    let value = |key: &str| link.iter().find(|(k, _)| k == key).map(|(_, value)| value.as_str());
    if value("table").is_some() {
        if !cfg!(feature = "network") {
            return Err("this site was built without the `network` feature".into());
        }
        launch.join = creme_platform::address().map(|link| (link, None));
        return Ok(());
    }
    launch.game = collection.find(value("game"))?;
    let Some(game) = launch.game.map(|index| &collection.games[index]) else {
        launch.is_link = value("games").is_some();
        return value("deal").map_or(Ok(()), |_| Err("it names a deal but no game".to_owned()));
    };
    let settings: Vec<(&str, &str)> = (link.iter().filter(|(key, _)| key == "set"))
        .map(|(_, setting)| setting.split_once('=').ok_or("`set` must be like `draw=1`"))
        .collect::<Result<_, _>>()?;
    if value("deal").is_none() && settings.is_empty() {
        return Ok(());
    }
    let choice = game.program().choice(&settings)?;
    let rules = game.rules(&choice).map_err(|finding| finding.message)?;
    launch.start = value("deal").map(|text| Start::deal_of(&rules, text)).transpose()?;
    (launch.choice, launch.is_link) = (Some(choice), true);
    Ok(())
}
