//! What a file lacks, whose it is, and how to mend it.

use super::{Folder, each, made};
use crate::support::{Run, assert_says, rocdoctor};

#[test]
fn no_code_for_the_target_is_an_error_whose_confirm_fails_until_it_is_mended() {
    let folder = Folder::with("site/flash_attn_2_cuda.so", made::library_for(&["gfx90a"]));
    folder.install("site", "flash_attn-2.7.0", &["flash_attn_2_cuda.so"]);
    let outcome = folder.inspect("site", "gfx90a,gfx942");
    assert_eq!(outcome.rules(), ["binary-missing-target"]);
    let finding = &outcome.json()["findings"][0];
    assert_eq!(finding["severity"], "error");
    assert_eq!(finding["title"], "No gfx942 code in flash_attn_2_cuda.so");
    assert_says(&finding["cause"], "pip package flash_attn 2.7.0");
    let rebuild = finding["fixes"][0]["commands"][0].as_str().unwrap();
    assert!(
        rebuild.starts_with("GPU_ARCHS='gfx90a;gfx942' "),
        "{rebuild}"
    );
    let confirm = finding["confirm"].as_str().unwrap();
    folder.run(confirm).expect_exit(1);
    folder.write("site/flash_attn_2_cuda.so", made::library_for(&["gfx942"]));
    folder.run(confirm).expect_exit(0);
}

#[test]
fn a_partial_miss_is_a_warning_that_names_only_the_affected_kernels() {
    let members = [
        ("transformer_engine/libte.so", made::partial_library()),
        ("transformer_engine-1.8.0.dist-info/METADATA", Vec::new()),
    ];
    let folder = Folder::with("te.whl", made::wheel(&members));
    let outcome = folder.inspect("te.whl", "gfx942");
    assert_eq!(outcome.rules(), ["binary-partly-missing-target"]);
    let finding = &outcome.json()["findings"][0];
    assert_says(&finding["cause"], "1 kernel (ck::fmha) cannot launch");
    assert_says(&finding["fixes"], "NVTE_ROCM_ARCH=gfx942");
    folder
        .run("inspect te.whl --offload-arch gfx942 --fail-on error")
        .expect_exit(0);
    folder
        .run(finding["confirm"].as_str().unwrap())
        .expect_exit(1);
}

#[test]
fn features_must_match_where_both_sides_name_them() {
    let folder = Folder::with("on.so", made::library_for(&["gfx90a:xnack+"]));
    folder.write(
        "both.so",
        made::library_for(&["gfx90a:xnack+", "gfx90a:xnack-"]),
    );
    assert_eq!(
        folder.inspect("on.so", "gfx90a:xnack-").rules(),
        ["binary-feature-mismatch"]
    );
    assert_eq!(
        folder.inspect("on.so", "gfx90a").rules(),
        ["binary-needs-xnack"]
    );
    assert!(
        folder
            .inspect("on.so", "gfx90a:sramecc+:xnack+")
            .rules()
            .is_empty()
    );
    assert!(
        folder
            .inspect("both.so", "gfx90a,gfx90a:xnack-,gfx90a:xnack+")
            .rules()
            .is_empty()
    );
}

#[test]
fn a_cuda_build_is_an_error_unless_its_package_also_has_amd_code() {
    let folder = Folder::with("site/bnb/cuda.so", made::cuda_library());
    folder.install("site", "bitsandbytes-0.48", &["bnb/cuda.so", "bnb/rocm.so"]);
    assert_eq!(
        folder.inspect("site", "gfx942").rules(),
        ["binary-cuda-only"]
    );
    folder.write("site/bnb/rocm.so", made::library_for(&["gfx942"]));
    assert!(folder.inspect("site", "gfx942").rules().is_empty());
}

