// A perceptron with binary inputs, 8-bit weights and 16-bit activations.
#pragma once

#include <stdint.h>

#include "boundary.h"

enum { MAX_INPUTS = 512, MAX_WIDTH = 512, MAX_LAYERS = 6 };

typedef struct {
  int inputs, outputs;
  const float *scale, *bias;  // for each output, from its integer sum to its activation
  const int8_t *weights;
} Layer;

typedef struct {
  int depth;
  Layer layers[MAX_LAYERS];
} Network;

// Points `network` into bytes written by hukum.training.weights. Returns the end of what it read,
// or null if they are not a whole network of `inputs` inputs.
const uint8_t *read_network(Network *network, int inputs, const uint8_t *bytes, const uint8_t *end);

// Clears the weights of the inputs from `first` on, in the bytes that the network was read from.
void ignore_inputs(const Network *network, int first);

void evaluate(const Network *network, const uint64_t *input_bits, float outputs[OUTPUTS]);
