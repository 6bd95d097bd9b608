//! The builds for newer x86 processors, and the only `unsafe` code in the crate.
//!
//! Running an instruction that the processor lacks is undefined behaviour, and Rust cannot check that through a trait.
//! It cannot happen here: [`Avx2`] is private, only the two functions with `target_feature` use it, and [`builds`]
//! hands those out only after detecting their features. No pointer is read or written.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::board::Vector;
use super::explore::{Build, explore};
use super::lanes::Lanes;
use crate::engine::Grid;
use crate::engine::solver::tally::{Stop, Tally};

pub(super) fn builds() -> impl Iterator<Item = (&'static str, Build)> {
    let avx2 =
        is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("popcnt");
    let avx512 = avx2 && is_x86_feature_detected!("avx512vl") && is_x86_feature_detected!("avx512f");
    // SAFETY: each closure is dropped uncalled unless its features were just detected.
    let builds: [(bool, _, Build); 2] = [
        (avx512, "AVX-512", |grid, tally| unsafe { with_avx512(grid, tally) }),
        (avx2, "AVX2", |grid, tally| unsafe { with_avx2(grid, tally) }),
    ];
    builds.into_iter().filter_map(|(detected, name, build)| detected.then_some((name, build)))
}

#[target_feature(enable = "avx2,bmi1,popcnt")]
fn with_avx2(grid: &Grid, tally: &mut Tally) -> Result<(), Stop> {
    explore::<Avx2>(grid, tally)
}

/// The same 256-bit code, but the compiler has twice the registers and can fuse two logic operations into one.
#[target_feature(enable = "avx2,bmi1,popcnt,avx512f,avx512vl")]
fn with_avx512(grid: &Grid, tally: &mut Tally) -> Result<(), Stop> {
    explore::<Avx2>(grid, tally)
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

// SAFETY: the intrinsics need only AVX2 (see above), and the transmutes are between plain integers of equal size.
impl Lanes for Avx2 {
    const BOARDS: usize = 2;

    #[inline(always)]
    fn load(first: &Vector, second: &Vector) -> Self {
        Self(unsafe { _mm256_set_m128i(transmute::<Vector, __m128i>(*second), transmute::<Vector, __m128i>(*first)) })
    }

    #[inline(always)]
    fn store(self) -> [Vector; 2] {
        unsafe { transmute(self.0) }
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(unsafe { _mm256_and_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(unsafe { _mm256_or_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(unsafe { _mm256_add_epi32(self.0, other.0) })
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(unsafe { _mm256_sub_epi32(self.0, other.0) })
    }

    #[inline(always)]
    fn up<const BITS: i32>(self) -> Self {
        Self(unsafe { _mm256_slli_epi32::<BITS>(self.0) })
    }

    #[inline(always)]
    fn down<const BITS: i32>(self) -> Self {
        Self(unsafe { _mm256_srli_epi32::<BITS>(self.0) })
    }

    #[inline(always)]
    fn next_bands(self) -> [Self; 2] {
        unsafe {
            [Self(_mm256_shuffle_epi32::<0b11_00_10_01>(self.0)), Self(_mm256_shuffle_epi32::<0b11_01_00_10>(self.0))]
        }
    }

    #[inline(always)]
    fn zero_boards(self) -> u32 {
        let halves =
            unsafe { _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(self.0, _mm256_setzero_si256()))) };
        u32::from(halves & 0b0011 == 0b0011) | u32::from(halves & 0b1100 == 0b1100) << 1
    }
}
