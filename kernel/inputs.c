// Any change to the order or meaning of these bits needs new weights, and a new INPUTS_VERSION.
#include "inputs.h"

typedef struct {
  uint64_t *words;
  int used;
} Writer;

static inline Writer start_writing(uint64_t *words, int word_count) {
  for (int i = 0; i < word_count; i++) words[i] = 0;
  return (Writer){words, 0};
}

static inline void put(Writer *out, uint64_t bits, int width) {
  int word = out->used / 64, shift = out->used % 64;
  out->words[word] |= bits << shift;
  if (shift + width > 64) out->words[word + 1] |= bits >> (64 - shift);
  out->used += width;
}

static inline void put_flag(Writer *out, bool flag) { put(out, flag, 1); }

// The top 13 of a suit. With jokers there are more trumps, and the lowest show only in a count.
static inline void put_ranks(Writer *out, uint32_t ranks) {
  put(out, ranks & ((1 << RANKS) - 1), RANKS);
}

// A number as that many ones, so that near numbers look alike.
static inline void put_amount(Writer *out, int amount, int width) {
  put(out, (1u << min(max(amount, 0), width)) - 1, width);
}

// One bit set, or none if `which` is out of range.
static inline void put_which(Writer *out, int which, int width) {
  put(out, which >= 0 && which < width ? 1u << which : 0, width);
}

static inline void put_few(Writer *out, int amount) {
  put_amount(out, amount - (amount == 3), 3);  // one, two or three, more
}

// Spades, then the side suits by falling key, so that the networks need not learn their symmetry.
static void order_suits(const uint32_t key[SUITS], int order[SUITS]) {
  order[0] = SPADES;
  order[1 + (key[2] > key[1]) + (key[3] > key[1])] = 1;
  order[1 + (key[1] >= key[2]) + (key[3] > key[2])] = 2;
  order[1 + (key[1] >= key[3]) + (key[2] >= key[3])] = 3;
}

static inline uint32_t suit_key(uint32_t mine, uint32_t live) {
  return count(mine) << 20 | count(live) << 16 | (0xFFFF - renumber(mine, live));
}

// The cards whose rank still matters: those in hands, and the one now winning the trick.
static inline Cards live_cards(const Deal *deal) {
  return deal->unplayed | (deal->place ? only(deal->top_card) : 0);
}

static inline void put_rules(Writer *out, const Stakes *stakes, const Deal *deal) {
  const Rules *rules = &stakes->rules;
  put_flag(out, rules->partners);
  put_flag(out, rules->must_beat);
  put_flag(out, rules->must_undertrump);
  put_flag(out, spades_locked(rules, deal));
  put_flag(out, rules->spade_lead == LEAD_BROKEN);
  float nil = stakes->points[deal->turn][NIL][0];
  put_amount(out, (nil > 1.2f) + (nil > 3.7f) + (nil > 7.5f) + (nil > 15), 4);
}

// The house rules that version 2 of the inputs added. They come last, after all of version 1.
static inline void put_house_rules(Writer *out, const Stakes *stakes, const Deal *deal) {
  const Rules *rules = &stakes->rules;
  put_amount(out, count(rules->deck & whole_suit(SPADES)) - RANKS - 1, 2);
  put_flag(out, rules->legal_bids[3][0] != rules->legal_bids[4][0]);  // a bid counts spades
  put_flag(out, !(rules->legal_bids[4][0] >> NIL & 1));
  put_flag(out, rules->legal_bids[4][4 + 1] == 1 << NIL);  // a bid makes the partner go nil
  put_flag(out, stakes->points[deal->turn][10][10] > 15);  // a bonus for ten
  put_flag(out, stakes->points[deal->turn][4][3] > -2);    // a near miss costs little
  for (int step = 0; step < SEATS; step++)
    put_flag(out, deal->blind >> seat_after(deal->turn, step) & 1);
}

// Whether each of the three tricks after `from` gains, costs a bag, or costs a great deal.
static inline void put_overtricks(Writer *out, const Stakes *stakes, int seat, int contract,
                                  int from) {
  for (int tricks = from; tricks < from + 3; tricks++) {
    float gain = tricks < TRICKS ? payoff(stakes, seat, contract, tricks + 1) -
                                       payoff(stakes, seat, contract, tricks)
                                 : 0;
    put(out, (gain > 0.02f) | (gain < -0.25f) << 1 | (gain < -2) << 2, 3);
  }
}

