//! Runs the top levels of the libraries that this one imports, and then its own.

use temper_core::{Init, Result};

pub(crate) static INIT: Init = Init::new(run_top_levels);

fn run_top_levels() -> Result<()> {
    #[cfg(test)]
    temper_std::init(None)?;
    crate::root_module::run_top_level();
    Ok(())
}

#[cfg(test)]
mod tests {
    #[test]
    fn t1_test_a_full_tray_drops_what_it_is_given() {
        crate::root_module::test_a_full_tray_drops_what_it_is_given();
    }
}
