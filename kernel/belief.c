#include "belief.h"

// A good player's bids are blurred by only this share of the temperature. It fits `expert`'s best.
static const float EXACT_BLUR = 0.2f;

// Keeps about `wanted` worlds without bias (Fearnhead and Clifford's resampling): the heavy ones
// as they are, and light ones by lot, each standing in for those passed over.
static int thin(World *worlds, int size, int wanted, Random *random) {
  if (size <= wanted) return size;
  double threshold = __builtin_inf();
  for (int settled = -1;;) {
    double light_weight = 0;
    int heavy = 0;
    for (int i = 0; i < size; i++) {
      if (worlds[i].weight > threshold)
        heavy++;
      else
        light_weight += worlds[i].weight;
    }
    if (heavy <= settled || heavy >= wanted) break;
    settled = heavy;
    threshold = light_weight / (wanted - heavy);
  }

  int kept = 0;
  double owed = random_fraction(random) * threshold;
  for (int i = 0; i < size; i++) {
    World world = worlds[i];
    if (world.weight <= threshold) {
      owed += world.weight;
      if (owed < threshold) continue;
      owed -= threshold;
      world.weight = threshold;
    }
    worlds[kept++] = world;
  }
  return kept;
}

static float bid_chance(const Model *model, const Stakes *stakes, const Deal *deal, int bid,
                        const Belief *belief) {
  int least = stakes->rules.min_bid, range = stakes->rules.max_bid - least + 1;
  float loose[BIDS], exact[BIDS];
  float temperature = belief->bid_temperature * (stakes->rules.partners ? 0.5f : 1);
  rate_bids(model, stakes, deal, loose);
  __builtin_memcpy(exact, loose, sizeof exact);
  softmax(loose + least, range, temperature);
  softmax(exact + least, range, temperature * EXACT_BLUR);
  float chance = loose[bid] + belief->exact_share * (exact[bid] - loose[bid]);
  return (1 - belief->odd_share) * chance + belief->odd_share / (float)range;
}

static float card_chance(const Model *model, const Stakes *stakes, const Deal *deal, int card,
                         const Belief *belief) {
  Choices choices;
  float chances[MOST_HELD];
  list_choices(&stakes->rules, deal, &choices);
  rate_cards(model, stakes, deal, &choices, belief->play_temperature, chances);
  int chosen = 0;
  while (chosen < choices.count - 1 && !(choices.equals[chosen] & only(card))) chosen++;
  float chance =
      (1 - belief->odd_share) * chances[chosen] + belief->odd_share / (float)choices.count;
  // Restricted choice: whoever held touching cards might as well have played another of them.
  return chance / (float)count(choices.equals[chosen]);
}

// Multiplies each weight by the chance of the others' moves from `first` up to `end`.
static void weigh(const Model *model, const Stakes *stakes, const Knowledge *knowledge,
                  const Belief *belief, int first, int end, World *worlds, int size) {
  for (int i = 0; i < size; i++) worlds[i].fit[0] = worlds[i].fit[1] = worlds[i].fit[2] = 0;
  for (int i = first; i < end; i++) {
    Deal deal = knowledge->before[i];
    int seat = deal.turn, move = knowledge->position->moves[i];
    Phase phase = phase_of(&deal);
    if (seat == knowledge->now.turn || phase == GOING_BLIND || phase == PASSING) continue;
    for (World *world = worlds; world < worlds + size; world++) {
      deal.hand[seat] = world->hand[seat] | (knowledge->played[seat] & deal.unplayed);
      float chance =
          (is_bidding(&deal) ? bid_chance : card_chance)(model, stakes, &deal, move, belief);
      world->weight *= chance;
      world->fit[seat_after(seat, -knowledge->now.turn) - 1] += logarithm(chance);
    }
  }
}

int imagine_worlds(const Model *model, const Stakes *stakes, Knowledge *knowledge, Hunches *hunches,
                   const Belief *belief, Random *random, World worlds[MAX_DEALT]) {
  int moves = knowledge->position->move_count;
  int size = min(moves ? belief->dealt : belief->kept_by_bids, MAX_DEALT);
  follow_hunches(hunches, knowledge);
  for (int i = 0; i < size; i++) worlds[i] = deal_by_hunches(hunches, knowledge, random);
  // Bids are cheap to read and say the most, so they sift the deals first.
  weigh(model, stakes, knowledge, belief, 0, knowledge->bidding_moves, worlds, size);
  note_fits(hunches, knowledge, BY_BIDS, worlds, size);
  size = thin(worlds, size, belief->kept_by_bids, random);
  if (is_bidding(&knowledge->now)) return size;
  weigh(model, stakes, knowledge, belief, knowledge->bidding_moves, moves, worlds, size);
  note_fits(hunches, knowledge, BY_PLAY, worlds, size);
  return thin(worlds, size, belief->kept_by_play, random);
}
