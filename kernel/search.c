#include "search.h"

#include <stddef.h>

#include "memo.h"

enum {
  MAX_OPTIONS = MOST_HELD,
  MAX_WORLDS = 8192,
  MAX_CARDS_TRIED = 5,
  ROUNDS_BEFORE_DROPPING = 5
};
enum { WORTH, WIN, EDGE, MADE, MEASURES };

static const float BID_PRIOR_TEMPERATURE = 0.3f;
static const float LEAST_PRIOR_TRIED = 3e-4f, LEAST_PRIOR_HEEDED = 2e-3f;
static const float BLIND_PRIOR = 0.1f;
static const float ERRORS_TO_DROP = 2.5f;
static const float MOST_WEIGHT = 0.3f;  // as a share of all, times the root of their number
// Worlds that share a hand are not independent, and their mean strays by this much more.
static const float KINSHIP = 1.15f;

// An option is tried in the first `worlds` of these, so any two can be compared world by world.
typedef struct {
  double full_weight[MAX_WORLDS], weight[MAX_WORLDS];
  float result[MAX_OPTIONS][MEASURES][MAX_WORLDS];
} Trials;

typedef struct {
  const Model *model;
  const Stakes *stakes;
  const Standing *standing;
  const Effort *effort;
  Answer *answer;
  const Deal *now;
  bool in_race[MAX_OPTIONS];
  int favourite, worlds;
} Search;

typedef struct {
  float mean, error;
} Estimate;

static Trials trials;
static Imagination imagination;

// The weighted mean of `values` less `baseline`, if there is one.
static Estimate estimate(const float *values, const float *baseline, int worlds) {
  double total = 0, sum = 0, squares = 0, weight_squares = 0;
  for (int i = 0; i < worlds; i++) {
    total += trials.weight[i];
    sum += trials.weight[i] * (values[i] - (baseline ? baseline[i] : 0));
  }
  double mean = sum / total, spread = 0;
  for (int i = 0; i < worlds; i++) {
    double share = trials.weight[i] / total, gap = values[i] - (baseline ? baseline[i] : 0) - mean;
    squares += share * share * gap * gap;
    weight_squares += share * share;
    spread += gap * gap;
  }
  // A world that outweighs the rest hides its own error, so add what a typical one would have.
  double hidden = weight_squares * weight_squares * spread / worlds;
  return (Estimate){(float)mean, KINSHIP * (float)__builtin_sqrt(squares + hidden)};
}

static Estimate difference(const Answer *answer, int measure, int option, int from) {
  int worlds = min(answer->options[option].worlds, answer->options[from].worlds);
  return estimate(trials.result[option][measure], trials.result[from][measure], worlds);
}

static void list_options(Search *search) {
  const Deal *deal = search->now;
  const Rules *rules = &search->stakes->rules;
  Answer *answer = search->answer;
  float priors[MAX_OPTIONS];
  if (phase_of(deal) == GOING_BLIND) {
    answer->options[answer->size++] = (Option){.move = BLIND, .prior = BLIND_PRIOR};
    answer->options[answer->size++] = (Option){.move = LOOK, .prior = 1 - BLIND_PRIOR};
  } else if (is_bidding(deal)) {
    rate_bids(search->model, search->stakes, deal, priors);
    softmax(priors + rules->min_bid, rules->max_bid - rules->min_bid + 1, BID_PRIOR_TEMPERATURE);
    for (Cards rest = legal_bids(rules, deal); rest; rest &= rest - 1)
      answer->options[answer->size++] =
          (Option){.move = highest(rest), .prior = priors[highest(rest)]};
  } else {
    Choices choices;
    list_choices(rules, deal, &choices);
    rate_cards(search->model, search->stakes, deal, &choices, 1, priors);
    answer->size = choices.count;
    for (int i = 0; i < choices.count; i++)
      answer->options[i] = (Option){choices.equals[i], choices.card[i], .prior = priors[i]};
  }

  for (int i = 0; i < answer->size; i++) {
    float prior = answer->options[i].prior;
    int place = 0;
    for (int j = 0; j < answer->size; j++)
      place += answer->options[j].prior > prior || (answer->options[j].prior == prior && j < i);
    if (place == 0) answer->chosen = search->favourite = i;
    // The network does not know the match score, which can call for any bid at all.
    search->in_race[i] = search->effort->every_move || is_bidding(deal) || place < 2 ||
                         (place < MAX_CARDS_TRIED && prior > LEAST_PRIOR_TRIED);
  }
}

static float made_chance(const Stakes *stakes, const Deal *deal, const Forecast *forecast,
                         int seat) {
  int contract = account_of(&stakes->rules, deal, seat).contract;
  float chance = 0;
  for (int tricks = 0; tricks < TOTALS; tricks++)
    if (is_made(stakes, contract, tricks)) chance += forecast->chance[seat][tricks];
  return chance;
}

