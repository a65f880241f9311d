//! The facts of the ROCm installs, the build tools and the Python stack.

use std::path::Path;

use super::table::TABLE;
use super::{DeepSpeed, InstallKind, Python, Recorder, Snapshot, Tools, Torch};
use crate::facts::package::index_name;
use crate::facts::{Value, Version};

pub fn record(snapshot: &Snapshot, facts: &mut Recorder) {
    rocm_in_use(snapshot, facts);
    if snapshot.rocm.is_some() {
        system_rocm(snapshot, facts);
    }
    if let Some(found) = &snapshot.tools {
        tools(found, facts);
    }
    let Some(python) = &snapshot.python else {
        return;
    };
    if let Some(found) = &python.torch {
        torch(snapshot, found, facts);
    }
    packages(python, facts);
    if let Some((deepspeed, torch)) = python.deepspeed.as_ref().zip(python.torch.as_ref()) {
        let mismatch = deepspeed.prebuilt_mismatch(torch);
        facts
            .source(text(&deepspeed.path.join("git_version_info_installed.py")))
            .or_absent("deepspeed.prebuilt_mismatch", mismatch);
    }
}

fn text(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

fn major_minor(version: Option<&str>) -> Option<Version> {
    Some(Version::parse(version?)?.truncated(2))
}

fn rocm_in_use(snapshot: &Snapshot, facts: &mut Recorder) {
    if let Some(install) = snapshot.runtime_rocm() {
        facts
            .source(text(&install.path))
            .if_known("rocm.version", install.release())
            .version("rccl.version", install.rccl_version.as_deref());
    }
}

fn system_rocm(snapshot: &Snapshot, facts: &mut Recorder) {
    let Some(install) = snapshot.system_rocm() else {
        let mut source = facts
            .source("/opt, /usr, PATH and the Python environment")
            .saying("no ROCm install");
        for name in ["kind", "system", "path", "releases", "hipcc"] {
            source = source.is(&format!("rocm.{name}"), Value::Absent);
        }
        return;
    };
    let others = snapshot.installs().iter();
    let releases = others
        .filter(|install| install.kind != InstallKind::Torch)
        .filter_map(|install| install.version.clone());
    let bitcode = install.device_libraries.as_deref();
    facts
        .source(text(&install.path))
        .is("rocm.kind", install.kind.name())
        .is("rocm.path", text(&install.path))
        .if_known("rocm.system", install.release())
        .list("rocm.releases", releases.collect())
        .or_absent("rocm.hipcc", install.hipcc.as_deref().map(text))
        .or_absent("rocm.device_libraries", bitcode.map(text))
        .list("rocm.missing_headers", install.headers_that(false));
}

fn tools(tools: &Tools, facts: &mut Recorder) {
    let has = |program| tools.programs.get(program).map(Option::is_some);
    facts
        .source("PATH")
        .if_known("tools.ninja", has("ninja"))
        .if_known("tools.cxx", has("c++"));
    facts
        .source("/usr/lib/gcc")
        .version("tools.gcc", tools.gcc_version.as_deref());
    facts
        .source("/usr/include")
        .if_known("tools.gcc_cxx_headers", tools.gcc_cxx_headers)
        .if_known("tools.libaio", tools.libaio_headers);
    let stale = tools.stale_variables.first();
    facts
        .source("environment")
        .or_absent("rocm.stale_variable", stale.cloned());
}

fn torch(snapshot: &Snapshot, torch: &Torch, facts: &mut Recorder) {
    let mut installs = snapshot.installs().iter();
    let bundles = installs.any(|install| install.kind == InstallKind::Torch);
    let version = torch.version.as_deref().unwrap_or("of unknown version");
    let built_for = match (&torch.hip, &torch.cuda) {
        (Some(hip), _) => format!("HIP {hip}"),
        (_, Some(cuda)) => format!("CUDA {cuda}"),
        _ => "neither ROCm nor CUDA".to_owned(),
    };
    facts
        .source(text(&torch.path.join("version.py")))
        .is("torch.path", text(&torch.path))
        .is("torch.bundles_rocm", bundles)
        .saying(format!("torch {version}, built for {built_for}"))
        .version("pkg.torch", torch.version.as_deref())
        .if_known("torch.backend", torch.backend.clone())
        .if_known("torch.rocm", major_minor(torch.rocm.as_deref()))
        .version("rocm.version", torch.rocm.as_deref());
}

fn packages(python: &Python, facts: &mut Recorder) {
    let interpreter = text(&python.executable);
    facts
        .source(&interpreter)
        .is("python.path", interpreter.as_str())
        .version("python.version", python.version.as_deref())
        .if_known("python.headers", python.headers);
    if python.site_packages.is_empty() {
        return;
    }
    for (name, version) in &python.packages {
        // It is installed even when its version cannot be compared.
        let value = Version::parse(version).map_or_else(|| version.as_str().into(), Value::from);
        facts
            .source(&interpreter)
            .saying(format!("{name} {version}"))
            .is(&format!("pkg.{name}"), value);
    }
    facts.mark_complete("pkg.");
    let tritons = python.packages.keys().filter(|it| TABLE.tritons.has(it));
    let tritons: Vec<String> = tritons.map(|name| index_name(name)).collect();
    facts
        .source(&interpreter)
        .list("python.cuda_packages", cuda_packages(python))
        .or_absent("python.tritons", (tritons.len() > 1).then_some(tritons))
        .list("python.other_torch", pinned_to_another_torch(python));
}

fn cuda_packages(python: &Python) -> Vec<String> {
    let has_cuda_tag = |version: &str| {
        let mut tags = version.split(['+', '.']).skip(1);
        tags.any(|tag| {
            let rest = tag.strip_prefix("cu");
            rest.is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
        })
    };
    let built_for_cuda = python.packages.iter().filter(|(name, version)| {
        *name != "torch" && (has_cuda_tag(version) || TABLE.cuda_packages.has(name))
    });
    built_for_cuda.map(|(name, _)| index_name(name)).collect()
}

fn pinned_to_another_torch(python: &Python) -> Vec<String> {
    let installed = python.packages.get("torch");
    let installed = installed.and_then(|version| Version::parse(version));
    let differs = |pin: &str| {
        let order = || installed.as_ref()?.compare_to(&Version::parse(pin)?);
        order().is_some_and(|order| order.is_ne())
    };
    let pins = python.torch_pins.iter().filter(|(_, pin)| differs(pin));
    pins.map(|(name, _)| index_name(name)).collect()
}

impl DeepSpeed {
    /// What the prebuilt ops were compiled for, when DeepSpeed will refuse to load them into `torch`.
    pub fn prebuilt_mismatch(&self, torch: &Torch) -> Option<String> {
        let differing = |what: &str, built: &Option<String>, now: &Option<String>| {
            let built = major_minor(built.as_deref())?;
            (built != major_minor(now.as_deref())?).then(|| format!("{what} {built}"))
        };
        self.prebuilt_ops.first()?;
        differing("PyTorch", &self.built_torch, &torch.version)
            .or_else(|| differing("HIP", &self.built_hip, &torch.hip))
    }
}
