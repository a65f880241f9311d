//! The result of `compare`, on one screen however many nodes there are.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::style::{DIM, GOOD, HEADING, paragraph};
use super::table::table;
use crate::check::drift::{Comparison, Difference, Group, Holders};
use crate::facts::text::{counted, first_few, printable, ranges, shell_word};

/// With the lines around it, this fills a screen of 24.
const TABLE_LINES: usize = 16;
const GROUPS_SHOWN: usize = 4;
/// Up to this many nodes, `--exclude` names each.
const PLAIN_LIST: usize = 8;

/// How much of one difference is shown.
#[derive(Clone, Copy)]
struct Room {
    values: usize,
    nodes: usize,
    characters: usize,
}

const BRIEF: Room = Room {
    values: 2,
    nodes: 3,
    characters: 40,
};
const UNLIMITED: Room = Room {
    values: usize::MAX,
    nodes: usize::MAX,
    characters: usize::MAX,
};

pub fn text(comparison: &Comparison, all: bool) -> String {
    let mut out = match &comparison.differences[..] {
        [] => format!(
            "{}{GOOD}No differences{GOOD:#} between nodes of one model.\n",
            groups(comparison)
        ),
        differences if all => difference_table(comparison, differences, UNLIMITED),
        _ => first_screen(comparison),
    };
    if let Some(first) = comparison.skipped.first() {
        let files = counted(comparison.skipped.len(), "file");
        let prefix = format!("{DIM}skipped{DIM:#} ");
        out += &paragraph(&prefix, &format!("{files}, such as {first}"));
    }
    if !comparison.exclude.is_empty() {
        let nodes = counted(comparison.exclude.len(), "odd node");
        let _ = writeln!(out, "\n{HEADING}To keep jobs off the {nodes}:{HEADING:#}");
        let list = host_list(&comparison.exclude);
        let _ = writeln!(out, "  --exclude={}", shell_word(&list));
    } else if comparison.node_count() > 2 && !comparison.differences.is_empty() {
        out += "\n";
        out += &paragraph(
            "",
            "Nothing to exclude: that takes a clear majority, and a difference in hardware, driver, ROCm or GPU packages.",
        );
    }
    out
}

fn groups(comparison: &Comparison) -> String {
    let describe = |group: &Group| {
        format!(
            "{} with {}",
            counted(group.nodes.len(), "node"),
            group.model
        )
    };
    let groups: Vec<String> = comparison.groups.iter().map(describe).collect();
    paragraph("", &first_few(&groups, GROUPS_SHOWN))
}

/// As many differences as fit once their cells have wrapped, and at least one.
fn first_screen(comparison: &Comparison) -> String {
    let all = &comparison.differences;
    let first = |count: usize| difference_table(comparison, &all[..count], BRIEF);
    let fits = |count: &usize| first(*count).lines().count() <= TABLE_LINES;
    let shown = (1..=all.len().min(TABLE_LINES)).rfind(fits).unwrap_or(1);
    match all.len() - shown {
        0 => first(shown),
        rest => format!(
            "{}{DIM}{rest} more; --all lists them.{DIM:#}\n",
            first(shown)
        ),
    }
}

fn difference_table(comparison: &Comparison, differences: &[Difference], room: Room) -> String {
    if let [only] = &comparison.groups[..]
        && let [before, after] = &only.nodes[..]
    {
        let header = ["", &printable(before), &printable(after)];
        return table(&header, differences.iter().map(before_and_after));
    }
    let name_models = comparison.groups.len() > 1;
    let rows = differences
        .iter()
        .map(|it| odd_nodes(it, name_models, room));
    groups(comparison) + &table(&["", "commonest", "others"], rows)
}

fn before_and_after(difference: &Difference) -> Vec<String> {
    let values = difference.values.iter().map(|holders| &holders.value);
    [&difference.fact]
        .into_iter()
        .chain(values)
        .cloned()
        .collect()
}

fn odd_nodes(difference: &Difference, name_model: bool, room: Room) -> Vec<String> {
    let value = |holders: &Holders| match holders.value.char_indices().nth(room.characters) {
        Some((cut, _)) => format!("{}…", &holders.value[..cut]),
        None => holders.value.clone(),
    };
    let placed = |it: &Holders| format!("{} on {}", value(it), first_few(&it.nodes, room.nodes));
    let (usual, rare) = (&difference.values[0], &difference.values[1..]);
    let mut others: Vec<String> = rare.iter().take(room.values).map(placed).collect();
    if rare.len() > others.len() {
        others.push(counted(rare.len() - others.len(), "more value"));
    }
    let mut fact = difference.fact.clone();
    if name_model {
        fact += &format!(" ({})", difference.model);
    }
    let usual = format!("{} ({})", value(usual), counted(usual.nodes.len(), "node"));
    vec![fact, usual, others.join("; ")]
}

/// Slurm's short form, `node[3,7-9]`, for a long list.
fn host_list(names: &[String]) -> String {
    if names.len() <= PLAIN_LIST {
        return names.join(",");
    }
    let mut series: BTreeMap<(&str, usize), Vec<u32>> = BTreeMap::new();
    let mut parts = Vec::new();
    for name in names {
        let prefix = name.trim_end_matches(|c: char| c.is_ascii_digit());
        match name[prefix.len()..].parse() {
            Ok(number) => series
                .entry((prefix, name.len() - prefix.len()))
                .or_default()
                .push(number),
            Err(_) => parts.push(name.clone()),
        }
    }
    for ((prefix, width), mut numbers) in series {
        numbers.sort_unstable();
        let pad = |run: &str| {
            run.split('-')
                .map(|number| format!("{number:0>width$}"))
                .collect::<Vec<_>>()
                .join("-")
        };
        parts.push(format!(
            "{prefix}[{}]",
            ranges(&numbers)
                .split(',')
                .map(pad)
                .collect::<Vec<_>>()
                .join(",")
        ));
    }
    parts.join(",")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_list_keeps_its_leading_zeros() {
        let names: Vec<String> = [1, 2, 3, 4, 5, 9, 10, 40]
            .map(|number| format!("n{number:03}"))
            .into_iter()
            .chain(["head".into()])
            .collect();
        assert_eq!(host_list(&names), "head,n[001-005,009-010,040]");
    }
}
