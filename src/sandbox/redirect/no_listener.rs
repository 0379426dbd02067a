//! Takes the place of `listener.rs` outside Linux, where nothing reports an `open`.

use std::fs::File;
use std::os::fd::BorrowedFd;
use std::os::unix::net::UnixStream;

use super::OpenCall;

/// A type with no values, since there is never a listener.
pub enum Listener {}

/// Does nothing, since the kernel has nothing to install.
pub fn install(_: &UnixStream) {}

impl Listener {
    /// Finds no listener, since none was sent.
    pub fn receive(_: &UnixStream) -> Option<Self> {
        None
    }

    /// Cannot be called, since no listener exists.
    pub fn descriptor(&self) -> BorrowedFd<'_> {
        match *self {}
    }

    /// Cannot be called, since no listener exists.
    pub fn answer(&self, _: impl FnOnce(&OpenCall) -> Option<File>) {}
}
