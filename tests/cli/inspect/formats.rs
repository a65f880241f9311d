//! Each format is read, and what it holds is listed.

use serde_json::{Value, json};

use super::made::{self, ZLIB, ZSTD};
use super::{Folder, each, strings};
use crate::support::assert_says;

fn only_binary(name: &str, bytes: &[u8], target: &str) -> Value {
    let document = Folder::with(name, bytes).inspect(name, target).json();
    assert_eq!(
        document["binaries"].as_array().unwrap().len(),
        1,
        "{document:#}"
    );
    assert_eq!(document["binaries"][0]["error"], Value::Null);
    document["binaries"][0].clone()
}

#[test]
fn a_library_lists_each_bundle_and_their_union() {
    let first = made::bundle(&["gfx1030", "gfx90a:xnack-"], &["a", "b"]);
    let library = made::library(&[first, made::bundle(&["gfx906"], &["c"])]);
    let binary = only_binary("libx.so", &library, "gfx906");
    assert_eq!(
        strings(&binary["targets"]),
        ["gfx906", "gfx90a:xnack-", "gfx1030"]
    );
    assert_eq!(
        each(&binary["bundles"], "targets"),
        [&json!(["gfx90a:xnack-", "gfx1030"]), &json!(["gfx906"])]
    );
    let bundle = &binary["bundles"][0];
    assert_eq!(strings(&bundle["kernels"]), ["a", "b"]);
    assert_eq!(each(&bundle["code_objects"], "wavefront_size"), [32, 64]);
    assert_eq!(each(&bundle["code_objects"], "version"), [6, 6]);
}

#[test]
fn compressed_bundles_of_every_version_and_method_follow_one_another() {
    let forms = [
        (1, ZLIB),
        (1, ZSTD),
        (2, ZLIB),
        (2, ZSTD),
        (3, ZLIB),
        (3, ZSTD),
    ];
    let plain = made::bundle(&["gfx942"], &["k"]);
    let bundles = forms.map(|(version, method)| made::compressed(version, method, &plain));
    for file in [made::library(&bundles), bundles.concat()] {
        let binary = only_binary("x", &file, "gfx942");
        let versions: Vec<_> = each(&binary["bundles"], "compression")
            .iter()
            .map(|it| &it["version"])
            .collect();
        assert_eq!(versions, [1, 1, 2, 2, 3, 3]);
        assert_eq!(binary["coverage"][0]["status"], "loads");
    }
}

#[test]
fn a_bundle_inside_a_payload_is_not_a_bundle_of_the_file() {
    let payload = [
        made::code_object("gfx90a", &["k"]),
        made::bundle(&["gfx942"], &["k"]),
    ]
    .concat();
    let outer = made::bundle_of(&[("hip-amdgcn-amd-amdhsa-gfx90a".into(), payload)]);
    let binary = only_binary("libx.so", &made::library(&[outer]), "gfx942");
    assert_eq!(strings(&binary["targets"]), ["gfx90a"]);
}

#[test]
fn generic_code_loads_on_its_family_and_spirv_on_any_gpu() {
    let generic = only_binary(
        "x.co",
        &made::bundle(&["gfx10-3-generic"], &["k"]),
        "gfx1031,gfx1100",
    );
    assert_eq!(each(&generic["coverage"], "status"), ["loads", "missing"]);
    let spirv = made::bundle_of(&[(
        "hip-spirv64-amd-amdhsa--amdgcnspirv".into(),
        b"\x03\x02\x23\x07".into(),
    )]);
    let spirv = only_binary("x.co", &spirv, "gfx950");
    assert_eq!(strings(&spirv["targets"]), ["amdgcnspirv"]);
    assert_eq!(spirv["coverage"][0]["status"], "loads");
}

#[test]
fn a_bare_code_object_is_known_by_its_bytes_even_for_a_gpu_newer_than_the_table() {
    for gfx in ["gfx942", "gfx1399"] {
        let binary = only_binary("notes.txt", &made::code_object(gfx, &["k"]), "gfx942");
        assert_eq!(strings(&binary["targets"]), [gfx]);
    }
}

#[test]
fn a_static_library_names_the_member_of_each_bundle() {
    let members = [
        (
            "attention_forward_kernels.o",
            made::library_for(&["gfx90a"]),
        ),
        ("host.o", made::elf(&[(".text", b"x")])),
        ("b.o", made::library_for(&["gfx942"])),
    ];
    let binary = only_binary("libx.a", &made::archive(&members), "gfx942");
    assert_eq!(
        each(&binary["bundles"], "member"),
        ["attention_forward_kernels.o", "b.o"]
    );
    assert_eq!(binary["coverage"][0]["bundles_missing"], json!([0]));
}

#[test]
fn a_wheel_is_read_in_place_even_inside_a_zip_file() {
    let filler: Vec<u8> = (0..400_000u32).flat_map(u32::to_le_bytes).collect();
    let library = made::elf(&[
        (".hip_fatbin", &made::bundle(&["gfx90a"], &["k"])),
        (".text", &filler),
    ]);
    let wheel = made::wheel(&[("p/__init__.py", b"pass".into()), ("p/_C.so", library)]);
    assert_eq!(
        only_binary("p.whl", &wheel, "gfx90a")["path"],
        "p.whl!p/_C.so"
    );
    assert_eq!(
        only_binary("download", &wheel, "gfx90a")["path"],
        "download!p/_C.so"
    );
    let nested = only_binary("all.zip", &made::wheel(&[("p.whl", wheel)]), "gfx90a");
    assert_eq!(nested["path"], "all.zip!p.whl!p/_C.so");
    assert_eq!(strings(&nested["targets"]), ["gfx90a"]);
}

#[test]
fn a_file_without_gpu_code_is_said_to_have_none() {
    let folder = Folder::with("libhost.so", made::elf(&[(".text", b"x")]));
    let outcome = folder
        .run("inspect libhost.so --offload-arch gfx942")
        .expect_exit(0);
    assert_eq!(outcome.stdout, "No GPU code in 1 file.\n");
}

#[test]
fn the_text_shows_what_a_file_holds_and_each_verdict() {
    let folder = Folder::with("lib\x1b[2Jx.so", made::partial_library());
    let text = folder
        .run("inspect . --offload-arch mi250x,mi300x")
        .expect_exit(0)
        .stdout;
    let listing = "./libx.so
  2 bundles, 2 kernels, code object v6, wavefront 64
  gfx90a gfx942
  gfx90a: loads
  gfx942: missing from 1 of 2 bundles
";
    assert!(text.contains(listing), "{text}");
}

#[test]
fn a_tarball_is_skipped_with_the_reason() {
    let document = Folder::with("rocm-6.2.tar.gz", b"\x1f\x8b")
        .inspect("rocm-6.2.tar.gz", "gfx942")
        .json();
    assert_eq!(document["files_read"], 0);
    assert_says(&document["skipped"][0]["reason"], "unpack it first");
}
