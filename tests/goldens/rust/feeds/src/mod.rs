use crate::later::Reading;
use temper_core::{literal, Promise, PromiseBuilder, ValueResult};

/// A reading of the first number of a countdown.
pub fn first_step(from: i32) -> Promise<Reading> {
    let amount = PromiseBuilder::<i32>::new();
    let step = crate::steps::countdown(from).resume();
    if !step.is_done() {
        let step = ValueResult::from(step);
        amount.complete(step.0);
    } else {
        amount.break_promise();
    }
    crate::later::measure(amount.promise(), literal!("steps"))
}
