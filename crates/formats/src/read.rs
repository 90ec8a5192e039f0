//! Reading any format.

use std::io::Read;

use crate::detect::{Format, detect};
use crate::limits::TEXT_BYTES;
use crate::syntax::{bracketed, digits, life105, life106, macrocell, picture, rle};
use crate::{Form, Limit, ReadError, World, text};

/// What [`read`] found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Input {
    /// The board or pattern.
    pub world: World,
    /// The output form that is closest to the input's format.
    pub form: Form,
    /// What the user should be told, such as that a title was skipped.
    pub warnings: Vec<String>,
}

/// Reads a board or pattern in any known format, plain or gzipped.
///
/// # Errors
///
/// If `source` fails, is past a limit, or is not a valid board or pattern for Conway's Life.
pub fn read(source: impl Read) -> Result<Input, ReadError> {
    let mut bytes = Vec::new();
    let mut source = text::decoded(source)?;
    source.by_ref().take(TEXT_BYTES).read_to_end(&mut bytes)?;
    if source.read(&mut [0])? > 0 {
        return Err(Limit::Text.into());
    }
    let text = &text::normalize(bytes);

    let format = detect(text).map_err(|fault| fault.locate(text, 1))?;
    let mut warnings = Vec::new();
    let (world, form) = match format.ok_or(ReadError::Empty)? {
        Format::Bracketed => (bracketed::read(text), Form::Json),
        Format::Digits => (Ok(digits::read(text, &mut warnings)?), Form::Grid),
        Format::Picture => (picture::read(text), Form::Cells),
        Format::Rle => (rle::read(text, &mut warnings), Form::Rle),
        Format::Life105 => (life105::read(text), Form::Life106),
        Format::Life106 => (life106::read(text), Form::Life106),
        Format::Macrocell => (macrocell::read(text, &mut warnings), Form::Macrocell),
    };
    Ok(Input { world: world.map_err(|fault| fault.locate(text, 1))?, form, warnings })
}
