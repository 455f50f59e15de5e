// Remembers recent answers of the networks. A search asks the same question again and again: a seat
// sees no difference between many imagined deals, nor between cards whose rank no longer matters.
#pragma once

#include <stdint.h>

#include "network.h"

enum { OCCASIONS = (TRICKS + 2) * SEATS };

// The outputs of `evaluate`, which stay where they are until the next call. It is quickest if inputs
// that are alike have the same `occasion`.
const float *consult(const Network *network, const uint64_t *input_bits, int occasion);

// To be called whenever weights change.
void forget_answers(void);

// Calls of `consult` so far. Budgets count these, so what is remembered changes only the time.
extern uint32_t evaluations;

// Those of them that ran a network, for the benchmarks.
extern uint32_t fresh_evaluations;
