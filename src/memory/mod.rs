//! The memory that DeepSpeed's ZeRO needs for a model's states, with Adam and without activations.
//!
//! `model` holds the arithmetic. `config` reads a job from ds_config.json, `logged` works one out
//! from a log, and `estimate` judges one against a GPU.

mod config;
mod estimate;
mod logged;
mod model;

pub use config::Config;
pub use estimate::Estimate;
pub use logged::add_facts;
pub use model::{Allocation, Job, hidden_size};
