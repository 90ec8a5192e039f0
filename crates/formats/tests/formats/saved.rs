//! However a text was saved, it holds the same cells.

use life_formats::RowReader;
use rstest::rstest;

use crate::{SAMPLES, gzip, world};

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

fn each_line(text: &str, before: &str, after: &str) -> Vec<u8> {
    text.lines().flat_map(|line| [before, line, after]).collect::<String>().into()
}

#[rstest]
#[case::bom(|text: &str| format!("\u{feff}{text}").into())]
#[case::utf16_little_endian(|text: &str| utf16(text, u16::to_le_bytes))]
#[case::utf16_big_endian(|text: &str| utf16(text, u16::to_be_bytes))]
#[case::crlf(|text: &str| each_line(text, "", "\r\n"))]
#[case::cr_cr_lf(|text: &str| each_line(text, "", "\r\r\n"))]
#[case::cr(|text: &str| each_line(text, "", "\r"))]
#[case::no_final_newline(|text: &str| text.trim_end().into())]
#[case::blank_lines_around(|text: &str| format!("\n \n{text}\n\t\n").into())]
#[case::indented(|text: &str| each_line(text, "  ", " \t\n"))]
#[case::non_breaking_spaces(|text: &str| text.replace(' ', "\u{a0}").into())]
#[case::latin1(|text: &str| text.replace("ample", "ämple").chars().map(|c| c as u8).collect())]
#[case::gzip(|text: &str| gzip(text.as_bytes()))]
#[case::gzip_in_two_parts(|text: &str| [gzip(&text.as_bytes()[..5]), gzip(&text.as_bytes()[5..])].concat())]
#[case::gzip_of_utf16(|text: &str| gzip(&utf16(text, u16::to_le_bytes)))]
fn the_same_cells(#[case] save: fn(&str) -> Vec<u8>) {
    for sample in SAMPLES {
        assert_eq!(world(save(sample)), world(sample), "{sample}");
    }

    let bytes = save("A small sample\n0 1 1\n1 0 0\n");
    let mut reader = RowReader::new(&bytes[..]).unwrap();
    assert_eq!(reader.next_row().unwrap().unwrap(), [0, 1, 1]);
    assert_eq!(reader.next_row().unwrap().unwrap(), [1, 0, 0]);
    assert_eq!(reader.next_row().unwrap(), None);
}
