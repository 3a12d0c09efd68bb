//! Runs the top levels of the libraries that this one imports, and then its own.

use temper_core::{Init, Result};

pub(crate) static INIT: Init = Init::new(run_top_levels);

fn run_top_levels() -> Result<()> {
    Ok(())
}
