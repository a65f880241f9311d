//! A long-lived helper that takes requests on its input and answers on its output.

use std::io::{Read, Write};
use std::process::{ChildStdin, ChildStdout, Command};
use std::time::Duration;

use nix::poll::PollFlags;

use super::collector::Collector;
use super::helper::Helper;
use super::{Deadline, End, is_transient, ready};
use crate::error::Result;

/// A longer line is handed over in pieces.
const MAX_LINE_BYTES: usize = 64 << 20;

/// Every call fails with how the child ended. After a read fails with [`End::TimedOut`] the child
/// is still running and nothing is lost. Dropping this kills the child and all that it started.
pub struct Piped {
    helper: Helper,
    stdin: Option<ChildStdin>,
    /// `None` once the child has closed it.
    stdout: Option<ChildStdout>,
    stderr: Collector,
    unread: Vec<u8>,
}

impl Piped {
    pub fn spawn(command: Command) -> Result<Self> {
        let (helper, stdin, stdout, stderr) = Helper::spawn(command)?;
        Ok(Self {
            helper,
            stdin: Some(stdin),
            stdout: Some(stdout),
            stderr,
            unread: Vec::new(),
        })
    }

    pub fn send(&mut self, bytes: &[u8], timeout: Duration) -> Result<(), End> {
        let deadline = Deadline::after(timeout);
        let stdin = self.stdin.as_mut();
        if stdin.is_some_and(|stdin| write_within(stdin, bytes, deadline)) {
            return Ok(());
        }
        Err(self.await_end(deadline))
    }

    /// The next line, without its line feed.
    pub fn read_line(&mut self, timeout: Duration) -> Result<String, End> {
        let deadline = Deadline::after(timeout);
        let mut searched = 0;
        let length = loop {
            match memchr::memchr(b'\n', &self.unread[searched..]) {
                Some(offset) => break searched + offset + 1,
                None if self.unread.len() >= MAX_LINE_BYTES => break self.unread.len(),
                None => searched = self.unread.len(),
            }
            self.fill(deadline)?;
        };
        let line = self.take(length);
        Ok(String::from_utf8_lossy(line.strip_suffix(b"\n").unwrap_or(&line)).into_owned())
    }

    /// What the child has written to standard error: all of it, once a call has reported its end.
    pub fn stderr(&self) -> String {
        self.stderr.text()
    }

    /// Closes the child's input, gives it `timeout` to leave, and kills whatever remains.
    pub fn finish(&mut self, timeout: Duration) -> End {
        self.stdin = None;
        let end = self.helper.finish(Deadline::after(timeout));
        self.stderr.settle();
        end
    }

    fn take(&mut self, length: usize) -> Vec<u8> {
        let rest = self.unread.split_off(length);
        std::mem::replace(&mut self.unread, rest)
    }

    /// Adds at least one byte to `unread`.
    fn fill(&mut self, deadline: Deadline) -> Result<(), End> {
        let mut buffer = [0; 64 << 10];
        while let Some(stdout) = &mut self.stdout {
            // Asked first: a child that had ended before the pipe was found empty has no more to say.
            let over = self.helper.ended().is_some() || deadline.passed();
            if ready(&*stdout, PollFlags::POLLIN, deadline.left()) {
                match stdout.read(&mut buffer) {
                    Ok(length @ 1..) => {
                        self.unread.extend_from_slice(&buffer[..length]);
                        return Ok(());
                    }
                    Err(error) if is_transient(&error) => {}
                    _ => self.stdout = None,
                }
            } else if over {
                break;
            }
        }
        Err(self.await_end(deadline))
    }

    fn await_end(&mut self, deadline: Deadline) -> End {
        match deadline.wait_for(|| self.helper.ended()) {
            Some(_) => self.finish(Duration::ZERO),
            None => End::TimedOut,
        }
    }
}

/// Writes all of `bytes` to a helper's input, unless it closes that or the deadline passes.
fn write_within(stdin: &mut ChildStdin, mut bytes: &[u8], deadline: Deadline) -> bool {
    while !bytes.is_empty() {
        match stdin.write(bytes) {
            Ok(written) => bytes = &bytes[written..],
            Err(error) if is_transient(&error) && !deadline.passed() => {
                ready(&*stdin, PollFlags::POLLOUT, deadline.left());
            }
            Err(_) => return false,
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use super::super::shell;
    use super::*;

    const AMPLE: Duration = Duration::from_secs(60);

    #[test]
    fn a_timeout_loses_nothing_and_the_child_outlives_its_thread() {
        let spawn = || Piped::spawn(Command::new("cat")).unwrap();
        let mut child = std::thread::spawn(spawn).join().unwrap();
        child.send(b"half", AMPLE).unwrap();
        let early = child.read_line(Duration::from_millis(30));
        assert_eq!(early, Err(End::TimedOut));
        child.send(b" a line\nabc\n", AMPLE).unwrap();
        assert_eq!(child.read_line(AMPLE).unwrap(), "half a line");
        assert_eq!(child.read_line(AMPLE).unwrap(), "abc");
        assert_eq!(child.finish(AMPLE), End::Exited(0));
    }

    #[test]
    fn a_crash_is_seen_with_its_last_words_though_a_grandchild_holds_the_pipe() {
        let script = "sleep 600 & echo ready; echo fault >&2; kill -ABRT $$";
        let mut child = Piped::spawn(shell(script)).unwrap();
        assert_eq!(child.read_line(AMPLE).unwrap(), "ready");
        assert_eq!(child.read_line(AMPLE), Err(End::Signalled(libc::SIGABRT)));
        assert_eq!(child.stderr(), "fault\n");
    }

    #[test]
    fn a_child_that_never_reads_cannot_block_a_send() {
        let mut child = Piped::spawn(shell("sleep 600")).unwrap();
        let sent = child.send(&vec![0; 4 << 20], Duration::from_millis(50));
        assert_eq!(sent, Err(End::TimedOut));
    }
}
