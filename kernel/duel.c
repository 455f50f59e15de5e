#include "duel.h"

#include <stddef.h>

static float even_seats_edge(const Model *even, const Model *odd, const Stakes *stakes, Deal deal) {
  while (deal.tricks_left)
    make_move(&stakes->rules, &deal, pick_move(deal.turn % 2 ? odd : even, stakes, &deal, NULL));
  if (is_thrown_in(&stakes->rules, &deal)) return 0;
  float edge = 0;
  for (int seat = 0; seat < SEATS; seat++) {
    Account account = account_of(&stakes->rules, &deal, seat);
    float share = stakes->rules.partners && !account.shared ? 1 : 0.5f;
    edge += (seat % 2 ? -share : share) * payoff(stakes, seat, account.row, account.won);
  }
  return edge;
}

void duel(const Model *challenger, const Model *holder, const Stakes *stakes, Random random,
          int shuffles, float *edges) {
  for (int i = 0; i < shuffles; i++) {
    Deal deal = new_deal(&stakes->rules, i % SEATS, 0, 0);
    shuffle_hands(&deal, &random);
    edges[i] = (even_seats_edge(challenger, holder, stakes, deal) -
                even_seats_edge(holder, challenger, stakes, deal)) /
               2;
  }
}
