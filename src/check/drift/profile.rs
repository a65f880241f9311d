//! A snapshot reduced to what is worth comparing, so that a thousand of them fit in little memory.

use std::collections::{BTreeMap, BTreeSet};

use crate::facts::chips;
use crate::facts::snapshot::table::TABLE;
use crate::facts::snapshot::{Gpu, Snapshot};
use crate::facts::units::format_bytes;

const PACKAGE: &str = "pkg.";
const VARIABLE: &str = "env.";
/// Variables that a scheduler sets differently for every job.
const OF_THE_SCHEDULER: &str = "env.SLURM";
/// Variables that differ between nodes by design, though a change on one machine can break a job.
const OF_THE_JOB: [&str; 4] = [
    "VISIBLE_DEVICES",
    "GPU_DEVICE_ORDINAL",
    "WORLD_SIZE",
    "TMPDIR",
];

pub struct Profile {
    pub name: String,
    pub(super) model: Option<String>,
    pub(super) facts: BTreeMap<String, String>,
    /// For each kind of measurement, that of the slowest GPU.
    pub(super) speeds: BTreeMap<String, f64>,
    has_packages: bool,
    has_variables: bool,
}

/// The order in which differences are shown: the machine, its GPU packages, then the rest.
pub(super) fn weight(fact: &str) -> u8 {
    match fact.strip_prefix(PACKAGE) {
        Some(package) if TABLE.packages.has(package) => 1,
        Some(_) => 3,
        None if fact.starts_with(VARIABLE) => 2,
        None => 0,
    }
}

/// Whether a job's fate can hang on it. A variable belongs to whoever took the snapshot.
pub(super) fn matters(fact: &str) -> bool {
    weight(fact) <= 1
}

pub(super) fn is_compared(fact: &str, snapshots: usize) -> bool {
    let is_the_jobs = fact.starts_with(VARIABLE) && OF_THE_JOB.iter().any(|it| fact.ends_with(it));
    !fact.starts_with(OF_THE_SCHEDULER) && (snapshots == 2 || !is_the_jobs)
}

impl Profile {
    /// `None` where the snapshot does not tell.
    pub(super) fn value(&self, fact: &str) -> Option<&str> {
        let absent = match fact {
            _ if fact.starts_with(PACKAGE) && self.has_packages => Some("not installed"),
            _ if fact.starts_with(VARIABLE) && self.has_variables => Some("unset"),
            _ => None,
        };
        self.facts.get(fact).map(String::as_str).or(absent)
    }

    pub(super) fn of(machine: &Snapshot, name: String) -> Self {
        let main = machine
            .gpus
            .iter()
            .find(|gpu| !gpu.is_integrated())
            .or(machine.gpus.first());
        let on_bus = || {
            machine
                .pci_gpus
                .iter()
                .flatten()
                .find_map(|gpu| Some(chips::by_pci_id(gpu.device_id?)?.1.name.clone()))
        };
        let model = main
            .and_then(|gpu| gpu.name.clone().or(gpu.gfx.clone()))
            .or_else(on_bus);
        let known = stated(machine, model.clone())
            .into_iter()
            .filter_map(|(name, value)| Some((name.to_owned(), value?)));
        let mut facts: BTreeMap<String, String> = known.collect();
        let packages = machine.python.iter().flat_map(|python| &python.packages);
        facts.extend(packages.map(|(name, version)| (format!("{PACKAGE}{name}"), version.clone())));
        // Only PyTorch's own version tells its builds apart.
        let torch = machine.torch().and_then(|torch| torch.version.clone());
        facts.extend(torch.map(|version| (format!("{PACKAGE}torch"), version)));
        let variables = machine
            .environment
            .iter()
            .flat_map(|environment| &environment.variables);
        facts.extend(variables.map(|(name, value)| (format!("{VARIABLE}{name}"), value.clone())));
        let mut speeds = BTreeMap::new();
        for (name, speed) in machine
            .gpus
            .iter()
            .flat_map(|gpu| &gpu.measurements)
            .chain(&machine.measurements)
        {
            let slowest = speeds.entry(name.clone()).or_insert(*speed);
            *slowest = speed.min(*slowest);
        }
        Self {
            name,
            model,
            facts,
            speeds,
            has_packages: machine.python.is_some(),
            has_variables: machine.environment.is_some(),
        }
    }
}

