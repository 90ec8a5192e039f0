//! `Next:`, the one thing to try after a verdict.

use life_judge::Findings;

use super::in_place::Space;
use super::verdict::Grade::{Right, Ungraded, Wrong};
use super::verdict::Verdict;

/// It is true of every attempt that takes space, whatever that is for.
const IN_PLACE: &str = "keep both states in each cell, so that no copy, list or buffer is needed.";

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

/// The `nearest_lesson` is that of a wrong `game_of_life`.
pub(super) fn advice(
    verdict: &Verdict,
    findings: &Findings,
    nearest_lesson: Option<&'static str>,
) -> Advice {
    match (verdict.on_boards, verdict.on_plane) {
        (Wrong, _) if findings.was_ended() => {
            Advice::new("make `game_of_life` return on the board above.", None)
        }
        (Wrong, _) => Advice::new("fix `game_of_life` on the board above.", nearest_lesson),
        (Right, _) => for_a_right_one(verdict),
        (Ungraded, Wrong) => fix_step(),
        _ if findings.too_slow.is_some() => Advice::new("make it faster.", "copy-buffer"),
        (Ungraded, Ungraded) => {
            Advice::new("write it, with a copy of the board at first.", "copy-buffer")
        }
        (Ungraded, Right) => Advice::new(
            "write `game_of_life` with your `step`, and leave out the cells past the edges.",
            "hash-set",
        ),
    }
}

fn fix_step() -> Advice {
    Advice::new("fix `step` on the pattern above.", "hash-set")
}

/// Time comes before space, and space before the infinite board, as in an interview.
fn for_a_right_one(verdict: &Verdict) -> Advice {
    if verdict.grows_too_fast {
        let next = "do a fixed amount of work for each cell, however large the board is.";
        return Advice::new(next, "copy-buffer");
    }
    let then = match verdict.on_plane {
        Wrong => return fix_step(),
        Ungraded => Advice::new("write `step`, for the infinite board.", "hash-set"),
        Right => Advice::new("race it, with `cargo bench --features practice`.", "row-buffer"),
    };
    match verdict.space {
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

#[test]
fn time_comes_first_and_a_doubt_about_space_gets_both_ways() {
    let next = |space, on_plane, grows_too_fast| {
        let right = Verdict::only(Right, String::new());
        for_a_right_one(&Verdict { space: Some(space), on_plane, grows_too_fast, ..right }).next
    };
    for (space, on_plane) in
        [(Space::Grows, Right), (Space::Unknown, Ungraded), (Space::Constant, Wrong)]
    {
        assert!(next(space, on_plane, true).starts_with("do a fixed amount of work for each cell"));
    }
    assert!(next(Space::Grows, Ungraded, false).starts_with("keep both states in each cell"));
    assert!(next(Space::Constant, Ungraded, false).starts_with("write `step`"));
    let in_doubt = next(Space::Unknown, Ungraded, false);
    assert!(
        in_doubt.starts_with("if it keeps a copy") && in_doubt.contains("Otherwise write `step`")
    );
    assert!(next(Space::Unknown, Right, false).contains("Otherwise race it"));
}
