//! GPUs and the CPU behind one interface. Vendor libraries are loaded at run time, in a worker.
//!
//! The calling process uses `libraries`, `rtc`, `cache` and `worker`. The rest runs in the worker.

pub mod cache;
mod cpu;
pub mod cpu_math;
pub mod fault;
pub mod gpu;
pub mod group;
pub mod kernels;
mod libraries;
mod memory;
pub mod rtc;
pub mod sys;
pub mod worker;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use cpu::available_host_bytes;
pub use libraries::{Libraries, SearchPath};
pub use memory::{Buffer, Device, Element, Span};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Vendor {
    Amd,
    Nvidia,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Backend {
    Hip,
    Cuda,
    Cpu,
}

impl Backend {
    pub fn name(self) -> &'static str {
        match self {
            Self::Hip => "hip",
            Self::Cuda => "cuda",
            Self::Cpu => "cpu",
        }
    }

    pub fn vendor(self) -> Option<Vendor> {
        match self {
            Self::Hip => Some(Vendor::Amd),
            Self::Cuda => Some(Vendor::Nvidia),
            Self::Cpu => None,
        }
    }
}
