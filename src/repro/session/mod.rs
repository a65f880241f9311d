//! The devices that workloads run on: choosing them, compiling for them and starting ranks.

mod gpus;
mod outcome;
mod trial;

use std::path::PathBuf;
use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::cluster::{Cluster, name_ranks};
use super::{Arm, Report, Verdict};
use crate::device::Backend;
use crate::device::gpu::GpuInfo;
use crate::facts::snapshot::Snapshot;
use crate::facts::text::{counted, first_few};
use crate::facts::{Facts, Finding, judged_in_place};
use crate::rules::Catalog;
pub use gpus::{Gpus, LEAST_TIMEOUT};
pub use outcome::{Failure, Success};
pub use trial::{Link, Trial};

/// The most ranks that are started on one machine.
pub const MAX_LOCAL_RANKS: u32 = 64;

#[derive(Debug, Clone)]
pub struct Options {
    /// By default a GPU's, and the CPU's only on a machine with none.
    pub backend: Option<Backend>,
    /// For each arm.
    pub timeout: Duration,
    /// Use GPUs that are busy too.
    pub force: bool,
    /// Look here first for the vendor's libraries.
    pub libraries: Option<PathBuf>,
}

/// What the workloads ran on.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Platform {
    /// The path of libamdhip64 or libcuda.
    pub runtime: String,
    pub runtime_version: String,
    /// The path of RCCL or NCCL.
    pub collectives: Option<String>,
    /// Those of this process that were free to use.
    pub gpus: Vec<GpuInfo>,
}

/// Where one rank runs.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Seat {
    pub rank: usize,
    /// Only under a launcher.
    pub host: Option<String>,
    pub gpu: Option<GpuInfo>,
}

/// Why nothing can run.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Unready {
    pub backend: Backend,
    /// Something that is there does not work, as opposed to being absent.
    pub broken: bool,
    pub reason: String,
    pub findings: Vec<Finding>,
}

pub struct Session<'a> {
    pub backend: Backend,
    /// `None` on the CPU.
    pub gpus: Option<Gpus>,
    pub cluster: Option<&'a Cluster>,
    /// Under a launcher, every rank's.
    launched: Vec<Seat>,
    doctor: Doctor<'a>,
    timeout: Duration,
}

/// The catalogue, with this machine's facts.
struct Doctor<'a> {
    catalog: &'a Catalog,
    facts: Facts,
}

impl Doctor<'_> {
    fn diagnose(&self, message: &str, output: &str) -> Vec<Finding> {
        let text = format!("{output}\n{message}\n");
        let diagnosis = self.catalog.diagnose_text("repro", &text, &self.facts);
        judged_in_place(diagnosis.findings)
    }
}

impl<'a> Session<'a> {
    pub fn open(
        machine: &Snapshot,
        catalog: &'a Catalog,
        options: &Options,
        cluster: Option<&'a Cluster>,
    ) -> Result<Self, Unready> {
        let doctor = Doctor {
            catalog,
            facts: machine.facts(),
        };
        let backend = options
            .backend
            .unwrap_or_else(|| gpus::best_backend(machine));
        let local_rank = cluster.map(Cluster::local_rank);
        let found = backend
            .vendor()
            .map(|_| Gpus::find(backend, machine, options, local_rank, &doctor));
        let mut gpus = found.transpose();
        let launched = match cluster {
            Some(cluster) => take_seats(cluster, backend, &mut gpus)?,
            None => Vec::new(),
        };
        Ok(Self {
            backend,
            gpus: gpus?,
            cluster,
            launched,
            doctor,
            timeout: options.timeout,
        })
    }

    /// The GPUs that are free to use on this machine.
    pub fn usable(&self) -> &[GpuInfo] {
        self.gpus.as_ref().map_or(&[], |gpus| &gpus.usable)
    }

    /// `count` ranks on the GPUs in turn, or under a launcher its ranks.
    pub fn seats(&self, count: usize) -> Vec<Seat> {
        if self.cluster.is_some() {
            return self.launched.clone();
        }
        let mut gpus = self.usable().iter().cycle().cloned();
        (0..count)
            .map(|rank| Seat {
                rank,
                host: None,
                gpu: gpus.next(),
            })
            .collect()
    }

    /// RCCL or NCCL, where every rank has it.
    pub fn has_collectives(&self) -> bool {
        self.gpus
            .as_ref()
            .is_some_and(|gpus| gpus.libraries.collectives.is_some())
    }

