// A paired test of two models without search, fast enough to run while training.
#pragma once

#include "model.h"

// Plays each shuffle twice, two seats against two, seats swapped, and writes for each the mean
// payoff of the challenger's seats less the holder's.
void duel(const Model *challenger, const Model *holder, const Stakes *stakes, Random random,
          int shuffles, float *edges);
