// Dealing the cards that a seat cannot see, in the ways that fit the bids and the play.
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
  // How readily each unseen card goes to each other seat: 0 if it cannot, and at first 1 if it can.
  // A deal is drawn in proportion to the product of its cards' odds.
  float odds[MOST_UNSEEN][OTHERS];
  // The sum of those products over the ways to deal the first n unseen cards with a to the next
  // seat, b to the one after it, and the rest to the third.
  float ways[MOST_UNSEEN + 1][MOST_HELD + 1][MOST_HELD + 1];
  float plain_ways;  // how many deals fit
} Knowledge;

// Returns whether any deal fits the position.
bool learn(Knowledge *knowledge, const Rules *rules, const Position *position);

// Brings `ways` up to date with `odds`, and returns the sum over all the deals.
float count_ways(Knowledge *knowledge);

// From now on, deals this hand to that seat, and the other cards by the same odds as before.
void fix_hand(Knowledge *knowledge, int other, Cards hand);

// Luck that depends on nothing but the position and the seed.
Random seed_from(const Position *position, uint32_t seed);

void deal_unseen(const Knowledge *knowledge, Random *random, Cards hands[SEATS]);
