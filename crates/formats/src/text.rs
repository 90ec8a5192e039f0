//! From bytes, as people save them, to the plain text that the readers expect.

use std::io::{self, Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;

/// Stands for a byte that is not UTF-8. It is one byte too, so no text grows.
pub(crate) const NOT_UTF8: &str = "\x1a";

/// Undoes gzip and UTF-16, both known by their first bytes, and drops a byte order mark.
pub(crate) fn decoded<'a>(mut source: impl Read + 'a) -> io::Result<impl Read + 'a> {
    let mut magic = Vec::new();
    source.by_ref().take(2).read_to_end(&mut magic)?;
    let is_gzip = magic == [0x1f, 0x8b];
    let source = Cursor::new(magic).chain(source);
    let bytes: Box<dyn Read> =
        if is_gzip { Box::new(Gzip(MultiGzDecoder::new(source))) } else { Box::new(source) };
    Ok(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes))
}

/// Says that an error, such as "unexpected end of file", is about the compression.
struct Gzip<R>(MultiGzDecoder<R>);

impl<R: Read> Read for Gzip<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let explain =
            |error: io::Error| io::Error::new(error.kind(), format!("bad gzip data: {error}"));
        self.0.read(buffer).map_err(explain)
    }
}

/// Makes every line end `\n`, and every unusual space or comma a plain one. Each character stays
/// one character, so columns stay right.
pub(crate) fn normalize(bytes: Vec<u8>) -> String {
    let bytes = match String::from_utf8(bytes) {
        Ok(text) if text.is_ascii() && !text.contains('\r') => return text,
        Ok(text) => text.into_bytes(),
        Err(error) => error.into_bytes(),
    };
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        let mut chars = chunk.valid().chars().peekable();
        while let Some(c) = chars.next() {
            text.push(match c {
                '\r' if chars.peek() == Some(&'\n') => continue,
                '\r' => '\n',
                '，' => ',',
                _ if !c.is_ascii() && c.is_whitespace() => ' ',
                _ => c,
            });
        }
        // 0xa0 is the non-breaking space of Latin-1 and Windows-1252.
        text.extend(chunk.invalid().iter().map(|&byte| if byte == 0xa0 { " " } else { NOT_UTF8 }));
    }
    text
}

/// The lines that are not blank, without white space at either end.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let ends = memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]);
    let lines = ends.scan(0, |start, end| Some(&text[std::mem::replace(start, end + 1)..end]));
    lines.map(str::trim_ascii).filter(|line| !line.is_empty())
}

/// The [`lines`] that start with `marker`, found without a look at the others.
pub(crate) fn marked_lines(text: &str, marker: u8) -> impl Iterator<Item = &str> {
    memchr::memchr_iter(marker, text.as_bytes()).filter_map(|start| {
        let before = text[..start].trim_end_matches([' ', '\t', '\x0c']);
        (before.is_empty() || before.ends_with('\n')).then(|| lines(&text[start..]).next())?
    })
}

/// What follows `prefix`, in any letter case.
pub(crate) fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// The empty slice at the end of `text`: the place of something that is missing.
pub(crate) fn end(text: &str) -> &str {
    &text[text.len()..]
}
