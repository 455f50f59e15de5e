// The vector operations that the network needs, at the width of the machine.
#pragma once

#include <stdint.h>

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>
enum { VECTOR_BYTES = 16 };
#define MULTIPLY_PAIRS(a, b) wasm_i32x4_dot_i16x8((v128_t)(a), (v128_t)(b))
#elif defined(__AVX512BW__)
#include <immintrin.h>
enum { VECTOR_BYTES = 64 };
#define MULTIPLY_PAIRS(a, b) _mm512_madd_epi16((__m512i)(a), (__m512i)(b))
#elif defined(__AVX2__)
#include <immintrin.h>
enum { VECTOR_BYTES = 32 };
#define MULTIPLY_PAIRS(a, b) _mm256_madd_epi16((__m256i)(a), (__m256i)(b))
#else
#error "The kernel needs WebAssembly SIMD, AVX2 or AVX-512."
#endif

// How many vectors of sums stay in registers while a layer's inputs stream past. With eight,
// wasmtime runs out of registers and is a sixth slower.
enum { TILE = 4 };

enum { SHORT_LANES = VECTOR_BYTES / 2, INT_LANES = VECTOR_BYTES / 4 };

typedef int8_t Bytes __attribute__((vector_size(VECTOR_BYTES / 2), aligned(1), may_alias));
typedef int16_t Shorts __attribute__((vector_size(VECTOR_BYTES), aligned(2), may_alias));
typedef int32_t Ints __attribute__((vector_size(VECTOR_BYTES), aligned(4), may_alias));

static inline Shorts load_widened(const int8_t *bytes) {
  return __builtin_convertvector(*(const Bytes *)bytes, Shorts);
}

// Lane i is a[2i] * b[2i] + a[2i + 1] * b[2i + 1].
static inline Ints multiply_pairs(Shorts a, Ints b) { return (Ints)MULTIPLY_PAIRS(a, b); }
