//! Findings to one ordered list of fixes, with no duplicates or conflicts.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

use super::Changes;
use super::vetting::vetted;
use crate::facts::{Confidence, Facts, Finding, Fix, Safety, Severity, Version};

#[derive(Debug, Clone, Default, Serialize, JsonSchema)]
pub struct Plan {
    /// The fixes, in order.
    #[serde(rename = "plan")]
    pub steps: Vec<Step>,
    /// The findings that no step answers.
    pub left_out: Vec<LeftOut>,
}

#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Step {
    #[serde(flatten)]
    pub fix: Fix,
    /// The findings that it answers.
    pub rules: Vec<String>,
    /// Reasons to doubt that it will help.
    pub notes: Vec<String>,
}

#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct LeftOut {
    pub rule: String,
    pub reason: String,
}

impl Step {
    pub(super) fn new(fix: Fix, finding: &Finding) -> Self {
        let rules = vec![finding.rule.clone()];
        Self {
            fix,
            rules,
            notes: Vec::new(),
        }
    }

    pub fn is_manual(&self) -> bool {
        self.fix.safety == Safety::Manual
    }

    /// Whether `--apply` runs its commands.
    pub fn is_runnable(&self) -> bool {
        !self.is_manual() && !self.fix.commands.is_empty()
    }

    fn package(&self) -> Option<&str> {
        Some(&self.fix.upgrade.as_ref()?.package)
    }
}

impl Plan {
    /// Takes each finding's best fix that conflicts with no earlier one. `facts` tell which
    /// variables the job had already.
    pub fn new(findings: &[Finding], facts: &Facts) -> Self {
        let mut plan = Self::default();
        let findings = &worth_fixing(findings);
        let offers: Vec<Vec<Fix>> = findings
            .iter()
            .map(|finding| finding.fixes.iter().filter_map(vetted).collect())
            .collect();
        let upgrades = chosen_upgrades(findings, &offers);
        for (finding, offered) in findings.iter().zip(&offers) {
            let upgrade = offered
                .iter()
                .find_map(|fix| upgrades.get(fix.upgrade.as_ref()?.package.as_str()));
            let chosen = upgrade
                .copied()
                .map_or_else(|| plan.first_usable(offered, facts), Ok);
            match chosen {
                Ok(fix) => _ = plan.add(fix, finding),
                Err(_) if finding.severity == Severity::Info => {}
                Err(reason) => plan.left_out.push(LeftOut {
                    rule: finding.rule.clone(),
                    reason,
                }),
            }
        }
        // Words about a harmless note, such as another release to upgrade to, would only compete.
        let is_harmless = findings.iter().all(|it| it.severity == Severity::Info);
        let does_something = |step: &Step| !deeds(&step.fix).is_empty();
        if is_harmless && plan.steps.iter().any(does_something) {
            plan.steps.retain(does_something);
        }
        plan
    }

    /// For a file that `can_make` only some fixes: where a problem's step is none of those, this adds
    /// its best fix that is.
    pub fn add_second_choices(
        &mut self,
        findings: &[Finding],
        facts: &Facts,
        can_make: impl Fn(&Fix) -> bool,
    ) {
        for finding in findings.iter().filter(|it| it.severity > Severity::Info) {
            let mut its_steps = self
                .steps
                .iter()
                .filter(|step| step.rules.contains(&finding.rule));
            if its_steps.any(|step| can_make(&step.fix)) {
                continue;
            }
            let offered: Vec<Fix> = finding
                .fixes
                .iter()
                .filter_map(vetted)
                .filter(&can_make)
                .collect();
            if let Ok(fix) = self.first_usable(&offered, facts) {
                let note = format!(
                    "This is a second choice for {}; the first is only a comment here.",
                    finding.rule
                );
                self.add(fix, finding).notes.push(note);
            }
        }
    }

    /// The variables of every step that needs no decision.
    pub fn changes(&self) -> Changes {
        let automatic = self.steps.iter().filter(|step| !step.is_manual());
        automatic.fold(Changes::default(), |all, step| {
            all.and(&Changes::of(&step.fix))
        })
    }

    pub fn container_flags(&self) -> Vec<&str> {
        merged_flags(self.steps.iter().map(|step| &step.fix.container_flags))
    }

    pub fn launcher_flags(&self) -> BTreeMap<&str, Vec<&str>> {
        let all = || self.steps.iter().map(|step| &step.fix.launcher_flags);
        let of = |launcher| merged_flags(all().filter_map(|flags| flags.get(launcher)));
        all()
            .flat_map(BTreeMap::keys)
            .map(|launcher| (launcher.as_str(), of(launcher)))
            .collect()
    }