static void try_option(Search *search, const World *world, int option) {
  const Stakes *stakes = search->stakes;
  Deal deal = *search->now;
  int seat = deal.turn, index = search->answer->options[option].worlds++;
  const Effort *effort = search->effort;
  int ahead = phase_of(&deal) == PLAYING ? effort->tricks_ahead : effort->tricks_after_bid;
  for (int i = 0; i < SEATS; i++) deal.hand[i] = world->hand[i];
  make_move(&stakes->rules, &deal, search->answer->options[option].move);
  Forecast forecast;
  look_ahead(search->model, stakes, &deal, ahead, NULL, &forecast);

  float win = win_chance(stakes, search->standing, &deal, &forecast, seat);
  float edge = expected_edge(stakes, &deal, &forecast, seat);
  trials.result[option][WORTH][index] = win + search->standing->edge_weight * edge;
  trials.result[option][WIN][index] = win;
  trials.result[option][EDGE][index] = edge;
  trials.result[option][MADE][index] = made_chance(stakes, &deal, &forecast, seat);
}

// No world may count for too much: a little bias buys much less noise.
static void cap_weights(int worlds) {
  double total = 0;
  for (int i = 0; i < worlds; i++) total += trials.full_weight[i];
  double most = total * greater(MOST_WEIGHT / __builtin_sqrtf((float)worlds), 2 / (float)worlds);
  for (int i = 0; i < worlds; i++)
    trials.weight[i] = trials.full_weight[i] < most ? trials.full_weight[i] : most;
}

static void run_round(Search *search) {
  const World *worlds = imagination.worlds;
  int size = imagine_worlds(&imagination, search->model, search->stakes, &search->effort->belief);
  for (int i = 0; i < size; i++) trials.full_weight[search->worlds++] = worlds[i].weight;
  cap_weights(search->worlds);
  for (int option = 0; option < search->answer->size; option++)
    for (int i = 0; search->in_race[option] && i < size; i++)
      try_option(search, &worlds[i], option);
}

// How far `option` is ahead of `rival`. The noisier the trials, the more the prior counts.
static Estimate lead_over(const Search *search, int option, int rival) {
  const Option *options = search->answer->options;
  Estimate lead = difference(search->answer, WORTH, option, rival);
  float log_odds = logarithm(options[option].prior + LEAST_PRIOR_HEEDED) -
                   logarithm(options[rival].prior + LEAST_PRIOR_HEEDED);
  lead.mean += (search->effort->trust * lead.error + 1e-6f) * log_odds;
  return lead;
}

static void choose(Search *search) {
  Answer *answer = search->answer;
  int best = search->in_race[search->favourite] ? search->favourite : answer->chosen;
  for (int option = 0; option < answer->size; option++)
    if (search->in_race[option] && option != best && lead_over(search, option, best).mean > 0)
      best = option;
  answer->chosen = best;
}

// Stops spending work on the options that are clearly behind, and returns how many are left. The
// prior has no say, since the search is there to overturn it.
static int drop_losers(Search *search) {
  int left = 1;
  for (int option = 0; option < search->answer->size; option++) {
    if (!search->in_race[option] || option == search->answer->chosen) continue;
    Estimate lead = difference(search->answer, WORTH, option, search->answer->chosen);
    search->in_race[option] = lead.mean + ERRORS_TO_DROP * lead.error > 0;
    left += search->in_race[option];
  }
  return left;
}

// Every option is measured from the chosen one, which was tried in all the worlds.
static void report(Answer *answer) {
  int chosen = answer->chosen;
  for (int i = 0; i < answer->size; i++) {
    Option *option = &answer->options[i];
    if (!option->worlds) continue;
    float means[MEASURES];
    for (int measure = 0; measure < MEASURES; measure++)
      means[measure] =
          difference(answer, measure, i, chosen).mean +
          estimate(trials.result[chosen][measure], NULL, answer->options[chosen].worlds).mean;
    option->worth = means[WORTH];
    option->error = difference(answer, WORTH, i, chosen).error;
    option->win = greater(0, lesser(means[WIN], 1));
    option->edge = means[EDGE];
    option->made = estimate(trials.result[i][MADE], NULL, option->worlds).mean;
  }
}

bool search(const Model *model, const Stakes *stakes, const Standing *standing,
            const Position *position, const Effort *effort, Answer *answer) {
  if (!start_imagining(&imagination, &stakes->rules, position, effort->seed)) return false;
  Search search = {model, stakes, standing, effort, answer, .now = &imagination.knowledge.now};
  uint32_t start = evaluations;
  *answer = (Answer){.luck = random_fraction(&imagination.random)};
  list_options(&search);

  bool open = effort->work > 0 && (effort->every_move || answer->size > 1);
  for (int round = 1; open; round++) {
    run_round(&search);
    choose(&search);
    open = evaluations - start < (uint32_t)effort->work && search.worlds + MAX_IMAGINED <= MAX_WORLDS;
    if (open && !effort->every_move && round >= ROUNDS_BEFORE_DROPPING)
      open = drop_losers(&search) > 1;
  }
  report(answer);
  answer->work_done = (int32_t)(evaluations - start);
  return true;
}
