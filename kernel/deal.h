// One deal: who may play what, who wins the trick, and what the play shows about each hand.
#pragma once

#include "cards.h"
#include "maths.h"

enum { NIL = 0, NO_BID = -1 };
enum { LEAD_ANY, LEAD_AFTER_FIRST, LEAD_BROKEN };

typedef enum { GOING_BLIND, BIDDING, PASSING, PLAYING } Phase;

// Everything but `hand` is public knowledge.
typedef struct {
  Cards hand[SEATS];
  Cards unplayed;
  Cards barred[SEATS];             // what the play so far proves that a seat does not hold
  int8_t last_card[SEATS][SUITS];  // the latest that a seat played of each suit
  uint8_t suits_led[SEATS];        // a bit for each suit
  int8_t bid[SEATS], won[SEATS];
  uint8_t face_down, blind;  // a bit for each seat
  int8_t dealer, thrown;
  int8_t to_pass, passed;  // the cards of the exchanges still to come, and those made
  int8_t turn, bids_made, tricks_left;
  int8_t place;  // cards in the trick so far; the rest need at least one
  int8_t suit_led, top_card, top_seat;
} Deal;

static inline bool is_bidding(const Deal *deal) { return deal->bids_made < SEATS; }
static inline int seat_after(int seat, int steps) { return (seat + steps) & (SEATS - 1); }

static inline Phase phase_of(const Deal *deal) {
  if (is_bidding(deal)) return deal->face_down >> deal->turn & 1 ? GOING_BLIND : BIDDING;
  return deal->to_pass ? PASSING : PLAYING;
}

// A deal before its first move, with empty hands. `face_down` has a bit for each seat.
Deal new_deal(const Rules *rules, int dealer, int face_down, int thrown);
void shuffle_hands(Deal *deal, Random *random);
bool is_weak(Cards hand);

// A bit for each bid that a seat with so many spades may make now.
uint32_t bids_with(const Rules *rules, const Deal *deal, int seat, int spades);
// A bit for each move of the seat to bid, which may be BLIND and LOOK.
uint32_t legal_bids(const Rules *rules, const Deal *deal);
bool is_thrown_in(const Rules *rules, const Deal *deal);

// The tricks that these spades must take, however anyone plays, against the others' `rivals`.
int certain_tricks(Cards own, Cards rivals);

bool spades_locked(const Rules *rules, const Deal *deal);
Cards winning_cards(const Deal *deal);
Cards legal_cards(const Rules *rules, const Deal *deal);

// Makes a move, which must be legal. The hand need not be known, nor a card that is passed.
void make_move(const Rules *rules, Deal *deal, int move);

static inline int draw_card(Cards cards, Random *random) {
  return nth_card(cards, random_below(random, count(cards)));
}

int random_move(const Rules *rules, const Deal *deal, Random *random);

// To the end of the deal or until it is thrown in, without keeping track of what the play shows.
void play_at_random(const Rules *rules, Deal *deal, Random *random);
