//! `build` as text: the feature table, or a wrapped build's plan and result.

use std::fmt::Write;

use anstyle::Style;

use super::style::{DIM, ERROR, GOOD, HEADING, WARNING, paragraph, sections};
use super::table::table;
use super::{findings, inspect};
use crate::facts::Severity;
use crate::facts::text::{counted, printable, shell_word};
use crate::toolchain::{BuildOutcome, BuildReport, Feature, FeatureStatus};

/// A large build makes hundreds of objects, and JSON has them all.
const MAX_FILES_SHOWN: usize = 10;

pub fn bundled(report: &BuildReport) -> String {
    let compiler = |target: &String| {
        let path = report.compilers.get(target);
        vec![target.clone(), path.cloned().unwrap_or("not built".into())]
    };
    let missing = report.targets.iter().map(String::as_str);
    let missing: Vec<&str> = missing
        .filter(|it| !report.compilers.contains_key(*it))
        .collect();
    let verdict = match (report.outcome, report.binaries.first()) {
        (BuildOutcome::Built, Some(binary)) => {
            let text = format!("{} holds {}", binary.path, binary.targets.join(", "));
            headline(GOOD, "built", &text)
        }
        _ if missing.is_empty() => headline(ERROR, "failed", "the compiled code is wrong"),
        _ => headline(
            ERROR,
            "failed",
            &format!("no code for {}", missing.join(", ")),
        ),
    };
    sections([
        verdict + &table(&[], report.targets.iter().map(compiler)),
        feature_table(&report.targets, &report.features),
        super::report::deepspeed_ops(&report.deepspeed_ops),
        findings::text(&report.findings),
    ])
}

/// A row for each feature and a column for each target, with the reason for the first gap.
fn feature_table(targets: &[String], features: &[Feature]) -> String {
    if features
        .iter()
        .all(|it| it.status == FeatureStatus::Unknown)
    {
        let reason = features.first().and_then(|it| it.detail.as_deref());
        let say = |reason| paragraph("", &format!("No feature was probed: that {reason}."));
        return reason.map(say).unwrap_or_default();
    }
    let names = features
        .iter()
        .filter(|it| Some(&it.target) == targets.first());
    let rows = names.map(|first| {
        let row: Vec<&Feature> = features.iter().filter(|it| it.name == first.name).collect();
        let gap = row.iter().find(|it| it.status == FeatureStatus::Missing);
        let mut cells = vec![first.name.clone()];
        cells.extend(row.iter().map(|feature| feature.status.name().to_owned()));
        cells.push(
            gap.and_then(|it| it.detail.as_deref())
                .map(brief)
                .unwrap_or_default(),
        );
        cells
    });
    let mut header = vec!["feature"];
    header.extend(targets.iter().map(String::as_str).chain([""]));
    table(&header, rows)
}

/// A compiler's error without the long type that follows its point.
fn brief(error: &str) -> String {
    error.split(" in '").next().unwrap_or(error).to_owned()
}

/// Before the command's own output: the plan, and its hazards in a line each.
pub fn starting(report: &BuildReport) -> String {
    let mut text = headline(HEADING, "building", &subject(report)) + &settings(report);
    let hazards = report.findings.iter();
    for hazard in hazards.filter(|it| it.severity == Severity::Warning) {
        text += &headline(
            WARNING,
            "warning",
            &format!("{} [{}]", hazard.title, hazard.rule),
        );
    }
    text
}

/// For a dry run, or a refusal.
pub fn not_run(report: &BuildReport) -> String {
    let plan = match report.outcome {
        BuildOutcome::Refused => {
            let text = format!("a build of {} would come out wrong", subject(report));
            headline(ERROR, "refused", &text)
        }
        _ => headline(HEADING, "plan", &subject(report)) + &settings(report),
    };
    sections([plan, findings::text(&report.findings)])
}

pub fn finished(report: &BuildReport) -> String {
    let is_ours = |path: &String| !report.downloaded.contains(path);
    let produced = report
        .binaries
        .iter()
        .take_while(|it| is_ours(&it.path))
        .count();
    let shown = &report.binaries[..produced.min(MAX_FILES_SHOWN)];
    let mut files = match shown {
        [] => String::new(),
        _ => inspect::binaries(shown),
    };
    if produced > shown.len() {
        let rest = produced - shown.len();
        let _ = writeln!(
            files,
            "  {DIM}and {rest} more, which --format json lists{DIM:#}"
        );
    }
    let findings = match report.outcome {
        BuildOutcome::Cancelled => String::new(),
        _ => findings::text(&report.findings),
    };
    format!(
        "\n{}",
        sections([verdict(report, produced) + &files, findings])
    )
}

fn verdict(report: &BuildReport, produced: usize) -> String {
    let status = report.exit_status.unwrap_or_default();
    let (targets, files) = (report.targets.join(", "), counted(produced, "file"));
    let (style, label, text) = match report.outcome {
        BuildOutcome::Built
            if report.binaries[..produced]
                .iter()
                .any(|it| it.lacks_a_target()) =>
        {
            (
                WARNING,
                "built",
                format!("{files}, with gaps in the code for {targets}"),
            )
        }
        BuildOutcome::Built => (GOOD, "built", format!("{files} with code for {targets}")),
        BuildOutcome::NoGpuCode => (WARNING, "unchecked", "no GPU code was found".to_owned()),
        BuildOutcome::Rejected => (
            ERROR,
            "rejected",
            format!("the command succeeded, but its code is wrong for {targets}"),
        ),
        BuildOutcome::Cancelled => (WARNING, "cancelled", format!("status {status}")),
        _ if report.has_errors() => (ERROR, "failed", format!("status {status}")),
        _ => (
            ERROR,
            "failed",
            format!("status {status}, and no rule knows the error"),
        ),
    };
    headline(style, label, &text)
}

fn subject(report: &BuildReport) -> String {
    let names = report
        .projects
        .iter()
        .map(|project| match &project.version {
            Some(version) => format!("{} {version}", project.name),
            None => project.name.clone(),
        });
    let names: Vec<String> = names.collect();
    let what = match names.as_slice() {
        [] => "an unrecognised project".to_owned(),
        names => names.join(" and "),
    };
    format!("{what} for {}", report.targets.join(", "))
}

fn settings(report: &BuildReport) -> String {
    let variables = report.env.iter().map(|(name, value)| {
        // The rest of a search path is the user's own, and long.
        match value.split_once(':').filter(|_| name.ends_with("PATH")) {
            Some((ours, _)) => format!("  set {name}={}:${name}\n", shell_word(ours)),
            None => format!("  set {name}={}\n", shell_word(value)),
        }
    });
    let arguments = report.arguments.iter();
    let arguments = arguments.map(|word| format!("  add {}\n", shell_word(word)));
    variables.chain(arguments).collect()
}

fn headline(style: Style, label: &str, text: &str) -> String {
    format!("{style}{label}{style:#}: {}\n", printable(text))
}
