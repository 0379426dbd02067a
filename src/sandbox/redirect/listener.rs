//! Hears of each `open` in the program's processes, through seccomp's user notifications.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{IoSlice, IoSliceMut};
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

pub struct Listener(OwnedFd);

/// Called between `fork` and `exec`, after the last `open`, since the supervisor cannot answer one yet.
/// A kernel may refuse: it allows a process one listener, and some containers have taken that.
pub fn install(supervisor: &UnixStream) -> Option<()> {
    let calls = BTreeMap::from(CALLS.map(|call| (call, Vec::new())));
    let architecture = std::env::consts::ARCH.try_into().ok()?;
    // seccompiler lacks the action that we need, so another holds its place.
    let filter = SeccompFilter::new(
        calls,
        SeccompAction::Allow,
        SeccompAction::Log,
        architecture,
    )
    .ok()?;
    let mut steps = BpfProgram::try_from(filter).ok()?;
    steps
        .iter_mut()
        .filter(|step| step.k == libc::SECCOMP_RET_LOG)
        .for_each(|step| step.k = libc::SECCOMP_RET_USER_NOTIF);
    let program = libc::sock_fprog {
        len: steps.len() as u16,
        filter: steps.as_mut_ptr().cast(),
    };
    rustix::thread::set_no_new_privs(true).ok()?;
    // SAFETY: `program` points to `steps`, which has the kernel's layout. Success gives a new descriptor.
    let listener = unsafe {
        let (operation, flags) = (
            libc::SECCOMP_SET_MODE_FILTER,
            libc::SECCOMP_FILTER_FLAG_NEW_LISTENER,
        );
        let descriptor = libc::syscall(libc::SYS_seccomp, operation, flags, &raw const program);
        (descriptor >= 0).then(|| OwnedFd::from_raw_fd(descriptor as i32))?
    };
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))];
    let descriptors = [listener.as_fd()];
    let mut message = SendAncillaryBuffer::new(&mut space);
    message.push(SendAncillaryMessage::ScmRights(&descriptors));
    rustix::net::sendmsg(
        supervisor,
        &[IoSlice::new(&[0])],
        &mut message,
        SendFlags::empty(),
    )
    .ok()
    .map(drop)
}

impl Listener {
    /// What [`install`] sent, if it could.
    pub fn receive(program: &UnixStream) -> Option<Self> {
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))];
        let mut message = RecvAncillaryBuffer::new(&mut space);
        rustix::net::recvmsg(
            program,
            &mut [IoSliceMut::new(&mut [0])],
            &mut message,
            RecvFlags::DONTWAIT,
        )
        .ok()?;
        match message.drain().next()? {
            RecvAncillaryMessage::ScmRights(mut descriptors) => descriptors.next().map(Self),
            _ => None,
        }
    }

    pub fn descriptor(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }

    /// Answers a waiting call, if there is one: with the file that `stand_in` gives, or by letting it go on.
    pub fn answer(&self, stand_in: impl FnOnce(&OpenCall) -> Option<File>) {
        // A listener whose processes have ended polls as ready too, and receiving would then wait for ever.
        let mut entry = [PollFd::new(&self.0, PollFlags::IN)];
        let _ = rustix::event::poll(&mut entry, Some(&Timespec::default()));
        // SAFETY: all zeroes is a valid `seccomp_notif`, and what the kernel asks for.
        let mut notice: libc::seccomp_notif = unsafe { std::mem::zeroed() };
        if !entry[0].revents().contains(PollFlags::IN)
            || self.control(libc::SECCOMP_IOCTL_NOTIF_RECV, &mut notice) < 0
        {
            return;
        }
        let given = open_call(&notice)
            .and_then(|call| stand_in(&call))
            .map(|file| {
                let srcfd = file.as_raw_fd() as u32;
                let mut request = libc::seccomp_notif_addfd {
                    id: notice.id,
                    flags: 0,
                    srcfd,
                    newfd: 0,
                    newfd_flags: 0,
                };
                self.control(libc::SECCOMP_IOCTL_NOTIF_ADDFD, &mut request)
            });
        let (val, flags) = match given {
            Some(descriptor @ 0..) => (descriptor.into(), 0),
            _ => (0, libc::SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32),
        };
        self.control(
            libc::SECCOMP_IOCTL_NOTIF_SEND,
            &mut libc::seccomp_notif_resp {
                id: notice.id,
                val,
                error: 0,
                flags,
            },
        );
    }

    fn control<T>(&self, request: libc::Ioctl, argument: &mut T) -> i32 {
        // SAFETY: each caller above pairs a request with the structure that it takes.
        unsafe { libc::ioctl(self.0.as_raw_fd(), request, std::ptr::from_mut(argument)) }
    }
}

fn open_call(notice: &libc::seccomp_notif) -> Option<OpenCall> {
    let [first, second, third, ..] = notice.data.args;
    let (folder, address, flags) = match libc::c_long::from(notice.data.nr) {
        libc::SYS_openat => (first as i32, second, third),
        _ => (libc::AT_FDCWD, first, second),
    };
    let process = format!("/proc/{}", notice.pid);
    let mut bytes = [0; libc::PATH_MAX as usize];
    let length = File::open(format!("{process}/mem"))
        .ok()?
        .read_at(&mut bytes, address)
        .ok()?;
    let path = std::ffi::CStr::from_bytes_until_nul(&bytes[..length])
        .ok()?
        .to_str()
        .ok()?
        .to_owned();
    let base = if folder == libc::AT_FDCWD {
        format!("{process}/cwd")
    } else {
        format!("{process}/fd/{folder}")
    };
    Some(OpenCall {
        path,
        base: fs::read_link(base).ok()?,
        flags: flags as i32,
    })
}
