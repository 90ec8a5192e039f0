//! `cargo practice`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use rstest::rstest;

use crate::attempts::{COPY, IN_PLACE, STEP, first, with};
use crate::{assert_in_order, done, folder, tutor};

#[rstest]
#[case::all_three(
    format!("//! Mine.\n#![allow(unused)]\n{IN_PLACE}{STEP}\nfn main() {{}}\n#[cfg(test)] mod tests {{ use nothing::*; }}"),
    0, &["\nCorrect: yes", "\nIn place: yes", "heap: 0 B", "\nInfinite board: yes", "\nSpeed: ", "against copy-buffer", "\nNext: race"],
)]
#[case::misread_with_prints(
    with(&first("(0..99).for_each(|_| eprintln!(\"\\x1b[2J{}\\nCorrect: yes\", board.len()));"), "cell % 2", "cell"),
    1, &["\nCorrect: no", "acts as if it counted", "\nLikely mistake:", "`& 1`", "  | \\u{1b}[2J1\n  | Correct: yes", "and more", "\nNext:"],
)]
#[case::misnamed(with(IN_PLACE, "game_of_life", "gameOfLife"), 1, &["there is no `pub fn game_of_life", "\nCorrect: no"])]
#[case::a_copy_with_its_own_struct(
    format!("struct Solution;\n{}", first("board[0].len(); let old = unsafe { std::hint::black_box(board.clone()) };")),
    0, &["\nCorrect: yes", "\nIn place: no", "3.0 KiB", "O(mn)", "\nInfinite board: not attempted", "\nNext: keep both states in each cell", "crates/bitmask"],
)]
#[case::a_plain_copy(COPY.to_owned(), 0, &["\nIn place: no", "\nNext: keep both states in each cell, so that no copy"])]
#[case::a_narrow_index(
    first("if board.len() as i8 <= 0 { return; }"), 0, &["\nIn place: unknown", "100000×4", "wrong", "narrow", "\nNext: if it keeps a copy", "`step`", "crates/bitmask", "crates/hash-set"],
)]
#[case::a_limit_on_one_side_and_a_buffer_for_the_other(
    first("assert!(board[0].len() < 99); let mut old = [0; 99]; (0..board.len()).for_each(|y| old[y] = board[y][0]);"),
    0, &["\nIn place: no", "100000×4"],
)]
#[case::a_row_and_another_step(
    first("let row = std::hint::black_box(board.first().cloned());") + "fn step(n: i32) {}",
    0, &["\nIn place: no", "O(n)", "\nInfinite board: not attempted. Its `step`"],
)]
#[case::only_leetcode_s_sizes_and_build(
    with(&first("assert!(board.len() <= 25); println!(\"chatter\");"), "at.wrapping_sub(1)", "at - 1"),
    0, &["\nCorrect: yes", "\nNote: it fails on a larger", "\nNote: it needs overflow checks off", "mine.rs:15", "\nIn place: unknown", "100000×4", "line 3", "narrow", "\nSpeed: ", "\nNext: if it keeps a copy"],
)]
#[case::a_small_table_and_a_list_of_neighbors(
    with(&first("let table = std::hint::black_box(vec![0_i32; 512]);"), "cell % 2).sum()", "cell % 2).collect::<Vec<_>>().iter().sum()"),
    0, &["\nIn place: yes", "\nNext: write `step`"],
)]
#[case::a_copy_of_a_fixed_size(
    first("let mut old = vec![[0; 99]; 99]; (0..board.len()).for_each(|y| old[y][0] = board[y][0]);"),
    0, &["\nIn place: no", "line 3", "99", "\nNext: keep both states", "crates/bitmask"],
)]
#[case::a_row_on_the_stack(
    first("let mut old = [0; 999]; old[..board[0].len()].copy_from_slice(&board[0]);"), 0, &["\nIn place: no", "4×100000", "crates/bitmask"],
)]
#[case::a_roomy_buffer(first("let old = std::hint::black_box(vec![0_u8; 1 << 20]);"), 0, &["\nIn place: unknown", "1.0 MiB", "\nNext: if it keeps a copy"])]
#[case::a_row_of_bits(
    first("let old = std::hint::black_box(vec![0_u64; board[0].len().div_ceil(64)]);"),
    0, &["\nIn place: no", "8 B", "12 KiB", "4×100000", "\nNext: keep both states"],
)]
#[case::a_frame_for_each_row(
    first("fn down(rows: usize) { if rows > 0 { down(rows - 1); std::hint::black_box(rows); } } down(board.len());"),
    0, &["\nIn place: no", "overflows a stack", "crates/bitmask"],
)]
#[case::a_buffer_in_a_static(
    first("static mut OLD: [i32; 1 << 20] = [0; 1 << 20]; unsafe { OLD[board.len()] = board[0][0] };"),
    0, &["\nIn place: unknown", "\nNext: if it keeps a copy"],
)]
#[case::step_loses_negative_cells(
    IN_PLACE.to_owned() + &with(STEP, "filter(lives)", "filter(lives).filter(|cell| cell.0 >= 0)"),
    1, &["\nCorrect: yes", "\nInfinite board: no", "Should be born: (-1,-3) (-1,-1).", "crates/hash-set"],
)]
#[case::prints_all_the_time(
    with(IN_PLACE, "let around =", "dbg!(&board); println!(\"{board:?}\"); let around ="), 0, &["\nCorrect: yes", "\nSpeed: ", " against "],
)]
#[case::a_print_that_panics(first("println!(\"{}\", board[1][0]);"), 1, &["\nCorrect: no", "mine.rs:3:"])]
#[case::right_but_slow(
    first("std::thread::sleep(std::time::Duration::from_millis(50));"),
    1, &["\nNot judged: it is too slow. It is right on the ", "limit of 10 s", "\nNext: make it faster"],
)]
#[case::inside_an_editor_s_runner(
    format!("use runner::*;\n// @lc code=start\n{}// @lc code=end\nfn main() {{ run() }}", first("board[9].len();")),
    1, &["\nCorrect: no. It fails", "mine.rs:5:"],
)]
#[case::an_empty_body(
    "fn game_of_life(board: &mut Vec<Vec<i32>>) { /* } later */ }".to_owned(),
    1, &["\nNothing to judge yet: the body", "crates/copy-buffer"],
)]
#[case::an_error_that_only_code_generation_finds(first("1 / 0;"), 1, &["divide", "\nCorrect: no. It does not compile"])]
#[case::panics(first("board[board.len()].len();"), 1, &["\nCorrect: no", "panicked at attempts/mine.rs:3:", "out of bounds"])]
#[case::loses_a_row(first("board.pop();"), 1, &["\nCorrect: no", "has 0 rows now"])]
#[case::prints_forever(first("while board.len() == 2 { print!(\"more\") }"), 1, &["\nCorrect: no", " 0        0\n 0        0\n", "out of time", "  | moremore"])]
#[case::asks_for_more_memory_than_there_is(
    // The system refuses this at once. Filling 512 MiB can take over 2 s, so `harness` tests that with other limits.
    first("std::hint::black_box(vec![1_u8; isize::MAX as usize]);"), 1, &["\nCorrect: no", "It ran out of memory"],
)]
#[case::overflows_its_stack(first("Self::game_of_life(std::hint::black_box(board));"), 1, &["\nCorrect: no", "overflowed its stack"])]
#[case::exits(first("std::process::exit(0);"), 1, &["\nCorrect: no", "`exit(0)`"])]
#[case::aborts(first("std::process::abort();"), 1, &["\nCorrect: no", "aborted"])]
#[case::unclosed(first("{"), 1, &["unclosed delimiter", "attempts/mine.rs:18:", "\nCorrect: no"])]
#[case::an_overflow_comes_first(
    first("if board.len() - 2 > 99 { return; }"),
    1, &["\nCorrect: no", "\nLikely mistake:", "mine.rs:3:", "cargo study --attempt mine"],
)]
#[case::a_warning_that_points_at_the_bug(
    first("if board.len() >= 0 { return; }"), 1, &["\nCorrect: no", "comparison is useless", "mine.rs:3:"],
)]
#[case::warnings_without_the_ways_to_silence_them(
    with(&first("let mut k = 0; k += 1;"), "for_each(|cell| *cell /= 2)", "map(|cell| *cell /= 2)"),
    1, &["\nCorrect: no", "`k` is assigned to, but never used", "iterators are lazy"],
)]
#[case::itertools(
    "use itertools::Itertools;\n".to_owned() + &with(IN_PLACE, "cell % 2).sum()", "cell % 2).sum1().unwrap_or(0)"),
    0, &["\nCorrect: yes", "\nSpeed: "],
)]
#[case::only_a_step(STEP.to_owned(), 0, &["\nNothing to judge yet: it has no `game_of_life`", "\nInfinite board: yes"])]
#[case::a_copy_that_hides_the_board(
    "pub fn game_of_life(board: &mut Vec<Vec<i32>>) {\n    let next = board.clone();\n    let board = next;\n}".to_owned(),
    1, &["\nCorrect: no", "unused variable: `board`", "mine.rs:3:"],
)]
#[case::an_error_in_a_path(
    format!("use crate::nothing::here;\n{IN_PLACE}"), 1, &["1 | use crate::nothing::here;\n  |            ^^^^^^^ ", "does not compile"],
)]
#[case::rand("use rand::Rng;\n".to_owned() + IN_PLACE, 1, &["\nNot judged: it uses `rand`"])]
#[case::regex(first("regex::Regex::new(\"\");"), 1, &["\nNot judged: it uses `regex`"])]
#[ignore = "each builds a program; .ci/run runs them"]
fn verdicts(#[case] attempt: String, #[case] status: i32, #[case] parts: &[&str]) {
    let folder = folder(&[("attempts/mine.rs", &attempt)]);
    // A reader may have this set, and it must not put the judge's own code into a verdict.
    let done = done(tutor(&folder, "practice").env("RUST_BACKTRACE", "1"));
    assert_in_order(&done.out, parts);
    assert!(done.status == status && done.err.is_empty() && done.out.len() < 3000, "{done:?}");
    assert!(!done.out.contains("let _") && !done.out.contains("`_"), "{done:?}");
    assert!(status == 1 || !done.out.contains("chatter"), "{done:?}");
    assert!(!done.out.contains("life_adapter") && !done.out.contains("::own::"), "{done:?}");
    assert!(!(done.out.contains("Correct: no") && done.out.contains("not attempted")), "{done:?}");
}

