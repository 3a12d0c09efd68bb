#[path = "mod.rs"]
pub(crate) mod root_module;
pub(crate) mod support;

pub use ::temper_core;

pub use root_module::*;

/// Runs the library's top level, unless it has run. The first use of a module's value does too.
pub fn init(
    config: ::std::option::Option<temper_core::Config>,
) -> temper_core::Result<temper_core::AsyncRunner> {
    support::INIT.run(config)
}
