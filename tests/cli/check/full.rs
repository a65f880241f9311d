//! `--level full` over the mock driver, where kernels are launched and none runs.

use serde_json::Value;

use super::image::rocm_environment;
use super::{assert_line, line};
use crate::support::mock::{Dispatch, Mock, folder_with_failing_rccl};
use crate::support::{Run, repository, tool};

const RIGHT_ANSWERS: &str = r#"echo '{"matmul": 0.002, "attention": 0.003}'"#;

#[track_caller]
fn full(mock: Mock, python: &str, timeout: &str, code: i32) -> Value {
    let (machine, files) = (mock.start(), rocm_environment(&["gfx90a"], python));
    let args = ["check", "--level", "full", "--format", "json"];
    let mut command = machine.rocdoctor(&args);
    command
        .args(["--timeout", timeout, "--python"])
        .arg(files.root());
    let document = command.run().expect_exit(code).json();
    assert!(document["drain_reason"].is_null(), "{document}");
    document
}

#[test]
#[ignore = "needs the HIP runtimes and a C compiler"]
fn kernels_that_compute_nothing_fail_every_workload_and_drain_nothing() {
    let mock = Mock {
        gpus: 2,
        ..Mock::new("gfx90a")
    };
    let document = full(mock, "kill -SEGV $$", "200", 1);
    assert_line(&document, "extensions", "pass");
    assert_line(&document, "adamw", "fail: 2 GPUs: ");
    assert_line(&document, "allreduce", "fail: rank");
    assert_line(&document, "zero2", "fail");
    assert_line(&document, "torch", "fail: Python was killed by SIGSEGV");
}

#[test]
#[ignore = "needs the HIP runtimes and a C compiler"]
fn a_hung_or_crashed_check_does_not_stop_the_next() {
    for dispatch in [Dispatch::Hangs, Dispatch::Faults] {
        let mock = Mock {
            dispatch,
            ..Mock::new("gfx90a")
        };
        let document = full(mock, RIGHT_ANSWERS, "3", 1);
        assert_line(&document, "adamw", "fail");
        assert_line(&document, "allreduce", "skip: this needs two free GPUs");
        assert_line(&document, "zero2", "fail");
        let torch = "pass: bf16 errors on GPU 0: attention 0.3%, matmul 0.2%";
        assert_eq!(line(&document, "torch"), torch);
    }
}

#[test]
#[ignore = "needs the HIP runtimes and a C compiler"]
fn a_busy_node_cannot_be_checked_and_does_not_fail() {
    let mock = Mock {
        used_vram_bytes: 3 << 30,
        ..Mock::new("gfx90a")
    };
    let document = full(mock, RIGHT_ANSWERS, "200", 3);
    assert_line(&document, "adamw", "skip: No GPU is free");
}

#[test]
#[ignore = "needs PyTorch"]
fn the_torch_probe_finds_bf16s_rounding_and_sees_a_wrong_attention() {
    let script = "\
import runpy, sys, torch
path, sys.argv[1:] = sys.argv[1], ['cpu']
runpy.run_path(path, run_name='__main__')
torch.nn.functional.scaled_dot_product_attention = lambda query, key, value: value
runpy.run_path(path, run_name='__main__')";
    let outcome = std::process::Command::new(tool("python/bin/python"))
        .args(["-c", script])
        .arg(repository().join("probes/python/torch_math.py"))
        .run()
        .expect_exit(0);
    let errors = |answer: &str| {
        let answer: Value = serde_json::from_str(answer).unwrap();
        ["matmul", "attention"].map(|name| answer[name].as_f64().unwrap())
    };
    let (right, wrong) = outcome.stdout.split_once('\n').unwrap();
    let is_rounding = |error: &f64| (0.0005..0.01).contains(error);
    assert!(errors(right).iter().all(is_rounding), "{right}");
    assert!(errors(wrong)[1] > 0.5, "{wrong}");
}

#[test]
#[ignore = "needs the HIP runtimes and a C compiler"]
fn a_hung_rccl_costs_each_check_that_uses_it_one_timeout() {
    let machine = Mock {
        gpus: 2,
        ..Mock::new("gfx90a")
    }
    .start();
    let rccl = folder_with_failing_rccl();
    let libraries = std::env::join_paths([rccl.path(), &tool("hip-6.3/lib")]).unwrap();
    let (tally, files) = (
        rccl.path().join("hangs"),
        rocm_environment(&["gfx90a"], RIGHT_ANSWERS),
    );
    let mut command =
        machine.rocdoctor(&["check", "--level=full", "--format=json", "--timeout=10"]);
    command
        .arg("--python")
        .arg(files.root())
        .env("LD_LIBRARY_PATH", libraries)
        .env("ROCDOCTOR_MOCK_HANGS", &tally);
    let document = command.run().expect_exit(1).json();
    let allreduce = line(&document, "allreduce");
    assert!(
        allreduce.contains("timed out after 10 s") && allreduce.contains("repro allreduce"),
        "{allreduce}"
    );
    assert_line(&document, "torch", "pass");
    let (checks, ranks) = (["allreduce", "zero2"].len(), 2);
    assert_eq!(
        std::fs::read_to_string(tally).unwrap().lines().count(),
        checks * ranks
    );
}