#[test]
fn conda_dpkg_and_source_folders_name_the_owner_too() {
    let folder = Folder::new();
    folder.write(
        "env/conda-meta/rccl-2.20-0.json",
        r#"{"name": "rccl", "version": "2.20", "files": ["lib/liba.so"]}"#,
    );
    folder.write(
        "image/var/lib/dpkg/info/librocrand1:amd64.list",
        "/usr\n/usr/lib/libb.so\n",
    );
    folder.write("source/mine.egg-info/top_level.txt", "mine\n");
    for (file, owner) in [
        ("env/lib/liba.so", "conda package rccl 2.20."),
        ("image/usr/lib/libb.so", "dpkg package librocrand1."),
        ("source/mine/ops/c.so", "pip package mine."),
    ] {
        folder.write(file, made::library_for(&["gfx90a"]));
        assert_says(
            &folder.inspect(file, "gfx942").json()["findings"][0]["cause"],
            owner,
        );
    }
}

#[test]
fn a_kpack_library_is_judged_by_the_archives_beside_it() {
    let folder = Folder::with("sdk/lib/libblas.so", made::kpack_library());
    assert_eq!(
        folder.inspect("sdk", "gfx942").rules(),
        ["binary-kpack-missing"]
    );
    folder.write("sdk/.kpack/blas_gfx942.kpack", made::kpack("gfx942", 2));
    folder.write("sdk/.kpack/blas_gfx90a.kpack", made::kpack("gfx90a", 1));
    for path in ["sdk", "sdk/lib/libblas.so"] {
        let document = folder.inspect(path, "gfx942,gfx90a,gfx1100").json();
        assert_eq!(each(&document["binaries"], "path"), ["sdk/lib/libblas.so"]);
        assert_eq!(
            each(&document["binaries"][0]["coverage"], "status"),
            ["loads", "partial", "missing"]
        );
    }
    let elsewhere = folder.write("other.kpack", made::kpack("gfx1100", 2));
    let mut command = rocdoctor(&[
        "inspect",
        "sdk",
        "--offload-arch=gfx1100",
        "--fail-on=warning",
    ]);
    command
        .current_dir(folder.root())
        .env("ROCM_KPACK_PATH_PREFIX", elsewhere)
        .run()
        .expect_exit(0);
}

#[test]
fn a_kpack_wheel_is_complete_only_with_its_device_wheel() {
    let folder = Folder::with(
        "host.whl",
        made::wheel(&[("sdk/lib/libblas.so", made::kpack_library())]),
    );
    folder.write(
        "device.whl",
        made::wheel(&[("sdk/.kpack/blas_gfx942.kpack", made::kpack("gfx942", 1))]),
    );
    assert_eq!(
        folder.inspect("host.whl", "gfx942").rules(),
        ["binary-kpack-in-another-wheel"]
    );
    assert!(
        folder
            .inspect("host.whl device.whl", "gfx942")
            .rules()
            .is_empty()
    );
}

#[test]
fn a_hostile_file_name_stays_one_word_of_the_confirm_command() {
    let folder = Folder::with("a b$(id).so", made::library_for(&["gfx90a"]));
    assert_says(
        &folder.inspect(".", "gfx942").json()["findings"][0]["confirm"],
        "inspect './a b$(id).so' --offload-arch",
    );
}

#[test]
fn a_gate_with_nothing_to_judge_against_does_not_pass() {
    let folder = Folder::with("libx.so", made::library_for(&["gfx90a"]));
    let without_gpus = |args: &[&str]| {
        rocdoctor(args)
            .current_dir(folder.root())
            .env("ROCR_VISIBLE_DEVICES", "-1")
            .run()
    };
    without_gpus(&["inspect", "libx.so"]).expect_exit(0);
    without_gpus(&["inspect", "libx.so", "--fail-on=error"]).expect_exit(3);
    without_gpus(&["inspect", "libx.so", "--offload-arch=native"]).expect_exit(3);
}

#[test]
fn a_missing_path_or_a_mistyped_target_is_bad_usage() {
    let folder = Folder::with("libx.so", made::library_for(&["gfx90a"]));
    assert_says(
        &folder
            .run("inspect libx.so gone.so --format json")
            .expect_exit(2)
            .json()["error"],
        "gone.so",
    );
    let typo = folder
        .run("inspect libx.so --offload-arch gfx924")
        .expect_exit(2);
    assert!(typo.stderr.contains("did you mean gfx942?"), "{typo:?}");
}
