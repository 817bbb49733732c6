//! `train`

use crate::program::Program;

const TRAIN: &str = "train --seconds 0.02 --output";

#[test]
fn it_writes_a_file_that_the_game_then_builds_in() {
    let program = Program::of(&["secrets"]);
    let run = program.run(&format!("{TRAIN} first.trained"), "").ok();
    let line = run.says("Wrote first.trained").out.lines().last().unwrap();
    program.write("secrets.cr", program.read("secrets.cr") + line);
    program.run("simulate --players normal --budget 500 --deals 1-2", "").ok().says("2 games");
    let more =
        program.run(&format!("{TRAIN} first.trained --from first.trained --json"), "").ok().last();
    assert_eq!(more["bytes"], std::fs::read(program.path("first.trained")).unwrap().len());
}

#[test]
fn it_names_what_is_wrong_before_it_trains_and_spoils_no_file() {
    let program = Program::of(&["secrets"]);
    let source = program.read("secrets.cr");
    for (arguments, cause) in [
        ("secrets.cr", "secrets.cr is not a file that `train` wrote"),
        ("nowhere/a", "cannot write nowhere/a"),
        ("a --from secrets.cr", "cannot read secrets.cr: it is not a file that `train` wrote"),
        ("a --from b", "cannot read b"),
        ("a --deal 1", "takes no `--deal`"),
    ] {
        program.run(&format!("train --seconds 9999 --output {arguments}"), "").rejects(&[cause]);
    }
    assert_eq!((program.read("secrets.cr"), program.path("a").exists()), (source, false));
    Program::of(&["cells"]).run(&format!("{TRAIN} a"), "").rejects(&["for one player"]);
}
