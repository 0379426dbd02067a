//! Reads one of a program's streams, keeping its start and its end.

use std::fs::File;
use std::io::Read;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};

/// A crash is reported at the end, after any amount of debug output.
const TAIL: usize = 64 * 1024;

pub struct Stream {
    pipe: Option<File>,
    keep: usize,
    head: Vec<u8>,
    tail: Vec<u8>,
    pub total: u64,
}

impl Stream {
    pub fn new(pipe: Option<impl Into<OwnedFd>>, keep: usize) -> Self {
        Self {
            pipe: pipe.map(|pipe| File::from(pipe.into())),
            keep,
            head: Vec::new(),
            tail: Vec::new(),
            total: 0,
        }
    }

    /// `None` once closed.
    pub fn descriptor(&self) -> Option<BorrowedFd<'_>> {
        self.pipe.as_ref().map(File::as_fd)
    }

    /// Reads once, which does not block after `poll` has found the pipe ready.
    pub fn read(&mut self, buffer: &mut [u8]) {
        let Some(Ok(count @ 1..)) = self.pipe.as_mut().map(|pipe| pipe.read(buffer)) else {
            self.pipe = None;
            return;
        };
        self.total += count as u64;
        let (head, tail) = buffer[..count].split_at(count.min(self.keep - self.head.len()));
        self.head.extend(head);
        self.tail.extend(tail);
        if self.tail.len() > 2 * TAIL {
            self.tail.drain(..self.tail.len() - TAIL);
        }
    }

    pub fn into_bytes(mut self) -> Vec<u8> {
        if self.total > (self.head.len() + self.tail.len()) as u64 {
            self.head.extend("\n…\n".as_bytes());
        }
        self.head.append(&mut self.tail);
        self.head
    }
}
