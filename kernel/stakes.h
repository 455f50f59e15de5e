// What a deal's tricks are worth. The kernel knows no scoring rule: Python fills the `Stakes`.
#pragma once

#include "deal.h"

// A contract and the tricks that count towards it: a seat's own, or two partners' if neither is
// nil.
typedef struct {
  int contract, won;
  bool shared;
  int row;  // of the tables: the contract, or BLIND_NIL
} Account;

// For each seat, the chance that its account ends the deal with each number of tricks.
typedef struct {
  float chance[SEATS][TOTALS];
} Forecast;

static inline Account account_of(const Rules *rules, const Deal *deal, int seat) {
  int partner = seat_after(seat, 2);
  bool shared = rules->partners && deal->bid[seat] != NIL && deal->bid[partner] != NIL;
  int contract = deal->bid[seat] + shared * deal->bid[partner];
  int won = deal->won[seat] + shared * deal->won[partner];
  return (Account){contract, won, shared, deal->blind >> seat & 1 ? BLIND_NIL : contract};
}

static inline int side_count(const Rules *rules) { return rules->partners ? 2 : SEATS; }
static inline int side_of(const Rules *rules, int seat) {
  return rules->partners ? seat & 1 : seat;
}

static inline bool is_made(const Stakes *stakes, int contract, int tricks) {
  return stakes->making[contract] >> tricks & 1;
}

static inline float payoff(const Stakes *stakes, int seat, int row, int tricks) {
  return stakes->points[seat][row][tricks] - stakes->bag_cost[seat][row][tricks];
}

// The payoff that `seat`'s side expects, less the mean of the other sides'.
float expected_edge(const Stakes *stakes, const Deal *deal, const Forecast *forecast, int seat);
