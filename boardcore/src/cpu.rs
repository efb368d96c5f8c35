//! The workspace's one `unsafe` block outside `ffi`.
//!
//! A shipped library must run on any x86-64, whose baseline has no instruction to count bits.
//! Move generators count bits all day; `docs/performance.md` has the measured gain.

/// Runs `work` compiled for POPCNT, BMI and AVX2 if this processor has them, and as is otherwise.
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

        static AVAILABLE: LazyLock<bool> = LazyLock::new(|| {
            has!("popcnt") && has!("lzcnt") && has!("bmi1") && has!("bmi2") && has!("avx2")
        });

        if *AVAILABLE {
            #[allow(unsafe_code)]
            // SAFETY: the processor has every feature that `fast` is compiled for.
            return unsafe { fast(work) };
        }
    }
    work()
}
