// Cards as bits. Each suit has 16 bits with its top lowest, so a smaller number is a higher card.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "boundary.h"

#ifdef __BMI2__
#include <immintrin.h>
#endif

enum { RANKS = 13, SPADES = 0 };

typedef uint64_t Cards;

static const Cards PLAIN_DECK = 0x1FFF1FFF1FFF1FFF;
static const Cards HONOURS = 0x000F000F000F000F;

static inline Cards only(int card) { return (Cards)1 << card; }
static inline int suit_of(int card) { return card / SUIT_BITS; }
static inline Cards whole_suit(int suit) { return (Cards)0xFFFF << (suit * SUIT_BITS); }
static inline int count(Cards cards) { return __builtin_popcountll(cards); }
static inline int highest(Cards cards) { return __builtin_ctzll(cards); }
static inline int lowest(Cards cards) { return 63 - __builtin_clzll(cards); }
static inline Cards above(int card) { return (only(card) - 1) & whole_suit(suit_of(card)); }
static inline Cards below(int card) { return (~(Cards)1 << card) & whole_suit(suit_of(card)); }

static const uint64_t EACH_BYTE = 0x0101010101010101;

// Eight bits as eight bytes: a copy of them in each byte, of which each keeps its own.
static inline uint64_t spread(uint64_t bits) {
  uint64_t kept = (bits & 0xFF) * EACH_BYTE & 0x8040201008040201;
  return (kept + 0x7F * EACH_BYTE) >> 7 & EACH_BYTE;
}

// How many of the eight bytes, each under 128, are at most n.
static inline int bytes_up_to(uint64_t bytes, int n) {
  return count(((n + 128) * EACH_BYTE - bytes) & 128 * EACH_BYTE);
}

// Counting from 0 at the highest. Running totals find its byte and then its bit, with no branch.
static inline int nth_card(Cards cards, int n) {
  uint64_t sizes = cards - (cards >> 1 & 0x55 * EACH_BYTE);
  sizes = (sizes & 0x33 * EACH_BYTE) + (sizes >> 2 & 0x33 * EACH_BYTE);
  uint64_t totals = ((sizes + (sizes >> 4)) & 0x0F * EACH_BYTE) * EACH_BYTE;
  int skipped = 8 * bytes_up_to(totals, n), before = totals << 8 >> skipped & 0xFF;
  return skipped + bytes_up_to(spread(cards >> skipped) * EACH_BYTE, n - before);
}

static inline uint32_t ranks_in(Cards cards, int suit) {
  return (cards >> (suit * SUIT_BITS)) & 0xFFFF;
}

// The places of `cards` among `among`: once the ace is gone, the king is bit 0.
static inline uint32_t renumber(uint32_t cards, uint32_t among) {
#ifdef __BMI2__
  return _pext_u32(cards, among);
#else
  uint32_t places = 0;
  for (; cards; cards &= cards - 1) places |= 1u << count(among & ((cards & -cards) - 1));
  return places;
#endif
}
