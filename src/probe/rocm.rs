//! ROCm installs, in each of the layouts that they come in.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::process::Process;
use super::root::Root;
use super::settings::{define, field};
use crate::facts::Version;
use crate::facts::snapshot::table::TABLE;
use crate::facts::snapshot::{InstallKind, Python, RocmInstall, Torch};

const LIBRARY_FOLDERS: [&str; 4] = ["lib", "lib64", "lib/x86_64-linux-gnu", "hip/lib"];
const LIBRARIES: [&str; 3] = ["libamdhip64.so", "libhiprtc.so", "librccl.so"];
const CLANGS: [&str; 4] = [
    "bin/amdclang++",
    "llvm/bin/clang++",
    "lib/llvm/bin/clang++",
    "lib64/rocm/llvm/bin/clang++",
];
const BITCODE_FOLDERS: [&str; 5] = [
    "amdgcn/bitcode",
    "lib/llvm/amdgcn/bitcode",
    "lib/amdgcn/bitcode",
    "lib64/amdgcn/bitcode",
    "lib/x86_64-linux-gnu/amdgcn/bitcode",
];

/// The folders that make up one install. Only AMD's wheels spread over several.
struct Tree<'a> {
    root: &'a Root,
    folders: Vec<PathBuf>,
}

/// Unknown for a copy of a machine that holds no software at all.
pub fn installs(
    root: &Root,
    process: &Process,
    python: Option<&Python>,
) -> Option<Vec<RocmInstall>> {
    let torch = python.and_then(|python| python.torch.as_ref());
    let wheels = python
        .map(|python| sdk_folders(root, python))
        .unwrap_or_default();
    // PyTorch's copy comes last, however its folder is reached.
    let mut seen: HashSet<PathBuf> = torch
        .and_then(|it| root.canonical(&it.path))
        .into_iter()
        .collect();
    let mut found = Vec::new();
    for folder in candidates(root, process, python, &wheels) {
        let Some(folder) = root.canonical(folder) else {
            continue;
        };
        let folders = if wheels.contains(&folder) {
            wheels.clone()
        } else {
            vec![folder]
        };
        if seen.insert(folders[0].clone()) {
            found.extend(Tree { root, folders }.install());
        }
    }
    let sdk_version = python.and_then(|python| python.packages.get("rocm_sdk_core"));
    for install in found.iter_mut().filter(|it| it.kind == InstallKind::Pip) {
        install.version = sdk_version.cloned().or(install.version.take());
    }
    found.extend(torch.and_then(|torch| bundled(root, torch)));
    mark_first_on_library_path(root, process, &mut found);
    let has_software = !found.is_empty() || root.exists("/usr") || root.exists("/opt");
    has_software.then_some(found)
}

/// In the order in which PyTorch's extension builder looks for ROCm, and then everywhere else.
fn candidates(
    root: &Root,
    process: &Process,
    python: Option<&Python>,
    wheels: &[PathBuf],
) -> Vec<PathBuf> {
    let above = |path: &Path, levels| Some(path.ancestors().nth(levels)?.to_owned());
    let hipcc = process
        .find_program(root, &["hipcc"])
        .and_then(|it| root.canonical(it));
    let of_hipcc = hipcc.and_then(|hipcc| {
        above(
            &hipcc,
            if hipcc.ends_with("hip/bin/hipcc") {
                3
            } else {
                2
            },
        )
    });
    let libraries = process.folders("LD_LIBRARY_PATH").into_iter();
    let libraries = libraries.filter(|it| it.ends_with("lib") || it.ends_with("lib64"));
    (process.folder("ROCM_HOME").into_iter())
        .chain(process.folder("ROCM_PATH"))
        .chain(wheels.first().cloned())
        .chain(of_hipcc)
        .chain(["/opt/rocm", "/opt/rocm/core"].map(PathBuf::from))
        .chain(python.map(|python| python.prefix.clone()))
        .chain(process.folder("CONDA_PREFIX"))
        .chain(
            libraries
                .filter(|it| !it.ends_with("hip/lib"))
                .filter_map(|it| above(&it, 1)),
        )
        .chain(newest_first(root, "/opt", "rocm-"))
        .chain(newest_first(root, "/opt/rocm", "core-"))
        .chain(["/usr", "/usr/local"].map(PathBuf::from))
        .filter(|folder| folder != Path::new("/"))
        .collect()
}

