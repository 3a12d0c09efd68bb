//! How a library's top level and its async blocks are run.

use std::process::ExitCode;
use std::thread;

use crate::{Config, Result};

/// Address space for deep recursion. Only what is used takes memory.
const STACK_BYTES: usize = 512 << 20;

pub(crate) type InitFunction = fn(Option<Config>) -> Result<AsyncRunner>;

pub(crate) fn on_deep_stack<T: Send + 'static>(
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

/// Runs the async blocks of every Temper library in the process.
#[derive(Clone, Copy, Debug)]
pub struct AsyncRunner;

impl AsyncRunner {
    /// Returns once no block can run and no background work is in flight.
    pub fn run_all_blocking(&self) {
        // tempest:if async net
        crate::turns::run_all();
        // tempest:end
    }

    /// Drops the blocks that are ready to run.
    #[doc(hidden)]
    pub fn forget_blocks(&self) {
        // tempest:if async net
        crate::turns::announce(|turns| turns.ready.clear());
        // tempest:end
    }
}
