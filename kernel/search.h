// The worth of each move: tried in the same imagined deals, played a little way on, then forecast.
#pragma once

#include "belief.h"
#include "match.h"

// Returns whether the position is possible.
bool search(const Model *model, const Stakes *stakes, const Standing *standing,
            const Position *position, const Effort *effort, Answer *answer);
