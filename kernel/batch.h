// Many deals played side by side, for those who train their own bots. See hukum/envs/batch.py.
#pragma once

#include "deal.h"

typedef struct {
  Deal deal;
  Cards played[SEATS], table;
  Cards given[SEATS];  // to its partner, and not yet given back
  Random random;
} Game;

void reset_games(const Games *games, uint64_t seed);

// Makes each game's action, and deals again where that ends the deal. Returns 0, or else, having
// changed nothing, one more than the number of the first game whose action is not legal.
int step_games(const Games *games);

// Fills `actions` with a uniformly random legal one for each game.
void sample_actions(const Games *games);

// Fills `results` by playing a copy of each game to its end at random.
void play_out_games(const Games *games);
