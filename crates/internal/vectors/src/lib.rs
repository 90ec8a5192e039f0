//! For the tests of the approaches that choose their vectors when the program runs.

use fearless_simd::Level;

/// The portable code, and every instruction set that this processor has.
pub fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let older = [
        best.as_sse2().map(Level::Sse2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_avx2().map(Level::Avx2),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let older = [None];
    [Level::fallback(), best].into_iter().chain(older.into_iter().flatten()).collect()
}
