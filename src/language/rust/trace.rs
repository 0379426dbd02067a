//! The tracer that records a Rust file's variables. The judge inserts its calls: `at` before each
//! statement, `judge_see` for each variable if `at` says so, and `enter` at the start of each
//! function.
//!
//! It writes the file `trace`, whose records and settings `language/probes.rs` describes.

use std::cell::{RefCell, RefMut};
use std::collections::{HashMap, VecDeque};
use std::fs::File;
use std::io::Write;
use std::sync::{Mutex, MutexGuard};
use std::thread::LocalKey;

/// A flat array may hold a whole table, so as many of its items are kept as this many rows have.
const FLAT_ROWS: usize = 40;

struct Trace {
    file: File,
    /// The records that are not written yet.
    pending: String,
    /// A table is cut to this many rows and columns.
    max_side: usize,
    /// How many more calls of `at` may be recorded. After that, only the outermost statements are.
    probes_left: i64,
    /// A statement inside more loops than this, counting those of its callers, is not recorded.
    max_loops: usize,
    /// For each call in progress, how many loops are around it.
    loops_at_calls: Vec<usize>,
    /// How many loops are around the current statement, and around whatever that statement calls.
    loops_around: usize,
    loops_around_callee: usize,
    last_recorded: HashMap<&'static str, String>,
}

static TRACE: Mutex<Option<Trace>> = Mutex::new(None);

/// Lets `record` add to the trace, which is opened on the first call. With `JUDGE_TRACE_STOP` set,
/// it ends the program once no probes are left.
fn trace(record: &mut dyn FnMut(&mut Trace)) {
    let setting = |name| std::env::var(name).unwrap().parse::<usize>().unwrap();
    let mut trace = TRACE.lock().unwrap();
    let trace = trace.get_or_insert_with(|| Trace {
        file: File::create("trace").unwrap(),
        pending: String::new(),
        max_side: setting("JUDGE_TRACE_SIDE"),
        probes_left: setting("JUDGE_TRACE_EVENTS") as i64,
        max_loops: setting("JUDGE_TRACE_DEPTH"),
        loops_at_calls: Vec::new(),
        loops_around: 0,
        loops_around_callee: 0,
        last_recorded: HashMap::new(),
    });
    record(trace);
    // The records are written at once, since the program may exit at any statement.
    trace
        .file
        .write_all(std::mem::take(&mut trace.pending).as_bytes())
        .unwrap();
    if trace.probes_left == 0 && std::env::var_os("JUDGE_TRACE_STOP").is_some() {
        std::process::exit(0);
    }
}

/// Records that a statement is next, and says whether its variables are to be recorded. `site`
/// numbers the call. `depth` loops of its function are around the statement, and `inner` around
/// what it calls.
pub fn at(site: usize, line: usize, depth: usize, inner: usize) -> bool {
    let mut is_recorded = false;
    trace(&mut |trace| {
        trace.probes_left -= 1;
        let base = trace.loops_at_calls.last().copied().unwrap_or(0);
        trace.loops_around = base + depth;
        trace.loops_around_callee = base + inner;
        is_recorded = trace.loops_around <= trace.max_loops
            && (trace.probes_left > 0 || (depth == 0 && trace.loops_at_calls.len() <= 1));
        if trace.probes_left == 0 {
            trace.pending += "~\n";
        }
        if is_recorded {
            trace.pending += &format!("@ {site} {line} {depth} {inner}\n");
        }
    });
    is_recorded
}

/// A call in progress, whose end is recorded when this value is dropped.
pub struct Call;

/// Records that the function with this id starts.
pub fn enter(function: usize) -> Call {
    trace(&mut |trace| {
        trace.loops_at_calls.push(trace.loops_around_callee);
        if trace.probes_left > 0 && trace.loops_around_callee <= trace.max_loops {
            trace.pending += &format!("> {function}\n");
        }
    });
    Call
}

impl Drop for Call {
    fn drop(&mut self) {
        trace(&mut |trace| {
            trace.loops_around_callee = trace.loops_at_calls.pop().unwrap_or(0);
            if trace.probes_left > 0 && trace.loops_around_callee <= trace.max_loops {
                trace.pending += "<\n";
            }
        });
    }
}

/// Lets a probe name a variable of any type. `(&Probe(&x)).judge_see(…)` resolves to [`Known`] if
/// `x` is [`Show`], and otherwise to [`Unknown`], which needs one more reference and does nothing.
pub struct Probe<'a, T: ?Sized>(pub &'a T);

/// Lets a `thread_local!` be shown as its value.
pub struct Local<T: 'static>(pub &'static LocalKey<T>);

