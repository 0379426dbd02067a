//! Hears of each `open` in the program's processes, through seccomp's user notifications.
//!
//! The program's process installs a filter that suspends each `open`, and sends the filter's
//! descriptor to the supervisor. The supervisor reads the path from the program's memory, and then
//! either hands the program a descriptor or lets the call go on. The listener protects nothing: a call
//! that goes on is still checked by Landlock.

use std::collections::BTreeMap;
use std::ffi::CStr;
use std::fs::{self, File};
use std::io::{self, IoSlice, IoSliceMut};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, FromRawFd, OwnedFd};
use std::os::unix::fs::FileExt;
use std::os::unix::net::UnixStream;

use rustix::event::{PollFd, PollFlags, Timespec};
use rustix::net::{
    RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer,
    SendAncillaryMessage, SendFlags,
};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use super::OpenCall;

#[cfg(target_arch = "x86_64")]
const CALLS: [libc::c_long; 2] = [libc::SYS_openat, libc::SYS_open];
#[cfg(not(target_arch = "x86_64"))]
const CALLS: [libc::c_long; 1] = [libc::SYS_openat];

/// The supervisor's end of the filter that suspends each `open`.
pub struct Listener(OwnedFd);

/// Installs the filter in the calling process, and sends its listener to the supervisor. Call this
/// between `fork` and `exec`, after the last `open`, since the supervisor cannot answer a call yet.
///
/// The kernel allows a process one listener, and some containers have taken it. The program then
/// runs without a listener.
pub fn install(supervisor: &UnixStream) {
    if let Some(listener) = apply_filter() {
        let _ = send(&listener, supervisor);
    }
}

fn apply_filter() -> Option<OwnedFd> {
    let calls = BTreeMap::from(CALLS.map(|call| (call, Vec::new())));
    let architecture = std::env::consts::ARCH.try_into().ok()?;
    // seccompiler has no action that notifies a listener, so `Log` is compiled and then replaced.
    let placeholder = SeccompAction::Log;
    let filter = SeccompFilter::new(calls, SeccompAction::Allow, placeholder, architecture).ok()?;
    let mut steps = BpfProgram::try_from(filter).ok()?;
    for step in &mut steps {
        if step.k == libc::SECCOMP_RET_LOG {
            step.k = libc::SECCOMP_RET_USER_NOTIF;
        }
    }
    let program = libc::sock_fprog {
        len: steps.len() as u16,
        filter: steps.as_mut_ptr().cast(),
    };
    rustix::thread::set_no_new_privs(true).ok()?;
    let operation = libc::SECCOMP_SET_MODE_FILTER;
    let flags = libc::SECCOMP_FILTER_FLAG_NEW_LISTENER;
    // SAFETY: `program` points to `steps`, which has the kernel's layout. Success gives a new descriptor.
    unsafe {
        let descriptor = libc::syscall(libc::SYS_seccomp, operation, flags, &raw const program);
        (descriptor >= 0).then(|| OwnedFd::from_raw_fd(descriptor as i32))
    }
}

fn send(listener: &OwnedFd, supervisor: &UnixStream) -> io::Result<()> {
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))];
    let descriptors = [listener.as_fd()];
    let mut message = SendAncillaryBuffer::new(&mut space);
    message.push(SendAncillaryMessage::ScmRights(&descriptors));
    // A descriptor can travel only with at least one byte of data.
    let data = [IoSlice::new(&[0])];
    rustix::net::sendmsg(supervisor, &data, &mut message, SendFlags::empty())?;
    Ok(())
}

impl Listener {
    /// The listener that [`install`] sent from the program's process, if it sent one.
    pub fn receive(program: &UnixStream) -> Option<Self> {
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))];
        let mut message = RecvAncillaryBuffer::new(&mut space);
        let mut byte = [0];
        let mut data = [IoSliceMut::new(&mut byte)];
        rustix::net::recvmsg(program, &mut data, &mut message, RecvFlags::DONTWAIT).ok()?;
        match message.drain().next()? {
            RecvAncillaryMessage::ScmRights(mut descriptors) => descriptors.next().map(Self),
            _ => None,
        }
    }

    /// The descriptor to poll, which is ready when a call is waiting.
    pub fn descriptor(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }

    /// Answers a waiting call, if there is one. The call gets the file that `stand_in` gives, or
    /// goes on as usual if `stand_in` gives none.
    pub fn answer(&self, stand_in: impl FnOnce(&OpenCall) -> Option<File>) {
        let Some(notice) = self.next_notice() else {
            return;
        };
        let mut response = libc::seccomp_notif_resp {
            id: notice.id,
            val: 0,
            error: 0,
            flags: libc::SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32,
        };
        if let Some(call) = open_call(&notice)
            && let Some(file) = stand_in(&call)
            && let descriptor @ 0.. = self.hand_over(&file, notice.id)
        {
            response.val = descriptor.into();
            response.flags = 0;
        }
        self.control(libc::SECCOMP_IOCTL_NOTIF_SEND, &mut response);
    }

    fn next_notice(&self) -> Option<libc::seccomp_notif> {
        // A listener whose processes have ended polls as ready too, though without `IN`. Receiving
        // would then wait for ever.
        let mut entry = [PollFd::new(&self.0, PollFlags::IN)];
        let _ = rustix::event::poll(&mut entry, Some(&Timespec::default()));
        if !entry[0].revents().contains(PollFlags::IN) {
            return None;
        }
        // SAFETY: all zeroes is a valid `seccomp_notif`, and what the kernel asks for.
        let mut notice: libc::seccomp_notif = unsafe { std::mem::zeroed() };
        let result = self.control(libc::SECCOMP_IOCTL_NOTIF_RECV, &mut notice);
        (result >= 0).then_some(notice)
    }

    /// Opens `file` in the process that is waiting. Gives its descriptor there, or -1.
    fn hand_over(&self, file: &File, notice_id: u64) -> i32 {
        let mut request = libc::seccomp_notif_addfd {
            id: notice_id,
            flags: 0,
            srcfd: file.as_raw_fd() as u32,
            newfd: 0,
            newfd_flags: 0,
        };
        self.control(libc::SECCOMP_IOCTL_NOTIF_ADDFD, &mut request)
    }

    fn control<T>(&self, request: libc::Ioctl, argument: &mut T) -> i32 {
        // SAFETY: each caller above pairs a request with the structure that it takes.
        unsafe { libc::ioctl(self.0.as_raw_fd(), request, std::ptr::from_mut(argument)) }
    }
}

/// Reads the arguments of a suspended `open` or `openat`. `None` if the path is not UTF-8.
fn open_call(notice: &libc::seccomp_notif) -> Option<OpenCall> {
    let [first, second, third, ..] = notice.data.args;
    let (folder, address, flags) = match libc::c_long::from(notice.data.nr) {
        libc::SYS_openat => (first as i32, second, third),
        _ => (libc::AT_FDCWD, first, second),
    };
    let process = format!("/proc/{}", notice.pid);
    let mut bytes = [0; libc::PATH_MAX as usize];
    let memory = File::open(format!("{process}/mem")).ok()?;
    let length = memory.read_at(&mut bytes, address).ok()?;
    let path = CStr::from_bytes_until_nul(&bytes[..length]).ok()?;
    let base = if folder == libc::AT_FDCWD {
        format!("{process}/cwd")
    } else {
        format!("{process}/fd/{folder}")
    };
    Some(OpenCall {
        path: path.to_str().ok()?.to_owned(),
        base: fs::read_link(base).ok()?,
        flags: flags as i32,
    })
}
