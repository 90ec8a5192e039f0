//! Which probes are inserted. That they compile and change no result is tested with real attempts.

use super::*;

fn instrumented(body: &str) -> Instrumented {
    instrument(&format!("fn f() {{ {body} }}"), &Reduced::new()).unwrap()
}

/// The variables that `body` records, as `Origin name`.
fn variables(body: &str) -> Vec<String> {
    let variable = |line: &str| {
        let (origin, rest) = line.split_once("Origin::")?.1.split_once(", \"")?;
        Some(format!("{origin} {}", rest.split_once('"')?.0))
    };
    instrumented(body).text.lines().filter_map(variable).collect()
}

#[test]
fn every_kind_of_pattern_declares_its_variables() {
    let body = "if let Some(a) = f() {} while let Ok((b, LIVE)) = g() {} match h() { c @ 1.. => {} None => {} }";
    assert_eq!(variables(body), ["Let a", "Let b", "Let c"]);
    assert_eq!(variables("let N = 1; for (i, _) in g() {}"), ["Let N", "Loop i"]);
}

#[test]
fn a_variable_is_recorded_again_only_if_it_may_have_changed() {
    let after = |statement| variables(&format!("let v = g(); {statement}"))[1..].to_vec();
    for changes in ["v[0] = 1;", "v.push(1);", "g(&mut v[0]);", "g(v);", "unknown!(v);"] {
        assert_eq!(after(changes), ["Lent v"], "{changes}");
    }
    assert!(after("g(v[0] + v.len(), &v);").is_empty());
    assert_eq!(after("v += 1;"), ["Update v"]);
    assert_eq!(after("let v = v.pop();"), ["Let v"]);
}

#[test]
fn a_macro_may_change_what_its_definition_names() {
    let macros =
        "macro_rules! add { () => { k += 1 } } macro_rules! twice { () => { add!(); add!() } }";
    let body =
        format!("let (k, other) = g(); {macros} twice!(); {{ let k = 0; add!(); }} println!();");
    assert_eq!(variables(&body)[2..], ["Lent k", "Let k", "Lent k"]);
}

#[test]
fn a_closure_records_what_it_uses_before_its_parameters() {
    assert_eq!(variables("let (a, b) = g(); h(|x| x + a);")[2..], ["Captured a", "Parameter x"]);
}

#[test]
fn a_place_keeps_the_reader_s_text() {
    let text = instrumented("*self.map.entry(key).or_insert(0) += old[y][x + 1];").text;
    assert!(
        text.contains(r#""*self.map.entry({}).or_insert(0)""#) && text.contains(r#""old[{}][{}]""#)
    );
}

#[test]
fn nothing_of_the_reader_s_is_lost_and_each_line_is_known() {
    let source = "fn f(é: u8) {\n    g(é); // ü\n}\n";
    let Instrumented { text, lines, .. } = instrument(source, &Reduced::new()).unwrap();
    let on_line = |number| {
        let own = text.lines().zip(&lines).filter(|(_, line)| **line == Line::Own(number));
        String::from_iter(own.map(|(text, _)| text))
    };
    assert_eq!([1, 2, 3].map(on_line), ["fn f(é: u8) {", "    g(é);; // ü", "}"]);
}
