#include "prospects.h"

#include <stddef.h>

static float side_points(const Stakes *stakes, const Deal *deal, int seat) {
  Account own = account_of(&stakes->rules, deal, seat);
  float points = stakes->points[seat][own.row][own.won];
  if (!stakes->rules.partners || own.shared) return points;
  int partner = seat_after(seat, 2);
  Account theirs = account_of(&stakes->rules, deal, partner);
  return points + stakes->points[partner][theirs.row][theirs.won];
}

static void play_out(const Model *model, const Stakes *stakes, Deal deal, int bid, float weight,
                     Tally *tally) {
  int seat = deal.turn;
  if (bid != NO_BID) make_move(&stakes->rules, &deal, bid);
  while (deal.tricks_left) {
    int won = deal.won[seat];
    make_move(&stakes->rules, &deal, pick_move(model, stakes, &deal, NULL));
    if (deal.won[seat] == won) continue;
    tally->wins[deal.top_card] += weight;
    if (suit_of(deal.top_card) != deal.suit_led) tally->cuts[deal.top_card] += weight;
  }
  tally->tricks += weight * (float)deal.won[seat];
  tally->points += weight * side_points(stakes, &deal, seat);
}

bool tally_deals(const Model *model, const Stakes *stakes, const Position *position,
                 const Belief *belief, int bid, int deals, Tally *tally) {
  static Imagination imagination;
  const World *worlds = imagination.worlds;
  if (!start_imagining(&imagination, &stakes->rules, position, 0)) return false;
  float total = 0;
  *tally = (Tally){0};
  while (deals > 0) {
    int size = imagine_worlds(&imagination, model, stakes, belief);
    for (const World *world = worlds; world < worlds + size; world++, deals--) {
      Deal deal = imagination.knowledge.now;
      for (int seat = 0; seat < SEATS; seat++) deal.hand[seat] = world->hand[seat];
      play_out(model, stakes, deal, bid, (float)world->weight, tally);
      total += (float)world->weight;
    }
  }
  tally->points /= total;
  tally->tricks /= total;
  for (int card = 0; card < CARD_NUMBERS; card++) {
    tally->wins[card] /= total;
    tally->cuts[card] /= total;
  }
  return true;
}

void match_chances(const Model *model, const Stakes *stakes, const Standing *standing,
                   const Position *position, const Cards dealt[SEATS], float chances[SEATS]) {
  Deal deal = new_deal(&stakes->rules, position->dealer, position->offered, position->thrown);
  for (int seat = 0; seat < SEATS; seat++) deal.hand[seat] = dealt[seat];
  for (int i = 0; i < position->move_count; i++)
    make_move(&stakes->rules, &deal, position->moves[i]);
  Forecast forecast;
  look_ahead(model, stakes, &deal, 0, NULL, &forecast);
  for (int seat = 0; seat < SEATS; seat++)
    chances[seat] = win_chance(stakes, standing, &deal, &forecast, seat);
}
