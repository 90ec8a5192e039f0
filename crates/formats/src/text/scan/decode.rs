//! From bytes, as people save them, to the plain text that the readers expect.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;

/// Stands for bytes that are not valid in the text's encoding.
pub(crate) const UNDECODED: &str = "\u{fffd}";

/// Next line, line separator and paragraph separator.
pub(crate) const LINE_ENDS_OF_UNICODE: [char; 3] = ['\u{85}', '\u{2028}', '\u{2029}'];

const GZIP: [u8; 2] = [0x1f, 0x8b];

/// Undoes gzip, and gives UTF-8 with no byte order mark. Such a mark may say that the source is UTF-16.
pub(crate) fn decoded<'a, R: Read + 'a>(mut source: R) -> io::Result<impl BufRead + use<'a, R>> {
    let mut magic = Vec::new();
    source.by_ref().take(2).read_to_end(&mut magic)?;
    let is_gzip = magic == GZIP;
    let source = Cursor::new(magic).chain(source);
    let bytes: Box<dyn Read + 'a> =
        if is_gzip { Box::new(Gzip(MultiGzDecoder::new(source))) } else { Box::new(source) };
    let decoder = DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .build_with_buffer(bytes, vec![0; 1 << 16])?;
    // Asked for fewer than four bytes at the text's end, the decoder can stop inside a character.
    Ok(BufReader::with_capacity(1 << 16, decoder))
}

/// Names gzip in its errors. "Unexpected end of file" alone would not say what is wrong.
struct Gzip<R>(MultiGzDecoder<R>);

impl<R: Read> Read for Gzip<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let explain =
            |error: io::Error| io::Error::new(error.kind(), format!("bad gzip data: {error}"));
        self.0.read(buffer).map_err(explain)
    }
}

/// The text of bytes that came from [`decoded`], with `\n` for every line end.
pub(crate) fn text(mut bytes: Vec<u8>) -> String {
    let (mut read, mut written) = (0, 0);
    while let Some(length) = memchr::memchr(b'\r', &bytes[read..]) {
        bytes.copy_within(read..read + length, written);
        (read, written) = (read + length, written + length);
        // Text mode on Windows adds a CR before an LF each time that it is applied.
        let returns = bytes[read..].iter().take_while(|&&byte| byte == b'\r').count();
        read += returns;
        if bytes.get(read) != Some(&b'\n') {
            bytes[written..written + returns].fill(b'\n');
            written += returns;
        }
    }
    bytes.drain(written..read);
    String::from_utf8(bytes).expect("the decoder gives UTF-8")
}

/// Makes every unusual space, comma or colon a plain one. Each character stays one character, so
/// columns stay right.
pub(crate) fn plain(text: &str) -> Cow<'_, str> {
    let plain = |c: char| match c {
        '，' => ',',
        '：' => ':',
        _ if !c.is_ascii() && c.is_whitespace() && !LINE_ENDS_OF_UNICODE.contains(&c) => ' ',
        _ => c,
    };
    if beyond_ascii(text).all(|c| plain(c) == c) {
        Cow::Borrowed(text)
    } else {
        Cow::Owned(text.chars().map(plain).collect())
    }
}

/// The characters of `text` that are not ASCII. A large file has few, so it skips the rest quickly.
pub(crate) fn beyond_ascii(mut text: &str) -> impl Iterator<Item = char> {
    std::iter::from_fn(move || {
        let mut rest = text[Encoding::ascii_valid_up_to(text.as_bytes())..].chars();
        let next = rest.next();
        text = rest.as_str();
        next
    })
}
