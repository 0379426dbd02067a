//! What a program's process group is using now, from macOS's `libproc`. `usage.rs` is the same
//! for Linux.

use super::MAX_PROCESSES;

/// One measurement of the processes in a program's group.
#[derive(Default)]
pub struct ProcessTree {
    /// Their ids. The list stops just past [`MAX_PROCESSES`].
    pub processes: Vec<u32>,
    pub threads: usize,
    pub cpu_seconds: f64,
    resident_bytes: u64,
    running_threads: i32,
}

/// The length of one of the kernel's ticks in nanoseconds, as a fraction.
#[repr(C)]
struct Timebase {
    numerator: u32,
    denominator: u32,
}

unsafe extern "C" {
    fn mach_timebase_info(timebase: *mut Timebase) -> libc::c_int;
}

impl ProcessTree {
    /// Measures again. Nothing of the last measurement can be reused here.
    pub fn refreshed(self, leader: u32) -> Self {
        Self::of(leader)
    }

    /// Measures the process group that `leader` leads.
    pub fn of(leader: u32) -> Self {
        let mut members: [libc::pid_t; MAX_PROCESSES + 1] = [0; _];
        let mut timebase = Timebase {
            numerator: 1,
            denominator: 1,
        };
        // SAFETY: each pointer is valid for the size that goes with it.
        unsafe {
            libc::proc_listpgrppids(
                leader as _,
                members.as_mut_ptr().cast(),
                size_of_val(&members) as _,
            );
            mach_timebase_info(&mut timebase);
        }
        let seconds_per_tick =
            f64::from(timebase.numerator) / f64::from(timebase.denominator) / 1e9;
        let mut tree = Self::default();
        for member in members.into_iter().filter(|&member| member > 0) {
            // SAFETY: all zeroes is a valid `proc_taskinfo`, and its size goes with the pointer.
            let task = unsafe {
                let mut task: libc::proc_taskinfo = std::mem::zeroed();
                libc::proc_pidinfo(
                    member,
                    libc::PROC_PIDTASKINFO,
                    0,
                    (&raw mut task).cast(),
                    size_of_val(&task) as _,
                );
                task
            };
            tree.processes.push(member as u32);
            tree.threads += task.pti_threadnum as usize;
            tree.cpu_seconds +=
                (task.pti_total_user + task.pti_total_system) as f64 * seconds_per_tick;
            tree.resident_bytes += task.pti_resident_size;
            tree.running_threads += task.pti_numrunning;
        }
        tree
    }

    /// Resident bytes. A page that processes share counts once for each of them.
    pub fn memory(&self, _limit: u64) -> u64 {
        self.resident_bytes
    }

    /// Whether no thread is running or waiting for a core.
    pub fn is_asleep(&self) -> bool {
        self.running_threads == 0
    }

    /// Files that were deleted while open are not looked for. The limit on each file's size holds.
    pub fn deleted_file_bytes(&self) -> u64 {
        0
    }
}
