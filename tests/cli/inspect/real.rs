//! Files from real compilers and packages, with LLVM's tools and AMD's runtime as the judges.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use super::{Folder, each, strings};
use crate::support::mock::Mock;
use crate::support::{Outcome, Run, assert_says, tool};

const ROCRAND: &str = "/usr/lib/x86_64-linux-gnu/librocrand.so.1";
const BARE_KERNEL: &str = "extern \"C\" __attribute__((global)) void fill(int* p) { *p = 1; }";
const CLANG: &str = "clang-19 -x hip --cuda-device-only -nogpulib -nogpuinc";

fn shell(folder: &Folder, script: &str) -> Outcome {
    Command::new("sh")
        .args(["-ec", script])
        .current_dir(folder.root())
        .run()
        .expect_exit(0)
}

/// A source with one kernel, `demo::NAME`.
fn source(name: &str) -> String {
    format!(
        "#include <hip/hip_runtime.h>
         namespace demo {{ template <class T> __global__ void {name}(T* p) {{ *p = 1; }} }}
         void launch_{name}(int* p) {{ demo::{name}<<<1, 1>>>(p); }}"
    )
}

/// The targets of each bundle in a library, as clang's bundler lists them.
fn targets_by_clang(library: &Path) -> Vec<BTreeSet<String>> {
    let folder = Folder::new();
    shell(
        &folder,
        &format!(
            "llvm-objcopy-19 --dump-section .hip_fatbin=section '{}' copy",
            library.display()
        ),
    );
    let section = fs::read(folder.root().join("section")).unwrap();
    let is_start = |at: &usize| {
        section[*at..].starts_with(b"__CLANG_OFFLOAD_BUNDLE__")
            || section[*at..].starts_with(b"CCOB")
    };
    let starts: Vec<usize> = (0..section.len())
        .step_by(4096)
        .filter(is_start)
        .chain([section.len()])
        .collect();
    let list = |range: &[usize]| {
        let bundle = &section[range[0]..range[1]];
        // Clang 19 knows neither version 3 nor padding after a compressed bundle, so zstd unpacks it.
        if let Some([version, ..]) = bundle.strip_prefix(b"CCOB") {
            let total = u32::from_le_bytes(bundle[8..12].try_into().unwrap()) as usize;
            folder.write(
                "bundle.zst",
                &bundle[if *version == 3 { 32 } else { 24 }..total],
            );
            shell(&folder, "zstd -qdf bundle.zst");
        } else {
            folder.write("bundle", bundle);
        }
        let ids = shell(
            &folder,
            "clang-offload-bundler-19 --list --type=o --input=bundle",
        )
        .stdout;
        ids.lines()
            .filter_map(|id| Some(id.split_once("amdhsa--")?.1.to_owned()))
            .collect()
    };
    starts.windows(2).map(list).collect()
}

fn targets_by_inspect(binary: &Value) -> Vec<BTreeSet<String>> {
    let lists = each(&binary["bundles"], "targets").into_iter().map(strings);
    lists
        .map(|targets| targets.into_iter().map(String::from).collect())
        .collect()
}

#[test]
#[ignore = "needs librocrand and clang 19"]
fn librocrand_holds_what_clang_says_and_belongs_to_its_debian_package() {
    let document = Folder::new().inspect(ROCRAND, "gfx942").json();
    let expected = targets_by_clang(Path::new(ROCRAND));
    assert!(expected[0].contains("gfx90a:xnack-"));
    assert_eq!(targets_by_inspect(&document["binaries"][0]), expected);
    assert_says(
        &document["findings"][0]["cause"],
        "dpkg package librocrand1",
    );
}

