//! `fix --apply`: what runs, with whose consent, and what counts as proof.

use std::fs;

use serde_json::{Value, json};

use super::{Site, column, commands};
use crate::run::{Started, is_running};
use crate::support::terminal::Terminal;
use crate::support::{Run, eventually};

fn site(fix: Value, confirm: Option<&str>) -> Site {
    let site = Site::new().rule("build", json!({"fixes": [fix], "confirm": confirm}));
    site.write("job.log", "build went wrong\n");
    site
}

fn mendable() -> Site {
    site(
        commands("unsafe", &["mkdir out", "cd out", "touch library"]),
        Some("test -e out/library"),
    )
}

fn applied(site: &Site, exit: i32) -> Value {
    site.fix("job.log --apply --yes --format json")
        .run()
        .expect_exit(exit)
        .json()
}

#[test]
fn fixed_means_that_the_check_failed_before_and_passes_after() {
    let document = applied(&mendable(), 0);
    assert_eq!(document["verdict"], "fixed");
    assert_eq!(
        column(&document["confirmations"], "before"),
        json!(["failed"])
    );

    let touch = commands("unsafe", &["touch library"]);
    assert_eq!(
        applied(&site(touch.clone(), Some("true")), 0)["verdict"],
        "passed"
    );
    assert_eq!(
        applied(&site(touch.clone(), Some("test -e other")), 1)["verdict"],
        "failed"
    );
    assert_eq!(applied(&site(touch, None), 3)["verdict"], "skipped");
}

#[test]
fn a_check_that_could_not_run_or_ran_on_the_cpu_proves_nothing() {
    for check in [
        "no-such-checker",
        "rocdoctor repro zero2 --backend cpu --params 1000",
        "rocdoctor repro adamw --backend cpu --params 1000",
    ] {
        let confirm = format!("test -e library && {check}");
        let document = applied(
            &site(commands("unsafe", &["touch library"]), Some(&confirm)),
            3,
        );
        assert_eq!(
            document["confirmations"][0]["after"], "inconclusive",
            "{check}"
        );
    }
}

#[test]
fn a_check_and_all_that_it_started_die_with_us_even_when_we_are_killed() {
    let check = "sleep 600 & echo $! > new; mv new pid; wait";
    let site = site(commands("unsafe", &["true"]), Some(check));
    let mut fix = Started::new(&mut site.fix("job.log --apply --yes"));
    eventually(|| site.path("pid").exists());
    let grandchild = fs::read_to_string(site.path("pid")).unwrap();
    fix.child.kill().unwrap();
    fix.child.wait().unwrap();
    eventually(|| !is_running(grandchild.trim()));
}

#[test]
fn a_failing_command_stops_the_plan() {
    let site = site(
        commands("unsafe", &["true && false && true", "touch later"]),
        None,
    );
    assert!(
        applied(&site, 1)["summary"]
            .as_str()
            .unwrap()
            .contains("exited with status 1")
    );
    assert!(!site.path("later").exists());
}

#[test]
fn a_deletion_is_only_printed_whatever_its_rule_claims() {
    for safety in ["manual", "unsafe"] {
        let site = site(commands(safety, &["rm lock"]), Some("test ! -e lock"));
        site.write("lock", "");
        assert_eq!(applied(&site, 1)["plan"][0]["safety"], "manual");
        assert!(site.path("lock").exists());
    }
}

#[test]
fn nothing_runs_without_consent_or_inside_one_rank() {
    let site = mendable();
    let unasked = site
        .fix("job.log --apply")
        .run_with_stdin(b"y\n")
        .expect_exit(2);
    assert!(unasked.stderr.contains("--yes") && unasked.stderr.contains("touch library"));
    site.fix("job.log --apply --yes")
        .env("RANK", "3")
        .run()
        .expect_exit(2);
    for (answer, runs) in [("\n", false), ("y\n", true)] {
        assert!(!site.path("out").exists());
        let mut terminal = Terminal::start(site.fix("job.log --apply"));
        terminal.expect("[y/N]");
        terminal.type_keys(answer);
        terminal.expect(if runs { "Fixed" } else { "Nothing was changed" });
        assert_eq!(terminal.wait(), Some(0));
    }
}

#[test]
fn with_a_command_the_command_is_the_proof() {
    let job = "test -e out/library || { echo build went wrong; exit 1; }";
    let document = mendable()
        .fix_job("--apply --yes --format json", job)
        .run()
        .expect_exit(0)
        .json();
    assert_eq!(document["verdict"], "fixed");
    assert_eq!(column(&document["attempts"], "exit_status"), json!([1, 0]));
    mendable()
        .fix_job("--apply --yes --retries 0", job)
        .run()
        .expect_exit(3);

    let untouched = mendable();
    untouched.fix_job("--retries 3", job).run().expect_exit(1);
    assert!(!untouched.path("out").exists());
}
