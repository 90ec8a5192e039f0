//! A recorded value. This is the one place that looks into the text that `Debug` has printed.

use std::fmt::{self, Display};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Value {
    text: String,
    kind: Kind,
}

#[derive(Clone, Debug, PartialEq)]
enum Kind {
    Integer(i64),
    /// `true` or `Some(1)`, which stand for a number.
    LikeANumber(i64),
    /// With the whole numbers that it begins with.
    Tuple(Vec<i64>),
    /// With its items, if all of them stand for numbers.
    List(Option<Vec<i64>>),
    SetOrMap,
    Struct,
    Other,
}

impl Value {
    pub(super) fn parse(text: String) -> Self {
        let inside = without_some(&text);
        let number = as_a_number(inside);
        let kind = match (number, text.chars().next()) {
            (Some(number), Some('-' | '0'..='9')) => Kind::Integer(number),
            (Some(number), _) => Kind::LikeANumber(number),
            _ if inside.starts_with('[') => {
                let items = inside[1..].trim_end_matches(']').split(", ");
                Kind::List(items.map(as_a_number).collect())
            }
            (_, Some('{')) => Kind::SetOrMap,
            _ if text.contains(" {") => Kind::Struct,
            (_, Some('(')) => {
                let parts = text.trim_matches(['(', ')']).split(", ");
                Kind::Tuple(parts.map_while(|part| part.parse().ok()).collect())
            }
            _ => Kind::Other,
        };
        Self { text, kind }
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// The number in a value such as `3`, `true` or `Some(1)`.
    pub(super) fn number(&self) -> Option<i64> {
        if let Kind::Integer(it) | Kind::LikeANumber(it) = self.kind { Some(it) } else { None }
    }

    /// The whole numbers in a value such as `3` or `(0, 1)`, which may be a cell's coordinates.
    pub(super) fn integers(&self) -> &[i64] {
        match &self.kind {
            Kind::Integer(only) => std::slice::from_ref(only),
            Kind::Tuple(parts) => parts,
            _ => &[],
        }
    }

    pub(super) fn is_a_list(&self) -> bool {
        matches!(self.kind, Kind::List(_))
    }

    /// The items of a list of numbers, such as a row.
    pub(super) fn items(&self) -> Option<&[i64]> {
        if let Kind::List(items) = &self.kind { items.as_deref() } else { None }
    }

    pub(super) fn is_a_set_or_a_map(&self) -> bool {
        self.kind == Kind::SetOrMap
    }

    /// Whether it is a list, a set, a map or a struct.
    pub(super) fn has_many_parts(&self) -> bool {
        matches!(self.kind, Kind::List(_) | Kind::SetOrMap | Kind::Struct)
    }
}

fn without_some(text: &str) -> &str {
    text.strip_prefix("Some(").and_then(|it| it.strip_suffix(')')).unwrap_or(text)
}

fn as_a_number(text: &str) -> Option<i64> {
    text.parse().ok().or_else(|| text.parse::<bool>().ok().map(i64::from))
}

impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

#[test]
fn each_kind_is_told_from_its_text() {
    for (text, kind) in [
        ("-3", Kind::Integer(-3)),
        ("Some(true)", Kind::LikeANumber(1)),
        ("(0, 1, Dead)", Kind::Tuple(vec![0, 1])),
        ("Some([1, 0])", Kind::List(Some(vec![1, 0]))),
        ("[[1], [0]]", Kind::List(None)),
        ("{(0, 1)}", Kind::SetOrMap),
        ("Grid { width: 1 }", Kind::Struct),
        ("usize::MAX", Kind::Other),
    ] {
        assert_eq!(Value::parse(text.to_owned()).kind, kind, "{text}");
    }
}
