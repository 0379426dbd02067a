//! The rules of style in `docs/contributing.md` that a program can check.

use std::collections::BTreeMap;

use syn::{ImplItem, Item, TraitItem, Visibility};

use crate::source::{has_doc, modules};

#[test]
fn every_module_opens_with_what_it_is_for() {
    let mut silent = modules();
    silent.retain(|module| !has_doc(&module.syntax.attrs));
    let silent: Vec<_> = silent.iter().map(|module| &module.file).collect();
    assert!(silent.is_empty(), "{silent:#?}");
}

#[test]
fn every_public_item_has_a_doc_comment() {
    let mut undocumented = Vec::new();
    for module in modules() {
        for item in &module.syntax.items {
            for (name, visibility, attributes) in definitions_in(item) {
                if !matches!(visibility, Visibility::Inherited) && !has_doc(attributes) {
                    undocumented.push(format!("{}: {name}", module.file));
                }
            }
        }
    }
    assert!(undocumented.is_empty(), "{undocumented:#?}");
}

/// What an item defines. A trait's methods are as public as the trait.
fn definitions_in(item: &Item) -> Vec<(&syn::Ident, &Visibility, &Vec<syn::Attribute>)> {
    match item {
        Item::Const(item) => vec![(&item.ident, &item.vis, &item.attrs)],
        Item::Enum(item) => vec![(&item.ident, &item.vis, &item.attrs)],
        Item::Fn(item) => vec![(&item.sig.ident, &item.vis, &item.attrs)],
        Item::Static(item) => vec![(&item.ident, &item.vis, &item.attrs)],
        Item::Struct(item) => vec![(&item.ident, &item.vis, &item.attrs)],
        Item::Type(item) => vec![(&item.ident, &item.vis, &item.attrs)],
        Item::Trait(item) => {
            let mut definitions = vec![(&item.ident, &item.vis, &item.attrs)];
            for member in &item.items {
                if let TraitItem::Fn(method) = member {
                    definitions.push((&method.sig.ident, &item.vis, &method.attrs));
                }
            }
            definitions
        }
        Item::Impl(item) => {
            let members = item.items.iter().filter_map(|member| match member {
                ImplItem::Const(member) => Some((&member.ident, &member.vis, &member.attrs)),
                ImplItem::Fn(member) => Some((&member.sig.ident, &member.vis, &member.attrs)),
                _ => None,
            });
            members.collect()
        }
        _ => Vec::new(),
    }
}

/// The same type for two operating systems is one type.
const ONE_FOR_EACH_SYSTEM: [&str; 2] = ["Listener", "ProcessTree"];

#[test]
fn no_word_names_two_types() {
    let mut files_by_name: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for module in modules() {
        for item in &module.syntax.items {
            let name = match item {
                Item::Enum(item) => &item.ident,
                Item::Struct(item) => &item.ident,
                Item::Trait(item) => &item.ident,
                Item::Type(item) => &item.ident,
                _ => continue,
            };
            files_by_name
                .entry(name.to_string())
                .or_default()
                .push(module.file.clone());
        }
    }
    files_by_name
        .retain(|name, files| files.len() > 1 && !ONE_FOR_EACH_SYSTEM.contains(&name.as_str()));
    assert!(files_by_name.is_empty(), "{files_by_name:#?}");
}