    fn first_usable<'a>(&self, offered: &'a [Fix], facts: &Facts) -> Result<&'a Fix, String> {
        let mut first_obstacle = None;
        for fix in offered {
            match self.obstacle(fix, facts) {
                None => return Ok(fix),
                obstacle => first_obstacle = first_obstacle.or(obstacle),
            }
        }
        Err(first_obstacle.unwrap_or_else(|| "no fix is known for this case".to_owned()))
    }

    fn obstacle(&self, fix: &Fix, facts: &Facts) -> Option<String> {
        let changes = Changes::of(fix);
        if fix.commands.is_empty() && !changes.is_empty() && changes.hold_in(facts) {
            return Some(format!("the job already ran with {changes}"));
        }
        self.steps.iter().find_map(|step| {
            let earlier = &step.fix;
            let setting = fix.ds_config.iter().find(|(key, value)| {
                earlier
                    .ds_config
                    .get(*key)
                    .is_some_and(|theirs| theirs != *value)
            });
            let launcher = fix.launcher_flags.iter().find_map(|(launcher, flags)| {
                contested_flag(flags, earlier.launcher_flags.get(launcher)?)
            });
            let contested = changes
                .conflict_with(&Changes::of(earlier))
                .or(setting.map(|(key, _)| key.as_str()))
                .or(launcher)?;
            Some(format!(
                "{} needs another value of {contested}",
                step.rules[0]
            ))
        })
    }

    /// The step that now answers `finding`. A package has one upgrade, the newest that is asked for.
    fn add(&mut self, fix: &Fix, finding: &Finding) -> &mut Step {
        let mut new = Step::new(fix.clone(), finding);
        let is_its = |step: &Step| {
            covers(&step.fix, fix) || new.package().is_some() && step.package() == new.package()
        };
        if let Some(index) = self.steps.iter().position(is_its) {
            let step = &mut self.steps[index];
            if step.package() == new.package() && release(fix) > release(&step.fix) {
                step.fix = new.fix;
            }
            if !step.rules.contains(&finding.rule) {
                step.rules.push(finding.rule.clone());
            }
            return step;
        }
        if finding.confidence == Confidence::Possible {
            new.notes.push("The cause is only a guess.".to_owned());
        }
        // A rebuild must use the upgraded package.
        let index = match new.package() {
            Some(_) => self.steps.partition_point(|step| step.package().is_some()),
            None => self.steps.len(),
        };
        self.steps.insert(index, new);
        &mut self.steps[index]
    }
}

fn release(fix: &Fix) -> Option<Version> {
    Version::parse(&fix.upgrade.as_ref()?.to)
}

/// Harmless findings are left alone while there is a real problem.
pub fn worth_fixing(findings: &[Finding]) -> Vec<Finding> {
    let matters = |finding: &Finding| finding.severity > Severity::Info;
    let mut kept = findings.to_vec();
    if kept.iter().any(matters) {
        kept.retain(matters);
    }
    kept
}

/// The newest upgrade of each package that is a finding's best fix, or that clears several errors.
fn chosen_upgrades<'a>(findings: &[Finding], offers: &'a [Vec<Fix>]) -> BTreeMap<&'a str, &'a Fix> {
    let mut by_package: BTreeMap<&str, Vec<(&Finding, usize, &Fix)>> = BTreeMap::new();
    for (finding, offered) in findings.iter().zip(offers) {
        let upgrade = |(rank, fix): (usize, &'a Fix)| Some((fix.upgrade.as_ref()?, rank, fix));
        if let Some((upgrade, rank, fix)) = offered.iter().enumerate().find_map(upgrade) {
            by_package
                .entry(&upgrade.package)
                .or_default()
                .push((finding, rank, fix));
        }
    }
    let chosen = by_package.into_iter().filter_map(|(package, offers)| {
        let errors = offers
            .iter()
            .filter(|(finding, ..)| finding.severity == Severity::Error);
        let wanted = errors.count() > 1 || offers.iter().any(|(_, rank, _)| *rank == 0);
        let newest = offers
            .iter()
            .rev()
            .map(|(.., fix)| *fix)
            .max_by_key(|fix| release(fix))?;
        wanted.then_some((package, newest))
    });
    chosen.collect()
}

/// Whether `step` does all that `fix` does. Advice that is only words must be the same words.
fn covers(step: &Fix, fix: &Fix) -> bool {
    let (done, wanted) = (deeds(step), deeds(fix));
    wanted.iter().all(|deed| done.contains(deed))
        && (!wanted.is_empty() || step.summary == fix.summary)
}

fn deeds(fix: &Fix) -> Vec<String> {
    let mut deeds = fix.commands.clone();
    deeds.extend(Changes::of(fix).iter().map(|change| format!("{change:?}")));
    deeds.extend(fix.ds_config.iter().map(|setting| format!("{setting:?}")));
    deeds.extend(fix.launcher_flags.iter().map(|flags| format!("{flags:?}")));
    deeds.extend(fix.container_flags.iter().cloned());
    deeds
}

/// A `--name=value` flag that `others` give a different value.
fn contested_flag<'a>(flags: &'a [String], others: &[String]) -> Option<&'a str> {
    let contested = |(name, value): &(&str, &str)| {
        let mut theirs = others.iter().filter_map(|other| other.split_once('='));
        theirs.any(|(other_name, other_value)| other_name == *name && other_value != *value)
    };
    let (name, _) = flags
        .iter()
        .filter_map(|flag| flag.split_once('='))
        .find(contested)?;
    Some(name)
}

