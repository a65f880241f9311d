//! A plan as a shell script, a Slurm batch script or lines of a Dockerfile. Manual steps are comments.

use crate::facts::text::{printable, shell_words};
use crate::facts::{Fix, Safety};
use crate::fix::{Plan, Step};
use crate::render::findings::{ds_config_comments, fix_lines};

/// The options of `srun` that must also be asked of `sbatch`, by the start of their names.
const ALLOCATION_OPTIONS: [&str; 9] = [
    "--nodes",
    "--ntasks",
    "--gpus",
    "--gres",
    "--mem",
    "--cpus-per",
    "--exclu",
    "--time",
    "--constraint",
];

/// Whether [`shell`] makes some of the fix, rather than only telling of it.
pub fn shell_makes(fix: &Fix) -> bool {
    dockerfile_makes(fix) || fix.safety != Safety::Manual && !fix.unset.is_empty()
}

pub fn slurm_makes(fix: &Fix) -> bool {
    shell_makes(fix) || fix.launcher_flags.contains_key("srun")
}

pub fn dockerfile_makes(fix: &Fix) -> bool {
    fix.safety != Safety::Manual && !(fix.env.is_empty() && fix.commands.is_empty())
}

pub fn shell(plan: &Plan) -> String {
    let usage = ["Written by rocdoctor fix. Run it as: bash THIS_FILE [COMMAND...]".to_owned()];
    bash(&comments(usage), plan, "exec \"$@\"")
}

pub fn slurm(plan: &Plan) -> String {
    let flags = plan.launcher_flags().remove("srun").unwrap_or_default();
    let options = flags.chunk_by(|_, next| !next.starts_with('-'));
    let requests = options
        .filter(|option| {
            ALLOCATION_OPTIONS
                .iter()
                .any(|name| option[0].starts_with(name))
        })
        .map(|option| format!("#SBATCH {}\n", shell_words(option)));
    let usage = [
        "Written by rocdoctor fix. Submit it as: sbatch [OPTION...] THIS_FILE COMMAND..."
            .to_owned(),
    ];
    let launch = shell_words(&[&["srun"], &flags[..]].concat());
    bash(
        &(requests.collect::<String>() + &comments(usage)),
        plan,
        &format!("{launch} \"$@\""),
    )
}

pub fn dockerfile(plan: &Plan) -> String {
    let usage =
        ["Written by rocdoctor fix. Add these lines to the end of your Dockerfile.".to_owned()];
    comments(usage) + &body(plan, dockerfile_lines)
}

fn bash(header: &str, plan: &Plan, last_line: &str) -> String {
    let body = body(plan, fix_lines);
    // Quoted text is meant literally, however much it looks like an expansion or a slip.
    let literal = if body.contains('\'') {
        "# shellcheck disable=SC1003,SC1112,SC2016,SC2088,SC2089,SC2090\n"
    } else {
        ""
    };
    format!("#!/usr/bin/env bash\n{header}{literal}set -e\n{body}\n{last_line}\n")
}

fn body(plan: &Plan, lines_of: fn(&Fix) -> Vec<String>) -> String {
    let steps = (1..)
        .zip(&plan.steps)
        .map(|(number, each)| step(number, each, lines_of));
    let left_out = plan
        .left_out
        .iter()
        .map(|each| format!("Nothing for {}: {}.", each.rule, each.reason));
    let parts = steps.chain([comments(left_out), comments(elsewhere(plan))]);
    parts
        .filter(|part| !part.is_empty())
        .map(|part| format!("\n{part}"))
        .collect()
}

fn step(number: usize, step: &Step, lines_of: fn(&Fix) -> Vec<String>) -> String {
    let manual = if step.is_manual() { "By hand: " } else { "" };
    let heading = format!(
        "{number}. {manual}{} ({})",
        step.fix.summary,
        step.rules.join(", ")
    );
    let notes = step.notes.iter().map(|note| format!("Note: {note}"));
    // Flags are gathered at the end, each once.
    let fix = Fix {
        container_flags: Vec::new(),
        launcher_flags: Default::default(),
        ..step.fix.clone()
    };
    let lines: String = match step.is_manual() {
        true => comments(
            fix_lines(&fix)
                .iter()
                .map(|line| format!("  {}", line.trim_start_matches("# "))),
        ),
        false => lines_of(&fix)
            .iter()
            .map(|line| format!("{}\n", printable(line)))
            .collect(),
    };
    comments([heading].into_iter().chain(notes)) + &lines
}

/// The flags that belong on the command lines around the script.
fn elsewhere(plan: &Plan) -> Vec<String> {
    let container = plan.container_flags();
    let container = (!container.is_empty()).then(|| {
        format!(
            "Start the container with: docker run {} ...",
            shell_words(&container)
        )
    });
    let launchers = plan.launcher_flags().into_iter();
    let launchers = launchers.map(|(launcher, flags)| {
        format!(
            "If you launch with {launcher}: {launcher} {} ...",
            shell_words(&flags)
        )
    });
    container.into_iter().chain(launchers).collect()
}

fn dockerfile_lines(fix: &Fix) -> Vec<String> {
    let quoted = |value: &str| {
        value
            .replace('\\', r"\\")
            .replace('"', "\\\"")
            .replace('$', r"\$")
    };
    let unset = fix
        .unset
        .iter()
        .map(|name| format!("# A Dockerfile cannot unset {name}: remove whatever sets it."));
    let set = fix
        .env
        .iter()
        .map(|(name, value)| format!("ENV {name}=\"{}\"", quoted(value)));
    let commands: Vec<&str> = fix
        .commands
        .iter()
        .flat_map(|command| command.lines())
        .collect();
    let run = (!commands.is_empty()).then(|| format!("RUN {}", commands.join(" && ")));
    unset
        .chain(set)
        .chain(run)
        .chain(ds_config_comments(fix))
        .collect()
}

fn comments(lines: impl IntoIterator<Item = String>) -> String {
    lines
        .into_iter()
        .map(|line| format!("# {}\n", printable(&line)))
        .collect()
}
