//! AdamW on each GPU. Only a GPU that stands out from its working neighbours is the node's fault:
//! what fails on all of them is more often the software, or the site's minimum.

use std::cell::Cell;

use super::{ADAMW, RETRIES, SLOW_SHARE, TOO_LATE};
use crate::check::{Check, Status};
use crate::device::fault::FaultKind;
use crate::device::gpu::GpuInfo;
use crate::facts::text::{counted, first_few};
use crate::facts::units::median;
use crate::process::Deadline;
use crate::repro::session::Failure;

/// Each costs a whole timeout. This many convict one GPU, or show that it is not one.
const MAX_HANGS: usize = 1 + RETRIES;

/// A bandwidth in GB/s.
type Measured = Result<f64, Failure>;

#[derive(Clone, Copy, Default)]
pub struct Standard {
    /// The site's minimum.
    pub least: Option<f64>,
    /// Whether another job may be slowing a GPU down.
    pub may_be_shared: bool,
}

/// What is wrong with one GPU, or with several in the same way.
struct Trouble {
    status: Status,
    node_fault: bool,
    what: String,
}

/// The check, and the bandwidths by HIP index.
pub fn check(
    gpus: &[GpuInfo],
    standard: Standard,
    last_start: Deadline,
    measure: impl Fn(&GpuInfo) -> Measured,
) -> (Check, Vec<(u32, f64)>) {
    let hangs = Cell::new(0);
    let attempt = |gpu: &GpuInfo| {
        let result = (hangs.get() < MAX_HANGS && !last_start.passed()).then(|| measure(gpu))?;
        let hung = result
            .as_ref()
            .is_err_and(|it| it.kind == FaultKind::TimedOut);
        hangs.set(hangs.get() + usize::from(hung));
        Some(result)
    };
    let firsts: Vec<Measured> = gpus.iter().map_while(attempt).collect();
    let (mut troubles, mut speeds, mut findings) = (Vec::new(), Vec::new(), Vec::new());
    for (gpu, first) in gpus.iter().zip(&firsts) {
        let usual = usual_speed(gpu, gpus, &firsts);
        let (mut last, mut was_retried) = (first.clone(), false);
        // With no working neighbour to compare it with, another try would settle nothing.
        for _ in 0..usual.map_or(0, |_| RETRIES) {
            if let Some(again) = trouble(&last, usual, standard).and_then(|_| attempt(gpu)) {
                (last, was_retried) = (again, true);
            }
        }
        let mut found = trouble(&last, usual, standard).or_else(|| passing_failure(first));
        if let Some(trouble) = &mut found {
            trouble.node_fault &= was_retried;
        }
        troubles.extend(found.map(|trouble| (gpu, trouble)));
        match last {
            Ok(speed) => speeds.push((gpu.index, speed)),
            Err(failure) if failure.is_out_of_memory() => {}
            Err(failure) => findings.extend(failure.findings),
        }
    }
    let untried = |gpu| {
        (
            gpu,
            Trouble {
                status: Status::Fail,
                node_fault: false,
                what: TOO_LATE.to_owned(),
            },
        )
    };
    troubles.extend(gpus[firsts.len()..].iter().map(untried));
    let check = summary(troubles, &speeds);
    (Check { findings, ..check }, speeds)
}

/// The median of the GPUs like this one. A partition is as large as its share of the bandwidth.
fn usual_speed(gpu: &GpuInfo, gpus: &[GpuInfo], results: &[Measured]) -> Option<f64> {
    let is_alike = |other: &GpuInfo| {
        other.name == gpu.name && other.vram_bytes.abs_diff(gpu.vram_bytes) <= gpu.vram_bytes / 8
    };
    let alike = gpus.iter().zip(results).filter(|(it, _)| is_alike(it));
    median(alike.filter_map(|(_, it)| it.clone().ok()))
}

fn trouble(result: &Measured, usual: Option<f64>, standard: Standard) -> Option<Trouble> {
    let (may_be_busy, stands_out, what) = match (result, usual, standard.least) {
        (Err(failure), ..) if failure.is_out_of_memory() => {
            (true, false, "too little free memory".into())
        }
        (Err(failure), ..) => (
            standard.may_be_shared && failure.kind == FaultKind::TimedOut,
            usual.is_some(),
            failure.message.clone(),
        ),
        (Ok(speed), Some(usual), _) if *speed < usual * SLOW_SHARE => (
            standard.may_be_shared,
            true,
            format!("slow, {speed:.0} GB/s where others reach {usual:.0}"),
        ),
        (Ok(speed), _, Some(least)) if *speed < least => (
            standard.may_be_shared,
            false,
            format!("{speed:.0} GB/s, below the minimum of {least}"),
        ),
        _ => return None,
    };
    Some(Trouble {
        status: if may_be_busy {
            Status::Warn
        } else {
            Status::Fail
        },
        node_fault: stands_out && !may_be_busy,
        what,
    })
}

/// A wrong result that does not come back is still worth an administrator's look.
fn passing_failure(first: &Measured) -> Option<Trouble> {
    let failure = first
        .as_ref()
        .err()
        .filter(|failure| !failure.is_out_of_memory())?;
    Some(Trouble {
        status: Status::Warn,
        node_fault: false,
        what: format!("failed once, then passed: {}", failure.message),
    })
}

