//! Logs, as people have them, to clean text, pattern hits and facts.
//!
//! `sources` opens files and `scanner` streams each through `clean` and a [`PatternSet`], leaving a
//! small [`Scan`]. `jobs` groups the scans, and `extract` and `hang` read facts out of a group.

mod anchors;
mod built_in;
mod clean;
mod decode;
mod extract;
mod file_names;
mod gpus;
mod hang;
mod jobs;
mod origin;
mod outwards;
pub mod pasted;
mod pattern;
mod pattern_set;
mod pattern_syntax;
mod record;
mod scan;
mod scanner;
mod sources;

pub use extract::{FactReader, FactSpec, FactType};
pub use jobs::{Job, group_into_jobs};
pub use pattern::{Busy, Pattern};
pub use pattern_set::{PatternId, PatternSet, Purpose};
pub use scan::{Hit, NEAR_LINES, Scan};
pub use scanner::Scanner;
pub use sources::{Scans, Skipped, scan_paths, scan_reader};
