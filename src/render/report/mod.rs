//! A machine as text or Markdown. Both are made from the same sections.

mod gpus;
mod host;
mod software;

use schemars::JsonSchema;
use serde::Serialize;

use super::markdown::escape;
use super::redact::Redactor;
use super::style::{self, GOOD, HEADING};
use super::table::table;
use crate::error::Result;
use crate::facts::snapshot::Snapshot;
use crate::facts::text::{counted, printable};
use crate::facts::{Finding, Severity};
use crate::probe::deepspeed::{Op, OpStatus};

/// Unreadable files beyond these are only counted.
const MAX_UNREADABLE: usize = 5;
const MAX_LABEL_WIDTH: usize = 16;

#[derive(Serialize, JsonSchema)]
pub struct Report {
    pub snapshot: Snapshot,
    /// The nodes that a HIP program sees, in its order; null when the variables are unknown.
    pub visible_nodes: Option<Vec<u32>>,
    pub deepspeed_ops: Vec<Op>,
}

struct Section {
    title: String,
    blocks: Vec<Block>,
}

enum Block {
    Sentence(String),
    /// Labels and their values.
    Pairs(Vec<(String, String)>),
    Table {
        header: Vec<&'static str>,
        rows: Vec<Vec<String>>,
    },
}

impl Section {
    fn new(title: impl Into<String>, blocks: impl IntoIterator<Item = Block>) -> Self {
        let blocks = blocks
            .into_iter()
            .filter(|block| !matches!(block, Block::Pairs(pairs) if pairs.is_empty()));
        Self {
            title: title.into(),
            blocks: blocks.collect(),
        }
    }
}

impl Block {
    /// Leaves out the labels that have no value.
    fn pairs(pairs: impl IntoIterator<Item = (impl Into<String>, String)>) -> Self {
        let told = pairs.into_iter().filter(|(_, value)| !value.is_empty());
        Self::Pairs(told.map(|(label, value)| (label.into(), value)).collect())
    }

