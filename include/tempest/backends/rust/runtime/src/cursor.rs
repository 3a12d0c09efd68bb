//! Generators that one function drives.

use std::sync::{Arc, PoisonError};

use crate::generator::Step;
use crate::{Generator, GeneratorResult, Result};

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
            self.step = None;
        }
        result
    }

    /// As [`SafeGenerator::resume`](crate::SafeGenerator::resume).
    #[inline]
    pub fn resume_safe(&mut self) -> GeneratorResult<T> {
        let Some(Step::Safe(step)) = &mut self.step else {
            return self.resume_shared().expect("a safe generator bubbled");
        };
        let result = step();
        if result.is_done() {
            self.step = None;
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
