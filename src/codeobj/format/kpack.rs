//! The two halves of kpack: the reference that a library keeps, and an archive's index.

use std::collections::BTreeMap;
use std::io;

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use crate::codeobj::binary::{Binary, Bundle, Kind, union};
use crate::codeobj::kpack::Reference;
use crate::codeobj::limits::{MAX_TABLE_BYTES, malformed};
use crate::codeobj::region::Region;

pub const MAGIC: &[u8] = b"KPAK";

#[derive(Deserialize)]
struct Index {
    #[serde(default)]
    gfx_arches: Vec<String>,
    /// By bundle, as in `lib/libx.so#0`, then by target.
    toc: BTreeMap<String, BTreeMap<String, IgnoredAny>>,
}

pub fn reference(section: Region) -> io::Result<Reference> {
    parse(section, "section .rocm_kpack_ref")
}

/// Reads an archive. Each bundle's `member` is its key in the index.
pub fn read(binary: &mut Binary, file: Region) -> io::Result<()> {
    binary.kind = Kind::Kpack;
    let version = file.number(4, 4, "the kpack header")?;
    if version != 1 {
        return Err(malformed(format!(
            "unknown kpack version {version}; only 1 is known"
        )));
    }
    let (offset, what) = (file.number(8, 8, "the kpack header")?, "the kpack index");
    file.part(offset, 1, what)?;
    let index: Index = parse(file.after(offset), what)?;
    for (key, targets) in index.toc {
        file.budget.spend_code_objects(targets.len())?;
        let targets = union(targets.keys());
        binary.bundles.push(Bundle {
            targets,
            member: Some(key),
            ..Bundle::default()
        });
    }
    if binary.bundles.is_empty() {
        binary.bundles.push(Bundle {
            targets: union(&index.gfx_arches),
            ..Bundle::default()
        });
    }
    Ok(())
}

fn parse<T: DeserializeOwned>(region: Region, what: &str) -> io::Result<T> {
    if region.size > MAX_TABLE_BYTES {
        return Err(malformed(format!(
            "{what} is larger than the limit of {MAX_TABLE_BYTES} bytes"
        )));
    }
    T::deserialize(&mut region.message_pack()).map_err(|error| {
        malformed(format!(
            "truncated or corrupt: {what} cannot be parsed: {error}"
        ))
    })
}