fn newest_first(root: &Root, parent: &str, prefix: &str) -> Vec<PathBuf> {
    let mut names = root.list(parent).unwrap_or_default();
    names.retain(|name| name.starts_with(prefix));
    names.sort_by_key(|name| std::cmp::Reverse(Version::parse(&name[prefix.len()..])));
    names
        .iter()
        .map(|name| Path::new(parent).join(name))
        .collect()
}

/// The development tree comes first: it alone has all the headers.
fn sdk_folders(root: &Root, python: &Python) -> Vec<PathBuf> {
    let mut folders = Vec::new();
    for site in &python.site_packages {
        let names = root.list(site).unwrap_or_default().into_iter();
        let ours = names.filter(|name| name.starts_with("_rocm_sdk_"));
        folders.extend(ours.filter_map(|name| root.canonical(site.join(name))));
    }
    folders.sort_by_key(|folder| !folder.ends_with("_rocm_sdk_devel"));
    folders
}

fn bundled(root: &Root, torch: &Torch) -> Option<RocmInstall> {
    let folders = vec![torch.path.clone()];
    let [hip_library, hiprtc_library, rccl_library] = Tree { root, folders }.libraries();
    Some(RocmInstall {
        kind: InstallKind::Torch,
        path: torch.path.join("lib"),
        version: torch.rocm.clone(),
        hip_version: torch.hip.clone(),
        hip_library: Some(hip_library?),
        hiprtc_library,
        rccl_library,
        ..RocmInstall::default()
    })
}

fn mark_first_on_library_path(root: &Root, process: &Process, installs: &mut [RocmInstall]) {
    let folder_of = |install: &RocmInstall| root.canonical(install.hip_library.as_ref()?.parent()?);
    let folders: Vec<Option<PathBuf>> = installs.iter().map(folder_of).collect();
    let listed = process.folders("LD_LIBRARY_PATH").into_iter();
    let first = listed
        .filter_map(|folder| root.canonical(folder))
        .find_map(|listed| folders.iter().position(|it| it.as_ref() == Some(&listed)));
    if let Some(index) = first {
        installs[index].first_on_library_path = true;
    }
}

/// HIP and ROCm shared their first two numbers until 7.2.
pub fn release_of_hip(hip: &str) -> Option<String> {
    let version = Version::parse(hip)?.truncated(2);
    (version.parts().len() == 2 && !version.at_least(&[7, 3])).then(|| version.to_string())
}

