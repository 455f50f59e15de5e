// From the tricks of this deal to the chance of winning the match.
#pragma once

#include "stakes.h"

// The match before this deal, in tricks of contract. hukum.bots.standing fills it in.
typedef struct {
  float score[SEATS];
  float bag_debt[SEATS];  // what the bags already held are expected to cost
  float target, floor;    // infinite where there is none
  float deals_left;       // after this one, at most
  float pace;             // what the leader gains in a deal
  float spread;           // the lead that multiplies the odds by e, with one deal to come
  float edge_weight;      // what a point of edge is worth beside the chance of winning
} Standing;

float win_chance(const Stakes *stakes, const Standing *standing, const Deal *deal,
                 const Forecast *forecast, int seat);
