//! Which GPUs a HIP program sees. The HSA runtime applies ROCR_VISIBLE_DEVICES to the GPUs that it
//! can open, and HIP then applies its own variable to what is left. The two parse differently.

use super::{Access, DeviceFile, Gpu, Snapshot};

const ROCR: &str = "ROCR_VISIBLE_DEVICES";
const HIP: &str = "HIP_VISIBLE_DEVICES";
const CUDA: &str = "CUDA_VISIBLE_DEVICES";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sight {
    /// Visible, as this HIP device.
    Device(u32),
    HiddenBy(&'static str),
    /// A device file cannot be opened.
    NoAccess,
}

/// An entry at which a runtime stops reading the list.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BadEntry {
    pub variable: &'static str,
    pub entry: String,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Visibility {
    /// One for each of the snapshot's GPUs.
    pub sights: Vec<Sight>,
    /// How many GPUs there are before the variables apply.
    pub usable: usize,
    pub emptied_by: Option<&'static str>,
    pub bad_entry: Option<BadEntry>,
    /// HIP's variable, when it holds an index that only ROCR_VISIBLE_DEVICES put out of range.
    pub stacked: Option<&'static str>,
    /// Whether HIP_VISIBLE_DEVICES overrules a different CUDA_VISIBLE_DEVICES.
    pub conflict: bool,
    /// The HIP_VISIBLE_DEVICES that drops an integrated GPU which is visible beside discrete ones.
    pub discrete_only: Option<String>,
}

/// Indices into the GPUs that a variable was applied to, and the entry that ended the list early.
#[derive(Default)]
struct Selection<'a> {
    picked: Vec<usize>,
    stopped_at: Option<&'a str>,
}

impl Snapshot {
    pub fn visibility(&self) -> Visibility {
        let mut left = self.usable_gpus();
        let mut seen = Visibility {
            sights: vec![Sight::NoAccess; self.gpus.len()],
            usable: left.len(),
            ..Visibility::default()
        };
        if let Some(list) = self.variable(ROCR) {
            let selection = rocr_selection(list, &self.uuids(&left));
            left = seen.narrow(ROCR, &left, &selection);
        }
        let before_hip = left.clone();
        if let Some((variable, list)) = self.hip_mask() {
            let uuids = self.uuids(&left);
            let selection = hip_selection(list, &uuids, self.hip_is_at_least(&[6, 2]));
            let index = selection.stopped_at.and_then(|entry| entry.parse().ok());
            let was_in_range = |index| (left.len()..seen.usable).contains(&index);
            seen.stacked =
                (!left.is_empty() && index.is_some_and(was_in_range)).then_some(variable);
            seen.conflict = self.variable(CUDA).is_some_and(|other| other != list);
            left = seen.narrow(variable, &left, &selection);
        }
        for (device, gpu) in (0..).zip(&left) {
            seen.sights[*gpu] = Sight::Device(device);
        }
        seen.discrete_only = self.discrete_only(&left, &before_hip);
        seen
    }

    /// The GPUs that a HIP program sees, in its order.
    pub fn visible_gpus(&self) -> Vec<&Gpu> {
        let sights = self.visibility().sights;
        let mut visible: Vec<(u32, &Gpu)> = (sights.iter().zip(&self.gpus))
            .filter_map(|(sight, gpu)| Some((sight.device()?, gpu)))
            .collect();
        visible.sort_by_key(|(device, _)| *device);
        visible.into_iter().map(|(_, gpu)| gpu).collect()
    }

    /// Those that a job would train on: an integrated GPU beside a discrete one is left out.
    pub fn job_gpus(&self) -> Vec<&Gpu> {
        let mut gpus = self.visible_gpus();
        if gpus.iter().any(|gpu| !gpu.is_integrated()) {
            gpus.retain(|gpu| !gpu.is_integrated());
        }
        gpus
    }

    /// The visible-device variables that are set, as `NAME=value`.
    pub fn masks(&self) -> Vec<String> {
        let assignment = |name| Some(format!("{name}={}", self.variable(name)?));
        [ROCR, HIP, CUDA]
            .into_iter()
            .filter_map(assignment)
            .collect()
    }

    fn usable_gpus(&self) -> Vec<usize> {
        let access = |file: &Option<DeviceFile>| file.as_ref()?.access;
        let opens = |file| matches!(access(file), None | Some(Access::Ok));
        let is_denied = |gpu: &Gpu| access(&gpu.render_node) == Some(Access::Denied);
        if !opens(&self.driver.kfd) || self.gpus.iter().any(is_denied) {
            return Vec::new();
        }
        let indices = 0..self.gpus.len();
        indices
            .filter(|gpu| opens(&self.gpus[*gpu].render_node))
            .collect()
    }

