//! What `inspect` found, as text.

use std::collections::BTreeSet;
use std::path::Path;

use super::style::{DIM, GOOD, HEADING, of_severity, paragraph, sections};
use crate::codeobj::{Binary, Coverage, Inspection, Kind, Status};
use crate::facts::text::{counted, printable};
use crate::facts::{Finding, Severity, TargetId};

/// With more binaries than this the list would push the answer off the screen.
const MAX_LISTED: usize = 8;

/// `all` lists every binary and every skipped entry, however many there are.
pub fn text(
    inspection: &Inspection,
    targets: &[TargetId],
    findings: &[Finding],
    all: bool,
) -> String {
    let found = &inspection.binaries;
    let list = if all || targets.is_empty() || found.len() <= MAX_LISTED {
        binaries(found)
    } else {
        String::new()
    };
    sections([
        super::findings::text(findings),
        list,
        summary(inspection, targets, all),
    ])
}

/// Each binary's path, what it is, and its verdicts.
pub fn binaries(binaries: &[Binary]) -> String {
    binaries.iter().map(entry).collect()
}

fn entry(binary: &Binary) -> String {
    let mut text = format!("{HEADING}{}{HEADING:#}\n", printable(&binary.path));
    if let Some(error) = &binary.error {
        return text + &paragraph("  ", &format!("unreadable: {error}"));
    }
    text += &paragraph("  ", &description(binary));
    if !binary.targets.is_empty() {
        text += &paragraph("  ", &binary.targets.join(" "));
    }
    text.extend(
        binary
            .coverage
            .iter()
            .map(|coverage| verdict(coverage, binary.bundles.len())),
    );
    text
}

fn description(binary: &Binary) -> String {
    let objects = || {
        binary
            .bundles
            .iter()
            .flat_map(|bundle| &bundle.code_objects)
    };
    let compressed = binary
        .bundles
        .iter()
        .filter(|bundle| bundle.compression.is_some())
        .count();
    let kernels: u64 = binary
        .bundles
        .iter()
        .map(|bundle| bundle.kernel_count)
        .sum();
    let archives = binary
        .kpack
        .as_ref()
        .map(|reference| counted(reference.archives.len(), "kpack archive"));
    let parts = [
        binary.has_amd_code().then(|| contents(binary)),
        (compressed > 0).then(|| format!("{compressed} compressed")),
        archives.map(|archives| format!("in {archives}")),
        (kernels > 0 && !binary.kind.is_set()).then(|| counted(kernels as usize, "kernel")),
        distinct(
            "code object v",
            objects().filter_map(|object| object.version),
        ),
        distinct(
            "wavefront ",
            objects().filter_map(|object| object.wavefront_size),
        ),
        binary.cuda.then(|| "CUDA code".to_owned()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

fn contents(binary: &Binary) -> String {
    let files: BTreeSet<&Path> = binary
        .bundles
        .iter()
        .filter_map(|bundle| bundle.member.as_deref())
        .map(Path::new)
        .collect();
    match (binary.kind, binary.kind.library()) {
        (_, Some(library)) => counted(files.len(), &format!("{library} kernel file")),
        (Kind::KernelFiles, _) => counted(files.len(), "kernel file"),
        _ => counted(binary.bundles.len(), "bundle"),
    }
}

/// `wavefront 32/64`.
fn distinct(label: &str, numbers: impl Iterator<Item = u32>) -> Option<String> {
    let sorted: Vec<String> = numbers
        .collect::<BTreeSet<_>>()
        .iter()
        .map(u32::to_string)
        .collect();
    (!sorted.is_empty()).then(|| format!("{label}{}", sorted.join("/")))
}

fn verdict(coverage: &Coverage, bundles: usize) -> String {
    let (warning, error) = (of_severity(Severity::Warning), of_severity(Severity::Error));
    let (style, words) = match coverage.status {
        Status::Loads => (GOOD, "loads".to_owned()),
        Status::NeedsXnack => (warning, "loads only with xnack on".to_owned()),
        Status::Partial => (
            warning,
            format!(
                "missing from {} of {bundles} bundles",
                coverage.bundles_missing.len()
            ),
        ),
        Status::FeatureMismatch => (error, "built for other features".to_owned()),
        Status::Missing => (error, "missing".to_owned()),
    };
    format!("  {}: {style}{words}{style:#}\n", coverage.target)
}

fn summary(inspection: &Inspection, targets: &[TargetId], all: bool) -> String {
    let found = &inspection.binaries;
    let with_code = found
        .iter()
        .filter(|binary| binary.has_amd_code() || binary.cuda)
        .count();
    let read = counted(inspection.files_read, "file");
    let mut sentences = vec![
        match found.iter().filter(|binary| binary.error.is_some()).count() {
            0 if found.is_empty() => format!("No GPU code in {read}."),
            0 => format!("Read {read}: {with_code} with GPU code."),
            failed => format!("Read {read}: {with_code} with GPU code, {failed} unreadable."),
        },
    ];
    if with_code > 0 {
        sentences.extend(
            targets
                .iter()
                .map(|target| tally(found, &target.to_string(), with_code)),
        );
        if targets.is_empty() {
            sentences.push("No AMD GPU is visible here; name one with --offload-arch to see whether the code loads.".into());
        } else if !all && found.len() > MAX_LISTED {
            sentences.push("--all lists each one.".into());
        }
    }
    paragraph("", &sentences.join(" ")) + &skipped(inspection, all)
}

fn tally(binaries: &[Binary], target: &str, total: usize) -> String {
    let verdicts = binaries.iter().flat_map(|binary| &binary.coverage);
    let loading = verdicts.filter(|entry| entry.target == target && entry.status == Status::Loads);
    format!("Complete for {target}: {} of {total}.", loading.count())
}

fn skipped(inspection: &Inspection, all: bool) -> String {
    let shown = if all {
        inspection.skipped.len()
    } else {
        inspection.skipped.len().min(3)
    };
    let (listed, rest) = inspection.skipped.split_at(shown);
    let lines = listed
        .iter()
        .map(|entry| format!("{}: {}", entry.path, entry.reason));
    let more = (!rest.is_empty()).then(|| format!("{} more; --all lists them", rest.len()));
    lines
        .chain(more)
        .map(|line| format!("{DIM}Skipped {}{DIM:#}\n", printable(&line)))
        .collect()
}
