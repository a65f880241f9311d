//! The operating system, its settings and the container.

use std::path::Path;

use super::limits;
use super::process::{self, Process};
use super::root::Root;
use super::settings::field;
use crate::facts::snapshot::table::TABLE;
use crate::facts::snapshot::{Gpu, Host, Os};
use crate::facts::units::parse_bytes;

pub fn read(root: &Root, process: &Process, gpus: &[Gpu]) -> Host {
    let kernel = kernel(root);
    let arguments = kernel_arguments(root);
    let cpuinfo = root.read("/proc/cpuinfo").unwrap_or_default();
    let cpus = cpuinfo.lines().filter(|line| line.starts_with("processor"));
    let flags = field(&cpuinfo, "flags", ':');
    let groups = process.identity.as_ref().map(|identity| {
        let groups = identity.groups.iter();
        groups
            .map(|group| process::group_name(root, *group))
            .collect()
    });
    let rdma = root.list("/sys/class/infiniband").map(|it| !it.is_empty());
    let has_proc = kernel.is_some();
    Host {
        name: name(root),
        os: os(root),
        container: container(root, process, kernel.as_deref()).map(str::to_owned),
        virtual_machine: flags.map(|flags| flags.split(' ').any(|flag| flag == "hypervisor")),
        cpu: field(&cpuinfo, "model name", ':').map(str::to_owned),
        cpus: u32::try_from(cpus.count()).ok().filter(|count| *count > 0),
        memory_bytes: memory(root),
        shm_bytes: shm(root),
        limits: limits::read(root),
        user: process.user_name(root),
        groups,
        iommu: iommu(root, arguments.as_deref().unwrap_or_default(), gpus).map(str::to_owned),
        numa_balancing: root
            .parse("/proc/sys/kernel/numa_balancing")
            .map(|mode: u32| mode != 0),
        rdma: rdma.or(has_proc.then_some(false)),
        nvidia: has_proc
            .then(|| root.exists("/proc/driver/nvidia") || root.exists("/dev/nvidiactl")),
        kernel,
        kernel_arguments: arguments,
    }
}

fn name(root: &Root) -> Option<String> {
    let name = if root.is_live() {
        sysinfo::System::host_name()
    } else {
        (root.read("/proc/sys/kernel/hostname")).or_else(|| root.read("/etc/hostname"))
    };
    name.filter(|name| !name.is_empty())
}

fn kernel(root: &Root) -> Option<String> {
    if root.is_live() {
        return sysinfo::System::kernel_version();
    }
    let from_banner = || Some(root.read("/proc/version")?.split(' ').nth(2)?.to_owned());
    root.read("/proc/sys/kernel/osrelease").or_else(from_banner)
}

fn kernel_arguments(root: &Root) -> Option<Vec<String>> {
    let line = root.read("/proc/cmdline")?;
    let words = line.split_whitespace();
    let kept = words.filter(|word| TABLE.kernel_arguments.has_prefix_of(word));
    Some(kept.map(str::to_owned).collect())
}

fn os(root: &Root) -> Option<Os> {
    let text = (root.read("/etc/os-release")).or_else(|| root.read("/usr/lib/os-release"))?;
    let value = |key| field(&text, key, '=').map(str::to_owned);
    let like = value("ID_LIKE").unwrap_or_default();
    Some(Os {
        name: value("PRETTY_NAME").or_else(|| value("NAME")),
        id: value("ID"),
        like: like.split_whitespace().map(str::to_owned).collect(),
        version: value("VERSION_ID"),
    })
}

fn memory(root: &Root) -> Option<u64> {
    parse_bytes(field(&root.read("/proc/meminfo")?, "MemTotal", ':')?).ok()
}

/// A size of zero means no limit.
fn shm(root: &Root) -> Option<u64> {
    let size = if root.is_live() {
        let disk = nix::sys::statvfs::statvfs("/dev/shm").ok()?;
        disk.blocks().checked_mul(disk.fragment_size())
    } else {
        let tables = ["/proc/self/mountinfo", "/proc/self/mounts", "/proc/mounts"];
        let mounts = tables.iter().find_map(|table| root.read(table))?;
        let mount = mounts.lines().rfind(|line| line.contains(" /dev/shm "))?;
        match mount
            .split([' ', ','])
            .find_map(|it| it.strip_prefix("size="))
        {
            Some(size) => parse_bytes(size).ok(),
            None => memory(root)
                .filter(|_| mount.contains("tmpfs"))
                .map(|all| all / 2),
        }
    };
    size.filter(|size| *size > 0)
}

/// The outermost layer that matters for GPUs comes first: Docker on WSL has no /dev/kfd to pass.
fn container(root: &Root, process: &Process, kernel: Option<&str>) -> Option<&'static str> {
    let is_set = |name| process.variable(name).is_some();
    let groups = root.read("/proc/self/cgroup").unwrap_or_default();
    let is_wsl = kernel.is_some_and(|it| it.to_ascii_lowercase().contains("microsoft"));
    let kinds = [
        ("wsl", "/dev/dxg", is_wsl),
        (
            "apptainer",
            "/.singularity.d",
            is_set("APPTAINER_CONTAINER") || is_set("SINGULARITY_CONTAINER"),
        ),
        (
            "kubernetes",
            "/var/run/secrets/kubernetes.io",
            is_set("KUBERNETES_SERVICE_HOST") || groups.contains("kubepods"),
        ),
        (
            "podman",
            "/run/.containerenv",
            process.variable("container") == Some("podman"),
        ),
        ("docker", "/.dockerenv", groups.contains("/docker/")),
        (
            "other",
            "/run/systemd/container",
            is_set("container") || is_set("ENROOT_PID"),
        ),
    ];
    let mut found = kinds
        .into_iter()
        .filter(|(_, marker, told)| *told || root.exists(marker));
    found
        .next()
        .map(|(kind, ..)| kind)
        .or(kernel.map(|_| "none"))
}

fn iommu(root: &Root, arguments: &[String], gpus: &[Gpu]) -> Option<&'static str> {
    let booted_with = |any: &[&str]| arguments.iter().any(|it| any.contains(&it.as_str()));
    let domain = gpus.iter().find_map(|gpu| {
        let card = Path::new(super::cards::PCI).join(gpu.card.as_ref()?);
        root.read(card.join("iommu_group/type"))
    });
    let units = root.list("/sys/class/iommu");
    match domain.as_deref() {
        Some("identity") => Some("passthrough"),
        Some("DMA" | "DMA-FQ") => Some("translated"),
        _ if booted_with(&["iommu=pt", "iommu.passthrough=1"]) => Some("passthrough"),
        _ if booted_with(&["iommu=off", "amd_iommu=off", "intel_iommu=off"]) => Some("off"),
        _ if units.as_ref().is_some_and(Vec::is_empty) => Some("off"),
        _ if units.is_some() || booted_with(&["amd_iommu=on", "intel_iommu=on"]) => {
            Some("translated")
        }
        _ => None,
    }
}