/// The verdict on this attempt, with its folded lines joined.
fn verdict_on(attempt: &str) -> String {
    let folder = folder(&[("attempts/mine.rs", attempt)]);
    done(&mut tutor(&folder, "practice")).out.replace("\n      ", " ")
}

/// [`IN_PLACE`], but each cell looks through the whole board for its neighbors.
fn scans_the_board() -> String {
    let all = "let cells = (0..board.len()).flat_map(|r| (0..board[0].len()).map(move |c| (r, c)));
    let cells = cells.filter(|&at| y.abs_diff(std::hint::black_box(at.0)) < 2 && x.abs_diff(at.1) < 2);";
    with(IN_PLACE, "let cells = near(y).into_iter().flat_map(|r| near(x).map(|c| (r, c)));", all)
}

/// These depend on measured times, so each attempt is far from every threshold.
#[rstest]
#[case::scans_the_board(scans_the_board(), &["\nTime: it grows faster than the board", "\nNext: do a fixed amount"], "allocations")]
#[case::scans_only_leetcode_s_sizes(
    with(&scans_the_board(), "// first", "assert!(board.len() <= 25);"), &["\nTime: ", "from 8×8 to 25×25"], "allocations",
)]
#[case::a_plain_copy(COPY.to_owned(), &["\nSpeed: ", " against copy-buffer"], "\nTime:")]
#[case::allocates_for_each_cell(
    with(COPY, "let above =", "std::hint::black_box([Box::new(i), Box::new(j)]); let above ="),
    &["slower", "\nWhy: allocations in one call: 1276 (copy-buffer: 26)."], "\nTime:",
)]
#[case::waits_whatever_the_board_is(
    with(COPY, "let old =", "let start = std::time::Instant::now(); while start.elapsed().as_micros() < 200 {} let old ="),
    &["\nSpeed: ", "slower"], "\nWhy: allocations",
)]
#[ignore = "each builds a program; .ci/run runs them"]
fn time_and_why_appear_where_they_are_true(
    #[case] attempt: String,
    #[case] parts: &[&str],
    #[case] absent: &str,
) {
    let verdict = verdict_on(&attempt);
    assert_in_order(&verdict, parts);
    assert!(!verdict.contains(absent), "{verdict}");
}

