//! The `--fail-on` flag, which turns a question into a gate.

use clap::ValueEnum;

use super::Exit;
use crate::facts::{Finding, Severity};

/// The `--fail-on` flag of the commands that are questions.
#[derive(clap::Args)]
pub struct Gate {
    /// Exit 1 when a finding is at least this severe
    #[arg(long, value_enum, value_name = "SEVERITY")]
    fail_on: Option<Threshold>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Threshold {
    Error,
    Warning,
}

impl Gate {
    pub fn is_set(&self) -> bool {
        self.fail_on.is_some()
    }

    pub fn includes_warnings(&self) -> bool {
        matches!(self.fail_on, Some(Threshold::Warning))
    }

    pub fn exit(&self, findings: &[Finding]) -> Exit {
        let least = match self.fail_on {
            Some(Threshold::Error) => Severity::Error,
            Some(Threshold::Warning) => Severity::Warning,
            None => return Exit::OK,
        };
        if findings.iter().any(|finding| finding.severity >= least) {
            Exit::PROBLEM
        } else {
            Exit::OK
        }
    }
}
