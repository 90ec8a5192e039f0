//! Which form a result takes, and what there is to say about that.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, anyhow, bail};
use life_formats::{Form, Limit, Rect, World, WriteError};

use crate::destination::is_gzip;

const IMAGES: &str =
    "apng avif bmp gif heic ico jpeg jpg jxl pbm pgm png pnm ppm svg svgz tga tif tiff webp";

/// The form that a file's extension asks for, with or without `.gz` after it.
pub(crate) fn form_of(path: &Path) -> Result<Option<Form>> {
    let inner = path.file_stem().filter(|_| is_gzip(path)).map_or(path, Path::new);
    let extension = inner.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    Ok(match extension.as_str() {
        "json" => Some(Form::Json),
        "cells" => Some(Form::Cells),
        "rle" => Some(Form::Rle),
        "lif" | "life" => Some(Form::Life106),
        "mc" => Some(Form::Macrocell),
        _ if IMAGES.split(' ').any(|image| image == extension) => bail!(
            "{} names an image, but `life` writes text; choose another name, or a form with `--to`",
            path.display()
        ),
        _ => None,
    })
}

/// Writes `world`, or says which form would hold it.
pub(crate) fn write_world(world: &World, form: Form, out: &mut dyn Write) -> Result<()> {
    life_formats::write(world, form, out).map_err(|error| match error {
        WriteError::Io(error) => error.into(),
        WriteError::Limit(Limit::Board) => {
            let frame = world.frame();
            let size = format!("{}x{}", frame.width, frame.height);
            anyhow!("the result's box is {size}, {error}; use `--to rle`, `--to mc` or `--to population`")
        }
        _ if form == Form::Macrocell => anyhow!("the result is {error}; use `--to population`"),
        _ => anyhow!("the result is {error}; use `--to mc` or `--to population`"),
    })
}

/// Golly keeps the numbers of these two forms in 32 bits, and wraps larger ones without a word.
pub(crate) fn warning(world: &World, form: Form) -> Option<&'static str> {
    if !matches!(form, Form::Rle | Form::Life106) {
        return None;
    }
    let Rect { left, top, width, height } = world.frame();
    let sizes = if form == Form::Rle { [width, height] } else { [0, 0] };
    let mut numbers = [left, top, left + width - 1, top + height - 1].into_iter().chain(sizes);
    let warning = "a number here is past 32 bits, so Golly will misread it; `--to mc` is safe";
    numbers.any(|number| i32::try_from(number).is_err()).then_some(warning)
}
