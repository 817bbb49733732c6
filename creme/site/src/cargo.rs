//! Has Cargo build a package for the browser.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use cargo_metadata::{Message, MetadataCommand, Package};

const TARGET: &str = "wasm32-unknown-unknown";
/// The page supplies the functions that miniquad leaves undefined.
const LINKING: &str = "-Clink-arg=--allow-undefined";
/// A profile of its own leaves the crate's release builds alone.
const PROFILE: [&str; 9] = [
    r#"inherits="release""#,
    // What a player waits for is built for speed, and the rest for size.
    r#"opt-level="z""#,
    "package.creme-engine.opt-level=3",
    r#"package.creme-computer.opt-level="s""#,
    r#"package.creme-paint.opt-level="s""#,
    "codegen-units=1",
    r#"lto="fat""#,
    "strip=true",
    "debug=false",
];

pub(crate) struct Build {
    pub program: PathBuf,
    /// The crates that are in it. Macros and build scripts are built for another target.
    pub crates: Vec<Package>,
}

fn check_target(directory: &Path) -> Result<(), String> {
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    let output = rustc
        .current_dir(directory)
        .args(["--print", "target-libdir", "--target", TARGET])
        .output();
    let output = output
        .map_err(|error| format!("cannot run rustc: {error}; get Rust from https://rustup.rs"))?;
    if Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir() {
        return Ok(());
    }
    Err(format!(
        "Rust's {TARGET} target is not installed. Get it with

    rustup target add {TARGET}

or, without rustup, get a Rust that has it and put its bin folder first on PATH:

    micromamba create -y -p ~/wasm-rust -c conda-forge rust=1.96.0 rust-std-{TARGET}=1.96.0
    export PATH=~/wasm-rust/bin:$PATH"
    ))
}

impl Build {
    pub fn run(package: &Path) -> Result<Self, String> {
        // Cargo and rustup read their settings from the current folder, so work in the crate's.
        let is_folder = package.join("Cargo.toml").is_file();
        let (directory, name) =
            (if is_folder { package } else { Path::new(".") }, package.display());
        if !is_folder && package.to_string_lossy().contains(['.', '/', '\\']) {
            return Err(format!("there is no crate in `{name}`; `creme new` makes one"));
        }
        check_target(directory)?;
        let mut cargo = Command::new("cargo");
        cargo.current_dir(directory).args(["build", "--bins", "--profile=web", "--target", TARGET]);
        cargo.args((!is_folder).then(|| format!("--package={name}")));
        cargo.args(PROFILE.map(|setting| format!("--config=profile.web.{setting}")));
        cargo.arg(format!("--config=target.{TARGET}.rustflags=['{LINKING}']"));
        // RUSTFLAGS takes the place of that setting.
        cargo.envs(
            std::env::var("RUSTFLAGS").map(|flags| ("RUSTFLAGS", format!("{flags} {LINKING}"))),
        );
        let output =
            cargo.arg("--message-format=json-render-diagnostics").stderr(Stdio::inherit()).output();
        let output = output.map_err(|error| format!("cannot run cargo: {error}"))?;
        if !output.status.success() {
            return Err(format!("{name} does not build"));
        }

        let artifacts =
            Message::parse_stream(&output.stdout[..]).filter_map(|message| match message {
                Ok(Message::CompilerArtifact(artifact)) => Some(artifact),
                _ => None,
            });
        let artifacts = Vec::from_iter(
            artifacts.filter(|it| it.filenames.iter().any(|it| it.as_str().contains(TARGET))),
        );
        let mut metadata = MetadataCommand::new();
        metadata
            .cargo_path("cargo")
            .current_dir(directory)
            .other_options([format!("--filter-platform={TARGET}")]);
        let mut crates = metadata.exec().map_err(|error| error.to_string())?.packages;
        crates.retain(|it| artifacts.iter().any(|artifact| artifact.package_id == it.id));

        let mut programs = Vec::from_iter(artifacts.iter().filter(|it| it.executable.is_some()));
        if programs.len() > 1 {
            programs.retain(|it| {
                crates.iter().any(|own| own.id == it.package_id && *own.name == it.target.name)
            });
        }
        match programs[..] {
            [only] if let Some(program) = &only.executable => {
                Ok(Self { program: program.into(), crates })
            }
            _ => Err(format!(
                "{name} needs one program that calls creme::run, or one with the package's name"
            )),
        }
    }

    pub fn folder_of(&self, name: &str) -> Option<&Path> {
        self.crates.iter().find(|it| *it.name == name)?.manifest_path.as_std_path().parent()
    }
}