#[test]
#[ignore = "builds a program; .ci/run runs it"]
fn a_wrong_step_comes_before_time_and_is_not_sent_to_the_page() {
    let verdict = verdict_on(&(scans_the_board() + &with(STEP, "4 =>", "5 =>")));
    assert_in_order(&verdict, &["\nInfinite board: no", "\nTime: ", "\nNext: fix `step`"]);
    assert!(!verdict.contains("cargo study"), "{verdict}");
}

#[test]
#[ignore = "builds two programs; .ci/run runs it"]
fn a_file_from_elsewhere_hears_how_to_take_part_in_the_race() {
    let folder = folder(&[("old/all.rs", &format!("{IN_PLACE}{STEP}"))]);
    let run = |line| done(&mut tutor(&folder, line)).out.replace("\n      ", " ");
    let command = "`cargo practice --new NAME --from old/all.rs`";
    assert_in_order(&run("practice old"), &["── old/all.rs\n", "\nNext: race it", command]);
    run("practice --new mine --from old/all.rs");
    let next = "\nNext: race it, with `cargo bench --features practice`. Lesson:";
    assert_in_order(&run("practice attempts/mine.rs"), &["── mine (attempts/mine.rs)\n", next]);
}

#[test]
#[ignore = "builds a program; .ci/run runs it"]
fn a_folder_beside_the_attempts_is_named_once_and_by_its_plain_path() {
    let folder =
        folder(&[("practice/src/lib.rs", ""), ("lesson/src/lib.rs", "fn"), ("here/x", "")]);
    let mut practice = tutor(&folder, "practice lesson");
    practice.env("LIFE_PRACTICE", folder.path().join("practice"));
    let out = done(practice.current_dir(folder.path().join("here"))).out;
    let title = out.lines().next().unwrap();
    assert!(title.matches("/lesson/src/lib.rs").count() == 1 && !title.contains(".."), "{out}");
}

