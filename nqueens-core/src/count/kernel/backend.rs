//! The vector types that the kernel is written over, one set for each SIMD level.

use fearless_simd::{Fallback, Simd, SimdInt, SimdNarrow, u32x4, u32x8, u64x2};

/// Holding a value proves that the CPU has the level.
pub(in crate::count) trait Backend: Copy {
    type Token: Simd;
    /// One register of narrow masks.
    type Narrow: SimdInt<Self::Token, Element = u32>;
    /// One register of wide masks.
    type Wide: SimdInt<Self::Token, Element = u64>
        + SimdNarrow<Self::Token, Narrowed = Self::Narrow>;
    /// A bit for each half of a block.
    type Slice: SimdInt<Self::Token, Element = u32>;
    /// The same for a block that is at most half full.
    type ShortSlice: SimdInt<Self::Token, Element = u32>;
    /// Whether packing the chosen lanes of a register beats a scalar loop.
    const CAN_COMPRESS: bool = true;

    fn token(self) -> Self::Token;

    /// Runs `work` with the level's instructions. Only what is inlined into it gets them.
    #[inline(always)]
    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        self.token().vectorize(work)
    }
}

// A target with no vector level has no use for it.
#[allow(unused_macros)]
macro_rules! backend {
    ($token:ty: $narrow:ident, $wide:ident, $slice:ident, $short:ident) => {
        impl Backend for $token {
            type Token = Self;
            type Narrow = fearless_simd::$narrow<Self>;
            type Wide = fearless_simd::$wide<Self>;
            type Slice = fearless_simd::$slice<Self>;
            type ShortSlice = fearless_simd::$short<Self>;

            #[inline(always)]
            fn token(self) -> Self {
                self
            }
        }
    };
}

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
backend!(fearless_simd::Avx512: u32x16, u64x8, u32x16, u32x8);
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
backend!(fearless_simd::Avx2: u32x8, u64x4, u32x16, u32x8);
#[cfg(target_arch = "aarch64")]
backend!(fearless_simd::Neon: u32x4, u64x2, u32x16, u32x8);
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
backend!(fearless_simd::WasmSimd128: u32x4, u64x2, u32x8, u32x4);

impl Backend for Fallback {
    type Token = Self;
    type Narrow = u32x4<Self>;
    type Wide = u64x2<Self>;
    type Slice = u32x8<Self>;
    type ShortSlice = u32x4<Self>;
    const CAN_COMPRESS: bool = false;

    #[inline(always)]
    fn token(self) -> Self {
        self
    }
}
