//! The process that a job would inherit from: its variables and its user.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::root::Root;
use super::settings::field;
use crate::facts::snapshot::Environment;
use crate::facts::snapshot::table::TABLE;

/// Where programs are looked for in a copy of a machine that does not say.
const USUAL_PATH: &str = "/opt/venv/bin:/opt/conda/bin:/usr/local/bin:/usr/bin:/bin";
/// Stands in a snapshot for a value that the allow-list does not cover.
const WITHHELD: &str = "(withheld)";

#[derive(Clone)]
pub struct Process {
    variables: Option<BTreeMap<String, String>>,
    pub identity: Option<Identity>,
}

#[derive(Clone)]
pub struct Identity {
    pub user: u32,
    pub groups: Vec<u32>,
}

impl Process {
    pub fn read(root: &Root) -> Self {
        Self {
            variables: variables(root),
            identity: root.read("/proc/self/status").as_deref().and_then(identity),
        }
    }

    pub fn variable(&self, name: &str) -> Option<&str> {
        Some(self.variables.as_ref()?.get(name)?)
    }

    /// The folder that a variable names.
    pub fn folder(&self, name: &str) -> Option<PathBuf> {
        self.variable(name)
            .filter(|it| !it.is_empty())
            .map(PathBuf::from)
    }

    /// The folders in a variable such as PATH.
    pub fn folders(&self, name: &str) -> Vec<PathBuf> {
        let usual = if name == "PATH" { USUAL_PATH } else { "" };
        let list = self.variable(name).unwrap_or(usual).split(':');
        list.filter(|it| !it.is_empty())
            .map(PathBuf::from)
            .collect()
    }

    /// The first of `names` in the first folder of PATH that has any.
    pub fn find_program(&self, root: &Root, names: &[&str]) -> Option<PathBuf> {
        let mut folders = self.folders("PATH").into_iter();
        folders.find_map(|folder| program_in(root, &folder, names))
    }

    /// What a snapshot may hold of the variables.
    pub fn environment(&self) -> Option<Environment> {
        let allowed = |(name, value): (&String, &String)| {
            Some((name.clone(), storable_value(name, value)?.to_owned()))
        };
        let families = TABLE.variable_families.iter().map(|it| format!("{it}*"));
        let names = TABLE.variables.iter().map(str::to_owned);
        Some(Environment {
            variables: self
                .variables
                .as_ref()?
                .iter()
                .filter_map(allowed)
                .collect(),
            looked_for: names.chain(families).collect::<Vec<_>>().join(" "),
        })
    }

    /// Looks in /etc/passwd alone, since a directory service can take long to answer.
    pub fn user_name(&self, root: &Root) -> Option<String> {
        let listed = (self.identity.as_ref()).and_then(|it| name_of(root, "/etc/passwd", it.user));
        listed.or_else(|| {
            Some(
                self.variable("USER")
                    .or(self.variable("LOGNAME"))?
                    .to_owned(),
            )
        })
    }
}

pub fn program_in(root: &Root, folder: &Path, names: &[&str]) -> Option<PathBuf> {
    let mut paths = names.iter().map(|name| folder.join(name));
    paths.find(|path| root.is_program(path))
}

/// The group's number where it has no name, as is usual inside a container.
pub fn group_name(root: &Root, group: u32) -> String {
    name_of(root, "/etc/group", group).unwrap_or_else(|| group.to_string())
}

fn name_of(root: &Root, database: &str, id: u32) -> Option<String> {
    root.read(database)?.lines().find_map(|line| {
        let mut fields = line.split(':');
        let name = fields.next()?;
        (fields.nth(1)?.parse() == Ok(id)).then(|| name.to_owned())
    })
}

fn variables(root: &Root) -> Option<BTreeMap<String, String>> {
    if root.is_live() {
        let text = |text: std::ffi::OsString| text.to_string_lossy().into_owned();
        let all = std::env::vars_os().map(|(name, value)| (text(name), text(value)));
        return Some(all.collect());
    }
    let text = root.read("/proc/self/environ")?;
    let separator = if text.contains('\0') { '\0' } else { '\n' };
    let pairs = text.split(separator).filter_map(|it| it.split_once('='));
    Some(
        pairs
            .map(|(name, value)| (name.to_owned(), value.to_owned()))
            .collect(),
    )
}

fn storable_value<'a>(name: &str, value: &'a str) -> Option<&'a str> {
    if TABLE.variables.has(name) {
        return Some(value);
    }
    let names_a_secret = ["TOKEN", "SECRET", "PASS", "KEY", "AUTH", "CREDENTIAL"];
    let is_switch = ["", "true", "false", "on", "off", "yes", "no"]
        .iter()
        .any(|word| value.eq_ignore_ascii_case(word));
    let is_number = value.len() <= 10 && value.parse::<i64>().is_ok();
    let is_plain = is_switch || is_number && !names_a_secret.iter().any(|it| name.contains(it));
    let in_family = TABLE.variable_families.has_prefix_of(name);
    in_family.then_some(if is_plain { value } else { WITHHELD })
}

fn identity(status: &str) -> Option<Identity> {
    let numbers = |key| {
        let words = field(status, key, ':')
            .unwrap_or_default()
            .split_whitespace();
        words.filter_map(|word| word.parse::<u32>().ok())
    };
    // The last of the four ids is the one that counts for files.
    let mut groups: Vec<u32> = numbers("Gid")
        .next_back()
        .into_iter()
        .chain(numbers("Groups"))
        .collect();
    groups.sort_unstable();
    groups.dedup();
    Some(Identity {
        user: numbers("Uid").next_back()?,
        groups,
    })
}
