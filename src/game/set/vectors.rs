//! What the kernels share: wider registers on the machines that have them, and tests without branches.

use fearless_simd::{Level, Simd};

/// Evaluates `$body` with AVX2 and the bit instructions that come with it, where there are such.
/// Only code that is inlined into the body gains them, and the body is compiled twice. `$simd` is
/// the token that vector types ask for.
macro_rules! vectorized {
    (|$simd:ident| $body:expr) => {
        match $crate::game::set::vectors::best() {
            Some($simd) => fearless_simd::Simd::vectorize(
                $simd,
                #[inline(always)]
                || $body,
            ),
            None => $crate::game::set::vectors::elsewhere(
                #[inline(always)]
                || {
                    let $simd = $crate::game::set::vectors::baseline();
                    $body
                },
            ),
        }
    };
    ($body:expr) => {
        $crate::game::set::vectors::vectorized!(|_simd| $body)
    };
}
pub(crate) use vectorized;

#[inline(always)]
pub fn best() -> Option<impl Simd> {
    cfg_select! {
        any(target_arch = "x86", target_arch = "x86_64") => Level::new().as_avx2(),
        _ => Some(baseline()),
    }
}

/// What every machine of this architecture has.
#[inline(always)]
pub fn baseline() -> impl Simd {
    let simd = cfg_select! {
        target_feature = "sse2" => Level::baseline().as_sse2(),
        target_arch = "aarch64" => Level::baseline().as_neon(),
        _ => Some(fearless_simd::Fallback::new()),
    };
    simd.expect("the architecture includes it")
}

/// Keeps the code for older machines out of the cache of newer ones.
#[cold]
#[inline(never)]
pub fn elsewhere<R>(work: impl FnOnce() -> R) -> R {
    work()
}

/// An array of the body's values for the indices 0, 1 and 2. Unlike a loop or a closure, this is
/// always unrolled, so the vectors stay in registers.
macro_rules! three {
    (|$index:ident| $body:expr) => {
        [
            three!($index = 0, $body),
            three!($index = 1, $body),
            three!($index = 2, $body),
        ]
    };
    ($index:ident = $value:literal, $body:expr) => {{
        let $index: usize = $value;
        $body
    }};
}
pub(crate) use three;

/// Visits the items that pass a test which cannot be predicted. It tests many before it branches.
#[inline(always)]
pub fn sift<'a, T>(items: &'a [T], passes: impl Fn(&T) -> bool, mut visit: impl FnMut(&'a T)) {
    for block in items.chunks(64) {
        let test = |passed: u64, item| passed << 1 | u64::from(passes(item));
        let mut passed = block.iter().rev().fold(0, test);
        while passed != 0 {
            visit(&block[passed.trailing_zeros() as usize]);
            passed &= passed - 1;
        }
    }
}
