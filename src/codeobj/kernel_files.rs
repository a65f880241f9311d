//! Folders with separate files for each target. One such file always lacks the other targets, so
//! they are judged together.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex::Regex;

use super::binary::{Binary, Bundle, Kind};
use crate::facts::{chips, processor_of};

const AOTRITON_FOLDER: &str = "aotriton.images";

/// A file of rocBLAS, hipBLASLt or AOTriton. They look a target up by name, so the name tells all.
pub fn by_name(blank: &Binary) -> Option<Binary> {
    let (path, name) = (blank.member.as_deref().unwrap_or(&blank.path), blank.name());
    let (kind, named) = if let Some((_, inside)) = path.split_once(AOTRITON_FOLDER) {
        (
            Kind::AotritonKernels,
            inside.strip_prefix('/')?.split_once('/')?.0,
        )
    } else if name.starts_with("TensileLibrary") || name.starts_with("Kernels.so-000-") {
        let library = path.rsplit('/').find_map(|part| match part {
            "rocblas" => Some(Kind::RocblasKernels),
            "hipblaslt" => Some(Kind::HipblasltKernels),
            _ => None,
        });
        (library.unwrap_or(Kind::KernelFiles), name)
    } else {
        return None;
    };
    let targets = targets_in(named);
    (!targets.is_empty()).then(|| Binary {
        kind,
        bundles: vec![Bundle {
            targets,
            ..Bundle::default()
        }],
        ..blank.clone()
    })
}

/// The targets that a name stands for: `x_gfx90a-xnack-.co` for one, `amd-gfx110x` for a family.
fn targets_in(name: &str) -> Vec<String> {
    static TARGET: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new("(gfx(?:[0-9]+(?:-[0-9])?-generic|[0-9][0-9a-fxX]{2,3}))(?:[-_:](xnack[+-]))?")
            .expect("the pattern is valid")
    });
    let Some(found) = name
        .contains("gfx")
        .then(|| TARGET.captures(name))
        .flatten()
    else {
        return Vec::new();
    };
    let (processor, family) = (&found[1], found[1].trim_end_matches(['x', 'X']));
    if family != processor {
        let chips = chips::all().iter().map(|chip| chip.gfx.clone());
        return chips
            .filter(|gfx| gfx.len() == processor.len() && gfx.starts_with(family))
            .collect();
    }
    let xnack = found.get(2).map(|state| format!(":{}", state.as_str()));
    vec![format!("{processor}{}", xnack.unwrap_or_default())]
}

/// How many levels above a per-target file its set's folder is: just above the part of the path
/// that names the target. A target further up is more likely the name of a build or an environment.
fn levels_to_set(binary: &Binary) -> Option<usize> {
    let mut parts = binary.member.as_deref().unwrap_or(&binary.path).rsplit('/');
    let names_target = |part: &str| !targets_in(part).is_empty();
    let is_target =
        |part: &&str| part.trim_start_matches("amd-").starts_with("gfx") && names_target(part);
    match binary.kind {
        _ if binary.error.is_some() || !binary.has_amd_code() => None,
        Kind::AotritonKernels => parts.position(|part| part == AOTRITON_FOLDER),
        Kind::Unknown | Kind::Linked | Kind::Object | Kind::Archive => None,
        _ => {
            let in_name = parts.next().is_some_and(names_target);
            let folder = parts.take(3).position(|part| is_target(&part));
            folder.map(|index| index + 2).or(in_name.then_some(1))
        }
    }
}

/// `binary`'s folder, `levels` up, as a binary that holds nothing yet.
fn folder_above(binary: &Binary, levels: usize) -> Binary {
    let above = |path: &Path| {
        path.ancestors()
            .nth(levels)
            .map(Path::to_owned)
            .unwrap_or_default()
    };
    let mut folder = match &binary.member {
        Some(member) => {
            let inside = above(Path::new(member)).display().to_string();
            let wheel = binary.path.strip_suffix(member).unwrap_or_default();
            Binary {
                path: format!("{wheel}{inside}"),
                member: Some(inside),
                ..Binary::at(&binary.file)
            }
        }
        None if above(&binary.file) == PathBuf::new() => Binary::at(Path::new(".")),
        None => Binary::at(&above(&binary.file)),
    };
    folder.wheel_package = binary.wheel_package.clone();
    folder.kind = Kind::KernelFiles;
    folder
}

/// Replaces the per-target files of each folder with one binary.
pub fn merge(found: Vec<Binary>) -> Vec<Binary> {
    let mut sets: BTreeMap<String, (Binary, Vec<Binary>)> = BTreeMap::new();
    let mut others = Vec::new();
    for binary in found {
        match levels_to_set(&binary).map(|levels| folder_above(&binary, levels)) {
            Some(folder) => sets
                .entry(folder.path.clone())
                .or_insert((folder, Vec::new()))
                .1
                .push(binary),
            None => others.push(binary),
        }
    }
    let merged = sets
        .into_values()
        .flat_map(|(folder, files)| match files.as_slice() {
            [only] if !only.kind.is_set() => files,
            _ => vec![filled(folder, files)],
        });
    others.extend(merged);
    others.sort_by(|a, b| a.path.cmp(&b.path));
    others
}

fn filled(mut folder: Binary, files: Vec<Binary>) -> Binary {
    let processor = |target: &String| processor_of(target).to_owned();
    let indexed: HashSet<_> = files
        .iter()
        .filter(|file| is_tensile_index(file.name()))
        .flat_map(|file| &file.bundles)
        .flat_map(|bundle| bundle.targets.iter().map(processor))
        .collect();
    // Tensile cannot use a target's kernels without that target's index.
    let usable = |bundle: &Bundle| {
        indexed.is_empty()
            || bundle
                .targets
                .iter()
                .any(|target| indexed.contains(&processor(target)))
    };
    for file in files {
        folder.kind = folder.kind.max(file.kind);
        let inside = file.path.strip_prefix(&folder.path).unwrap_or(&file.path);
        let member = Some(inside.trim_start_matches('/').to_owned());
        let bundles = file.bundles.into_iter().filter(usable);
        folder.bundles.extend(bundles.map(|bundle| Bundle {
            member: member.clone(),
            ..bundle
        }));
    }
    folder
}

fn is_tensile_index(name: &str) -> bool {
    let is_table = name.contains(".dat") || name.contains(".yaml");
    is_table
        && (name.starts_with("TensileLibrary_lazy_gfx") || name.starts_with("TensileLibrary_gfx"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_give_targets_features_and_families() {
        assert_eq!(
            targets_in("Kernels.so-000-gfx90a-xnack-.hsaco"),
            ["gfx90a:xnack-"]
        );
        assert_eq!(
            targets_in("TensileLibrary_lazy_gfx10-3-generic.dat"),
            ["gfx10-3-generic"]
        );
        assert_eq!(targets_in("amd-gfx120x"), ["gfx1200", "gfx1201"]);
        assert!(targets_in("amd-gfx11xx").contains(&"gfx1151".to_owned()));
        assert!(targets_in("TensileLibrary_fallback.dat").is_empty());
    }
}
