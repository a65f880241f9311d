//! The process's limits: its own, and those of its control group.

use std::path::Path;

use super::root::Root;
use crate::facts::snapshot::{Limit, Limits};

pub fn read(root: &Root) -> Limits {
    let table = root.read("/proc/self/limits").unwrap_or_default();
    let limit = |name: &str, column: usize| {
        let row = table.lines().find_map(|line| line.strip_prefix(name))?;
        parse_limit(row.split_whitespace().nth(column)?)
    };
    Limits {
        open_files: limit("Max open files", 0),
        open_files_hard: limit("Max open files", 1),
        locked_memory_bytes: limit("Max locked memory", 0),
        cgroup_memory_bytes: cgroup_memory(root),
    }
}

/// Version 1 of control groups writes "no limit" as a number just under 2^63.
fn parse_limit(text: &str) -> Option<Limit> {
    match text {
        "unlimited" | "max" => Some(Limit::Unlimited),
        _ => match text.parse().ok()? {
            number if number >= 1 << 62 => Some(Limit::Unlimited),
            number => Some(Limit::At(number)),
        },
    }
}

fn cgroup_memory(root: &Root) -> Option<Limit> {
    let memberships = root.read("/proc/self/cgroup")?;
    let group_of = |controller: &str| {
        memberships.lines().find_map(|line| {
            let (controllers, group) = line.split_once(':')?.1.split_once(':')?;
            let is_its = controllers.split(',').any(|name| name == controller);
            is_its.then(|| Path::new(group.trim_start_matches('/')))
        })
    };
    let (mount, file, group) = match group_of("memory") {
        Some(group) => ("/sys/fs/cgroup/memory", "memory.limit_in_bytes", group),
        None => ("/sys/fs/cgroup", "memory.max", group_of("")?),
    };
    let limits = group
        .ancestors()
        .filter_map(|group| parse_limit(&root.read(Path::new(mount).join(group).join(file))?));
    limits.min_by_key(|limit| limit.finite().unwrap_or(u64::MAX))
}
