//! Sizes, counts and measurements, as people type and read them.

pub const MIB: u64 = 1 << 20;
pub const GIB: u64 = 1 << 30;

pub fn gib(bytes: u64) -> f64 {
    bytes as f64 / GIB as f64
}

/// `37.7 GiB`.
pub fn format_bytes(bytes: u64) -> String {
    const UNITS: [&str; 7] = ["B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"];
    match bytes.checked_ilog(1024).unwrap_or(0) {
        0 => format!("{bytes} B"),
        power => format!(
            "{:.1} {}",
            bytes as f64 / 1024f64.powi(power as i32),
            UNITS[power as usize]
        ),
    }
}

/// `6.74 billion`.
pub fn format_count(count: u64) -> String {
    match count as f64 {
        value if value >= 1e9 => format!("{:.2} billion", value / 1e9),
        value if value >= 1e6 => format!("{:.2} million", value / 1e6),
        _ => count.to_string(),
    }
}

/// `64GiB`, `64 GB`, `512M` or plain bytes. Every unit is a power of 1024, as it is for GPU memory.
pub fn parse_bytes(text: &str) -> Result<u64, String> {
    scaled(text, "a size such as 64GiB", |unit| {
        let prefix = unit
            .trim_end_matches("bytes")
            .trim_end_matches("ib")
            .trim_end_matches('b');
        let power = ["", "k", "m", "g", "t"]
            .iter()
            .position(|known| *known == prefix)?;
        Some(1024f64.powi(power as i32))
    })
}

/// `7B`, `6.74e9`, `125M` or `7,000,000,000`.
pub fn parse_count(text: &str) -> Result<u64, String> {
    scaled(
        text,
        "a count such as 7B, 125M or 6.74e9",
        |unit| match unit {
            "" => Some(1.0),
            "k" => Some(1e3),
            "m" | "million" => Some(1e6),
            "b" | "g" | "billion" => Some(1e9),
            "t" | "trillion" => Some(1e12),
            _ => None,
        },
    )
}

fn scaled(text: &str, expected: &str, factor: impl Fn(&str) -> Option<f64>) -> Result<u64, String> {
    let lower = text.trim().to_ascii_lowercase().replace('_', "");
    let number = lower.trim_end_matches(|c: char| c.is_ascii_alphabetic());
    let unit = &lower[number.len()..];
    // A comma is taken only as a thousands separator: "6,7B" is someone's decimal.
    let grouped = number
        .trim()
        .split(',')
        .skip(1)
        .all(|group| group.len() == 3 && unit.is_empty());
    let value = number
        .trim()
        .replace(',', "")
        .parse::<f64>()
        .ok()
        .filter(|_| grouped);
    match value
        .zip(factor(unit))
        .map(|(value, factor)| (value * factor).round())
    {
        Some(value) if (0.0..=2f64.powi(53)).contains(&value) => Ok(value as u64),
        _ => Err(format!("expected {expected}, found `{text}`")),
    }
}

/// Of an even number of values, the higher of the middle two.
pub fn median(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_and_counts_are_read_as_people_type_them() {
        assert_eq!(parse_bytes("64 GB"), Ok(64 * GIB));
        assert_eq!(parse_bytes("1.5GiB"), Ok(1536 * MIB));
        assert_eq!(parse_count("6.74B"), Ok(6_740_000_000));
        assert_eq!(parse_count("7e9"), parse_count("7,000,000,000"));
    }

    #[test]
    fn ambiguous_and_absurd_numbers_are_refused() {
        for text in ["6,7B", "-1", "nan", "1e30", "", "7 parsecs"] {
            assert!(parse_count(text).is_err(), "{text}");
        }
    }
}
