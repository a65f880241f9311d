//! The machine's HIP compilers: finding them, testing them, and wrapping a user's build.

pub mod bundled;
mod compiler;
pub mod coverage;
mod features;
mod find;
pub mod probes;
mod report;
mod unsupported;
pub mod wrap;

pub use compiler::{Compiler, NO_LIBRARIES, Rejection};
pub use features::{Feature, FeatureStatus, feature_facts, features};
pub use find::{Rejections, Toolchain};
pub use report::{BuildOutcome, BuildReport};

use crate::error::{Error, Result};
use crate::facts::{TargetId, chips};

const NO_COMPILER: &str = "found no HIP compiler: install ROCm's hipcc, or clang and lld";

/// Compiles a source that includes nothing to a bare ELF code object, with the first offline
/// compiler that can.
pub fn compile(source: &str, target: &TargetId) -> Result<Vec<u8>> {
    match Toolchain::find(&[]).compile(source, target) {
        Ok((_, code)) => Ok(code),
        Err(rejections) => Err(no_compiler(target, &rejections)),
    }
}

fn no_compiler(target: &TargetId, rejections: &Rejections) -> Error {
    Error::unavailable(match rejections.first() {
        None => NO_COMPILER.to_owned(),
        Some(_) if unsupported::is_unknown_to_all(rejections) => {
            format!("no compiler here knows {target}")
        }
        Some((path, why)) => format!(
            "no compiler here can build for {target}; {}: {}",
            path.display(),
            why.summary()
        ),
    })
}

/// The chips of a generic family all have one size.
fn wavefront_size(target: &TargetId) -> Option<u32> {
    let name = &target.processor;
    let mut all = chips::all().iter();
    let chip = all.find(|chip| chip.gfx == *name || chip.generic.as_ref() == Some(name))?;
    Some(chip.wavefront_size)
}

fn joined(targets: &[TargetId], separator: &str) -> String {
    let names: Vec<String> = targets.iter().map(TargetId::to_string).collect();
    names.join(separator)
}
