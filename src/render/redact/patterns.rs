//! The places in which names and secrets stand.

use std::sync::LazyLock;

use regex::bytes::{Regex, RegexBuilder};

use super::{Hit, Kind, accounts, words};

/// The first group that matches is the hit. NAME and HOST stand for the shapes of those, and IS for what
/// comes between a key and its value.
const NAMES: &[(Kind, &str)] = &[
    (
        Kind::User,
        r"/(?:home[0-9s]?|[Uu]sers?|u)/(?:[a-z0-9]/|users/)?(NAME)",
    ),
    (Kind::User, r"\\Users\\+(NAME)"),
    (
        Kind::User,
        r"\b(?:[A-Z_]*_)?(?:USER|USERNAME|LOGNAME)IS(NAME)",
    ),
    (
        Kind::User,
        r"(?:uid=\d+\(|UserId=|torchinductor_|pytest-of-|logged in as: |\busernameIS)(NAME)",
    ),
    (Kind::User, r"(NAME) is (?:not )?member of"),
    (
        Kind::User,
        r"([a-z_][\w.-]*)@HOST(?::[~/]| [^\s\]]+\][$#]| [~/])",
    ),
    (
        Kind::Host,
        r"[a-z_][\w.-]*@(HOST)(?::[~/]| [^\s\]]+\][$#]| [~/])",
    ),
    (Kind::User, r"\b(?:ssh|scp) (?:-\S+ )*(NAME)@"),
    (Kind::Host, r"\b(?:ssh|scp) (?:-\S+ )*NAME@(HOST)"),
    (Kind::Host, r"(HOST):\d+:\d+ \[\d+\]"),
    (Kind::Host, r"\[([a-z][\w-]*):\d{4,}(?::\d+)*\]"),
    (
        Kind::Host,
        r"(?i)(?:\b|_)(?:host_?name|node_?name|master[_-]addr|main_process_ip|rdzv[_-]endpoint|submit_host|BatchHost)IS(HOST)",
    ),
    (
        Kind::Host,
        r"(?i)--(?:master[_-]addr|rdzv[_-]endpoint|host) (HOST)",
    ),
    (
        Kind::Host,
        r#"(?:\b[Hh]ost {2,}: |\bhost=['"]?|['"]host['"]: ['"]|Local host: +)(HOST)"#,
    ),
    (
        Kind::Host,
        r"(?i)(?:node_?list|--exclude)(?:IS| )([a-z][\w.-]*\d[\w.,\[\]-]*|[a-z][\w-]*\[[\w,\[\]-]+)",
    ),
    (
        Kind::Host,
        r"(?:srun: error: |slurmstepd-)(HOST): (?:task|error)",
    ),
    (
        Kind::Host,
        r"(?:\d ON |Linux )(HOST) (?:CANCELLED|FAILED|\d+\.\d+\.\d+\S* #)",
    ),
    (
        Kind::Host,
        r"\d\d:\d\d:\d\d\S* (HOST) (?:kernel|systemd|slurmd|slurmstepd)[:\[]",
    ),
    (
        Kind::Host,
        r"(?:\b(?:on|to|from) (?:node|host) |Pid +\d+ on +|\bconnect(?:ing|ion)? to \[?)([a-z][a-z.-]*\d[\w.-]*\w|[a-z][a-z.-]*\d)",
    ),
    (Kind::Host, r"(?:WORLD INFO DICT: \{|\], )'(HOST)': \[\d"),
    (
        Kind::Account,
        r#"(?:--account[ \t=,'"]+|\b(?:[A-Z_]*_ACCOUNT|Account|WANDB_ENTITY|WANDB_PROJECT)IS)(NAME)"#,
    ),
    (Kind::Account, r"\b(project_\d{4,})"),
    (Kind::Account, r"(?:wandb\.ai/|\b(?:s3|gs)://)(NAME)"),
    (
        Kind::Email,
        r"(?:://[^\s/@]+@)|([\w.+-]+@(?:[A-Za-z0-9-]+\.)+[A-Za-z]{2,})\b",
    ),
    (
        Kind::Mac,
        r"(?i)\b((?:[0-9a-f]{2}:){5,19}[0-9a-f]{2}|(?:[0-9a-f]{2}-){5}[0-9a-f]{2})\b",
    ),
    (Kind::Mac, r"(?i)guidIS((?:0x)?[0-9a-f:]{16,19})"),
    (
        Kind::Serial,
        r"(?i)\b((?:GPU-)?[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|GPU-[0-9a-f]{8,16})\b",
    ),
    (
        Kind::Serial,
        r"(?i)(?:unique[ _]id|serial(?:[ _]number)?)(?:IS| )([a-z-]*\d[\w-]{5,})",
    ),
];

