//! A compiled game as Rust: a type, one `static` of typed constructors, and enums for its names.
//!
//! It must compile in any crate. So it names everything by its whole path, starts its own names with
//! `__`, and has no `#[allow]`, which a `#![forbid]` refuses. Most lints skip a macro's own tokens.

mod constructors;
mod diagnostics;
mod enums;
mod spelling;

use proc_macro2::{Ident, Span, TokenStream};
use quote::{quote, quote_spanned};

pub use self::spelling::is_rust_name;
use self::spelling::markdown;
use crate::check::Hook;
use crate::compile::Compiled;
use crate::source::Owner;

/// With errors it is still a whole type, so that the code that uses the game stays free of them.
/// `creme` is the path of that crate.
pub fn expand(compiled: &Compiled, creme: &TokenStream) -> TokenStream {
    let name = match compiled.names.game {
        Some(name) => {
            let written = compiled.sources.start(name.span).anchor;
            Ident::new(name.text, Span::call_site().located_at(written))
        }
        None => Ident::new("Game", Span::call_site()),
    };
    let help = match compiled.names.help {
        "" => markdown(&format!("The game {}.", compiled.names.title)),
        help => markdown(help),
    };
    let definition = definition(compiled, creme, &name);
    let diagnostics = diagnostics::emit(compiled);
    let module = spelling::Scope::default()
        .claim(&format!("{}_names", spelling::snake_case(&name.to_string())), "_");
    let module_help = format!("The names in the game `{name}`, as Rust types.");
    let enums::Types { items, impls, members } = enums::write(compiled, creme, &name, &module);
    let (derives, tests) = (enums::derives(), tests(compiled, creme, &name));
    quote! {
        #diagnostics

        #[doc = #help]
        #derives
        #[derive(::core::default::Default)]
        pub struct #name;

        #[doc = #module_help]
        pub mod #module { #items }

        // A glob gives way to the author's own names, and lets games share a module.
        pub use #module::*;

        #tests

        const _: () = {
            #definition
            #impls

            #[automatically_derived]
            impl #creme::CardGame for #name {
                const DATA: &'static #creme::__private::GameData<'static> = &__DATA;
                #members

                fn cache() -> &'static #creme::__private::Cache {
                    static __CACHE: #creme::__private::Cache = #creme::__private::Cache::new();
                    &__CACHE
                }
            }
        };
    }
}

/// A `#[test]` for each `test`, named after the game and its words.
fn tests(compiled: &Compiled, creme: &TokenStream, game: &Ident) -> TokenStream {
    let mut scope = spelling::Scope::default();
    let test = |scenario: &creme_core::scenario::Scenario| {
        let words = format!("{} test {}", spelling::snake_case(&game.to_string()), scenario.name)
            .to_lowercase();
        let words = words.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
        let name = scope.claim(&Vec::from_iter(words).join("_"), "_");
        let json = serde_json::json!(scenario).to_string();
        quote! {
            #[::core::prelude::v1::test]
            fn #name() {
                #creme::__private::run_scenario::<#game>(#json);
            }
        }
    };
    compiled.scenarios.iter().filter(|_| !compiled.has_errors()).map(test).collect()
}

fn definition(compiled: &Compiled, creme: &TokenStream, game: &Ident) -> TokenStream {
    let mut program = compiled.program;
    if compiled.has_errors() {
        (program.items, program.sources) = (&[], &[]);
    }
    let program = constructors::write(&program);
    let named_in_rust = |hook: &&Hook| hook.path.last().is_some_and(|name| is_rust_name(name.text));
    let hooks = compiled
        .hooks
        .iter()
        .filter(named_in_rust)
        .map(|hook| self::hook(compiled, creme, hook, game));
    let pictures = compiled.pictures.iter().map(|picture| {
        let (face, path) = (picture.face, picture.path.to_string_lossy());
        quote!((#face, ::core::include_bytes!(#path)))
    });
    let training = compiled.training.as_ref().map_or(quote!(None), |training| {
        let path = training.path.to_string_lossy();
        quote!(Some(::core::include_bytes!(#path)))
    });
    // Including each file makes cargo rebuild when it changes.
    let read = compiled.sources.files.iter().filter(|file| file.text.is_some());
    let read = read.filter(|file| !matches!(file.owner, Owner::Library(_)));
    let files = read.filter_map(|file| file.path.to_str());
    quote! {
        use #creme::__private::program as __program;

        #(const _: &[::core::primitive::u8] = ::core::include_bytes!(#files);)*

        static __DATA: #creme::__private::GameData<'static> = #creme::__private::GameData {
            program: #program,
            hooks: &[#(#hooks),*],
            pictures: &[#(#pictures),*],
            training: ::core::option::Option::#training,
        };
    }
}

fn hook(compiled: &Compiled, creme: &TokenStream, hook: &Hook, game: &Ident) -> TokenStream {
    let anchor = |span| compiled.sources.start(span).anchor;
    let segments = hook.path.iter().map(|name| Ident::new(name.text, anchor(name.span)));
    let function = quote_spanned!(anchor(hook.path[0].span)=> #(#segments)::*);
    let (variant, adapter) = if hook.effect {
        (quote!(Effect), quote!(effect))
    } else {
        (quote!(Condition), quote!(condition))
    };
    quote! {
        #creme::__private::Hook::#variant(|__engine| {
            #creme::__private::#adapter::<#game>(__engine, #function)
        })
    }
}
