#include "stakes.h"

float expected_edge(const Stakes *stakes, const Deal *deal, const Forecast *forecast, int seat) {
  const Rules *rules = &stakes->rules;
  if (is_thrown_in(rules, deal)) return 0;
  float ours = 0, theirs = 0;
  for (int holder = 0; holder < SEATS; holder++) {
    Account account = account_of(rules, deal, holder);
    if (account.shared && holder >= 2) continue;
    float expected = 0;
    for (int tricks = account.won; tricks <= account.won + deal->tricks_left; tricks++)
      expected += forecast->chance[holder][tricks] * payoff(stakes, holder, account.row, tricks);
    if (side_of(rules, holder) == side_of(rules, seat))
      ours += expected;
    else
      theirs += expected;
  }
  return ours - theirs / (float)(side_count(rules) - 1);
}
