//! An attempt is written as the root of a crate, but it is built as a module.

/// `text` with its `crate::` meaning the module `name`.
pub(crate) fn reroot(text: &str, name: &str) -> String {
    let piece = |piece: &str| match piece.strip_suffix("crate::") {
        Some(before) if !before.ends_with(|c: char| c.is_alphanumeric() || c == '_') => {
            format!("{piece}{name}::own::")
        }
        _ => piece.to_owned(),
    };
    text.split_inclusive("crate::").map(piece).collect()
}

/// rustc's `messages` without the path of the module `name`, which the reader never wrote.
pub(crate) fn as_written(messages: &str, name: &str) -> String {
    let path = format!("{name}::own::");
    let mut text = String::new();
    // The columns that were cut out of the last line of code. The marks under it lose them too.
    let mut cuts = Vec::new();
    for line in messages.lines() {
        let mut line = line.to_owned();
        if !line.trim_start().starts_with('|') {
            cuts.clear();
            while let Some(start) = line.find(&path) {
                cuts.push(start..start + path.len());
                line.replace_range(start..start + path.len(), "");
            }
        } else {
            for cut in &cuts {
                if line.get(cut.clone()).is_some_and(|it| it.chars().all(|c| " ^-+~_".contains(c)))
                {
                    line.replace_range(cut.clone(), "");
                }
            }
        }
        text.extend([line.replace(&path, "").as_str(), "\n"]);
    }
    text
}
