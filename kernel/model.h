// One game's three networks, and the questions that they answer.
#pragma once

#include "inputs.h"
#include "network.h"

// With fewer tricks left than this, playing them out is cheaper and truer than asking the critic.
enum { CRITIC_MIN_TRICKS = 3 };

typedef struct {
  Network bidder;  // the edge that each bid is worth
  Network player;  // a logit for each card
  Network critic;  // for each seat, a logit for each number of further tricks
} Model;

// The model uses both `bytes` and `room`, which is as large, for as long as it lives.
bool read_model(Model *model, const uint8_t *bytes, int size, int version, uint8_t *room);

// Fills `worth[min_bid..max_bid]` and returns the best bid. A bid that is barred, or below
// the hand's certain tricks, is worth far less than any other.
int rate_bids(const Model *model, const Stakes *stakes, const Deal *deal, float worth[BIDS]);

// Fills the chance that the player gives each choice, to play or to pass.
void rate_cards(const Model *model, const Stakes *stakes, const Deal *deal, const Choices *choices,
                float temperature, float chances[MOST_HELD]);

// The best bid, or a card drawn by its chance with `random`: the likeliest if that is null.
// It never goes blind.
int pick_move(const Model *model, const Stakes *stakes, const Deal *deal, Random *random);

// Finishes the bidding, any exchange and the trick, plays `tricks` more, and forecasts the rest.
void look_ahead(const Model *model, const Stakes *stakes, Deal *deal, int tricks, Random *random,
                Forecast *forecast);

// Between tricks only. It is exact once the deal is over.
void forecast_tricks(const Model *model, const Stakes *stakes, const Deal *deal,
                     Forecast *forecast);
