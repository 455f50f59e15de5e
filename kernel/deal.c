#include "deal.h"

Deal new_deal(int dealer) {
  Deal deal = {.unplayed = DECK, .turn = seat_after(dealer, 1), .tricks_left = TRICKS};
  for (int seat = 0; seat < SEATS; seat++) {
    deal.bid[seat] = NO_BID;
    for (int suit = 0; suit < SUITS; suit++) deal.last_card[seat][suit] = NO_CARD;
  }
  return deal;
}

void shuffle_hands(Deal *deal, Random *random) {
  int8_t pack[SUITS * RANKS];
  int size = 0;
  for (Cards rest = DECK; rest; rest &= rest - 1) pack[size++] = highest(rest);
  for (int seat = 0; seat < SEATS; seat++) deal->hand[seat] = 0;
  while (size) {
    int drawn = random_below(random, size--);
    deal->hand[size % SEATS] |= only(pack[drawn]);
    pack[drawn] = pack[size];
  }
}

bool is_weak(Cards hand) { return !(hand & whole_suit(SPADES)) || !(hand & HONOURS); }

bool spades_locked(const Rules *rules, const Deal *deal) {
  if (rules->spade_lead == LEAD_AFTER_FIRST) return deal->tricks_left == TRICKS;
  return rules->spade_lead == LEAD_BROKEN && !(DECK & ~deal->unplayed & whole_suit(SPADES));
}

// The cards that would take the lead in a trick that has begun.
Cards winning_cards(const Deal *deal) {
  Cards cuts = suit_of(deal->top_card) == SPADES ? 0 : whole_suit(SPADES);
  return above(deal->top_card) | cuts;
}

// The rules of play as a list of duties: play from the first of these sets that your hand meets,
// or anything if it meets none. Read forwards it gives the legal cards; read backwards from a
// card played, what the hand cannot hold.
enum { DUTIES = 4 };

static inline void list_duties(const Rules *rules, const Deal *deal, Cards duties[DUTIES]) {
  Cards spades = whole_suit(SPADES);
  if (deal->place == 0) {
    duties[0] = spades_locked(rules, deal) ? ~spades : 0;
    duties[1] = duties[2] = duties[3] = 0;
    return;
  }
  Cards led = whole_suit(deal->suit_led), winning = winning_cards(deal);
  duties[0] = rules->must_beat ? led & winning : 0;
  duties[1] = led;
  duties[2] = rules->must_cut ? spades & winning : 0;
  duties[3] = rules->must_undertrump ? spades : 0;
}

Cards legal_cards(const Rules *rules, const Deal *deal) {
  Cards hand = deal->hand[deal->turn], duties[DUTIES];
  list_duties(rules, deal, duties);
  // From the last duty to the first, by arithmetic: which of them a hand meets is hard to predict.
  Cards legal = hand;
  for (int i = DUTIES; i--;) {
    Cards met = hand & duties[i];
    legal = met | (legal & -(Cards)!met);
  }
  return legal;
}

static inline void note_what_it_shows(const Rules *rules, Deal *deal, int card) {
  int seat = deal->turn, suit = suit_of(card);
  Cards duties[DUTIES];
  list_duties(rules, deal, duties);
  for (int i = 0; i < DUTIES && !(duties[i] & only(card)); i++) deal->barred[seat] |= duties[i];
  if (deal->place == 0) deal->suits_led[seat] |= 1 << suit;
  deal->last_card[seat][suit] = card;
}

// Who heads a trick is all but random, so it is chosen by arithmetic and not by a branch.
static inline void lay_card(Deal *deal, int card) {
  int seat = deal->turn, heads = -1;
  if (deal->place == 0)
    deal->suit_led = suit_of(card);
  else
    heads = -(int)(winning_cards(deal) >> card & 1);
  deal->top_card ^= (deal->top_card ^ card) & heads;
  deal->top_seat ^= (deal->top_seat ^ seat) & heads;
  deal->hand[seat] &= ~only(card);
  deal->unplayed &= ~only(card);
  deal->turn = seat_after(seat, 1);

  if (++deal->place == SEATS) {
    deal->place = 0;
    deal->won[deal->top_seat]++;
    deal->tricks_left--;
    deal->turn = deal->top_seat;
  }
}

int random_move(const Rules *rules, const Deal *deal, Random *random) {
  if (is_bidding(deal))
    return rules->min_bid + random_below(random, rules->max_bid - rules->min_bid + 1);
  Cards legal = legal_cards(rules, deal);
  return nth_card(legal, random_below(random, count(legal)));
}

void play_at_random(const Rules *rules, Deal *deal, Random *random) {
  while (is_bidding(deal)) make_move(rules, deal, random_move(rules, deal, random));
  while (deal->tricks_left) lay_card(deal, random_move(rules, deal, random));
}

void make_move(const Rules *rules, Deal *deal, int move) {
  if (!is_bidding(deal)) {
    note_what_it_shows(rules, deal, move);
    lay_card(deal, move);
    return;
  }
  deal->bid[deal->turn] = move;
  deal->bids_made++;
  deal->turn = seat_after(deal->turn, 1);
}
