#include "model.h"

#include <stddef.h>

#include "ending.h"
#include "memo.h"

static const float BARRED = -1000;

bool read_model(Model *model, const uint8_t *bytes, int size, int version, uint8_t *room) {
  const uint8_t *end = bytes + size;
  Model read;
  bytes = read_network(&read.bidder, BIDDER_WORDS * 64, bytes, end);
  if (bytes) bytes = read_network(&read.player, PLAYER_WORDS * 64, bytes, end);
  if (bytes) bytes = read_network(&read.critic, CRITIC_WORDS * 64, bytes, end);
  if (bytes != end) return false;
  forget_answers();
  *model = read;
  arrange(&model->bidder, version == 1 ? FIRST_BIDDER_INPUTS : MAX_INPUTS, &room);
  arrange(&model->player, version == 1 ? FIRST_PLAYER_INPUTS : MAX_INPUTS, &room);
  arrange(&model->critic, version == 1 ? FIRST_CRITIC_INPUTS : MAX_INPUTS, &room);
  return true;
}

int rate_bids(const Model *model, const Stakes *stakes, const Deal *deal, float worth[BIDS]) {
  uint64_t bits[BIDDER_WORDS];
  bidder_input(stakes, deal, bits);
  const float *outputs = consult(&model->bidder, bits, deal->turn);
  int least = stakes->rules.min_bid, most = stakes->rules.max_bid;
  uint32_t legal = legal_bids(&stakes->rules, deal);
  // The network has seen few hands with many certain tricks, and may bid fewer than those.
  Cards hand = deal->hand[deal->turn];
  int certain = min(certain_tricks(hand, deal->unplayed & ~hand), lowest(legal));
  uint32_t sound = legal & -(1u << certain);
  for (int bid = least; bid <= most; bid++) worth[bid] = sound >> bid & 1 ? outputs[bid] : BARRED;
  return least + argmax(worth + least, most - least + 1);
}

// No network has learned the exchange, so rules of thumb rank the cards and the search tries them.
// The blind bidder gives high cards that lack low guards, and gets low side cards back.
static float urge_to_pass(const Deal *deal, int card) {
  int place = card % SUIT_BITS, guards = count(deal->hand[deal->turn] & below(card));
  bool is_spade = suit_of(card) == SPADES;
  if (!(deal->blind >> deal->turn & 1)) return (float)(place - 8 * is_spade);
  return (float)(is_spade ? 5 + guards - place : -2 * guards - place);
}

void rate_cards(const Model *model, const Stakes *stakes, const Deal *deal, const Choices *choices,
                float temperature, float chances[MOST_HELD]) {
  if (choices->count == 1) {
    chances[0] = 1;
    return;
  }
  if (phase_of(deal) == PASSING) {
    for (int i = 0; i < choices->count; i++) chances[i] = urge_to_pass(deal, choices->card[i]);
    softmax(chances, choices->count, 1.5f * temperature);
    return;
  }
  PlayerInput input;
  player_input(stakes, deal, choices, &input);
  float outputs[OUTPUTS + 1] = {[NO_TERM] = 0};
  int occasion = deal->tricks_left * SEATS + deal->turn;
  __builtin_memcpy(outputs, consult(&model->player, input.bits, occasion), OUTPUTS * sizeof(float));
  for (int i = 0; i < choices->count; i++) {
    chances[i] = 0;
    for (int term = 0; term < TERMS; term++) chances[i] += outputs[input.terms[i][term]];
  }
  softmax(chances, choices->count, temperature);
}

// The fewest further tricks that each seat's account must take, by its spades alone.
static void count_certain(const Stakes *stakes, const Deal *deal, int certain[SEATS]) {
  for (int seat = 0; seat < SEATS; seat++) {
    Cards own = deal->hand[seat], others = deal->unplayed & ~own;
    Cards partners = deal->hand[seat_after(seat, 2)];
    certain[seat] = account_of(&stakes->rules, deal, seat).shared
                        ? max(certain_tricks(own, others & ~partners),
                              certain_tricks(partners, others & ~partners))
                        : certain_tricks(own, others);
  }
}

// Moves the chance of each impossible number of tricks onto the nearest that is possible.
static void confine(float *chances, int fewest, int most, int tricks_left) {
  for (int tricks = 0; tricks <= tricks_left; tricks++) {
    float chance = chances[tricks];
    chances[tricks] = 0;
    chances[min(max(tricks, fewest), most)] += chance;
  }
}

void forecast_tricks(const Model *model, const Stakes *stakes, const Deal *deal,
                     Forecast *forecast) {
  float outputs[OUTPUTS] = {0};
  if (deal->tricks_left) {
    uint64_t bits[CRITIC_WORDS];
    critic_input(stakes, deal, bits);
    int occasion = (TRICKS + 1) * SEATS + deal->turn;
    __builtin_memcpy(outputs, consult(&model->critic, bits, occasion), sizeof outputs);
  }
  int certain[SEATS], claimed = 0;
  count_certain(stakes, deal, certain);
  for (int seat = 0; seat < SEATS; seat++)
    claimed += seat >= 2 && account_of(&stakes->rules, deal, seat).shared ? 0 : certain[seat];
  *forecast = (Forecast){0};
  for (int step = 0; step < SEATS; step++) {
    int seat = seat_after(deal->turn, step);
    Account account = account_of(&stakes->rules, deal, seat);
    float *further = outputs + step * CRITIC_STRIDE;
    softmax(further, deal->tricks_left + 1, 1);
    confine(further, certain[seat], deal->tricks_left - claimed + certain[seat], deal->tricks_left);
    // Partners who share an account have two forecasts of one number: both get the mean.
    int sharer = account.shared ? seat_after(seat, 2) : seat;
    for (int tricks = 0; tricks <= deal->tricks_left; tricks++) {
      forecast->chance[seat][account.won + tricks] += further[tricks] / 2;
      forecast->chance[sharer][account.won + tricks] += further[tricks] / 2;
    }
  }
}

int pick_move(const Model *model, const Stakes *stakes, const Deal *deal, Random *random) {
  float worth[BIDS];
  if (phase_of(deal) == GOING_BLIND) return LOOK;
  if (is_bidding(deal)) return rate_bids(model, stakes, deal, worth);
  Choices choices;
  float chances[MOST_HELD];
  list_choices(&stakes->rules, deal, &choices);
  rate_cards(model, stakes, deal, &choices, 1, chances);
  int n = choices.count;
  return choices.card[random ? random_choice(random, chances, n) : argmax(chances, n)];
}

void look_ahead(const Model *model, const Stakes *stakes, Deal *deal, int tricks, Random *random,
                Forecast *forecast) {
  int stop = deal->tricks_left - (deal->place > 0) - tricks;
  if (stop < CRITIC_MIN_TRICKS) stop = 0;
  while (phase_of(deal) != PLAYING || deal->tricks_left > max(stop, EXACT_TRICKS))
    make_move(&stakes->rules, deal, pick_move(model, stakes, deal, random));
  if (!stop) play_exactly(stakes, deal);
  forecast_tricks(model, stakes, deal, forecast);
}
