//! The design documents name only what the source has.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::read_to_string;
use std::path::Path;

use syn::{ImplItem, Item, TraitItem, Type, Visibility};

use super::support::rust_files;

/// Each type's members as a class box begins them: `+ apply(`, `- seed:`, or a variant's name.
type Types = BTreeMap<String, BTreeSet<String>>;

fn sign(visibility: &Visibility) -> char {
    match visibility {
        Visibility::Public(_) => '+',
        Visibility::Restricted(_) => '~',
        Visibility::Inherited => '-',
    }
}

/// The type that `item` declares or implements, and the members that it gives it.
fn members(item: &Item) -> Option<(String, Vec<String>)> {
    let field =
        |field: &syn::Field| Some(format!("{} {}:", sign(&field.vis), field.ident.as_ref()?));
    let (name, members) = match item {
        Item::Struct(it) => (&it.ident, it.fields.iter().filter_map(field).collect()),
        Item::Enum(it) => (&it.ident, it.variants.iter().map(|it| it.ident.to_string()).collect()),
        Item::Trait(it) => {
            let method = |item: &TraitItem| match item {
                TraitItem::Fn(method) => Some(format!("+ {}(", method.sig.ident)),
                _ => None,
            };
            (&it.ident, it.items.iter().filter_map(method).collect())
        }
        Item::Impl(it) if let Type::Path(owner) = &*it.self_ty => {
            let method = |item: &ImplItem| match item {
                ImplItem::Fn(method) => {
                    Some(format!("{} {}(", sign(&method.vis), method.sig.ident))
                }
                _ => None,
            };
            (&owner.path.segments.last()?.ident, it.items.iter().filter_map(method).collect())
        }
        _ => return None,
    };
    Some((name.to_string(), members))
}

/// The types of a module such as `model::toki`.
fn types(module: &str) -> Types {
    let mut types = Types::new();
    for file in rust_files(&Path::new("src").join(module.replace("::", "/"))) {
        let file = syn::parse_file(&read_to_string(file).unwrap()).unwrap();
        for (name, members) in file.items.iter().filter_map(members) {
            types.entry(name).or_default().extend(members);
        }
    }
    types
}

/// The members of the type called `name`, which may be in a part of `module`, as `toki::Hint` is.
#[track_caller]
fn members_of(module: &str, name: &str) -> BTreeSet<String> {
    let (module, name) = match name.rsplit_once("::") {
        Some((part, name)) if !module.ends_with(part) => (format!("{module}::{part}"), name),
        Some((_, name)) => (module.to_owned(), name),
        None => (module.to_owned(), name),
    };
    types(&module).remove(name).unwrap_or_else(|| panic!("no type `{name}` in {module}"))
}

#[test]
fn each_crc_card_is_a_type_of_its_module_and_each_collaborator_has_a_card() {
    let text = read_to_string("docs/CRC.TXT").unwrap();
    let (mut cards, mut collaborators) = (BTreeSet::new(), BTreeSet::new());
    let mut module = "";
    for (line, next) in text.lines().zip(text.lines().skip(1)) {
        match line.split('|').map(str::trim).collect::<Vec<_>>()[..] {
            [heading] if next.starts_with('-') => module = heading,
            ["", name, ""] => {
                members_of(module, name);
                cards.insert(name);
            }
            ["", _, names, ""] => collaborators.extend(names.split([',', ' '])),
            _ => {}
        }
    }
    collaborators.remove("");
    assert!(collaborators.contains("toki::Game"));
    assert_eq!(collaborators.difference(&cards).collect::<Vec<_>>(), [] as [&&str; 0]);
}

#[test]
fn the_class_diagram_shows_each_member_in_its_own_type() {
    let diagram = read_to_string("docs/CLASSDIAGRAM.dot").unwrap();
    let (mut shown, mut wrong) = (0, Vec::new());
    for package in diagram.split("subgraph \"").skip(1) {
        let module = package.split('"').next().unwrap();
        for class in package.split("label=\"{").skip(1) {
            let (head, body) = class.split("}\"").next().unwrap().split_once('|').unwrap();
            let name = head.rsplit("\\n").next().unwrap().split('\\').next().unwrap();
            let members = members_of(module, name);
            let lines = body.split("\\l").map(|line| line.trim_start_matches('|'));
            // The rest are `…`, and the second halves of long lines.
            for line in
                lines.filter(|line| line.starts_with(|first: char| first.is_ascii_graphic()))
            {
                let start = match line.starts_with(['+', '~', '-']) {
                    true => line.split_inclusive(['(', ':']).next(),
                    false => line.split('(').next(),
                };
                wrong
                    .extend((!members.contains(start.unwrap())).then(|| format!("{name}: {line}")));
                shown += 1;
            }
        }
    }
    assert!(shown > 100 && wrong.is_empty(), "of {shown} members, these are wrong: {wrong:#?}");
}

#[test]
fn the_architecture_names_real_files_and_members() {
    let (text, types) = (read_to_string("docs/architecture.md").unwrap(), types(""));
    let quoted = || text.split('`').skip(1).step_by(2).filter(|words| !words.contains(' '));
    let files: Vec<_> = quoted().filter(|word| word.ends_with(".rs")).collect();
    let items: Vec<_> = quoted().filter_map(|word| word.split_once("::")).collect();
    assert!(files.len() > 10 && items.len() > 10);
    for file in files {
        assert!(Path::new("src").join(file).exists(), "no {file}");
    }
    for (owner, item) in items {
        let is_it = |member: &String| member.trim_matches(['+', '~', '-', ' ', '(', ':']) == item;
        match types.get(owner) {
            Some(members) => assert!(members.iter().any(is_it), "no {owner}::{item}"),
            None => _ = members_of(owner, item),
        }
    }
}
