//! Which files a build added or changed. Clocks are not compared, since a file server has its own.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use walkdir::os::unix::MetadataExt;
use walkdir::{DirEntry, WalkDir};

pub struct Baseline {
    roots: Vec<PathBuf>,
    hasher: RandomState,
    stamps: HashSet<u64>,
}

impl Baseline {
    /// The roots need not exist yet, and may overlap.
    pub fn take(roots: Vec<PathBuf>) -> Self {
        let mut baseline = Self {
            roots,
            hasher: RandomState::new(),
            stamps: HashSet::new(),
        };
        baseline.stamps = baseline.files().map(|(_, stamp)| stamp).collect();
        baseline
    }

    /// Sorted, with absolute paths.
    pub fn changed_files(&self) -> Vec<PathBuf> {
        let changed = self.files().filter(|(_, it)| !self.stamps.contains(it));
        let mut paths: Vec<PathBuf> = changed.map(|(path, _)| path).collect();
        paths.sort();
        paths.dedup();
        paths
    }

    fn files(&self) -> impl Iterator<Item = (PathBuf, u64)> {
        let mut roots: Vec<_> = self.roots.iter().flat_map(|it| it.canonicalize()).collect();
        roots.sort();
        roots.dedup();
        // An image build often runs in `/`, which has /proc and /sys under it.
        let walks = roots.into_iter().flat_map(|root| {
            let entries = WalkDir::new(root).same_file_system(true).into_iter();
            entries.filter_entry(|entry| entry.depth() == 0 || !holds_no_product(entry))
        });
        walks.flatten().filter_map(|entry| {
            let about = entry.metadata().ok().filter(|about| about.is_file())?;
            let state = (about.ino(), about.len(), about.mtime(), about.mtime_nsec());
            let stamp = self.hasher.hash_one((entry.path(), state));
            Some((entry.into_path(), stamp))
        })
    }
}

/// CMake tries out its compilers in these, for their default target.
fn holds_no_product(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    matches!(&*name, ".git" | "__pycache__" | "CMakeTmp" | "CMakeScratch")
        || name.starts_with("CompilerId")
        || name.starts_with("CMakeDetermineCompilerABI")
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn new_and_rewritten_files_are_changes_and_cmakes_trials_are_not() {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().canonicalize().unwrap();
        let write = |name: &str, text: &str| {
            fs::create_dir_all(root.join(name).parent().unwrap()).unwrap();
            fs::write(root.join(name), text).unwrap();
        };
        write("kept.so", "old");
        write("rebuilt.so", "old");
        let baseline = Baseline::take(vec![root.clone(), root.join("out")]);
        write("rebuilt.so", "newer");
        write("out/new.so", "new");
        write("CMakeFiles/3.25.1/CompilerIdHIP/a.out", "trial");
        let expected = [root.join("out/new.so"), root.join("rebuilt.so")];
        assert_eq!(baseline.changed_files(), expected);
    }
}
