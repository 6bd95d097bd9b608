//! Which file of a crate names something that which other file defines. Test code is left out.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Item, UseTree, Visibility};

/// Segments, such as `["engine", "grid"]`. A module's path starts below the crate.
pub type Path = Vec<String>;

/// The importing module, and the module that defines the thing, however many re-exports lie between.
pub type Import = (Path, Path);

const GLOB: &str = "*";

#[derive(Default)]
struct Module {
    /// What each `use` brings in, by the name that it gets.
    names: Vec<(String, Path)>,
    /// The paths in its code and its private `use`s. A re-export alone is no import.
    mentions: BTreeSet<Path>,
    /// Every word that follows `struct`, `fn` and the like.
    defines: BTreeSet<String>,
}

pub struct Modules(BTreeMap<Path, Module>);

enum Found {
    Module(Path),
    ItemOf(Path),
}

impl Modules {
    /// `text_of` takes a file's name below `src`.
    pub fn read(text_of: &dyn Fn(&str) -> Option<String>) -> Self {
        let (mut modules, mut unread) = (BTreeMap::new(), vec![Path::new()]);
        while let Some(path) = unread.pop() {
            let stem = if path.is_empty() { "lib".to_owned() } else { path.join("/") };
            let text = text_of(&format!("{stem}.rs")).or_else(|| text_of(&format!("{stem}/mod.rs"))).expect(&stem);
            let mut module = Module::default();
            for item in syn::parse_file(&text).expect(&stem).items.iter().filter(|item| !is_for_tests(item)) {
                match item {
                    Item::Mod(child) if child.content.is_none() => unread.push(joined(&path, &child.ident)),
                    Item::Use(import) => {
                        module.add_use(&import.tree, Path::new(), matches!(import.vis, Visibility::Inherited))
                    }
                    item => module.add_code(item.to_token_stream()),
                }
            }
            modules.insert(path, module);
        }
        Self(modules)
    }

    pub fn imports(&self) -> BTreeSet<Import> {
        let mut imports = BTreeSet::new();
        for (importer, module) in &self.0 {
            for mention in &module.mentions {
                match self.resolve(importer, mention) {
                    Some(Found::ItemOf(definer)) if definer != *importer => imports.insert((importer.clone(), definer)),
                    _ => false,
                };
            }
        }
        imports
    }

    /// `None` if the path leads out of the crate, or is a local name.
    fn resolve(&self, from: &Path, path: &[String]) -> Option<Found> {
        let mut module = from.clone();
        for (place, segment) in path.iter().enumerate() {
            let is_last = place + 1 == path.len();
            let found = match segment.as_str() {
                "crate" => Found::Module(Path::new()),
                "super" => Found::Module(module[..module.len().checked_sub(1)?].to_vec()),
                "self" => Found::Module(module),
                name => match self.look_up(&module, name, is_last) {
                    None if place > 0 => Found::ItemOf(module),
                    found => found?,
                },
            };
            match found {
                Found::Module(next) => module = next,
                item => return Some(item),
            }
        }
        Some(Found::Module(module))
    }

    /// A function may share its name with the module that it comes from. Only the last segment can mean the function.
    fn look_up(&self, path: &Path, name: &str, is_last: bool) -> Option<Found> {
        let (module, child) = (&self.0[path], joined(path, name));
        let as_child = || self.0.contains_key(&child).then(|| Found::Module(child.clone()));
        if let Some(found) = as_child().filter(|_| !is_last) {
            return Some(found);
        }
        let named = |wanted: &str| -> Vec<_> { module.names.iter().filter(|(own, _)| own == wanted).collect() };
        // `use toml;` and `use log::{self}` name other crates.
        let by_name = named(name).into_iter().filter(|(_, target)| target[0] != name || self.0.contains_key(&child));
        let through_glob = |(_, target): &(String, Path)| match self.resolve(path, &target[..target.len() - 1])? {
            Found::Module(source) if self.0[&source].defines.contains(name) => Some(Found::ItemOf(source)),
            _ => None,
        };
        let globs = || named(GLOB).into_iter().filter(|(_, target)| target[0] != name).find_map(through_glob);
        by_name.into_iter().find_map(|(_, target)| self.resolve(path, target)).or_else(as_child).or_else(globs)
    }
}

impl Module {
    fn add_use(&mut self, tree: &UseTree, prefix: Path, is_private: bool) {
        let (name, target) = match tree {
            UseTree::Path(step) => return self.add_use(&step.tree, joined(&prefix, &step.ident), is_private),
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.add_use(tree, prefix.clone(), is_private));
            }
            UseTree::Name(leaf) if leaf.ident == "self" => (prefix[prefix.len() - 1].clone(), joined(&prefix, "self")),
            UseTree::Name(leaf) => (leaf.ident.to_string(), joined(&prefix, &leaf.ident)),
            UseTree::Rename(leaf) => (leaf.rename.to_string(), joined(&prefix, &leaf.ident)),
            UseTree::Glob(_) => (GLOB.to_owned(), joined(&prefix, GLOB)),
        };
        self.mentions.extend(is_private.then(|| target.clone()));
        self.names.push((name, target));
    }

    /// By tokens, so that the insides of macros count.
    fn add_code(&mut self, code: TokenStream) {
        let (mut path, mut before) = (Path::new(), String::new());
        for token in code {
            match &token {
                TokenTree::Ident(word) => {
                    if ["struct", "enum", "type", "trait", "fn", "const", "static"].contains(&before.as_str()) {
                        self.defines.insert(word.to_string());
                    }
                    if before != "::" {
                        self.mentions.insert(std::mem::take(&mut path));
                    }
                    path.extend((before != "." && before != "fn").then(|| word.to_string()));
                }
                TokenTree::Group(group) if before == "::" && group.delimiter() == Delimiter::Brace => {
                    let leaves = group.stream().into_iter().filter(|leaf| matches!(leaf, TokenTree::Ident(_)));
                    self.mentions.extend(leaves.map(|leaf| joined(&path, leaf)));
                }
                TokenTree::Group(group) => self.add_code(group.stream()),
                TokenTree::Punct(_) | TokenTree::Literal(_) => {}
            }
            let text = if matches!(token, TokenTree::Group(_)) { String::new() } else { token.to_string() };
            before = if before == ":" && text == ":" { "::".to_owned() } else { text };
        }
        self.mentions.insert(path);
    }
}

fn joined(path: &Path, segment: impl ToString) -> Path {
    path.iter().cloned().chain([segment.to_string()]).collect()
}

fn is_for_tests(item: &Item) -> bool {
    let is_attribute = |token: &TokenTree| match token {
        TokenTree::Punct(sign) => sign.as_char() == '#',
        TokenTree::Group(group) => group.delimiter() == Delimiter::Bracket,
        _ => false,
    };
    item.to_token_stream()
        .into_iter()
        .take_while(is_attribute)
        .any(|token| token.to_string().replace(' ', "") == "[cfg(test)]")
}
