#include "unseen.h"

// A position can make a deal without a weak hand rare, and then a weak one has to do.
enum { REDEAL_TRIES = 50 };

static int cards_held(const Knowledge *knowledge, int other) {
  return knowledge->held[seat_after(knowledge->now.turn, other + 1)];
}

// For each other seat, the ways to deal `n` cards in which that seat gets the last of them.
static inline void split_ways(const Knowledge *knowledge, int n, int a, int b, float ways[OTHERS]) {
  ways[0] = a ? knowledge->ways[n - 1][a - 1][b] : 0;
  ways[1] = b ? knowledge->ways[n - 1][a][b - 1] : 0;
  ways[2] = knowledge->ways[n - 1][a][b];
  for (int other = 0; other < OTHERS; other++) ways[other] *= knowledge->odds[n - 1][other];
}

static void replay(Knowledge *knowledge) {
  const Position *position = knowledge->position;
  Deal *now = &knowledge->now;
  Cards passed = 0;
  for (int i = 0; i < position->move_count; i++) {
    int move = position->moves[i], seat = now->turn;
    knowledge->before[i] = *now;
    knowledge->bidding_moves += is_bidding(now);
    knowledge->held[seat] -= !is_bidding(now);
    if (phase_of(now) == PLAYING) knowledge->played[seat] |= only(move);
    if (phase_of(now) == PASSING) {
      knowledge->held[seat_after(seat, 2)]++;
      passed |= move == NO_CARD ? 0 : only(move);
      move = NO_CARD;
    }
    make_move(knowledge->rules, now, move);
  }
  now->hand[now->turn] = position->hand;
  // Whatever we gave our partner, and do not have back, cannot be with the other side.
  now->barred[seat_after(now->turn, 1)] |= passed;
  now->barred[seat_after(now->turn, 3)] |= passed;
}

// A bid may tell how many spades its seat was dealt, as in Whiz. The spades are the first `n`
// unseen cards, so the ways to deal them that would have barred a bid are struck out.
static void keep_to_the_bids(Knowledge *knowledge, int n) {
  for (int i = 0; i < knowledge->bidding_moves; i++) {
    const Deal *then = &knowledge->before[i];
    int bid = knowledge->position->moves[i], seat = then->turn;
    int other = seat_after(seat, -knowledge->now.turn) - 1;
    if (other < 0 || bid >= BIDS) continue;
    int shown = count(knowledge->played[seat] & whole_suit(SPADES));
    for (int a = 0; a <= min(n, MOST_HELD); a++)
      for (int b = 0; b <= min(n - a, MOST_HELD); b++) {
        int spades = shown + (other == 0 ? a : other == 1 ? b : n - a - b);
        if (!(bids_with(knowledge->rules, then, seat, spades) >> bid & 1))
          knowledge->ways[n][a][b] = 0;
      }
  }
}

bool learn(Knowledge *knowledge, const Rules *rules, const Position *position) {
  *knowledge = (Knowledge){
      .position = position,
      .rules = rules,
      .now = new_deal(rules, position->dealer, position->offered, position->thrown),
      .held = {TRICKS, TRICKS, TRICKS, TRICKS},
  };
  replay(knowledge);
  const Deal *now = &knowledge->now;
  if (phase_of(now) == GOING_BLIND) return !position->hand;
  if (!position->hand || position->hand & ~now->unplayed) return false;
  if (count(position->hand) != knowledge->held[now->turn]) return false;

  for (Cards rest = now->unplayed & ~position->hand; rest; rest &= rest - 1) {
    int n = knowledge->unseen_count++, card = knowledge->unseen[n] = highest(rest);
    for (int other = 0; other < OTHERS; other++)
      knowledge->odds[n][other] = !(now->barred[seat_after(now->turn, other + 1)] & only(card));
  }
  knowledge->plain_ways = count_ways(knowledge);
  return knowledge->plain_ways > 0;
}

float count_ways(Knowledge *knowledge) {
  int first = cards_held(knowledge, 0), second = cards_held(knowledge, 1);
  int third = knowledge->unseen_count - first - second;
  int spades = count(knowledge->now.unplayed & ~knowledge->position->hand & whole_suit(SPADES));
  knowledge->ways[0][0][0] = 1;
  for (int n = 0;; n++) {
    if (n == spades) keep_to_the_bids(knowledge, n);
    if (n == knowledge->unseen_count) return knowledge->ways[n][first][second];
    for (int a = 0; a <= min(first, n + 1); a++)
      for (int b = max(0, n + 1 - a - third); b <= min(second, n + 1 - a); b++) {
        float ways[OTHERS];
        split_ways(knowledge, n + 1, a, b, ways);
        knowledge->ways[n + 1][a][b] = ways[0] + ways[1] + ways[2];
      }
  }
}

void fix_hand(Knowledge *knowledge, int other, Cards hand) {
  for (int n = 0; n < knowledge->unseen_count; n++)
    for (int each = 0; each < OTHERS; each++)
      if ((each == other) != (hand >> knowledge->unseen[n] & 1)) knowledge->odds[n][each] = 0;
  count_ways(knowledge);
}

Random seed_from(const Position *position, uint32_t seed) {
  Random random = {position->hand ^ (uint64_t)seed * 0x9E3779B97F4A7C15};
  for (int i = 0; i < position->move_count; i++)
    random.state = random_bits(&random) + (uint64_t)position->moves[i];
  return random;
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
  if (phase_of(&knowledge->now) == GOING_BLIND) {
    Deal deal = knowledge->now;
    shuffle_hands(&deal, random);
    for (int seat = 0; seat < SEATS; seat++) hands[seat] = deal.hand[seat];
    return;
  }
  int tries = 0;
  do deal_once(knowledge, random, hands);
  while (needs_redeal(knowledge, hands) && ++tries < REDEAL_TRIES);
}
