// tempest:if async net
//! Promises, which any thread may settle.

use std::future::Future;
use std::pin::Pin;
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll};

use crate::locks::{lock, Finally};
use crate::turns::{self, Block};
use crate::{Error, Result, Value};

pub(crate) enum State<T> {
    Pending(Vec<Block>),
    Settled(Result<T>),
}

/// A value to come. Awaiting it, or calling `get`, also runs Temper's async blocks.
#[derive(Clone)]
pub struct Promise<T>(pub(crate) Arc<Mutex<State<T>>>);

/// Settles a promise. The first settlement wins.
#[derive(Clone)]
pub struct PromiseBuilder<T>(pub(crate) Promise<T>);

impl<T: Value> Promise<T> {
    /// Does blocking work on another thread. `run_all_blocking` waits for it.
    pub fn spawn(work: impl FnOnce() -> Result<T> + Send + 'static) -> Self {
        let builder = PromiseBuilder::new();
        let promise = builder.promise();
        turns::announce(|turns| turns.in_flight += 1);
        let unsettled = builder.clone();
        let finish = Finally(move || {
            unsettled.break_promise();
            turns::announce(|turns| turns.in_flight -= 1);
        });
        std::thread::spawn(move || {
            let _finish = finish;
            builder.settle(work());
        });
        promise
    }

    /// Blocks until the promise settles. Not for use within a turn.
    pub fn get(&self) -> Result<T> {
        turns::run_until(|_| self.outcome())
    }

    /// Bubbles unless the promise has been completed.
    pub fn result(&self) -> Result<T> {
        self.outcome().unwrap_or(Err(Error::new()))
    }

    /// Parks the running async block at its next yield, until the promise settles.
    #[doc(hidden)]
    pub fn park(&self) {
        let promise = self.clone();
        turns::park_next(Box::new(move |block| {
            turns::announce(|turns| match &mut *lock(&promise.0) {
                State::Pending(waiters) => waiters.push(block),
                State::Settled(_) => turns.ready.push_back(block),
            });
        }));
    }

    fn outcome(&self) -> Option<Result<T>> {
        match &*lock(&self.0) {
            State::Pending(_) => None,
            State::Settled(result) => Some(result.clone()),
        }
    }
}

impl<T: Value> Future for Promise<T> {
    type Output = Result<T>;

    fn poll(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Result<T>> {
        turns::poll(context.waker(), || self.outcome()).map_or(Poll::Pending, Poll::Ready)
    }
}

impl<T: Value> PromiseBuilder<T> {
    pub fn new() -> Self {
        Self(Promise(Arc::new(Mutex::new(State::Pending(Vec::new())))))
    }

    pub fn promise(&self) -> Promise<T> {
        self.0.clone()
    }

    pub fn complete(&self, value: T) {
        self.settle(Ok(value));
    }

    pub fn break_promise(&self) {
        self.settle(Err(Error::new()));
    }

    fn settle(&self, result: Result<T>) {
        turns::announce(|turns| {
            let mut state = lock(&self.0 .0);
            if let State::Pending(waiters) = &mut *state {
                turns.ready.extend(waiters.drain(..));
                *state = State::Settled(result);
            }
        });
    }
}

impl<T: Value> Default for PromiseBuilder<T> {
    fn default() -> Self {
        Self::new()
    }
}
