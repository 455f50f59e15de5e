// The vector operations that the network needs, at the width of the machine.
#pragma once

#include <stdint.h>

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>
enum { VECTOR_BYTES = 16 };
#define MULTIPLY_PAIRS(a, b) wasm_i32x4_dot_i16x8((v128_t)(a), (v128_t)(b))
#define ZIP_FIRST(a, b) wasm_i16x8_shuffle((v128_t)(a), (v128_t)(b), 0, 8, 1, 9, 2, 10, 3, 11)
#define ZIP_LAST(a, b) wasm_i16x8_shuffle((v128_t)(a), (v128_t)(b), 4, 12, 5, 13, 6, 14, 7, 15)
#define SIGN_BITS(a, b) wasm_i8x16_bitmask(wasm_i8x16_narrow_i16x8((v128_t)(a), (v128_t)(b)))
#elif defined(__AVX2__)
#include <immintrin.h>
enum { VECTOR_BYTES = 32 };
#define MULTIPLY_PAIRS(a, b) _mm256_madd_epi16((__m256i)(a), (__m256i)(b))
#define ZIP_FIRST(a, b) _mm256_unpacklo_epi16((__m256i)(a), (__m256i)(b))
#define ZIP_LAST(a, b) _mm256_unpackhi_epi16((__m256i)(a), (__m256i)(b))
#define SIGN_BITS(a, b) \
  _mm256_movemask_epi8( \
      _mm256_permute4x64_epi64(_mm256_packs_epi16((__m256i)(a), (__m256i)(b)), 0xD8))
#else
#error "The kernel needs WebAssembly SIMD or AVX2."
#endif

enum { SHORT_LANES = VECTOR_BYTES / 2, INT_LANES = VECTOR_BYTES / 4 };

// Sums are unsigned, because they may wrap around on the way to a result that fits.
typedef int16_t Shorts __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef uint16_t ShortSums __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef uint32_t Sums __attribute__((vector_size(VECTOR_BYTES), may_alias));

// Lane i is a[2i] * b[2i] + a[2i + 1] * b[2i + 1].
static inline Sums multiply_pairs(Shorts a, Sums b) { return (Sums)MULTIPLY_PAIRS(a, b); }

// Lanes from `a` and `b` by turns: of every eight, the first four or the last.
static inline Shorts zip(Shorts a, Shorts b, int half) {
  return (Shorts)(half ? ZIP_LAST(a, b) : ZIP_FIRST(a, b));
}

// A bit for each of 64 numbers that is above zero.
static inline uint64_t positive_among_64(const int16_t *numbers) {
  uint64_t bits = 0;
  for (int i = 0; i < 64; i += VECTOR_BYTES) {
    const Shorts *two = (const Shorts *)(numbers + i);
    bits |= (uint64_t)(uint32_t)SIGN_BITS(two[0] > 0, two[1] > 0) << i;
  }
  return bits;
}
