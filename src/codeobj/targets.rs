//! The targets to judge against: those that a user names, or those of a machine.

use std::collections::BTreeSet;

use crate::error::{Error, Result};
use crate::facts::snapshot::Snapshot;
use crate::facts::{TargetId, chips};

/// The values of `--offload-arch`, each target once. `native` is what that word stands for.
pub fn resolve_targets(lists: &[String], native: &[TargetId]) -> Result<Vec<TargetId>> {
    let names = lists
        .iter()
        .flat_map(|list| list.split([',', ';']))
        .map(str::trim);
    let mut targets = Vec::new();
    for name in names.filter(|name| !name.is_empty()) {
        let named = match name {
            "native" if native.is_empty() => {
                return Err(Error::unavailable(
                    "`native` needs an AMD GPU, and none is visible here; name the target, as in gfx942",
                ));
            }
            "native" => native.to_vec(),
            _ => vec![chips::resolve_target(name).map_err(Error::Input)?],
        };
        for target in named {
            if !targets.contains(&target) {
                targets.push(target);
            }
        }
    }
    if targets.is_empty() {
        return Err(Error::input("--offload-arch names no target"));
    }
    Ok(targets)
}

/// The targets of the GPUs that a job would use, each once. `HSA_OVERRIDE_GFX_VERSION` changes
/// what they all pose as.
pub fn machine_targets(machine: &Snapshot) -> Vec<TargetId> {
    let pose = machine
        .variable("HSA_OVERRIDE_GFX_VERSION")
        .and_then(chips::override_target);
    let targets = machine
        .job_gpus()
        .into_iter()
        .filter_map(|gpu| gpu.target_id());
    let distinct: BTreeSet<_> = targets
        .map(|target| match &pose {
            Some(processor) => TargetId {
                processor: processor.clone(),
                ..target
            },
            None => target,
        })
        .collect();
    distinct.into_iter().collect()
}
