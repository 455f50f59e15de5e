#include "belief.h"

// A good player's bids are blurred by only this share of the temperature. It fits `expert`'s best.
static const float EXACT_BLUR = 0.2f;
// Sifting keeps this many worlds for each equally weighted one that they are worth, and a few more.
static const float KEPT_FOR_EACH = 1.4f, KEPT_ANYWAY = 2;
enum { REDEALS = 2 };  // for each hand first dealt, on average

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

static int sift(World *worlds, int size, Random *random) {
  double total = 0, squares = 0;
  for (int i = 0; i < size; i++) {
    total += worlds[i].weight;
    squares += worlds[i].weight * worlds[i].weight;
  }
  return thin(worlds, size, (int)(KEPT_FOR_EACH * total * total / squares + KEPT_ANYWAY), random);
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

// Weighs the worlds by how much better one seat's bid or play fits than was expected, and sifts.
static int read_seat(Imagination *imagination, const Model *model, const Stakes *stakes,
                     const Belief *belief, int other, int stage, int size) {
  static Cards hands[MAX_IMAGINED];
  static float fits[MAX_IMAGINED];
  const Knowledge *knowledge = &imagination->knowledge;
  int seat = seat_after(knowledge->now.turn, other + 1);
  for (int i = 0; i < size; i++) {
    hands[i] = imagination->worlds[i].hand[seat];
    fits[i] = 0;
  }
  for (int n = 0; n < knowledge->position->move_count; n++) {
    Deal deal = knowledge->before[n];
    if (deal.turn != seat || phase_of(&deal) != (stage == BY_BIDS ? BIDDING : PLAYING)) continue;
    for (int i = 0; i < size; i++) {
      deal.hand[seat] = hands[i] | (knowledge->played[seat] & deal.unplayed);
      fits[i] += logarithm((stage == BY_BIDS ? bid_chance : card_chance)(
          model, stakes, &deal, knowledge->position->moves[n], belief));
    }
  }
  Trend *trend = &imagination->hunches.trends[other][stage];
  for (int i = 0; i < size; i++)
    imagination->worlds[i].weight *= any_exponential(fits[i] - expected_fit(trend, hands[i]));
  note_fits(trend, hands, fits, size);
  return sift(imagination->worlds, size, &imagination->random);
}

// Splits each world into more, by its weight, that share only the hand of one other seat.
static int redeal(Imagination *imagination, int other, int size, int wanted) {
  static World parents[MAX_DEALT];
  Knowledge *knowledge = &imagination->knowledge;
  float odds[MOST_UNSEEN][OTHERS];
  __builtin_memcpy(odds, knowledge->odds, sizeof odds);
  double total = 0;
  for (int i = 0; i < size; i++) total += (parents[i] = imagination->worlds[i]).weight;
  World *world = imagination->worlds;
  for (World *parent = parents; parent < parents + size; parent++) {
    int copies = max((int)(wanted * parent->weight / total + 0.5), 1);
    if (copies > 1)
      fix_hand(knowledge, other, parent->hand[seat_after(knowledge->now.turn, other + 1)]);
    for (int copy = 0; copy < copies; copy++, world++) {
      *world = *parent;
      world->weight /= copies;
      if (copy) deal_unseen(knowledge, &imagination->random, world->hand);
    }
    __builtin_memcpy(knowledge->odds, odds, sizeof odds);
  }
  return (int)(world - imagination->worlds);
}

bool start_imagining(Imagination *imagination, const Rules *rules, const Position *position,
                     uint32_t seed) {
  imagination->hunches = (Hunches){0};
  imagination->random = seed_from(position, seed);
  imagination->dealt = 0;
  return learn(&imagination->knowledge, rules, position);
}

int imagine_worlds(Imagination *imagination, const Model *model, const Stakes *stakes,
                   const Belief *belief) {
  Knowledge *knowledge = &imagination->knowledge;
  Hunches *hunches = &imagination->hunches;
  bool has_play = phase_of(&knowledge->now) == PLAYING;
  int kept = max(has_play ? belief->kept_by_play : belief->kept_by_bids, 1);
  int most = max(min(belief->dealt, MAX_DEALT), 1);
  int dealt = min(imagination->dealt ? imagination->dealt : kept, most), size = dealt;
  double weight = follow_hunches(hunches, knowledge);
  for (World *world = imagination->worlds; world < imagination->worlds + size; world++) {
    deal_unseen(knowledge, &imagination->random, world->hand);
    world->weight = weight;
  }

  int order[OTHERS] = {0};
  for (int other = 1; other < OTHERS; other++) {
    int place = other;
    for (; place && telling(hunches, other) > telling(hunches, order[place - 1]); place--)
      order[place] = order[place - 1];
    order[place] = other;
  }
  for (int stage = 0; stage < STAGES; stage++)
    size = read_seat(imagination, model, stakes, belief, order[0], stage, size);
  if (has_play) size = redeal(imagination, order[0], size, REDEALS * dealt);
  for (int stage = 0; stage < STAGES; stage++)
    for (int place = 1; place < OTHERS; place++)
      size = read_seat(imagination, model, stakes, belief, order[place], stage, size);

  // The next round deals about as many as would have left the number wanted.
  imagination->dealt = (dealt + dealt * kept / size + 1) / 2;
  return thin(imagination->worlds, size, kept, &imagination->random);
}
