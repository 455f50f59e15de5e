// Which of the possible deals are likely, given how the others have bid and played.
#pragma once

#include "model.h"
#include "unseen.h"

enum { MAX_DEALT = 512 };

typedef struct {
  Cards hand[SEATS];
  double weight;
} World;

// Fills `worlds` with a weighted sample and returns its size. The weights of different calls on
// one position are on one scale, so their samples can be pooled.
int imagine_worlds(const Model *model, const Stakes *stakes, const Knowledge *knowledge,
                   const Belief *belief, Random *random, World worlds[MAX_DEALT]);
