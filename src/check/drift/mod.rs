//! How snapshots differ: the odd nodes of a cluster, or what changed on one machine.

mod load;
mod profile;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

pub use load::load;
pub use profile::Profile;
use schemars::JsonSchema;
use serde::Serialize;

use super::workloads::SLOW_SHARE;
use crate::facts::text::first_few;
use crate::facts::units::median;
use crate::facts::{Evidence, Facts, Finding};
use crate::rules::Catalog;

#[derive(Debug, Serialize, JsonSchema)]
pub struct Comparison {
    pub groups: Vec<Group>,
    /// Those that set nodes apart come first.
    pub differences: Vec<Difference>,
    /// The nodes that differ from a clear majority of their model in something that a job runs on.
    pub exclude: Vec<String>,
    /// Files in a folder that are no snapshots, each with the reason.
    pub skipped: Vec<String>,
}

/// The nodes with one model of GPU.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Group {
    pub model: String,
    pub nodes: Vec<String>,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Difference {
    pub fact: String,
    /// The model of the group in which it differs.
    pub model: String,
    /// The commonest first; for two snapshots, in the order given. A node where it is unknown is in none.
    pub values: Vec<Holders>,
    /// Whether the first value has a clear majority, and the others' nodes are to be excluded.
    pub excludes: bool,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Holders {
    pub value: String,
    pub nodes: Vec<String>,
}

impl Comparison {
    pub fn of(profiles: &[Profile], skipped: Vec<String>) -> Self {
        let mut comparison = Self {
            groups: Vec::new(),
            differences: Vec::new(),
            exclude: Vec::new(),
            skipped,
        };
        for (model, nodes) in groups(profiles) {
            let mut differences = differences(&model, &nodes);
            differences.retain(|it| profile::is_compared(&it.fact, profiles.len()));
            let odd = |differences: &[Difference]| -> BTreeSet<String> {
                let minorities = differences
                    .iter()
                    .filter(|difference| difference.excludes)
                    .flat_map(|difference| &difference.values[1..]);
                minorities
                    .flat_map(|holders| holders.nodes.clone())
                    .collect()
            };
            // Each fact can have a majority while most nodes are odd in one fact or another.
            if odd(&differences).len() * 2 >= nodes.len() {
                differences
                    .iter_mut()
                    .for_each(|difference| difference.excludes = false);
            }
            comparison.exclude.extend(odd(&differences));
            comparison.differences.extend(differences);
            comparison.groups.push(Group {
                model,
                nodes: nodes.iter().map(|node| node.name.clone()).collect(),
            });
        }
        comparison
            .differences
            .sort_by_key(|difference| (!difference.excludes, profile::weight(&difference.fact)));
        comparison
    }

    pub fn node_count(&self) -> usize {
        self.groups.iter().map(|group| group.nodes.len()).sum()
    }

    pub fn findings(&self, catalog: &Catalog) -> Vec<Finding> {
        let decisive = self.differences.iter().filter(|difference| {
            let counts = profile::matters(&difference.fact) || self.node_count() == 2;
            counts && (difference.excludes || self.exclude.is_empty())
        });
        let names: Vec<&str> = decisive
            .map(|difference| difference.fact.as_str())
            .collect();
        let mut facts = Facts::default();
        if !names.is_empty() {
            let evidence = Evidence::new(
                "snapshots",
                format!("they differ in {}", first_few(&names, 8)),
            );
            facts.add("drift.facts", first_few(&names, 3), evidence.clone());
            facts.add("drift.odd_nodes", self.exclude.len(), evidence.clone());
            facts.add("drift.exclude", self.exclude.join(","), evidence);
        }
        catalog.judge(&facts)
    }
}

/// Two snapshots are a before and an after, whatever their GPUs. A node that shows no GPU at all has
/// lost them, if the others are most of the nodes and have one model.
fn groups(profiles: &[Profile]) -> Vec<(String, Vec<&Profile>)> {
    let models: BTreeSet<&str> = profiles
        .iter()
        .filter_map(|profile| profile.model.as_deref())
        .collect();
    let with_gpus = profiles.iter().filter(|it| it.model.is_some()).count();
    let is_one_fleet = models.len() == 1 && with_gpus * 2 > profiles.len();
    let common = (models.first().copied()).filter(|_| is_one_fleet || profiles.len() == 2);
    let mut groups: BTreeMap<&str, Vec<&Profile>> = BTreeMap::new();
    for profile in profiles {
        groups
            .entry(common.or(profile.model.as_deref()).unwrap_or("no AMD GPU"))
            .or_default()
            .push(profile);
    }
    let mut groups: Vec<_> = groups
        .into_iter()
        .map(|(model, nodes)| (model.to_owned(), nodes))
        .collect();
    groups.sort_by_key(|(_, nodes)| Reverse(nodes.len()));
    groups
}

fn differences(model: &str, nodes: &[&Profile]) -> Vec<Difference> {
    let facts: BTreeSet<&str> = nodes
        .iter()
        .flat_map(|node| node.facts.keys())
        .map(String::as_str)
        .collect();
    let speeds: BTreeSet<&str> = nodes
        .iter()
        .flat_map(|node| node.speeds.keys())
        .map(String::as_str)
        .collect();
    let stated = facts.into_iter().map(|fact| {
        (
            fact,
            holders(
                nodes
                    .iter()
                    .filter_map(|node| Some((node.value(fact)?, *node))),
            ),
        )
    });
    let measured = speeds.into_iter().map(|fact| (fact, by_speed(fact, nodes)));
    let differing = stated
        .chain(measured)
        .filter(|(_, values)| values.len() > 1);
    let difference = |(fact, mut values): (&str, Vec<Holders>)| {
        values.sort_by_key(|holders| Reverse(holders.nodes.len()));
        let is_clear = values[0].nodes.len() * 3 >= nodes.len() * 2;
        Difference {
            fact: fact.to_owned(),
            model: model.to_owned(),
            excludes: is_clear && profile::matters(fact),
            values,
        }
    };
    differing.map(difference).collect()
}

/// In the order in which the values first occur.
fn holders<'a>(values: impl Iterator<Item = (impl AsRef<str>, &'a Profile)>) -> Vec<Holders> {
    let mut found: Vec<Holders> = Vec::new();
    for (value, node) in values {
        match found
            .iter_mut()
            .find(|holders| holders.value == value.as_ref())
        {
            Some(holders) => holders.nodes.push(node.name.clone()),
            None => found.push(Holders {
                value: value.as_ref().to_owned(),
                nodes: vec![node.name.clone()],
            }),
        }
    }
    found
}

/// Measurements always differ a little, so all that are not slow share one value.
fn by_speed(fact: &str, nodes: &[&Profile]) -> Vec<Holders> {
    let measured: Vec<(f64, &Profile)> = nodes
        .iter()
        .filter_map(|node| Some((*node.speeds.get(fact)?, *node)))
        .collect();
    let usual = median(measured.iter().map(|(speed, _)| *speed)).unwrap_or_default();
    let label = |speed: f64| {
        if speed < usual * SLOW_SHARE {
            format!("{speed:.0}")
        } else {
            format!("about {usual:.0}")
        }
    };
    holders(
        measured
            .into_iter()
            .map(|(speed, node)| (label(speed), node)),
    )
}
