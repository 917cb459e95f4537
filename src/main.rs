//! The `tokimon` program.

fn main() -> std::process::ExitCode {
    tokimon::ui::main()
}
