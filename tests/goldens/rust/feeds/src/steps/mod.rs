use std::cell;
use temper_core::{GeneratorResult, SafeGenerator};

/// The numbers from `first` down to 1.
pub fn countdown(first: i32) -> SafeGenerator<i32> {
    let state = cell::Cell::new(0_i32);
    let n = cell::Cell::<i32>::default();
    SafeGenerator::from_fn(move || -> GeneratorResult<i32> {
        loop {
            match state.get() {
                0 => {
                    n.set(first);
                    state.set(1);
                    continue;
                }
                1 => {
                    if n.get() <= 0 {
                        return GeneratorResult::<i32>::Done;
                    }
                    state.set(2);
                    return GeneratorResult::Value(n.get());
                }
                2 => {
                    n.set(n.get().wrapping_sub(1));
                    state.set(1);
                    continue;
                }
                _ => {
                    return GeneratorResult::<i32>::Done;
                }
            }
        }
    })
}