static inline void put_contracts(Writer *out, const Stakes *stakes, const Deal *deal) {
  int wanted = 0;
  for (int step = 0; step < SEATS; step++) {
    int seat = seat_after(deal->turn, step);
    Account account = account_of(&stakes->rules, deal, seat);
    int need = account.contract - account.won, spare = deal->tricks_left - need;
    bool nil = account.contract == NIL;
    put_amount(out, need, 7);
    put_which(out, need > 0 ? spare : -1, 3);
    put_flag(out, spare < 0);
    put_flag(out, !nil && need <= 0);
    put_flag(out, nil && account.won == 0);
    put_flag(out, nil && account.won > 0);
    put_amount(out, deal->bid[seat] - 1, 7);
    put_amount(out, deal->bid[seat] - deal->won[seat] + 1, 4);
    put_overtricks(out, stakes, seat, account.contract, max(account.contract, account.won));
    if (need > 0 && spare >= 0 && !(account.shared && step >= 2)) wanted += need;
  }
  put_amount(out, deal->tricks_left - wanted + 3, 8);
  put_amount(out, deal->tricks_left - 1, 12);
}

void list_choices(const Rules *rules, const Deal *deal, Choices *choices) {
  Cards legal = legal_cards(rules, deal), live = live_cards(deal), run = 0;
  choices->count = 0;
  for (Cards rest = legal; rest; rest &= rest - 1) {
    int card = highest(rest);
    Cards lower = live & below(card);
    run |= only(card);
    if (lower & -lower & legal) continue;
    choices->card[choices->count] = card;
    choices->equals[choices->count++] = run;
    run = 0;
  }
}

void bidder_input(const Stakes *stakes, const Deal *deal, uint64_t bits[BIDDER_WORDS]) {
  Writer out = start_writing(bits, BIDDER_WORDS);
  // Trumps below the thirteenth are left out, so that a usual number of them looks usual.
  Cards hand = deal->hand[deal->turn] & PLAIN_DECK;
  uint32_t key[SUITS];
  int order[SUITS], total = 0;
  for (int suit = 0; suit < SUITS; suit++)
    key[suit] = suit_key(ranks_in(hand, suit), ranks_in(deal->unplayed, suit));
  order_suits(key, order);
  for (int slot = 0; slot < SUITS; slot++) {
    uint32_t ranks = ranks_in(hand, order[slot]);
    put_ranks(&out, ranks);
    put_amount(&out, count(ranks), 8);
    put_amount(&out, ranks ? (RANKS - lowest(ranks)) / 2 : 0, 5);
  }
  for (int step = 1; step < SEATS; step++) {
    int bid = deal->bid[seat_after(deal->turn, step)];
    put_flag(&out, bid != NO_BID);
    put_flag(&out, bid == NIL);
    put_amount(&out, bid, 9);
    total += max(bid, 0);
  }
  put_amount(&out, total - 2, 12);
  put_rules(&out, stakes, deal);
  put_overtricks(&out, stakes, deal->turn, 3, 3);
  put_overtricks(&out, stakes, deal->turn, 3, 6);
  put_flag(&out, stakes->points[deal->turn][8][8] > 8.5f);  // a bonus for a big call
  put_house_rules(&out, stakes, deal);
  int lacking = stakes->rules.least_total[deal->thrown] - total;
  put_amount(&out, lacking - 2 * (SEATS - 1 - deal->bids_made) - 1, 4);
}

static inline void put_suit(Writer *out, const Deal *deal, int suit) {
  Cards hand = deal->hand[deal->turn] & whole_suit(suit);
  Cards unseen = deal->unplayed & whole_suit(suit) & ~hand;
  put_ranks(out, renumber(ranks_in(hand, suit), ranks_in(live_cards(deal), suit)));
  put_amount(out, count(hand), 7);
  put_amount(out, count(unseen), 11);
  put_amount(out, hand ? count(unseen & below(lowest(hand))) : 0, 4);
  for (int step = 1; step < SEATS; step++) {
    int seat = seat_after(deal->turn, step), last = deal->last_card[seat][suit];
    bool is_void = !(unseen & ~deal->barred[seat]);
    put_flag(out, is_void);
    put_few(out, is_void ? 0 : count(unseen & deal->barred[seat]));
    // Whoever played high when lower cards were still out may well not hold them.
    put_few(out, is_void || last == NO_CARD ? 0 : count(unseen & below(last)));
    put_flag(out, deal->suits_led[seat] >> suit & 1);
  }
}

