//! Progress on standard error. It is drawn only on a terminal.

use std::borrow::Cow;
use std::time::Duration;

pub use indicatif::ProgressBar;
use indicatif::{ProgressFinish, ProgressStyle};

/// For work of unknown length.
pub fn spinner(message: impl Into<Cow<'static, str>>) -> ProgressBar {
    let bar = styled(
        ProgressBar::new_spinner(),
        "{spinner} {wide_msg} {elapsed}",
        message,
    );
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(100));
    }
    bar
}

/// For a known number of bytes.
pub fn bytes(total: u64, message: impl Into<Cow<'static, str>>) -> ProgressBar {
    styled(
        ProgressBar::new(total),
        "{msg} {wide_bar} {bytes}/{total_bytes}",
        message,
    )
}

fn styled(bar: ProgressBar, template: &str, message: impl Into<Cow<'static, str>>) -> ProgressBar {
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    bar.with_style(style)
        .with_message(message)
        .with_finish(ProgressFinish::AndClear)
}
