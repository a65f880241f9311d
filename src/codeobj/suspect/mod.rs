//! Inspecting the installed files that a log's failure points at.

mod leads;

use super::{Binary, Rebuild, Shortfall, Status, inspect, machine_targets, owners};
use crate::facts::snapshot::Snapshot;
use crate::facts::{Evidence, Facts, TargetId, processor_of};
use leads::Role;
pub use leads::shows_missing_code;

/// The `suspect.*` facts. They stay unknown when the log shows no failure for missing GPU code, when
/// the machine has no GPU, and when what is installed neither explains the failure nor rules it out.
pub fn suspect_facts(log: &str, machine: &Snapshot) -> Facts {
    let targets = machine_targets(machine);
    let mut facts = Facts::default();
    if targets.is_empty() {
        return facts;
    }
    let (mut cleared, mut in_doubt) = (None, false);
    for lead in leads::find(log, machine) {
        let mut binaries = inspect(&lead.paths, &targets).binaries;
        binaries.retain(|binary| !binary.is_cuda_only());
        // The failure is in the innermost frame that has GPU code at all.
        let pointed_at = lead.role == Role::Named || lead.role == Role::Frame && cleared.is_none();
        if let Some(shortfall) = culprit(&binaries, lead.role, pointed_at) {
            return blame(&shortfall, &targets);
        }
        in_doubt |= binaries
            .iter()
            .any(|binary| binary.error.is_some() || binary.lacks_a_target());
        if pointed_at && cleared.is_none() {
            cleared = binaries.into_iter().next();
        }
    }
    if let Some(binary) = cleared.filter(|_| !in_doubt) {
        let text = format!("has code for {}", names(&targets).join(", "));
        facts.add(
            "suspect.lacks_target",
            false,
            Evidence::new(binary.path, text),
        );
    }
    facts
}

/// Libraries leave some kernels and kernel files out on purpose, so those count only when the log points at them.
fn culprit(binaries: &[Binary], role: Role, pointed_at: bool) -> Option<Shortfall<'_>> {
    let counts = |shortfall: &Shortfall| match shortfall.status {
        _ if role == Role::Bystander => false,
        _ if shortfall.binary.kind.is_set() && role != Role::Named => false,
        Status::Partial => pointed_at,
        status => status.lacks_code(),
    };
    let shortfalls = binaries.iter().flat_map(Shortfall::all_of);
    shortfalls
        .filter(counts)
        .min_by_key(|shortfall| std::cmp::Reverse(shortfall.status))
}

fn blame(shortfall: &Shortfall, targets: &[TargetId]) -> Facts {
    let binary = shortfall.binary;
    let evidence = shortfall.evidence();
    let package = owners(&[binary]).pop().flatten();
    let rebuild = Rebuild::of(package.as_ref(), binary.name(), &names(targets));
    let mut facts = Facts::default();
    facts.add("suspect.lacks_target", true, evidence.clone());
    facts.add("suspect.kpack", binary.kpack.is_some(), evidence.clone());
    let is_partial = shortfall.status == Status::Partial;
    for (name, value) in [
        (
            "suspect.kernels",
            Shortfall::kernels(&[shortfall]).filter(|_| is_partial),
        ),
        ("suspect.path", Some(binary.path.clone())),
        (
            "suspect.missing",
            shortfall
                .targets
                .first()
                .map(|target| processor_of(target).to_owned()),
        ),
        ("suspect.package", package.map(|package| package.name)),
        ("suspect.rebuild", rebuild.map(|rebuild| rebuild.command)),
    ] {
        if let Some(value) = value {
            facts.add(name, value, evidence.clone());
        }
    }
    facts
}

fn names(targets: &[TargetId]) -> Vec<String> {
    targets.iter().map(TargetId::to_string).collect()
}
