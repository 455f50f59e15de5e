#include "batch.h"

// docs/environments.md lists the actions and the observations.
enum { CARDS = SEATS * TRICKS, PLAIN_ACTIONS = CARDS + BIDS };

#define ROW(type, address, index, width) ((type *)(uintptr_t)(address) + (index) * (width))

static inline Game *game_at(const Games *games, int index) {
  return ROW(Game, games->games, index, 1);
}

static inline int32_t *action_at(const Games *games, int index) {
  return ROW(int32_t, games->actions, index, 1);
}

static void deal_cards(const Games *games, Game *game, int dealer, int thrown) {
  const Rules *rules = &games->rules;
  *game = (Game){new_deal(rules, dealer, games->offered, thrown), .random = game->random};
  for (bool weak = true; weak;) {
    shuffle_hands(&game->deal, &game->random);
    weak = false;
    for (int seat = 0; rules->redeal_weak && seat < SEATS; seat++)
      weak |= is_weak(game->deal.hand[seat]);
  }
}

static void deal_anew(const Games *games, Game *game) {
  deal_cards(games, game, random_below(&game->random, SEATS), 0);
}

static bool dealt_again(const Games *games, Game *game) {
  if (!is_thrown_in(&games->rules, &game->deal)) return false;
  deal_cards(games, game, game->deal.dealer, game->deal.thrown + 1);
  return true;
}

// Writes 16 bytes, whatever the width, so what follows must be written after it.
static inline uint8_t *put_bits(uint8_t *out, uint32_t bits, int width) {
  uint64_t bytes[2] = {spread(bits), spread(bits >> 8)};
  __builtin_memcpy(out, bytes, sizeof bytes);
  return out + width;
}

static inline uint8_t *put_cards(const Games *games, uint8_t *out, Cards cards) {
  if (games->rules.deck == PLAIN_DECK) {
    for (int suit = 0; suit < SUITS; suit++) out = put_bits(out, ranks_in(cards, suit), RANKS);
    return out;
  }
  __builtin_memset(out, 0, CARDS);
  for (; cards; cards &= cards - 1) out[games->action_of[highest(cards)]] = 1;
  return out + CARDS;
}

static void observe(const Games *games, int index) {
  const Game *game = game_at(games, index);
  const Deal *deal = &game->deal;
  const Rules *rules = &games->rules;
  Phase phase = phase_of(deal);
  uint8_t *out = ROW(uint8_t, games->observations, index, games->observation_size);
  out = put_cards(games, out, phase == GOING_BLIND ? 0 : deal->hand[deal->turn]);
  for (int step = 0; step < SEATS; step++)
    out = put_cards(games, out, game->played[seat_after(deal->turn, step)]);
  out = put_cards(games, out, game->table);
  out = put_cards(games, out, deal->place ? winning_cards(deal) & rules->deck : 0);
  for (int step = 0; step < SEATS; step++) {
    out[step] = (uint8_t)(deal->bid[seat_after(deal->turn, step)] + 1);
    out[SEATS + step] = (uint8_t)deal->won[seat_after(deal->turn, step)];
  }
  out[2 * SEATS] = (uint8_t)deal->place;
  if (games->action_count > PLAIN_ACTIONS) {
    out = put_cards(games, out + 2 * SEATS + 1, game->given[deal->turn]);
    for (int step = 0; step < SEATS; step++)
      out[step] = deal->blind >> seat_after(deal->turn, step) & 1;
    out[SEATS] = phase == PASSING;
    out[SEATS + 1] = (uint8_t)deal->thrown;
  }

  bool bidding = is_bidding(deal);
  out = ROW(uint8_t, games->masks, index, games->action_count);
  out = put_cards(games, out, bidding ? 0 : legal_cards(rules, deal));
  put_bits(out, bidding ? legal_bids(rules, deal) : 0, games->action_count - CARDS);
  *ROW(int32_t, games->turns, index, 1) = deal->turn;
}

static inline int move_of(const Games *games, int action) {
  return action < CARDS ? games->card_of[action] : action - CARDS;
}

static bool is_legal(const Games *games, const Deal *deal, int action) {
  if (action < 0 || action >= games->action_count || is_bidding(deal) != (action >= CARDS))
    return false;
  const Rules *rules = &games->rules;
  Cards legal = is_bidding(deal) ? legal_bids(rules, deal) : legal_cards(rules, deal);
  return legal >> move_of(games, action) & 1;
}

static void write_result(const Games *games, int index, const Deal *deal) {
  int8_t *result = ROW(int8_t, games->results, index, 2 * SEATS);
  for (int seat = 0; seat < SEATS; seat++) {
    result[seat] = deal->blind >> seat & 1 ? BLIND : deal->bid[seat];
    result[SEATS + seat] = deal->won[seat];
  }
}

void reset_games(const Games *games, uint64_t seed) {
  Random random = {seed};
  for (int index = 0; index < games->size; index++) {
    game_at(games, index)->random = random_fork(&random);
    deal_anew(games, game_at(games, index));
    observe(games, index);
  }
}

static void step_game(const Games *games, Game *game, int move) {
  Deal *deal = &game->deal;
  Cards card = phase_of(deal) == PLAYING ? only(move) : 0;
  game->played[deal->turn] |= card;
  if (phase_of(deal) == PASSING) {
    game->given[deal->turn] |= only(move);
    game->given[seat_after(deal->turn, 2)] &= ~only(move);
  }
  make_move(&games->rules, deal, move);
  game->table = deal->place ? game->table | card : 0;
  if (!card) dealt_again(games, game);
}

int step_games(const Games *games) {
  for (int index = 0; index < games->size; index++)
    if (!is_legal(games, &game_at(games, index)->deal, *action_at(games, index))) return index + 1;
  for (int index = 0; index < games->size; index++) {
    Game *game = game_at(games, index);
    step_game(games, game, move_of(games, *action_at(games, index)));
    bool is_done = *ROW(uint8_t, games->dones, index, 1) = !game->deal.tricks_left;
    if (is_done) {
      write_result(games, index, &game->deal);
      deal_anew(games, game);
    }
    observe(games, index);
  }
  return 0;
}

void sample_actions(const Games *games) {
  for (int index = 0; index < games->size; index++) {
    Game *game = game_at(games, index);
    int move = random_move(&games->rules, &game->deal, &game->random);
    *action_at(games, index) = is_bidding(&game->deal) ? CARDS + move : games->action_of[move];
  }
}

void play_out_games(const Games *games) {
  for (int index = 0; index < games->size; index++) {
    Game copy = *game_at(games, index);
    do play_at_random(&games->rules, &copy.deal, &copy.random);
    while (dealt_again(games, &copy));
    game_at(games, index)->random = copy.random;
    write_result(games, index, &copy.deal);
  }
}
