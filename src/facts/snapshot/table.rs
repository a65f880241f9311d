//! What a probe looks for, from `rules/data/machine.yaml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::facts::text::fits_wildcard;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Table {
    pub variables: Names,
    pub variable_families: Names,
    pub headers: BTreeMap<String, Vec<String>>,
    pub kernel_arguments: Names,
    pub packages: Names,
    pub cuda_packages: Names,
    pub tritons: Names,
}

/// Names separated by spaces.
#[derive(Deserialize)]
pub struct Names(String);

pub static TABLE: LazyLock<Table> = LazyLock::new(|| crate::embedded_table!("machine"));

impl Names {
    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.split_whitespace()
    }

    /// Where `name` stands. An entry that ends in `*` stands for every name that begins so.
    pub fn position(&self, name: &str) -> Option<usize> {
        self.iter().position(|entry| fits_wildcard(entry, name))
    }

    pub fn has(&self, name: &str) -> bool {
        self.position(name).is_some()
    }

    pub fn has_prefix_of(&self, text: &str) -> bool {
        self.iter().any(|prefix| text.starts_with(prefix))
    }
}
