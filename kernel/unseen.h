// Dealing the cards that a seat cannot see, uniformly among the ways that fit the play.
#pragma once

#include "deal.h"

enum { MOVES = SEATS + SEATS * TRICKS, OTHERS = SEATS - 1 };

// All that the kernel is ever told about a real deal: one hand, and what everyone saw.
typedef struct {
  Cards hand;  // of the seat to move
  int32_t dealer, move_count;
  int8_t moves[MOVES];  // the bids in turn, then the cards
} Position;

// A position replayed.
typedef struct {
  const Position *position;
  const Rules *rules;
  Deal before[MOVES], now;  // `now` has the one known hand; the earlier ones have none
  Cards played[SEATS];
  int unseen_count;
  int8_t unseen[OTHERS * TRICKS];
  // The ways to deal the first n unseen cards with a to the next seat, b to the one after it,
  // and the rest to the third.
  float ways[OTHERS * TRICKS + 1][TRICKS + 1][TRICKS + 1];
} Knowledge;

// Returns whether any deal fits the position.
bool learn(Knowledge *knowledge, const Rules *rules, const Position *position);

void deal_unseen(const Knowledge *knowledge, Random *random, Cards hands[SEATS]);
