//! Help, shell completions and the man page, all from one described command.

use clap::{Arg, Command, CommandFactory};
use clap_complete::Shell;

use super::arguments::Arguments;
use super::outcome::{Outcome, Status, Stop, emit};
use crate::words::{Language, say};

fn described(language: Language) -> Command {
    let describe = |argument: Arg| {
        let help = say!(language, "cli-help-argument", name = argument.get_id().to_string());
        argument.help(help)
    };
    let describe_command = |command: Command| {
        let about = say!(language, "cli-help-command", name = command.get_name().to_owned());
        command.about(about).mut_args(describe)
    };
    describe_command(Arguments::command()).mut_subcommands(describe_command).after_help(say!(language, "cli-help-exit"))
}

/// Answers arguments that did not parse: with the help or the version if they asked for it, or else with the error.
pub(super) fn answer(error: clap::Error, language: Language) -> Outcome {
    let error = described(language).try_get_matches().err().unwrap_or(error);
    if error.use_stderr() {
        return Err(Stop::Failed(error.to_string().trim_end().to_owned()));
    }
    error.print().map_err(|error| Stop::writing(&error, language))?;
    Ok(Status::AllWell)
}

pub(super) fn completions(shell: Shell, language: Language) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut described(language), "sudoku", &mut script);
    emit(&script, language).map(|()| Status::AllWell)
}

/// One page, with a section for each command.
pub(super) fn manpage(language: Language) -> Outcome {
    let mut page = Vec::new();
    render_manpage(described(language), &mut page).map_err(|error| Stop::writing(&error, language))?;
    emit(&page, language).map(|()| Status::AllWell)
}

fn render_manpage(command: Command, page: &mut Vec<u8>) -> std::io::Result<()> {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    let whole = clap_mangen::Man::new(command.clone());
    whole.render_title(page)?;
    whole.render_name_section(page)?;
    whole.render_synopsis_section(page)?;
    whole.render_options_section(page)?;
    for subcommand in command.get_subcommands() {
        let part = clap_mangen::Man::new(subcommand.clone());
        let mut sections = Vec::new();
        part.render_synopsis_section(&mut sections)?;
        part.render_description_section(&mut sections)?;
        part.render_options_section(&mut sections)?;
        page.extend(format!(".SH \"SUDOKU {}\"\n", subcommand.get_name().to_uppercase()).bytes());
        for line in String::from_utf8_lossy(&sections).lines() {
            page.extend([if line.starts_with(".SH") { ".PP" } else { line }, "\n"].concat().bytes());
        }
    }
    whole.render_extra_section(page)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_and_option_has_words_of_its_own() {
        let root = described(Language::English);
        root.clone().debug_assert();
        let fallback = say!(Language::English, "cli-help-argument", name = "file");
        for command in root.get_subcommands() {
            assert_ne!(command.get_about(), root.get_about(), "{command}");
            for argument in command.get_arguments().filter(|argument| argument.get_id() != "file") {
                assert_ne!(argument.get_help().unwrap().to_string(), fallback, "{}", argument.get_id());
            }
        }
    }
}
