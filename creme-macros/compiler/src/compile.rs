//! Runs the phases in order.

use bumpalo::Bump;
use creme_core::program::{GameOption, Program, Source, Words};
use creme_core::scenario::Scenario;
use proc_macro2::{Span, TokenStream};

use crate::check::{self, Checked, Hook};
use crate::lex::{self, Kind, Lexer, Origin, Token};
use crate::names::{self, Names};
use crate::parse::{Labels, Tree};
use crate::pictures::{self, Picture};
use crate::report::{Report, Sink};
use crate::source::{self, File, Sources};
use crate::training::{self, Training};
use crate::{Files, parse, verify};

/// A game, as far as it could be compiled.
pub struct Compiled<'a> {
    pub program: Program<'a>,
    pub names: Names<'a>,
    pub hooks: Vec<Hook<'a>>,
    pub pictures: Vec<Picture<'a>>,
    pub training: Option<Training<'a>>,
    pub scenarios: Vec<Scenario>,
    pub sources: Sources,
    /// Its errors, or else its warnings.
    pub reports: Vec<Report>,
}

impl Compiled<'_> {
    pub fn has_errors(&self) -> bool {
        self.reports.iter().any(|report| report.lint.is_none())
    }
}

/// A use of one of the macros.
#[derive(Clone)]
pub struct Invocation {
    /// The tokens of `creme!`.
    pub block: TokenStream,
    /// What rustc should point at for the game as a whole.
    pub anchor: Span,
}

/// How often a game is compiled to tell its faulty labels from its sound ones.
const ATTEMPTS: usize = 4;

/// Compiles the text of `file`, or else the tokens of a block in it.
///
/// Any text is a valid label for a button. So a label that fails as a message, in whatever phase,
/// is taken as it is, and the game is compiled again.
pub fn compile<'a>(
    arena: &'a Bump,
    files: &dyn Files,
    file: File,
    invocation: Option<Invocation>,
) -> Compiled<'a> {
    let (mut labels, mut attempts) = (Labels::new(), 0);
    loop {
        let compiled = run_phases(arena, files, file.clone(), invocation.clone(), &mut labels);
        if !compiled.has_errors() || labels.values().all(Option::is_some) {
            return compiled;
        }
        attempts += 1;
        let error_at = |span| {
            compiled.reports.iter().find(|report| report.used_at.unwrap_or(report.span) == span)
        };
        let mut suspects: Vec<_> = labels.iter_mut().filter(|label| label.1.is_none()).collect();
        // With none to blame, the core may have found it in a `def` that a label uses.
        if attempts < ATTEMPTS && suspects.iter().any(|label| error_at(*label.0).is_some()) {
            suspects.retain(|label| error_at(*label.0).is_some());
        }
        for (&span, fault) in suspects {
            *fault = Some(error_at(span).unwrap_or(&compiled.reports[0]).message.clone());
        }
    }
}

fn run_phases<'a>(
    arena: &'a Bump,
    files: &dyn Files,
    file: File,
    invocation: Option<Invocation>,
    labels: &mut Labels,
) -> Compiled<'a> {
    let (text, has_rust, is_rust) = (file.text.clone(), invocation.is_some(), file.is_rust());
    let Invocation { block, anchor } = invocation
        .unwrap_or_else(|| Invocation { block: TokenStream::new(), anchor: Span::call_site() });
    let line = block.clone().into_iter().next().map_or(1, |first| first.span().start().line as u32);
    let (mut sources, mut sink) = (Sources::new(file, line, anchor), Sink::default());
    let lexer = Lexer::new(arena, &mut sources, &mut sink);
    let tokens = match text {
        Some(text) if is_rust && !has_rust => {
            lex::from_rust(lexer, &text, 0, anchor, source::Span::WHOLE)
        }
        Some(text) => lex::from_text(lexer, &text, Origin::File(0, anchor)),
        None => lex::from_stream(lexer, block),
    };
    let mut tree = parse::parse(arena, files, &mut sources, &mut sink, labels, tokens);
    let names =
        names::collect(tree.statements, &tree.library, &sources, &mut sink, &mut tree.damage);
    let checked = check::check(arena, &sources, &mut sink, &names, tree.statements, &tree.damage);
    let program = assemble(arena, &sources, &names, &checked, fingerprint(&tree));
    if !sink.is_halted() {
        let named = names.deck == Some(names::DeckKind::Named);
        verify::verify(arena, &program, &checked, named, &mut sink);
    }
    for hook in checked.hooks.iter().filter(|_| !has_rust) {
        sink.error(hook.path[0].span, "a game with `rust(…)` must be compiled by the macro")
            .help("put it in a crate with `include_creme!`, or write this rule in Crème");
    }
    let pictures = match names.pictures.filter(|_| !checked.damage.deck && !sink.is_halted()) {
        Some(folder) => pictures::find(arena, files, &program, folder, &sources, &mut sink),
        None => Vec::new(),
    };
    let training =
        names.training.and_then(|file| training::find(arena, files, file, &sources, &mut sink));
    let reports = sink.finish(&sources);
    Compiled {
        program,
        names,
        hooks: checked.hooks,
        pictures,
        training,
        scenarios: tree.scenarios,
        sources,
        reports,
    }
}

