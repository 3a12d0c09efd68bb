//! The workloads as a Rust programmer would write them.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fmt::Write;

pub fn hashing(size: i32) -> i32 {
    let (mut state, mut hash) = (88172645_u32, 0x811C9DC5_u32);
    for i in 0..size as u32 * 1000 {
        state ^= state << 13;
        state ^= state >> 17;
        state ^= state << 5;
        hash = (hash ^ (state & 255)).wrapping_mul(16777619);
        if i % 7 == 0 {
            hash = hash.wrapping_add(i / 7);
        }
    }
    hash as i32
}

pub fn floats(size: i32) -> i32 {
    let mut checksum = 0;
    for ball in 0..size {
        let (mut x, mut y) = (0.0, 1.0 + f64::from(ball % 50) * 0.25);
        let (mut vx, mut vy) = (3.0 + f64::from(ball % 7), 0.0_f64);
        for _ in 0..1000 {
            let drag = 0.002 * (vx * vx + vy * vy).sqrt();
            vx -= drag * vx * 0.01;
            vy -= (9.81 + drag * vy) * 0.01;
            x += vx * 0.01;
            y += vy * 0.01;
            if y < 0.0 {
                y = -y;
                vy = -vy * 0.9;
            }
            if !(0.0..=10.0).contains(&x) {
                vx = -vx;
            }
        }
        checksum = (checksum + ((x + y + 1.0) * 1000.0) as i32) % 1000003;
    }
    checksum
}

struct Account {
    balance: i32,
    transfers: i32,
}

fn send(accounts: &mut [Account], from: usize, to: usize, amount: i32) -> bool {
    if accounts[from].balance < amount {
        return false;
    }
    accounts[from].balance -= amount;
    accounts[to].balance += amount;
    accounts[from].transfers += 1;
    true
}

pub fn objects(size: i32) -> i32 {
    let open = |i| Account {
        balance: 500 + i,
        transfers: 0,
    };
    let mut accounts: Vec<Account> = (0..64).map(open).collect();
    let (mut refused, mut seed) = (0_i32, 1);
    for _ in 0..size * 1000 {
        seed = seed * 75 % 65537;
        let (from, to) = ((seed & 63) as usize, (seed >> 6 & 63) as usize);
        if !send(&mut accounts, from, to, seed & 127) {
            refused += 1;
        }
    }
    accounts.iter().fold(refused, |checksum, account| {
        let added = account.balance + account.transfers;
        checksum.wrapping_mul(31).wrapping_add(added) % 1000003
    })
}

trait Term {
    fn evaluate(&self, x: i32) -> i32;
}

struct Constant(i32);
struct Unknown;
struct Sum(Box<dyn Term>, Box<dyn Term>);
struct Product(Box<dyn Term>, Box<dyn Term>);

impl Term for Constant {
    fn evaluate(&self, _x: i32) -> i32 {
        self.0
    }
}

impl Term for Unknown {
    fn evaluate(&self, x: i32) -> i32 {
        x
    }
}

impl Term for Sum {
    fn evaluate(&self, x: i32) -> i32 {
        (self.0.evaluate(x) + self.1.evaluate(x)) & 0x7FFF
    }
}

impl Term for Product {
    fn evaluate(&self, x: i32) -> i32 {
        (self.0.evaluate(x) * self.1.evaluate(x) + 1) & 0x7FFF
    }
}

fn grow(depth: i32, seed: i32) -> Box<dyn Term> {
    if depth == 0 {
        if seed & 2 == 0 {
            return Box::new(Unknown);
        }
        return Box::new(Constant(seed));
    }
    let left = grow(depth - 1, (seed * 5 + 1) & 1023);
    let right = grow(depth - 1, (seed * 3 + 2) & 1023);
    if seed & 1 == 0 {
        Box::new(Sum(left, right))
    } else {
        Box::new(Product(left, right))
    }
}

