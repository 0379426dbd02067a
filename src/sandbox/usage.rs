//! What a program and its descendants are using now, from `/proc`.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use super::MAX_PROCESSES;

/// `/proc` counts CPU time in hundredths of a second on every architecture that we run on.
const TICKS_PER_SECOND: f64 = 100.0;

#[derive(Default)]
pub struct ProcessTree {
    pub processes: Vec<u32>,
    pub threads: usize,
    pub cpu_seconds: f64,
    /// The last id that the kernel had given to any process or thread before the walk.
    last_id: Option<String>,
}

impl ProcessTree {
    /// Orphans become the supervisor's own children, so the walk starts at it.
    pub fn of(leader: u32) -> Self {
        let mut tree = Self {
            last_id: last_id(),
            ..Self::default()
        };
        let mut pending = children(std::process::id(), leader);
        while let Some(process) = pending
            .pop()
            .filter(|_| tree.processes.len() <= MAX_PROCESSES)
        {
            if tree.add(process) {
                pending.extend(children(process, 0));
            }
        }
        tree
    }

    /// As it is now. The walk reads a file for each thread, so it is spared while nothing has started anywhere.
    pub fn refreshed(self, leader: u32) -> Self {
        if self.last_id.is_none() || self.last_id != last_id() {
            return Self::of(leader);
        }
        let mut tree = Self {
            last_id: self.last_id,
            ..Self::default()
        };
        self.processes
            .into_iter()
            .for_each(|process| _ = tree.add(process));
        tree
    }

    /// Whether it still exists.
    fn add(&mut self, process: u32) -> bool {
        let Some(stat) = stat(process) else {
            return false;
        };
        self.processes.push(process);
        self.threads += stat[THREADS] as usize;
        self.cpu_seconds += stat[CPU_TIMES].iter().sum::<u64>() as f64 / TICKS_PER_SECOND;
        true
    }

    /// Resident bytes. Pages that processes share count once, but that is slow to find out, so a tree
    /// that is within `limit` even without sharing counts as its largest member.
    pub fn memory(&self, limit: u64) -> u64 {
        let each = |file: &'static str, key: &'static str| {
            // Any thread's entry will do, and the first may have exited.
            let kib = move |&process: &u32| {
                entries(process, "task").find_map(|task| {
                    let text = fs::read_to_string(task.join(file)).ok()?;
                    text.lines().find_map(|line| {
                        line.strip_prefix(key)?
                            .split_whitespace()
                            .next()?
                            .parse::<u64>()
                            .ok()
                    })
                })
            };
            self.processes.iter().filter_map(kib).map(|kib| kib * 1024)
        };
        let resident: Vec<u64> = each("status", "VmRSS:").collect();
        if resident.len() > 1 && resident.iter().sum::<u64>() > limit {
            each("smaps_rollup", "Pss:").sum()
        } else {
            resident.into_iter().max().unwrap_or(0)
        }
    }

    /// Whether no thread is running, waiting for a core, or waiting for the disk.
    pub fn is_asleep(&self) -> bool {
        let mut tasks = self
            .processes
            .iter()
            .flat_map(|&process| entries(process, "task"));
        !tasks.any(|task| {
            status_fields(&task.join("stat")).is_some_and(|fields| fields.starts_with(['R', 'D']))
        })
    }

    /// Files that were deleted while open take space, but are in no folder.
    pub fn deleted_file_bytes(&self) -> u64 {
        let open = self
            .processes
            .iter()
            .flat_map(|&process| entries(process, "fd"));
        open.filter_map(|link| link.metadata().ok())
            .filter(|file| file.is_file() && file.nlink() == 0)
            .map(|file| file.len())
            .sum()
    }
}

/// Some containers always give 0.
fn last_id() -> Option<String> {
    fs::read_to_string("/proc/loadavg")
        .ok()?
        .split_whitespace()
        .nth(4)
        .filter(|&id| id != "0")
        .map(String::from)
}

// Positions in `/proc/PID/stat`, counted from the field after the command's name.
const GROUP: usize = 2;
const CPU_TIMES: std::ops::Range<usize> = 11..15;
const THREADS: usize = 17;

/// What follows the command's name, which may hold anything.
fn status_fields(file: &Path) -> Option<String> {
    Some(
        String::from_utf8_lossy(&fs::read(file).ok()?)
            .rsplit_once(") ")?
            .1
            .into(),
    )
}

fn stat(process: u32) -> Option<Vec<u64>> {
    let fields = status_fields(Path::new(&format!("/proc/{process}/stat")))?;
    let fields: Vec<u64> = fields
        .split_whitespace()
        .map(|field| field.parse().unwrap_or(0))
        .collect();
    (fields.len() > THREADS).then_some(fields)
}

/// A kernel that lists no children is searched for the members of `group` instead.
fn children(process: u32, group: u32) -> Vec<u32> {
    if group == 0 || Path::new("/proc/thread-self/children").exists() {
        let listed = entries(process, "task").flat_map(|task| numbers(&task.join("children")));
        return listed.map(|child| child as u32).collect();
    }
    let all = fs::read_dir("/proc").into_iter().flatten().flatten();
    all.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
        .filter(|&member| stat(member).is_some_and(|stat| stat[GROUP] == u64::from(group)))
        .collect()
}

fn entries(process: u32, folder: &str) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(format!("/proc/{process}/{folder}"))
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
}

fn numbers(file: &Path) -> Vec<u64> {
    fs::read_to_string(file)
        .unwrap_or_default()
        .split_whitespace()
        .filter_map(|word| word.parse().ok())
        .collect()
}
