//! `Next:`, the one thing to try after a verdict.

use super::grade::Grade::{self, Right, Ungraded, Wrong};
use super::in_place::Space;

/// It is true of every attempt that takes space, whatever that is for.
const IN_PLACE: &str = "keep both states in each cell, so that no copy, list or buffer is needed.";

/// All that the advice depends on.
#[derive(Clone, Copy)]
pub(super) struct Facts<'a> {
    /// The grade of its `game_of_life`.
    pub(super) on_boards: Grade,
    /// That of its `step`.
    pub(super) on_plane: Grade,
    /// The lesson that is nearest to a wrong `game_of_life`.
    pub(super) nearest_lesson: Option<&'static str>,
    /// Whether some board has ended its process.
    pub(super) was_ended: bool,
    /// Whether it did not get through the judge's boards in time.
    pub(super) is_too_slow: bool,
    /// Whether it has got `Time:`.
    pub(super) grows_too_fast: bool,
    pub(super) space: Option<Space>,
    /// Its path, as a shell takes it, if it is not in the folder of the reader's attempts.
    pub(super) path_elsewhere: Option<&'a str>,
    pub(super) uses_itertools: bool,
}

/// What to try next, and the lessons for that.
pub(super) struct Advice {
    pub(super) next: String,
    pub(super) lessons: Vec<&'static str>,
}

impl Advice {
    fn new(next: &str, lesson: impl Into<Option<&'static str>>) -> Self {
        Self { next: next.to_owned(), lessons: Vec::from_iter(lesson.into()) }
    }
}

/// What is wrong comes first, since that is what makes the exit status 1.
pub(super) fn advice(facts: Facts<'_>) -> Advice {
    match (facts.on_boards, facts.on_plane) {
        (Wrong, _) if facts.was_ended => {
            Advice::new("make `game_of_life` return on the board above.", None)
        }
        (Wrong, _) => Advice::new("fix `game_of_life` on the board above.", facts.nearest_lesson),
        (_, Wrong) => Advice::new("fix `step` on the pattern above.", "hash-set"),
        (Right, _) => for_a_right_one(facts),
        (Ungraded, _) if facts.is_too_slow => Advice::new("make it faster.", "copy-buffer"),
        (Ungraded, Ungraded) => {
            Advice::new("write it, with a copy of the board at first.", "copy-buffer")
        }
        (Ungraded, Right) => Advice::new(
            "write `game_of_life` with your `step`, and leave out the cells past the edges.",
            "hash-set",
        ),
    }
}

/// Time comes before space, and space before writing `step`, as in an interview.
fn for_a_right_one(facts: Facts<'_>) -> Advice {
    if facts.grows_too_fast {
        let next = "do a fixed amount of work for each cell, however large the board is.";
        return Advice::new(next, "copy-buffer");
    }
    let then = match facts.on_plane == Right {
        true => race(facts),
        false => Advice::new("write `step`, for the infinite board.", "hash-set"),
    };
    match facts.space {
        None | Some(Space::Constant) => then,
        Some(Space::Grows) => Advice::new(IN_PLACE, "bitmask"),
        Some(Space::Unknown) => Advice {
            next: format!(
                "if it keeps a copy, do it in place, with both states in each cell. Otherwise {}",
                then.next
            ),
            lessons: [vec!["bitmask"], then.lessons].concat(),
        },
    }
}

/// With what it takes to be in that race.
fn race(facts: Facts<'_>) -> Advice {
    let mut next = "race it, with `cargo bench --features practice`.".to_owned();
    if let Some(path) = facts.path_elsewhere {
        next += &format!(
            " To take part, it must be one of your attempts: `cargo practice --new NAME --from {path}` makes it one."
        );
    }
    if facts.uses_itertools {
        next += " That race has only `std`, so first do without `itertools`.";
    }
    Advice::new(&next, "row-buffer")
}

#[cfg(test)]
mod tests {
    use super::*;

    const ALL_RIGHT: Facts<'_> = Facts {
        on_boards: Right,
        on_plane: Right,
        nearest_lesson: None,
        was_ended: false,
        is_too_slow: false,
        grows_too_fast: false,
        space: Some(Space::Constant),
        path_elsewhere: None,
        uses_itertools: false,
    };

    #[test]
    fn the_order_is_what_is_wrong_then_time_then_space_then_the_infinite_board() {
        let no_step = Facts { on_plane: Ungraded, ..ALL_RIGHT };
        let a_copy = Facts { space: Some(Space::Grows), ..no_step };
        let slow = Facts { grows_too_fast: true, ..a_copy };
        let wrong_step = Facts { on_plane: Wrong, ..slow };
        let all_wrong = Facts { on_boards: Wrong, ..wrong_step };
        for (facts, start) in [
            (all_wrong, "fix `game_of_life`"),
            (wrong_step, "fix `step`"),
            (slow, "do a fixed amount of work for each cell"),
            (a_copy, "keep both states in each cell"),
            (no_step, "write `step`"),
            (ALL_RIGHT, "race it"),
        ] {
            assert!(advice(facts).next.starts_with(start), "{start}");
        }
    }

    #[test]
    fn a_doubt_about_space_gets_both_ways() {
        for (on_plane, then) in [(Ungraded, "Otherwise write `step`"), (Right, "Otherwise race it")]
        {
            let next = advice(Facts { space: Some(Space::Unknown), on_plane, ..ALL_RIGHT }).next;
            assert!(next.starts_with("if it keeps a copy") && next.contains(then), "{next}");
        }
    }

    #[test]
    fn an_attempt_that_the_race_leaves_out_hears_how_to_take_part() {
        assert_eq!(advice(ALL_RIGHT).next, "race it, with `cargo bench --features practice`.");
        let elsewhere = advice(Facts { path_elsewhere: Some("old/a.rs"), ..ALL_RIGHT }).next;
        assert!(elsewhere.contains("`cargo practice --new NAME --from old/a.rs`"));
        assert!(
            advice(Facts { uses_itertools: true, ..ALL_RIGHT })
                .next
                .contains("without `itertools`")
        );
    }
}
