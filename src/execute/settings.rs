//! How a batch of cases is run. None of it changes a verdict.

#[derive(Clone, Copy)]
pub struct RunSettings<'a> {
    pub jobs: usize,
    /// Whether every case gets a process and a sandbox of its own.
    pub isolate: bool,
    /// Whether to run the cases that follow a timeout.
    pub keep_going: bool,
    /// Whether the first failure that a host finds is run again alone. If not, the caller must see to that.
    pub confirms: bool,
    /// Called as each case ends.
    pub tick: &'a (dyn Fn() + Sync),
}

impl RunSettings<'_> {
    pub fn quiet(jobs: usize) -> Self {
        RunSettings {
            jobs,
            isolate: false,
            keep_going: false,
            confirms: true,
            tick: &|| (),
        }
    }
}
