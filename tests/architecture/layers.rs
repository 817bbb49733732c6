//! The core's modules have no cycle: each uses only those before it.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use crate::{root, sources, tokens};

/// Its two crates, each with its modules in order.
const LAYERS: [(&str, &str); 2] = [
    (
        "engine",
        "spelling ids players program finding deck rules definition moves state engine disguise notation",
    ),
    ("core", "training lower trial words refusal position sight session scenario"),
];

/// The names that follow `root::`, alone or as the heads of a list in braces.
fn heads<'t>(tokens: &'t [String], root: &[&str]) -> Vec<&'t str> {
    let path: Vec<&str> = root.iter().flat_map(|&name| [name, ":", ":"]).collect();
    let mut heads = Vec::new();
    for (start, _) in tokens.windows(path.len()).enumerate().filter(|(_, it)| *it == path) {
        let (mut depth, mut is_head) = (0, true);
        for token in &tokens[start + path.len()..] {
            match token.as_str() {
                "{" => depth += 1,
                "}" => depth -= 1,
                name if is_head => heads.push(name),
                _ => {}
            }
            is_head = depth == 1 && (token == "{" || token == ",");
            if depth == 0 {
                break;
            }
        }
    }
    heads
}

#[test]
fn each_module_of_the_core_uses_only_those_before_it() {
    LAYERS.into_iter().for_each(|(name, layers)| assert_layered(name, layers));
}

fn assert_layered(name: &str, layers: &str) {
    let core = root().join(format!("creme/{name}/src"));
    let (layers, lib) = (Vec::from_iter(layers.split(' ')), tokens(&core.join("lib.rs")));
    let mut layer_of = HashMap::new();
    for (layer, module) in layers.iter().enumerate() {
        layer_of.extend(heads(&lib, &[module]).into_iter().chain([*module]).map(|it| (it, layer)));
    }

    let (mut uses, mut faults) = (0, BTreeSet::new());
    for file in sources(&core).iter().filter(|file| !file.ends_with("src/lib.rs")) {
        let path = file.strip_prefix(&core).unwrap();
        let module = Path::new(path.iter().next().unwrap()).file_stem().unwrap().to_str().unwrap();
        let own = *layer_of.get(module).unwrap_or_else(|| panic!("give `{module}` a layer"));
        let to_root = vec!["super"; path.iter().count() - usize::from(path.ends_with("mod.rs"))];
        let tokens = tokens(file);
        for name in [heads(&tokens, &["crate"]), heads(&tokens, &to_root)].concat() {
            uses += usize::from(layer_of.contains_key(name));
            if let Some(&layer) = layer_of.get(name).filter(|&&layer| layer > own) {
                faults.insert(format!("{} uses `{name}` of {}", path.display(), layers[layer]));
            }
        }
    }
    assert!(uses > 5, "only {uses} uses were found");
    assert!(faults.is_empty(), "{faults:#?}");
}
