//! The catalogue: loading, validating and matching rules. Judging does no I/O.
//!
//! `rule`, `condition` and `template` are the format; `catalog` and `validate` load it. `diagnose` takes
//! each job through `derive` (more facts), `matching` (which rules fire), `ranking` (order and folding)
//! and `finding` (the text). `selftest` runs the inputs that rules carry.

mod catalog;
mod condition;
mod derive;
mod diagnose;
mod finding;
mod matching;
mod ranking;
mod rule;
pub mod selftest;
mod template;
mod upgrades;
mod validate;
mod vocabulary;

pub use catalog::Catalog;
pub use condition::Condition;
pub use diagnose::Diagnosis;
pub use rule::{CheckName, FixRecipe, Role, Rule};
pub use template::with_placeholders;
pub use vocabulary::Vocabulary;
