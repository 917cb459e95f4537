//! `tokimon man`.

use std::io::{self, Write};

use clap::CommandFactory;

use super::args::Args;

/// The manual page, with each subcommand's own options at its end.
pub(super) fn write(out: &mut impl Write) -> io::Result<()> {
    let mut command = Args::command().disable_help_subcommand(true);
    let jobs: Vec<_> = command.get_subcommands().cloned().collect();
    command.build();
    let mut page = Vec::new();
    clap_mangen::Man::new(command).render(&mut page)?;
    // The subcommands have no pages of their own to be referred to.
    let page =
        String::from_utf8_lossy(&page).replace("\ntokimon\\-", "\ntokimon ").replace("(1)\n", "\n");
    out.write_all(page.as_bytes())?;
    for job in jobs.into_iter().filter(|job| job.get_arguments().next().is_some()) {
        let mut options = Vec::new();
        let heading = format!("\"OPTIONS OF {}\"", job.get_name().to_uppercase());
        clap_mangen::Man::new(job.disable_help_flag(true)).render_options_section(&mut options)?;
        out.write_all(
            String::from_utf8_lossy(&options).replacen("OPTIONS", &heading, 1).as_bytes(),
        )?;
    }
    Ok(())
}