pub trait Known {
    fn judge_see(&self, id: &'static str);
}

pub trait Unknown {
    fn judge_see(&self, _id: &'static str) {}
}

impl<T: ?Sized> Unknown for &Probe<'_, T> {}

impl<T: Show + ?Sized> Known for Probe<'_, T> {
    fn judge_see(&self, id: &'static str) {
        see(id, T::IS_CONTAINER, &|out, max_side| {
            let is_outermost = true;
            self.0.show(out, max_side, is_outermost)
        });
    }
}

/// Records a variable, without its value if that is unchanged. A single number is skipped in nested
/// loops.
fn see(id: &'static str, is_container: bool, show: &dyn Fn(&mut String, usize)) {
    trace(&mut |trace| {
        if !is_container && trace.loops_around > 1 {
            return;
        }
        let mut json = String::new();
        show(&mut json, trace.max_side);
        if trace.last_recorded.get(id) == Some(&json) {
            trace.pending += &format!("= {id}\n");
        } else if !json.is_empty() {
            trace.pending += &format!("= {id} {json}\n");
            trace.last_recorded.insert(id, json);
        }
    });
}

/// A type whose values can be written as the trace's JSON.
pub trait Show {
    const IS_CONTAINER: bool = true;

    /// Writes nothing for a value that is locked just now.
    fn show(&self, out: &mut String, max_side: usize, is_outermost: bool);
}

fn list<T: Show>(
    items: impl Iterator<Item = T>,
    out: &mut String,
    max_side: usize,
    is_outermost: bool,
) {
    let is_flat = is_outermost && !T::IS_CONTAINER;
    let most = if is_flat {
        max_side * FLAT_ROWS
    } else {
        max_side
    };
    out.push('[');
    for (index, item) in items.take(most).enumerate() {
        *out += if index > 0 { "," } else { "" };
        let is_outermost = false;
        item.show(out, max_side, is_outermost);
    }
    out.push(']');
}

macro_rules! scalars {
    ($($scalar:ty),*) => {$(
        impl Show for $scalar {
            const IS_CONTAINER: bool = false;

            #[allow(clippy::unnecessary_cast)]
            fn show(&self, out: &mut String, _: usize, _: bool) {
                *out += &(*self as i64).to_string();
            }
        }
    )*};
}

scalars!(bool, i8, i16, i32, i64, isize, u8, u16, u32, u64, usize);

impl Show for char {
    const IS_CONTAINER: bool = false;

    fn show(&self, out: &mut String, _: usize, _: bool) {
        *out += &format!("\"{}\"", *self as u32);
    }
}

macro_rules! containers {
    ($([$($generics:tt)*] $container:ty: |$value:ident| $items:expr;)*) => {$(
        impl<$($generics)*> Show for $container {
            fn show(&self, out: &mut String, max_side: usize, is_outermost: bool) {
                let $value = self;
                list($items, out, max_side, is_outermost);
            }
        }
    )*};
}

containers! {
    [] str: |text| text.chars();
    [] String: |text| text.chars();
    [T: Show] [T]: |items| items.iter();
    [T: Show] Vec<T>: |items| items.iter();
    [T: Show] VecDeque<T>: |items| items.iter();
    [T: Show, const N: usize] [T; N]: |items| items.iter();
}

macro_rules! wrappers {
    ($([$($generics:tt)*] $wrapper:ty: |$value:ident, $show:ident| $call:expr;)*) => {$(
        impl<$($generics)*> Show for $wrapper {
            const IS_CONTAINER: bool = T::IS_CONTAINER;

            fn show(&self, out: &mut String, max_side: usize, is_outermost: bool) {
                let ($value, mut $show) = (self, |inner: &T| inner.show(out, max_side, is_outermost));
                let _ = $call;
            }
        }
    )*};
}

wrappers! {
    [T: Show + ?Sized] &T: |value, show| show(value);
    [T: Show + ?Sized] &mut T: |value, show| show(value);
    [T: Show + ?Sized] Box<T>: |value, show| show(value);
    [T: Show] RefMut<'_, T>: |value, show| show(value);
    [T: Show] MutexGuard<'_, T>: |value, show| show(value);
    [T: Show] RefCell<T>: |value, show| value.try_borrow().map(|inner| show(&inner));
    [T: Show] Mutex<T>: |value, show| value.try_lock().map(|inner| show(&inner));
    [T: Show] Local<T>: |value, show| value.0.with(&mut show);
    [T: Show, U] (T, U): |value, show| show(&value.0);
}

impl<T: Show> Show for Option<T> {
    const IS_CONTAINER: bool = T::IS_CONTAINER;

    fn show(&self, out: &mut String, max_side: usize, is_outermost: bool) {
        match self {
            Some(value) => value.show(out, max_side, is_outermost),
            None => *out += "null",
        }
    }
}
