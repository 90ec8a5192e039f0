//! The lines around the cells, which mean the same in every format.
//!
//! `line` says what each is, with `assignments` for the settings. `settings` has the one list of
//! names that are understood. `lost_row` tells a title from a row with text on its line, with
//! `digit_row` and `stretches`, and `first_row` tells it from a row whose cells are damaged. `walled`
//! tells a comment from a picture's row. `line_ends` refuses a line that is really several. The
//! `keeper` keeps whatever was not used.

mod assignments;
pub(crate) mod digit_row;
mod first_row;
pub(crate) mod keeper;
pub(crate) mod line;
pub(crate) mod line_ends;
pub(crate) mod lost_row;
pub(crate) mod settings;
mod stretches;
pub(crate) mod walled;

use crate::text::scan::error::{Fault, Parsed, quote, unexpected};
use crate::text::scan::lines::{before, holds, past};
use crate::text::scan::rule::{self, Rule, States};
use crate::text::scan::words::{SEPARATORS, is_filler, unquote};
use crate::{Cause, ReadError};
use assignments::Setting;
use keeper::Keeper;
use line::{Kind, Line};
use lost_row::Rows;
use settings::{Meaning, Shape};

/// The most lines above the cells that are neither blank nor comments.
const MOST_LINES: usize = 1000;

/// Fails if `line` is one too many, with `count` such lines above it.
pub(crate) fn check_count(count: usize, line: &str) -> Parsed<'_, ()> {
    let expected = "the cells, within the limit of 1000 lines that are no comments";
    if count < MOST_LINES { Ok(()) } else { Err(unexpected(line.trim_ascii(), expected)) }
}

/// What the lines around the cells have said so far.
#[derive(Default)]
pub(crate) struct Surroundings {
    /// Which rules a comment may state.
    states: States,
    /// The rule that they state, which is Life if they state none.
    pub(crate) rule: Rule,
    pub(crate) has_comments: bool,
    pub(crate) has_title: bool,
    /// The characters in the title, if the latest line is one.
    pub(crate) title_just_above: Option<usize>,
    pub(crate) has_size: bool,
    has_size_line: bool,
    /// The lines that can be checked in full only once the cells are known.
    pending: Vec<Pending>,
    /// The latest line that is neither blank nor a comment.
    nearest: Option<Pending>,
}

struct Pending {
    text: String,
    number: usize,
}

impl Pending {
    fn check(&self, check: impl Fn(&str) -> Parsed<'_, ()>) -> Result<(), ReadError> {
        check(&self.text).map_err(|fault| fault.locate(&self.text, self.number))
    }
}

impl Surroundings {
    pub(crate) fn new(states: States) -> Self {
        Self { states, ..Self::default() }
    }

