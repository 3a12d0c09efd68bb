use std::sync::atomic::{AtomicI32, Ordering};
use std::sync::Arc;

pub(crate) fn echo(text: Arc<String>, times: i32) -> Arc<String> {
    Arc::new(text.repeat(times as usize))
}

#[derive(Clone)]
pub struct Tally(Arc<AtomicI32>);

impl Tally {
    pub fn new(start: i32) -> Self {
        Self(Arc::new(AtomicI32::new(start)))
    }

    pub fn add(&self, amount: i32) {
        self.0.fetch_add(amount, Ordering::Relaxed);
    }

    pub fn total(&self) -> i32 {
        self.0.load(Ordering::Relaxed)
    }
}