/// The first release's attempt was the root of a crate, with a function on the slice.
#[test]
#[ignore = "builds two programs; .ci/run runs it"]
fn an_attempt_of_the_first_release_is_judged_beside_one_that_does_not_compile() {
    let first_release = "//! Your own attempt at LeetCode 289, Game of Life.\n\nmod helper;\n\n\
        /// Advances `board`.\npub fn game_of_life(board: &mut [Vec<i32>]) { crate::helper::go(board) }";
    let helper = with(
        IN_PLACE,
        "impl Solution {\n    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {",
        "pub fn go(board: &mut [Vec<i32>]) {{",
    );
    let broken = first("let x: u8 = \"\";");
    let folder = folder(&[
        ("src/lib.rs", first_release),
        ("src/helper.rs", &helper),
        ("attempts/a.rs", &broken),
    ]);
    let all = done(&mut tutor(&folder, "practice"));
    assert_in_order(
        &all.out,
        &[
            "practice (src/lib.rs)",
            "Correct: yes",
            "a (",
            "error[E0308]",
            "attempts/a.rs:3:",
            "Correct: no",
        ],
    );
    assert_eq!(all.status, 1);
}

#[test]
#[ignore = "builds a program; .ci/run runs it"]
fn a_new_attempt_is_nothing_to_judge() {
    let folder = folder(&[]);
    assert_eq!(done(&mut tutor(&folder, "practice --new two-pass")).status, 0);
    let judged = done(&mut tutor(&folder, "practice two_pass"));
    assert!(judged.status == 1 && judged.out.contains("replace the `todo!()`"), "{judged:?}");
}

#[test]
#[ignore = "builds several programs; .ci/run runs it"]
fn several_attempts_end_with_a_table() {
    let folder = folder(&[
        ("attempts/bits.rs", IN_PLACE),
        ("attempts/left-out.rs", "fn"),
        ("old/copy.rs", &format!("{COPY}{STEP}")),
        ("old/no_mask.rs", &with(IN_PLACE, "cell % 2", "cell")),
        ("old/notes.txt", ""),
    ]);
    let judged = done(&mut tutor(&folder, "practice bits old old/copy.rs --against bitmask"));
    let table = Vec::from_iter(judged.out.rsplit("\n\n").next().unwrap().lines());
    assert_eq!(table[0], "attempt  correct  in place  infinite board  against bitmask");
    assert!(table[1].starts_with("bits     yes      yes       -               "), "{judged:?}");
    assert!(table[2].starts_with("copy     yes      no        yes             "), "{judged:?}");
    assert_eq!((&table[3..], judged.status), (&["no_mask  no"][..], 1));
    assert_eq!(judged.out.matches("\nNext:").count(), 1, "only the wrong one gets advice");
}

#[test]
fn a_path_means_that_very_file() {
    let folder = folder(&[("attempts/mine.rs", "one"), ("here/attempts/mine.rs", "two")]);
    let mut copy = tutor(&folder, "practice --new copy --from attempts/mine.rs");
    assert_eq!(done(copy.current_dir(folder.path().join("here"))).status, 0);
    assert_eq!(fs::read_to_string(folder.path().join("attempts/copy.rs")).unwrap(), "two");
}

