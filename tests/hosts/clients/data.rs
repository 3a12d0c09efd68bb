//! Compares, hashes and prints the sums and records of `data.tmpl`.

use std::collections::HashSet;

use main::{Chain, Step, Task, Weight};

fn main() {
    let chain = |name| Chain::Step(Step::new(name, Chain::End));
    let distinct = HashSet::from([chain("a"), chain("a"), chain("b"), Chain::End]);
    assert_eq!(distinct.len(), 3);
    let weight = |grams| Weight::new(grams, [chain("a")]);
    assert_eq!(weight(1.0), weight(1.0));
    assert_ne!(weight(1.0), weight(2.0));
    println!("{:?} {:?}", chain("a"), Task::new(|| 1));
}
