//! One value from a file of settings or a C header.

/// The value on the first line of the form `key SEPARATOR value`, without quotes.
pub fn field<'a>(text: &'a str, key: &str, separator: char) -> Option<&'a str> {
    text.lines().find_map(|line| {
        let (name, value) = line.split_once(separator)?;
        (name.trim() == key).then(|| value.trim().trim_matches(['"', '\'']))
    })
}

/// The value of `#define NAME value` in a C header.
pub fn define<'a>(header: &'a str, name: &str) -> Option<&'a str> {
    header.lines().find_map(|line| {
        let mut words = line.strip_prefix("#define")?.split_whitespace();
        (words.next()? == name).then_some(words.next()?.trim_matches('"'))
    })
}