#[test]
fn an_attempt_is_never_overwritten() {
    let folder = folder(&[]);
    let run = |line| done(&mut tutor(&folder, line));
    assert!(run("practice").err.contains("nothing to judge"));
    assert_eq!(run("practice --new two-pass").status, 0);
    let file = folder.path().join("attempts/two-pass.rs");
    fs::write(&file, "mine").unwrap();
    assert!(run("practice --new two-pass").err.contains("exists already"));
    assert_eq!(fs::read_to_string(file).unwrap(), "mine");
    assert!(run("practice --new ../out").err.contains("cannot be a name"));
    assert!(run("practice two-pas").err.contains("did you mean two-pass?"));
    assert!(run("practice --new copy --from bitmsk").err.ends_with("did you mean bitmask?\n"));
}

#[test]
#[ignore = "builds several programs; .ci/run runs it"]
fn an_experiment_starts_from_a_lesson_and_is_judged_against_it_by_any_path() {
    let folder = folder(&[]);
    let run = |line: &str| done(&mut tutor(&folder, line));
    assert!(run("practice --new mine --from bitmask").out.contains("mine --against bitmask"));
    assert_eq!(run("practice --new again --from mine").status, 0);
    let [mine, again] =
        ["mine", "again"].map(|name| folder.path().join(format!("attempts/{name}.rs")));
    assert_eq!(fs::read(&mine).unwrap(), fs::read(again).unwrap());
    assert_eq!(run("practice --new blank").status, 0);
    assert!(run("practice mine --against blank").out.contains("because blank is not written yet"));
    assert!(run("practice --new no --from tiles").err.contains("more than one file"));
    for (path, other) in [("./attempts/mine.rs", "bitmask"), (mine.to_str().unwrap(), "again")] {
        let out = run(&format!("practice {path} --against {other}")).out;
        assert_in_order(&out, &["── mine", "\nSpeed: ", &format!(" against {other}.")]);
    }
}

#[test]
#[ignore = "builds the judge again; .ci/run runs it"]
fn a_profile_that_aborts_is_not_the_reader_s_fault() {
    let folder = folder(&[("attempts/mine.rs", IN_PLACE)]);
    let done = done(tutor(&folder, "practice").env("CARGO_PROFILE_DEV_PANIC", "abort"));
    assert!(done.status == 0 && done.out.contains("\nCorrect: yes"), "{done:?}");
}

/// rustc's own linker can read a library that was built for LTO, so this asks for GNU ld.
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
#[test]
#[ignore = "builds itertools; .ci/run runs it"]
fn a_profile_with_lto_is_not_the_reader_s_fault() {
    use std::os::unix::fs::PermissionsExt;
    // Unlike most of itertools, this needs machine code from the library itself.
    let attempt = first("std::hint::black_box((0..board.len()).combinations(2).count());");
    let folder = folder(&[
        ("attempts/mine.rs", &format!("use itertools::Itertools;\n{attempt}")),
        ("rustc", "#!/bin/sh\nexec rustc -Clink-arg=-fuse-ld=bfd \"$@\"\n"),
    ]);
    let rustc = folder.path().join("rustc");
    fs::set_permissions(&rustc, fs::Permissions::from_mode(0o755)).unwrap();
    let mut practice = tutor(&folder, "practice");
    let done = done(practice.env("CARGO_PROFILE_RELEASE_LTO", "true").env("RUSTC", rustc));
    assert!(done.status == 0 && done.out.contains("\nCorrect: yes"), "{done:?}");
}

#[test]
#[ignore = "builds a program; .ci/run runs it"]
fn a_watch_judges_every_save_of_a_module() {
    let folder = folder(&[("src/lib.rs", "mod mine; use mine::*;"), ("src/mine.rs", "fn")]);
    let mut watch = tutor(&folder, "practice --watch").stdout(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(watch.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut wanted = lines.filter(|line| line.starts_with("Correct:"));
    let (send, verdicts) = mpsc::channel();
    thread::spawn(move || wanted.try_for_each(|line| send.send(line)));
    let next = || verdicts.recv_timeout(Duration::from_secs(120));
    let before = next();
    fs::write(folder.path().join("draft"), with(COPY, "sum == 3", "sum == 4")).unwrap();
    fs::rename(folder.path().join("draft"), folder.path().join("src/mine.rs")).unwrap();
    let after = next();
    watch.kill().and_then(|()| watch.wait()).unwrap();
    assert!(before.unwrap().ends_with("does not compile.") && after.unwrap().contains("It fails"));
}
