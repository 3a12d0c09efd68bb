// tempest:if tests
//! How a library's tests are run.

use std::panic::resume_unwind;
use std::sync::{Arc, Mutex};

use crate::locks::{lock, Finally};
use crate::program::{on_deep_stack, InitFunction};
use crate::{AsyncRunner, Result};

type Failure = Option<Arc<String>>;

/// Runs a test that gives its failure's text. Tests share module state and the queue of async
/// blocks, so they run one at a time.
#[track_caller]
pub fn run_test(init: InitFunction, test: impl FnOnce() -> Failure + Send + 'static) {
    static RUNNING: Mutex<()> = Mutex::new(());
    let _running = lock(&RUNNING);
    let _forget_blocks = Finally(|| AsyncRunner.forget_blocks());
    let outcome = on_deep_stack(move || {
        init(None).expect("the top level failed").run_all_blocking();
        test()
    });
    if let Some(failure) = outcome.unwrap_or_else(|panic| resume_unwind(panic)) {
        panic!("{failure}");
    }
}

/// The same, for a test that also fails by bubbling.
#[track_caller]
pub fn run_bubbling_test(init: InitFunction, test: fn() -> Result<Failure>) {
    run_test(init, move || {
        test().unwrap_or_else(|error| Some(Arc::new(error.to_string())))
    });
}
