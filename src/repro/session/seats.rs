//! Where each rank runs.

use serde::{Deserialize, Serialize};

use super::{Gpus, Unready};
use crate::device::Backend;
use crate::device::gpu::GpuInfo;
use crate::facts::text::first_few;
use crate::repro::cluster::{Cluster, name_ranks};

/// Where one rank runs.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Seat {
    pub rank: usize,
    /// Only under a launcher.
    pub host: Option<String>,
    pub gpu: Option<GpuInfo>,
}

/// Tells all ranks where the others sit. When one is not ready, none is.
pub(super) fn take_seats(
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
