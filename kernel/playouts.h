// Two moves, each played to the end of the same imagined deals, for the coach to compare.
#pragma once

#include "belief.h"
#include "match.h"

// Fills `results` with as many deals as fit. Returns whether the position is possible.
bool play_out_both(const Model *model, const Stakes *stakes, const Standing *standing,
                   const Position *position, const Rivals *rivals, PlayOuts *results);
