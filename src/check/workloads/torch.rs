//! A bf16 matrix product and attention in the user's own PyTorch, against a float64 reference.

use std::collections::BTreeMap;
use std::process::Command;
use std::time::Duration;

use crate::check::{Check, Status};
use crate::device::gpu::GpuInfo;
use crate::facts::judged_in_place;
use crate::facts::snapshot::Snapshot;
use crate::process::{self, Output};
use crate::progress;
use crate::rules::Catalog;

pub const NAME: &str = "torch";
const SCRIPT: &str = include_str!("../../../probes/python/torch_math.py");
/// bf16 keeps eight bits, which leaves a relative error of a few thousandths.
const TOLERANCE: f64 = 0.02;

pub fn check(machine: &Snapshot, catalog: &Catalog, gpu: &GpuInfo, timeout: Duration) -> Check {
    let Some(python) = machine.python.as_ref().filter(|it| it.torch.is_some()) else {
        return Check::new(NAME, Status::Skip, "no PyTorch was found");
    };
    let mut command = Command::new(&python.executable);
    // From `/`, so that a folder named torch beside the user is not imported in its place.
    command
        .args(["-c", SCRIPT, &format!("cuda:{}", gpu.index)])
        .current_dir("/");
    let _spinner = progress::spinner("Checking PyTorch's arithmetic");
    match process::capture(command, timeout) {
        Ok(output) => {
            let check = judge(&output, gpu.index);
            let findings = (check.status == Status::Fail).then(|| {
                catalog
                    .diagnose_text("PyTorch", &output.text(), &machine.facts())
                    .findings
            });
            Check {
                findings: judged_in_place(findings.unwrap_or_default()),
                ..check
            }
        }
        Err(error) => Check::new(NAME, Status::Skip, error.to_string()),
    }
}

fn judge(output: &Output, gpu: u32) -> Check {
    let answer = output
        .stdout
        .lines()
        .rev()
        .find_map(|line| serde_json::from_str::<BTreeMap<String, Option<f64>>>(line).ok());
    let Some(errors) = answer.filter(|errors| output.end.success() && !errors.is_empty()) else {
        let last_words = output
            .stderr
            .lines()
            .rev()
            .find(|line| line.contains("Error"))
            .map_or(String::new(), |line| format!(": {line}"));
        return Check::new(
            NAME,
            Status::Fail,
            format!("Python {}{last_words}", output.end),
        );
    };
    let shown = errors.iter().map(|(name, error)| {
        error.map_or(format!("{name} not finite"), |error| {
            format!("{name} {:.1}%", error * 100.0)
        })
    });
    let right = errors
        .values()
        .all(|error| error.is_some_and(|error| error <= TOLERANCE));
    Check::new(
        NAME,
        if right { Status::Pass } else { Status::Fail },
        format!(
            "bf16 errors on GPU {gpu}: {}",
            shown.collect::<Vec<_>>().join(", ")
        ),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::process::End;

    #[test]
    fn only_small_finite_errors_pass() {
        let status = |stdout: &str| {
            let output = Output {
                end: End::Exited(0),
                stdout: stdout.into(),
                stderr: String::new(),
            };
            judge(&output, 0).status
        };
        assert_eq!(
            status("a banner\n{\"product\": 0.002, \"attention\": 0.004}"),
            Status::Pass
        );
        for wrong in [
            r#"{"product": 0.002, "attention": 0.4}"#,
            r#"{"product": null}"#,
            "{}",
            "",
        ] {
            assert_eq!(status(wrong), Status::Fail, "{wrong}");
        }
    }
}
