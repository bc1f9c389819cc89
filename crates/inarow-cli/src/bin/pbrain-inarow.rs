//! `inarow brain`, under the kind of name that Piskvork wants.

use std::ffi::OsString;
use std::process::ExitCode;

fn main() -> ExitCode {
    let command = ["inarow", "brain"].map(OsString::from);
    inarow_cli::run(command.into_iter().chain(std::env::args_os().skip(1))).into()
}
