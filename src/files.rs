//! Files that another process may be reading, or may just have written.

use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

/// Modes for [`write_whole`], before the umask.
pub const PRIVATE: u32 = 0o600;
pub const ORDINARY: u32 = 0o666;

/// Writes a file that others see whole or not at all. A failure leaves an older one as it was.
pub fn write_whole(path: &Path, bytes: &[u8], mode: u32) -> io::Result<()> {
    let mut file = tempfile::Builder::new()
        .permissions(Permissions::from_mode(mode))
        .tempfile_in(path.parent().unwrap_or(Path::new(".")))?;
    file.write_all(bytes)?;
    file.persist(path)?;
    Ok(())
}

/// Reads a file that a process on another machine may just have written.
pub fn read_fresh(path: &Path) -> Option<Vec<u8>> {
    // Opening the folder makes NFS forget that the file was missing.
    File::open(path.parent()?).ok()?;
    fs::read(path).ok()
}
