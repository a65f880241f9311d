//! Writing a clang offload bundle. clang's own bundler is not on every machine that can compile.

use super::format::bundle::MAGIC;

/// HIP expects each code object to start on a page.
const ALIGNMENT: usize = 4096;
/// An entry's offset, its size and the length of its id.
const ENTRY_FIELD_BYTES: usize = 3 * size_of::<u64>();

pub fn is_bundle(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

/// One bundle of code objects, each after its target.
pub fn bundle_of(code_objects: &[(impl std::fmt::Display, &[u8])]) -> Vec<u8> {
    let host = format!("host-{}-unknown-linux--", std::env::consts::ARCH);
    let mut entries = vec![(host, &[][..])];
    for (target, code) in code_objects {
        entries.push((format!("hipv4-amdgcn-amd-amdhsa--{target}"), code));
    }
    let table_bytes = entries.iter().map(|(id, _)| ENTRY_FIELD_BYTES + id.len());
    let mut header = [MAGIC, &(entries.len() as u64).to_le_bytes()].concat();
    let mut bundle = vec![0; header.len() + table_bytes.sum::<usize>()];
    for (id, code) in entries {
        bundle.resize(bundle.len().next_multiple_of(ALIGNMENT), 0);
        for field in [bundle.len(), code.len(), id.len()] {
            header.extend((field as u64).to_le_bytes());
        }
        header.extend(id.as_bytes());
        bundle.extend(code);
    }
    bundle[..header.len()].copy_from_slice(&header);
    bundle
}
