//! Runs the top levels of the libraries that this one imports, and then its own.

use temper_core::{Init, Result};

pub(crate) static INIT: Init = Init::new(run_top_levels);

fn run_top_levels() -> Result<()> {
    #[cfg(test)]
    temper_std::init(None)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    #[test]
    fn t1_test_a_size_that_cannot_be_read_has_no_area() {
        crate::root_module::test_a_size_that_cannot_be_read_has_no_area();
    }
}
