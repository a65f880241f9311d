//! Giving each attempt the same standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Seek, SeekFrom};
use std::os::fd::{AsFd, AsRawFd};

/// Standard input as the first attempt found it. A command that passes only because its input was
/// used up has not been fixed.
pub struct Input {
    file: Option<File>,
    offset: Option<u64>,
    waiting: Option<libc::c_int>,
}

impl Input {
    pub fn mark() -> Self {
        let stdin = Some(io::stdin()).filter(|stdin| !stdin.is_terminal());
        let file = stdin
            .and_then(|stdin| stdin.as_fd().try_clone_to_owned().ok())
            .map(File::from);
        Self {
            offset: file
                .as_ref()
                .and_then(|mut file| file.stream_position().ok()),
            waiting: file.as_ref().and_then(waiting_bytes),
            file,
        }
    }

    /// False when the command is seen to have read from a pipe.
    pub fn rewind(&self) -> bool {
        match (self.file.as_ref(), self.offset) {
            (Some(mut file), Some(offset)) => file.seek(SeekFrom::Start(offset)).is_ok(),
            (Some(pipe), None) => waiting_bytes(pipe) >= self.waiting,
            (None, _) => true,
        }
    }
}

fn waiting_bytes(file: &File) -> Option<libc::c_int> {
    let mut count: libc::c_int = 0;
    // SAFETY: FIONREAD writes one int.
    (unsafe { libc::ioctl(file.as_raw_fd(), libc::FIONREAD, &mut count) } == 0).then_some(count)
}
