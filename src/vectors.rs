//! Wider registers for plain loops, on the machines that have them.

/// Evaluates `$body` with AVX2 and the bit instructions that come with it, where there are such.
/// Only code that is inlined into the body gains them, and the body is compiled twice.
macro_rules! vectorized {
    ($body:expr) => {
        $crate::vectors::with_best_instructions(
            #[inline(always)]
            || $body,
        )
    };
}
pub(crate) use vectorized;

#[inline(always)]
pub fn with_best_instructions<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if let Some(avx2) = fearless_simd::Level::new().as_avx2() {
        return fearless_simd::Simd::vectorize(avx2, work);
    }
    work()
}
