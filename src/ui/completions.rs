//! `tokimon completions`.

use std::io::{self, Write};

use clap::{Command, ValueHint};
use clap_complete::Shell;

use super::args::Args;

/// Where files are due, clap's function for bash offers flags.
const BASH_FILES: &str = r#"
_tokimon_with_files() {
    _tokimon "$@"
    local takes_files=' (JOBS) '
    if [[ " ${COMP_WORDS[*]:1:COMP_CWORD-1} " =~ $takes_files && $2 != -* && ${COMPREPLY[0]--} == -* ]]; then
        local name
        COMPREPLY=()
        while IFS= read -r name; do COMPREPLY+=("$name"); done < <(compgen -f -- "$2")
        compopt -o filenames 2>/dev/null
    fi
    return 0
}

complete -F _tokimon_with_files -o bashdefault -o default tokimon
"#;

pub(super) fn write(shell: Shell, out: &mut impl Write) -> io::Result<()> {
    let mut command = Args::grammar();
    clap_complete::generate(shell, &mut command, "tokimon", out);
    if shell == Shell::Bash {
        let jobs = command.get_subcommands().filter(|job| takes_files(job));
        let jobs: Vec<_> = jobs.map(Command::get_name).collect();
        out.write_all(BASH_FILES.replace("JOBS", &jobs.join("|")).as_bytes())?;
    }
    Ok(())
}

fn takes_files(job: &Command) -> bool {
    job.get_positionals().any(|argument| argument.get_value_hint() == ValueHint::AnyPath)
}
