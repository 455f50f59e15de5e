// Self-play: deals in which the model takes all four seats, and the lessons that they teach it.
#pragma once

#include "model.h"

// Each deal draws one of `stakes`, and adds at most 4 bid, 48 play and 11 critic lessons.
void self_play(const Model *model, const Stakes *stakes, const SelfPlay *orders, Harvest *harvest,
               BidLesson *bids, PlayLesson *plays, CriticLesson *critics);
