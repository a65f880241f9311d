//! AMDGPU code objects: what the ELF header says about the target.

use std::io;

use object::LittleEndian as LE;
use object::elf::{self, FileHeader64};

use super::{host, metadata};
use crate::codeobj::binary::CodeObject;
use crate::codeobj::limits::malformed;
use crate::codeobj::region::Region;
use crate::facts::{TargetId, chips, processor_of};

/// Reads one entry of a bundle, whose table calls it `label`, or a bare code object.
pub fn read(
    code: Region,
    label: Option<String>,
    with_names: bool,
) -> io::Result<(CodeObject, metadata::Kernels)> {
    let mut object = CodeObject {
        size: code.size,
        ..CodeObject::default()
    };
    let Some(header) = amdgpu_header(code)? else {
        // Bitcode and SPIR-V say nothing more.
        object.target = label.ok_or_else(|| malformed("corrupt: an entry names no GPU target"))?;
        return Ok((object, metadata::Kernels::default()));
    };
    let sections = u64::from(header.e_shnum.get(LE)) * u64::from(header.e_shentsize.get(LE));
    code.part(
        header.e_shoff.get(LE),
        sections,
        "a code object's section table",
    )?;
    let notes = metadata::notes(code, &header)?;
    let kernels = metadata::kernels(&notes, with_names)?;
    let (version, flags) = (
        u32::from(header.e_ident.abi_version) + 2,
        header.e_flags.get(LE).0,
    );
    object.target = match (label, target_of(flags, version)) {
        (Some(label), Some(real)) if processor_of(&label) != real.processor => {
            return Err(malformed(format!(
                "corrupt: the entry for {label} holds code for {real}"
            )));
        }
        (Some(label), _) => label,
        (None, Some(real)) => real.to_string(),
        (None, None) => metadata::target(&notes)?.ok_or_else(|| {
            malformed(format!(
                "a code object for an unknown GPU, number {:#04x}",
                flags & 0xff
            ))
        })?,
    };
    object.version = Some(version);
    object.wavefront_size = kernels.wavefront_size;
    object.generic_version = object.target.contains("-generic").then_some(flags >> 24);
    Ok((object, kernels))
}

fn amdgpu_header(code: Region) -> io::Result<Option<FileHeader64<LE>>> {
    if code.size < size_of::<FileHeader64<LE>>() as u64 {
        return Ok(None);
    }
    Ok(host::header(code)?.filter(|header| header.e_machine.get(LE) == elf::EM_AMDGPU))
}

/// `None` when the processor is not in the table of chips.
fn target_of(flags: u32, version: u32) -> Option<TargetId> {
    let mach = flags & 0xff;
    let chip = chips::all().iter().find(|chip| chip.mach == mach);
    let generic = chips::generics()
        .iter()
        .find(|generic| generic.mach == mach);
    let processor = chip
        .map(|chip| &chip.gfx)
        .or(generic.map(|generic| &generic.gfx))?;
    // From version 4 a feature is unsupported, any, off or on. Before that it is one bit.
    let state = |shift: u32| (flags >> shift & 2 != 0).then_some(flags >> shift & 1 != 0);
    let bit = |supported: fn(&chips::Chip) -> bool, mask: u32| {
        chip.is_some_and(supported).then_some(flags & mask != 0)
    };
    let (xnack, sramecc) = match version {
        2 => (bit(|chip| chip.xnack, 0x01), None),
        3 => (
            bit(|chip| chip.xnack, 0x100),
            bit(|chip| chip.sramecc, 0x200),
        ),
        _ => (state(8), state(10)),
    };
    Some(TargetId {
        processor: processor.clone(),
        sramecc,
        xnack,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flags_give_the_target_in_each_version() {
        let target = |flags, version| target_of(flags, version).unwrap().to_string();
        assert_eq!(target(0x63f, 4), "gfx90a:xnack-");
        assert_eq!(target(0xf4c, 5), "gfx942:sramecc+:xnack+");
        assert_eq!(target(0x53f, 5), "gfx90a");
        assert_eq!(target(0x0100_0054, 6), "gfx11-generic");
        assert_eq!(target(0x22f, 3), "gfx906:sramecc+:xnack-");
        assert_eq!(target(0x36, 3), "gfx1030");
    }
}
