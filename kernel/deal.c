#include "deal.h"

Deal new_deal(const Rules *rules, int dealer, int face_down, int thrown) {
  Deal deal = {.unplayed = rules->deck,
               .face_down = face_down,
               .dealer = dealer,
               .thrown = thrown,
               .turn = seat_after(dealer, 1),
               .tricks_left = TRICKS};
  for (int seat = 0; seat < SEATS; seat++) {
    deal.bid[seat] = NO_BID;
    for (int suit = 0; suit < SUITS; suit++) deal.last_card[seat][suit] = NO_CARD;
  }
  return deal;
}

void shuffle_hands(Deal *deal, Random *random) {
  int8_t pack[SUITS * RANKS];
  int size = 0;
  for (Cards rest = deal->unplayed; rest; rest &= rest - 1) pack[size++] = highest(rest);
  for (int seat = 0; seat < SEATS; seat++) deal->hand[seat] = 0;
  while (size) {
    int drawn = random_below(random, size--);
    deal->hand[size % SEATS] |= only(pack[drawn]);
    pack[drawn] = pack[size];
  }
}

bool is_weak(Cards hand) { return !(hand & whole_suit(SPADES)) || !(hand & HONOURS); }

uint32_t bids_with(const Rules *rules, const Deal *deal, int seat, int spades) {
  return rules->legal_bids[spades][rules->partners ? deal->bid[seat_after(seat, 2)] + 1 : 0];
}

uint32_t legal_bids(const Rules *rules, const Deal *deal) {
  if (phase_of(deal) == GOING_BLIND) return 1 << BLIND | 1 << LOOK;
  return bids_with(rules, deal, deal->turn, count(deal->hand[deal->turn] & whole_suit(SPADES)));
}

bool is_thrown_in(const Rules *rules, const Deal *deal) {
  int total = deal->bid[0] + deal->bid[1] + deal->bid[2] + deal->bid[3];
  return !is_bidding(deal) && total < rules->least_total[deal->thrown];
}

// Each higher spade of the others can beat only one of ours.
int certain_tricks(Cards own, Cards rivals) {
  int certain = 0, held = 0;
  for (Cards rest = own & whole_suit(SPADES); rest; rest &= rest - 1)
    certain = max(certain, ++held - count(rivals & above(highest(rest))));
  return certain;
}

bool spades_locked(const Rules *rules, const Deal *deal) {
  if (rules->spade_lead == LEAD_AFTER_FIRST) return deal->tricks_left == TRICKS;
  return rules->spade_lead == LEAD_BROKEN && !(rules->deck & ~deal->unplayed & whole_suit(SPADES));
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
  if (deal->to_pass) return hand;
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

static void make_bid(const Rules *rules, Deal *deal, int move) {
  int seat = deal->turn, partner = seat_after(seat, 2);
  deal->face_down &= ~(1 << seat);
  if (move == LOOK) return;
  deal->bid[seat] = move == BLIND ? NIL : move;
  deal->blind |= (move == BLIND) << seat;
  deal->bids_made++;
  deal->turn = seat_after(seat, 1);
  bool partner_may = move != BLIND && bids_with(rules, deal, partner, 0) >> NIL & 1;
  if (rules->partners && !partner_may) deal->face_down &= ~(1 << partner);
  if (!is_bidding(deal)) deal->to_pass = 2 * rules->exchanged * count(deal->blind);
}

// Each blind bidder gives, in the order of bidding, and then their partner gives back.
static int next_giver(const Rules *rules, const Deal *deal) {
  int batch = deal->passed / rules->exchanged, seat = deal->dealer;
  for (int left = batch / 2 + 1; left; left -= deal->blind >> seat & 1) seat = seat_after(seat, 1);
  return seat_after(seat, batch % 2 * 2);
}

static void pass_card(Deal *deal, int card) {
  if (card != NO_CARD) {
    deal->hand[deal->turn] &= ~only(card);
    deal->hand[seat_after(deal->turn, 2)] |= only(card);
  }
  deal->to_pass--;
  deal->passed++;
  deal->turn = seat_after(deal->dealer, 1);
}

void make_move(const Rules *rules, Deal *deal, int move) {
  if (is_bidding(deal)) {
    make_bid(rules, deal, move);
  } else if (deal->to_pass) {
    pass_card(deal, move);
  } else {
    note_what_it_shows(rules, deal, move);
    lay_card(deal, move);
  }
  if (deal->to_pass) deal->turn = next_giver(rules, deal);
}

int random_move(const Rules *rules, const Deal *deal, Random *random) {
  Cards legal = is_bidding(deal) ? legal_bids(rules, deal) : legal_cards(rules, deal);
  return draw_card(legal, random);
}

void play_at_random(const Rules *rules, Deal *deal, Random *random) {
  while (phase_of(deal) != PLAYING) make_move(rules, deal, random_move(rules, deal, random));
  if (is_thrown_in(rules, deal)) return;
  while (deal->tricks_left) lay_card(deal, random_move(rules, deal, random));
}
