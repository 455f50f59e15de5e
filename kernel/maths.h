// Arithmetic that gives the same bits on every machine, which a C library does not promise.
#pragma once

#include <stdint.h>

static inline int min(int a, int b) { return a < b ? a : b; }
static inline int max(int a, int b) { return a > b ? a : b; }
static inline float lesser(float a, float b) { return a < b ? a : b; }
static inline float greater(float a, float b) { return a > b ? a : b; }

static const float LN2 = 0.69314718f;

typedef union {
  float value;
  int32_t bits;
} FloatBits;

// e^x for x <= 0, to five digits. It stops falling at e^-60, so products stay clear of subnormals.
static inline float exponential(float x) {
  x = greater(x, -60);
  int halvings = (int)(0.5f - x * (1 / LN2));
  float r = x + (float)halvings * LN2;
  float series = 1 + r * (1 + r * (1.f / 2 + r * (1.f / 6 + r * (1.f / 24 + r * (1.f / 120)))));
  return series * (FloatBits){.bits = (127 - halvings) << 23}.value;
}

static inline float any_exponential(float x) { return x > 0 ? 1 / exponential(-x) : exponential(x); }

// ln x for x > 0, to five digits.
static inline float logarithm(float x) {
  int32_t bits = (FloatBits){.value = x}.bits;
  float mantissa = (FloatBits){.bits = (bits & 0x7FFFFF) | 127 << 23}.value;
  float z = (mantissa - 1) / (mantissa + 1), zz = z * z;
  return (float)((bits >> 23) - 127) * LN2 + 2 * z * (1 + zz * (1.f / 3 + zz * (0.2f + zz / 7)));
}

static inline int argmax(const float *values, int n) {
  int best = 0;
  for (int i = 1; i < n; i++)
    if (values[i] > values[best]) best = i;
  return best;
}

// Replaces `values` by chances in proportion to e^(value / temperature).
static inline void softmax(float *values, int n, float temperature) {
  float top = values[argmax(values, n)], sharpness = 1 / temperature, total = 0;
  for (int i = 0; i < n; i++) values[i] = exponential((values[i] - top) * sharpness);
  for (int i = 0; i < n; i++) total += values[i];
  float share = 1 / total;
  for (int i = 0; i < n; i++) values[i] *= share;
}

// SplitMix64. Copy one to give two branches the same luck.
typedef struct {
  uint64_t state;
} Random;

static inline uint64_t random_bits(Random *random) {
  uint64_t z = random->state += 0x9E3779B97F4A7C15;
  z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
  z = (z ^ z >> 27) * 0x94D049BB133111EB;
  return z ^ z >> 31;
}

static inline Random random_fork(Random *random) { return (Random){random_bits(random)}; }

static inline int random_below(Random *random, int n) {
  return (int)((random_bits(random) >> 32) * (uint64_t)n >> 32);
}

static inline float random_fraction(Random *random) {
  return (float)(int32_t)(random_bits(random) >> 40) * 0x1p-24f;
}

static inline int random_choice(Random *random, const float *chances, int n) {
  float left = random_fraction(random);
  for (int i = 0; i < n - 1; i++)
    if ((left -= chances[i]) < 0) return i;
  return n - 1;
}
