// tempest:if generators async net
//! Generators that one function drives.

use std::sync::{Arc, PoisonError};

use crate::generator::Step;
use crate::{Generator, GeneratorResult, Result, SafeGenerator};

/// A safe generator that has one driver. Its type is known, so its steps can be inlined.
pub trait Steps<T>: Send + 'static {
    fn resume_safe(&mut self) -> GeneratorResult<T>;
    fn done(&self) -> bool;
    fn close(&mut self);

    #[inline]
    fn resume(&mut self) -> Result<GeneratorResult<T>> {
        Ok(self.resume_safe())
    }
}

/// A function that runs up to the next `yield`, until it is done.
pub struct Machine<F>(Option<F>);

impl<F> Machine<F> {
    pub fn new<T>(step: F) -> Self
    where
        F: FnMut() -> GeneratorResult<T>,
    {
        Self(Some(step))
    }
}

impl<T, F: FnMut() -> GeneratorResult<T> + Send + 'static> Steps<T> for Machine<F> {
    #[inline]
    fn resume_safe(&mut self) -> GeneratorResult<T> {
        let result = self.0.as_mut().map_or(GeneratorResult::Done, |step| step());
        if result.is_done() {
            self.0 = None;
        }
        result
    }

    fn done(&self) -> bool {
        self.0.is_none()
    }

    fn close(&mut self) {
        self.0 = None;
    }
}

impl<T: 'static> Steps<T> for Cursor<T> {
    #[inline]
    fn resume_safe(&mut self) -> GeneratorResult<T> {
        Cursor::resume_safe(self)
    }

    fn done(&self) -> bool {
        Cursor::done(self)
    }

    fn close(&mut self) {
        Cursor::close(self);
    }
}

impl<T> SafeGenerator<T> {
    pub fn from_steps(mut steps: impl Steps<T>) -> Self {
        Self::from_fn(move || steps.resume_safe())
    }
}

/// A generator that is not passed on. Once nothing else holds it, it runs with no lock.
pub struct Cursor<T> {
    shared: Option<Generator<T>>,
    /// Absent while the generator is shared, and once it is done.
    step: Option<Step<T>>,
}

impl<T> Cursor<T> {
    pub fn new(generator: impl Into<Generator<T>>) -> Self {
        Self {
            shared: Some(generator.into()),
            step: None,
        }
    }

    /// As [`Generator::resume`].
    #[inline]
    pub fn resume(&mut self) -> Result<GeneratorResult<T>> {
        let Some(step) = &mut self.step else {
            return self.resume_shared();
        };
        let result = step.run();
        if !matches!(result, Ok(GeneratorResult::Value(_))) {
            self.finish();
        }
        result
    }

    /// As [`SafeGenerator::resume`](crate::SafeGenerator::resume).
    #[inline]
    pub fn resume_safe(&mut self) -> GeneratorResult<T> {
        let Some(Step::Safe(step)) = &mut self.step else {
            return self.resume_shared_safe();
        };
        let result = step();
        if result.is_done() {
            self.finish();
        }
        result
    }

    pub fn done(&self) -> bool {
        let is_spent = self.step.is_none();
        self.shared.as_ref().map_or(is_spent, Generator::done)
    }

    pub fn close(&mut self) {
        self.step = None;
        if let Some(generator) = self.shared.take() {
            generator.close();
        }
    }

    // These stay out of line, so that a loop round a resumption has few registers to save.

    #[inline(never)]
    fn finish(&mut self) {
        self.step = None;
    }

    #[inline(never)]
    fn resume_shared_safe(&mut self) -> GeneratorResult<T> {
        self.resume_shared().expect("a safe generator bubbled")
    }

    #[inline(never)]
    fn resume_shared(&mut self) -> Result<GeneratorResult<T>> {
        match &self.shared {
            None => return Ok(GeneratorResult::Done),
            Some(generator) if Arc::strong_count(&generator.0) > 1 => return generator.resume(),
            Some(_) => {}
        }
        let state = self.shared.take().and_then(|last| Arc::into_inner(last.0));
        self.step = state.and_then(|state| {
            let state = state.into_inner().unwrap_or_else(PoisonError::into_inner);
            state.step
        });
        self.resume()
    }
}
