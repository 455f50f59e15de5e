// The worth of each move: tried in the same imagined deals, played a little way on, then forecast.
#pragma once

#include "belief.h"
#include "match.h"

enum { MAX_OPTIONS = BIDS };

typedef struct {
  uint32_t seed;
  int32_t work;        // in network evaluations; with none, the answer is the network's alone
  int32_t every_move;  // try even the moves that the network rules out, and never stop early
  int32_t tricks_ahead, tricks_after_bid;
  float trust;  // standard errors of doubt that it takes to overturn a factor of e in the prior
  Reading reading;
} Effort;

typedef struct {
  Cards equals;  // the cards that are as good as `move`, itself included
  int32_t move;
  int32_t worlds;  // how many it was tried in; the rest is zero if none
  float prior;     // the chance that the network gives it
  float worth;     // the chance of winning the match, plus some for the edge
  float error;     // the standard error of its worth less the chosen move's
  float win, edge;
  float made;  // the chance of making the contract or nil
} Option;

typedef struct {
  int32_t count, chosen;
  float luck;  // a fraction that depends only on the position and the seed
  int32_t work_done;
  Option options[MAX_OPTIONS];
} Answer;

// Returns whether the position is possible.
bool search(const Model *model, const Stakes *stakes, const Standing *standing,
            const Position *position, const Effort *effort, Answer *answer);
