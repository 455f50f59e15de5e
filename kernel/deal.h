// One deal: who may play what, who wins the trick, and what the play shows about each hand.
#pragma once

#include "cards.h"
#include "maths.h"

enum { NIL = 0, NO_BID = -1, BIDS = 14 };
enum { LEAD_ANY, LEAD_AFTER_FIRST, LEAD_BROKEN };

typedef struct {
  int32_t must_beat;        // when following suit
  int32_t must_cut;         // when out of the suit led, with a spade that wins
  int32_t must_undertrump;  // and even with one that does not
  int32_t spade_lead;
  int32_t partners;
  int32_t redeal_weak;
  int32_t min_bid, max_bid;
} Rules;

// Everything but `hand` is public knowledge.
typedef struct {
  Cards hand[SEATS];
  Cards unplayed;
  Cards barred[SEATS];             // what the play so far proves that a seat does not hold
  int8_t last_card[SEATS][SUITS];  // the latest that a seat played of each suit
  uint8_t suits_led[SEATS];        // a bit for each suit
  int8_t bid[SEATS], won[SEATS];
  int8_t turn, bids_made, tricks_left;
  int8_t place;  // cards in the trick so far; the rest need at least one
  int8_t suit_led, top_card, top_seat;
} Deal;

static inline bool is_bidding(const Deal *deal) { return deal->bids_made < SEATS; }
static inline int seat_after(int seat, int steps) { return (seat + steps) & (SEATS - 1); }

// A deal before its first bid, with empty hands.
Deal new_deal(int dealer);
void shuffle_hands(Deal *deal, Random *random);
bool is_weak(Cards hand);

bool spades_locked(const Rules *rules, const Deal *deal);
Cards winning_cards(const Deal *deal);
Cards legal_cards(const Rules *rules, const Deal *deal);

// Makes a bid or plays a card, which must be legal. The hand need not be known.
void make_move(const Rules *rules, Deal *deal, int move);

int random_move(const Rules *rules, const Deal *deal, Random *random);

// To the end of the deal, without keeping track of what the play shows.
void play_at_random(const Rules *rules, Deal *deal, Random *random);
