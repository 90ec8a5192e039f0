//! For the approaches that choose their vectors when the program runs.

/// Defines `levels()`: the portable code, and every instruction set that this processor has. The
/// crate needs `fearless_simd`, with `force_support_fallback` for its tests.
#[doc(hidden)]
#[macro_export]
macro_rules! vector_levels {
    () => {
        fn levels() -> Vec<fearless_simd::Level> {
            use fearless_simd::Level;
            let best = Level::new();
            #[allow(unused_mut, reason = "other processors have one level")]
            let mut levels = vec![Level::fallback(), best];
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            {
                levels.extend(best.as_sse2().map(Level::Sse2));
                levels.extend(best.as_sse4_2().map(Level::Sse4_2));
                levels.extend(best.as_avx2().map(Level::Avx2));
            }
            levels
        }
    };
}
