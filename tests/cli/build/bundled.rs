//! The bundled kernels and the feature table.

use std::process::Command;

use serde_json::{Value, json};

use super::{Workshop, finds};
use crate::support::mock::Mock;
use crate::support::{Run, tool};

fn status<'a>(document: &'a Value, name: &str, target: &str) -> &'a str {
    let mut features = document["features"].as_array().unwrap().iter();
    let feature = features.find(|it| it["name"] == name && it["target"] == target);
    feature.unwrap()["status"].as_str().unwrap()
}

fn path_with_bin(workshop: &Workshop) -> String {
    format!("{}:/usr/bin:/bin", workshop.path("bin").display())
}

#[test]
fn a_mistyped_target_gets_a_suggestion() {
    let outcome = Workshop::with(&[])
        .text("gfx90a,gfx924")
        .run()
        .expect_exit(2);
    assert!(outcome.stderr.contains("did you mean gfx942?"));
    Workshop::with(&[]).text(",").run().expect_exit(2);
}

#[test]
#[ignore = "needs hipcc and clang 19"]
fn clangs_tools_find_both_targets_in_the_output() {
    let workshop = Workshop::with(&[]);
    let outcome = workshop
        .json("gfx90a,mi300x --out 'my kernels'")
        .run()
        .expect_exit(0);
    assert_eq!(
        outcome.json()["binaries"][0]["targets"],
        json!(["gfx90a", "gfx942"])
    );
    assert_eq!(outcome.rules(), ["build-hipcc-lacks-target"]);
    workshop.assert_nothing_is_left_behind();

    for gfx in ["gfx90a", "gfx942"] {
        Command::new("clang-offload-bundler-19")
            .args(["--unbundle", "--type=o", "--output=one.co"])
            .arg("--input=my kernels/rocdoctor-kernels.co")
            .arg(format!("--targets=hipv4-amdgcn-amd-amdhsa--{gfx}"))
            .current_dir(workshop.path(""))
            .run()
            .expect_exit(0);
        let mut readelf = Command::new("llvm-readelf-19");
        let notes = readelf.arg("--notes").arg(workshop.path("one.co")).run();
        assert!(
            notes.stdout.contains(&format!("amdhsa--{gfx}")),
            "{notes:?}"
        );
        assert!(notes.stdout.contains("adamw"));
    }
}

#[test]
#[ignore = "needs hipcc"]
fn the_64_wide_tile_is_missing_for_gfx1030_and_present_for_gfx90a() {
    let python = tool("python/bin/python");
    let outcome = Workshop::with(&[])
        .json(&format!("gfx90a,gfx1030 --python {}", python.display()))
        .run()
        .expect_exit(0);
    let document = outcome.json();
    assert_eq!(status(&document, "tile-64", "gfx90a"), "present");
    assert_eq!(status(&document, "tile-64", "gfx1030"), "missing");
    for (name, in_hip_5_2) in [
        ("cxx-library", "present"),
        ("device-libraries", "present"),
        ("hip-headers", "present"),
        ("constexpr-warp-size", "present"),
        ("meta-group-rank", "missing"),
        ("shfl-sync", "missing"),
    ] {
        assert_eq!(status(&document, name, "gfx90a"), in_hip_5_2, "{name}");
    }
    assert_eq!(document["findings"], json!([]));
    assert_ne!(document["deepspeed_ops"], json!([]));
}

#[test]
#[ignore = "needs clang 19 and the headers of HIP 7"]
fn the_probes_follow_the_headers_of_a_newer_hip() {
    let workshop = Workshop::with(&[]);
    let rocm = tool("downloads/triton/triton/backends/amd");
    let flags = format!("-isystem '{}/include'", rocm.display());
    workshop.write(
        "bin/hipcc",
        &format!("#!/bin/sh\nexec clang++-19 {flags} \"$@\"\n"),
    );
    let mut command = workshop.json("gfx942");
    let document = command.env("PATH", path_with_bin(&workshop)).run().json();
    assert_eq!(status(&document, "shfl-sync", "gfx942"), "present");
    assert_eq!(
        status(&document, "constexpr-warp-size", "gfx942"),
        "missing"
    );
}

#[test]
#[ignore = "needs clang 19"]
fn a_compiler_that_can_build_nothing_of_hip_leaves_the_features_unknown() {
    let hipcc = "#!/bin/sh\nexec clang++-19 -nostdinc++ \"$@\"\n";
    let workshop = Workshop::with(&[("bin/hipcc", hipcc)]);
    let mut command = workshop.json("gfx90a");
    let document = command.env("PATH", path_with_bin(&workshop)).run().json();
    assert_eq!(status(&document, "cxx-library", "gfx90a"), "missing");
    assert_eq!(status(&document, "shfl-sync", "gfx90a"), "unknown");
    assert_eq!(document["outcome"], "built");
}

#[test]
fn a_compiler_that_writes_no_gpu_code_is_not_believed() {
    let workshop = Workshop::with(&[("bin/hipcc", "#!/bin/sh\necho junk >device.co\n")]);
    let mut command = workshop.json("gfx90a --out out");
    let outcome = command
        .env("ROCM_HOME", workshop.path(""))
        .run()
        .expect_exit(1);
    assert_eq!(outcome.rules(), ["build-compiler-fails"]);
    assert!(!workshop.path("out/rocdoctor-kernels.co").exists());
}

#[test]
#[ignore = "needs hipcc, and no compiler that knows gfx950"]
fn a_target_that_no_compiler_knows_names_the_release_that_does() {
    let outcome = Workshop::with(&[]).text("mi355x").run().expect_exit(1);
    assert!(outcome.stdout.contains("ROCm 7.0 or later"), "{outcome:?}");
}

#[test]
#[ignore = "needs HIP 6.3"]
fn hiprtc_alone_builds_the_kernels_and_its_crash_is_a_finding() {
    let workshop = Workshop::with(&[]);
    let outcome = workshop
        .json("gfx942,gfx950")
        .env("PATH", "/nowhere")
        .env("LD_LIBRARY_PATH", tool("hip-6.3/lib"))
        .run()
        .expect_exit(1);
    let document = outcome.json();
    assert!(
        document["compilers"]["gfx942"]
            .as_str()
            .unwrap()
            .contains("libhiprtc")
    );
    assert_eq!(document["binaries"][0]["targets"], json!(["gfx942"]));
    assert!(finds(&outcome, "build-target-unknown"));
}

#[test]
#[ignore = "needs the HIP runtimes and a C compiler"]
fn native_is_the_gpu_that_the_driver_describes() {
    let machine = Mock::new("gfx90a").start();
    let line = "build --format json --offload-arch native --dry-run -- make";
    let outcome = machine
        .rocdoctor(&line.split(' ').collect::<Vec<_>>())
        .run();
    assert_eq!(outcome.expect_exit(0).json()["targets"], json!(["gfx90a"]));
}
