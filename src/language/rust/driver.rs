//! The library with which a generated `main` calls a Rust solution, as in
//! `run(|arguments| solution(arguments.next(), arguments.next()))`.
//!
//! It reads the file `arguments` as the types that the function takes, and writes the file
//! `answer`, both as tokens. A token is a line with a tag and a word, such as `i 7` for an integer,
//! `a 3` before an array's items, or `s 2` before a string's bytes: see `execute/wire.rs`.
//!
//! The answer is `!` if the types do not fit. Every file pays
//! for compiling what is generic here, so as little as possible is generic.

use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};
use std::fs::File;
use std::io::{BufWriter, Write};
use std::rc::Rc;

type Out = BufWriter<File>;

/// Calls the solution, and writes what it returns.
pub fn run<A: Answer>(call: impl Fn(&mut Arguments) -> A) {
    exchange(&|arguments, answer| call(arguments).write(answer));
}

fn exchange(call: &dyn Fn(&mut Arguments, &mut Out)) {
    let rest = std::fs::read_to_string("arguments").unwrap();
    let mut answer = BufWriter::new(File::create("answer").unwrap());
    call(
        &mut Arguments {
            rest: Box::leak(rest.into_boxed_str()),
        },
        &mut answer,
    );
    let _ = std::io::stdout().flush();
    answer.flush().unwrap();
}

/// Answers that the function cannot be called with these arguments, and exits.
fn exit_as_uncallable() -> ! {
    std::fs::write("answer", "!").unwrap();
    std::process::exit(0)
}

/// The tokens that are yet to be read.
pub struct Arguments {
    rest: &'static str,
}

impl Arguments {
    /// The next argument, as whichever type the caller needs.
    #[allow(clippy::should_implement_trait)]
    pub fn next<T: Argument>(&mut self) -> T {
        T::read(self).unwrap_or_else(|| exit_as_uncallable())
    }

    /// The next token as an array's length (`Ok`) or a string (`Err`), since a vector may be
    /// either.
    fn sequence(&mut self) -> Option<Result<usize, &'static str>> {
        match self.token()? {
            ("a", length) => length.parse().ok().map(Ok),
            ("s", text) => Some(Err(text)),
            _ => None,
        }
    }

    /// The numbers of a list or a tree: for each node, its value and the node at each link. Nodes
    /// are numbered from 1, and 0 is no node.
    fn table(&mut self, tag: &str) -> Option<Vec<i32>> {
        let length = self
            .token()
            .filter(|token| token.0 == tag)?
            .1
            .parse()
            .ok()?;
        (0..length).map(|_: usize| i32::read(self)).collect()
    }

    /// The next token's tag, and its word or string.
    fn token(&mut self) -> Option<(&'static str, &'static str)> {
        let (line, rest) = self.rest.split_once('\n')?;
        let (tag, word) = line.split_once(' ')?;
        self.rest = rest;
        if tag != "s" {
            return Some((tag, word));
        }
        let (text, rest) = rest.split_at(word.parse().ok()?);
        self.rest = &rest[1..];
        Some((tag, text))
    }
}

/// A type that a parameter may have.
pub trait Argument: Sized + 'static {
    /// `None` if the next tokens are not of this type.
    fn read(arguments: &mut Arguments) -> Option<Self>;

    /// A string as a vector of this type, which only `char` and `u8` can give.
    fn from_text(_text: &str) -> Option<Vec<Self>> {
        None
    }
}

/// A type that a solution may return.
pub trait Answer {
    fn write(&self, out: &mut Out);
}

macro_rules! numbers {
    ($tag:literal: $($number:ty),*) => {$(
        impl Argument for $number {
            fn read(arguments: &mut Arguments) -> Option<Self> {
                arguments.token().filter(|(tag, _)| "ild".contains(tag))?.1.parse().ok()
            }

            fn from_text(text: &str) -> Option<Vec<Self>> {
                (stringify!($number) == "u8").then(|| text.bytes().map(|byte| byte as Self).collect())
            }
        }

        impl Answer for $number {
            fn write(&self, out: &mut Out) {
                writeln!(out, "{} {:?}", $tag, self).unwrap();
            }
        }
    )*};
}

numbers!("i": i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize);
numbers!("d": f32, f64);

impl Argument for bool {
    fn read(arguments: &mut Arguments) -> Option<Self> {
        Some(arguments.token().filter(|(tag, _)| *tag == "b")?.1 == "1")
    }
}

impl Argument for &'static str {
    fn read(arguments: &mut Arguments) -> Option<Self> {
        Some(arguments.token().filter(|(tag, _)| *tag == "s")?.1)
    }
}

impl Argument for String {
    fn read(arguments: &mut Arguments) -> Option<Self> {
        <&str>::read(arguments).map(String::from)
    }
}

impl Argument for char {
    fn read(arguments: &mut Arguments) -> Option<Self> {
        <&str>::read(arguments)?.parse().ok()
    }

    fn from_text(text: &str) -> Option<Vec<Self>> {
        Some(text.chars().collect())
    }
}

impl<T: Argument> Argument for Vec<T> {
    fn read(arguments: &mut Arguments) -> Option<Self> {
        let length = match arguments.sequence()? {
            Ok(length) => length,
            Err(text) => return T::from_text(text),
        };
        let mut items = Vec::with_capacity(length);
        while items.len() < length {
            items.push(arguments.next());
        }
        Some(items)
    }
}

