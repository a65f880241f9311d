//! The look that all text output shares: colours, width and wrapping.

use anstyle::{AnsiColor, Style};

use crate::facts::Severity;
use crate::facts::text::printable;

pub const ERROR: Style = AnsiColor::Red.on_default().bold();
pub const WARNING: Style = AnsiColor::Yellow.on_default().bold();
pub const INFO: Style = AnsiColor::Cyan.on_default().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const HEADING: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();

pub fn of_severity(severity: Severity) -> Style {
    match severity {
        Severity::Error => ERROR,
        Severity::Warning => WARNING,
        Severity::Info => INFO,
    }
}

/// Columns to fill: `COLUMNS`, else the terminal's, and at most 120 so that prose stays readable.
pub fn width() -> usize {
    let asked = std::env::var("COLUMNS")
        .ok()
        .and_then(|columns| columns.parse().ok());
    let terminal = || {
        terminal_size::terminal_size_of(std::io::stdout()).map(|(width, _)| usize::from(width.0))
    };
    asked.or_else(terminal).unwrap_or(100).clamp(40, 120)
}

/// Wrapping at spaces only, so that a path, flag or address can be copied whole.
pub fn wrapping<'a>() -> textwrap::Options<'a> {
    textwrap::Options::new(width())
        .break_words(false)
        .wrap_algorithm(textwrap::WrapAlgorithm::FirstFit)
        .word_separator(textwrap::WordSeparator::AsciiSpace)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
}

/// Untrusted prose, wrapped after `prefix` and indented to match it.
pub fn paragraph(prefix: &str, text: &str) -> String {
    let indent = " ".repeat(textwrap::core::display_width(prefix));
    textwrap::fill(
        &printable(text),
        wrapping().initial_indent(prefix).subsequent_indent(&indent),
    ) + "\n"
}

/// Those of `parts` that are not empty, with a blank line between them.
pub fn sections(parts: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(parts.into_iter().filter(|it| !it.is_empty())).join("\n")
}
