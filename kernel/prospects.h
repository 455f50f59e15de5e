// Figures for the coach. None of them chooses a move.
#pragma once

#include "belief.h"
#include "match.h"

// For a seat about to bid: plays out at least `deals` imagined deals after `bid`, or after the
// network's own if that is NO_BID. Returns whether the position is possible.
bool tally_deals(const Model *model, const Stakes *stakes, const Position *position,
                 const Belief *belief, int bid, int deals, Tally *tally);

// Each seat's chance of winning the match, for an onlooker who sees all four hands as dealt.
void match_chances(const Model *model, const Stakes *stakes, const Standing *standing,
                   const Position *position, const Cards dealt[SEATS], float chances[SEATS]);
