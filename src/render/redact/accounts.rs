//! A scheduler's `-A ACCOUNT`, told apart from other programs' `-A`. A line of a script often shows
//! the flag without its command, so it counts unless something says otherwise.

use std::sync::LazyLock;

use regex::bytes::Regex;

use super::patterns::compile;
use super::{Hit, Kind, words};

/// How far before the flag its command is looked for.
const CONTEXT_BYTES: usize = 200;
/// A shorter number is a count, as in `grep -A 3`.
const LEAST_DIGITS: usize = 4;

static FLAG: LazyLock<Regex> = LazyLock::new(|| compile(r#"(?:^|[\s'"=(])-A([ \t=,'"]*)(NAME)"#));
static SCHEDULER: LazyLock<Regex> =
    LazyLock::new(|| compile(r"SBATCH|#PBS|#COBALT|\b(?:sbatch|srun|salloc|qsub)\b"));
static OTHER_PROGRAM: LazyLock<Regex> = LazyLock::new(|| {
    compile(
        r"(?:^|[\s/`'\x22])(?:[a-z]*grep|rg|git|ls|ps|cat|nm|tar|ssh|curl|wget|rsync|cmake|declare|local|iptables|readelf)\s",
    )
});

pub fn hits(text: &str) -> Vec<Hit> {
    let bytes = text.as_bytes();
    let hits = FLAG.captures_iter(bytes).filter_map(|found| {
        let (gap, span) = (found.get(1)?, found.get(2)?.range());
        let before = &bytes[gap.start().saturating_sub(CONTEXT_BYTES)..gap.start()];
        let command = before.rsplit(|byte| b"\n|;&".contains(byte)).next()?;
        let is_its_flag =
            SCHEDULER.is_match(command) || !gap.is_empty() && !OTHER_PROGRAM.is_match(command);
        (is_its_flag && may_be_account(text.get(span.clone())?)).then_some(Hit {
            span,
            kind: Kind::Account,
            spreads: true,
        })
    });
    hits.collect()
}

fn may_be_account(word: &str) -> bool {
    let is_count = word.len() < LEAST_DIGITS && word.bytes().all(|it| it.is_ascii_digit());
    !is_count && !words::is_anonymous(word)
}
