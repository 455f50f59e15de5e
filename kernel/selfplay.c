#include "selfplay.h"

#include <stddef.h>

// Bids stray from the best so that the player and the critic meet timid, bold and wild tables.
static const float BID_TEMPERATURE = 0.25f, STRAY_BID = 0.08f, WILD_BID = 0.01f;
// A fair shuffle and sound play would leave the networks ignorant of what people also meet.
static const float LOPSIDED_DEAL = 0.05f, ODD_CARD = 0.005f, BLIND_DEAL = 0.03f;

typedef struct {
  const Model *model;
  const SelfPlay *orders;
  const Stakes *stakes;
  Deal deal;
  Random random;
} Table;

// Swaps cards of one kind into one hand: spades, high spades, honours, a side suit or low cards.
static void tilt_hands(Deal *deal, Random *random) {
  const Cards kinds[] = {whole_suit(SPADES), 0x7F, HONOURS, whole_suit(1), 0x1F801F801F801F80};
  Cards kind = kinds[random_below(random, sizeof kinds / sizeof *kinds)] & deal->unplayed;
  Cards *hand = &deal->hand[random_below(random, SEATS)];
  for (int swaps = 2 + random_below(random, 8); swaps && *hand & ~kind && kind & ~*hand; swaps--) {
    Cards taken = only(draw_card(kind & ~*hand, random));
    Cards both = taken | only(draw_card(*hand & ~kind, random));
    for (int seat = 0; seat < SEATS; seat++)
      if (deal->hand[seat] & taken) deal->hand[seat] ^= both;
    *hand ^= both;
  }
}

static void deal_cards(Table *table) {
  const Rules *rules = &table->stakes->rules;
  Random *random = &table->random;
  bool is_free = rules->legal_bids[0][0] == (1 << BIDS) - 1;
  bool is_blind = is_free && random_fraction(random) < BLIND_DEAL;
  int face_down = is_blind << random_below(random, SEATS);
  table->deal = new_deal(rules, random_below(random, SEATS), face_down, 0);
  shuffle_hands(&table->deal, random);
  if (random_fraction(random) < LOPSIDED_DEAL) tilt_hands(&table->deal, random);
}

static float worth_of(const Table *table, int move, Random luck) {
  Deal deal = table->deal;
  Forecast forecast;
  make_move(&table->stakes->rules, &deal, move);
  look_ahead(table->model, table->stakes, &deal, 0, &luck, &forecast);
  // Partners' contracts are twice the size; halving them lets one temperature serve both.
  float scale = table->stakes->rules.partners ? 0.5f : 1;
  return scale * expected_edge(table->stakes, &deal, &forecast, table->deal.turn);
}

static void take_bid(Table *table, BidLesson *lesson) {
  const Rules *rules = &table->stakes->rules;
  Random *random = &table->random;
  float worth[BIDS];
  int best = rate_bids(table->model, table->stakes, &table->deal, worth);
  int range = rules->max_bid - rules->min_bid + 1;
  int wild = random_move(rules, &table->deal, random);
  uint32_t legal = legal_bids(rules, &table->deal);

  *lesson = (BidLesson){0};
  bidder_input(table->stakes, &table->deal, lesson->bits);
  for (int bid = rules->min_bid; bid <= rules->max_bid; bid++) {
    bool near = bid >= best - 1 && bid <= best + 1;
    bool rival = worth[bid] > worth[best] - (bid == NIL ? 4 : 1.5f);
    lesson->tried[bid] = legal >> bid & 1 && (near || rival || bid == wild);
    if (lesson->tried[bid]) lesson->worth[bid] = worth_of(table, bid, *random);
  }

  softmax(worth + rules->min_bid, range, BID_TEMPERATURE);
  int bid = rules->min_bid + random_choice(random, worth + rules->min_bid, range);
  float roll = random_fraction(random);
  if (roll < WILD_BID)
    bid = wild;
  else if (roll < WILD_BID + STRAY_BID)
    bid = min(max(bid + random_below(random, 5) - 2, rules->min_bid), rules->max_bid);
  make_move(rules, &table->deal, legal >> bid & 1 ? bid : best);
}

static void study_cards(Table *table, const Choices *choices, PlayLesson *lesson) {
  PlayerInput input = {0};
  player_input(table->stakes, &table->deal, choices, &input);
  *lesson = (PlayLesson){.choices = choices->count};
  __builtin_memcpy(lesson->bits, input.bits, sizeof input.bits);
  __builtin_memcpy(lesson->terms, input.terms, sizeof input.terms);
  Random luck = random_fork(&table->random);
  for (int i = 0; i < choices->count; i++)
    lesson->worth[i] = worth_of(table, choices->card[i], luck);
}

