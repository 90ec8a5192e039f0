//! Cargo tells a program where it is built, in `OUT_DIR`, only if its package has a build script.

fn main() {}