    fn uuids(&self, gpus: &[usize]) -> Vec<Option<&str>> {
        gpus.iter()
            .map(|gpu| self.gpus[*gpu].uuid.as_deref())
            .collect()
    }

    /// An unknown runtime is taken to be a current one.
    fn hip_is_at_least(&self, bound: &[u64]) -> bool {
        let release = self.runtime_rocm().and_then(|install| install.release());
        release.is_none_or(|release| release.at_least(bound))
    }

    /// HIP reads one of its two variables. Old releases take an empty one for unset.
    fn hip_mask(&self) -> Option<(&'static str, &str)> {
        let counts = |list: &&str| !list.is_empty() || self.hip_is_at_least(&[5, 6]);
        let mask = |name| Some((name, self.variable(name).filter(counts)?));
        mask(HIP).or_else(|| mask(CUDA))
    }

    fn discrete_only(&self, visible: &[usize], before_hip: &[usize]) -> Option<String> {
        let discrete = visible
            .iter()
            .filter(|gpu| !self.gpus[**gpu].is_integrated());
        let indices: Vec<String> = discrete
            .filter_map(|gpu| before_hip.iter().position(|other| other == gpu))
            .map(|index| index.to_string())
            .collect();
        (1..visible.len())
            .contains(&indices.len())
            .then(|| indices.join(","))
    }
}

impl Sight {
    pub fn device(self) -> Option<u32> {
        match self {
            Self::Device(device) => Some(device),
            _ => None,
        }
    }
}

impl Visibility {
    fn narrow(&mut self, variable: &'static str, gpus: &[usize], by: &Selection) -> Vec<usize> {
        if gpus.is_empty() {
            return Vec::new();
        }
        for gpu in gpus {
            self.sights[*gpu] = Sight::HiddenBy(variable);
        }
        if by.picked.is_empty() {
            self.emptied_by = Some(variable);
        }
        if let Some(entry) = by.stopped_at {
            let entry = entry.to_owned();
            self.bad_entry.get_or_insert(BadEntry { variable, entry });
        }
        by.picked.iter().map(|index| gpus[*index]).collect()
    }
}

/// Entries are trimmed and case-blind. A repeated one ends the list as a bad one does.
fn rocr_selection<'a>(list: &'a str, uuids: &[Option<&str>]) -> Selection<'a> {
    let mut selection = Selection::default();
    for entry in list.split_terminator(',') {
        let lower = entry.trim().to_ascii_lowercase();
        let index = match lower.strip_prefix("gpu-") {
            Some(digits) => only_uuid_starting(digits, uuids),
            None => c_integer(&lower),
        };
        match index.filter(|index| *index < uuids.len() && !selection.picked.contains(index)) {
            Some(index) => selection.picked.push(index),
            None => {
                selection.stopped_at = Some(entry);
                break;
            }
        }
    }
    selection
}

fn only_uuid_starting(digits: &str, uuids: &[Option<&str>]) -> Option<usize> {
    let prefix = format!("GPU-{digits}");
    let mut matching =
        (0..uuids.len()).filter(|at| uuids[*at].is_some_and(|it| it.starts_with(&prefix)));
    let first = matching.next()?;
    (!digits.is_empty() && matching.next().is_none()).then_some(first)
}

/// As `strtol` reads it with base 0: `010` is eight.
fn c_integer(text: &str) -> Option<usize> {
    let (digits, radix) = match text.strip_prefix("0x") {
        Some(digits) => (digits, 16),
        None => (text, if text.starts_with('0') { 8 } else { 10 }),
    };
    usize::from_str_radix(digits, radix).ok()
}

/// Entries must be spelled exactly. A repeated one is skipped.
fn hip_selection<'a>(list: &'a str, uuids: &[Option<&str>], reads_uuids: bool) -> Selection<'a> {
    let mut selection = Selection::default();
    for entry in list.split_terminator(',') {
        let names = |index: &usize| {
            let by_uuid = || uuids[*index].is_some_and(|uuid| uuid.starts_with(entry));
            index.to_string() == entry || reads_uuids && entry.starts_with("GPU-") && by_uuid()
        };
        match (0..uuids.len()).find(names) {
            Some(index) if selection.picked.contains(&index) => {}
            Some(index) => selection.picked.push(index),
            None => {
                selection.stopped_at = Some(entry);
                break;
            }
        }
    }
    selection
}

