#include "match.h"

// An account ends in one of a few ways, and within each its points hardly vary. So the sum over
// all the ways in which the tricks can fall shrinks to a few dozen terms.
enum { FAILED, MADE, MADE_AT_A_COST, RESULTS };

static const float NEGLIGIBLE = 1e-5f;

typedef struct {
  float chance, points, bag_cost;
} Result;

typedef struct {
  const Standing *standing;
  int sides, our_side, accounts;
  float blur;
  int side[SEATS];
  Result results[SEATS][RESULTS];
} Outlook;

typedef struct {
  float score[SEATS], bag_debt[SEATS];
} Totals;

static void list_results(const Stakes *stakes, const Forecast *forecast, int seat, Account account,
                         Result results[RESULTS]) {
  const float *points = stakes->points[seat][account.row];
  int contract = account.contract;
  for (int tricks = 0; tricks < TOTALS; tricks++) {
    float chance = forecast->chance[seat][tricks];
    int kind = tricks < contract                   ? FAILED
               : points[tricks] < points[contract] ? MADE_AT_A_COST
                                                   : MADE;
    results[kind].chance += chance;
    results[kind].points += chance * points[tricks];
    results[kind].bag_cost += chance * stakes->bag_cost[seat][account.row][tricks];
  }
  for (Result *result = results; result < results + RESULTS; result++)
    if (result->chance > NEGLIGIBLE) {
      result->points /= result->chance;
      result->bag_cost /= result->chance;
    }
}

static float chance_from_totals(const Outlook *outlook, Totals totals) {
  const Standing *standing = outlook->standing;
  float *score = totals.score, best = score[0], worst = score[0];
  for (int side = 1; side < outlook->sides; side++) {
    best = greater(best, score[side]);
    worst = lesser(worst, score[side]);
  }
  float deals =
      lesser(standing->deals_left, greater(1, 0.5f + (standing->target - best) / standing->pace));
  if (best >= standing->target || worst <= standing->floor) deals = 0;
  if (deals > 0)
    for (int side = 0; side < outlook->sides; side++) score[side] -= totals.bag_debt[side];
  softmax(score, outlook->sides, standing->spread * __builtin_sqrtf(deals) + outlook->blur);
  return score[outlook->our_side];
}

// The critic forecasts each account alone, so they are taken to be independent.
static void add_results(const Outlook *outlook, int account, const Totals *totals, float chance,
                        float *wins, float *covered) {
  if (account == outlook->accounts) {
    *wins += chance * chance_from_totals(outlook, *totals);
    *covered += chance;
    return;
  }
  for (int kind = 0; kind < RESULTS; kind++) {
    const Result *result = &outlook->results[account][kind];
    if (chance * result->chance <= NEGLIGIBLE) continue;
    Totals after = *totals;
    after.score[outlook->side[account]] += result->points;
    after.bag_debt[outlook->side[account]] += result->bag_cost;
    add_results(outlook, account + 1, &after, chance * result->chance, wins, covered);
  }
}

float win_chance(const Stakes *stakes, const Standing *standing, const Deal *deal,
                 const Forecast *forecast, int seat) {
  const Rules *rules = &stakes->rules;
  Outlook outlook = {
      .standing = standing,
      .sides = side_count(rules),
      .our_side = side_of(rules, seat),
      // Stands in for the overtricks that a result averages over.
      .blur = 0.01f + 0.007f * (float)deal->tricks_left,
  };
  Totals totals;
  for (int holder = 0; holder < SEATS; holder++) {
    totals.score[holder] = standing->score[holder];
    totals.bag_debt[holder] = standing->bag_debt[holder];
    Account account = account_of(rules, deal, holder);
    if (account.shared && holder >= 2) continue;
    outlook.side[outlook.accounts] = side_of(rules, holder);
    list_results(stakes, forecast, holder, account, outlook.results[outlook.accounts++]);
  }
  if (is_thrown_in(rules, deal)) {
    Standing again = *standing;
    again.deals_left++;
    outlook.standing = &again;
    return chance_from_totals(&outlook, totals);
  }
  float wins = 0, covered = 0;
  add_results(&outlook, 0, &totals, 1, &wins, &covered);
  return wins / covered;
}