fn summary(mut troubles: Vec<(&GpuInfo, Trouble)>, speeds: &[(u32, f64)]) -> Check {
    troubles.sort_by_key(|(_, it)| std::cmp::Reverse((it.status, it.node_fault)));
    let Some((_, worst)) = troubles.first() else {
        let slowest = speeds.iter().map(|it| it.1).fold(f64::INFINITY, f64::min);
        let gpus = counted(speeds.len(), "GPU");
        let detail = format!("right on {gpus}, the slowest at {slowest:.0} GB/s");
        return Check::new(ADAMW, Status::Pass, detail);
    };
    let describe = |alike: &[(&GpuInfo, Trouble)]| match alike {
        [(gpu, it)] => format!("GPU {} at {}: {}", gpu.index, gpu.pci_address, it.what),
        _ => format!("{}: {}", counted(alike.len(), "GPU"), alike[0].1.what),
    };
    let lines: Vec<String> = troubles
        .chunk_by(|a, b| a.1.what == b.1.what && !a.1.node_fault)
        .map(describe)
        .collect();
    Check {
        node_fault: worst.node_fault,
        ..Check::new(ADAMW, worst.status, first_few(&lines, 3))
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;
    use std::time::Duration;

    use super::*;

    const WRONG: f64 = 0.0;
    const FULL: f64 = -1.0;
    const HUNG: f64 = -2.0;

    fn judge(speeds: &[&[f64]], standard: Standard) -> Check {
        judge_within(Duration::MAX, speeds, standard).0
    }

    /// Each GPU answers with its speeds in turn, the last one for ever. With each one's count of runs.
    fn judge_within(time: Duration, speeds: &[&[f64]], standard: Standard) -> (Check, Vec<usize>) {
        let gpu = |index| GpuInfo {
            index,
            name: "MI300X".into(),
            target: "gfx942".into(),
            pci_address: "0000:05:00.0".into(),
            vram_bytes: 1,
        };
        let gpus: Vec<GpuInfo> = (0..speeds.len() as u32).map(gpu).collect();
        let tries = RefCell::new(vec![0; speeds.len()]);
        let measure = |gpu: &GpuInfo| {
            let answers = speeds[gpu.index as usize];
            let tried = &mut tries.borrow_mut()[gpu.index as usize];
            *tried += 1;
            match answers[answers.len().min(*tried) - 1] {
                WRONG => Err(Failure::new(FaultKind::WrongResult, "wrong values")),
                FULL => Err(Failure::new(FaultKind::OutOfMemory, "out of memory")),
                HUNG => Err(Failure::new(FaultKind::TimedOut, "timed out")),
                speed => Ok(speed),
            }
        };
        let (check, _) = check(&gpus, standard, Deadline::after(time), measure);
        (check, tries.into_inner())
    }

    fn middle_gpu(speeds: &[f64], standard: Standard) -> (Status, bool) {
        let check = judge(&[&[4000.0], speeds, &[3950.0]], standard);
        (check.status, check.node_fault)
    }

    #[test]
    fn a_gpu_that_is_slow_once_is_measured_again_and_passes() {
        let outcome = middle_gpu(&[1500.0, 3900.0], Standard::default());
        assert_eq!(outcome, (Status::Pass, false));
    }

    #[test]
    fn a_gpu_that_is_wrong_once_is_a_warning() {
        let outcome = middle_gpu(&[WRONG, 3900.0], Standard::default());
        assert_eq!(outcome, (Status::Warn, false));
    }

    #[test]
    fn a_gpu_that_stays_slow_or_wrong_beside_good_ones_is_the_nodes_fault() {
        for bad in [1500.0, WRONG, HUNG] {
            let check = judge(&[&[4000.0], &[bad], &[3950.0]], Standard::default());
            assert!(
                check.node_fault && check.detail.starts_with("GPU 1 "),
                "{check:?}"
            );
        }
    }

    #[test]
    fn a_gpu_that_another_job_fills_or_may_slow_down_never_fails() {
        let forced = Standard {
            may_be_shared: true,
            ..Standard::default()
        };
        assert_eq!(middle_gpu(&[1500.0], forced), (Status::Warn, false));
        let full = middle_gpu(&[FULL], Standard::default());
        assert_eq!(full, (Status::Warn, false));
    }

    #[test]
    fn what_all_gpus_share_or_a_near_miss_of_the_minimum_drains_nothing() {
        let check = judge(&[&[WRONG], &[WRONG]], Standard::default());
        assert_eq!((check.status, check.node_fault), (Status::Fail, false));
        assert_eq!(check.detail, "2 GPUs: wrong values");
        let tight = Standard {
            least: Some(3900.0),
            ..Standard::default()
        };
        assert_eq!(middle_gpu(&[3890.0], tight), (Status::Fail, false));
    }

    #[test]
    fn three_hangs_end_the_check_and_a_gpu_that_got_no_second_try_drains_nothing() {
        let (good, hung): (&[f64], &[f64]) = (&[4000.0], &[HUNG]);
        let gpus = [good, hung, hung, hung, hung, good];
        let (check, runs) = judge_within(Duration::MAX, &gpus, Standard::default());
        assert_eq!(runs, [1, 1, 1, 1, 0, 0]);
        assert_eq!((check.status, check.node_fault), (Status::Fail, false));
        assert_eq!(
            check.detail,
            format!("3 GPUs: timed out, 2 GPUs: {TOO_LATE}")
        );
    }

    #[test]
    fn nothing_runs_after_the_last_start_and_that_is_no_pass() {
        let (check, runs) = judge_within(Duration::ZERO, &[&[4000.0]], Standard::default());
        assert_eq!((check.status, runs), (Status::Fail, vec![0]));
    }
}
