//! A shared folder as a notice board.

use std::path::PathBuf;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::error::{Error, Result};
use crate::files::{PRIVATE, read_fresh, write_whole};

#[derive(Clone)]
pub struct Board(pub PathBuf);

impl Board {
    pub fn post(&self, name: &str, notice: &impl Serialize) -> Result<()> {
        let bytes = serde_json::to_vec(notice).map_err(|error| Error::file(&self.0, error))?;
        write_whole(&self.0.join(name), &bytes, PRIVATE)
            .map_err(|error| Error::file(&self.0, error))
    }

    pub fn read<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        serde_json::from_slice(&read_fresh(&self.0.join(name))?).ok()
    }

    /// Fills the gaps in `notices` from `PREFIX-RANK`, and says whether it filled any.
    pub fn collect<T: DeserializeOwned>(&self, prefix: &str, notices: &mut [Option<T>]) -> bool {
        let gaps = notices
            .iter_mut()
            .enumerate()
            .filter(|(_, notice)| notice.is_none());
        gaps.fold(false, |filled, (rank, notice)| {
            *notice = self.read(&format!("{prefix}-{rank}"));
            filled || notice.is_some()
        })
    }
}

/// The ranks that have no notice.
pub fn missing<T>(notices: &[Option<T>]) -> Vec<u32> {
    let ranks = (0..).zip(notices).filter(|(_, notice)| notice.is_none());
    ranks.map(|(rank, _)| rank).collect()
}
