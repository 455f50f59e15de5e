// Which of the possible deals are likely, given how the others have bid and played.
#pragma once

#include "hunches.h"
#include "model.h"

enum { MAX_DEALT = 512 };

// Fills `worlds` with a weighted sample and returns its size. The weights of different calls on
// one position are on one scale, so their samples can be pooled. `hunches` starts as zeros, and
// carries what each call has found to the next.
int imagine_worlds(const Model *model, const Stakes *stakes, Knowledge *knowledge, Hunches *hunches,
                   const Belief *belief, Random *random, World worlds[MAX_DEALT]);
