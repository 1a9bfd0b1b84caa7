//! The dot product of 16-bit integers, which both networks need. `N` is a multiple of eight.

#[cfg(not(target_arch = "wasm32"))]
#[inline(always)]
pub fn dot<const N: usize>(one: &[i16; N], other: &[i16; N]) -> i32 {
    let products = one.iter().zip(other).map(|(&one, &other)| i32::from(one) * i32::from(other));
    products.fold(0, i32::wrapping_add)
}

/// The compiler finds other processors' instruction for this, but not WebAssembly's.
#[cfg(target_arch = "wasm32")]
#[inline(always)]
pub fn dot<const N: usize>(one: &[i16; N], other: &[i16; N]) -> i32 {
    use std::arch::wasm32::{i16x8, i32x4_add, i32x4_dot_i16x8, i32x4_extract_lane, i32x4_splat};

    let vector = |&[a, b, c, d, e, f, g, h]: &[i16; 8]| i16x8(a, b, c, d, e, f, g, h);
    let mut sums = i32x4_splat(0);
    for (one, other) in one.as_chunks().0.iter().zip(other.as_chunks().0) {
        sums = i32x4_add(sums, i32x4_dot_i16x8(vector(one), vector(other)));
    }
    let first = i32x4_extract_lane::<0>(sums).wrapping_add(i32x4_extract_lane::<1>(sums));
    first.wrapping_add(i32x4_extract_lane::<2>(sums)).wrapping_add(i32x4_extract_lane::<3>(sums))
}