const SECRETS: &[&str] = &[
    r"\b((?:hf|gh[pousr]|github_pat|dckr_pat|npm|wandb_v1)_\w{20,}|(?:sk|glpat|pypi|nvapi)-[\w-]{20,}|xox[a-z]-[\w-]{10,})",
    r"\b((?:AKIA|ASIA)[A-Z0-9]{16}|AIza[\w-]{30,}|eyJ[\w=-]{12,}(?:\.[\w-]+)*)",
    r#"(?i)(?:token|secret|passw(?:or)?d|passphrase|_pass|_pat|_auth|credentials?|(?:api|access|secret|private|license)[_-]?key|(?-i:_KEY))['"]? ?[=:] ?(?:"([^"\n]+)"|'([^'\n]+)'|([^\s'"&]+))"#,
    r"(?i)(?:--[\w-]*(?:token|password|secret|[-_]key)|(?:\bcurl\b[^\n]{0,200}? (?:-u|--user))|wandb login|docker login[^\n]{0,80}? -p|\bBearer|Authorization: \w+) +([^\s'\x22-][^\s'\x22]*)",
    r"://([^\s/@]+)@",
    r"(?i)[?&](?:sig|key|[\w-]*signature)=([^\s&'\x22]+)",
    r"-----BEGIN [A-Z ]*PRIVATE KEY-----\s*([^-]+)",
];

/// Hosts that are told by their own shape. Endings that are also words need a digit or a hyphen,
/// or `self.model.net` would be a host.
const DOMAINS: &[&str] = &[
    r"\b(?:https?|tcp|ssh|git|ftp)://(?:[^\s/@]+@)?(HOST)",
    r"\b((?:[a-z0-9-]+\.)+(?:com|org|edu|gov|mil|corp|lan|localdomain|cluster\.local))(?:[^\w.(]|\.?$|\.\s)",
    r"\b([a-z]+[0-9-][a-z0-9-]*\.(?:[a-z0-9-]+\.)*(?:net|io|ai|local|internal|cluster|fi|de|uk|ch|fr|se|no|nl|it|es|eu|jp|cn|kr|au|ca))(?:[^\w.(]|\.?$|\.\s)",
];

/// The folders of shared storage are named after projects and people.
const STORAGE: &str = r"(?:^|[^\w./-])/(?:[a-z]/)?(?:scratch|projects?|projappl|proj|flash|lustre|gpfs|pfs|nfs|fsx|work|mnt|data|global|shared|raid)\d*/((?:[\w.@+-]+/)+)";
/// How many of them, from the top.
const STORAGE_DEPTH: usize = 3;

struct Patterns {
    names: Vec<(Kind, Regex)>,
    secrets: Vec<Regex>,
    domains: Vec<Regex>,
    storage: Regex,
}

static PATTERNS: LazyLock<Patterns> = LazyLock::new(|| Patterns {
    names: NAMES
        .iter()
        .map(|(kind, it)| (*kind, compile(it)))
        .collect(),
    secrets: SECRETS.iter().map(|it| compile(it)).collect(),
    domains: DOMAINS.iter().map(|it| compile(it)).collect(),
    storage: compile(STORAGE),
});