static inline void put_trick(Writer *out, const Deal *deal) {
  bool begun = deal->place > 0;
  Cards hand = deal->hand[deal->turn];
  put_which(out, deal->place, SEATS);
  put_which(out, begun ? seat_after(deal->top_seat, -deal->turn) - 1 : -1, 3);
  put_flag(out, begun && deal->suit_led == SPADES);
  put_flag(out, begun && suit_of(deal->top_card) != deal->suit_led);
  put_flag(out, begun && hand & whole_suit(deal->suit_led));
  put_flag(out, begun && hand & above(deal->top_card));
  put_which(out, begun ? count(deal->unplayed & above(deal->top_card)) : -1, RANKS);
  put_amount(out, begun ? count(deal->unplayed & ~hand & above(deal->top_card)) : 0, 6);
}

static void list_terms(const Deal *deal, const Choices *choices, const int order[SUITS],
                       uint8_t terms[RANKS][TERMS]) {
  int slot_of[SUITS];
  for (int slot = 0; slot < SUITS; slot++) slot_of[order[slot]] = slot;
  Cards live = live_cards(deal), hand = deal->hand[deal->turn];
  Cards winning = deal->place ? winning_cards(deal) : 0;
  for (int i = 0; i < choices->count; i++) {
    int top = highest(choices->equals[i]), card = choices->card[i], slot = slot_of[suit_of(card)];
    bool wins = winning & only(card);
    int extra = SUITS * RANKS + 3 * slot;
    terms[i][0] = slot * RANKS + min(count(live & above(top)), RANKS - 1);
    terms[i][1] = hand & below(card) ? NO_TERM : extra;
    terms[i][2] = wins && !(hand & winning & below(card)) ? extra + 1 : NO_TERM;
    terms[i][3] = !wins && !(hand & ~winning & above(top)) ? extra + 2 : NO_TERM;
  }
}

void player_input(const Stakes *stakes, const Deal *deal, const Choices *choices,
                  PlayerInput *input) {
  Writer out = start_writing(input->bits, PLAYER_WORDS);
  uint32_t key[SUITS];
  int order[SUITS];
  for (int suit = 0; suit < SUITS; suit++)
    key[suit] = suit_key(ranks_in(deal->hand[deal->turn], suit), ranks_in(live_cards(deal), suit));
  if (deal->place) key[deal->suit_led] = UINT32_MAX;
  order_suits(key, order);
  for (int slot = 0; slot < SUITS; slot++) put_suit(&out, deal, order[slot]);
  put_trick(&out, deal);
  put_contracts(&out, stakes, deal);
  put_rules(&out, stakes, deal);
  put_house_rules(&out, stakes, deal);
  list_terms(deal, choices, order, input->terms);
}

void critic_input(const Stakes *stakes, const Deal *deal, uint64_t bits[CRITIC_WORDS]) {
  Writer out = start_writing(bits, CRITIC_WORDS);
  uint32_t key[SUITS];
  int order[SUITS];
  for (int suit = 0; suit < SUITS; suit++)
    key[suit] = suit_key(ranks_in(deal->hand[deal->turn], suit), ranks_in(deal->unplayed, suit));
  order_suits(key, order);
  for (int slot = 0; slot < SUITS; slot++) {
    uint32_t live = ranks_in(deal->unplayed, order[slot]);
    for (int step = 0; step < SEATS; step++) {
      uint32_t places =
          renumber(ranks_in(deal->hand[seat_after(deal->turn, step)], order[slot]), live);
      put_ranks(&out, places);
      put_amount(&out, count(places), 6);
      put(&out, places << 2 >> count(live), 2);  // the two lowest cards, which decide a nil
    }
  }
  put_contracts(&out, stakes, deal);
  put_rules(&out, stakes, deal);
  put_house_rules(&out, stakes, deal);
}
