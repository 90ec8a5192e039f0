//! One line of `Trace:`, and how lines that are alike are folded into one.

use super::items::{Miss, Search};
use super::weight::Weight;

/// What is said of one line of the code.
pub(super) struct Line {
    pub(super) number: usize,
    /// They come before the `parts`. There is one for each time that the line happens.
    pub(super) misses: Vec<Miss>,
    pub(super) parts: Vec<String>,
    pub(super) weight: Weight,
    /// How often it happens in a row.
    times: usize,
}

/// One thing that a line says, in pieces that commas join. A row may end only between two of them.
pub(super) type Phrase = Vec<String>;

impl Line {
    pub(super) fn new(
        number: usize,
        weight: Weight,
        misses: Vec<Miss>,
        parts: Vec<String>,
    ) -> Self {
        Self { number, misses, parts, weight, times: 1 }
    }

    fn is_like(&self, other: &Self) -> bool {
        (self.number, &self.parts) == (other.number, &other.parts)
            && self.misses.is_empty() == other.misses.is_empty()
    }

    fn take_in(&mut self, mut other: Self) {
        self.times += other.times;
        self.weight = self.weight.max(other.weight);
        self.misses.append(&mut other.misses);
    }

    /// All that it says, one thing at a time.
    pub(super) fn phrases(&self) -> Vec<Phrase> {
        let mut phrases = Vec::new();
        for (search, _) in counted(self.misses.iter().map(|miss| &miss.search)) {
            let alike = self.misses.iter().filter(|miss| miss.search == *search);
            let keys = counted(alike.map(|miss| &miss.key));
            let with_its_keys = |start: String| {
                let with_its_count =
                    |&(key, times): &(&String, usize)| format!("{key}{}", how_often(times));
                let mut pieces = Vec::from_iter(keys.iter().map(with_its_count));
                pieces[0].insert_str(0, &start);
                pieces
            };
            phrases.push(match (search, &keys[..]) {
                (Search::Lookup { call, value }, [(key, times)]) => {
                    vec![format!("reads {call}({key}) = {value}{}", how_often(*times))]
                }
                (Search::Lookup { call, value }, _) => {
                    with_its_keys(format!("reads {call}(…) = {value} for "))
                }
                (Search::Helper { names, value }, _) => {
                    with_its_keys(format!("returns {value} for {names} = "))
                }
            });
        }
        phrases.extend(self.parts.iter().map(|part| vec![part.clone()]));
        let last = phrases.last_mut().and_then(|phrase| phrase.last_mut());
        if let Some(last) = last.filter(|_| self.times > 1 && !self.parts.is_empty()) {
            *last += &match self.misses.is_empty() {
                true => format!(" ({} times)", self.times),
                false => " each time".to_owned(),
            };
        }
        phrases
    }
}

/// Each different item, in the order in which they first come, with how often it comes.
fn counted<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts: Vec<(T, usize)> = Vec::new();
    for item in items {
        match counts.iter_mut().find(|(known, _)| *known == item) {
            Some((_, count)) => *count += 1,
            None => counts.push((item, 1)),
        }
    }
    counts
}

pub(super) fn how_often(times: usize) -> String {
    match times {
        1 => String::new(),
        2 => " twice".to_owned(),
        _ => format!(" {times} times"),
    }
}

/// Folds each line into the one before it, if the two differ only in what they fail to find. A miss and
/// the line that follows it, such as a `continue`, are folded as a pair.
pub(super) fn folded(lines: Vec<Line>) -> Vec<Line> {
    let mut kept: Vec<Line> = Vec::new();
    for line in lines {
        match &mut kept[..] {
            [.., last] if last.is_like(&line) => last.take_in(line),
            [.., first, sequel, miss]
                if !miss.misses.is_empty() && first.is_like(miss) && sequel.is_like(&line) =>
            {
                sequel.take_in(line);
                let (miss, first) = (kept.pop(), kept.len() - 2);
                miss.into_iter().for_each(|miss| kept[first].take_in(miss));
            }
            _ => kept.push(line),
        }
    }
    kept
}
