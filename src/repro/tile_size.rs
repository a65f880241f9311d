//! `repro tile-size`: a 64-wide cooperative tile, compiled for a 32-wide target and then without it.

use super::{Arm, Report, Verdict};
use crate::device::Backend;
use crate::facts::snapshot::Snapshot;
use crate::facts::{Facts, TargetId};
use crate::progress;
use crate::rules::Catalog;
use crate::toolchain::probes::{HIP_HEADERS, TILE_64};
use crate::toolchain::{Compiler, NO_LIBRARIES, Rejection, Toolchain};

/// In PyTorch's default list of targets, and 32 wide.
const NARROW: &str = "gfx1030";
/// An MI100, 64 wide.
const WIDE: &str = "gfx908";
const TILE_ERROR: &str = "Tile size is either not a power of 2 or greater than the wavefront size";

pub fn run(snapshot: &Snapshot, catalog: &Catalog) -> Report {
    let _spinner = progress::spinner("compiling a 64-wide tile");
    let [narrow, wide] = [NARROW, WIDE].map(|gfx| TargetId::parse(gfx).expect("a valid target"));
    let toolchain = Toolchain::of(snapshot);
    let compiles_hip = |it: &Compiler| it.check(&[HIP_HEADERS.source], &narrow, &[NO_LIBRARIES]);
    let compiler = match toolchain.first_that(compiles_hip) {
        Ok((compiler, ())) => compiler,
        Err(rejections) => return skipped(rejections.first().map(|(_, why)| why)),
    };
    let compile = |target| compiler.code_object(&[TILE_64.source], target, &[]);
    let (fault, fix) = rayon::join(|| compile(&narrow), || compile(&wide));

    let (verdict, summary) = judge(&fault, &fix);
    let mut report = report(verdict, summary);
    report.arms = vec![arm(compiler, NARROW, &fault), arm(compiler, WIDE, &fix)];
    if let Err(rejection) = fix.as_ref().and(fault.as_ref()) {
        let source = compiler.path.to_string_lossy();
        let diagnosis = catalog.diagnose_text(&source, &rejection.0, &Facts::default());
        report.findings = diagnosis.findings;
        report.findings_are_planted = verdict == Verdict::Fixed;
    }
    let note = "The kernel is rocdoctor's own, and was compiled but not run. To test your build, \
                use `rocdoctor build --offload-arch GFX -- COMMAND`.";
    report.notes.push(note.to_owned());
    report
}

/// Only the compiler runs, so no GPU's backend may be claimed.
fn report(verdict: Verdict, summary: String) -> Report {
    Report::new("tile-size", Backend::Cpu, verdict, summary)
}

type Compiled = Result<Vec<u8>, Rejection>;

fn judge(fault: &Compiled, fix: &Compiled) -> (Verdict, String) {
    match (fault, fix) {
        (_, Err(_)) => (
            Verdict::Failed,
            format!("The tile does not compile even for {WIDE}, whose wavefront is 64 wide."),
        ),
        (Err(why), _) if why.0.contains(TILE_ERROR) => (
            Verdict::Fixed,
            format!(
                "A 64-wide tile fails for {NARROW} (32 wide), and compiles for {WIDE} (64 wide)."
            ),
        ),
        (Err(_), _) => (
            Verdict::Failed,
            format!("The build for {NARROW} failed, and not because of the tile's size."),
        ),
        (Ok(_), _) => (
            Verdict::Passed,
            format!(
                "This HIP accepts a 64-wide tile for {NARROW}, though its wavefront is 32 wide."
            ),
        ),
    }
}

fn arm(compiler: &Compiler, gfx: &str, compiled: &Compiled) -> Arm {
    let name = format!("build for {gfx}");
    let command = format!("{} --offload-arch={gfx}", compiler.path.display());
    match compiled {
        Ok(code) => Arm::passed(name, format!("{command} made {} bytes of code", code.len())),
        Err(why) if why.0.contains(TILE_ERROR) => {
            Arm::failed(name, TILE_ERROR).with_detail(command)
        }
        Err(why) => Arm::failed(name, why.summary()).with_detail(command),
    }
}

fn skipped(rejection: Option<&Rejection>) -> Report {
    let cause = rejection.map(|why| format!(" ({})", why.summary()));
    let summary = format!(
        "No compiler here builds a HIP program{}; install hipcc and HIP's headers: \
         hip-dev from AMD, or hipcc and libamdhip64-dev from Debian or Ubuntu.",
        cause.unwrap_or_default()
    );
    report(Verdict::Skipped, summary)
}
