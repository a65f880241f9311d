//! Python packages: the spellings of a name, and pip's list of a package's files.

/// As the package index compares names: `flash-attn`.
pub fn index_name(name: &str) -> String {
    name.to_lowercase().replace(['_', '.'], "-")
}

/// As snapshots and the `pkg.*` facts spell it: `flash_attn`.
pub fn fact_name(name: &str) -> String {
    name.to_lowercase().replace(['-', '.'], "_")
}

/// The paths in a `RECORD`, whose rows are a path, a hash and a size.
pub fn paths_in_record(record: &str) -> impl Iterator<Item = &str> {
    let paths = record.lines().filter_map(|row| row.rsplitn(3, ',').nth(2));
    paths.map(|path| path.trim_matches('"'))
}
