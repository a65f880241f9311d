//! GPUs in the output of rocminfo, rocm-smi, amd-smi and collect_env, wherever it was pasted.
//!
//! Pastes are cut short, prefixed and respaced, so even JSON is read by its keys and not parsed.
//! Each reader first looks for a plain phrase of its tool, which keeps other logs quick.

mod keyed;
mod rocminfo;
mod tables;
#[cfg(test)]
mod tests;

use schemars::JsonSchema;
use serde::Serialize;

use crate::facts::chips;

/// Far above any machine.
const MAX_GPUS: usize = 1024;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, JsonSchema)]
pub struct PastedGpu {
    pub gfx: Option<String>,
    pub name: Option<String>,
    pub wavefront_size: Option<u32>,
    pub vram_bytes: Option<u64>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Pasted {
    /// The line of the first GPU, from 1.
    pub line: u64,
    /// That line.
    pub text: String,
    pub gpus: Vec<PastedGpu>,
    /// False when the output shows one GPU of perhaps several, as collect_env's does.
    pub lists_all: bool,
    /// The version of AMD's driver module. A kernel's own driver has none.
    pub driver_version: Option<String>,
}

/// What one tool's output says.
struct Listing {
    offset: usize,
    gpus: Vec<PastedGpu>,
    lists_all: bool,
}

pub fn gpus(text: &str) -> Option<Pasted> {
    let readers = [
        rocminfo::agents,
        keyed::rocm_smi_lines,
        keyed::rocm_smi_json,
        keyed::amd_smi_text,
        keyed::amd_smi_json,
        tables::amd_smi_summary,
        tables::rocm_smi_concise,
        tables::amd_smi_topology,
        tables::collect_env,
    ];
    let listings = readers.into_iter().filter_map(|read| read(text));
    let listing = listings
        .filter(|it| !it.gpus.is_empty())
        .reduce(Listing::merge);
    let driver = keyed::driver_version(text);
    let offset = (listing.as_ref().map(|it| it.offset)).or(driver.map(|(offset, _)| offset))?;
    let start = text[..offset].rfind('\n').map_or(0, |at| at + 1);
    // JSON may be one long line.
    let start = if offset - start > 100 { offset } else { start };
    let line = text[start..].lines().next().unwrap_or_default();
    Some(Pasted {
        line: memchr::memchr_iter(b'\n', &text.as_bytes()[..offset]).count() as u64 + 1,
        text: line.trim().chars().take(200).collect(),
        lists_all: listing.as_ref().is_some_and(|it| it.lists_all),
        gpus: listing.map(|it| it.gpus).unwrap_or_default(),
        driver_version: driver.map(|(_, version)| version.to_owned()),
    })
}

impl PastedGpu {
    /// Tools print an id, or nothing, where they lack a name.
    fn name_it(&mut self, name: &str) {
        let name = name.trim().trim_end_matches('\\');
        if !matches!(name, "" | "N/A") && !name.starts_with("0x") {
            self.name.get_or_insert_with(|| name.to_owned());
        }
    }

    /// Fills in the chip and the name from the PCI id, or the chip from the name.
    fn identified(mut self, pci_id: Option<u32>) -> Self {
        let by_id = pci_id.and_then(chips::by_pci_id);
        let known = by_id.or_else(|| chips::by_product_name(self.name.as_ref()?));
        self.gfx = self.gfx.or_else(|| Some(known?.0.gfx.clone()));
        self.name = self.name.or_else(|| Some(by_id?.1.name.clone()));
        self
    }

    fn fill_from(&mut self, other: &Self) {
        self.gfx = self.gfx.take().or_else(|| other.gfx.clone());
        self.name = self.name.take().or_else(|| other.name.clone());
        self.wavefront_size = self.wavefront_size.or(other.wavefront_size);
        self.vram_bytes = self.vram_bytes.or(other.vram_bytes);
    }
}

impl Listing {
    /// Tools number GPUs differently, so two listings are joined only when each is of one model.
    fn merge(self, other: Self) -> Self {
        let names_chips = |it: &Self| it.gpus.iter().any(|gpu| gpu.gfx.is_some());
        let is_uniform = |it: &Self| it.gpus.iter().all(|gpu| gpu.gfx == it.gpus[0].gfx);
        let agree =
            self.gpus[0].gfx == other.gpus[0].gfx || !names_chips(&self) || !names_chips(&other);
        if !(is_uniform(&self) && is_uniform(&other) && agree) {
            return if names_chips(&self) { self } else { other };
        }
        let offset = if names_chips(&self) {
            self.offset
        } else {
            other.offset
        };
        let size = |it: &Self| (it.lists_all, it.gpus.len());
        let (mut longer, shorter) = if size(&other) > size(&self) {
            (other, self)
        } else {
            (self, other)
        };
        for gpu in &mut longer.gpus {
            gpu.fill_from(&shorter.gpus[0]);
        }
        Self { offset, ..longer }
    }
}

/// Where a tool's phrase first stands.
fn find(text: &str, phrase: &str) -> Option<usize> {
    memchr::memmem::find(text.as_bytes(), phrase.as_bytes())
}

fn hex(text: &str) -> Option<u32> {
    u32::from_str_radix(text.trim().strip_prefix("0x")?, 16).ok()
}
