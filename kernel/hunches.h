// Which cards make each seat's moves likely, learned from the deals imagined so far.
//
// Most deals drawn blindly fit the others' moves badly, and are wasted. So later ones give each
// card more often to the seat that it suits. They are weighed down by as much, so no mean changes.
#pragma once

#include "unseen.h"

typedef struct {
  Cards hand[SEATS];
  double weight;
  float fit[OTHERS];  // the log of the chance of each other seat's moves, in the latest stage
} World;

enum { BY_BIDS, BY_PLAY, STAGES };

// The sums of a regression of a seat's fit on whether it holds a card.
typedef struct {
  float together[MOST_UNSEEN], card_spread[MOST_UNSEEN], fit_spread, worlds;
} Trend;

// It starts as zeros.
typedef struct {
  Trend trends[STAGES][OTHERS];
  double ways;
} Hunches;

void note_fits(Hunches *hunches, const Knowledge *knowledge, int stage, const World *worlds,
               int size);

// Sets the odds by which `knowledge` deals.
void follow_hunches(Hunches *hunches, Knowledge *knowledge);

// Deals by those odds. The weight is the deal's chance if drawn blindly, over its chance by them.
World deal_by_hunches(const Hunches *hunches, const Knowledge *knowledge, Random *random);