#[test]
#[ignore = "needs the downloaded wheels and clang 19"]
fn real_wheels_hold_what_clang_says() {
    let wheels: Vec<_> = fs::read_dir(tool("downloads/wheels"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    assert_eq!(wheels.len(), 3);
    for wheel in wheels {
        let folder = Folder::new();
        std::os::unix::fs::symlink(wheel, folder.root().join("p.whl")).unwrap();
        let script = "unzip -q p.whl '*.so*'; grep -rlF .hip_fatbin -- */ | LC_ALL=C sort";
        let libraries = shell(&folder, script).stdout;
        let document = folder.inspect("p.whl", "gfx942").json();
        let paths: Vec<_> = libraries
            .lines()
            .map(|library| format!("p.whl!{library}"))
            .collect();
        assert!(!paths.is_empty());
        assert_eq!(
            each(&document["binaries"], "path"),
            Vec::from_iter(paths.iter().map(String::as_str))
        );
        for (library, binary) in libraries
            .lines()
            .zip(document["binaries"].as_array().unwrap())
        {
            assert_eq!(
                targets_by_inspect(binary),
                targets_by_clang(&folder.root().join(library)),
                "{library}"
            );
        }
    }
}

#[test]
#[ignore = "needs hipcc"]
fn objects_for_two_targets_link_to_a_library_that_partly_misses_each() {
    let folder = Folder::with("a.hip", source("alpha"));
    folder.write("b.hip", source("beta"));
    shell(
        &folder,
        "hipcc -fPIC -c a.hip --offload-arch=gfx90a; hipcc -fPIC -c b.hip --offload-arch=gfx906
         hipcc -fgpu-rdc -c a.hip --offload-arch=gfx90a -o relocatable.o
         cc -shared a.o b.o -o libmixed.so; ar rcs libmixed.a a.o b.o",
    );
    for library in ["libmixed.so", "libmixed.a"] {
        let outcome = folder.inspect(library, "gfx90a");
        assert_eq!(outcome.rules(), ["binary-partly-missing-target"]);
        assert_says(
            &outcome.json()["findings"][0]["cause"],
            "1 kernel (demo::beta)",
        );
    }
    let objects = folder.inspect("a.o relocatable.o", "gfx90a");
    assert_eq!(
        each(&objects.json()["binaries"], "kind"),
        ["object", "object"]
    );
    assert!(objects.rules().is_empty());
}

#[test]
#[ignore = "needs clang 19"]
fn clangs_compressed_generic_and_bare_outputs_are_read() {
    let folder = Folder::with("k.hip", BARE_KERNEL);
    shell(
        &folder,
        &format!(
            "{CLANG} k.hip --offload-arch=gfx942,gfx11-generic -mcode-object-version=6 --offload-compress -o a.co
             {CLANG} k.hip --offload-arch=gfx90a:sramecc+:xnack- --no-gpu-bundle-output -o b.hsaco
             clang-offload-packager-19 --image=file=b.hsaco,triple=amdgcn-amd-amdhsa,arch=gfx90a,kind=hip -o image
             clang-19 -x c -c /dev/null -Xclang -fembed-offload-object=image -o c.o"
        ),
    );
    let document = folder.inspect("a.co b.hsaco c.o", "gfx1102").json();
    let targets: Vec<_> = each(&document["binaries"], "targets")
        .into_iter()
        .map(strings)
        .collect();
    assert_eq!(
        targets,
        [
            vec!["gfx942", "gfx11-generic"],
            vec!["gfx90a:sramecc+:xnack-"],
            vec!["gfx90a"]
        ]
    );
    assert_eq!(document["binaries"][0]["coverage"][0]["status"], "loads");
    let bundle = &document["binaries"][0]["bundles"][0];
    assert_eq!(bundle["compression"]["method"], "zstd");
    assert_eq!(strings(&bundle["kernels"]), ["fill"]);
    assert_eq!(each(&bundle["code_objects"], "wavefront_size"), [32, 64]);
    assert_eq!(
        document["binaries"][1]["bundles"][0]["code_objects"][0]["version"],
        5
    );
}

#[test]
#[ignore = "needs clang 19, the HIP runtimes and a C compiler"]
fn the_verdict_for_this_machine_is_what_the_real_runtime_does() {
    const LOAD: &str = "import ctypes as c, sys
hip = c.CDLL('libamdhip64.so.6')
sys.exit(hip.hipModuleLoadData(c.byref(c.c_void_p()), open('k.co', 'rb').read()) != 0)";
    let (folder, machine) = (
        Folder::with("k.hip", BARE_KERNEL),
        Mock::new("gfx90a").start(),
    );
    let mut outcomes = BTreeSet::new();
    for target in [
        "gfx90a",
        "gfx90a:xnack-",
        "gfx90a:xnack+",
        "gfx90a:sramecc-",
        "gfx90a:sramecc+",
        "gfx908",
    ] {
        shell(
            &folder,
            &format!("{CLANG} k.hip --offload-arch={target} -o k.co"),
        );
        let mut load = Command::new("python3");
        machine.apply(load.args(["-c", LOAD]).current_dir(folder.root()));
        let verdict = machine
            .rocdoctor(&["inspect", "k.co", "--fail-on=error"])
            .current_dir(folder.root())
            .run();
        assert_eq!(verdict.code, load.run().code, "{target}: {verdict:?}");
        outcomes.insert(verdict.code);
    }
    assert_eq!(outcomes, BTreeSet::from([Some(0), Some(1)]));
}
