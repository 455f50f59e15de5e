// Dealing the cards that a seat cannot see, uniformly among the ways that fit the bids and the
// play.
#pragma once

#include "deal.h"

enum { OTHERS = SEATS - 1, MOST_UNSEEN = SEATS * TRICKS - (2 * TRICKS - MOST_HELD) };

// A position replayed.
typedef struct {
  const Position *position;
  const Rules *rules;
  Deal before[MOVES], now;  // `now` has the one known hand; the earlier ones have none
  Cards played[SEATS];
  int held[SEATS];  // how many cards each seat has now
  int bidding_moves, unseen_count;
  int8_t unseen[MOST_UNSEEN];
  // The ways to deal the first n unseen cards with a to the next seat, b to the one after it,
  // and the rest to the third.
  float ways[MOST_UNSEEN + 1][MOST_HELD + 1][MOST_HELD + 1];
} Knowledge;

// Returns whether any deal fits the position.
bool learn(Knowledge *knowledge, const Rules *rules, const Position *position);

// Luck that depends on nothing but the position and the seed.
Random seed_from(const Position *position, uint32_t seed);

void deal_unseen(const Knowledge *knowledge, Random *random, Cards hands[SEATS]);
