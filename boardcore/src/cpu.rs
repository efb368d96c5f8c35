//! The workspace's two `unsafe` blocks outside `ffi`. `docs/performance.md` has their measured gains.

/// Runs `work` compiled for POPCNT, BMI and AVX2 if this processor has them, and as is otherwise.
///
/// A shipped library must run on any x86-64, whose baseline has no instruction to count bits.
///
/// Only code inlined into `work` gains, so mark it and what it calls `#[inline(always)]`.
#[inline(always)]
pub fn with_fast_bits<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    {
        use std::{is_x86_feature_detected as has, sync::LazyLock};

        #[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2,avx2")]
        fn fast<T>(work: impl FnOnce() -> T) -> T {
            work()
        }

        /// Inlined, its stack frame would be set up for every call of `fast` too.
        #[inline(never)]
        fn plain<T>(work: impl FnOnce() -> T) -> T {
            work()
        }

        static AVAILABLE: LazyLock<bool> = LazyLock::new(|| {
            has!("popcnt") && has!("lzcnt") && has!("bmi1") && has!("bmi2") && has!("avx2")
        });

        if *AVAILABLE {
            #[allow(unsafe_code)]
            // SAFETY: the processor has every feature that `fast` is compiled for.
            return unsafe { fast(work) };
        }
        plain(work)
    }
    #[cfg(not(all(feature = "std", target_arch = "x86_64")))]
    work()
}

/// Asks the processor to bring `value` into its cache, without waiting for it.
#[inline(always)]
pub fn prefetch<T>(value: &T) {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse"))]
    #[allow(unsafe_code)]
    // SAFETY: this build has SSE, and a prefetch neither reads nor writes for the program.
    unsafe {
        use core::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(core::ptr::from_ref(value).cast());
    }
    // Elsewhere there is nothing to do.
    _ = value;
}
