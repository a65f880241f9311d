//! The pattern language of rules, plain text with typed holes, as a regular expression.

use std::ops::Range;

use super::anchors::SHORTEST_ANCHOR;
use crate::facts::{Value, Version, units};

const BLANKS: &str = r"[ \t]+";
const ANY_QUOTE: &str = r#"(?:['"`]|\xE2\x80[\x98\x99\x9C\x9D])?"#;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Hole {
    Number,
    Size,
    Version,
    Gfx,
    Text,
}

impl Hole {
    pub fn value(self, text: &str) -> Option<Value> {
        match self {
            Self::Number => text.parse::<f64>().ok().map(Value::from),
            Self::Size => units::parse_bytes(text)
                .ok()
                .map(|bytes| units::gib(bytes).into()),
            Self::Version => Version::parse(text).map(Value::from),
            Self::Gfx => Some(text.to_ascii_lowercase().into()),
            Self::Text => Some(text.into()),
        }
    }
}

#[derive(Debug, Default)]
pub struct Parts {
    /// The longest plain piece, in lower case.
    pub anchor: String,
    /// The other plain pieces, which rule out most lines before any regular expression runs.
    pub pieces: Vec<String>,
    pub expression: String,
    /// The part of `expression` that the anchor matches, and the bytes of a log that it takes.
    pub anchor_span: (Range<usize>, usize),
    pub holes: Vec<(String, Hole)>,
    /// The plain text since the last part that can vary, and where that part ended in `expression`.
    piece: String,
    piece_start: usize,
}

impl Parts {
    pub fn parse(source: &str) -> Result<Self, String> {
        let mut parts = Self {
            expression: String::with_capacity(source.len() + 16),
            piece: String::with_capacity(source.len()),
            ..Self::default()
        };
        parts.read(source)?;
        parts.piece = String::new();
        Ok(parts)
    }

    fn read(&mut self, source: &str) -> Result<(), String> {
        let in_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
        if source.starts_with(in_word) {
            self.expression.push_str(r"\b");
        }
        let mut rest = source;
        while let Some(next) = rest.chars().next() {
            let before = source[..source.len() - rest.len()].chars().next_back();
            rest = match next {
                '{' | '}' if rest[1..].starts_with(next) => {
                    self.plain(next);
                    &rest[2..]
                }
                '{' => self.hole(&rest[1..])?,
                ' ' | '_' => self.separator(before, next, rest),
                '\'' | '"' | '`' | '‘' | '’' | '“' | '”' => {
                    self.varying(ANY_QUOTE);
                    &rest[next.len_utf8()..]
                }
                _ => {
                    self.plain(next);
                    &rest[next.len_utf8()..]
                }
            };
        }
        self.varying(if source.ends_with(in_word) { r"\b" } else { "" });
        if self.anchor.len() < SHORTEST_ANCHOR {
            return Err(format!(
                "it needs a plain piece of at least {SHORTEST_ANCHOR} characters"
            ));
        }
        Ok(())
    }

    /// One space or underscore between two words is plain text; any other run may vary.
    fn separator<'a>(&mut self, before: Option<char>, separator: char, rest: &'a str) -> &'a str {
        let after = rest.trim_start_matches(separator);
        let single = rest.len() - after.len() == 1;
        if single
            && before.is_some_and(char::is_alphanumeric)
            && after.starts_with(char::is_alphanumeric)
        {
            self.piece.push(separator);
            self.expression.push(separator);
        } else {
            self.varying(if separator == ' ' { BLANKS } else { "_*" });
        }
        after
    }

    fn plain(&mut self, character: char) {
        self.piece.push(character.to_ascii_lowercase());
        if character.is_ascii_punctuation() && r"\.+*?()|[]{}^$".contains(character) {
            self.expression.push('\\');
        }
        self.expression.push(character);
    }

    fn varying(&mut self, expression: &str) {
        self.varying_from("", expression);
    }

    /// Every match of `expression` begins with `start`, which therefore lengthens the piece before it.
    fn varying_from(&mut self, start: &str, expression: &str) {
        let mut piece = [self.piece.as_str(), start].concat();
        if piece.len() > self.anchor.len() {
            std::mem::swap(&mut piece, &mut self.anchor);
            self.anchor_span = (self.piece_start..self.expression.len(), self.piece.len());
        }
        if !piece.is_empty() {
            self.pieces.push(piece);
        }
        self.expression.push_str(expression);
        self.piece.clear();
        self.piece_start = self.expression.len();
    }

    /// Reads a hole whose `{` is gone, and returns what follows it.
    fn hole<'a>(&mut self, text: &'a str) -> Result<&'a str, String> {
        let after_name = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
        let (name, text) = match after_name.strip_prefix(':') {
            Some(rest) => (&text[..text.len() - after_name.len()], rest),
            None => ("", text),
        };
        let (hole, expression, rest) = if let Some(text) = text.strip_prefix('/') {
            let (expression, rest) = text.split_once("/}").ok_or("`{/` is not closed by `/}`")?;
            (Hole::Text, expression, rest)
        } else {
            let (kind, rest) = text
                .split_once('}')
                .ok_or("`{` is not closed; write `{{` for a brace")?;
            let (hole, expression) = typed_hole(kind)?;
            (hole, expression, rest)
        };
        let start = if hole == Hole::Gfx { "gfx" } else { "" };
        if name.is_empty() {
            self.varying_from(start, &format!("(?:{expression})"));
        } else {
            self.varying_from(start, &format!("(?<{name}>{expression})"));
            self.holes.push((name.to_owned(), hole));
        }
        Ok(rest)
    }
}

fn typed_hole(kind: &str) -> Result<(Hole, &'static str), String> {
    Ok(match kind {
        "..." => (Hole::Text, ".*?"),
        "int" => (Hole::Number, r"-?\d+"),
        "number" => (Hole::Number, r"-?\d+(?:\.\d+)?(?:e[+-]?\d+)?"),
        "size" => (Hole::Size, r"\d+(?:\.\d+)? ?(?:[KMGT]i?B?|bytes|B)\b"),
        "version" => (Hole::Version, r"\d+(?:\.\d+)+(?:[.+-]?[0-9a-z]+)*"),
        "gfx" => (Hole::Gfx, r"gfx(?:[6-9]\d|1\d\d)[0-9a-f]"),
        "word" => (Hole::Text, r"[\w.+-]+"),
        "path" => (Hole::Text, r#"[^\s'"`:,;()\[\]<>]+"#),
        _ => {
            return Err(format!(
                "`{kind}` is no kind of hole; use ..., int, number, size, version, gfx, word, path or /regex/"
            ));
        }
    })
}
