// Self-play: deals in which the model takes all four seats, and the lessons that they teach it.
#pragma once

#include "model.h"

// Every move of a decision is tried on the same cards, so a lesson compares moves with the luck
// of the deal taken out.
typedef struct {
  uint64_t bits[BIDDER_WORDS];
  float worth[BIDS];
  uint8_t tried[16];
} BidLesson;

typedef struct {
  PlayerInput input;
  float worth[RANKS];
  int32_t count;
} PlayLesson;

typedef struct {
  uint64_t bits[CRITIC_WORDS];
  float further[SEATS][CRITIC_STRIDE];
  int32_t tricks_left;
} CriticLesson;

typedef struct {
  uint64_t seed;
  int32_t deals, stakes_count;
  float study_share;  // of the card decisions, how many become lessons
  float trace_decay;  // the lambda of TD(lambda), per trick
  // Filled in by `self_play`.
  int32_t bid_lessons, play_lessons, critic_lessons;
  int32_t bid_total, nils, contracts_made;
} Batch;

// Each deal draws one of `stakes`, and adds at most 4 bid, 48 play and 11 critic lessons.
void self_play(const Model *model, const Stakes *stakes, Batch *batch, BidLesson *bids,
               PlayLesson *plays, CriticLesson *critics);
