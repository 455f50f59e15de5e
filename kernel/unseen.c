#include "unseen.h"

// A position can make a deal without a weak hand rare, and then a weak one has to do.
enum { REDEAL_TRIES = 50 };

static int cards_held(const Knowledge *knowledge, int other) {
  return TRICKS - count(knowledge->played[seat_after(knowledge->now.turn, other + 1)]);
}

// For each other seat, the ways to deal `n` cards in which that seat gets the last of them.
static inline void split_ways(const Knowledge *knowledge, int n, int a, int b, float ways[OTHERS]) {
  ways[0] = a ? knowledge->ways[n - 1][a - 1][b] : 0;
  ways[1] = b ? knowledge->ways[n - 1][a][b - 1] : 0;
  ways[2] = knowledge->ways[n - 1][a][b];
  for (int other = 0; other < OTHERS; other++) {
    Cards barred = knowledge->now.barred[seat_after(knowledge->now.turn, other + 1)];
    if (barred & only(knowledge->unseen[n - 1])) ways[other] = 0;
  }
}

bool learn(Knowledge *knowledge, const Rules *rules, const Position *position) {
  *knowledge = (Knowledge){.position = position, .rules = rules, .now = new_deal(position->dealer)};
  Deal *now = &knowledge->now;
  for (int i = 0; i < position->move_count; i++) {
    knowledge->before[i] = *now;
    if (!is_bidding(now)) knowledge->played[now->turn] |= only(position->moves[i]);
    make_move(rules, now, position->moves[i]);
  }
  now->hand[now->turn] = position->hand;
  if (!position->hand || position->hand & ~now->unplayed) return false;
  if (count(position->hand | knowledge->played[now->turn]) != TRICKS) return false;

  int first = cards_held(knowledge, 0), second = cards_held(knowledge, 1), n = 0;
  knowledge->ways[0][0][0] = 1;
  for (Cards rest = now->unplayed & ~position->hand; rest; rest &= rest - 1) {
    knowledge->unseen[n++] = highest(rest);
    for (int a = 0; a <= first; a++)
      for (int b = 0; b <= second; b++) {
        float ways[OTHERS];
        split_ways(knowledge, n, a, b, ways);
        knowledge->ways[n][a][b] = ways[0] + ways[1] + ways[2];
      }
  }
  knowledge->unseen_count = n;
  return knowledge->ways[n][first][second] > 0;
}

static void deal_once(const Knowledge *knowledge, Random *random, Cards hands[SEATS]) {
  int seat = knowledge->now.turn, a = cards_held(knowledge, 0), b = cards_held(knowledge, 1);
  for (int i = 0; i < SEATS; i++) hands[i] = knowledge->now.hand[i];
  for (int n = knowledge->unseen_count; n > 0; n--) {
    float ways[OTHERS];
    split_ways(knowledge, n, a, b, ways);
    // The fraction is below 1 by a whole last place, so a seat with no ways is never drawn.
    float drawn = random_fraction(random) * knowledge->ways[n][a][b];
    int other = (drawn >= ways[0]) + (drawn >= ways[0] + ways[1]);
    hands[seat_after(seat, other + 1)] |= only(knowledge->unseen[n - 1]);
    a -= other == 0;
    b -= other == 1;
  }
}

static bool needs_redeal(const Knowledge *knowledge, const Cards hands[SEATS]) {
  if (!knowledge->rules->redeal_weak) return false;
  for (int seat = 0; seat < SEATS; seat++)
    if (seat != knowledge->now.turn && is_weak(hands[seat] | knowledge->played[seat])) return true;
  return false;
}

void deal_unseen(const Knowledge *knowledge, Random *random, Cards hands[SEATS]) {
  int tries = 0;
  do deal_once(knowledge, random, hands);
  while (needs_redeal(knowledge, hands) && ++tries < REDEAL_TRIES);
}
