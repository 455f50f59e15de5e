// Which of the possible deals are likely, given how the others have bid and played.
//
// Few deals fit all three of them at once. But a seat's moves depend on its own hand alone, so the
// seat that tells most is read first, and each hand that fits it is kept while the other two are
// dealt several times. After every step the deals that fit badly are thinned out.
#pragma once

#include "hunches.h"
#include "model.h"

enum { MAX_DEALT = 512, MAX_IMAGINED = 3 * MAX_DEALT };

typedef struct {
  Cards hand[SEATS];
  double weight;
} World;

// What one round of imagining leaves to the next.
typedef struct {
  Knowledge knowledge;
  Hunches hunches;
  Random random;
  int dealt;
  World worlds[MAX_IMAGINED];
} Imagination;

// Returns whether any deal fits the position.
bool start_imagining(Imagination *imagination, const Rules *rules, const Position *position,
                     uint32_t seed);

// Fills `worlds` with a weighted sample and returns its size. The weights of all rounds are on one
// scale, so their samples can be pooled.
int imagine_worlds(Imagination *imagination, const Model *model, const Stakes *stakes,
                   const Belief *belief);
