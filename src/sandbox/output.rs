//! Reads one of a program's streams, keeping its start and its end.

use std::fs::File;
use std::io::Read;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};

/// How much of a stream's end is kept, at least. A crash is reported there, after any amount of
/// debug output.
const TAIL_BYTES: usize = 64 * 1024;

/// A program's standard output or standard error, and what has been read from it.
pub struct OutputStream {
    /// `None` once the stream has ended.
    pipe: Option<File>,
    head_limit: usize,
    head: Vec<u8>,
    /// The latest of the bytes that did not fit in `head`.
    tail: Vec<u8>,
    /// How many bytes have been read, whether or not they were kept.
    pub total: u64,
}

impl OutputStream {
    /// A stream that keeps its first `head_limit` bytes, and its end.
    pub fn new(pipe: Option<impl Into<OwnedFd>>, head_limit: usize) -> Self {
        Self {
            pipe: pipe.map(|pipe| File::from(pipe.into())),
            head_limit,
            head: Vec::new(),
            tail: Vec::new(),
            total: 0,
        }
    }

    /// The descriptor to poll, until the stream has ended.
    pub fn descriptor(&self) -> Option<BorrowedFd<'_>> {
        self.pipe.as_ref().map(File::as_fd)
    }

    /// Reads once, which does not block after `poll` has found the pipe ready.
    pub fn read(&mut self, buffer: &mut [u8]) {
        let Some(pipe) = &mut self.pipe else { return };
        let Ok(count @ 1..) = pipe.read(buffer) else {
            self.pipe = None;
            return;
        };
        self.total += count as u64;
        let room = self.head_limit - self.head.len();
        let (head, tail) = buffer[..count].split_at(count.min(room));
        self.head.extend(head);
        self.tail.extend(tail);
        // The tail may grow to twice its size, so that its bytes are seldom moved.
        if self.tail.len() > 2 * TAIL_BYTES {
            self.tail.drain(..self.tail.len() - TAIL_BYTES);
        }
    }

    /// The start and the end, with a line of `…` between them if anything was dropped.
    pub fn into_bytes(mut self) -> Vec<u8> {
        if self.total > (self.head.len() + self.tail.len()) as u64 {
            self.head.extend("\n…\n".as_bytes());
        }
        self.head.append(&mut self.tail);
        self.head
    }
}
