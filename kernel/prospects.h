// Figures for the coach. None of them chooses a move.
#pragma once

#include "belief.h"
#include "match.h"

// Means over whole deals, each played out by the network.
typedef struct {
  float points, tricks;           // our side's points, and our own tricks
  float wins[SUITS * SUIT_BITS];  // the chance that each of our cards takes a trick
  float cuts[SUITS * SUIT_BITS];  // and that it does so by cutting
} Tally;

// For a seat about to bid: plays out at least `deals` imagined deals after `bid`, or after the
// network's own if that is NO_BID. Returns whether the position is possible.
bool tally_deals(const Model *model, const Stakes *stakes, const Position *position,
                 const Reading *reading, int bid, int deals, Tally *tally);

// Each seat's chance of winning the match, for an onlooker who sees all four hands as dealt.
void match_chances(const Model *model, const Stakes *stakes, const Standing *standing,
                   const Position *position, const Cards dealt[SEATS], float chances[SEATS]);
