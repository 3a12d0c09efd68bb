//! How a library's top level and its tests are run.

use std::panic::resume_unwind;
use std::process::ExitCode;
use std::sync::{Arc, Mutex};
use std::thread;

use crate::locks::{lock, Finally};
use crate::{turns, AsyncRunner, Config, Result};

/// Address space for deep recursion. Only what is used takes memory.
const STACK_BYTES: usize = 512 << 20;

type InitFunction = fn(Option<Config>) -> Result<AsyncRunner>;

type Failure = Option<Arc<String>>;

fn on_deep_stack<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> thread::Result<T> {
    let name = thread::current().name().unwrap_or("main").to_owned();
    let builder = thread::Builder::new().name(name).stack_size(STACK_BYTES);
    builder.spawn(work).expect("cannot start a thread").join()
}

/// Runs a library's top level, then its async blocks.
pub fn run_main(init: InitFunction) -> ExitCode {
    match on_deep_stack(move || init(None).map(|runner| runner.run_all_blocking())) {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(error)) => eprintln!("the top level failed: {error}"),
        Err(_reported_panic) => {}
    }
    ExitCode::FAILURE
}

/// Runs a test that gives its failure's text. Tests share module state and the queue of async
/// blocks, so they run one at a time.
#[track_caller]
pub fn run_test(init: InitFunction, test: impl FnOnce() -> Failure + Send + 'static) {
    static RUNNING: Mutex<()> = Mutex::new(());
    let _running = lock(&RUNNING);
    let _forget_blocks = Finally(|| turns::announce(|turns| turns.ready.clear()));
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
