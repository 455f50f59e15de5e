#include "ending.h"

static float final_edge(const Stakes *stakes, const Deal *deal, int seat) {
  const Rules *rules = &stakes->rules;
  float edge = 0, rivals = (float)(side_count(rules) - 1);
  for (int holder = 0; holder < SEATS; holder++) {
    Account account = account_of(rules, deal, holder);
    if (account.shared && holder >= 2) continue;
    float points = payoff(stakes, holder, account.row, account.won);
    edge += side_of(rules, holder) == side_of(rules, seat) ? points : -points / rivals;
  }
  return edge;
}

// Plays the deal to its end from the best of the cards that may be played now, and returns that.
static int try_each_card(const Stakes *stakes, Deal *deal) {
  const Deal start = *deal;
  float best = -__builtin_inff();
  int chosen = 0;
  for (Cards rest = legal_cards(&stakes->rules, &start); rest; rest &= ~only(lowest(rest))) {
    Deal end = start;
    make_move(&stakes->rules, &end, lowest(rest));
    play_exactly(stakes, &end);
    float edge = final_edge(stakes, &end, start.turn);
    if (edge > best) {
      best = edge;
      chosen = lowest(rest);
      *deal = end;
    }
  }
  return chosen;
}

int exact_move(const Stakes *stakes, Deal deal) { return try_each_card(stakes, &deal); }

void play_exactly(const Stakes *stakes, Deal *deal) {
  const Rules *rules = &stakes->rules;
  while (deal->tricks_left && count(legal_cards(rules, deal)) == 1)
    make_move(rules, deal, highest(legal_cards(rules, deal)));
  if (deal->tricks_left) try_each_card(stakes, deal);
}
