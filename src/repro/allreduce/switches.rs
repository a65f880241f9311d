//! After RCCL has failed: the documented switches, one at a time.

use serde::Deserialize;

use super::Bench;
use crate::device::Backend;
use crate::repro::session::Link;
use crate::repro::{Report, Verdict};

const SEARCH_IN_FULL: &str =
    "`rocdoctor repro allreduce` takes the time to find a switch that mends it.";

#[derive(Deserialize)]
struct Switch {
    name: String,
    value: String,
    /// What to suspect when it helps.
    points_to: String,
    #[serde(default)]
    nccl: bool,
}

impl Bench<'_> {
    /// Adds an arm for each try, and gives the verdict.
    pub(super) fn try_switches(
        &self,
        report: &mut Report,
        ring_works: Option<bool>,
    ) -> (Verdict, String) {
        let switches: Vec<Switch> = crate::embedded_table!("collective-switches");
        let library = self.session.collectives_name();
        for switch in switches
            .iter()
            .filter(|switch| self.is_worth_trying(switch))
        {
            if self.must_give_up() {
                return (
                    Verdict::Failed,
                    format!("{library} failed; {SEARCH_IN_FULL}"),
                );
            }
            let setting = format!("{}={}", switch.name, switch.value);
            let mut trial = self.trial(Link::Library);
            trial.title.clone_from(&setting);
            trial.env.insert(switch.name.clone(), switch.value.clone());
            let mut arm = self
                .attempt(&trial)
                .unwrap_or_else(|failure| failure.arm(&setting));
            arm.env = trial.env;
            let helped = arm.ok;
            report.arms.push(arm);
            if self.session.has_lost_ranks() {
                return (
                    Verdict::Failed,
                    format!("{library} failed, and then a rank was lost."),
                );
            }
            if helped {
                return self.confirm(report, &setting, switch);
            }
        }
        let pointer = match ring_works {
            Some(true) => {
                "The bundled ring works, so the GPUs do: suspect the library, or a driver or network that does not suit it."
            }
            Some(false) => {
                "The bundled ring fails too, so suspect the GPUs, the driver or the runtime."
            }
            None => "--pairs shows whether one machine or network card is at fault.",
        };
        (
            Verdict::Failed,
            format!("{library} failed, and no switch helped. {pointer}"),
        )
    }

    /// Each further hang would cost a gate a whole timeout.
    fn must_give_up(&self) -> bool {
        self.is_too_late() || self.last_start.is_some() && self.has_hung.get()
    }

    /// Under a launcher all ranks must make the same choice, whatever their variables.
    fn is_worth_trying(&self, switch: &Switch) -> bool {
        let already_set = std::env::var(&switch.name).is_ok_and(|value| value == switch.value);
        (switch.nccl || self.session.backend == Backend::Hip)
            && (self.session.cluster.is_some() || !already_set)
    }

    /// A fault that comes and goes would make any switch look like the cure.
    fn confirm(&self, report: &mut Report, setting: &str, switch: &Switch) -> (Verdict, String) {
        let library = self.session.collectives_name();
        if self.must_give_up() {
            return (
                Verdict::Failed,
                format!("{library} failed, and worked once with {setting}; {SEARCH_IN_FULL}"),
            );
        }
        let mut trial = self.trial(Link::Library);
        trial.title += " again";
        let arm = self
            .attempt(&trial)
            .unwrap_or_else(|failure| failure.arm(&trial.title));
        let came_back = !arm.ok;
        report.arms.push(arm);
        if !came_back {
            let summary = format!(
                "{library} failed once and then worked unchanged: the fault is intermittent."
            );
            return (Verdict::Failed, summary);
        }
        let suspect = match std::env::var(&switch.name) {
            Ok(own) => format!("your own {}={own}", switch.name),
            Err(_) => switch.points_to.clone(),
        };
        let summary =
            format!("{library} works with {setting}, and fails without. That points to {suspect}.");
        (Verdict::Fixed, summary)
    }
}
