#include "memo.h"

#include <stdbool.h>
#include <stddef.h>

enum { SLOT_BITS = 13, SLOTS = 1 << SLOT_BITS };

// A newer question takes the slot of an older one. The whole input is compared, never just a hash.
static uint32_t hashes[SLOTS];
static struct {
  const Network *network;
  uint64_t input_bits[MAX_INPUTS / 64];
  float outputs[OUTPUTS];
} slots[SLOTS];

static struct {
  const Network *network;
  Trail trail;
} trails[OCCASIONS];

uint32_t evaluations, fresh_evaluations;

void forget_answers(void) {
  for (int slot = 0; slot < SLOTS; slot++) hashes[slot] = 0;
  for (int i = 0; i < OCCASIONS; i++) trails[i].network = NULL;
}

const float *consult(const Network *network, const uint64_t *input_bits, int occasion) {
  int words = network->layers[0].inputs / 64;
  uint64_t mixed = 0;
  for (int i = 0; i < words; i++)
    mixed = (mixed ^ mixed >> 32 ^ input_bits[i]) * 0x9E3779B97F4A7C15;
  uint32_t slot = mixed >> (64 - SLOT_BITS), hash = (uint32_t)(mixed >> 16) | 1;
  evaluations++;

  bool known = hashes[slot] == hash && slots[slot].network == network;
  for (int i = 0; known && i < words; i++) known = slots[slot].input_bits[i] == input_bits[i];
  if (!known) {
    hashes[slot] = hash;
    slots[slot].network = network;
    for (int i = 0; i < words; i++) slots[slot].input_bits[i] = input_bits[i];
    if (trails[occasion].network != network) trails[occasion].trail = (Trail){0};
    trails[occasion].network = network;
    evaluate(network, input_bits, &trails[occasion].trail, slots[slot].outputs);
    fresh_evaluations++;
  }
  return slots[slot].outputs;
}
