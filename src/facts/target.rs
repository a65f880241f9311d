//! Target ids: a processor with optional features, such as `gfx90a:sramecc+:xnack-`.

use std::collections::BTreeSet;
use std::fmt;

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TargetId {
    /// `gfx90a`, or a family such as `gfx11-generic`.
    pub processor: String,
    /// `None` when the id leaves the feature out, which matches either state.
    pub sramecc: Option<bool>,
    pub xnack: Option<bool>,
}

impl TargetId {
    /// Checks the shape only: the processor may be newer than the table of chips.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split(':');
        let processor = parts.next()?;
        let model = processor.strip_prefix("gfx")?;
        let plain = |c: char| c.is_ascii_digit() || c.is_ascii_lowercase() || c == '-';
        if !model.starts_with(|c: char| c.is_ascii_digit()) || !model.chars().all(plain) {
            return None;
        }
        let mut target = Self {
            processor: processor.to_owned(),
            sramecc: None,
            xnack: None,
        };
        for feature in parts {
            match feature {
                "sramecc+" | "sramecc-" => target.sramecc = Some(feature.ends_with('+')),
                "xnack+" | "xnack-" => target.xnack = Some(feature.ends_with('+')),
                _ => return None,
            }
        }
        Some(target)
    }
}

impl fmt::Display for TargetId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.processor)?;
        for (name, state) in [("sramecc", self.sramecc), ("xnack", self.xnack)] {
            if let Some(on) = state {
                write!(f, ":{name}{}", if on { '+' } else { '-' })?;
            }
        }
        Ok(())
    }
}

/// `gfx90a` for `gfx90a:xnack-`.
pub fn processor_of(target: &str) -> &str {
    target
        .split_once(':')
        .map_or(target, |(processor, _)| processor)
}

/// The processors of `targets`, each once.
pub fn processors_of(targets: &[String]) -> Vec<String> {
    let mut seen = BTreeSet::new();
    let all = targets.iter().map(|target| processor_of(target));
    all.filter(|it| seen.insert(*it))
        .map(str::to_owned)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn features_are_printed_in_canonical_order() {
        let target = TargetId::parse("gfx90a:xnack-:sramecc+").unwrap();
        assert_eq!(target.to_string(), "gfx90a:sramecc+:xnack-");
        assert_eq!(TargetId::parse("gfx90a:xnack"), None);
        assert_eq!(TargetId::parse("gfx90a; reboot"), None);
    }

    #[test]
    fn a_processor_is_listed_once_whatever_its_features() {
        let targets = ["gfx90a:xnack-", "gfx942", "gfx90a:xnack+"].map(String::from);
        assert_eq!(processors_of(&targets), ["gfx90a", "gfx942"]);
    }
}
