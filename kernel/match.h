// From the tricks of this deal to the chance of winning the match.
#pragma once

#include "stakes.h"

float win_chance(const Stakes *stakes, const Standing *standing, const Deal *deal,
                 const Forecast *forecast, int seat);
