//! A memory estimate: the answer, the breakdown against the GPU's capacity, and what would fit.

use std::fmt::Write;

use super::style::{DIM, ERROR, GOOD, HEADING, WARNING, paragraph, sections, width};
use super::table::table;
use crate::facts::text::{counted, printable};
use crate::facts::units::{format_bytes, format_count};
use crate::memory::Estimate;

pub fn text(estimate: &Estimate) -> String {
    sections([
        answer(estimate),
        breakdown(estimate),
        changes(estimate),
        notes(estimate),
    ])
}

fn answer(estimate: &Estimate) -> String {
    let (style, verdict) = match (estimate.fits, estimate.room_to_train) {
        (false, _) => (ERROR, "Does not fit"),
        (true, false) => (WARNING, "Fits, barely"),
        (true, true) => (GOOD, "Fits"),
    };
    let job = &estimate.job;
    let gpu = estimate
        .gpu
        .as_deref()
        .map(|name| format!(" ({})", printable(name)));
    let headline = format!(
        "{} of {} on each GPU{}",
        format_bytes(estimate.per_gpu_bytes),
        format_bytes(estimate.vram_bytes),
        gpu.unwrap_or_default()
    );
    let subject = format!(
        "{} parameters, ZeRO stage {}, {}",
        format_count(job.params),
        job.stage,
        counted(job.world_size as usize, "rank")
    );
    paragraph(&format!("{style}{verdict}{style:#}: "), &headline) + &paragraph("", &subject)
}

/// Each allocation's bar starts where the last one ended, so the one that crosses the mark shows.
fn breakdown(estimate: &Estimate) -> String {
    let columns = (width() - 31).min(50);
    let full = estimate.per_gpu_bytes.max(estimate.vram_bytes);
    let column = |bytes: u64| (bytes as f64 / full as f64 * columns as f64).round() as usize;
    let capacity = column(estimate.vram_bytes);
    let mut text = String::new();
    let mut row = |name: &str, bytes: u64, picture: &str| {
        let _ = writeln!(text, "  {name:<14}{:>11}  {picture}", format_bytes(bytes));
    };
    let mut used = 0;
    for allocation in estimate.allocations.iter().filter(|each| !each.on_host) {
        let start = column(used).min(columns - 1);
        used += allocation.bytes;
        let end = column(used).max(start + 1);
        let cell = |at| if (start..end).contains(&at) { '#' } else { ' ' };
        let inside: String = (0..capacity).map(cell).collect();
        let outside: String = (capacity..end).map(cell).collect();
        row(
            allocation.name,
            allocation.bytes,
            &format!("{inside}|{ERROR}{outside}{ERROR:#}"),
        );
    }
    row(
        "capacity",
        estimate.vram_bytes,
        &format!("{DIM}{}{DIM:#}|", "-".repeat(capacity)),
    );
    text
}

fn changes(estimate: &Estimate) -> String {
    if estimate.room_to_train {
        return String::new();
    }
    if estimate.changes.is_empty() {
        return paragraph(
            "",
            "No stage, offload or number of ranks leaves room to train on this GPU.",
        );
    }
    let rows = estimate.changes.iter().map(|change| {
        let sizes = [change.per_gpu_bytes, change.host_bytes_per_node].map(format_bytes);
        [change.summary.clone()].into_iter().chain(sizes).collect()
    });
    format!("{HEADING}Any one of these leaves room to train{HEADING:#}\n")
        + &table(&["change", "each GPU", "each host"], rows)
}

fn notes(estimate: &Estimate) -> String {
    let startup = format_bytes(estimate.startup_bytes);
    let startup = match estimate.failing_allocation {
        Some(name) => format!("Start-up needs {startup}, and fails at {name}."),
        None => format!("Start-up needs {startup}."),
    };
    let host = format!(
        "Each host needs {}.",
        format_bytes(estimate.host_bytes_per_node)
    );
    let activations = match estimate.vram_bytes.checked_sub(estimate.per_gpu_bytes) {
        Some(left) => format!(
            "Activations come on top, in the {} that is left.",
            format_bytes(left)
        ),
        None => "Activations come on top.".to_owned(),
    };
    let fixed = [
        format!("{startup} {host}"),
        format!("{activations} These figures are modelled, not measured."),
    ];
    let lines = fixed.iter().chain(&estimate.notes);
    lines.map(|line| paragraph("", line)).collect()
}
