// tempest:if generators async net
//! Generators, each driven by a function that runs up to the next `yield`.

use std::marker::PhantomData;
use std::sync::{Arc, Mutex};

use crate::function::Fn0;
use crate::locks::{lock, Finally};
use crate::{InlineLink, Result};

/// What one step of a generator gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GeneratorResult<T> {
    Value(T),
    Done,
}

/// A [`GeneratorResult`] that has a value.
#[derive(Clone, Debug)]
pub struct ValueResult<T>(pub T);

/// A [`GeneratorResult`] that has none.
#[derive(Clone, Debug)]
pub struct DoneResult<T>(PhantomData<T>);

impl<T> GeneratorResult<T> {
    pub fn is_done(&self) -> bool {
        matches!(self, Self::Done)
    }

    pub fn into_value(self) -> Option<T> {
        match self {
            Self::Value(value) => Some(value),
            Self::Done => None,
        }
    }
}

impl<T> DoneResult<T> {
    pub fn new() -> Self {
        Self(PhantomData)
    }
}

impl<T> Default for DoneResult<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T> From<ValueResult<T>> for GeneratorResult<T> {
    fn from(result: ValueResult<T>) -> Self {
        Self::Value(result.0)
    }
}

impl<T> From<DoneResult<T>> for GeneratorResult<T> {
    fn from(_: DoneResult<T>) -> Self {
        Self::Done
    }
}

impl<T> From<GeneratorResult<T>> for DoneResult<T> {
    fn from(_: GeneratorResult<T>) -> Self {
        Self::new()
    }
}

impl<T> From<GeneratorResult<T>> for ValueResult<T> {
    #[track_caller]
    fn from(result: GeneratorResult<T>) -> Self {
        Self(result.into_value().expect("the generator is done"))
    }
}

pub(crate) enum Step<T> {
    Safe(Box<dyn FnMut() -> GeneratorResult<T> + Send>),
    Bubbling(Box<dyn FnMut() -> Result<GeneratorResult<T>> + Send>),
}

impl<T> Step<T> {
    #[inline]
    pub fn run(&mut self) -> Result<GeneratorResult<T>> {
        match self {
            Self::Safe(step) => Ok(step()),
            Self::Bubbling(step) => step(),
        }
    }
}

/// A step may hold another generator, in a chain of any length.
fn boxed<R>(step: impl FnMut() -> R + Send + 'static) -> Box<dyn FnMut() -> R + Send> {
    let mut step = InlineLink::new(step);
    Box::new(move || (*step)())
}

pub(crate) struct State<T> {
    /// Absent while it runs, and once it is done.
    pub step: Option<Step<T>>,
    is_done: bool,
    is_safe: bool,
}

/// A generator that may bubble. Its clones are the same generator.
#[derive(Clone)]
pub struct Generator<T>(pub(crate) Arc<Mutex<State<T>>>);

/// A generator that cannot bubble. Its clones are the same generator.
#[derive(Clone)]
pub struct SafeGenerator<T>(pub(crate) Generator<T>);

impl<T> Generator<T> {
    pub fn new(step: Fn0<Result<GeneratorResult<T>>>) -> Self
    where
        T: 'static,
    {
        Self::from_fn(move || step())
    }

    /// The step may own its state, as it never runs twice at once.
    pub fn from_fn(step: impl FnMut() -> Result<GeneratorResult<T>> + Send + 'static) -> Self {
        Self::from_step(Step::Bubbling(boxed(step)))
    }

    fn from_step(step: Step<T>) -> Self {
        Self(Arc::new(Mutex::new(State {
            is_safe: matches!(step, Step::Safe(_)),
            step: Some(step),
            is_done: false,
        })))
    }

    /// Runs to the next `yield`. One that has ended, or is running, gives `Done`.
    pub fn resume(&self) -> Result<GeneratorResult<T>> {
        let Some(mut step) = lock(&self.0).step.take() else {
            return Ok(GeneratorResult::Done);
        };
        let on_panic = Finally(|| self.close());
        let result = step.run();
        std::mem::forget(on_panic);
        let mut state = lock(&self.0);
        state.is_done |= !matches!(result, Ok(GeneratorResult::Value(_)));
        if !state.is_done {
            state.step = Some(step);
        }
        result
    }

    pub fn done(&self) -> bool {
        lock(&self.0).is_done
    }

    pub fn close(&self) {
        let mut state = lock(&self.0);
        state.is_done = true;
        state.step = None;
    }

    pub fn is_safe(&self) -> bool {
        lock(&self.0).is_safe
    }
}

impl<T> SafeGenerator<T> {
    pub fn new(step: Fn0<GeneratorResult<T>>) -> Self
    where
        T: 'static,
    {
        Self::from_fn(move || step())
    }

    /// The step may own its state, as it never runs twice at once.
    pub fn from_fn(step: impl FnMut() -> GeneratorResult<T> + Send + 'static) -> Self {
        Self(Generator::from_step(Step::Safe(boxed(step))))
    }

    /// Runs to the next `yield`. One that has ended, or is running, gives `Done`.
    pub fn resume(&self) -> GeneratorResult<T> {
        self.0.resume().expect("a safe generator bubbled")
    }

    pub fn done(&self) -> bool {
        self.0.done()
    }

    pub fn close(&self) {
        self.0.close();
    }
}

impl<T> From<SafeGenerator<T>> for Generator<T> {
    fn from(generator: SafeGenerator<T>) -> Self {
        generator.0
    }
}

impl<T> From<Generator<T>> for SafeGenerator<T> {
    /// Panics unless the generator `is_safe`.
    fn from(generator: Generator<T>) -> Self {
        assert!(generator.is_safe(), "the generator may bubble");
        Self(generator)
    }
}

impl<T> Iterator for Generator<T> {
    type Item = Result<T>;

    fn next(&mut self) -> Option<Result<T>> {
        self.resume().map(GeneratorResult::into_value).transpose()
    }
}

impl<T> Iterator for SafeGenerator<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        self.resume().into_value()
    }
}
