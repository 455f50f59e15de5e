// A perceptron with binary inputs, 8-bit weights and 16-bit activations.
#pragma once

#include <stdint.h>

#include "boundary.h"

enum { MAX_INPUTS = 512, MAX_WIDTH = 512, MAX_LAYERS = 6 };

typedef struct {
  int inputs, outputs;
  const float *scale, *bias;  // for each output, from its integer sum to its activation
  const uint8_t *weights;
} Layer;

typedef struct {
  int depth;
  Layer layers[MAX_LAYERS];
} Network;

// Points `network` into bytes written by hukum.training.weights. Returns the end of what it read,
// or null if they are not a whole network of `inputs` inputs.
const uint8_t *read_network(Network *network, int inputs, const uint8_t *bytes, const uint8_t *end);

// Copies the weights to `room`, in the order that `evaluate` needs, and moves `room` past them.
// The inputs from `known_inputs` on get none.
void arrange(Network *network, int known_inputs, uint8_t **room);

// A network's last input and its first layer's sums, or else all zeros. The more like that one the
// next input is, the less work it takes.
typedef struct {
  _Alignas(64) int16_t sums[MAX_WIDTH];
  uint64_t bits[MAX_INPUTS / 64];
} Trail;

void evaluate(const Network *network, const uint64_t *input_bits, Trail *trail,
              float outputs[OUTPUTS]);
