//! A bot that makes its first legal move. It adds all that it is told to the file that its first
//! argument names. Two more say how it fails, and after how many moves.

use std::io::Write;

use serde_json::Value;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let mut log = std::fs::File::options().create(true).append(true).open(&arguments[0])?;
    let (manner, mut moves_left) = match &arguments[1..] {
        [manner, moves] => (manner.as_str(), moves.parse()?),
        _ => ("", usize::MAX),
    };
    for line in std::io::stdin().lines() {
        let line = line?;
        writeln!(log, "{line}")?;
        let told: Value = line.parse()?;
        let Some(first) = told["moves"][0].as_str() else { continue };
        match manner {
            _ if moves_left > 0 => println!("{first}"),
            "dies" => std::process::exit(7),
            "hangs" => loop {
                std::thread::park();
            },
            "floods" => loop {
                print!("{}", "x".repeat(1000));
            },
            "counts" => println!("0"),
            "quotes" => println!("{}\r", told["moves"][0]),
            _ => println!("\x1b[2Jhello"),
        }
        moves_left = moves_left.saturating_sub(1);
    }
    Ok(())
}
