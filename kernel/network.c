// Neither sum can overflow: 16 bits hold 258 weights of 127, which is more inputs than are ever
// set at once, and 32 bits hold MAX_WIDTH products of 127 and 32767.
#include "network.h"

#include <stdbool.h>
#include <stddef.h>

#include "maths.h"
#include "simd.h"

enum { HIDDEN_STEP = 128 };  // a whole number of tiles at every vector width

typedef int32_t __attribute__((may_alias)) ShortPair;

const uint8_t *read_network(Network *network, int inputs, const uint8_t *bytes,
                            const uint8_t *end) {
  const int32_t *header = (const int32_t *)bytes;  // the depth, then each layer's width
  ptrdiff_t header_size = 16 * sizeof *header;
  if (end - bytes < header_size || header[0] < 2 || header[0] > MAX_LAYERS) return NULL;
  bytes += header_size;
  network->depth = header[0];
  for (int i = 0; i < network->depth; i++) {
    int outputs = header[1 + i];
    bool is_hidden_width = outputs > 0 && outputs <= MAX_WIDTH && outputs % HIDDEN_STEP == 0;
    if (i == network->depth - 1 ? outputs != OUTPUTS : !is_hidden_width) return NULL;
    ptrdiff_t size = outputs * (2 * sizeof(float) + inputs);
    if (end - bytes < size) return NULL;
    const float *scale = (const float *)bytes, *bias = scale + outputs;
    network->layers[i] = (Layer){inputs, outputs, scale, bias, (const int8_t *)(bias + outputs)};
    bytes += size;
    inputs = outputs;
  }
  return bytes;
}

void ignore_inputs(const Network *network, int first) {
  const Layer *layer = network->layers;
  int8_t *weights = (int8_t *)layer->weights;
  for (int i = first * layer->outputs; i < layer->inputs * layer->outputs; i++) weights[i] = 0;
}

static inline int16_t activation(float value) {
  return (int16_t)min(max((int)value, 0), INT16_MAX);
}

// Adds up the weights of the inputs that are set. They are stored as [input][output].
static void first_layer(const Layer *layer, const uint64_t *bits, int16_t *restrict activations) {
  int rows[MAX_INPUTS], row_count = 0;
  for (int word = 0; word < layer->inputs / 64; word++)
    for (uint64_t rest = bits[word]; rest; rest &= rest - 1)
      rows[row_count++] = (word * 64 + __builtin_ctzll(rest)) * layer->outputs;

  for (int start = 0; start < layer->outputs; start += TILE * SHORT_LANES) {
    Shorts sums[TILE] = {0};
    for (int r = 0; r < row_count; r++) {
      const int8_t *weights = layer->weights + start + rows[r];
      for (int t = 0; t < TILE; t++) sums[t] += load_widened(weights + t * SHORT_LANES);
    }
    for (int t = 0; t < TILE; t++) ((Shorts *)(activations + start))[t] = sums[t];
  }
  for (int i = 0; i < layer->outputs; i++)
    activations[i] = activation((float)activations[i] * layer->scale[i] + layer->bias[i]);
}

// Takes inputs two at a time and skips the many pairs that are zero. The weights are stored as
// [pair of inputs][output][2].
static void later_layer(const Layer *layer, const int16_t *inputs, float *restrict outputs) {
  struct {
    int32_t pair, offset;
  } rows[MAX_WIDTH / 2];
  int row_count = 0;
  for (int i = 0; i < layer->inputs; i += 2) {
    int32_t pair = *(const ShortPair *)(inputs + i);
    rows[row_count].pair = pair;
    rows[row_count].offset = i * layer->outputs;
    row_count += pair != 0;
  }

  int32_t totals[MAX_WIDTH];
  for (int start = 0; start < layer->outputs; start += TILE * INT_LANES) {
    Ints sums[TILE] = {0};
    for (int r = 0; r < row_count; r++) {
      const int8_t *weights = layer->weights + 2 * start + rows[r].offset;
      Ints pair = (Ints){0} + rows[r].pair;
      for (int t = 0; t < TILE; t++)
        sums[t] += multiply_pairs(load_widened(weights + t * SHORT_LANES), pair);
    }
    for (int t = 0; t < TILE; t++) ((Ints *)(totals + start))[t] = sums[t];
  }
  for (int i = 0; i < layer->outputs; i++)
    outputs[i] = (float)totals[i] * layer->scale[i] + layer->bias[i];
}

void evaluate(const Network *network, const uint64_t *input_bits, float outputs[OUTPUTS]) {
  _Alignas(64) int16_t activations[MAX_WIDTH];
  _Alignas(64) float values[MAX_WIDTH];
  const Layer *layer = network->layers, *last = layer + network->depth - 1;
  first_layer(layer, input_bits, activations);
  while (++layer < last) {
    later_layer(layer, activations, values);
    for (int i = 0; i < layer->outputs; i++) activations[i] = activation(values[i]);
  }
  later_layer(last, activations, outputs);
}
