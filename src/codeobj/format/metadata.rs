//! A code object's MessagePack note, which lists its kernels. It can run to megabytes, so only its
//! start is read.

use std::io;

use memchr::memmem;
use object::LittleEndian as LE;
use object::elf::{self, FileHeader64, NoteHeader32, ProgramHeader64};
use serde::Deserialize;

use crate::codeobj::limits::{KERNELS_NAMED, MAX_NAME_BYTES, MAX_TABLE_BYTES};
use crate::codeobj::region::Region;
use crate::facts::TargetId;

const NT_AMDGPU_METADATA: u32 = 32;

#[derive(Default)]
pub struct Kernels {
    pub count: u64,
    pub names: Vec<String>,
    pub wavefront_size: Option<u32>,
}

#[derive(Deserialize)]
struct Kernel {
    #[serde(rename = ".name")]
    name: String,
    #[serde(rename = ".wavefront_size")]
    wavefront_size: Option<u32>,
}

/// The metadata notes: one for each object that was linked into `code`.
pub fn notes<'a>(code: Region<'a>, header: &FileHeader64<LE>) -> io::Result<Vec<Region<'a>>> {
    let size = u64::from(header.e_phnum.get(LE)) * size_of::<ProgramHeader64<LE>>() as u64;
    let table = code.bytes(
        header.e_phoff.get(LE),
        size,
        MAX_TABLE_BYTES,
        "a code object's program headers",
    )?;
    let segments: &[ProgramHeader64<LE>] =
        object::pod::slice_from_all_bytes(&table).unwrap_or_default();
    let Some(segment) = segments.iter().find(|s| s.p_type.get(LE) == elf::PT_NOTE) else {
        return Ok(Vec::new());
    };
    let mut rest = code.part(
        segment.p_offset.get(LE),
        segment.p_filesz.get(LE),
        "a code object's notes",
    )?;
    let mut notes = Vec::new();
    while rest.size >= size_of::<NoteHeader32<LE>>() as u64 {
        let note: NoteHeader32<LE> = rest.value(0, "a note")?;
        let start = 12 + u64::from(note.n_namesz.get(LE)).next_multiple_of(4);
        let body = rest.part(start, note.n_descsz.get(LE).into(), "a note")?;
        if note.n_type.get(LE).0 == NT_AMDGPU_METADATA {
            code.budget.spend_code_objects(1)?;
            notes.push(body);
        }
        rest = rest.after(start + body.size.next_multiple_of(4));
    }
    Ok(notes)
}

/// Metadata that does not parse leaves the details out: it does not change the target.
pub fn kernels(notes: &[Region], with_names: bool) -> io::Result<Kernels> {
    let mut kernels = Kernels::default();
    let mut wanted = if with_names { KERNELS_NAMED } else { 1 };
    for note in notes {
        let Some((count, list)) = kernel_list(*note)? else {
            continue;
        };
        kernels.count += count;
        let mut parser = list.message_pack();
        let parsed = (0..count).map_while(|_| Kernel::deserialize(&mut parser).ok());
        for kernel in parsed.take(wanted) {
            wanted -= 1;
            kernels.wavefront_size = kernels.wavefront_size.or(kernel.wavefront_size);
            if with_names && note.budget.can_keep(&kernel.name) {
                kernels.names.push(kernel.name);
            }
        }
    }
    Ok(kernels)
}

/// The length of the array of kernels, and what follows it. LLVM sorts the keys, so it comes first.
fn kernel_list(note: Region) -> io::Result<Option<(u64, Region)>> {
    const KEY: &[u8] = b"\xaeamdhsa.kernels";
    let head = note.head(256)?;
    let Some(at) = memmem::find(&head, KEY).map(|at| at + KEY.len()) else {
        return Ok(None);
    };
    let (count, width) = match head[at..] {
        [short @ 0x90..=0x9f, ..] => (u32::from(short & 0x0f), 1),
        [0xdc, a, b, ..] => (u16::from_be_bytes([a, b]).into(), 3),
        [0xdd, a, b, c, d, ..] => (u32::from_be_bytes([a, b, c, d]), 5),
        _ => return Ok(None),
    };
    Ok(Some((count.into(), note.after(at as u64 + width))))
}

/// The target that the metadata names near its end, for a GPU newer than the table of chips.
pub fn target(notes: &[Region]) -> io::Result<Option<String>> {
    let Some(note) = notes.first() else {
        return Ok(None);
    };
    let tail = note
        .after(note.size.saturating_sub(MAX_NAME_BYTES))
        .head(MAX_NAME_BYTES)?;
    let text = String::from_utf8_lossy(&tail);
    let named = text
        .rsplit_once("-amdhsa--")
        .and_then(|(_, rest)| TargetId::parse(rest.split(|c: char| !c.is_ascii_graphic()).next()?));
    Ok(named.map(|target| target.to_string()))
}
