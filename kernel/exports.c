// What a host can call. Arguments are integers, and addresses of the structures that
// hukum/bots/boundary.py describes.
#include <stddef.h>

#include "batch.h"
#include "duel.h"
#include "memo.h"
#include "playouts.h"
#include "prospects.h"
#include "search.h"
#include "selfplay.h"

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(#name))) intptr_t name
#else
#define EXPORT(name) __attribute__((visibility("default"))) intptr_t name
#endif

// Memory that is never given back, or 0 if there is no more.
EXPORT(hukum_reserve)(size_t size) {
  enum { PAGE = 65536 };
  size_t pages = (size + PAGE - 1) / PAGE;
#ifdef __wasm__
  size_t first = __builtin_wasm_memory_grow(0, pages);
  return first == SIZE_MAX ? 0 : first * PAGE;
#else
  static _Alignas(64) uint8_t heap[16384][PAGE];
  static size_t used;
  if (pages > sizeof heap / PAGE - used) return 0;
  used += pages;
  return (intptr_t)heap[used - pages];
#endif
}

// Returns whether the weights are sound.
EXPORT(hukum_read_model)(Model *model, const uint8_t *weights, intptr_t size, intptr_t version,
                         uint8_t *room) {
  return read_model(model, weights, size, version, room);
}

EXPORT(hukum_fresh_evaluations)(void) { return fresh_evaluations & INT32_MAX; }

EXPORT(hukum_boundary)(void) { return SIGNATURE; }
EXPORT(hukum_model_size)(void) { return sizeof(Model); }
EXPORT(hukum_game_size)(void) { return sizeof(Game); }

// Returns whether the position is possible, as the next three do.
EXPORT(hukum_search)(const Model *model, const Stakes *stakes, const Standing *standing,
                     const Position *position, const Effort *effort, Answer *answer) {
  return search(model, stakes, standing, position, effort, answer);
}

EXPORT(hukum_tally)(const Model *model, const Stakes *stakes, const Position *position,
                    const Belief *belief, intptr_t bid, intptr_t deals, Tally *tally) {
  return tally_deals(model, stakes, position, belief, bid, deals, tally);
}

EXPORT(hukum_play_out)(const Model *model, const Stakes *stakes, const Standing *standing,
                       const Position *position, const Rivals *rivals, PlayOuts *results) {
  return play_out_both(model, stakes, standing, position, rivals, results);
}

// Writes `deals` sets of four hands, drawn uniformly from those that fit the position.
EXPORT(hukum_deal_unseen)(const Rules *rules, const Position *position, intptr_t seed,
                          intptr_t deals, Hands *hands) {
  static Knowledge knowledge;
  if (!learn(&knowledge, rules, position)) return false;
  Random random = {seed};
  for (int i = 0; i < deals; i++) deal_unseen(&knowledge, &random, hands[i].cards);
  return true;
}

EXPORT(hukum_chances)(const Model *model, const Stakes *stakes, const Standing *standing,
                      const Position *position, const Hands *dealt, Chances *chances) {
  match_chances(model, stakes, standing, position, dealt->cards, chances->win);
  return true;
}

EXPORT(hukum_self_play)(const Model *model, const Stakes *stakes, const SelfPlay *orders,
                        Harvest *harvest, BidLesson *bids, PlayLesson *plays,
                        CriticLesson *critics) {
  self_play(model, stakes, orders, harvest, bids, plays, critics);
  return 0;
}

EXPORT(hukum_duel)(const Model *challenger, const Model *holder, const Stakes *stakes,
                   intptr_t seed, intptr_t shuffles, float *edges) {
  duel(challenger, holder, stakes, (Random){seed}, shuffles, edges);
  return 0;
}

EXPORT(hukum_reset_games)(const Games *games, intptr_t high, intptr_t low) {
  reset_games(games, (uint64_t)high << 32 | (uint64_t)low);
  return 0;
}

EXPORT(hukum_step_games)(const Games *games) { return step_games(games); }

EXPORT(hukum_sample_actions)(const Games *games) {
  sample_actions(games);
  return 0;
}

EXPORT(hukum_play_out_games)(const Games *games) {
  play_out_games(games);
  return 0;
}
