//! `rocdoctor inspect`, on files that `made` builds and on those of real compilers.

mod damage;
mod findings;
mod folders;
mod formats;
pub mod made;
mod real;
mod suspects;

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::support::{Outcome, Run, rocdoctor};

/// A temporary folder, in which the program runs.
struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn with(name: &str, bytes: impl AsRef<[u8]>) -> Self {
        let folder = Self::new();
        folder.write(name, bytes);
        folder
    }

    fn root(&self) -> &Path {
        self.0.path()
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.root().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }

    /// Lists `files` in the RECORD of a package that pip installed under `site`.
    fn install(&self, site: &str, package: &str, files: &[&str]) {
        let rows: String = files
            .iter()
            .map(|file| format!("{file},sha256=0,1\r\n"))
            .collect();
        self.write(&format!("{site}/{package}.dist-info/RECORD"), rows);
    }

    /// Runs a command line that holds no quotes.
    fn run(&self, line: &str) -> Outcome {
        let words: Vec<&str> = line.trim_start_matches("rocdoctor ").split(' ').collect();
        rocdoctor(&words).current_dir(self.root()).run()
    }

    fn inspect(&self, paths: &str, targets: &str) -> Outcome {
        self.run(&format!(
            "inspect {paths} --offload-arch {targets} --format json"
        ))
        .expect_exit(0)
    }
}

fn strings(list: &Value) -> Vec<&str> {
    list.as_array()
        .unwrap()
        .iter()
        .map(|item| item.as_str().unwrap())
        .collect()
}

/// One field of each element of a list.
fn each<'a>(list: &'a Value, field: &str) -> Vec<&'a Value> {
    list.as_array()
        .unwrap()
        .iter()
        .map(|item| &item[field])
        .collect()
}
