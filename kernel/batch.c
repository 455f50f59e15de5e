#include "batch.h"

static void deal_again(const Rules *rules, Game *game) {
  int dealer = random_below(&game->random, SEATS);
  *game = (Game){new_deal(dealer), .random = game->random};
  for (bool weak = true; weak;) {
    shuffle_hands(&game->deal, &game->random);
    weak = false;
    for (int seat = 0; rules->redeal_weak && seat < SEATS; seat++)
      weak |= is_weak(game->deal.hand[seat]);
  }
}

// Writes 16 bytes, whatever the width, so what follows must be written after it.
static inline uint8_t *put_bits(uint8_t *out, uint32_t bits, int width) {
  uint64_t bytes[2] = {spread(bits), spread(bits >> 8)};
  __builtin_memcpy(out, bytes, sizeof bytes);
  return out + width;
}

static inline uint8_t *put_cards(uint8_t *out, Cards cards) {
  for (int suit = 0; suit < SUITS; suit++) out = put_bits(out, ranks_in(cards, suit), RANKS);
  return out;
}

static void observe(const Games *games, int index) {
  const Game *game = &games->games[index];
  const Deal *deal = &game->deal;
  const Rules *rules = games->rules;
  uint8_t *out = put_cards(games->observations + index * OBSERVATION, deal->hand[deal->turn]);
  for (int step = 0; step < SEATS; step++)
    out = put_cards(out, game->played[seat_after(deal->turn, step)]);
  out = put_cards(put_cards(out, game->table), deal->place ? winning_cards(deal) & DECK : 0);
  for (int step = 0; step < SEATS; step++) {
    out[step] = (uint8_t)(deal->bid[seat_after(deal->turn, step)] + 1);
    out[SEATS + step] = (uint8_t)deal->won[seat_after(deal->turn, step)];
  }
  out[2 * SEATS] = (uint8_t)deal->place;

  bool bidding = is_bidding(deal);
  out = put_cards(games->masks + index * ACTIONS, bidding ? 0 : legal_cards(rules, deal));
  put_bits(out, bidding ? (2u << rules->max_bid) - (1u << rules->min_bid) : 0, BIDS);
  games->turns[index] = deal->turn;
}

static inline int move_of(int action) {
  return action < CARDS ? action / RANKS * SUIT_BITS + action % RANKS : action - CARDS;
}

static bool is_legal(const Rules *rules, const Deal *deal, int action) {
  if (is_bidding(deal)) return action >= CARDS + rules->min_bid && action <= CARDS + rules->max_bid;
  return action >= 0 && action < CARDS && (legal_cards(rules, deal) & only(move_of(action)));
}

static void write_result(const Games *games, int index, const Deal *deal) {
  __builtin_memcpy(games->results[index][0], deal->bid, SEATS);
  __builtin_memcpy(games->results[index][1], deal->won, SEATS);
}

void reset_games(const Games *games, uint64_t seed) {
  Random random = {seed};
  for (int index = 0; index < games->count; index++) {
    games->games[index].random = random_fork(&random);
    deal_again(games->rules, &games->games[index]);
    observe(games, index);
  }
}

int step_games(const Games *games) {
  const Rules *rules = games->rules;
  for (int index = 0; index < games->count; index++)
    if (!is_legal(rules, &games->games[index].deal, games->actions[index])) return index + 1;
  for (int index = 0; index < games->count; index++) {
    Game *game = &games->games[index];
    Deal *deal = &game->deal;
    int move = move_of(games->actions[index]);
    Cards card = is_bidding(deal) ? 0 : only(move);
    game->played[deal->turn] |= card;
    make_move(rules, deal, move);
    game->table = deal->place ? game->table | card : 0;
    write_result(games, index, deal);
    games->dones[index] = !deal->tricks_left;
    if (!deal->tricks_left) deal_again(rules, game);
    observe(games, index);
  }
  return 0;
}

void sample_actions(const Games *games) {
  for (int index = 0; index < games->count; index++) {
    Game *game = &games->games[index];
    int move = random_move(games->rules, &game->deal, &game->random);
    games->actions[index] =
        is_bidding(&game->deal) ? CARDS + move : suit_of(move) * RANKS + move % SUIT_BITS;
  }
}

void play_out_games(const Games *games) {
  const Rules *rules = games->rules;
  for (int index = 0; index < games->count; index++) {
    Game *game = &games->games[index];
    Deal deal = game->deal;
    play_at_random(rules, &deal, &game->random);
    write_result(games, index, &deal);
  }
}
