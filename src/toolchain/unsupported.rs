//! Findings about targets that the machine's compilers cannot build for.

use super::{Rejections, Toolchain};
use crate::facts::{Evidence, Facts, Finding, Severity, TargetId, Value, Version, chips};
use crate::rules::Catalog;

/// Why every compiler failed for `target`.
pub fn of_failure(target: &TargetId, rejections: &Rejections, catalog: &Catalog) -> Vec<Finding> {
    let other_fault = rejections.iter().find(|(_, why)| !why.is_unknown_target());
    let Some((path, why)) = other_fault.or(rejections.first()) else {
        return Vec::new();
    };
    let source = path.to_string_lossy();
    let evidence = Evidence::new(&*source, why.summary());
    if other_fault.is_none() {
        return judge(target, "unknown-target", evidence, catalog);
    }
    let mut findings = catalog
        .diagnose_text(&source, &why.0, &Facts::default())
        .findings;
    findings.retain(|finding| finding.severity == Severity::Error);
    findings.extend(judge(target, "fails", evidence, catalog));
    findings
}

pub fn is_unknown_to_all(rejections: &Rejections) -> bool {
    rejections.iter().all(|(_, why)| why.is_unknown_target())
}

/// A finding when the hipcc of the user's own builds does not know `target`.
pub fn of_hipcc(toolchain: &Toolchain, target: &TargetId, catalog: &Catalog) -> Vec<Finding> {
    let hipcc = toolchain.compilers.first().filter(|it| it.is_hipcc());
    match hipcc.map(|hipcc| (&hipcc.path, hipcc.knows(target))) {
        Some((path, Err(why))) if why.is_unknown_target() => {
            let evidence = Evidence::new(path.to_string_lossy(), why.summary());
            judge(target, "unknown-to-hipcc", evidence, catalog)
        }
        _ => Vec::new(),
    }
}

fn judge(target: &TargetId, problem: &str, evidence: Evidence, catalog: &Catalog) -> Vec<Finding> {
    let first_rocm = chips::by_gfx(&target.processor)
        .and_then(|chip| Version::parse(chip.first_rocm.as_ref()?))
        .map_or(Value::Absent, Value::Version);
    let mut facts = Facts::default();
    facts.add("toolchain.target", target.to_string(), evidence.clone());
    facts.add("toolchain.first_rocm", first_rocm, evidence.clone());
    facts.add("toolchain.problem", problem, evidence);
    catalog.judge(&facts)
}
