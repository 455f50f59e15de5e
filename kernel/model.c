#include "model.h"

#include <stddef.h>

#include "memo.h"

bool read_model(Model *model, const uint8_t *bytes, int size) {
  const uint8_t *end = bytes + size;
  forget_answers();
  bytes = read_network(&model->bidder, BIDDER_WORDS * 64, bytes, end);
  if (bytes) bytes = read_network(&model->player, PLAYER_WORDS * 64, bytes, end);
  if (bytes) bytes = read_network(&model->critic, CRITIC_WORDS * 64, bytes, end);
  return bytes == end;
}

int rate_bids(const Model *model, const Stakes *stakes, const Deal *deal, float worth[BIDS]) {
  uint64_t bits[BIDDER_WORDS];
  bidder_input(stakes, deal, bits);
  const float *outputs = consult(&model->bidder, bits);
  int least = stakes->rules.min_bid, most = stakes->rules.max_bid;
  for (int bid = least; bid <= most; bid++) worth[bid] = outputs[bid];
  return least + argmax(worth + least, most - least + 1);
}

void rate_cards(const Model *model, const Stakes *stakes, const Deal *deal, const Choices *choices,
                float temperature, float chances[RANKS]) {
  if (choices->count == 1) {
    chances[0] = 1;
    return;
  }
  PlayerInput input;
  player_input(stakes, deal, choices, &input);
  float outputs[OUTPUTS + 1] = {[NO_TERM] = 0};
  __builtin_memcpy(outputs, consult(&model->player, input.bits), OUTPUTS * sizeof(float));
  for (int i = 0; i < choices->count; i++) {
    chances[i] = 0;
    for (int term = 0; term < TERMS; term++) chances[i] += outputs[input.terms[i][term]];
  }
  softmax(chances, choices->count, temperature);
}

void forecast_tricks(const Model *model, const Stakes *stakes, const Deal *deal,
                     Forecast *forecast) {
  float outputs[OUTPUTS] = {0};
  if (deal->tricks_left) {
    uint64_t bits[CRITIC_WORDS];
    critic_input(stakes, deal, bits);
    __builtin_memcpy(outputs, consult(&model->critic, bits), sizeof outputs);
  }
  *forecast = (Forecast){0};
  for (int step = 0; step < SEATS; step++) {
    int seat = seat_after(deal->turn, step);
    Account account = account_of(&stakes->rules, deal, seat);
    float *further = outputs + step * CRITIC_STRIDE;
    softmax(further, deal->tricks_left + 1, 1);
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
  if (is_bidding(deal)) return rate_bids(model, stakes, deal, worth);
  Choices choices;
  float chances[RANKS];
  list_choices(&stakes->rules, deal, &choices);
  rate_cards(model, stakes, deal, &choices, 1, chances);
  int n = choices.count;
  return choices.card[random ? random_choice(random, chances, n) : argmax(chances, n)];
}

void look_ahead(const Model *model, const Stakes *stakes, Deal *deal, int tricks, Random *random,
                Forecast *forecast) {
  int stop = deal->tricks_left - (deal->place > 0) - tricks;
  if (stop < CRITIC_MIN_TRICKS) stop = 0;
  while (is_bidding(deal) || deal->tricks_left > stop)
    make_move(&stakes->rules, deal, pick_move(model, stakes, deal, random));
  forecast_tricks(model, stakes, deal, forecast);
}
