//! `rocdoctor repro`: on the CPU, under launchers, and on AMD's runtimes over the mock driver.

mod amd_runtime;
mod launchers;
mod on_cpu;
mod tile_size;

use serde_json::Value;

use crate::support::{eventually, wait_for};

/// `repro` with JSON output, from flags without spaces in them.
fn words(flags: &str) -> Vec<&str> {
    let all = ["repro", "--format", "json"].into_iter();
    all.chain(flags.split(' ')).collect()
}

/// Each arm's name and whether it passed.
fn arms(report: &Value) -> Vec<(&str, bool)> {
    let arms = report["arms"].as_array().unwrap().iter();
    arms.map(|arm| (arm["name"].as_str().unwrap(), arm["ok"] == true))
        .collect()
}

/// The worker that runs `rank` for the process `parent`, once there is one.
fn worker_of(parent: u32, rank: u32) -> nix::unistd::Pid {
    let is_wanted = |pid: &i32| {
        let read =
            |file| std::fs::read_to_string(format!("/proc/{pid}/{file}")).unwrap_or_default();
        read("cmdline").ends_with(&format!("\0worker\0rank\0{rank}\0"))
            && read("status").contains(&format!("\nPPid:\t{parent}\n"))
    };
    nix::unistd::Pid::from_raw(wait_for(|| {
        let entries = std::fs::read_dir("/proc").unwrap().flatten();
        entries
            .filter_map(|entry| entry.file_name().to_str()?.parse().ok())
            .find(is_wanted)
    }))
}

/// A zombie has no command line.
fn wait_until_gone(pid: nix::unistd::Pid) {
    let command_line = || std::fs::read(format!("/proc/{pid}/cmdline")).unwrap_or_default();
    eventually(|| command_line().is_empty());
}

fn start(command: &mut std::process::Command) -> std::process::Child {
    let piped = std::process::Stdio::piped;
    command.stdout(piped()).stderr(piped()).spawn().unwrap()
}

fn finish(child: std::process::Child) -> crate::support::Outcome {
    child.wait_with_output().unwrap().into()
}
