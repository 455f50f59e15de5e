// Many deals played side by side, for those who train their own bots. See hukum/envs/batch.py.
#pragma once

#include "deal.h"

enum { CARDS = SUITS * RANKS, ACTIONS = CARDS + BIDS, PLANES = 7 };
enum { OBSERVATION = PLANES * CARDS + 2 * SEATS + 1 };

typedef struct {
  Deal deal;
  Cards played[SEATS], table;
  Random random;
} Game;

// The arrays are the host's, with a row for each game. Those of bytes need 16 to spare at the end.
typedef struct {
  const Rules *rules;
  int count;
  Game *games;
  uint8_t *observations, *masks;
  int32_t *turns, *actions;
  int8_t (*results)[2][SEATS];  // the bids and the tricks of a finished deal, for Python to score
  uint8_t *dones;
} Games;

void reset_games(const Games *games, uint64_t seed);

// Makes each game's action, and deals again where that ends the deal. Returns 0, or else, having
// changed nothing, one more than the number of the first game whose action is not legal.
int step_games(const Games *games);

// Fills `actions` with a uniformly random legal one for each game.
void sample_actions(const Games *games);

// Fills `results` by playing a copy of each game to its end at random.
void play_out_games(const Games *games);
