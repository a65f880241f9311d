//! Truncated files, lying headers and decompression bombs.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rocdoctor::codeobj::inspect_bytes;
use rocdoctor::facts::TargetId;

use super::made::{self, ZLIB, ZSTD};
use super::{Folder, each};
use crate::support::assert_says;

fn plain() -> Vec<u8> {
    made::bundle(&["gfx90a", "gfx942"], &["_Z5scalePf"])
}

fn patched(mut bytes: Vec<u8>, at: usize, value: u64) -> Vec<u8> {
    bytes[at..at + 8].copy_from_slice(&value.to_le_bytes());
    bytes
}

fn cut(bytes: Vec<u8>) -> Vec<u8> {
    bytes[..bytes.len() - 9].to_vec()
}

/// Each damaged file, and what its error must say.
fn damaged() -> Vec<(&'static str, Vec<u8>, &'static str)> {
    let packed = zstd::encode_all(plain().as_slice(), 1).unwrap();
    let padded = zstd::encode_all([plain(), vec![0; 1 << 20]].concat().as_slice(), 1).unwrap();
    let claiming = |packed, size| made::compressed_claiming(3, ZSTD, packed, size);
    let mislabelled = [(
        "hipv4-amdgcn-amd-amdhsa--gfx942".into(),
        made::code_object("gfx90a", &[]),
    )];
    let nested = (0..5).fold(Vec::new(), |inner, _| made::wheel(&[("inner.zip", inner)]));
    vec![
        (
            "cut.so",
            cut(made::library(&[plain()])),
            "truncated or corrupt: the ELF section table",
        ),
        (
            "cut.co",
            cut(plain()),
            "truncated or corrupt: entry hipv4-amdgcn-amd-amdhsa--gfx942",
        ),
        (
            "cut.a",
            cut(made::archive(&[("a.o", plain())])),
            "truncated or corrupt: an archive member",
        ),
        (
            "cut.whl",
            cut(made::wheel(&[("a.so", plain())])),
            "truncated or not a zip file",
        ),
        (
            "cut.kpack",
            cut(made::kpack("gfx942", 1)),
            "the kpack index cannot be parsed",
        ),
        (
            "cut1.co",
            cut(made::compressed(1, ZLIB, &plain())),
            "decompress",
        ),
        (
            "cut2.co",
            cut(made::compressed(2, ZSTD, &plain())),
            "truncated or corrupt: the compressed data",
        ),
        (
            "count.co",
            patched(plain(), 24, u64::MAX),
            "entries, past the limit",
        ),
        ("id.co", patched(plain(), 48, u64::MAX), "an entry's id"),
        (
            "offset.co",
            patched(patched(plain(), 32, u64::MAX), 40, 2),
            "needs 2 bytes at offset",
        ),
        (
            "total.co",
            patched(claiming(&packed, 1), 8, 3),
            "total size of 3 bytes",
        ),
        (
            "label.co",
            made::bundle_of(&mislabelled),
            "the entry for gfx942 holds code for gfx90a",
        ),
        (
            "version.co",
            made::compressed(4, ZSTD, &plain()),
            "version 4",
        ),
        (
            "short.co",
            claiming(&packed, plain().len() + 1),
            "ends before its stated size",
        ),
        (
            "long.co",
            claiming(&padded, plain().len()),
            "decompresses to more than",
        ),
        ("bomb.co", claiming(&padded, 8 << 30), "decompression bomb"),
        ("nested.zip", nested, "nested past the limit"),
    ]
}

#[test]
fn each_damaged_file_gets_a_clear_error_and_the_scan_goes_on() {
    let folder = Folder::with("sound.so", made::library(&[plain()]));
    for (name, bytes, _) in damaged() {
        folder.write(name, bytes);
    }
    let outcome = folder.inspect(".", "gfx942");
    let document = outcome.json();
    let binary = |name: &str| {
        let mut all = document["binaries"].as_array().unwrap().iter();
        all.find(|binary| binary["path"].as_str().unwrap()[2..].starts_with(name))
            .expect(name)
            .clone()
    };
    for (name, _, cause) in damaged() {
        assert_says(&binary(name)["error"], cause);
        assert!(
            each(&binary(name)["coverage"], "status").is_empty(),
            "{name} got a verdict"
        );
    }
    assert_eq!(binary("sound.so")["coverage"][0]["status"], "loads");
    assert!(
        outcome
            .rules()
            .iter()
            .all(|rule| rule == "binary-unreadable")
    );
    folder
        .run("inspect . --offload-arch gfx942 --fail-on error")
        .expect_exit(1);
}

#[test]
fn a_damaged_file_that_is_the_only_input_is_unreadable_input() {
    let outcome = Folder::with("cut.co", cut(plain()))
        .run("inspect cut.co --format json")
        .expect_exit(2);
    assert_says(
        &outcome.json()["error"],
        "cut.co: bundle at offset 0: truncated",
    );
}

#[test]
fn bundles_that_are_each_within_the_limits_cannot_add_up_to_a_bomb() {
    let bomb = made::compressed(3, ZSTD, &[plain(), vec![0; 128 << 20]].concat());
    let found = inspect_bytes("x.co", &bomb.repeat(40), &[]);
    assert!(
        found[0]
            .error
            .as_ref()
            .unwrap()
            .contains("decompression bomb"),
        "{:?}",
        found[0].error
    );
}

#[test]
fn no_truncation_of_a_file_passes_for_complete() {
    let target = [TargetId::parse("gfx942").unwrap()];
    for (name, whole) in samples().into_iter().filter(|(name, _)| *name != "x.a") {
        for length in 0..whole.len() {
            let found = inspect_bytes(name, &whole[..length], &target);
            assert!(
                found.iter().all(|binary| binary.error.is_some()),
                "{name} cut to {length}"
            );
        }
    }
}

fn samples() -> Vec<(&'static str, Vec<u8>)> {
    let library = made::elf(&[(
        ".hip_fatbin",
        &[plain(), made::compressed(2, ZSTD, &plain())].concat(),
    )]);
    vec![
        ("plain.co", plain()),
        ("bare.co", made::code_object("gfx942", &["k"])),
        ("one.co", made::compressed(1, ZLIB, &plain())),
        ("three.co", made::compressed(3, ZSTD, &plain())),
        ("x.kpack", made::kpack("gfx942", 2)),
        ("kpack.so", made::kpack_library()),
        ("x.a", made::archive(&[("a.o", library.clone())])),
        ("x.whl", made::wheel(&[("gfx942/a.so", library.clone())])),
        ("x.so", library),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_mutated_file_gets_a_verdict_or_an_error_but_never_both(
        (name, mut bytes) in prop::sample::select(samples()),
        edits in prop::collection::vec((any::<prop::sample::Index>(), prop_oneof![Just(0u8), Just(0xff), any::<u8>()], 1..=8usize), 1..4),
    ) {
        for (index, value, run) in edits {
            let at = index.index(bytes.len());
            bytes[at..].iter_mut().take(run).for_each(|byte| *byte = value);
        }
        for binary in inspect_bytes(name, &bytes, &[TargetId::parse("gfx942").unwrap()]) {
            prop_assert_eq!(binary.error.is_some(), binary.coverage.is_empty());
        }
    }
}
