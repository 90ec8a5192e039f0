//! Which form a result takes, and what there is to say about that.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, anyhow, bail};
use life_formats::{Form, Limit, Notes, Rect, World, WriteError};

use crate::destination::is_gzip;

/// The extensions that promise a format which `life` cannot write, after what they name.
const OTHER_FORMATS: [(&str, &str); 5] = [
    (
        "an image",
        "apng avif bmp gif heic ico jpeg jpg jxl pbm pgm png pnm ppm svg svgz tga tif tiff webp",
    ),
    ("a video", "avi mkv mov mp4 webm"),
    ("an archive", "7z br bz2 lz lz4 lzma rar tar tbz2 tgz txz xz z zip zst"),
    ("a spreadsheet", "numbers ods tsv xls xlsb xlsm xlsx"),
    (
        "another program's format",
        "arrow db doc docx feather gz h5 hdf5 htm html mat mcl npy npz odt parquet pdf pickle pkl \
         pptx rds rtf sqlite toml xml",
    ),
];

/// The form that a file's extension asks for, with or without `.gz` after it.
pub(crate) fn form_of(path: &Path) -> Result<Option<Form>> {
    let inner = path.file_stem().filter(|_| is_gzip(path)).map_or(path, Path::new);
    let extension = inner.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    Ok(match extension.as_str() {
        "json" => Some(Form::Json),
        "csv" => Some(Form::Csv),
        "cells" => Some(Form::Cells),
        "rle" => Some(Form::Rle),
        "lif" | "life" => Some(Form::Life106),
        "mc" => Some(Form::Macrocell),
        _ => match OTHER_FORMATS.iter().find(|(_, all)| all.split(' ').any(|it| it == extension)) {
            Some((what, _)) => bail!(
                "{} names {what}, which `life` cannot write; end the name in .rle, .cells, .csv, \
                 .json, .lif or .mc, and maybe .gz, or choose a form with `--to`",
                path.display()
            ),
            None => None,
        },
    })
}

/// Fails if the input, which is the file at `path` and is most like the form `old`, would lose more
/// than its old cells in the form `new`.
pub(crate) fn check_loses_nothing(
    path: &Path,
    world: &World,
    notes: &Notes,
    old: Form,
    new: Form,
) -> Result<()> {
    let lost = match (notes.lost_in(new), world) {
        _ if new == Form::Population => "its cells",
        (Some(lost), _) => lost,
        (_, World::Board(_)) if !new.keeps_the_kind_of(world) => "its edges",
        (_, World::Pattern(_)) if !new.keeps_the_kind_of(world) => {
            "that it is a pattern on the plane"
        }
        (_, World::Pattern(_)) if old.keeps_the_place() && !new.keeps_the_place() => {
            "the pattern's place on the plane"
        }
        _ => return Ok(()),
    };
    let would_rle_do = notes.lost_in(Form::Rle).is_none() && Form::Rle.keeps_the_kind_of(world);
    let advice = if would_rle_do { ", or use `--to rle`" } else { "" };
    bail!(
        "{} is the input too, and would lose {lost}; write to another file{advice}",
        path.display()
    )
}

/// Writes `world`, or says which form would hold it.
pub(crate) fn write_world(
    world: &World,
    notes: &Notes,
    form: Form,
    out: &mut dyn Write,
) -> Result<()> {
    life_formats::write_with_notes(world, notes, form, out).map_err(|error| match error {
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
