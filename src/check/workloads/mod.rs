//! The checks that run on the GPUs. Each rank is a child with a deadline, so none can stop the next;
//! but nothing starts after the last start that the whole gate allows.

mod each_gpu;
mod together;
mod torch;

use super::{Check, Options, Status};
use crate::device::Backend;
use crate::device::gpu::GpuInfo;
use crate::facts::snapshot::Snapshot;
use crate::process::Deadline;
use crate::repro::adamw;
use crate::repro::session::{self, Session, Unready};
use crate::rules::Catalog;
use each_gpu::Standard;

pub const ADAMW: &str = "adamw";
/// The names of the measurements in a snapshot.
pub const MEMORY_BANDWIDTH: &str = "adamw_gb_per_s";
pub const BUS_BANDWIDTH: &str = "allreduce_bus_gb_per_s";
/// Healthy GPUs of one model differ by a few percent.
pub const SLOW_SHARE: f64 = 0.8;
/// Hardware is called slow or broken only after this many more tries.
const RETRIES: usize = 2;
const TOO_LATE: &str = "not tried, since the runs before took too long";

pub fn checks(
    machine: &mut Snapshot,
    catalog: &Catalog,
    options: &Options,
    last_start: Deadline,
) -> Vec<Check> {
    if machine.gpus.is_empty() {
        return all_skipped("no AMD GPU");
    }
    let visible = machine.visible_gpus().len();
    if visible == 0 {
        return all_skipped("no GPU is visible to this job");
    }
    let wanted = session::Options {
        backend: Some(Backend::Hip),
        timeout: options.timeout,
        force: options.force,
        libraries: None,
    };
    let session = match Session::open(machine, catalog, &wanted, None) {
        Ok(session) => session,
        Err(unready) => return nothing_ran(unready),
    };
    let (gpus, expect) = (session.usable(), &options.config.expect);
    let standard = Standard {
        least: expect.min_memory_gb_per_s,
        may_be_shared: options.force,
    };
    let (mut optimizer, speeds) = each_gpu::check(gpus, standard, last_start, |gpu: &GpuInfo| {
        adamw::on_device(&session, Some(gpu), None).map(|timing| timing.step_gb_per_s)
    });
    if gpus.len() < visible {
        optimizer.detail += &format!("; {} left out as busy", visible - gpus.len());
    }
    // Fewer GPUs have fewer links between them, so only the whole node's figure can be judged.
    let has_node_to_itself =
        !options.force && machine.sees_every_node() && gpus.len() == machine.gpus.len();
    let least_bus = expect.min_bus_gb_per_s.filter(|_| has_node_to_itself);
    let too_late = |name| {
        last_start
            .passed()
            .then(|| Check::new(name, Status::Fail, TOO_LATE))
    };
    let (collective, bus) = match too_late(together::ALLREDUCE) {
        Some(check) => (check, None),
        None => together::all_reduce(&session, least_bus, last_start),
    };
    let training = too_late(together::ZERO2).unwrap_or_else(|| together::train(&session));
    let framework = too_late(torch::NAME)
        .unwrap_or_else(|| torch::check(machine, catalog, &gpus[0], options.timeout));
    if !options.force {
        record(machine, &speeds, bus.filter(|_| has_node_to_itself));
    }
    vec![optimizer, collective, training, framework]
}

fn all_skipped(why: &str) -> Vec<Check> {
    [ADAMW, together::ALLREDUCE, together::ZERO2, torch::NAME]
        .map(|name| Check::new(name, Status::Skip, why))
        .to_vec()
}

fn nothing_ran(unready: Unready) -> Vec<Check> {
    if !unready.broken {
        return all_skipped(&unready.reason);
    }
    let mut checks = all_skipped("the runtime or its compiler does not work");
    checks[0] = Check {
        findings: unready.findings,
        ..Check::new(ADAMW, Status::Fail, unready.reason)
    };
    checks
}

/// Keeps the bandwidths for `compare`. `speeds` are by HIP index.
fn record(machine: &mut Snapshot, speeds: &[(u32, f64)], bus: Option<f64>) {
    let nodes: Vec<u32> = machine.visible_gpus().iter().map(|gpu| gpu.node).collect();
    for &(index, speed) in speeds {
        let node = nodes.get(index as usize);
        if let Some(gpu) = machine.gpus.iter_mut().find(|gpu| node == Some(&gpu.node)) {
            gpu.measurements.insert(MEMORY_BANDWIDTH.to_owned(), speed);
        }
    }
    if let Some(speed) = bus {
        machine.measurements.insert(BUS_BANDWIDTH.to_owned(), speed);
    }
}
