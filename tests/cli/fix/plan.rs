//! Plans, and the forms in which they are written.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use serde_json::json;

use super::{Site, column, commands, set};
use crate::support::{Run, rocdoctor};

fn site_with_every_kind_of_fix() -> Site {
    let flags = json!({"summary": "Launch it otherwise.", "safety": "unsafe", "unset": ["OLD"],
        "container_flags": ["--ipc=host"], "launcher_flags": {"srun": ["--gpus-per-node=8", "--mpi=pmix"]}});
    let site = Site::new()
        .rule("first", json!({"fixes": [set("TARGETS", "gfx90a;gfx942")]}))
        .rule(
            "second",
            json!({"fixes": [commands("unsafe", &["mkdir built", "touch built/it"])]}),
        )
        .rule(
            "third",
            json!({"fixes": [commands("manual", &["touch by-hand"])]}),
        )
        .rule("fourth", json!({"fixes": [flags]}));
    site.write(
        "job.log",
        "first went wrong\nsecond went wrong\nthird went wrong\nfourth went wrong\n",
    );
    site
}

#[test]
fn by_default_the_plan_is_shown_and_nothing_runs() {
    let site = site_with_every_kind_of_fix();
    insta::assert_snapshot!(site.fix("job.log").run().expect_exit(0).stdout, @r#"
    error[site-first]: The first fault
    error[site-second]: The second fault
    error[site-third]: The third fault
    error[site-fourth]: The fourth fault

    Plan
      1. Set TARGETS.
           export TARGETS='gfx90a;gfx942'
         safe; for site-first
      2. Mend it.
           mkdir built
           touch built/it
         needs consent; for site-second
      3. Mend it.
           touch by-hand
         manual; for site-third
      4. Launch it otherwise.
           unset OLD
           # srun --gpus-per-node=8 --mpi=pmix ...
           # docker run --ipc=host ...
         needs consent; for site-fourth

    Nothing was changed. --apply runs these commands, and --emit sh writes them as a script.
    "#);
    let document = site.fix("job.log --format json").run().json();
    assert_eq!(
        (&document["verdict"], &document["attempts"]),
        (&json!("planned"), &json!([]))
    );
    assert!(!site.path("built").exists());
}

#[test]
fn one_upgrade_answers_several_compile_errors() {
    let log = "deepspeed info ................... 0.9.2, unknown, unknown\n\
        hipcc -c csrc/transformer/inference/csrc/softmax.hip --amdgpu-target=gfx1030\n\
        deepspeed/ops/csrc/includes/reduction_utils_hip.h:9:3: error: static_assert failed \
        \"Tile size is either not a power of 2 or greater than the wavefront size\"\n\
        deepspeed/ops/csrc/apply_rotary_pos_emb.hip:54:9: error: use of undeclared identifier '__shfl_sync'\n";
    let document = rocdoctor(&["fix", "-", "--format", "json"])
        .run_with_stdin(log.as_bytes())
        .json();
    let steps = document["plan"].as_array().unwrap();
    assert_eq!(
        steps[0]["upgrade"],
        json!({"package": "deepspeed", "to": "0.14.3"})
    );
    assert_eq!(steps[0]["rules"].as_array().unwrap().len(), 2);
    assert!(
        steps[1..]
            .iter()
            .all(|step| step["upgrade"].is_null() && step["env"] == json!({}))
    );
}

#[test]
fn a_log_is_judged_alone_and_harmless_findings_wait_for_real_ones() {
    let site = Site::new()
        .rule(
            "real",
            json!({"fixes": [set("A", "1")], "unless": ["gpu.count known"]}),
        )
        .rule(
            "harmless",
            json!({"fixes": [set("B", "1")], "severity": "info"}),
        );
    site.write("job.log", "harmless went wrong\nreal went wrong\n");
    let document = site.fix_here("job.log --format json").run().json();
    assert_eq!(column(&document["plan"], "env"), json!([{"A": "1"}]));
}

#[test]
fn the_shell_script_makes_the_changes_and_starts_the_job() {
    let site = site_with_every_kind_of_fix();
    site.write(
        "fix.sh",
        &site.fix("job.log --emit sh").run().expect_exit(0).stdout,
    );
    let job = Command::new("bash")
        .args(["fix.sh", "sh", "-c", "echo \"$TARGETS ${OLD-gone}\""])
        .env("OLD", "1")
        .current_dir(site.path(""))
        .run();
    assert_eq!(job.stdout, "gfx90a;gfx942 gone\n");
    assert!(site.path("built/it").exists() && !site.path("by-hand").exists());
}

#[test]
fn the_batch_script_and_the_dockerfile_carry_the_flags() {
    let site = site_with_every_kind_of_fix();
    insta::assert_snapshot!(site.fix("job.log --emit slurm").run().stdout, @r#"
    #!/usr/bin/env bash
    #SBATCH --gpus-per-node=8
    # Written by rocdoctor fix. Submit it as: sbatch [OPTION...] THIS_FILE COMMAND...
    # shellcheck disable=SC1003,SC1112,SC2016,SC2088,SC2089,SC2090
    set -e

    # 1. Set TARGETS. (site-first)
    export TARGETS='gfx90a;gfx942'

    # 2. Mend it. (site-second)
    mkdir built
    touch built/it

    # 3. By hand: Mend it. (site-third)
    #   touch by-hand

    # 4. Launch it otherwise. (site-fourth)
    unset OLD

    # Start the container with: docker run --ipc=host ...
    # If you launch with srun: srun --gpus-per-node=8 --mpi=pmix ...

    srun --gpus-per-node=8 --mpi=pmix "$@"
    "#);
    insta::assert_snapshot!(site.fix("job.log --emit dockerfile").run().stdout, @r#"
    # Written by rocdoctor fix. Add these lines to the end of your Dockerfile.

    # 1. Set TARGETS. (site-first)
    ENV TARGETS="gfx90a;gfx942"

    # 2. Mend it. (site-second)
    RUN mkdir built && touch built/it

    # 3. By hand: Mend it. (site-third)
    #   touch by-hand

    # 4. Launch it otherwise. (site-fourth)
    # A Dockerfile cannot unset OLD: remove whatever sets it.

    # Start the container with: docker run --ipc=host ...
    # If you launch with srun: srun --gpus-per-node=8 --mpi=pmix ...
    "#);
}

#[test]
fn a_config_keeps_its_order_its_spelling_and_its_auto_values() {
    let change = json!({"summary": "Offload.", "safety": "unsafe", "ds_config":
        {"zero_optimization.stage": 3, "zero_optimization.offload_optimizer.device": "cpu", "bf16.enabled": true}});
    let site = Site::new().rule("memory", json!({"fixes": [set("A", "1"), change]}));
    site.write("job.log", "memory went wrong");
    let before = "{\n  \"zero_optimization\": {\n    \"stage\": 2,\n    \"reduce_bucket_size\": 5e8\n  },\n  \"bf16\": {\"enabled\": \"auto\"}\n}\n";
    site.write("ds_config.json", before);
    let outcome = site.fix("job.log --emit ds-config").run().expect_exit(0);
    let after = before.replace(": 2", ": 3").replace(
        "5e8",
        "5e8,\n    \"offload_optimizer\": {\"device\": \"cpu\"}",
    );
    assert_eq!(outcome.stdout, after);
    assert!(outcome.stderr.contains("bf16.enabled"));
    assert_eq!(
        fs::read_to_string(site.path("ds_config.json")).unwrap(),
        before
    );
    site.write("broken.json", "{\"a\": }");
    let refused = site
        .fix("job.log --emit ds-config --ds-config broken.json")
        .run()
        .expect_exit(2);
    assert!(refused.stderr.contains("broken.json:1:7"));
}

#[test]
fn a_variable_that_the_installed_package_never_mentions_is_doubted() {
    let site = Site::new()
        .rule("known", json!({"fixes": [set("DS_KNOWN", "1")]}))
        .rule("unknown", json!({"fixes": [set("DS_IMAGINED", "1")]}));
    site.write("job.log", "known went wrong\nunknown went wrong\n");
    site.write("venv/pyvenv.cfg", "version = 3.11.2\n");
    site.write("venv/bin/python", "");
    fs::set_permissions(site.path("venv/bin/python"), Permissions::from_mode(0o755)).unwrap();
    site.write(
        "venv/lib/python3.11/site-packages/deepspeed/env.py",
        "os.getenv('DS_KNOWN')",
    );
    let document = site
        .fix_here("job.log --this-machine --python venv --format json")
        .run()
        .expect_exit(0)
        .json();
    let notes = column(&document["plan"], "notes");
    assert_eq!(notes[0], json!([]));
    assert!(
        notes[1][0]
            .as_str()
            .unwrap()
            .contains("deepspeed does not mention DS_IMAGINED")
    );
}

const AWKWARD: &str = r#"$(touch marker)`touch marker`'; touch marker; '"; touch marker; "\"#;

/// A rule that puts text from the log in every field, and a log that makes the most of it.
fn site_with_awkward_log() -> Site {
    let text = "{{ match.text }}";
    let fix = |safety| {
        json!({"summary": format!("Mind {text}."), "safety": safety, "env": {"TEXT": text},
        "commands": [format!("printf %s {text} >> {safety}")], "container_flags": [text], "launcher_flags": {"srun": [format!("--gres={text}")]}})
    };
    let fields = |name, fix| {
        json!({"signatures": [format!("{name} went wrong: {{text:/.+/}}")],
        "title": format!("About {text}"), "fixes": [fix], "confirm": format!("test -s unsafe -a -n {text}")})
    };
    let site = Site::new()
        .rule("first", fields("first", fix("unsafe")))
        .rule("second", fields("second", fix("manual")));
    let line = |name| format!("\x1b]0;title\x07{name} went wrong: \x1b[2J{AWKWARD}\n");
    site.write("job.log", &(line("first") + &line("second")));
    site
}

#[test]
fn text_from_a_log_stays_text_in_a_shell_and_on_a_terminal() {
    let site = site_with_awkward_log();
    for flags in [
        "",
        "--emit sh",
        "--emit slurm",
        "--emit dockerfile",
        "--apply --yes",
    ] {
        let outcome = site
            .fix(&format!("job.log {flags}"))
            .env("CLICOLOR_FORCE", "1")
            .run()
            .expect_exit(0);
        let all = outcome.stdout + &outcome.stderr;
        assert!(
            all.contains("touch marker") && !all.contains("\x1b[2J") && !all.contains("\x1b]"),
            "{all}"
        );
    }
    site.write("fix.sh", &site.fix("job.log --emit sh").run().stdout);
    let job = Command::new("bash")
        .args(["fix.sh", "printenv", "TEXT"])
        .current_dir(site.path(""))
        .run();
    assert_eq!(job.stdout.trim_end(), AWKWARD);
    assert_eq!(
        fs::read_to_string(site.path("unsafe")).unwrap(),
        AWKWARD.repeat(2)
    );
    assert!(!site.path("marker").exists() && !site.path("manual").exists());
    let dockerfile = site.fix("job.log --emit dockerfile").run().stdout;
    assert!(dockerfile.contains(
        r#"ENV TEXT="\$(touch marker)`touch marker`'; touch marker; '\"; touch marker; \"\\""#
    ));
}

#[test]
#[ignore = "needs shellcheck"]
fn the_scripts_pass_shellcheck() {
    let healthy = Site::new();
    healthy.write("job.log", "all is well\n");
    for site in [
        site_with_every_kind_of_fix(),
        site_with_awkward_log(),
        healthy,
    ] {
        for form in ["sh", "slurm"] {
            let script = site
                .fix(&format!("job.log --emit {form}"))
                .run()
                .expect_exit(0)
                .stdout;
            Command::new("shellcheck")
                .arg("-")
                .run_with_stdin(script.as_bytes())
                .expect_exit(0);
        }
    }
}

#[test]
fn a_file_gets_the_best_fix_that_it_can_make_beside_a_manual_one() {
    let unset = json!({"summary": "Unset it.", "safety": "safe", "unset": ["OLD"]});
    let fixes = [commands("manual", &["touch by-hand"]), unset, set("A", "1")];
    let site = Site::new().rule("first", json!({"fixes": fixes}));
    site.write("job.log", "first went wrong");
    for (form, line) in [
        ("sh", "\nunset OLD\n"),
        ("slurm", "\nunset OLD\n"),
        ("dockerfile", "\nENV A=\"1\"\n"),
    ] {
        let outcome = site
            .fix(&format!("job.log --emit {form}"))
            .run()
            .expect_exit(0);
        for expected in ["#   touch by-hand", "second choice for site-first", line] {
            assert!(outcome.stdout.contains(expected), "{outcome:?}");
        }
        assert!(
            outcome
                .stderr
                .contains("of its 2 steps, this leaves 1 to you"),
            "{outcome:?}"
        );
    }
    let plain = site.fix("job.log --format json").run().json();
    assert_eq!(column(&plain["plan"], "safety"), json!(["manual"]));
}

#[test]
fn a_file_of_comments_alone_is_said_to_change_nothing() {
    let offload = json!({"summary": "Offload.", "safety": "unsafe", "ds_config": {"a": 1}});
    let site = Site::new().rule(
        "first",
        json!({"fixes": [commands("manual", &["true"]), offload]}),
    );
    site.write("job.log", "first went wrong");
    let told = site.fix("job.log --emit sh").run().expect_exit(0).stderr;
    assert!(
        told.contains("changes nothing") && told.contains("ds-config"),
        "{told}"
    );
}
