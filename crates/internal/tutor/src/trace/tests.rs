//! From events to steps, turns and text. The events are written out here, so nothing has to be built.

use life_harness::recorder::{Access, BOARD, Block, Cells, Event, Grid, Jump, Origin, Probe};

use super::summary::{Role, Summary, Told};
use super::*;

/// A probe is known by its line here.
fn at(line: usize) -> Probe {
    Probe { id: line, line }
}

fn enter(line: usize, block: Block) -> Event {
    Event::Enter { probe: at(line), block }
}

fn set(line: usize, origin: Origin, name: &str, value: impl ToString) -> Event {
    Event::Variable {
        probe: at(line),
        origin,
        name: name.into(),
        value: Some(value.to_string()),
        grid: None,
    }
}

fn access(line: usize, index: usize) -> Access {
    let (place, cells) =
        (format!("b[{index}]"), Some(Cells { grid: BOARD, range: index..index + 1 }));
    Access { probe: at(line), place, value: "0".into(), cells, is_inferred: false }
}

/// A run on a dead board, with these events inside its function.
fn run((rows, columns): (usize, usize), inside: Vec<Event>) -> Run {
    let (board, cells) = (vec![vec![0; columns]; rows], vec![0; rows * columns]);
    let start =
        [Event::NewGrid(Grid { name: "b".into(), border: 0, cells }), enter(1, Block::Function)];
    let events = [&start[..], &inside, &[Event::Leave]].concat();
    replay::replay(&board, Recording { result: Some(board.clone()), is_cut: false, events })
}

#[test]
fn a_step_shows_the_innermost_variables_of_its_own_function() {
    let unseen = Event::Variable {
        probe: at(7),
        origin: Origin::Lent,
        name: "c".into(),
        value: None,
        grid: None,
    };
    let events = vec![
        set(2, Origin::Let, "c", 0),
        enter(3, Block::Plain),
        set(3, Origin::Let, "c", 1),
        enter(20, Block::Function),
        set(20, Origin::Parameter, "x", 5),
        Event::Leave,
        Event::Leave,
        Event::Statement { probe: at(6) },
        Event::Statement { probe: at(7) },
        unseen,
    ];
    let run = run((1, 1), events);
    let views = Vec::from_iter(run.steps.iter().map(|step| {
        (step.line, Vec::from_iter(step.in_view().map(|(name, value)| (name, value.text()))))
    }));
    let expected = [
        (2, vec![("c", "0")]),
        (3, vec![("c", "1")]),
        (20, vec![("x", "5")]),
        (6, vec![("c", "0")]),
        (7, vec![]),
    ];
    assert_eq!(views[1..6], expected);
}

/// The cells that have turns on a 2×3 board, if one loop goes through the rows from `first_row` on and all
/// the columns, and `pass` gives its events from the row, the column and the board's width.
fn turns(first_row: usize, pass: fn(usize, usize, usize) -> Vec<Event>) -> Vec<Cell> {
    let on = |shape @ (rows, columns): (usize, usize)| {
        let cells = (first_row..rows).flat_map(|r| (0..columns).map(move |c| (r, c)));
        let passes = cells
            .map(|(r, c)| [vec![enter(2, Block::Loop)], pass(r, c, columns), vec![Event::Leave]]);
        run(shape, passes.flatten().flatten().collect())
    };
    Namings::find(&SAMPLES.map(on)).turns(&on((2, 3))).iter().map(|turn| turn.cell).collect()
}

fn pair(r: usize, c: usize) -> Vec<Event> {
    vec![set(2, Origin::Loop, "c", c), set(2, Origin::Loop, "r", r)]
}

const ALL: [Cell; 6] = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2)];

#[test]
fn a_turn_is_known_by_its_variables_wherever_it_reads_or_writes() {
    assert_eq!(turns(0, |r, c, _| [pair(r, c), vec![Event::Write(access(3, 0))]].concat()), ALL);
    assert_eq!(turns(0, |r, c, _| pair(r + 1, c + 1)), ALL);
    assert_eq!(turns(0, |r, c, _| vec![set(2, Origin::Loop, "at", format!("({c}, {r})"))]), ALL);
    assert_eq!(turns(0, |r, c, width| vec![set(2, Origin::Loop, "i", r * width + c)]), ALL);
}

#[test]
fn a_loop_that_skips_cells_is_known_by_its_writes_or_not_at_all() {
    let writes_some = |r, c, width| {
        let write = (c != 1).then(|| Event::Write(access(3, r * width + c)));
        pair(r, c).into_iter().chain(write).collect()
    };
    assert_eq!(turns(1, writes_some), ALL[3..]);
    assert_eq!(turns(1, |r, c, _| pair(r, c)), []);
}

#[test]
fn a_loop_with_no_variables_is_known_by_its_order_or_else_by_each_write() {
    let writes_some =
        |r, c, width| Vec::from_iter((c != 1).then(|| Event::Write(access(3, r * width + c))));
    assert_eq!(turns(0, writes_some), ALL);
    assert_eq!(turns(1, writes_some), [(1, 0), (1, 2)]);
}

/// The text for so many passes through a loop with a counter, and then a write.
fn text(passes: usize, pass: fn(usize) -> Event) -> String {
    let pass = |i| [enter(2, Block::Loop), set(2, Origin::Loop, "i", i), pass(i), Event::Leave];
    let run =
        run((1, 30), (0..passes).flat_map(pass).chain([Event::Write(access(9, 0))]).collect());
    let told =
        |index| Told { index, role: Role::Own, begins_its_turn: false, for_another_cell: None };
    let steps = (0..run.steps.len()).map(told).collect();
    let summary =
        Summary { title: "it".into(), cell: Some((0, 0)), steps, last_line: None, remarks: vec![] };
    let mut habits = Habits::default();
    habits.fixed_probes.insert(2);
    summary::text(&summary, &run, &habits)
}

#[test]
fn counters_are_left_out_and_repeats_are_counted() {
    let expected =
        "Trace: it.\n      line  3  continue (5 times)\n      line  9  writes b[0] = 0\n";
    assert_eq!(text(5, |_| Event::Jump { probe: at(3), jump: Jump::Continue }), expected);
}

#[test]
fn lookups_that_find_nothing_share_a_line() {
    let miss = |i: usize| {
        let (call, key) = ("a.get".into(), (i / 2).to_string());
        Event::Lookup { probe: at(3), call, key, value: "None".into() }
    };
    assert!(text(1, miss).contains("line  3  reads a.get(0) = None\n"));
    assert!(text(3, miss).contains("line  3  reads a.get(…) = None for 0 twice, 1\n"));
}

#[test]
fn a_long_line_goes_on_between_two_keys_and_has_its_number_once() {
    let text = text(12, |i| {
        let (call, key) = ("live.get".into(), format!("(-10, {i})"));
        Event::Lookup { probe: at(3), call, key, value: "None".into() }
    });
    let rows = Vec::from_iter(text.lines().skip(1).take(2));
    assert!(
        rows[0].starts_with("      line  3  reads") && rows[0].ends_with("(-10, 4),"),
        "{text}"
    );
    assert!(
        rows[1].starts_with("               (-10, 5), ") && rows[1].ends_with("(-10, 11)"),
        "{text}"
    );
}

#[test]
fn a_long_trace_loses_its_middle() {
    let text = text(30, |i| Event::Read(access(3, i)));
    assert_eq!(text.lines().count(), 18);
    assert!(
        text.contains("b[4] = 0\n      … 15 more lines\n") && text.ends_with("writes b[0] = 0\n"),
        "{text}"
    );
}