/// Over bytes, since Unicode classes take long to compile. A match still ends between characters.
pub fn compile(pattern: &str) -> Regex {
    let expanded = pattern
        .replace("IS", r#"['"]? *[=:] *['"]?"#)
        .replace(
            "(NAME)",
            r"([\w\x80-\xff](?:[\w.\x80-\xff-]*[\w\x80-\xff])?)",
        )
        .replace("NAME@", r"[\w.-]+@")
        .replace("(HOST)", r"([A-Za-z0-9](?:[\w.-]*\w)?)")
        .replace("@HOST", r"@[\w.-]+");
    let mut builder = RegexBuilder::new(&expanded);
    builder
        .unicode(false)
        .multi_line(true)
        .build()
        .expect("a built-in pattern is valid")
}

pub fn hits(text: &str) -> Vec<Hit> {
    let mut hits = accounts::hits(text);
    let mut add = |pattern: &Regex, kind, spreads: fn(&str) -> bool| {
        let private = groups(pattern, text).filter(|(_, word)| is_private(kind, word));
        hits.extend(private.map(|(start, word)| Hit {
            span: start..start + word.len(),
            kind,
            spreads: spreads(word),
        }));
    };
    for pattern in &PATTERNS.secrets {
        add(pattern, Kind::Token, |secret| {
            secret.len() >= 8 && !secret.bytes().all(|it| it.is_ascii_lowercase())
        });
    }
    for (kind, pattern) in &PATTERNS.names {
        add(pattern, *kind, |_| true);
    }
    for pattern in &PATTERNS.domains {
        add(pattern, Kind::Host, |host| {
            host.split('.')
                .next()
                .is_some_and(|it| it.contains(|c: char| c.is_ascii_digit()))
        });
    }
    for (start, path) in groups(&PATTERNS.storage, text) {
        hits.extend(owned_folders(start, path));
    }
    hits
}

/// The first group of each match, with where it starts.
fn groups<'a>(pattern: &'a Regex, text: &'a str) -> impl Iterator<Item = (usize, &'a str)> {
    pattern.captures_iter(text.as_bytes()).filter_map(|found| {
        let group = found.iter().skip(1).flatten().next()?;
        Some((group.start(), text.get(group.range())?))
    })
}

fn is_private(kind: Kind, word: &str) -> bool {
    match kind {
        Kind::Host => words::is_private_host(word),
        Kind::Email => !word.starts_with("git@"),
        Kind::Token => may_be_secret(word.trim_end_matches([',', ')', '}', ';'])),
        _ => !words::is_anonymous(word),
    }
}

/// Not a variable, a tokenizer's `<pad>` or `[CLS]`, a count, or a call in a traceback.
fn may_be_secret(value: &str) -> bool {
    let is_function = |name: &str| {
        name.bytes()
            .all(|it| matches!(it, b'a'..=b'z' | b'_' | b'.'))
    };
    value.len() > 3
        && !value.starts_with(['$', '<', '[', '*'])
        && !value
            .split_once('(')
            .is_some_and(|(name, _)| is_function(name))
        && !words::is_anonymous(value)
}

/// The folders above the first that belongs to software which is installed there.
fn owned_folders(start: usize, path: &str) -> impl Iterator<Item = Hit> {
    let folders = path.split_terminator('/').scan(start, |next, folder| {
        Some((std::mem::replace(next, *next + folder.len() + 1), folder))
    });
    let above_software = folders.take_while(|(_, it)| {
        !matches!(
            *it,
            "lib" | "include" | "site-packages" | "csrc" | "deepspeed"
        )
    });
    let owned = above_software.filter(|(_, folder)| !words::is_software_folder(folder));
    owned.take(STORAGE_DEPTH).map(|(start, folder)| Hit {
        span: start..start + folder.len(),
        kind: Kind::Account,
        spreads: false,
    })
}
