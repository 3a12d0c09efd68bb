//! A library's top level, and the module variables whose first use runs it.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, OnceLock};

use crate::locks::{lock, Finally};
use crate::{AsyncRunner, Atomic, Config, Error, Result, Scalar, Var};

const IDLE: usize = 0;
const DONE: usize = 1;
const UNSET: &str = "a module variable was read before it was set";

/// Differs between running threads, and from `IDLE` and `DONE`.
#[inline]
fn thread_token() -> usize {
    thread_local!(static ANCHOR: u8 = const { 0 });
    ANCHOR.with(|anchor| anchor as *const u8 as usize)
}

/// Runs a library's top level once. That thread may use the library meanwhile; others wait.
pub struct Init {
    top_level: fn() -> Result<()>,
    /// `IDLE`, `DONE`, or the token of the thread that runs the top level.
    state: AtomicUsize,
    /// Locked while the top level runs.
    outcome: Mutex<Option<Result<()>>>,
}

impl Init {
    pub const fn new(top_level: fn() -> Result<()>) -> Self {
        Self {
            top_level,
            state: AtomicUsize::new(IDLE),
            outcome: Mutex::new(None),
        }
    }

    /// What a library's `init` does. A top level that failed is not run again.
    pub fn run(&self, config: Option<Config>) -> Result<AsyncRunner> {
        if let Some(config) = config {
            config.apply();
        }
        if !self.is_usable() {
            self.run_once()?;
        }
        Ok(AsyncRunner)
    }

    /// Like `run`, but panics if the top level failed.
    #[inline]
    pub fn ensure(&self) {
        if !self.is_usable() {
            self.run_or_panic();
        }
    }

    #[inline]
    fn is_usable(&self) -> bool {
        let state = self.state.load(Ordering::Acquire);
        state == DONE || state == thread_token()
    }

    #[cold]
    fn run_or_panic(&self) {
        if let Err(error) = self.run_once() {
            panic!("the library's top level failed: {error}");
        }
    }

    fn run_once(&self) -> Result<()> {
        let mut outcome = lock(&self.outcome);
        if let Some(known) = &*outcome {
            return known.clone();
        }
        *outcome = Some(Err(Error::with_message("it panicked")));
        let result = {
            self.state.store(thread_token(), Ordering::Release);
            let _leave = Finally(|| self.state.store(IDLE, Ordering::Release));
            (self.top_level)()
        };
        if result.is_ok() {
            self.state.store(DONE, Ordering::Release);
        }
        outcome.insert(result).clone()
    }
}

/// A module's `let`.
pub struct Constant<T> {
    init: &'static Init,
    value: OnceLock<T>,
}

impl<T> Constant<T> {
    pub const fn new(init: &'static Init) -> Self {
        Self {
            init,
            value: OnceLock::new(),
        }
    }

    #[inline]
    #[track_caller]
    pub fn get(&self) -> &T {
        self.init.ensure();
        self.value.get().expect(UNSET)
    }

    /// Only the first call counts.
    pub fn set(&self, value: T) {
        self.value.get_or_init(|| value);
    }
}

/// A module's `var` that is not a scalar.
pub struct Global<T> {
    init: &'static Init,
    value: Var<Option<T>>,
    /// Apart from the value's own lock, so that an update may read other variables.
    writing: Mutex<()>,
}

impl<T: Clone> Global<T> {
    pub const fn new(init: &'static Init) -> Self {
        Self {
            init,
            value: Var::new(None),
            writing: Mutex::new(()),
        }
    }

    #[track_caller]
    pub fn get(&self) -> T {
        self.init.ensure();
        self.value.get().expect(UNSET)
    }

    pub fn set(&self, value: T) {
        self.init.ensure();
        let _writing = lock(&self.writing);
        self.value.set(Some(value));
    }

    /// No other thread writes between the read and the write. `change` must write nothing.
    pub fn update(&self, change: impl FnOnce(T) -> T) {
        self.init.ensure();
        let _writing = lock(&self.writing);
        self.value.set(Some(change(self.get())));
    }
}

/// A module's scalar `var`.
pub struct GlobalScalar<T> {
    init: &'static Init,
    value: Atomic<T>,
}

impl<T: Scalar> GlobalScalar<T> {
    pub const fn new(init: &'static Init) -> Self {
        Self {
            init,
            value: Atomic::zero(),
        }
    }

    #[inline]
    pub fn get(&self) -> T {
        self.init.ensure();
        self.value.get()
    }

    #[inline]
    pub fn set(&self, value: T) {
        self.init.ensure();
        self.value.set(value);
    }

    /// No other thread writes between the read and the write. `change` may run more than once.
    #[inline]
    pub fn update(&self, change: impl Fn(T) -> T) {
        if self.init.state.load(Ordering::Acquire) == thread_token() {
            self.value.set(change(self.value.get()));
        } else {
            self.init.ensure();
            self.value.update(change);
        }
    }
}
