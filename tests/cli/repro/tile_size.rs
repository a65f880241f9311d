//! The 64-wide tile, with the real hipcc.

use crate::support::{Run, rocdoctor};

#[test]
#[ignore = "needs hipcc"]
fn it_shows_the_real_error_and_the_build_that_works() {
    let outcome = rocdoctor(&["repro", "tile-size", "--format", "json"])
        .run()
        .expect_exit(0);
    let document = outcome.json();
    assert_eq!(document["verdict"], "fixed");
    assert_eq!(document["backend"], "cpu", "nothing ran on a GPU");
    assert!(
        document["arms"][0]["error"]
            .as_str()
            .unwrap()
            .starts_with("Tile size")
    );
    assert_eq!(document["arms"][1]["ok"], true);
    assert_eq!(outcome.rules()[0], "deepspeed-wavefront-64-tile");
}

#[test]
#[ignore = "needs a machine with no ROCm under /opt"]
fn it_is_skipped_with_no_compiler_and_says_what_to_install() {
    let mut command = rocdoctor(&["repro", "tile-size", "--format", "json"]);
    let document = command.env("PATH", "/nowhere").run().expect_exit(3).json();
    assert_eq!(document["verdict"], "skipped");
    assert!(
        document["summary"]
            .as_str()
            .unwrap()
            .contains("install hipcc")
    );
}

#[test]
#[ignore = "needs hipcc"]
fn all_does_not_report_the_planted_tile_as_a_fault_of_the_machine() {
    let flags = "repro all --format json --backend cpu --params 10000 --vram 1M --world-size 2 --max-bytes 64";
    let outcome = rocdoctor(&[])
        .args(flags.split(' '))
        .env("PATH", "/usr/bin:/bin")
        .run();
    let tile = &outcome.json()["repros"][2];
    assert_eq!([&tile["name"], &tile["verdict"]], ["tile-size", "fixed"]);
    assert_eq!(outcome.rules(), [""; 0]);
}