    /// Leaves out the columns that have no value.
    fn table<const N: usize>(header: [&'static str; N], rows: &[[String; N]]) -> Self {
        let told: Vec<usize> = (0..N)
            .filter(|at| rows.iter().any(|row| !row[*at].is_empty()))
            .collect();
        let cells = |row: &[String; N]| told.iter().map(|at| row[*at].clone()).collect();
        Self::Table {
            header: told.iter().map(|at| header[*at]).collect(),
            rows: rows.iter().map(cells).collect(),
        }
    }
}

/// The parts that are known, separated by commas.
fn known(parts: impl IntoIterator<Item = Option<String>>) -> String {
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    parts.join(", ")
}

fn sections(report: &Report) -> Vec<Section> {
    let snapshot = &report.snapshot;
    let mut sections = vec![
        host::section(snapshot),
        gpus::section(snapshot),
        software::rocm(snapshot),
        software::python(snapshot),
        software::deepspeed(&report.deepspeed_ops),
        host::variables(snapshot),
        unreadable(snapshot),
    ];
    sections.retain(|section| !section.blocks.is_empty());
    sections
}

fn unreadable(snapshot: &Snapshot) -> Section {
    let files = snapshot.unreadable.iter().take(MAX_UNREADABLE);
    let lines = files.map(|(path, cause)| format!("{path}: {cause}"));
    let rest = snapshot.unreadable.len().saturating_sub(MAX_UNREADABLE);
    let more = (rest > 0).then(|| format!("and {rest} more"));
    Section::new("Could not be read", lines.chain(more).map(Block::Sentence))
}

/// The last line, unless all is well. It counts whatever the sections above show to be wrong.
fn troubles(report: &Report, findings: &[Finding]) -> Option<String> {
    let some = |count: usize, noun: &str| (count > 0).then(|| counted(count, noun));
    let [errors, warnings] = [Severity::Error, Severity::Warning].map(|severity| {
        some(
            findings.iter().filter(|it| it.severity == severity).count(),
            severity.name(),
        )
    });
    let ops = report
        .deepspeed_ops
        .iter()
        .filter(|op| op.status == OpStatus::Fails);
    let tally = known([errors, warnings]);
    let gaps = known([
        some(ops.count(), "DeepSpeed op")
            .map(|ops| format!("{ops} would fail in a job that loads one")),
        some(report.snapshot.unreadable.len(), "file")
            .map(|files| format!("{files} could not be read")),
    ]);
    match (tally.is_empty(), gaps.is_empty()) {
        (true, true) => None,
        (true, false) => Some(format!("{gaps}. No other problem was found.")),
        (false, true) => Some(tally),
        (false, false) => Some(format!("{tally}; {gaps}.")),
    }
}

const NO_PROBLEMS: &str = "No problem found in the machine's files and settings.";

pub fn text(report: &Report, findings: &[Finding]) -> String {
    let mut parts: Vec<String> = sections(report).iter().map(section_text).collect();
    if !findings.is_empty() {
        parts.push(super::findings::text(findings));
    }
    let (look, last) =
        troubles(report, findings).map_or((GOOD, NO_PROBLEMS.to_owned()), |it| (HEADING, it));
    parts.push(format!(
        "{look}{}{look:#}\n",
        style::paragraph("", &last).trim_end()
    ));
    parts.join("\n")
}

/// The table of DeepSpeed's ops alone; empty when there are none.
pub fn deepspeed_ops(ops: &[Op]) -> String {
    match ops {
        [] => String::new(),
        ops => section_text(&software::deepspeed(ops)),
    }
}

fn section_text(section: &Section) -> String {
    let blocks = section.blocks.iter().map(|block| match block {
        Block::Sentence(text) => style::paragraph("  ", text),
        Block::Table { header, rows } => table(header, rows.iter().cloned()),
        Block::Pairs(pairs) => {
            let widths = pairs.iter().map(|(label, _)| label.len());
            let width = widths.max().unwrap_or(0).min(MAX_LABEL_WIDTH);
            let line = |(label, value): &(String, String)| {
                style::paragraph(&format!("  {:width$}  ", printable(label)), value)
            };
            pairs.iter().map(line).collect()
        }
    });
    format!(
        "{HEADING}{}{HEADING:#}\n{}",
        section.title,
        blocks.collect::<String>()
    )
}

pub fn markdown(report: &Report, findings: &[Finding]) -> Result<String> {
    let mut redactor = Redactor::for_machine(&report.snapshot);
    let mut out = format!(
        "## Machine report from rocdoctor {}\n\n",
        env!("CARGO_PKG_VERSION")
    );
    out += "Names, addresses and tokens are replaced with aliases.\n";
    for section in sections(report) {
        out += &format!("\n### {}\n", section.title);
        for block in &section.blocks {
            out += &format!("\n{}", block_markdown(block, &mut redactor));
        }
    }
    out += &format!(
        "\n## Findings\n\n{}\n",
        troubles(report, findings).as_deref().unwrap_or(NO_PROBLEMS)
    );
    if !findings.is_empty() {
        out += &format!(
            "\n{}",
            super::markdown::findings(&redactor.redact_findings(findings)?)
        );
    }
    Ok(out)
}

fn block_markdown(block: &Block, redactor: &mut Redactor) -> String {
    let mut safe = |text: &String| escape(&redactor.redact(text));
    match block {
        Block::Sentence(text) => safe(text) + "\n",
        Block::Pairs(pairs) => {
            let item = |(label, value): &(String, String)| {
                format!("- **{}:** {}\n", safe(label), safe(value))
            };
            pairs.iter().map(item).collect()
        }
        Block::Table { header, rows } => {
            let mut out = format!(
                "| {} |\n|{}\n",
                header.join(" | "),
                "---|".repeat(header.len())
            );
            for row in rows {
                let cells: Vec<String> = row.iter().map(&mut safe).collect();
                out += &format!("| {} |\n", cells.join(" | "));
            }
            out
        }
    }
}
