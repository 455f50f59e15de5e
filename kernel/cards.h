// Cards as bits. Each suit has 16 bits with its ace lowest, so a smaller number is a higher card.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#ifdef __BMI2__
#include <immintrin.h>
#endif

enum { SEATS = 4, SUITS = 4, RANKS = 13, TRICKS = 13, SUIT_BITS = 16, SPADES = 0, NO_CARD = -1 };

typedef uint64_t Cards;

static const Cards DECK = 0x1FFF1FFF1FFF1FFF;
static const Cards HONOURS = 0x000F000F000F000F;

static inline Cards only(int card) { return (Cards)1 << card; }
static inline int suit_of(int card) { return card / SUIT_BITS; }
static inline Cards whole_suit(int suit) { return (Cards)0xFFFF << (suit * SUIT_BITS); }
static inline int count(Cards cards) { return __builtin_popcountll(cards); }
static inline int highest(Cards cards) { return __builtin_ctzll(cards); }
static inline int lowest(Cards cards) { return 63 - __builtin_clzll(cards); }
static inline Cards above(int card) { return (only(card) - 1) & whole_suit(suit_of(card)); }
static inline Cards below(int card) { return (~(Cards)1 << card) & whole_suit(suit_of(card)); }

// Counting from 0 at the highest. It halves the range six times, with no branch to mispredict.
static inline int nth_card(Cards cards, int n) {
  int card = 0;
  for (int width = 32; width; width /= 2) {
    int first = count(cards >> card & (only(width) - 1)), beyond = -(n >= first);
    n -= first & beyond;
    card += width & beyond;
  }
  return card;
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
