//! Telling what a build compiled from what its installer only downloaded.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex::bytes::Regex;
use serde_json::Value;

use crate::facts::package::{index_name, paths_in_record};
use crate::input::read_text;

/// More names than any real install builds, so that endless output cannot fill the memory.
const MAX_PACKAGES: usize = 10_000;

/// The Python packages that were built here.
#[derive(Default)]
pub struct Built {
    /// As the installer's output tells.
    announced: BTreeSet<String>,
    /// Known from the command, for when the installer is quiet.
    expected: BTreeSet<String>,
}

impl Built {
    pub fn expecting(packages: impl IntoIterator<Item = String>) -> Self {
        Self {
            expected: packages.into_iter().collect(),
            ..Self::default()
        }
    }

    /// Notes the packages that pip or uv says it builds.
    pub fn read(&mut self, lines: &[u8]) {
        static BUILDING: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"(?-u)Building (?:wheel|editable) for ([\w.-]+)|Built ([\w.-]+)(?:==| @)")
                .expect("the pattern is valid")
        });
        for (_, [name]) in BUILDING.captures_iter(lines).map(|it| it.extract()) {
            if self.announced.len() < MAX_PACKAGES {
                self.announced
                    .insert(index_name(&String::from_utf8_lossy(name)));
            }
        }
    }

    /// Splits changed files into those that the build produced and those that were downloaded.
    pub fn split(&self, changed: Vec<PathBuf>) -> (Vec<PathBuf>, Vec<PathBuf>) {
        let installed: HashSet<PathBuf> = changed
            .iter()
            .filter(|path| path.ends_with("RECORD"))
            .filter_map(|record| self.files_if_downloaded(record.parent()?))
            .flatten()
            .collect();
        let is_produced = |it: &PathBuf| !installed.contains(it) && !self.is_downloaded_wheel(it);
        changed.into_iter().partition(is_produced)
    }

    fn files_if_downloaded(&self, dist_info: &Path) -> Option<Vec<PathBuf>> {
        let name = dist_info
            .file_name()?
            .to_str()?
            .strip_suffix(".dist-info")?;
        if self.holds(name) || came_from_source(dist_info) {
            return None;
        }
        let site = dist_info.parent()?;
        let record = read_text(&dist_info.join("RECORD")).ok()?;
        let real = paths_in_record(&record).flat_map(|path| site.join(path).canonicalize());
        Some(real.collect())
    }

    /// `pip wheel` puts the dependencies' wheels beside the one that it builds.
    fn is_downloaded_wheel(&self, path: &Path) -> bool {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        name.ends_with(".whl") && !self.holds(&name) && !self.announced.is_empty()
    }

    /// `release` starts with a package's name and a dash.
    fn holds(&self, release: &str) -> bool {
        let name = index_name(release.split('-').next().unwrap_or_default());
        self.announced.contains(&name) || self.expected.contains(&name)
    }
}

/// Whether the package was installed from a folder, a repository or a source archive.
fn came_from_source(dist_info: &Path) -> bool {
    let text = read_text(&dist_info.join("direct_url.json")).unwrap_or_default();
    let origin: Value = serde_json::from_str(&text).unwrap_or_default();
    let url = origin["url"].as_str();
    url.is_some_and(|url| !url.contains(".whl"))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn only_packages_that_came_as_wheels_are_downloads() {
        let folder = tempfile::tempdir().unwrap();
        let site = folder.path().canonicalize().unwrap();
        let mut changed = Vec::new();
        let mut write = |name: String, text: String| {
            fs::create_dir_all(site.join(&name).parent().unwrap()).unwrap();
            fs::write(site.join(&name), text).unwrap();
            changed.push(site.join(name));
        };
        for name in ["torch", "local", "from_sdist", "deepspeed"] {
            write(format!("{name}/ops.so"), String::new());
            write(
                format!("{name}-1.0.dist-info/RECORD"),
                format!("{name}/ops.so,,\n"),
            );
            write(
                format!("{name}-1.0-cp311-cp311-linux_x86_64.whl"),
                String::new(),
            );
        }
        let origin = r#"{"url": "file:///src/local", "dir_info": {}}"#;
        write("local-1.0.dist-info/direct_url.json".into(), origin.into());

        let mut built = Built::expecting(["deepspeed".to_owned()]);
        built.read(b"  Building wheel for from-sdist (setup.py): started\n");
        let (_, downloaded) = built.split(changed);
        let expected = [
            "torch/ops.so",
            "torch-1.0-cp311-cp311-linux_x86_64.whl",
            "local-1.0-cp311-cp311-linux_x86_64.whl",
        ];
        assert_eq!(downloaded, expected.map(|name| site.join(name)));
    }
}
