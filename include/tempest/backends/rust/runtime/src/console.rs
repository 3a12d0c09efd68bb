//! Where `console.log` goes.

use std::sync::{Arc, RwLock};

use crate::locks::{read, write};

type Logger = Arc<dyn Fn(&str) + Send + Sync>;

static LOGGER: RwLock<Option<Logger>> = RwLock::new(None);

/// Settings for a library's `init`. They hold for every Temper library in the process.
#[derive(Clone, Default)]
pub struct Config {
    logger: Option<Logger>,
}

impl Config {
    /// Sends each message to `logger` instead of standard output.
    pub fn with_logger(mut self, logger: impl Fn(&str) + Send + Sync + 'static) -> Self {
        self.logger = Some(Arc::new(logger));
        self
    }

    pub(crate) fn apply(self) {
        if self.logger.is_some() {
            *write(&LOGGER) = self.logger;
        }
    }
}

/// Writes a line.
pub fn log(message: &str) {
    let logger = read(&LOGGER).clone();
    match logger {
        Some(logger) => logger(message),
        None => println!("{message}"),
    }
}

/// Every console writes to the same place, whatever its name.
#[derive(Clone, Copy, Debug)]
pub struct Console;

impl Console {
    pub fn named(_name: &str) -> Self {
        Self
    }

    pub fn log(&self, message: &str) {
        log(message);
    }
}
