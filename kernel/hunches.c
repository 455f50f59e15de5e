#include "hunches.h"

// A straight line overshoots the slopes that it is fitted to, so only this much of it is followed.
static const float BOLDNESS = 0.6f;
// A slope is halved if its square is only this many times its variance.
static const float NOISE = 2;
static const float STEEPEST = 1.5f;

void note_fits(Trend *trend, const Cards *hands, const float *fits, int size) {
  float mean = 0, held[CARD_NUMBERS] = {0};
  for (int i = 0; i < size; i++) mean += fits[i] / (float)size;
  for (int i = 0; i < size; i++) {
    float gap = fits[i] - mean;
    trend->fit_spread += gap * gap;
    for (Cards rest = hands[i]; rest; rest &= rest - 1) {
      trend->together[highest(rest)] += gap;
      held[highest(rest)]++;
    }
  }
  trend->hands += (float)size;
  for (int card = 0; card < CARD_NUMBERS; card++)
    trend->card_spread[card] += held[card] * (1 - held[card] / (float)size);
}

float expected_fit(const Trend *trend, Cards hand) {
  float fit = 0;
  for (; hand; hand &= hand - 1) fit += trend->slope[highest(hand)];
  return fit;
}

static float variance_of(const Trend *trend) {
  return trend->hands ? trend->fit_spread / trend->hands : 0;
}

float telling(const Hunches *hunches, int other) {
  const Trend *trends = hunches->trends[other];
  return variance_of(&trends[BY_BIDS]) + variance_of(&trends[BY_PLAY]);
}

static float slope_of(const Trend *trend, int card) {
  if (!trend->card_spread[card]) return 0;
  float slope = trend->together[card] / trend->card_spread[card];
  float variance = variance_of(trend) / trend->card_spread[card];
  slope *= BOLDNESS * slope * slope / (slope * slope + NOISE * variance + 1e-9f);
  return greater(-STEEPEST, lesser(slope, STEEPEST));
}

double follow_hunches(Hunches *hunches, Knowledge *knowledge) {
  double scale = 1;
  for (int n = 0; n < knowledge->unseen_count; n++) {
    int card = knowledge->unseen[n];
    float *odds = knowledge->odds[n], mean = 0;
    for (int other = 0; other < OTHERS; other++) {
      float slopes = 0;
      for (Trend *trend = hunches->trends[other]; trend < hunches->trends[other] + STAGES; trend++)
        slopes += trend->slope[card] = slope_of(trend, card);
      if (odds[other]) odds[other] = any_exponential(slopes);
      mean += odds[other] / OTHERS;
    }
    // This keeps the products of odds within the range of a float.
    for (int other = 0; other < OTHERS; other++) odds[other] /= mean;
    scale *= mean;
  }
  return knowledge->unseen_count ? scale * count_ways(knowledge) / knowledge->plain_ways : 1;
}
