//! The HIP runtime's rules for choosing a code object. No GPU runs the code of an older one.

use super::binary::{Binary, Bundle, Coverage, Status};
use crate::facts::{TargetId, chips};

/// The target of SPIR-V, which the runtime compiles for whichever GPU is present.
pub const SPIRV: &str = "amdgcnspirv";

/// Judges each bundle separately, as the runtime does. A file that was not read to its end gets no verdict.
pub fn coverage(binary: &Binary, targets: &[TargetId]) -> Vec<Coverage> {
    if binary.error.is_some() {
        return Vec::new();
    }
    targets
        .iter()
        .map(|target| for_target(binary, target))
        .collect()
}

fn for_target(binary: &Binary, gpu: &TargetId) -> Coverage {
    let each: Vec<Status> = binary
        .bundles
        .iter()
        .map(|bundle| of_bundle(bundle, gpu))
        .collect();
    let best = each.iter().copied().min().unwrap_or(Status::Missing);
    let worst = each.iter().copied().max().unwrap_or(Status::Missing);
    let judged_apart = |index: &usize| !binary.kind.is_set() && each[*index].lacks_code();
    Coverage {
        target: gpu.to_string(),
        status: match worst.lacks_code() {
            _ if binary.kind.is_set() || best.lacks_code() => best,
            true => Status::Partial,
            false => worst,
        },
        bundles_missing: (0..each.len()).filter(judged_apart).collect(),
    }
}

fn of_bundle(bundle: &Bundle, gpu: &TargetId) -> Status {
    // Every GPU asks for at least revision 1 of its generic target.
    let too_old = |target: &String| {
        let mut objects = bundle.code_objects.iter();
        objects.any(|object| object.target == *target && object.generic_version == Some(0))
    };
    let usable = bundle.targets.iter().filter(|target| !too_old(target));
    usable
        .map(|code| of_target(code, gpu))
        .min()
        .unwrap_or(Status::Missing)
}

/// A feature that either side leaves out matches both states.
fn of_target(code: &str, gpu: &TargetId) -> Status {
    if code == SPIRV {
        return Status::Loads;
    }
    let family = chips::by_gfx(&gpu.processor).and_then(|chip| chip.generic.as_ref());
    let for_this_gpu =
        |code: &TargetId| code.processor == gpu.processor || Some(&code.processor) == family;
    let Some(code) = TargetId::parse(code).filter(for_this_gpu) else {
        return Status::Missing;
    };
    let differ = |a: Option<bool>, b: Option<bool>| a.zip(b).is_some_and(|(a, b)| a != b);
    if differ(code.xnack, gpu.xnack) || differ(code.sramecc, gpu.sramecc) {
        Status::FeatureMismatch
    } else if code.xnack == Some(true) && gpu.xnack.is_none() {
        Status::NeedsXnack
    } else {
        Status::Loads
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn code_loads_only_where_the_runtime_would_load_it() {
        for (code, gpu, expected) in [
            ("gfx90a", "gfx90a:sramecc+:xnack-", Status::Loads),
            ("gfx90a:xnack-", "gfx90a", Status::Loads),
            ("gfx90a:xnack+", "gfx90a", Status::NeedsXnack),
            ("gfx90a:xnack+", "gfx90a:xnack-", Status::FeatureMismatch),
            (
                "gfx906:sramecc-",
                "gfx906:sramecc+",
                Status::FeatureMismatch,
            ),
            ("gfx90a", "gfx942", Status::Missing),
            ("gfx1100", "gfx1101", Status::Missing),
            ("gfx11-generic", "gfx1101", Status::Loads),
            ("gfx9-generic", "gfx90a", Status::Missing),
            (
                "gfx9-4-generic:xnack+",
                "gfx950:xnack-",
                Status::FeatureMismatch,
            ),
            ("gfx12-generic", "gfx1250", Status::Missing),
            ("gfx1100", "gfx11-generic", Status::Missing),
            (SPIRV, "gfx950", Status::Loads),
        ] {
            assert_eq!(
                of_target(code, &TargetId::parse(gpu).unwrap()),
                expected,
                "{code} on {gpu}"
            );
        }
    }
}
