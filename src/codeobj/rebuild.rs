//! How each package is rebuilt for other GPUs, from `rules/data/rebuilds.yaml`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Manager, Package};
use crate::facts::text::{fits_wildcard, shell_word};
use crate::facts::{package, processors_of};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Table {
    recipes: Vec<Recipe>,
    other_python_package: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Recipe {
    packages: Vec<String>,
    #[serde(default)]
    files: Vec<String>,
    command: String,
    note: Option<String>,
}

static TABLE: LazyLock<Table> = LazyLock::new(|| crate::embedded_table!("rebuilds"));

pub struct Rebuild {
    /// To be run in the package's source folder. The targets in it are quoted.
    pub command: String,
    pub note: Option<&'static str>,
}

impl Rebuild {
    /// Goes by the package's name, or by the file's where no package claims it.
    pub fn of(package: Option<&Package>, file_name: &str, targets: &[String]) -> Option<Self> {
        let name = package.map(|it| package::index_name(&it.name));
        let recipe = TABLE.recipes.iter().find(|recipe| match &name {
            Some(name) => recipe
                .packages
                .iter()
                .any(|pattern| fits_wildcard(pattern, name)),
            None => recipe
                .files
                .iter()
                .any(|pattern| fits_wildcard(pattern, file_name)),
        });
        let from_pip = package.is_some_and(|package| package.manager == Manager::Pip);
        let template = recipe
            .map(|recipe| &recipe.command)
            .or(from_pip.then_some(&TABLE.other_python_package))?;
        // Code that leaves the features out loads in either state.
        let processors = processors_of(targets);
        let fill = |text: String, separator| {
            text.replace(
                &format!("{{{separator}}}"),
                &shell_word(&processors.join(separator)),
            )
        };
        (!targets.is_empty()).then(|| Self {
            command: [";", ","].into_iter().fold(template.clone(), fill),
            note: recipe.and_then(|recipe| recipe.note.as_deref()),
        })
    }
}
