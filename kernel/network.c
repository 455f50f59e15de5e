// Widening 8-bit weights would cost as much as using them. So each 16-bit lane holds two: a signed
// high byte, and a low byte with LIFT added. The lanes are summed whole, the high bytes are summed
// apart, and the low bytes' sum is the difference.
//
// No result can overflow: 16 bits hold 258 weights of 127, which is more inputs than are ever
// set at once, and 32 bits hold MAX_WIDTH products of 127 and 32767.
#include "network.h"

#include <stdbool.h>
#include <stddef.h>

#include "maths.h"
#include "simd.h"

enum { HIDDEN_STEP = 128, LIFT = 128 };

// How many vectors of an input's weights are read at a time. More would run out of registers.
enum { FIRST_TILE = 4, LATER_TILE = 2 };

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
    network->layers[i] = (Layer){inputs, outputs, scale, bias, (const uint8_t *)(bias + outputs)};
    bytes += size;
    inputs = outputs;
  }
  return bytes;
}

// The byte of an input's row from which `output` is summed, so that the sums come out in order.
static int place_in_row(int output, bool is_first) {
  int start = output - output % VECTOR_BYTES, lanes = is_first ? SHORT_LANES : INT_LANES;
  int part = (output - start) / lanes, lane = output % lanes;
  if (!is_first) lane = lane / 4 * 8 + part / 2 * 4 + lane % 4;
  return start + 2 * lane + part % 2;
}

void arrange(Network *network, int known_inputs, uint8_t **room) {
  for (Layer *layer = network->layers; layer < network->layers + network->depth; layer++) {
    bool is_first = layer == network->layers;
    int width = layer->outputs, places[MAX_WIDTH];
    for (int output = 0; output < width; output++) places[output] = place_in_row(output, is_first);
    // The file has [input][output] for the first layer, and [pair of inputs][output][2] after it.
    const uint8_t *stored = layer->weights;
    layer->weights = *room;
    for (int input = 0; input < layer->inputs; input++, *room += width) {
      const uint8_t *row = stored + (is_first ? input * width : (input & ~1) * width + input % 2);
      for (int output = 0; output < width; output++) {
        int weight = !is_first ? row[2 * output] : input < known_inputs ? row[output] : 0;
        (*room)[places[output]] = (uint8_t)(weight + (places[output] % 2 ? 0 : LIFT));
      }
    }
  }
}

static inline int16_t activation(float value) {
  return (int16_t)min(max((int)value, 0), INT16_MAX);
}

static inline void add_rows(const uint8_t *weights, const int *rows, int size, uint16_t sign,
                            ShortSums whole[FIRST_TILE], ShortSums high[FIRST_TILE]) {
  for (int r = 0; r < size; r++)
    for (int t = 0; t < FIRST_TILE; t++) {
      Shorts lanes = ((const Shorts *)(weights + rows[r]))[t];
      whole[t] += sign * (ShortSums)lanes;
      high[t] += sign * (ShortSums)(lanes >> 8);
    }
}

// Starts from the trail's sums, adds the weights of the inputs that have come on since, and takes
// away those that have gone off.
static void first_layer(const Layer *layer, const uint64_t *bits, Trail *trail,
                        int16_t *restrict activations) {
  int rows[2][MAX_INPUTS], on = 0, off = 0;
  for (int word = 0; word < layer->inputs / 64; word++) {
    for (uint64_t rest = bits[word] & ~trail->bits[word]; rest; rest &= rest - 1)
      rows[0][on++] = (word * 64 + __builtin_ctzll(rest)) * layer->outputs;
    for (uint64_t rest = trail->bits[word] & ~bits[word]; rest; rest &= rest - 1)
      rows[1][off++] = (word * 64 + __builtin_ctzll(rest)) * layer->outputs;
    trail->bits[word] = bits[word];
  }

  for (int start = 0; start < layer->outputs; start += FIRST_TILE * VECTOR_BYTES) {
    ShortSums whole[FIRST_TILE] = {0}, high[FIRST_TILE] = {0};
    add_rows(layer->weights + start, rows[0], on, 1, whole, high);
    add_rows(layer->weights + start, rows[1], off, -1, whole, high);
    ShortSums *sums = (ShortSums *)(trail->sums + start);
    for (int t = 0; t < FIRST_TILE; t++) {
      sums[2 * t] += whole[t] - (high[t] << 8) - (uint16_t)(LIFT * (on - off));
      sums[2 * t + 1] += high[t];
    }
  }
  for (int i = 0; i < layer->outputs; i++)
    activations[i] = activation((float)trail->sums[i] * layer->scale[i] + layer->bias[i]);
}

// Most inputs are zero. The others are taken two at a time.
static void later_layer(const Layer *layer, const int16_t *inputs, float *restrict outputs) {
  typedef uint32_t __attribute__((may_alias)) Pair;
  _Alignas(Pair) int16_t values[MAX_WIDTH + 1];
  int rows[MAX_WIDTH + 1], row_count = 0;
  uint32_t total = 0;
  for (int i = 0; i < layer->inputs; i++) total += inputs[i];
  for (int start = 0; start < layer->inputs; start += 64)
    for (uint64_t rest = positive_among_64(inputs + start); rest; rest &= rest - 1) {
      int i = start + __builtin_ctzll(rest);
      values[row_count] = inputs[i];
      rows[row_count++] = i * layer->outputs;
    }
  values[row_count] = rows[row_count] = 0;

  _Alignas(Sums) int32_t totals[MAX_WIDTH];
  for (int start = 0; start < layer->outputs; start += LATER_TILE * VECTOR_BYTES) {
    Sums whole[2 * LATER_TILE] = {0}, high[2 * LATER_TILE] = {0};
    for (int r = 0; r < row_count; r += 2) {
      const Shorts *first = (const Shorts *)(layer->weights + start + rows[r]);
      const Shorts *second = (const Shorts *)(layer->weights + start + rows[r + 1]);
      Sums pair = (Sums){0} + *(const Pair *)(values + r);
      for (int t = 0; t < 2 * LATER_TILE; t++) {
        Shorts weights = zip(first[t / 2], second[t / 2], t % 2);
        whole[t] += multiply_pairs(weights, pair);
        high[t] += multiply_pairs(weights >> 8, pair);
      }
    }
    Sums *sums = (Sums *)(totals + start);
    for (int t = 0; t < 2 * LATER_TILE; t++) {
      sums[2 * t] = whole[t] - (high[t] << 8) - LIFT * total;
      sums[2 * t + 1] = high[t];
    }
  }
  for (int i = 0; i < layer->outputs; i++)
    outputs[i] = (float)totals[i] * layer->scale[i] + layer->bias[i];
}

void evaluate(const Network *network, const uint64_t *input_bits, Trail *trail,
              float outputs[OUTPUTS]) {
  _Alignas(64) int16_t activations[MAX_WIDTH];
  _Alignas(64) float values[MAX_WIDTH];
  const Layer *layer = network->layers, *last = layer + network->depth - 1;
  first_layer(layer, input_bits, trail, activations);
  while (++layer < last) {
    later_layer(layer, activations, values);
    for (int i = 0; i < layer->outputs; i++) activations[i] = activation(values[i]);
  }
  later_layer(last, activations, outputs);
}