#[cfg(test)]
mod tests {
    use super::super::{Environment, RocmInstall};
    use super::*;

    /// Nodes 0 to 3, whose UUIDs are GPU-a0, GPU-a1, GPU-b2 and GPU-b3, padded with zeros.
    fn machine(variables: &[(&str, &str)]) -> Snapshot {
        let gpu = |(node, id)| Gpu {
            node,
            uuid: Some(format!("GPU-{id:0<16}")),
            gfx: Some("gfx90a".to_owned()),
            ..Gpu::default()
        };
        let variables = variables
            .iter()
            .map(|(name, value)| (name.to_string(), value.to_string()));
        Snapshot {
            gpus: (0..).zip(["a0", "a1", "b2", "b3"]).map(gpu).collect(),
            environment: Some(Environment {
                variables: variables.collect(),
                ..Environment::default()
            }),
            ..Snapshot::default()
        }
    }

    fn nodes(snapshot: &Snapshot) -> Vec<u32> {
        snapshot.visible_gpus().iter().map(|gpu| gpu.node).collect()
    }

    #[test]
    fn the_two_runtimes_read_one_list_differently() {
        let cases: [(&str, &[u32], &[u32]); 9] = [
            ("3,1", &[3, 1], &[3, 1]),
            ("0, 1", &[0, 1], &[0]),
            ("0,0,1", &[0], &[0, 1]),
            ("01", &[1], &[]),
            ("1,7,2", &[1], &[1]),
            ("2,", &[2], &[2]),
            ("", &[], &[]),
            ("gpu-B2,GPU-a", &[2], &[]),
            ("GPU-b,1", &[], &[2, 1]),
        ];
        for (list, by_rocr, by_hip) in cases {
            assert_eq!(nodes(&machine(&[(ROCR, list)])), by_rocr, "{list}");
            assert_eq!(nodes(&machine(&[(HIP, list)])), by_hip, "{list}");
        }
    }

    #[test]
    fn hip_indexes_what_rocr_left_and_overrules_cuda() {
        let both = machine(&[(ROCR, "2,3"), (HIP, "1"), (CUDA, "0")]);
        assert_eq!(nodes(&both), [3]);
        assert!(both.visibility().conflict);
        let stacked = machine(&[(ROCR, "2,3"), (CUDA, "2,3")]).visibility();
        assert_eq!(
            (stacked.stacked, stacked.emptied_by),
            (Some(CUDA), Some(CUDA))
        );
        assert_eq!(machine(&[(HIP, "4")]).visibility().stacked, None);
    }

    #[test]
    fn an_old_hip_ignores_an_empty_list_and_knows_no_uuids() {
        for (list, count) in [("", 4), ("GPU-a0", 0)] {
            let mut old = machine(&[(HIP, list)]);
            let version = Some("5.2".to_owned());
            old.rocm = Some(vec![RocmInstall {
                version,
                ..RocmInstall::default()
            }]);
            assert_eq!(nodes(&old).len(), count);
        }
    }

    #[test]
    fn a_missing_render_node_renumbers_the_rest_and_a_denied_one_stops_all() {
        for (access, visible) in [(Access::Missing, &[1][..]), (Access::Denied, &[])] {
            let mut snapshot = machine(&[(ROCR, "0")]);
            let access = Some(access);
            snapshot.gpus[0].render_node = Some(DeviceFile {
                access,
                ..DeviceFile::default()
            });
            assert_eq!(nodes(&snapshot), visible);
            assert_eq!(snapshot.visibility().emptied_by, None);
        }
    }

    #[test]
    fn the_mask_that_drops_an_integrated_gpu_counts_within_the_allocation() {
        let mut snapshot = machine(&[(ROCR, "1,2,3")]);
        snapshot.gpus[2].gfx = Some("gfx1036".to_owned());
        assert_eq!(snapshot.visibility().discrete_only.as_deref(), Some("0,2"));
    }

    #[test]
    fn a_job_uses_an_integrated_gpu_only_when_it_sees_no_other() {
        for (list, expected) in [("1,2", 1), ("2", 2)] {
            let mut snapshot = machine(&[(ROCR, list)]);
            snapshot.gpus[2].gfx = Some("gfx1036".to_owned());
            let nodes = snapshot.job_gpus().into_iter().map(|gpu| gpu.node);
            assert_eq!(Vec::from_iter(nodes), [expected]);
        }
    }
}
