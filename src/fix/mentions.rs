//! Whether the installed library that should read a variable so much as mentions it.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use aho_corasick::AhoCorasick;
use serde::Deserialize;
use walkdir::WalkDir;

use super::Plan;
use crate::facts::snapshot::Snapshot;

/// A search that a slow file system draws out beyond this gives no answer.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Reader {
    prefixes: Vec<String>,
    /// The first must be installed. The others lie beside it, if anywhere.
    #[serde(default)]
    libraries: Vec<String>,
    package: Option<String>,
}

static READERS: LazyLock<Vec<Reader>> = LazyLock::new(|| crate::embedded_table!("variables"));

impl Plan {
    /// Notes each variable that its reader on this machine does not mention. Only what is installed
    /// now can be searched, so the variables of a rebuild, or of a package to be upgraded, are not.
    pub(super) fn check_variables(&mut self, machine: &Snapshot) {
        let upgraded: Vec<String> = self
            .steps
            .iter()
            .filter_map(|step| Some(step.fix.upgrade.as_ref()?.package.clone()))
            .collect();
        for step in self
            .steps
            .iter_mut()
            .filter(|step| step.fix.commands.is_empty())
        {
            let names = step.fix.env.keys().filter(|name| {
                let package = reader_of(name).and_then(|reader| reader.package.as_ref());
                package.is_none_or(|package| !upgraded.contains(package))
            });
            step.notes
                .extend(names.filter_map(|name| doubt_about(name, machine)));
        }
    }
}

/// A sentence when every file of the variable's reader was searched in vain.
pub fn doubt_about(name: &str, machine: &Snapshot) -> Option<String> {
    let (place, files) = reader_of(name)?.installed(machine)?;
    let wanted = AhoCorasick::new([name]).ok()?;
    let start = Instant::now();
    for file in files {
        if start.elapsed() > PATIENCE || contains(&file, &wanted).ok()? {
            return None;
        }
    }
    Some(format!(
        "{} does not mention {name}, so setting it may change nothing.",
        place.display()
    ))
}

fn reader_of(name: &str) -> Option<&'static Reader> {
    READERS.iter().find(|reader| {
        reader
            .prefixes
            .iter()
            .any(|prefix| name.starts_with(prefix))
    })
}

fn contains(file: &Path, wanted: &AhoCorasick) -> io::Result<bool> {
    let first = wanted.stream_find_iter(File::open(file)?).next();
    Ok(first.transpose()?.is_some())
}

impl Reader {
    /// Where it is, and the files that hold its code.
    fn installed(&self, machine: &Snapshot) -> Option<(PathBuf, Vec<PathBuf>)> {
        match &self.package {
            Some(package) => package_files(package, machine),
            None => {
                let folder = machine.runtime_rocm()?.hip_library.as_ref()?.parent()?;
                let mut found = self.libraries.iter().map(|name| library_in(folder, name));
                let main = found.next()??;
                Some((
                    main.clone(),
                    [main].into_iter().chain(found.flatten()).collect(),
                ))
            }
        }
    }
}

fn library_in(folder: &Path, name: &str) -> Option<PathBuf> {
    let prefix = format!("{name}.so");
    let entries = folder.read_dir().ok()?.flatten();
    let named = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(&prefix));
    named
        .map(|entry| entry.path())
        .filter(|path| path.is_file())
        .min()
}

/// Sources come first, since they are small. conda keeps a package's libraries elsewhere, and links them.
fn package_files(package: &str, machine: &Snapshot) -> Option<(PathBuf, Vec<PathBuf>)> {
    let python = machine.python.as_ref()?;
    let roots = python
        .editable
        .get(package)
        .into_iter()
        .chain(&python.site_packages);
    let folder = roots
        .map(|root| root.join(package))
        .find(|folder| folder.is_dir())?;
    let is_library = |path: &Path| {
        path.file_name()
            .is_some_and(|name| name.to_string_lossy().contains(".so"))
    };
    let is_source = |path: &Path| path.extension().is_some_and(|extension| extension == "py");
    let mut files: Vec<PathBuf> = WalkDir::new(&folder)
        .into_iter()
        .flatten()
        .map(walkdir::DirEntry::into_path)
        .filter(|path| (is_source(path) || is_library(path)) && path.is_file())
        .collect();
    files.sort_by_key(|path| is_library(path));
    (!files.is_empty()).then_some((folder, files))
}
