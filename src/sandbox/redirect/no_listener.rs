//! Outside Linux nothing reports an `open`.

use std::fs::File;
use std::os::fd::BorrowedFd;
use std::os::unix::net::UnixStream;

use super::OpenCall;

pub enum Listener {}

pub fn install(_: &UnixStream) -> Option<()> {
    None
}

impl Listener {
    pub fn receive(_: &UnixStream) -> Option<Self> {
        None
    }

    pub fn descriptor(&self) -> BorrowedFd<'_> {
        match *self {}
    }

    pub fn answer(&self, _: impl FnOnce(&OpenCall) -> Option<File>) {}
}
