//! JUnit, GitHub's workflow commands and Prometheus's text format. In each, a user's text stays text.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use crate::check::{BUS_BANDWIDTH, Health, MEMORY_BANDWIDTH, Status, Verdict};
use crate::error::{Error, Result};
use crate::facts::snapshot::Snapshot;
use crate::facts::text::printable;
use crate::render::findings;
use crate::render::redact::Redactor;

/// XML forbids two code points that are no control characters.
fn for_xml(text: &str) -> String {
    let lines: Vec<_> = text
        .lines()
        .map(|line| printable(line).replace(['\u{fffe}', '\u{ffff}'], ""))
        .collect();
    lines.join("\n")
}

pub fn junit(health: &Health) -> Result<String> {
    let mut suite = TestSuite::new(for_xml(health.node.as_deref().unwrap_or("rocdoctor")));
    for check in &health.checks {
        let mut status = match check.status {
            Status::Pass | Status::Warn => TestCaseStatus::success(),
            Status::Fail => TestCaseStatus::non_success(NonSuccessKind::Failure),
            Status::Skip => TestCaseStatus::skipped(),
        };
        status
            .set_message(for_xml(&check.detail))
            .set_description(for_xml(&findings::in_full(&check.findings)));
        let mut case = TestCase::new(check.name, status);
        case.set_classname("rocdoctor.check")
            .set_system_out(for_xml(&format!(
                "{}: {}",
                check.status.name(),
                check.detail
            )));
        suite.add_test_case(case);
    }
    // A report of skips alone shows green in most CI systems.
    if let Some(why) = &health.error {
        let mut status = TestCaseStatus::non_success(NonSuccessKind::Error);
        status.set_message(for_xml(why));
        let mut case = TestCase::new("could-check", status);
        case.set_classname("rocdoctor.check");
        suite.add_test_case(case);
    }
    let mut report = Report::new("rocdoctor check");
    report.add_test_suite(suite);
    report
        .to_string()
        .map_err(|error| Error::input(error.to_string()))
}

/// One annotation a line, and nothing else: the runner would obey a command at the start of any line.
pub fn github(health: &Health, machine: &Snapshot) -> String {
    let mut redactor = Redactor::for_machine(machine);
    let mut annotation = |level: &str, title: &str, lines: &[&str]| {
        let lines: Vec<String> = lines
            .iter()
            .map(|line| printable(&redactor.redact(line)).replace('%', "%25"))
            .collect();
        format!("::{level} title=rocdoctor {title}::{}\n", lines.join("%0A"))
    };
    let mut out = String::new();
    for check in &health.checks {
        let level = match check.status {
            Status::Fail => "error",
            Status::Warn => "warning",
            Status::Pass | Status::Skip => continue,
        };
        let mut lines = vec![check.detail.as_str()];
        if let Some(finding) = check.findings.first() {
            lines.push(&finding.cause);
            lines.extend(finding.fixes.first().map(|fix| fix.summary.as_str()));
        }
        out += &annotation(level, check.name, &lines);
    }
    let level = match health.verdict {
        Verdict::Passed => "notice",
        Verdict::Failed | Verdict::Skipped => "error",
    };
    out + &annotation(level, "check", &[&super::summary(health)])
}

pub fn prometheus(health: &Health, machine: &Snapshot) -> String {
    let label = |value: &str| printable(value).replace('\\', r"\\").replace('"', "\\\"");
    let flag = |holds: bool| f64::from(u8::from(holds));
    let mut out = String::new();
    let mut gauge = |name: &str, help: &str, samples: BTreeMap<String, f64>| {
        if !samples.is_empty() {
            let _ = writeln!(
                out,
                "# HELP rocdoctor_{name} {help}\n# TYPE rocdoctor_{name} gauge"
            );
            out.extend(
                samples
                    .iter()
                    .map(|(labels, value)| format!("rocdoctor_{name}{labels} {value}\n")),
            );
        }
    };
    let single = |value: Option<f64>| {
        value
            .into_iter()
            .map(|value| (String::new(), value))
            .collect()
    };
    gauge(
        "healthy",
        "1 when every check that ran passed, and there was something to check.",
        single(Some(flag(health.verdict == Verdict::Passed))),
    );
    gauge(
        "node_fault",
        "1 when the node itself is at fault.",
        single(Some(flag(health.drain_reason.is_some()))),
    );
    gauge(
        "gpus",
        "The GPUs that the driver describes.",
        single(Some(machine.gpus.len() as f64)),
    );
    gauge(
        "last_run_timestamp_seconds",
        "When the check ran.",
        single(machine.taken_at.map(|seconds| seconds as f64)),
    );
    let statuses = health.checks.iter().flat_map(|check| {
        Status::ALL.map(|status| {
            (
                format!(r#"{{check="{}",status="{}"}}"#, check.name, status.name()),
                flag(check.status == status),
            )
        })
    });
    gauge(
        "check_status",
        "1 for the status that each check has.",
        statuses.collect(),
    );
    let found: BTreeSet<String> = health
        .findings
        .iter()
        .map(|finding| {
            format!(
                r#"{{rule="{}",severity="{}"}}"#,
                label(&finding.rule),
                finding.severity.name()
            )
        })
        .collect();
    gauge(
        "finding",
        "1 for each rule that fired.",
        found.into_iter().map(|labels| (labels, 1.0)).collect(),
    );
    let speeds = machine.gpus.iter().filter_map(|gpu| {
        Some((
            format!(r#"{{kfd_node="{}"}}"#, gpu.node),
            gpu.measurements.get(MEMORY_BANDWIDTH)? * 1e9,
        ))
    });
    gauge(
        "adamw_bytes_per_second",
        "The memory bandwidth of AdamW on each GPU.",
        speeds.collect(),
    );
    gauge(
        "allreduce_bus_bytes_per_second",
        "The best bus bandwidth of an all-reduce.",
        single(
            machine
                .measurements
                .get(BUS_BANDWIDTH)
                .map(|speed| speed * 1e9),
        ),
    );
    out
}
