//! The recorder, called as a traced attempt calls it.

use std::fmt;

use super::*;

const AT: Probe = Probe { id: 7, line: 30 };

#[test]
fn every_event_comes_back_from_its_text() {
    let text = |text: &str| text.to_owned();
    let access = |cells, is_inferred| Access {
        probe: AT,
        place: text("a[1]"),
        value: text("[0, 1]"),
        cells,
        is_inferred,
    };
    let variable =
        |origin, value, grid| Event::Variable { probe: AT, origin, name: text("k"), value, grid };
    let mut events = vec![
        Event::Statement { probe: AT },
        Event::Leave,
        variable(Origin::Let, None, Some(2)),
        variable(Origin::Let, Some(text("")), None),
        Event::Read(access(None, false)),
        Event::Write(access(Some(Cells { grid: 1, range: 2..4 }), true)),
        Event::Lookup { probe: AT, call: text("a.get"), key: text("(1, 2)"), value: text("None") },
        Event::Return { probe: AT, value: text("Some(1)") },
        Event::NewGrid(Grid { name: text("old"), border: 1, cells: vec![-1, 0, 2] }),
        Event::Cell { grid: 1, index: 2, value: -3 },
        Event::GridGone { grid: 1 },
    ];
    let blocks = [Block::Plain, Block::Loop, Block::Closure, Block::Function];
    events.extend(blocks.map(|block| Event::Enter { probe: AT, block }));
    events.extend(
        [Jump::Return, Jump::Continue, Jump::Break].map(|jump| Event::Jump { probe: AT, jump }),
    );
    use Origin::{Assignment, Captured, Lent, Let, Loop, Parameter, Update};
    let origins = [Lent, Update, Assignment, Captured, Loop, Parameter, Let];
    events.extend(origins.map(|origin| variable(origin, Some(text("-")), None)));
    assert_eq!(from_text(&to_text(&events)), Some(events));
    assert_eq!(from_text("enter\t7\t30\tSideways\n"), None);
}

/// The places that `code` reads or looks up, on a board of 2×2.
fn places(code: fn(&mut Vec<Vec<i32>>)) -> Vec<String> {
    let place = |event| match event {
        Event::Read(read) => Some(read.place),
        Event::Lookup { call, key, value, .. } => Some(format!("{call}({key}) = {value}")),
        _ => None,
    };
    record(code, vec![vec![0; 2]; 2]).events.into_iter().filter_map(place).collect()
}

#[test]
fn a_question_mark_between_two_indices_leaves_no_index_behind() {
    fn helper(a: &[Vec<i32>], column: Option<usize>) -> Option<usize> {
        let _call = enter(AT, Block::Function);
        Some(*read(AT, "a[{}][{}]", &a[index(0)][index(column?)]) as usize)
    }
    let outer = |b: &mut Vec<Vec<i32>>| {
        read(AT, "b[{}][{}]", &b[index(1)][index(helper(b, None).unwrap_or(1))]);
    };
    assert_eq!(places(outer), ["b[1][1]"]);
}

#[test]
fn a_get_that_finds_nothing_is_recorded_wherever_it_is_in_a_chain() {
    fn at(b: &[Vec<i32>], row: usize, column: usize) -> Option<&i32> {
        let row = in_a_chain(AT, "b.get({})", b.get(index(row)))?;
        read(AT, "b.get({})?.get({})", row.get(index(column)))
    }
    let three = |b: &mut Vec<Vec<i32>>| _ = [at(b, 5, 0), at(b, 1, 6), at(b, 1, 0)];
    assert_eq!(places(three), ["b.get(5) = None", "b.get(1)?.get(6) = None", "b.get(1)?.get(0)"]);
}

#[test]
fn the_probes_in_a_reader_s_own_debug_record_nothing() {
    struct Own;
    impl Debug for Own {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            let _call = enter(AT, Block::Function);
            debug_variable(AT, Origin::Parameter, "self", self);
            f.write_str("mine")
        }
    }
    let events = record(|_| debug_variable(AT, Origin::Let, "own", &Own), vec![vec![0]]).events;
    assert!(matches!(&events[1..], [Event::Variable { value: Some(it), .. }] if it == "mine"));
}
