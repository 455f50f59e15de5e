// The last tricks of an imagined deal, played without the networks.
#pragma once

#include "stakes.h"

// Earlier than this, players who see every hand would find plays that real ones cannot.
enum { EXACT_TRICKS = 2 };

// Plays the deal to its end. Each seat makes the move that leaves its side furthest ahead.
void play_exactly(const Stakes *stakes, Deal *deal);

// The first of those moves.
int exact_move(const Stakes *stakes, Deal deal);