    pub fn collectives_name(&self) -> &'static str {
        if self.backend == Backend::Cuda {
            "NCCL"
        } else {
            "RCCL"
        }
    }

    /// After a loss under a launcher, nothing more can run.
    pub fn has_lost_ranks(&self) -> bool {
        self.cluster
            .is_some_and(|cluster| cluster.known_loss().is_some())
    }

    /// The arm of a team that succeeded, with the way that its data took.
    pub fn group_arm<T>(&self, name: &str, team: &[Seat], success: &Success<T>) -> Arm {
        let mut arm = Arm::passed(name, counted(team.len(), "rank"));
        arm.ranks = Some(team.len() as u32);
        arm.shared_gpu = share_a_gpu(team);
        arm.transports = match &success.library_version {
            Some(version) => {
                arm.detail += &format!(", {} {version}", self.collectives_name());
                success.transports.iter().cloned().collect()
            }
            None if team.len() > 1 => vec!["host memory".to_owned()],
            None => Vec::new(),
        };
        if !arm.transports.is_empty() {
            arm.detail += &format!(" via {}", arm.transports.join(" and "));
        }
        arm
    }

    /// A report that says what it ran on.
    pub fn report(&self, name: &str, verdict: Verdict, summary: impl Into<String>) -> Report {
        let mut report = Report::new(name, self.backend, verdict, summary);
        let Some(gpus) = &self.gpus else {
            report
                .notes
                .push("This ran on the CPU, and says nothing about any GPU.".into());
            return report;
        };
        let libraries = &gpus.libraries;
        report.notes.clone_from(&gpus.notes);
        report.platform = Some(Platform {
            runtime: libraries.runtime.display().to_string(),
            runtime_version: gpus.runtime_version.clone(),
            collectives: libraries
                .collectives
                .as_ref()
                .map(|path| path.display().to_string()),
            gpus: gpus.usable.clone(),
        });
        report
    }
}

/// Tells all ranks where the others sit. When one is not ready, none is.
fn take_seats(
    cluster: &Cluster,
    backend: Backend,
    gpus: &mut Result<Option<Gpus>, Unready>,
) -> Result<Vec<Seat>, Unready> {
    let broken = |reason| Unready {
        backend,
        broken: true,
        reason,
        findings: Vec::new(),
    };
    let own = gpus.as_ref().map_err(Unready::clone).map(|gpus| {
        let gpu = gpus.as_ref().map(|gpus| gpus.usable[0].clone());
        (
            gpu,
            gpus.as_ref()
                .is_some_and(|gpus| gpus.libraries.collectives.is_some()),
        )
    });
    let all = cluster.gather(&own).map_err(|lost| broken(lost.message))?;
    let mut seats = Vec::new();
    for (rank, (state, host)) in all.into_iter().zip(&cluster.hosts).enumerate() {
        let (gpu, has_collectives) = state.map_err(|unready| Unready {
            reason: format!("rank {rank} on {host}: {}", unready.reason),
            ..unready
        })?;
        if let (false, Ok(Some(gpus))) = (has_collectives, &mut *gpus) {
            gpus.libraries.collectives = None;
        }
        seats.push(Seat {
            rank,
            host: Some(host.clone()),
            gpu,
        });
    }
    let without: Vec<&Seat> = seats.iter().filter(|seat| seat.gpu.is_none()).collect();
    if (1..seats.len()).contains(&without.len()) {
        return Err(broken(format!(
            "no GPU for {}, unlike the others",
            name_seats(&without)
        )));
    }
    Ok(seats)
}

/// `ranks 8-15 on node2`, `rank 1 on GPU 1` or `rank 1`.
pub fn name_seats(seats: &[&Seat]) -> String {
    let ranks: Vec<u32> = seats.iter().map(|seat| seat.rank as u32).collect();
    let mut hosts: Vec<&String> = seats.iter().flat_map(|seat| &seat.host).collect();
    hosts.sort();
    hosts.dedup();
    let place = match seats {
        _ if !hosts.is_empty() => format!(" on {}", first_few(&hosts, 4)),
        [Seat { gpu: Some(gpu), .. }] => format!(" on GPU {}", gpu.index),
        _ => String::new(),
    };
    name_ranks(&ranks) + &place
}

pub fn on_one_machine(seats: &[Seat]) -> bool {
    seats.iter().all(|seat| seat.host == seats[0].host)
}

pub fn share_a_gpu(seats: &[Seat]) -> bool {
    let places = seats.iter().filter_map(|seat| {
        let gpu = seat.gpu.as_ref()?;
        Some((&seat.host, &gpu.pci_address, gpu.index))
    });
    let mut taken = std::collections::BTreeSet::new();
    places.into_iter().any(|place| !taken.insert(place))
}

impl Unready {
    pub fn report(&self, name: &str) -> Report {
        let mut report = Report::new(name, self.backend, Verdict::Skipped, &self.reason);
        if self.broken {
            report.verdict = Verdict::Failed;
            report.summary = "The workload could not start.".into();
            report.arms.push(Arm::failed("start", &self.reason));
        }
        report.findings.clone_from(&self.findings);
        report
    }
}