/// Each flag once. A value that is an entry of its own stays with the flag before it.
fn merged_flags<'a>(lists: impl Iterator<Item = &'a Vec<String>>) -> Vec<&'a str> {
    let mut distinct: Vec<&[String]> = Vec::new();
    for flag in lists.flat_map(|list| list.chunk_by(|_, next| !next.starts_with('-'))) {
        if !distinct.contains(&flag) {
            distinct.push(flag);
        }
    }
    distinct.into_iter().flatten().map(String::as_str).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::super::vetting::tests::fix;
    use super::*;
    use crate::facts::Evidence;

    fn findings(severity: &str, offers: &[&[Value]]) -> Vec<Finding> {
        let finding = |(index, fixes): (usize, &&[Value])| {
            let fixes: Vec<Fix> = fixes.iter().cloned().map(fix).collect();
            let fields = json!({"rule": format!("r{index}"), "severity": severity, "confidence": "likely",
                "title": "", "cause": "", "evidence": [], "fixes": fixes, "avoid": [], "confirm": null});
            serde_json::from_value(fields).unwrap()
        };
        offers.iter().enumerate().map(finding).collect()
    }

    fn plan_with(facts: &Facts, offers: &[&[Value]]) -> Plan {
        Plan::new(&findings("error", offers), facts)
    }

    fn plan(offers: &[&[Value]]) -> Plan {
        plan_with(&Facts::default(), offers)
    }

    fn set(name: &str, value: &str) -> Value {
        json!({"env": {name: value}})
    }

    fn upgrade(to: &str) -> Value {
        json!({"commands": [format!("pip install {to}")], "upgrade": {"package": "p", "to": to}})
    }

    #[test]
    fn one_upgrade_replaces_the_workarounds_and_comes_first() {
        let plan = plan(&[
            &[set("C", "1")],
            &[set("A", "1"), upgrade("0.9.3")],
            &[set("B", "1"), upgrade("0.14.3")],
        ]);
        assert_eq!(plan.steps[0].fix.commands, ["pip install 0.14.3"]);
        assert_eq!(plan.steps[0].rules, ["r1", "r2"]);
        assert_eq!(plan.changes().to_string(), "C=1");
    }

    #[test]
    fn a_lone_upgrade_does_not_displace_a_better_fix() {
        assert_eq!(
            plan(&[&[set("A", "1"), upgrade("2")]])
                .changes()
                .to_string(),
            "A=1"
        );
    }

    #[test]
    fn a_conflict_takes_the_next_fix_or_is_reported() {
        let plan = plan(&[
            &[set("A", "1")],
            &[set("A", "2"), set("B", "2")],
            &[json!({"unset": ["A"]})],
            &[set("A", "1")],
        ]);
        assert_eq!(plan.changes().to_string(), "A=1, B=2");
        assert_eq!(plan.steps[0].rules, ["r0", "r3"]);
        assert_eq!(plan.left_out[0].reason, "r0 needs another value of A");
    }

    #[test]
    fn a_variable_that_the_job_already_had_is_not_advised() {
        let mut facts = Facts::default();
        facts.add("env.A", "1", Evidence::default());
        let plan = plan_with(&facts, &[&[set("A", "1"), set("B", "1")]]);
        assert_eq!(plan.changes().to_string(), "B=1");
    }

    #[test]
    fn flags_are_merged_with_their_values() {
        let flags = |flags: &[&str]| json!({"container_flags": flags});
        let plan = plan(&[
            &[flags(&["--device", "a", "--ipc=host"])],
            &[flags(&["--device", "b", "--ipc=host"])],
        ]);
        assert_eq!(
            plan.container_flags(),
            ["--device", "a", "--ipc=host", "--device", "b"]
        );
    }

    #[test]
    fn upgrades_that_are_each_a_second_best_are_still_one() {
        let mut facts = Facts::default();
        facts.add("env.A", "1", Evidence::default());
        let findings = findings(
            "info",
            &[
                &[set("A", "1"), upgrade("1.2")],
                &[set("A", "1"), upgrade("1.10")],
            ],
        );
        let plan = Plan::new(&findings, &facts);
        assert_eq!(plan.steps.len(), 1);
        assert_eq!(plan.steps[0].fix.commands, ["pip install 1.10"]);
        assert_eq!(plan.steps[0].rules, ["r0", "r1"]);
    }

    #[test]
    fn words_about_a_harmless_note_are_a_step_only_when_there_is_no_other() {
        let words = [json!({"summary": "If you use it, upgrade p to 3.", "safety": "manual"})];
        let steps =
            |offers: &[&[Value]]| Plan::new(&findings("info", offers), &Facts::default()).steps;
        assert_eq!(steps(&[&words]).len(), 1);
        let upgrade = [upgrade("2")];
        let [only] = &steps(&[&words, &upgrade])[..] else {
            panic!("one step")
        };
        assert_eq!(only.rules, ["r1"]);
    }
}
