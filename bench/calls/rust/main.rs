//! Each argument passes through `black_box`, so that the compiler cannot do the work beforehand.

use std::hint::black_box;

mod hand {
    pub fn clamp(value: i32, low: i32, high: i32) -> i32 {
        if value < low {
            low
        } else {
            value.min(high)
        }
    }

    pub fn qualify(scope: &str, name: &str) -> String {
        if scope.is_empty() {
            name.to_owned()
        } else {
            format!("{scope}.{name}")
        }
    }

    pub fn count_above(values: &[i32], limit: i32) -> i32 {
        values.iter().map(|&value| i32::from(value > limit)).sum()
    }
}

fn sum_of(size: i32, call: impl Fn(i32) -> i32) -> i32 {
    (0..size).fold(0, |sum, i| (sum + call(black_box(i))) % 1_000_003)
}

/// One round, with the functions of the module `$side`.
macro_rules! round {
    ($side:ident, $name:expr, $size:expr, $names:expr, $values:expr) => {
        match $name {
            "numbers" => sum_of($size, |i| {
                $side::clamp(i % 1000, black_box(100), black_box(900))
            }),
            "strings" => sum_of($size, |i| {
                let name = $names[i as usize % 16].as_str();
                black_box($side::qualify(black_box("checkout"), name)).len() as i32
            }),
            "list" => sum_of($size, |i| {
                $side::count_above(black_box($values.as_slice()), i % 1000)
            }),
            other => panic!("no workload is called {other}"),
        }
    };
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let words: Vec<String> = std::env::args().collect();
    let [_, side, name, size, rounds] = words.as_slice() else {
        return Err("expected generated|hand NAME SIZE ROUNDS".into());
    };
    let names: Vec<String> = (0..16).map(|k| format!("flag{k}")).collect();
    let values: Vec<i32> = (0..1000).map(|k| k * 7 % 1000).collect();
    let size = size.parse()?;
    for _ in 0..rounds.parse::<u32>()? {
        let sum = if side == "hand" {
            round!(hand, name.as_str(), size, names, values)
        } else {
            round!(calls, name.as_str(), size, names, values)
        };
        println!("{sum}");
    }
    Ok(())
}