fn stated(machine: &Snapshot, model: Option<String>) -> Vec<(&'static str, Option<String>)> {
    let of_gpus = |property: fn(&Gpu) -> Option<String>| {
        let values: BTreeSet<String> = machine.gpus.iter().filter_map(property).collect();
        (!values.is_empty()).then(|| Vec::from_iter(values).join(" and "))
    };
    let is_whole = machine.sees_every_node() && !machine.gpus.is_empty();
    let of_whole_node = |count: usize| is_whole.then(|| count.to_string());
    let (host, driver) = (&machine.host, &machine.driver);
    let own_driver = (driver.dkms == Some(false)).then(|| "the kernel's own".to_owned());
    let rocm = || {
        machine
            .system_rocm()
            .map_or(Some("none".to_owned()), |install| install.version.clone())
    };
    vec![
        ("gpu.name", model),
        (
            "gpu.count",
            machine
                .has_readable_topology()
                .then(|| (machine.gpus.len() + machine.ungranted_nodes.len()).to_string()),
        ),
        (
            "gpu.target",
            of_gpus(|gpu| gpu.target.clone().or(gpu.gfx.clone())),
        ),
        ("gpu.vram", of_gpus(|gpu| gpu.vram_bytes.map(format_bytes))),
        (
            "gpu.compute_partition",
            of_gpus(|gpu| gpu.compute_partition.clone()),
        ),
        (
            "gpu.memory_partition",
            of_gpus(|gpu| gpu.memory_partition.clone()),
        ),
        (
            "firmware.mec",
            of_gpus(|gpu| gpu.firmware.mec.map(|version| version.to_string())),
        ),
        (
            "firmware.sdma",
            of_gpus(|gpu| gpu.firmware.sdma.map(|version| version.to_string())),
        ),
        ("firmware.vbios", of_gpus(|gpu| gpu.firmware.vbios.clone())),
        // A Radeon sheds lanes when idle.
        (
            "links.pcie_width",
            of_gpus(|gpu| {
                Some(
                    gpu.pcie
                        .as_ref()
                        .filter(|_| gpu.is_instinct())?
                        .width?
                        .to_string(),
                )
            }),
        ),
        ("links.hives", of_whole_node(machine.hives().len())),
        ("links.xgmi", xgmi_links(machine).and_then(of_whole_node)),
        ("driver.version", driver.version.clone().or(own_driver)),
        ("kfd.version", driver.kfd_version.clone()),
        ("kernel.version", host.kernel.clone()),
        ("kernel.iommu", host.iommu.clone()),
        (
            "numa.balancing",
            host.numa_balancing.map(|on| on.to_string()),
        ),
        ("os.name", host.os.as_ref().and_then(|os| os.name.clone())),
        ("rocm.version", machine.rocm.as_ref().and_then(|_| rocm())),
        (
            "rccl.version",
            machine
                .runtime_rocm()
                .and_then(|install| install.rccl_version.clone()),
        ),
        (
            "torch.backend",
            machine.torch().and_then(|torch| torch.backend.clone()),
        ),
        (
            "python.version",
            machine
                .python
                .as_ref()
                .and_then(|python| python.version.clone()),
        ),
    ]
}

fn xgmi_links(machine: &Snapshot) -> Option<usize> {
    let ends = machine
        .gpus
        .iter()
        .map(|gpu| Some(gpu.xgmi_peers.as_ref()?.len()));
    Some(ends.sum::<Option<usize>>()? / 2)
}
