use fearless_simd::Level;

use crate::name::display_and_parse_by_name;

/// A set of vector instructions that the counter can run on. All give the same answers.
///
/// ```
/// use nqueens_core::Counter;
/// use nqueens_core::counting::Simd;
///
/// assert!(Simd::best().is_available());
/// assert_eq!(Counter::new().simd(Simd::Portable).count(8)?, 92);
/// # Ok::<(), nqueens_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Simd {
    /// x86 AVX-512, as on Ice Lake, Zen 4 and later.
    Avx512,
    /// x86 AVX2, with the rest of x86-64-v3.
    Avx2,
    /// 64-bit Arm NEON.
    Neon,
    /// WebAssembly SIMD. It cannot be detected: build with `-C target-feature=+simd128`.
    Simd128,
    /// For any CPU: SSE2 on x86-64, and plain Rust elsewhere.
    Portable,
}

impl Simd {
    /// Every level, the fastest first.
    pub const ALL: &[Self] = &[
        Self::Avx512,
        Self::Avx2,
        Self::Neon,
        Self::Simd128,
        Self::Portable,
    ];

    /// The fastest level that this CPU has.
    pub fn best() -> Self {
        let mut levels = Self::ALL.iter().copied();
        let best = levels.find(|level| level.is_available());
        best.unwrap_or(Self::Portable)
    }

    /// Whether this CPU has the level.
    pub fn is_available(self) -> bool {
        self.level().is_some()
    }

    /// The proof that this CPU has the level, which its instructions need.
    pub(super) fn level(self) -> Option<Level> {
        match self {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx512 => Level::new().as_avx512().map(Level::Avx512),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx2 => Level::new().as_avx2().map(Level::Avx2),
            #[cfg(target_arch = "aarch64")]
            Self::Neon => Level::new().as_neon().map(Level::Neon),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Self::Simd128 => Level::new().as_wasm_simd128().map(Level::WasmSimd128),
            // Every x86-64 CPU has SSE2, which counts half as fast again as plain Rust.
            #[cfg(target_arch = "x86_64")]
            Self::Portable => Level::new().as_sse2().map(Level::Sse2),
            #[cfg(not(target_arch = "x86_64"))]
            Self::Portable => Some(Level::fallback()),
            _ => None,
        }
    }

    /// Its name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Avx512 => "avx512",
            Self::Avx2 => "avx2",
            Self::Neon => "neon",
            Self::Simd128 => "simd128",
            Self::Portable => "portable",
        }
    }
}

display_and_parse_by_name!(Simd, "SIMD level");