impl Tree<'_> {
    fn install(&self) -> Option<RocmInstall> {
        let path = self.folders.first()?.clone();
        let [hip_library, hiprtc_library, rccl_library] = self.libraries();
        let hipcc = self.find(&["bin/hipcc", "hip/bin/hipcc"]);
        let hip_version = self
            .hip_version()
            .or_else(|| self.version_in_name(hip_library.as_ref()?));
        let told = self.read(&[".info/version", ".info/version-dev"]);
        let told = told.and_then(|it| Some(Version::parse(&it)?.to_string()));
        if hip_library.is_none() && hipcc.is_none() && hip_version.is_none() && told.is_none() {
            return None;
        }
        let named = || {
            Some(Version::parse(path.file_name()?.to_str()?.strip_prefix("rocm-")?)?.to_string())
        };
        Some(RocmInstall {
            kind: self.kind(&path),
            version: told
                .or_else(named)
                .or_else(|| release_of_hip(hip_version.as_ref()?)),
            rccl_version: self.rccl_version(),
            clang: self.find(&CLANGS),
            device_libraries: self.device_libraries(),
            headers: (TABLE.headers.iter())
                .map(|(library, headers)| (library.clone(), self.has_header(headers)))
                .collect(),
            first_on_library_path: false,
            path,
            hip_version,
            hip_library,
            hiprtc_library,
            rccl_library,
            hipcc,
        })
    }

    fn kind(&self, path: &Path) -> InstallKind {
        if path.to_string_lossy().contains("/_rocm_sdk_") {
            InstallKind::Pip
        } else if self.find(&["conda-meta"]).is_some() {
            InstallKind::Conda
        } else if path == Path::new("/usr") {
            InstallKind::Distribution
        } else {
            InstallKind::Opt
        }
    }

    fn paths<'a>(&'a self, names: &'a [impl AsRef<Path>]) -> impl Iterator<Item = PathBuf> {
        let folders = self.folders.iter();
        folders.flat_map(move |folder| names.iter().map(move |name| folder.join(name)))
    }

    fn find(&self, names: &[impl AsRef<Path>]) -> Option<PathBuf> {
        self.paths(names).find(|path| self.root.exists(path))
    }

    fn read(&self, names: &[&str]) -> Option<String> {
        self.paths(names).find_map(|path| self.root.read(path))
    }

    fn has_header(&self, names: &[String]) -> bool {
        (names.iter()).any(|name| self.find(&[Path::new("include").join(name)]).is_some())
    }

    /// Each of [`LIBRARIES`] under its shortest name.
    fn libraries(&self) -> [Option<PathBuf>; 3] {
        let mut found = [None, None, None];
        for folder in self.paths(&LIBRARY_FOLDERS) {
            let names = self.root.list(&folder).unwrap_or_default();
            for (slot, library) in found.iter_mut().zip(LIBRARIES) {
                let named = names.iter().filter(|name| name.starts_with(library));
                let mut paths = named.map(|name| folder.join(name));
                *slot = slot
                    .take()
                    .or_else(|| paths.find(|it| self.root.exists(it)));
            }
        }
        found
    }

    fn hip_version(&self) -> Option<String> {
        let text = self.read(&[
            "share/hip/version",
            "bin/.hipVersion",
            "include/hip/hip_version.h",
        ])?;
        dotted(|part| {
            let key = format!("HIP_VERSION_{part}");
            field(&text, &key, '=').or_else(|| define(&text, &key))
        })
    }

    fn version_in_name(&self, library: &Path) -> Option<String> {
        let file = self.root.canonical(library)?;
        let version = Version::parse(file.to_str()?.rsplit_once(".so.")?.1)?;
        (version.parts().len() > 1).then(|| version.to_string())
    }

    fn rccl_version(&self) -> Option<String> {
        let header = self.read(&["include/rccl/rccl.h", "include/rccl.h"])?;
        dotted(|part| define(&header, &format!("NCCL_{part}")))
    }

    /// Newer distributions keep the bitcode in clang's own folder.
    fn device_libraries(&self) -> Option<PathBuf> {
        let children = |folder: PathBuf| {
            let names = self.root.list(&folder).unwrap_or_default();
            names.into_iter().rev().map(move |name| folder.join(name))
        };
        let in_clang = || {
            let llvms = self.paths(&["lib"]).flat_map(children);
            let llvms = llvms.filter(|it| {
                it.file_name()
                    .is_some_and(|name| name.to_string_lossy().starts_with("llvm"))
            });
            let clangs = llvms.map(|llvm| llvm.join("lib/clang"));
            let clangs = clangs.chain(self.paths(&["lib/clang", "lib64/rocm/llvm/lib/clang"]));
            let folders = clangs.flat_map(children).collect();
            Tree {
                root: self.root,
                folders,
            }
            .find(&["amdgcn/bitcode", "lib/amdgcn/bitcode"])
        };
        self.find(&BITCODE_FOLDERS).or_else(in_clang)
    }
}

fn dotted<'a>(part: impl Fn(&str) -> Option<&'a str>) -> Option<String> {
    Some([part("MAJOR")?, part("MINOR")?, part("PATCH")?].join("."))
}
