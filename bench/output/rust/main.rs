mod hand;

use std::hint::black_box;

type Workload = fn(i32) -> i32;

/// The generated function and the hand-written one.
fn sides(name: &str) -> (Workload, Workload) {
    match name {
        "dispatch" => (workloads::dispatch::run, hand::dispatch),
        "floats" => (workloads::floats::run, hand::floats),
        "generators" => (workloads::generators::run, hand::generators),
        "hashing" => (workloads::hashing::run, hand::hashing),
        "maps" => (workloads::maps::run, hand::maps),
        "objects" => (workloads::objects::run, hand::objects),
        "parsing" => (workloads::parsing::run, hand::parsing),
        "sorting" => (workloads::sorting::run, hand::sorting),
        "strings" => (workloads::strings::run, hand::strings),
        _ => panic!("no workload is called {name}"),
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let words: Vec<String> = std::env::args().collect();
    let [_, side, name, size, rounds] = words.as_slice() else {
        return Err("expected generated|hand NAME SIZE ROUNDS".into());
    };
    let (generated, hand) = sides(name);
    let run = if side == "hand" { hand } else { generated };
    for _ in 0..rounds.parse::<u32>()? {
        println!("{}", run(black_box(size.parse()?)));
    }
    Ok(())
}
