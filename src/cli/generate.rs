//! `rocdoctor generate`.

use clap::ValueEnum;
use clap_complete::Shell;

use super::{App, Exit, schemas};
use crate::check::Config;
use crate::error::{Error, Result};
use crate::facts::snapshot::Snapshot;
use crate::render::rules::RuleList;
use crate::rules::Rule;

/// Print shell completions, the man page or a JSON Schema
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rocdoctor generate completions bash > ~/.local/share/bash-completion/completions/rocdoctor
  rocdoctor generate man | man -l -
  rocdoctor generate schema rule")]
pub struct Args {
    #[command(subcommand)]
    what: What,
}

#[derive(clap::Subcommand)]
enum What {
    /// Completions for a shell
    Completions { shell: Shell },
    /// The man page, with every command
    Man,
    /// The JSON Schema of the output or of a stored format
    Schema { name: SchemaName },
    /// The manual's page of rules
    RulesPage,
}

#[derive(Clone, Copy, ValueEnum)]
enum SchemaName {
    Output,
    Rule,
    Snapshot,
    Config,
}

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct Generated {
    pub text: String,
}

pub fn run(args: Args, app: &App) -> Result<Exit> {
    let text = match args.what {
        What::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut super::command(), "rocdoctor", &mut script);
            String::from_utf8_lossy(&script).into_owned()
        }
        What::Man => man_page().map_err(|error| Error::input(error.to_string()))?,
        What::Schema { name } => match name {
            SchemaName::Output => schemas::output(),
            SchemaName::Rule => schemas::stored::<Rule>(),
            SchemaName::Snapshot => schemas::stored::<Snapshot>(),
            SchemaName::Config => schemas::stored::<Config>(),
        },
        What::RulesPage => RuleList::of(app.catalog()?.rules()).page(),
    };
    let generated = Generated { text };
    app.emit(&[], &generated, || generated.text.clone())?;
    Ok(Exit::OK)
}

/// One page, since a wheel or `cargo install` has nowhere to put a dozen.
fn man_page() -> std::io::Result<String> {
    let mut program = super::command().disable_help_subcommand(true);
    program.build();
    let mut page = Vec::new();
    let main = clap_mangen::Man::new(program.clone());
    main.render_title(&mut page)?;
    main.render_name_section(&mut page)?;
    main.render_synopsis_section(&mut page)?;
    let mut page = String::from_utf8_lossy(&page).into_owned();
    for command in [&program]
        .into_iter()
        .chain(program.get_subcommands())
        .filter(|command| !command.is_hide_set())
    {
        let help = command
            .clone()
            .term_width(72)
            .render_long_help()
            .to_string();
        let lines = help
            .lines()
            .map(|line| format!("\\&{}\n", line.replace('\\', r"\e").replace('-', r"\-")));
        page += &format!(
            ".SH {}\n.nf\n{}.fi\n",
            command.get_name().to_uppercase(),
            lines.collect::<String>()
        );
    }
    Ok(page)
}