macro_rules! borrowed {
    ($($reference:ty: $owner:ty),*) => {$(
        impl<T: Argument> Argument for $reference {
            fn read(arguments: &mut Arguments) -> Option<Self> {
                let owner: &'static mut $owner = Box::leak(Box::new(<$owner>::read(arguments)?));
                Some(owner)
            }
        }
    )*};
}

borrowed!(&'static T: T, &'static mut T: T, &'static [T]: Vec<T>, &'static mut [T]: Vec<T>);

impl Answer for bool {
    fn write(&self, out: &mut Out) {
        writeln!(out, "b {}", u8::from(*self)).unwrap();
    }
}

macro_rules! texts {
    ($($text:ty),*) => {$(
        impl Answer for $text {
            fn write(&self, out: &mut Out) {
                let text = self.to_string();
                writeln!(out, "s {}\n{}", text.len(), text).unwrap();
            }
        }
    )*};
}

texts!(str, String, char);

fn write_length(length: usize, out: &mut Out) {
    writeln!(out, "a {length}").unwrap();
}

impl<T: Answer> Answer for [T] {
    fn write(&self, out: &mut Out) {
        write_length(self.len(), out);
        self.iter().for_each(|item| item.write(out));
    }
}

impl<T: Answer> Answer for Vec<T> {
    fn write(&self, out: &mut Out) {
        self[..].write(out);
    }
}

impl<T: Answer, const N: usize> Answer for [T; N] {
    fn write(&self, out: &mut Out) {
        self[..].write(out);
    }
}

impl<T: Answer> Answer for VecDeque<T> {
    fn write(&self, out: &mut Out) {
        self.iter().collect::<Vec<_>>().write(out);
    }
}

impl<T: Answer + ?Sized> Answer for &T {
    fn write(&self, out: &mut Out) {
        (**self).write(out);
    }
}

/// A file's own `ListNode`, for which [`list!`] implements this trait.
pub trait List: Sized + 'static {
    fn new(val: i32, next: Option<Box<Self>>) -> Self;
    /// The value, and the next node.
    fn parts(&self) -> (i32, Option<&Self>);
}

/// A tree or a subtree, as LeetCode spells it.
pub type Branch<T> = Option<Rc<RefCell<T>>>;

/// A file's own `TreeNode`, for which [`tree!`] implements this trait.
pub trait Tree: Sized + 'static {
    fn new(val: i32, children: [Branch<Self>; 2]) -> Self;
    fn parts(&self) -> (i32, [Branch<Self>; 2]);
}

#[macro_export]
macro_rules! list {
    ($node:ty) => {
        impl $crate::List for $node {
            fn new(val: i32, next: Option<Box<Self>>) -> Self {
                Self { val, next }
            }

            fn parts(&self) -> (i32, Option<&Self>) {
                (self.val, self.next.as_deref())
            }
        }
    };
}

#[macro_export]
macro_rules! tree {
    ($node:ty) => {
        impl $crate::Tree for $node {
            fn new(val: i32, [left, right]: [$crate::Branch<Self>; 2]) -> Self {
                Self { val, left, right }
            }

            fn parts(&self) -> (i32, [$crate::Branch<Self>; 2]) {
                (self.val, [self.left.clone(), self.right.clone()])
            }
        }
    };
}

impl<T: List> Argument for Option<Box<T>> {
    fn read(arguments: &mut Arguments) -> Option<Self> {
        Some(
            arguments
                .table("L")?
                .chunks(2)
                .rev()
                .fold(None, |next, row| Some(Box::new(T::new(row[0], next)))),
        )
    }
}

impl<T: Tree> Argument for Branch<T> {
    fn read(arguments: &mut Arguments) -> Option<Self> {
        let table = arguments.table("T")?;
        let mut nodes: Vec<Self> = vec![None; table.len() / 3 + 2];
        for (index, row) in table.chunks(3).enumerate().rev() {
            let children = [row[1], row[2]].map(|number| nodes[number as usize].take());
            nodes[index + 1] = Some(Rc::new(RefCell::new(T::new(row[0], children))));
        }
        Some(nodes[1].take())
    }
}

fn write_table(tag: &str, table: &[i32], out: &mut Out) {
    writeln!(out, "{tag} {}", table.len()).unwrap();
    table.iter().for_each(|cell| cell.write(out));
}

impl<T: List> Answer for Option<Box<T>> {
    fn write(&self, out: &mut Out) {
        let nodes = std::iter::successors(self.as_deref(), |node| node.parts().1)
            .map(T::parts)
            .zip(2..);
        let table: Vec<i32> = nodes
            .flat_map(|((val, next), number)| [val, next.map_or(0, |_| number)])
            .collect();
        write_table("L", &table, out);
    }
}

impl<T: Tree> Answer for Branch<T> {
    fn write(&self, out: &mut Out) {
        let mut nodes = Vec::from_iter(self.clone());
        let mut table = Vec::new();
        let mut numbers: HashMap<_, _> = nodes.iter().map(|root| (Rc::as_ptr(root), 1)).collect();
        while table.len() < 3 * nodes.len() {
            let (val, children) = nodes[table.len() / 3].borrow().parts();
            table.push(val);
            for child in children {
                let Some(child) = child else {
                    table.push(0);
                    continue;
                };
                let number = numbers.entry(Rc::as_ptr(&child)).or_insert_with(|| {
                    nodes.push(child);
                    nodes.len() as i32
                });
                table.push(*number);
            }
        }
        write_table("T", &table, out);
    }
}
