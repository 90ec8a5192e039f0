//! From bytes, as people save them, to the plain text that the readers expect.

use std::cell::Cell;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::rc::Rc;

use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::bufread::GzDecoder;

/// Stands for a byte that is not UTF-8. It is one byte too, so no text grows.
pub(crate) const NOT_UTF8: &str = "\x1a";

const GZIP: [u8; 2] = [0x1f, 0x8b];

/// Where a reader leaves what the user should be told.
pub(crate) type Warning = Rc<Cell<Option<String>>>;

/// Undoes gzip and UTF-16, both known by their first bytes, and drops a byte order mark.
pub(crate) fn decoded<'a, R: Read + 'a>(
    mut source: R,
    warning: Warning,
) -> io::Result<impl Read + use<'a, R>> {
    let mut magic = Vec::new();
    source.by_ref().take(2).read_to_end(&mut magic)?;
    let is_gzip = magic == GZIP;
    let source = Cursor::new(magic).chain(source);
    let bytes: Box<dyn Read + 'a> = if is_gzip {
        Box::new(Gzip {
            member: Some(GzDecoder::new(BufReader::with_capacity(1 << 15, source))),
            warning,
        })
    } else {
        Box::new(source)
    };
    Ok(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes))
}

/// Reads one gzip member after another, until what follows is none.
struct Gzip<R> {
    member: Option<GzDecoder<R>>,
    warning: Warning,
}

impl<R: BufRead> Read for Gzip<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // "Unexpected end of file" would not say that it is about the compression.
        let explain =
            |error: io::Error| io::Error::new(error.kind(), format!("bad gzip data: {error}"));
        while let Some(member) = &mut self.member {
            let length = member.read(buffer).map_err(explain)?;
            if length > 0 || buffer.is_empty() {
                return Ok(length);
            }
            let Some(mut rest) = self.member.take().map(GzDecoder::into_inner) else { break };
            match rest.fill_buf()? {
                [] => {}
                next if next.iter().zip(GZIP).all(|(&a, b)| a == b) => {
                    self.member = Some(GzDecoder::new(rest))
                }
                _ => self.warning.set(Some("ignored the bytes after the gzip data".to_owned())),
            }
        }
        Ok(0)
    }
}

/// Makes every line end `\n`, and every unusual space, comma or colon a plain one. Each character stays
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
            if c == '\r' {
                // Text mode on Windows adds a CR before an LF each time that it is applied.
                let returns = 1 + std::iter::from_fn(|| chars.next_if_eq(&'\r')).count();
                let ends = if chars.peek() == Some(&'\n') { 0 } else { returns };
                text.extend(std::iter::repeat_n('\n', ends));
                continue;
            }
            text.push(match c {
                '，' => ',',
                '：' => ':',
                _ if !c.is_ascii() && c.is_whitespace() => ' ',
                _ => c,
            });
        }
        // 0xa0 is the non-breaking space of Latin-1 and Windows-1252.
        text.extend(chunk.invalid().iter().map(|&byte| if byte == 0xa0 { " " } else { NOT_UTF8 }));
    }
    text
}