// Returns whether someone played at random.
static bool play_trick(Table *table, Harvest *harvest, PlayLesson *lessons) {
  const Rules *rules = &table->stakes->rules;
  bool was_odd = false, may_be_odd = table->deal.tricks_left >= CRITIC_MIN_TRICKS;
  for (int place = 0; place < SEATS; place++) {
    Choices choices;
    float chances[MOST_HELD];
    list_choices(rules, &table->deal, &choices);
    if (choices.count > 1 && random_fraction(&table->random) < table->orders->study_share)
      study_cards(table, &choices, &lessons[harvest->play_lessons++]);
    rate_cards(table->model, table->stakes, &table->deal, &choices, 1, chances);
    bool is_odd = may_be_odd && random_fraction(&table->random) < ODD_CARD;
    int choice = is_odd ? random_below(&table->random, choices.count)
                        : random_choice(&table->random, chances, choices.count);
    make_move(rules, &table->deal, choices.card[choice]);
    was_odd |= is_odd;
  }
  return was_odd;
}

// Walks back from the end of the deal, blending what happened with the critic's later forecasts.
// The critic is to expect sound play, so nothing is carried back across a trick with an odd card.
static void teach_critic(const Table *table, const Deal before_trick[TRICKS],
                         const bool was_odd[TRICKS], Harvest *harvest, CriticLesson *lessons) {
  Forecast target, forecast;
  forecast_tricks(table->model, table->stakes, &table->deal, &target);
  for (int trick = TRICKS - CRITIC_MIN_TRICKS; trick >= 0; trick--) {
    const Deal *deal = &before_trick[trick];
    if (was_odd[trick]) {
      forecast_tricks(table->model, table->stakes, deal, &target);
      continue;
    }
    CriticLesson *lesson = &lessons[harvest->critic_lessons++];
    *lesson = (CriticLesson){.tricks_left = deal->tricks_left};
    critic_input(table->stakes, deal, lesson->bits);
    for (int step = 0; step < SEATS; step++) {
      int seat = seat_after(deal->turn, step),
          won = account_of(&table->stakes->rules, deal, seat).won;
      for (int tricks = 0; tricks <= deal->tricks_left; tricks++)
        lesson->further[step][tricks] = target.chance[seat][won + tricks];
    }
    if (trick == 0) break;
    forecast_tricks(table->model, table->stakes, deal, &forecast);
    for (int seat = 0; seat < SEATS; seat++)
      for (int total = 0; total < TOTALS; total++) {
        float *chance = &target.chance[seat][total];
        *chance += (1 - table->orders->trace_decay) * (forecast.chance[seat][total] - *chance);
      }
  }
}

static void tally(const Table *table, Harvest *harvest) {
  for (int seat = 0; seat < SEATS; seat++) {
    Account account = account_of(&table->stakes->rules, &table->deal, seat);
    harvest->bid_total += table->deal.bid[seat];
    harvest->nils += account.contract == NIL;
    harvest->contracts_made += is_made(table->stakes, account.contract, account.won);
  }
}

void self_play(const Model *model, const Stakes *stakes, const SelfPlay *orders, Harvest *harvest,
               BidLesson *bids, PlayLesson *plays, CriticLesson *critics) {
  Table table = {.model = model, .orders = orders, .random = {orders->seed}};
  *harvest = (Harvest){0};
  for (int i = 0; i < orders->deals; i++) {
    table.stakes = &stakes[random_below(&table.random, orders->stakes_count)];
    const Rules *rules = &table.stakes->rules;
    deal_cards(&table);
    for (Phase phase; (phase = phase_of(&table.deal)) != PLAYING;) {
      if (phase == BIDDING)
        take_bid(&table, &bids[harvest->bid_lessons++]);
      else
        make_move(rules, &table.deal,
                  phase == GOING_BLIND ? BLIND : pick_move(model, table.stakes, &table.deal, NULL));
    }
    if (is_thrown_in(rules, &table.deal)) continue;
    Deal before_trick[TRICKS];
    bool was_odd[TRICKS];
    for (int trick = 0; trick < TRICKS; trick++) {
      before_trick[trick] = table.deal;
      was_odd[trick] = play_trick(&table, harvest, plays);
    }
    teach_critic(&table, before_trick, was_odd, harvest, critics);
    tally(&table, harvest);
  }
}
