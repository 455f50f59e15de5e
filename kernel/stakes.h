// What a deal's tricks are worth. The kernel knows no scoring rule: Python fills these tables.
#pragma once

#include "deal.h"

enum { CONTRACTS = 2 * TRICKS + 1, TOTALS = TRICKS + 1 };

// Points are in tricks of contract: making a bid of four is worth 4 in both games.
typedef struct {
  Rules rules;
  float points[SEATS][CONTRACTS][TOTALS];
  float bag_cost[SEATS][CONTRACTS][TOTALS];  // the change in what the bag will cost in later deals
  uint16_t making[CONTRACTS + 1];  // a bit for each total that makes it; one spare, for alignment
} Stakes;

// A contract and the tricks that count towards it: a seat's own, or two partners' if neither is
// nil.
typedef struct {
  int contract, won;
  bool shared;
} Account;

// For each seat, the chance that its account ends the deal with each number of tricks.
typedef struct {
  float chance[SEATS][TOTALS];
} Forecast;

static inline Account account_of(const Rules *rules, const Deal *deal, int seat) {
  int partner = seat_after(seat, 2);
  if (rules->partners && deal->bid[seat] != NIL && deal->bid[partner] != NIL)
    return (Account){deal->bid[seat] + deal->bid[partner], deal->won[seat] + deal->won[partner],
                     true};
  return (Account){deal->bid[seat], deal->won[seat], false};
}

static inline int side_count(const Rules *rules) { return rules->partners ? 2 : SEATS; }
static inline int side_of(const Rules *rules, int seat) {
  return rules->partners ? seat & 1 : seat;
}

static inline bool is_made(const Stakes *stakes, int contract, int tricks) {
  return stakes->making[contract] >> tricks & 1;
}

static inline float payoff(const Stakes *stakes, int seat, int contract, int tricks) {
  return stakes->points[seat][contract][tricks] - stakes->bag_cost[seat][contract][tricks];
}

// The payoff that `seat`'s side expects, less the mean of the other sides'.
float expected_edge(const Stakes *stakes, const Deal *deal, const Forecast *forecast, int seat);
