//! Tables that fit the terminal.

use comfy_table::{ContentArrangement, Table};

use super::style::{DIM, paragraph, width};
use crate::facts::text::printable;

/// Untrusted cells in borderless columns that fit the width. An empty header prints no header row.
pub fn table(header: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let rows: Vec<Vec<String>> = rows.into_iter().collect();
    if !fits_without_breaking_words(header, &rows) {
        return rows.iter().map(|row| as_sentence(header, row)).collect();
    }
    let mut table = Table::new();
    table
        .load_style(comfy_table::presets::NOTHING)
        .set_content_arrangement(ContentArrangement::Dynamic)
        .set_width(width() as u16);
    if !header.is_empty() {
        table.set_header(header);
    }
    for row in rows {
        table.add_row(row.iter().map(|cell| printable(cell)));
    }
    for column in table.column_iter_mut() {
        column.set_padding((2, 0));
    }
    let lines = table
        .lines()
        .enumerate()
        .map(|(index, line)| match line.trim_end() {
            line if index == 0 && !header.is_empty() => format!("{DIM}{line}{DIM:#}\n"),
            line => format!("{line}\n"),
        });
    lines.collect()
}

fn fits_without_breaking_words(header: &[&str], rows: &[Vec<String>]) -> bool {
    let longest_word = |column: usize| {
        let cells = rows
            .iter()
            .filter_map(|row| row.get(column))
            .map(String::as_str)
            .chain(header.get(column).copied());
        cells
            .flat_map(str::split_whitespace)
            .map(|word| word.chars().count())
            .max()
            .unwrap_or(0)
    };
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    (0..columns)
        .map(|column| longest_word(column) + 2)
        .sum::<usize>()
        <= width()
}

/// A row for a terminal too narrow for its table.
fn as_sentence(header: &[&str], row: &[String]) -> String {
    let cells = row
        .iter()
        .enumerate()
        .filter(|(_, cell)| !cell.trim().is_empty());
    let labelled = cells.map(|(column, cell)| {
        format!("{} {}", header.get(column).unwrap_or(&""), cell.trim())
            .trim_start()
            .to_owned()
    });
    paragraph("  - ", &labelled.collect::<Vec<_>>().join(", "))
}
