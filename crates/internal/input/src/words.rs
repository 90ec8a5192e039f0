//! Names and numbers as people type them, and their text made safe to show again.

/// Names ignore case, and treat `_` as `-`.
pub fn canonical(name: &str) -> String {
    name.to_lowercase().replace('_', "-")
}

/// The one of `names` that was probably meant.
pub fn closest<'a>(typed: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let typed = canonical(typed);
    let likeness = |name: &str| {
        let is_a_word_of_it = name.split('-').any(|word| word == typed);
        if is_a_word_of_it { 1.0 } else { strsim::jaro_winkler(&typed, name) }
    };
    let best = names.map(|name| (likeness(name), name)).max_by(|a, b| a.0.total_cmp(&b.0));
    best.filter(|&(likeness, _)| likeness > 0.8).map(|(_, name)| name)
}

/// Digits, with `_` anywhere or `,` before each three: `1,5` may be a fraction. It saturates.
pub fn whole(text: &str) -> Option<u64> {
    let is_grouped = text.split(',').skip(1).all(|group| group.len() == 3);
    if !is_grouped || !text.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let mut digits = text.chars().filter(|c| !"_,".contains(*c));
    digits.try_fold(0_u64, |n, c| Some(n.saturating_mul(10).saturating_add(c.to_digit(10)?.into())))
}

/// `40x30`, as a width and a height.
pub fn size(text: &str) -> Result<(u64, u64), String> {
    let sides = text.split_once(['x', 'X', '×']).and_then(|(w, h)| whole(w).zip(whole(h)));
    let sides = sides.filter(|&(width, height)| width > 0 && height > 0);
    sides.ok_or_else(|| "expected a width and a height of 1 or more, such as 40x30".to_owned())
}

/// Escapes control characters, which could come from a file's name or a panic.
pub fn printable(text: &str) -> String {
    let show = |c: char| if c.is_control() { c.escape_debug().to_string() } else { c.to_string() };
    text.chars().map(show).collect()
}
