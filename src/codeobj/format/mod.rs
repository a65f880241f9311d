//! The file formats, one a file. Each is recognised by its first bytes, and is little-endian.

mod archive;
pub mod bundle;
mod code_object;
mod compressed;
mod host;
mod kpack;
mod metadata;
mod offload;
mod wheel;

use std::io;

use super::binary::{Binary, Kind};
use super::region::Region;
use crate::progress::ProgressBar;

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Elf,
    Bundle,
    Archive,
    Kpack,
}

fn format_of(region: Region) -> io::Result<Option<Format>> {
    const MAGICS: [(&[u8], Format); 5] = [
        (&object::elf::ELFMAG, Format::Elf),
        (bundle::MAGIC, Format::Bundle),
        (compressed::MAGIC, Format::Bundle),
        (&object::archive::MAGIC, Format::Archive),
        (kpack::MAGIC, Format::Kpack),
    ];
    let head = region.head(bundle::MAGIC.len() as u64)?;
    let known = MAGICS.iter().find(|(magic, _)| head.starts_with(magic));
    Ok(known.map(|(_, format)| *format))
}

/// The GPU code in one file on disk. `bar` advances by the file's size.
///
/// Checkpoints are zip files too, so one goes by its name unless it is the very file that was `asked_for`.
pub fn read(blank: Binary, region: Region, asked_for: bool, bar: &ProgressBar) -> Vec<Binary> {
    if wheel::has_zip_name(&blank.path) || asked_for && wheel::has_zip_magic(region) {
        return wheel::read(blank, region, 1, bar);
    }
    let found = read_one(blank, region);
    bar.inc(region.size);
    found.into_iter().collect()
}

/// `None` when it was read and holds no GPU code.
fn read_one(mut binary: Binary, region: Region) -> Option<Binary> {
    match fill(&mut binary, region) {
        Ok(()) => (binary.has_amd_code() || binary.cuda).then_some(binary),
        Err(error) => Some(binary.failed(error)),
    }
}

fn fill(binary: &mut Binary, region: Region) -> io::Result<()> {
    match format_of(region)? {
        Some(Format::Archive) => archive::read(binary, region),
        Some(Format::Kpack) => kpack::read(binary, region),
        other => fill_with_code(binary, region, other),
    }
}

/// Reads the formats that may also be members of an archive.
fn fill_with_code(binary: &mut Binary, region: Region, format: Option<Format>) -> io::Result<()> {
    match format {
        Some(Format::Elf) => host::read(binary, region),
        Some(Format::Bundle) => {
            binary.kind = Kind::CodeObject;
            bundle::read_all(binary, region)
        }
        _ => Ok(()),
    }
}
