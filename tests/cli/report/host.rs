//! The host, the container and the process.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};

use serde_json::json;

use super::machine::{EXAMPLE, Machine};
use crate::support::{Run, rocdoctor};

#[test]
fn the_example_machine_reads_well_as_text_and_markdown() {
    for format in ["text", "markdown"] {
        let outcome = rocdoctor(&["report", "--sysroot", EXAMPLE, "--format", format]).run();
        let output = outcome.expect_exit(0).stdout;
        // The findings' wording belongs to their rules.
        let (machine, _) = output.rsplit_once("HIP_VISIBLE_DEVICES=0\n").unwrap();
        insta::assert_snapshot!(
            format,
            machine.replace(env!("CARGO_PKG_VERSION"), "VERSION")
        );
    }
}

#[test]
fn the_example_machine_has_nothing_wrong_but_its_ops() {
    assert_eq!(Machine::example().rules(), [""; 0]);
}

#[test]
fn each_kind_of_container_is_told_by_its_marker() {
    let markers = [
        (".dockerenv", "docker"),
        ("run/.containerenv", "podman"),
        ("var/run/secrets/kubernetes.io/x", "kubernetes"),
        (".singularity.d/env", "apptainer"),
        ("dev/dxg", "wsl"),
    ];
    let machine = Machine::empty();
    assert_eq!(machine.snapshot()["host"]["container"], json!(null));
    for (marker, kind) in markers {
        machine.write(marker, "");
        assert_eq!(machine.snapshot()["host"]["container"], kind);
    }
    assert_eq!(
        machine.rules(),
        [""; 0],
        "WSL's GPUs are unknown, not absent"
    );
}

#[test]
fn the_lowest_memory_limit_above_the_process_counts_in_either_cgroup_version() {
    let machine = Machine::empty();
    let limit = || machine.snapshot()["host"]["limits"]["cgroup_memory_bytes"].take();
    machine.write("proc/self/cgroup", "0::/slurm/job_7/step_0");
    machine.write("sys/fs/cgroup/slurm/job_7/step_0/memory.max", "max");
    assert_eq!(limit(), "unlimited");
    machine.write("sys/fs/cgroup/slurm/job_7/memory.max", "4096");
    assert_eq!(limit(), 4096);
    machine.write("proc/self/cgroup", "5:cpu,memory:/job\n0::/");
    machine.write(
        "sys/fs/cgroup/memory/memory.limit_in_bytes",
        "9223372036854771712",
    );
    assert_eq!(limit(), "unlimited");
}

#[test]
fn access_to_a_copys_device_files_follows_its_own_process() {
    let machine = Machine::example();
    machine.write("dev/kfd", "");
    fs::set_permissions(machine.path("dev/kfd"), Permissions::from_mode(0o660)).unwrap();
    let file = fs::metadata(machine.path("dev/kfd")).unwrap();
    machine.write("etc/group", &format!("render:x:{}:", file.gid()));
    for (group, access) in [(file.gid() + 1, "denied"), (file.gid(), "ok")] {
        let status = format!("Uid:\t{}\nGroups:\t{group}", file.uid() + 1);
        machine.write("proc/self/status", &status);
        let snapshot = machine.snapshot();
        assert_eq!(
            snapshot["driver"]["kfd"],
            json!({"path": "/dev/kfd", "access": access, "group": "render"})
        );
        assert_eq!(snapshot["gpus"][0]["render_node"]["access"], "missing");
    }
}

#[test]
fn a_wrong_sysroot_or_python_is_named() {
    let machine = Machine::empty();
    machine.write("node7/sys/class/x", "");
    assert!(
        machine
            .report(&[])
            .stdout
            .contains("add node7 to --sysroot")
    );
    let missing = machine
        .report(&["--python", "/usr/bin/python3"])
        .expect_exit(2);
    assert!(
        missing.stderr.contains("no Python interpreter"),
        "{missing:?}"
    );
    let file = rocdoctor(&["report", "--sysroot", "Cargo.toml"]).run();
    assert!(file.expect_exit(2).stderr.contains("needs a folder"));
}

#[test]
fn the_last_line_finds_no_problem_only_when_the_sections_show_none() {
    let says = |machine: &Machine, expected: &str| {
        for format in ["text", "markdown"] {
            let output = machine.report(&["--format", format]).stdout;
            assert!(output.contains(expected), "{output}");
            assert_eq!(output.contains("No problem"), expected == "No problem");
        }
    };
    says(&Machine::example(), "4 DeepSpeed ops would fail");
    let machine = Machine::empty();
    says(&machine, "No problem");
    fs::create_dir_all(machine.path("etc/os-release")).unwrap();
    says(&machine, "1 file could not be read");
}
