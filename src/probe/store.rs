//! Snapshots as files.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use serde::Deserialize;
use serde_json::Value;

use crate::error::{Error, Result};
use crate::facts::snapshot::{SNAPSHOT_VERSION, Snapshot};
use crate::files;
use crate::input::{number, parse_json, read_text};

/// Far above any machine, and low enough that comparing every pair of cards stays quick.
const MAX_GPUS: usize = 1024;

/// What tells a snapshot from other JSON, whatever else a later version changes.
#[derive(Deserialize)]
struct Envelope {
    #[serde(default, deserialize_with = "number")]
    snapshot_version: u64,
    #[serde(default)]
    snapshot: Value,
}

/// The output of `report --format json`.
#[derive(Deserialize)]
struct Report {
    snapshot: Snapshot,
}

/// Reads what `report --save` wrote, or what `report --format json` printed.
pub fn load_snapshot(path: &Path) -> Result<Snapshot> {
    let text = read_text(path)?;
    let refusal = |why| {
        Error::file(
            path,
            format!("not a snapshot ({why}); make one with `rocdoctor report --save FILE`"),
        )
    };
    if !text.trim_start().starts_with('{') {
        return Err(refusal("it is no JSON object"));
    }
    let envelope: Envelope = parse_json(path, &text)?;
    let in_report = envelope.snapshot["snapshot_version"].as_u64();
    let snapshot = match in_report.unwrap_or(envelope.snapshot_version) {
        0 => return Err(refusal("it has no snapshot_version")),
        version if version > SNAPSHOT_VERSION.into() => {
            let cause = format!(
                "this snapshot has version {version}, and this rocdoctor reads up to version {SNAPSHOT_VERSION}; upgrade rocdoctor"
            );
            return Err(Error::file(path, cause));
        }
        _ if in_report.is_some() => parse_json::<Report>(path, &text)?.snapshot,
        _ => parse_json::<Snapshot>(path, &text)?,
    };
    if snapshot.gpus.len() > MAX_GPUS {
        return Err(Error::file(
            path,
            format!("lists more than the limit of {MAX_GPUS} GPUs"),
        ));
    }
    Ok(snapshot)
}

/// Writes a file that only its owner can read. An older one is replaced whole or not at all.
pub fn save_snapshot(snapshot: &Snapshot, path: &Path) -> Result<()> {
    let text = serde_json::to_string_pretty(snapshot).map_err(|error| Error::file(path, error))?;
    write_private(path, &(text + "\n")).map_err(|error| Error::file(path, error))
}

fn write_private(path: &Path, text: &str) -> io::Result<()> {
    // A pipe or device is written to; renaming over it would destroy it.
    if fs::metadata(path).is_ok_and(|it| !it.is_file()) {
        return File::options()
            .write(true)
            .open(path)?
            .write_all(text.as_bytes());
    }
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    // Otherwise the error for a missing folder would name a temporary file.
    fs::metadata(path.parent().unwrap_or(&path))?;
    files::write_whole(&path, text.as_bytes(), files::PRIVATE)
}
