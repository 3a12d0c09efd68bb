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
    fn t1_test_a_bonus_counts_twice() {
        crate::root_module::test_a_bonus_counts_twice();
    }

    #[test]
    fn t2_test_a_counter_keeps_its_count() {
        crate::root_module::test_a_counter_keeps_its_count();
    }
}
