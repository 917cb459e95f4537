//! The design documents name only what the source has.

use std::collections::BTreeSet;
use std::fs::read_to_string;
use std::path::Path;

use super::support::source;

/// The Rust of a module such as `model::toki`.
fn module(path: &str) -> String {
    source(&Path::new("src").join(path.replace("::", "/")))
}

/// Whether `text` has `words`, and not as the start of a longer name.
fn has(text: &str, words: &str) -> bool {
    let goes_on = |rest: &str| rest.starts_with(|next: char| next.is_alphanumeric() || next == '_');
    text.split(words).skip(1).any(|rest| !goes_on(rest))
}

fn declares(source: &str, name: &str) -> bool {
    let name = name.rsplit("::").next().unwrap();
    ["struct", "enum", "trait"].iter().any(|sort| has(source, &format!("{sort} {name}")))
}

fn first_word(text: &str) -> &str {
    text.split(['(', '\\', ' ', '|']).next().unwrap().trim_end_matches(':')
}

#[test]
fn each_crc_card_is_a_type_of_its_module_and_each_collaborator_has_a_card() {
    let text = read_to_string("docs/CRC.TXT").unwrap();
    let (mut cards, mut collaborators) = (BTreeSet::new(), BTreeSet::new());
    let mut source = String::new();
    for (line, next) in text.lines().zip(text.lines().skip(1)) {
        match line.split('|').map(str::trim).collect::<Vec<_>>()[..] {
            [heading] if next.starts_with('-') => source = module(heading),
            ["", name, ""] => {
                assert!(declares(&source, name), "no type `{name}` in its module");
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

/// Whether `source` has the member that a line of a class box shows.
fn has_member(source: &str, line: &str, is_trait: bool) -> bool {
    let (sign, member) = line.split_at(2);
    let name = first_word(member);
    let starts = match sign {
        "+ " if !is_trait => &["pub ", "pub const "][..],
        "~ " => &[") "],
        "+ " | "- " => &["    "],
        _ => return has(source, &format!("    {}", first_word(line))),
    };
    let rest = if member[name.len()..].starts_with('(') {
        format!("fn {name}")
    } else {
        format!("{name}:")
    };
    starts.iter().any(|start| has(source, &format!("{start}{rest}")))
}

#[test]
fn the_class_diagram_shows_real_types_and_members() {
    let diagram = read_to_string("docs/CLASSDIAGRAM.dot").unwrap();
    let mut members = 0;
    for package in diagram.split("subgraph \"").skip(1) {
        let source = module(package.split('"').next().unwrap());
        for class in package.split("label=\"{").skip(1) {
            let (head, body) = class.split("}\"").next().unwrap().split_once('|').unwrap();
            let name = first_word(head.rsplit("\\n").next().unwrap());
            assert!(declares(&source, name), "no type `{name}` in its module");
            let lines = body.split("\\l").map(|line| line.trim_start_matches('|'));
            // The rest are `…`, and the second halves of long lines.
            for line in lines.filter(|line| line.starts_with(|first: char| first.is_ascii())) {
                assert!(has_member(&source, line, head.contains("interface")), "{name}: {line}");
                members += 1;
            }
        }
    }
    assert!(members > 100, "only {members} members were read");
}

#[test]
fn the_architecture_names_real_files_and_functions() {
    let text = read_to_string("docs/architecture.md").unwrap();
    let source = module("");
    // A block runs from an item's first line to the next closing brace in the margin.
    let blocks: Vec<_> = source.split("\n}\n").collect();
    let quoted = || text.split('`').skip(1).step_by(2).filter(|words| !words.contains(' '));
    let files: Vec<_> = quoted().filter(|word| word.ends_with(".rs")).collect();
    let items: Vec<_> = quoted().filter_map(|word| word.split_once("::")).collect();
    assert!(files.len() > 10 && items.len() > 10);
    for file in files {
        assert!(Path::new("src").join(file).exists(), "no {file}");
    }
    for (owner, item) in items {
        let is_head = |line: &str| !line.starts_with([' ', '/']) && line.ends_with('{');
        let is_owners = |block: &&&str| {
            block.lines().any(|line| is_head(line) && has(line, &format!(" {owner}")))
        };
        let has_item =
            |block: &&str| has(block, &format!("fn {item}")) || has(block, &format!("    {item}"));
        assert!(blocks.iter().filter(is_owners).any(has_item), "no {owner}::{item}");
    }
}
