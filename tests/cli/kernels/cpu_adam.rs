//! `repro cpu-adam`, with real DeepSpeed and with stand-ins that are broken on purpose.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::support::{Run, assert_says, rocdoctor, tool};

fn repro(python: &Path, timeout: &str) -> Command {
    let mut command = rocdoctor(&[
        "repro",
        "cpu-adam",
        "--format",
        "json",
        "--timeout",
        timeout,
    ]);
    command.arg("--python").arg(python);
    command
}

fn with_pytorch() -> Command {
    repro(&tool("python/bin/python"), "1800")
}

/// Runs `command` with a DeepSpeed whose `ops.adam` module is `source`, and expects a failure.
fn fail_with_stand_in(mut command: Command, source: &str) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let package = folder.path().join("deepspeed");
    fs::create_dir_all(package.join("ops")).unwrap();
    for (file, text) in [
        ("__init__.py", "__version__ = '0.0.0'"),
        ("git_version_info.py", "installed_ops = {'cpu_adam': True}"),
        ("ops/adam.py", source),
    ] {
        fs::write(package.join(file), text).unwrap();
    }
    let outcome = command.env("PYTHONPATH", folder.path()).run();
    let document = outcome.expect_exit(1).json();
    assert_eq!(document["verdict"], "failed");
    document
}

#[test]
#[ignore = "needs DeepSpeed"]
fn real_deepspeed_matches_the_reference() {
    let outcome = with_pytorch().env("DS_ACCELERATOR", "cpu").run();
    let document = outcome.expect_exit(0).json();
    assert_eq!(document["verdict"], "passed");
    assert_says(&document["arms"][0]["detail"], "compiled just now");
    assert_says(&document["notes"], "Run this on a GPU node");
}

#[test]
#[ignore = "needs DeepSpeed"]
fn an_older_deepspeed_prints_the_cuda_warning_and_is_right_all_the_same() {
    let outcome = with_pytorch()
        .env("PYTHONPATH", tool("downloads/deepspeed-0.16"))
        // What DeepSpeed selects on a ROCm machine.
        .env("DS_ACCELERATOR", "cuda")
        .run();
    let document = outcome.expect_exit(0).json();
    assert_says(&document["summary"], "DeepSpeed 0.16.2 matches");
    assert_says(&document["notes"], "[WARNING]  cpu_adam cuda is missing");
}

#[test]
#[ignore = "needs DeepSpeed"]
fn without_a_compiler_it_is_skipped() {
    let outcome = with_pytorch().env("CXX", "absent-compiler").run();
    let document = outcome.expect_exit(3).json();
    assert_eq!(document["verdict"], "skipped");
    assert_says(&document["summary"], "PATH has no absent-compiler");
}

#[test]
#[ignore = "needs Python"]
fn without_deepspeed_it_is_skipped_and_says_what_to_install() {
    let folder = tempfile::tempdir().unwrap();
    Command::new(tool("python/bin/python"))
        .args(["-m", "venv", "--without-pip"])
        .arg(folder.path())
        .run()
        .expect_exit(0);
    let outcome = repro(&folder.path().join("bin/python"), "600").run();
    let document = outcome.expect_exit(3).json();
    assert_eq!(document["verdict"], "skipped");
    assert_says(
        &document["summary"],
        "Install PyTorch for ROCm, then DeepSpeed",
    );
}

#[test]
#[ignore = "needs PyTorch"]
fn an_optimizer_that_computes_something_else_fails() {
    let plain_adam = "import torch
def DeepSpeedCPUAdam(params, adamw_mode, **settings):
    return torch.optim.Adam(params, **settings)";
    let document = fail_with_stand_in(with_pytorch(), plain_adam);
    assert_says(&document["summary"], "wrong values");
    assert_says(&document["arms"][0]["error"], "param[0] is");
}

#[test]
#[ignore = "needs PyTorch"]
fn an_exception_or_a_crash_is_the_arm_s_error() {
    for (source, error) in [
        ("raise OSError('no such op')", "OSError: no such op"),
        ("import os; os.abort()", "killed by SIGABRT"),
    ] {
        let document = fail_with_stand_in(with_pytorch(), source);
        assert_says(&document["arms"][0]["error"], error);
    }
}

#[test]
#[ignore = "needs PyTorch"]
fn a_hang_ends_at_the_deadline() {
    let command = repro(&tool("python/bin/python"), "2");
    let document = fail_with_stand_in(command, "import time; time.sleep(600)");
    assert_says(&document["summary"], "did not finish in 2 s");
}
