//! The SIMD levels, and the choice between their copies of the kernel.

use std::fmt;

use fearless_simd::Fallback;

use super::kernel::{Backend, Kernel, Scratch};
use super::pieces::Piece;
use crate::{Control, Stopped};

/// A set of vector instructions that the counter can run on. All give the same answers.
///
/// ```
/// use nqueens_core::{Counter, Simd};
///
/// assert!(Simd::best().is_available());
/// assert_eq!(Counter::new().simd(Simd::Portable).count(8)?, 92);
/// # Ok::<(), nqueens_core::CountError>(())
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
    /// Plain Rust, for any CPU.
    Portable,
}

/// [`Kernel::points`] at one level.
pub(super) type Points =
    Box<dyn Fn(&Kernel, &Piece, &mut Scratch, &Control) -> Result<u64, Stopped> + Sync>;

pub(super) fn points_on(backend: impl Backend + Sync + 'static) -> Points {
    Box::new(move |kernel, piece, scratch, control| kernel.points(backend, piece, scratch, control))
}

impl Simd {
    /// The fastest level that this CPU has.
    pub fn best() -> Self {
        let fastest_first = [Self::Avx512, Self::Avx2, Self::Neon, Self::Simd128];
        fastest_first
            .into_iter()
            .find(|level| level.is_available())
            .unwrap_or(Self::Portable)
    }

    /// Whether this CPU has the level.
    pub fn is_available(self) -> bool {
        self.points().is_some()
    }

    pub(super) fn points(self) -> Option<Points> {
        match self {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx512 => fearless_simd::Level::new().as_avx512().map(points_on),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx2 => fearless_simd::Level::new().as_avx2().map(points_on),
            #[cfg(target_arch = "aarch64")]
            Self::Neon => fearless_simd::Level::new().as_neon().map(points_on),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Self::Simd128 => fearless_simd::Level::new().as_wasm_simd128().map(points_on),
            Self::Portable => Some(points_on(Fallback::new())),
            _ => None,
        }
    }
}

impl fmt::Display for Simd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Avx512 => "avx512",
            Self::Avx2 => "avx2",
            Self::Neon => "neon",
            Self::Simd128 => "simd128",
            Self::Portable => "portable",
        })
    }
}
