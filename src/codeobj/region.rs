//! A bounds-checked window on a file, a buffer or a compressed stream.
//!
//! Files are read, never mapped: one that shrinks under a map would kill the process.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::os::unix::fs::FileExt;

use object::pod::{self, Pod};
use rmp_serde::decode::{Deserializer, ReadReader};

use super::limits::{Budget, MAX_METADATA_DEPTH, MAX_TABLE_BYTES, malformed};

pub trait Source: Sync {
    /// Reads some bytes at `offset`; none at the end.
    fn read_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<usize>;
}

impl Source for File {
    fn read_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
        FileExt::read_at(self, buffer, offset)
    }
}

impl Source for &[u8] {
    fn read_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
        let rest = usize::try_from(offset).ok().and_then(|at| self.get(at..));
        rest.unwrap_or_default().read(buffer)
    }
}

#[derive(Clone, Copy)]
pub struct Region<'a> {
    source: &'a dyn Source,
    start: u64,
    pub size: u64,
    pub budget: &'a Budget,
}

impl<'a> Region<'a> {
    pub fn new(source: &'a dyn Source, size: u64, budget: &'a Budget) -> Self {
        Self {
            source,
            start: 0,
            size,
            budget,
        }
    }

    /// `size` bytes at `offset`. `what` names them in the error when they are not there.
    pub fn part(self, offset: u64, size: u64, what: &str) -> io::Result<Self> {
        if offset.checked_add(size).is_none_or(|end| end > self.size) {
            return Err(malformed(format!(
                "truncated or corrupt: {what} needs {size} bytes at offset {offset}, but the data ends at {}",
                self.size
            )));
        }
        Ok(Self {
            start: self.start + offset,
            size,
            ..self
        })
    }

    /// Whatever lies at and after `offset`.
    pub fn after(self, offset: u64) -> Self {
        let offset = offset.min(self.size);
        Self {
            start: self.start + offset,
            size: self.size - offset,
            ..self
        }
    }

    /// The first `count` bytes, or all of them if there are fewer.
    fn first(self, count: u64) -> Self {
        Self {
            size: count.min(self.size),
            ..self
        }
    }

    /// Like [`Self::first`], read into memory.
    pub fn head(self, count: u64) -> io::Result<Vec<u8>> {
        let mut bytes = vec![0; count.min(self.size) as usize];
        self.cursor().read_exact(&mut bytes)?;
        Ok(bytes)
    }

    /// Like [`Self::part`], read into memory if it is no larger than `limit`.
    pub fn bytes(self, offset: u64, size: u64, limit: u64, what: &str) -> io::Result<Vec<u8>> {
        let part = self.part(offset, size, what)?;
        if size > limit {
            return Err(malformed(format!(
                "{what} takes {size} bytes, past the limit of {limit}"
            )));
        }
        part.head(size)
    }

    /// A structure of the file format.
    pub fn value<T: Pod>(self, offset: u64, what: &str) -> io::Result<T> {
        let size = size_of::<T>() as u64;
        let bytes = self.bytes(offset, size, size, what)?;
        let (value, _) =
            pod::from_bytes(&bytes).map_err(|()| malformed(format!("{what} is misaligned")))?;
        Ok(*value)
    }

    /// A little-endian number of `width` bytes, at most eight.
    pub fn number(self, offset: u64, width: u64, what: &str) -> io::Result<u64> {
        let bytes = self.bytes(offset, width, 8, what)?;
        Ok(bytes
            .iter()
            .rfold(0, |number, byte| number << 8 | u64::from(*byte)))
    }

    /// What follows the zeros that it starts with.
    pub fn after_padding(mut self) -> io::Result<Self> {
        while self.size > 0 {
            let page = self.head(4096)?;
            if let Some(zeros) = page.iter().position(|byte| *byte != 0) {
                return Ok(self.after(zeros as u64));
            }
            self = self.after(page.len() as u64);
        }
        Ok(self)
    }

    pub fn reader(self) -> BufReader<Cursor<'a>> {
        BufReader::new(self.cursor())
    }

    pub fn message_pack(self) -> Deserializer<ReadReader<BufReader<Cursor<'a>>>> {
        let mut parser = Deserializer::new(self.first(MAX_TABLE_BYTES).reader());
        parser.set_max_depth(MAX_METADATA_DEPTH);
        parser
    }

    fn cursor(self) -> Cursor<'a> {
        Cursor {
            region: self,
            position: 0,
        }
    }
}

pub struct Cursor<'a> {
    region: Region<'a>,
    position: u64,
}

impl Read for Cursor<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let rest = self.region.after(self.position);
        let wanted = rest.size.min(buffer.len() as u64) as usize;
        if wanted == 0 {
            return Ok(0);
        }
        rest.budget.spend_bytes(wanted)?;
        let count = rest.source.read_at(&mut buffer[..wanted], rest.start)?;
        if count == 0 {
            return Err(malformed("truncated: the data ends before its stated size"));
        }
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for Cursor<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(offset) => Some(offset),
            SeekFrom::End(step) => self.region.size.checked_add_signed(step),
            SeekFrom::Current(step) => self.position.checked_add_signed(step),
        };
        self.position = position.ok_or_else(|| malformed("an offset lies outside the data"))?;
        Ok(self.position)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_shrinks_while_it_is_read_is_an_error() {
        let file = tempfile::tempfile().unwrap();
        file.set_len(8192).unwrap();
        let budget = Budget::for_file(8192);
        let region = Region::new(&file, 8192, &budget);
        assert_eq!(region.number(5000, 8, "a field").unwrap(), 0);
        file.set_len(100).unwrap();
        let error = region.number(5000, 8, "a field").unwrap_err();
        assert!(error.to_string().starts_with("truncated"), "{error}");
    }
}