    /// Checks a line above or below the cells, which has this `number`.
    pub(crate) fn take<'a>(
        &mut self,
        Line { comment, rest }: Line<'a>,
        number: usize,
        keeper: &mut Keeper<'a>,
    ) -> Parsed<'a, ()> {
        if !comment.is_empty() {
            self.take_comment(comment.trim_ascii(), keeper)?;
        }
        let line = rest.trim_ascii();
        let kind = Kind::of(line);
        self.title_just_above = kind.describes().then(|| line.chars().count());
        if !matches!(kind, Kind::Blank | Kind::Comment) {
            self.note_nearest(rest, number);
        }
        let is_pending = match kind {
            Kind::Blank => false,
            Kind::Fence => {
                keeper.used(line);
                false
            }
            Kind::Comment => self.take_comment(line, keeper)?.is_some_and(|it| it.board.is_some()),
            Kind::Ruler if line.starts_with('*') => return Err(Cause::Ruler(quote(line)).at(line)),
            // A row of a picture may be `---`, but never `===`.
            Kind::Ruler => line.starts_with(['-', '_']),
            Kind::Size(_) if !self.has_size_line => {
                (self.has_size, self.has_size_line) = (true, true);
                keeper.used(line);
                true
            }
            Kind::Settings(settings) => {
                self.take_settings(line, &settings, keeper).map(|()| true)?
            }
            Kind::Title => self.take_title(line, keeper).map(|()| true)?,
            Kind::Size(_) | Kind::MayBeRow => return Err(Cause::MayBeRow(quote(line)).at(line)),
        };
        if is_pending {
            check_count(self.pending.len(), line)?;
            self.pending.push(Pending { text: rest.to_owned(), number });
        }
        Ok(())
    }

    /// Notes that `line`, which has this `number`, is so far the nearest above the cells.
    pub(crate) fn note_nearest(&mut self, line: &str, number: usize) {
        self.nearest = Some(Pending { text: line.to_owned(), number });
    }

    /// Checks a comment, wherever it stands, and returns the rule that it states.
    pub(crate) fn take_comment<'a>(
        &mut self,
        comment: &'a str,
        keeper: &mut Keeper<'a>,
    ) -> Parsed<'a, Option<Rule>> {
        self.has_comments = true;
        let Some(stated) = rule::in_comment(comment) else { return Ok(None) };
        if is_only_the_rule(comment, stated) {
            keeper.used(comment);
        }
        self.take_rule(stated).map(Some)
    }

    /// Checks a rule. Its edges hold until another rule gives edges.
    pub(crate) fn take_rule<'a>(&mut self, stated: &'a str) -> Parsed<'a, Rule> {
        let rule = rule::parse(stated, self.states)?;
        self.rule = Rule { board: rule.board.or(self.rule.board), ..rule };
        Ok(rule)
    }

    /// Puts the rule of an RLE's header in the place of that of any `#r` line, as Golly does.
    pub(crate) fn overrule(&mut self, rule: Rule) {
        self.rule = rule;
        self.pending.retain(|line| rule::in_tag(line.text.trim_ascii()).is_none());
    }

    fn take_title<'a>(&mut self, line: &'a str, keeper: &mut Keeper<'a>) -> Parsed<'a, ()> {
        self.has_title = true;
        let title = if line.starts_with('"') {
            line.trim_matches(is_filler)
        } else {
            without_empty_fields(line)
        };
        for stated in rules_in_prose(title) {
            self.take_rule(stated)?;
        }
        let is_a_header_of_names = title.contains(SEPARATORS) && !title.contains(", ");
        // Lines that name nothing are kept as comments.
        if !is_a_header_of_names && !is_an_import(title) && rule::after_label(title).is_none() {
            keeper.used(line);
            keeper.keep_title(title);
        }
        Ok(())
    }

    fn take_settings<'a>(
        &mut self,
        line: &'a str,
        settings: &[Setting<'a>],
        keeper: &mut Keeper<'a>,
    ) -> Parsed<'a, ()> {
        let is_quoted = |part: &str| {
            let begun = settings.partition_point(|it| it.value.as_ptr() <= part.as_ptr());
            let value = settings[..begun].last().map_or("", |it| it.value);
            holds(value, part) && unquote(value) != value
        };
        for stated in rule::spelled_in(line).filter(|stated| !is_quoted(stated)) {
            self.take_rule(stated)?;
        }
        let (mut rest, mut is_understood) = (line, true);
        for &Setting { name, value } in settings {
            let Some(meaning) = Meaning::of_words(name) else {
                let is_a_label = first_row::is_several_cells(value) && !line.contains('=');
                let cause = if is_a_label {
                    Cause::MayBeRow(quote(line))
                } else {
                    Cause::Setting(quote(name))
                };
                return Err(cause.at(name));
            };
            if let Some(unknown) = settings::check(meaning, name, value, None)? {
                return Err(Cause::Setting(quote(unknown)).at(unknown));
            }
            self.has_size |= matches!(meaning, Meaning::Size(_));
            if let (Meaning::Rule, Ok(rule)) = (meaning, rule::parse(unquote(value), States::Two)) {
                self.rule.board = rule.board.or(self.rule.board);
            }
            is_understood &= before(rest, name).chars().all(is_filler)
                && Meaning::of(name).is_some()
                && match meaning {
                    Meaning::Description(note) => note.is_some() && settings.len() == 1,
                    _ => rule::without_remark(value) == value,
                };
            rest = past(rest, value);
        }
        // Any other line is kept whole.
        if is_understood && rest.chars().all(is_filler) {
            keeper.used(line);
            settings.iter().for_each(|it| settings::keep(it.name, it.value, keeper));
        }
        Ok(())
    }

    /// Fails if a line above these `rows` may be the first of them.
    pub(crate) fn check_first_row(&self, rows: Rows) -> Result<(), ReadError> {
        self.nearest.iter().try_for_each(|it| it.check(|line| lost_row::check(line, rows)))?;
        self.check_pending(|line| match Kind::of(line) {
            kind if kind.describes() || matches!(kind, Kind::Ruler) => first_row::check(line, rows),
            _ => Ok(()),
        })
    }

    /// Fails unless every size that they give, in a rule too, is that of the cells.
    pub(crate) fn check_shape(&self, shape: Shape) -> Result<(), ReadError> {
        let Shape { width, height, .. } = shape;
        self.check_pending(|line| {
            let check_rule = |stated| settings::check_edges(stated, shape);
            match Kind::of(line) {
                Kind::Size(sides) if ![[width, height], [height, width]].contains(&sides) => {
                    Err(Cause::Size { rows: height, columns: width }.at(line))
                }
                Kind::Settings(settings) => {
                    settings.iter().try_for_each(|&Setting { name, value }| {
                        let check =
                            |meaning| settings::check(meaning, name, value, Some(shape)).map(drop);
                        Meaning::of_words(name).map_or(Ok(()), check).map_err(Fault::or_a_title)
                    })
                }
                Kind::Title => {
                    rules_in_prose(line.trim_matches(is_filler)).try_for_each(check_rule)
                }
                Kind::Comment => rule::in_comment(line.trim_ascii()).map_or(Ok(()), check_rule),
                _ => Ok(()),
            }
        })
    }

    /// Each title, each size and each line of settings.
    pub(crate) fn pending(&self) -> impl Iterator<Item = &str> {
        self.pending.iter().map(|line| line.text.as_str())
    }

    /// Lets `check` see each title, each size and each line of settings.
    pub(crate) fn check_pending(
        &self,
        check: impl Fn(&str) -> Parsed<'_, ()>,
    ) -> Result<(), ReadError> {
        self.pending.iter().try_for_each(|line| line.check(&check))
    }
}

/// The rule after the word "rule" at the start of `title`, and every one that is spelled in it.
fn rules_in_prose(title: &str) -> impl Iterator<Item = &str> {
    rule::after_label(title).into_iter().chain(rule::spelled_in(title))
}

/// Whether `comment` has nothing but a label and the rule that is `stated` in it.
fn is_only_the_rule(comment: &str, stated: &str) -> bool {
    let label = before(comment, stated).trim_matches(|c: char| !c.is_alphanumeric());
    ["r", "rule"].iter().any(|it| label.eq_ignore_ascii_case(it))
        && past(comment, stated).chars().all(is_filler)
}

/// A spreadsheet pads a title to the width of its table.
fn without_empty_fields(line: &str) -> &str {
    line.trim_matches([',', ';', '\t', ' '])
}

/// A line of code that only makes names known is no name for a board.
fn is_an_import(line: &str) -> bool {
    let first_word = line.trim_start_matches(['>', ' ']).split(' ').next().unwrap_or_default();
    ["import", "from", "use", "using", "package"].contains(&first_word)
}