fn assemble<'a>(
    arena: &'a Bump,
    sources: &Sources,
    names: &Names<'a>,
    checked: &Checked<'a>,
    fingerprint: u64,
) -> Program<'a> {
    let source = |origin: &check::Origin| {
        let start = sources.start(origin.span);
        Source { file: start.file, line: start.line, column: start.column + 1 }
    };
    let option = |option: &names::GameOption<'a>| GameOption {
        name: option.name,
        help: option.help,
        values: arena.alloc_slice_copy(&option.values),
        default: option.default,
    };
    Program {
        name: arena.alloc_str(&names.title),
        first_name: arena.alloc_str(names.first_title.unwrap_or(&names.title)),
        aliases: arena.alloc_slice_copy(&names.aliases),
        family: names.family,
        help: names.help,
        fingerprint,
        files: arena
            .alloc_slice_fill_iter(sources.files.iter().map(|file| &*arena.alloc_str(&file.name))),
        sources: arena.alloc_slice_fill_iter(checked.sites.iter().map(source)),
        options: arena.alloc_slice_fill_iter(names.options.iter().map(option)),
        words: arena.alloc_slice_fill_iter(names.words.iter().map(|list| Words {
            name: list.name,
            values: arena.alloc_slice_fill_iter(list.values.iter().map(|word| word.0)),
        })),
        systems: arena.alloc_slice_fill_iter(names.systems.iter().map(|system| system.name)),
        labels: arena.alloc_slice_copy(&names.labels),
        attributes: arena.alloc_slice_fill_iter(names.attributes.iter().map(|name| name.text)),
        groups: arena.alloc_slice_fill_iter(names.groups.iter().map(|group| group.name)),
        variables: checked.variables,
        turns: arena.alloc_slice_copy(&names.turns),
        items: checked.items,
    }
}

/// FNV-1a over the tokens, less attributes, tests and training. Saves carry it, so it must never change.
fn fingerprint(tree: &Tree) -> u64 {
    // The end of a file has the place of its last token.
    let is_in_test = |token: &Token| {
        let is_end = token.kind == Kind::Close && token.text.is_empty();
        !is_end && tree.scenario_spans.iter().any(|test| test.contains(token.span))
    };
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    for tokens in &tree.tokens {
        let (mut attribute_end, mut training) = (None, 0..0);
        for (index, token) in tokens.iter().enumerate() {
            if token.is("#") {
                attribute_end = tokens[index..].iter().take(3).find_map(|token| match token.kind {
                    Kind::Open(close) => Some(close),
                    _ => None,
                });
            }
            if training::is_training(&tokens[index..]) {
                training = index..index + training::LENGTH;
            }
            if attribute_end.is_none_or(|end| index > end)
                && !is_in_test(token)
                && !training.contains(&index)
            {
                for byte in token.text.bytes().chain([0xff]) {
                    hash = (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
                }
            }
        }
    }
    hash
}
