// What each network is shown, as bits. Seats are counted from the one to move.
#pragma once

#include "stakes.h"

enum { NO_TERM = OUTPUTS };

// The different cards that a seat can play or pass. Cards that touch are one choice, named by the
// lowest.
typedef struct {
  int count;
  int8_t card[MOST_HELD];
  Cards equals[MOST_HELD];
} Choices;

typedef struct {
  uint64_t bits[PLAYER_WORDS];
  // The outputs that add up to each choice's logit: one for its suit and rank, and one each if it
  // is its suit's lowest card, cheapest winner or dearest loser. Those are hard to see by rank.
  uint8_t terms[RANKS][TERMS];
} PlayerInput;

void list_choices(const Rules *rules, const Deal *deal, Choices *choices);

// These two read no hand but that of the seat to move.
void bidder_input(const Stakes *stakes, const Deal *deal, uint64_t bits[BIDDER_WORDS]);
void player_input(const Stakes *stakes, const Deal *deal, const Choices *choices,
                  PlayerInput *input);

// The critic sees all four hands, between tricks.
void critic_input(const Stakes *stakes, const Deal *deal, uint64_t bits[CRITIC_WORDS]);