pub fn dispatch(size: i32) -> i32 {
    let mut checksum = 0;
    for i in 0..size {
        let term = grow(6, i & 1023);
        for x in 0..8 {
            checksum = (checksum + term.evaluate(x)) % 1000003;
        }
    }
    checksum
}

fn escape(text: &str) -> String {
    let mut out = String::new();
    let mut start = 0;
    for (i, letter) in text.char_indices() {
        if letter == '<' || letter == '&' {
            out.push_str(&text[start..i]);
            out.push_str(if letter == '<' { "&lt;" } else { "&amp;" });
            start = i + 1;
        }
    }
    out + &text[start..]
}

pub fn strings(size: i32) -> i32 {
    let mut checksum = 0;
    for round in 0..size {
        let mut page = String::new();
        for i in 0..20 {
            let _ = write!(page, "<li>café {} & crème brûlée</li> ", round + i);
        }
        let mut words = 0;
        for letter in escape(&page).chars() {
            words += i32::from(letter == ' ');
            checksum = (checksum * 31 + letter as i32) & 0xFFFFF;
        }
        checksum += words;
    }
    checksum
}

pub fn maps(size: i32) -> i32 {
    let words: Vec<String> = (0..1024).map(|i| format!("word{}", i * 7)).collect();
    let mut counts: HashMap<&str, i32> = HashMap::new();
    let mut last_seen = HashMap::new();
    let (mut checksum, mut seed) = (0, 1);
    for i in 0..size * 500 {
        seed = seed * 75 % 65537;
        *counts.entry(&words[seed & 1023]).or_default() += 1;
        let last = last_seen.insert((seed & 8191) as i32, i).unwrap_or(i);
        checksum = (checksum + i - last) % 1000003;
    }
    checksum + counts.len() as i32 + counts.get("word7").unwrap_or(&0)
}

struct Entry {
    score: i32,
    id: i32,
}

pub fn sorting(size: i32) -> i32 {
    let (mut checksum, mut seed) = (0, 1);
    for round in 0..size {
        let mut entries = Vec::new();
        for id in 0..200 {
            seed = seed * 75 % 65537;
            let score = seed & 1023;
            entries.push(Entry { score, id });
        }
        let floor = round & 127;
        entries.retain(|entry| entry.score >= floor);
        entries.sort_by_key(|entry| Reverse(entry.score));
        for id in entries.iter().map(|entry| entry.id) {
            checksum = (checksum * 31 + id) % 1000003;
        }
    }
    checksum
}

fn parse_number(text: &str) -> Option<i32> {
    if text.is_empty() {
        return None;
    }
    text.chars().try_fold(0, |value, letter| {
        Some(value * 10 + letter.to_digit(10)? as i32)
    })
}

fn parse_setting(line: &str) -> Option<i32> {
    parse_number(line.split_once('=')?.1)
}

pub fn parsing(size: i32) -> i32 {
    // Hidden from the optimiser, as real input would be.
    let lines = std::hint::black_box([
        "width=1280",
        "height=720",
        "depth",
        "rate=60",
        "gamma=2.2",
        "level=9",
        "name=",
        "seed=123456",
    ]);
    let mut checksum = 0;
    for _ in 0..size * 25 {
        for line in lines {
            checksum = (checksum + parse_setting(line).unwrap_or(1)) % 1000003;
        }
    }
    checksum
}

// Stable Rust has no generators, so these are iterators.

fn collatz(first: i32) -> impl Iterator<Item = i32> {
    let next = |&n: &i32| Some(if n & 1 == 0 { n >> 1 } else { 3 * n + 1 });
    std::iter::successors(Some(first), next).take_while(|&n| n != 1)
}

fn odd(source: impl Iterator<Item = i32>) -> impl Iterator<Item = i32> {
    source.filter(|item| item & 1 == 1)
}

pub fn generators(size: i32) -> i32 {
    let mut checksum = 0;
    for i in 0..size * 5 {
        for item in odd(collatz(2 + i % 10000)) {
            checksum = (checksum + item) % 1000003;
        }
    }
    checksum
}
