#include "hunches.h"

// A straight line overshoots the slopes that it is fitted to, so only this much of it is followed.
static const float BOLDNESS = 0.8f;
// A slope is halved if its square is only this many times its variance.
static const float NOISE = 2;
// The logarithm of the most by which one seat's odds for a card may trail another's.
static const float WIDEST = 4;

static inline bool holds(const Knowledge *knowledge, const World *world, int other, int n) {
  return world->hand[seat_after(knowledge->now.turn, other + 1)] >> knowledge->unseen[n] & 1;
}

void note_fits(Hunches *hunches, const Knowledge *knowledge, int stage, const World *worlds,
               int size) {
  for (int other = 0; other < OTHERS; other++) {
    Trend *trend = &hunches->trends[stage][other];
    float mean = 0, together[CARD_NUMBERS] = {0}, held[CARD_NUMBERS] = {0};
    for (int i = 0; i < size; i++) mean += worlds[i].fit[other] / (float)size;
    for (int i = 0; i < size; i++) {
      float gap = worlds[i].fit[other] - mean;
      trend->fit_spread += gap * gap;
      Cards hand = worlds[i].hand[seat_after(knowledge->now.turn, other + 1)];
      for (; hand; hand &= hand - 1) {
        together[highest(hand)] += gap;
        held[highest(hand)]++;
      }
    }
    trend->worlds += (float)size;
    for (int n = 0; n < knowledge->unseen_count; n++) {
      int card = knowledge->unseen[n];
      trend->together[n] += together[card];
      trend->card_spread[n] += held[card] * (1 - held[card] / (float)size);
    }
  }
}

static float slope_of(const Trend *trend, int n) {
  if (!trend->card_spread[n]) return 0;
  float slope = trend->together[n] / trend->card_spread[n];
  float variance = trend->fit_spread / trend->worlds / trend->card_spread[n];
  return BOLDNESS * slope * slope * slope / (slope * slope + NOISE * variance + 1e-9f);
}

void follow_hunches(Hunches *hunches, Knowledge *knowledge) {
  for (int n = 0; n < knowledge->unseen_count; n++) {
    float *odds = knowledge->odds[n], slopes[OTHERS], top = -__builtin_inff(), total = 0;
    for (int i = 0; i < OTHERS; i++) {
      slopes[i] =
          slope_of(&hunches->trends[BY_BIDS][i], n) + slope_of(&hunches->trends[BY_PLAY][i], n);
      if (odds[i]) top = greater(top, slopes[i]);
    }
    for (int i = 0; i < OTHERS; i++)
      if (odds[i]) total += odds[i] = exponential(greater(slopes[i] - top, -WIDEST));
    for (int i = 0; i < OTHERS; i++) odds[i] *= OTHERS / total;
  }
  hunches->ways = count_ways(knowledge);
}

World deal_by_hunches(const Hunches *hunches, const Knowledge *knowledge, Random *random) {
  World world = {0};
  deal_unseen(knowledge, random, world.hand);
  double odds = 1;
  for (int n = 0; n < knowledge->unseen_count; n++)
    odds *= knowledge->odds[n][holds(knowledge, &world, 1, n) + 2 * holds(knowledge, &world, 2, n)];
  world.weight = knowledge->unseen_count ? hunches->ways / (knowledge->plain_ways * odds) : 1;
  return world;
}
