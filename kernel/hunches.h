// Which cards make each seat's moves likely, learned from the deals imagined so far.
//
// Most deals drawn blindly fit the others' moves badly, and are wasted. So later ones give each
// card more often to the seat that it suits. They are weighed down by as much, so no mean changes.
#pragma once

#include "unseen.h"

enum { BY_BIDS, BY_PLAY, STAGES };

// About one seat's bid or its play. The sums are those of a regression of its fit, which is the
// logarithm of the chance of those moves, on whether it holds a card.
typedef struct {
  float together[CARD_NUMBERS], card_spread[CARD_NUMBERS], fit_spread, hands;
  float slope[CARD_NUMBERS];
} Trend;

// It starts as zeros.
typedef struct {
  Trend trends[OTHERS][STAGES];
} Hunches;

void note_fits(Trend *trend, const Cards *hands, const float *fits, int size);

// The fit that was expected of this hand when it was dealt, up to a constant.
float expected_fit(const Trend *trend, Cards hand);

// How much a seat's fit varies from hand to hand.
float telling(const Hunches *hunches, int other);

// Sets the odds by which `knowledge` deals, so that a deal's chance is in proportion to the
// exponential of its expected fits. Returns the mean of that over deals drawn blindly.
double follow_hunches(Hunches *hunches, Knowledge *knowledge);
