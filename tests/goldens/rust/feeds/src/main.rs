//! Runs the library's top level.

fn main() -> std::process::ExitCode {
    temper_core::run_main(feeds::init)
}
