//! The result of `check`, for people here and for CI systems in `ci`.

pub mod ci;

use std::fmt::Write;

use super::redact::Redactor;
use super::style::{DIM, ERROR, GOOD, WARNING, paragraph};
use super::{findings, markdown};
use crate::check::{Health, Status, Verdict};
use crate::error::Result;
use crate::facts::Severity;
use crate::facts::snapshot::Snapshot;

pub fn text(health: &Health) -> String {
    let width = health
        .checks
        .iter()
        .map(|check| check.name.len())
        .max()
        .unwrap_or(0);
    let mut out = String::new();
    for check in &health.checks {
        let style = match check.status {
            Status::Pass => GOOD,
            Status::Warn => WARNING,
            Status::Fail => ERROR,
            Status::Skip => DIM,
        };
        out += &paragraph(
            &format!(
                "{style}{}{style:#}  {:width$}  ",
                check.status.name(),
                check.name
            ),
            &check.detail,
        );
    }
    for ignored in &health.ignored {
        out += &paragraph(
            &format!("{DIM}ignored{DIM:#} "),
            &format!("{}: {}", ignored.rule, ignored.reason),
        );
    }
    out += &format!("\n{}", paragraph("", &summary(health)));
    let troubles: Vec<_> = health
        .findings
        .iter()
        .filter(|finding| finding.severity > Severity::Info)
        .cloned()
        .collect();
    if !troubles.is_empty() {
        let _ = write!(out, "\n{}", findings::text(&troubles));
    }
    out
}

fn summary(health: &Health) -> String {
    let counts = Status::ALL
        .into_iter()
        .filter(|status| health.count(*status) > 0)
        .map(|status| format!("{} {}", health.count(status), status.name()));
    let counts = counts.collect::<Vec<_>>().join(", ");
    match (health.verdict, &health.drain_reason) {
        (Verdict::Passed, _) => format!("Passed: {counts}."),
        (Verdict::Failed, Some(_)) => format!("Failed: {counts}. The node itself is at fault."),
        (Verdict::Failed, None) => {
            format!("Failed: {counts}. Nothing shows the node itself to be at fault.")
        }
        (Verdict::Skipped, _) => format!(
            "Could not check: {}.",
            health
                .error
                .as_deref()
                .unwrap_or_default()
                .trim_end_matches('.')
        ),
    }
}

/// With names replaced, since a step summary or a pasted report is often public.
pub fn markdown(health: &Health, machine: &Snapshot) -> Result<String> {
    let mut redactor = Redactor::for_machine(machine);
    let found = redactor.redact_findings(&health.findings)?;
    let mut plain = |text: &str| markdown::escape(&redactor.redact(text));
    let mut out = format!(
        "## rocdoctor check\n\n{}\n\n| Check | Status | Detail |\n|---|---|---|\n",
        plain(&summary(health))
    );
    for check in &health.checks {
        let _ = writeln!(
            out,
            "| {} | {} | {} |",
            check.name,
            check.status.name(),
            plain(&check.detail)
        );
    }
    for ignored in &health.ignored {
        let _ = writeln!(
            out,
            "| {} | ignored | {} |",
            plain(&ignored.rule),
            plain(&ignored.reason)
        );
    }
    Ok(format!("{out}\n{}", markdown::findings(&found)))
}
