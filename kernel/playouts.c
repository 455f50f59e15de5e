#include "playouts.h"

#include <stddef.h>

#include "ending.h"
#include "memo.h"

// How a deal ends is so much a matter of luck that small gains would never show. So the result is
// blended with what the critic expected on the way there, after the first few tricks.
enum { LOOKS = 2 };
static const int TRICKS_BEFORE_LOOK[LOOKS] = {2, 4};
static const float SHARE_OF_LOOK = 0.35f;

// Adds a share of what is expected of this deal as it stands, and returns the chance of the match.
static float look(const Model *model, const Stakes *stakes, const Standing *standing,
                  const Deal *deal, int mover, float share, Prospect *prospect) {
  Forecast forecast;
  forecast_tricks(model, stakes, deal, &forecast);
  float counts = !is_thrown_in(&stakes->rules, deal);
  for (int seat = 0; seat < SEATS; seat++) {
    Account account = account_of(&stakes->rules, deal, seat);
    const float *points = stakes->points[seat][account.row];
    for (int tricks = account.won; tricks <= account.won + deal->tricks_left; tricks++) {
      float chance = share * forecast.chance[seat][tricks];
      bool made = is_made(stakes, account.contract, tricks);
      float plain = made               ? points[account.contract]
                    : account.contract ? points[tricks]
                                       : -points[0];
      prospect->made[seat] += chance * (float)made;
      prospect->overtricks[seat] += chance * (float)max(tricks - account.contract, 0);
      // Partners who share an account each carry half of it.
      float part = counts * chance * (account.shared ? 0.5f : 1);
      prospect->contract[seat] += part * plain;
      prospect->extra[seat] += part * (payoff(stakes, seat, account.row, tricks) - plain);
    }
  }
  float win = win_chance(stakes, standing, deal, &forecast, mover);
  prospect->win += share * win;
  return win;
}

static int next_move(const Model *model, const Stakes *stakes, const Deal *deal, int exact_tricks) {
  return deal->tricks_left > exact_tricks ? pick_move(model, stakes, deal, NULL)
                                          : exact_move(stakes, *deal);
}

static Ending play_out(const Model *model, const Stakes *stakes, const Standing *standing,
                       Deal deal, int move, int exact_tricks) {
  int seat = deal.turn, start = deal.tricks_left, looks = 0;
  Ending ending = {0};
  for (;; move = next_move(model, stakes, &deal, exact_tricks)) {
    int left = deal.tricks_left;
    make_move(&stakes->rules, &deal, move);
    if (deal.tricks_left < left) {
      if (deal.top_seat == seat) ending.takers |= only(deal.top_card);
      if (left == start) ending.taker_now = deal.top_seat;
      ending.cuts[deal.top_seat] += suit_of(deal.top_card) != deal.suit_led;
    }
    if (!deal.tricks_left) break;
    bool is_due = looks < LOOKS && start - deal.tricks_left == TRICKS_BEFORE_LOOK[looks];
    if (is_due && deal.tricks_left > CRITIC_MIN_TRICKS) {
      look(model, stakes, standing, &deal, seat, SHARE_OF_LOOK, &ending.prospect);
      looks++;
    }
  }
  float rest = 1 - (float)looks * SHARE_OF_LOOK;
  ending.win = look(model, stakes, standing, &deal, seat, rest, &ending.prospect);
  for (int each = 0; each < SEATS; each++) {
    ending.bids[each] = deal.blind >> each & 1 ? BLIND : deal.bid[each];
    ending.won[each] = deal.won[each];
  }
  return ending;
}

bool play_out_both(const Model *model, const Stakes *stakes, const Standing *standing,
                   const Position *position, const Rivals *rivals, PlayOuts *results) {
  static Imagination imagination;
  const World *worlds = imagination.worlds;
  if (!start_imagining(&imagination, &stakes->rules, position, ~rivals->seed)) return false;
  uint32_t start = evaluations;
  int exact_tricks = EXACT_TRICKS + (rivals->strict != 0);
  results->size = 0;
  do {
    int size = imagine_worlds(&imagination, model, stakes, &rivals->belief);
    for (int i = 0; i < size && results->size < MOST_PLAYED_OUT; i++) {
      Deal deal = imagination.knowledge.now;
      for (int seat = 0; seat < SEATS; seat++) deal.hand[seat] = worlds[i].hand[seat];
      results->weights[results->size] = worlds[i].weight;
      for (int side = 0; side < 2; side++)
        results->endings[2 * results->size + side] =
            play_out(model, stakes, standing, deal, rivals->moves[side], exact_tricks);
      results->size++;
    }
  } while (results->size + rivals->belief.kept_by_play <= MOST_PLAYED_OUT);
  results->work_done = (int32_t)(evaluations - start);
  return true;
}
