"""Whether a hint's words are true of the hand. It shares no code with the coach or the bots."""

PLAIN = "AKQJT98765432"
ABOVE_THE_ACE = {
    "spades": [],
    "jokers": ["BJ", "LJ"],
    "jokers-deuce": ["BJ", "LJ", "2S"],
    "jokers-deuces": ["BJ", "LJ", "2D", "2S"],
}


class Scene:
    def __init__(self, view):
        self.top = ABOVE_THE_ACE[view.rules.trumps]
        self.hand, self.trick, self.legal = list(view.hand), list(view.trick.cards), view.legal
        self.view = view
        absent = ["2H", "2C"] if self.top else []
        pack = {rank + suit for rank in PLAIN for suit in "SHCD"}.union(self.top)
        self.out = pack.difference(absent, view.hand, view.plays)

    def suit(self, card):
        return "S" if card in self.top else card[1]

    def height(self, card):
        return 20 - self.top.index(card) if card in self.top else -PLAIN.index(card[0])

    def like(self, card, cards):
        return [each for each in cards if self.suit(each) == self.suit(card)]

    def over(self, card, cards):
        return [each for each in self.like(card, cards) if self.height(each) > self.height(card)]

    def under(self, card, cards):
        return [each for each in self.like(card, cards) if self.height(each) < self.height(card)]

    def winning(self, trick):
        trumps = [card for card in trick if self.suit(card) == "S"]
        return max(trumps or self.like(trick[0], trick), key=self.height)

    def heads(self, card):
        return self.winning([*self.trick, card]) == card

    def verb(self, card):
        if not self.trick or self.suit(card) == self.suit(self.trick[0]):
            return "play" if self.trick else "lead"
        return "cut" if self.heads(card) else "throw"

    def is_lowest(self, card):
        return not self.under(card, self.legal)

    def is_lowest_winner(self, card):
        return self.heads(card) and not any(map(self.heads, self.under(card, self.legal)))

    @property
    def trumps(self):
        return self.like("AS", self.hand)


def _is_kept_to_lose(s, card, rival, **_):
    lower = s.under(rival, s.hand)
    if not s.over(rival, s.out) or any(s.over(c, s.out) != s.over(rival, s.out) for c in lower):
        return False
    if s.suit(card) == s.suit(rival):
        return s.height(card) > s.height(rival)
    fewer_above = len(s.over(card, s.out)) < len(s.over(rival, s.out))
    return s.suit(rival) != "S" and (s.suit(card) == "S" or fewer_above)


def _is_a_third_card(s, card, rival, honour, **_):
    return honour not in (card, rival) and honour in s.hand


CLAIMS = {
    "do-take": lambda s, card, rival, **_: s.heads(card) and not s.heads(rival),
    "do-high": lambda s, card, rival, **_: s.heads(rival) and card in s.over(rival, s.hand),
    "do-win-cheaply": lambda s, card, rival, **_: (
        len(s.trick) == 3 and s.is_lowest_winner(card) and s.heads(rival)
    ),
    "do-leave": lambda s, card, seat, **_: not s.heads(card) and s.view.trick.winner == seat,
    "do-duck": lambda s, card, rival, **_: s.heads(rival) and not s.heads(card),
    "do-unload": lambda s, card, **_: not s.heads(card),
    "do-save": lambda s, card, rival, **_: (
        card in s.under(rival, s.hand) and not any(map(s.heads, s.legal))
    ),
    "do-keep-spades": lambda s, card, rival, **_: rival in s.trumps and card not in s.trumps,
    "do-lead-winner": lambda s, card, **_: not s.trick and not s.over(card, s.out),
    "do-promote": _is_a_third_card,
    "do-thin-trumps": lambda s, card, honour, **_: (
        not s.trick and card in s.trumps and honour in s.hand and honour not in s.trumps
    ),
    "do-high-early": lambda s, card, rival, **_: card not in s.under(rival, s.hand),
    "usual-throw": lambda s, card, **_: s.verb(card) == "throw" and not any(map(s.heads, s.legal)),
    "usual-undertrump": lambda s, card, **_: (
        list(s.legal) == s.trumps and s.is_lowest(card) and not any(map(s.heads, s.legal))
    ),
    "usual-partner": lambda s, card, **_: (
        not s.heads(card) and s.view.trick.winner == (s.view.seat + 2) % 4 and len(s.trick) < 3
    ),
    "usual-beaten": lambda s, **_: not any(map(s.heads, s.legal)),
    "usual-dead": lambda s, card, **_: not s.like(card, s.out) and not any(map(s.heads, s.legal)),
    "usual-under-partner": lambda s, **_: not any(map(s.heads, s.legal)),
    "do-win": lambda s, card, rival, **_: (
        len(s.trick) == 3 and s.heads(card) and not s.heads(rival)
    ),
    "do-spare": lambda s, rival, seat, **_: (seat, s.suit(rival)) in s.view.board.shown_out,
    "usual-let-go": lambda s, card, **_: not s.heads(card),
    "usual-under-nil": lambda s, card, seat, **_: s.is_lowest(card) and s.view.bids[seat] == 0,
    "usual-wait": lambda s, card, **_: s.is_lowest(card),
    "usual-cut": lambda s, card, **_: s.verb(card) == "cut",
    "usual-overtake": lambda s, card, **_: s.heads(card) and len(s.trick) == 2,
    "bid-covered": lambda s, winners, **_: set(winners) <= set(s.hand),
    "nil-unharmed": lambda s, **_: s.view.bids[s.view.seat] == s.view.won[s.view.seat] == 0,
    "usual-alike": lambda s, card, **_: all(
        s.suit(each) == s.suit(card) and s.over(each, s.out) == s.over(card, s.out)
        for each in s.legal
    ),
    "usual-low": lambda s, card, **_: len(s.over(card, s.out)) > len(s.under(card, s.out)),
    "do-keep-low": _is_kept_to_lose,
    "do-win-high": lambda s, card, **more: s.heads(card) and _is_kept_to_lose(s, card, **more),
    "do-cover": lambda s, card, seat, **_: (
        s.heads(card) and s.view.bids[seat] == 0 and (s.trick or s.under(card, s.out))
    ),
    "do-lead-under": lambda s, card, seat, **_: (
        s.view.bids[seat] == 0 and len(s.over(card, s.out)) > len(s.under(card, s.out))
    ),
    "do-spend": lambda s, card, **_: s.heads(card) and s.view.trick.winner == (s.view.seat + 2) % 4,
    "do-feed": lambda s, card, seat, **_: (
        (seat, s.suit(card)) in s.view.board.shown_out or not s.like(card, s.out)
    ),
    "hint-cover-high": lambda s, card, **_: s.trick or s.under(card, s.out),
    "do-shed-early": lambda s, card, **_: s.heads(card) and len(s.trick) < 3,
    "do-shed-to-cut": lambda s, card, **_: s.heads(card) and len(s.trick) < 2,
    "do-give-up": lambda s, card, seat, **_: (
        not (s.heads(card) or s.over(card, s.out))
        and (seat, s.suit(card)) in s.view.board.shown_out
    ),
    "do-guard": lambda s, rival, honour, **_: (
        rival in s.under(honour, s.hand) and s.over(honour, s.out)
    ),
    "do-cash": lambda s, card, **_: (
        not s.over(card, s.out) and s.under(card, s.out) and s.like("AS", s.out)
    ),
    "do-drag-out": lambda s, card, target, honour, **_: (
        s.over(card, s.out) == s.over(honour, s.out) == [target] and honour in s.hand
    ),
    "do-draw-trumps": lambda s, card, **_: card in s.trumps and len(s.trumps) > 1,
    "do-void": lambda s, card, **_: s.like(card, s.hand) == [card] and s.trumps,
    "do-shorten": lambda s, card, **_: (
        len(s.like(card, s.hand)) == 2 and s.trumps and s.over(card, s.out)
    ),
    "hint-cannot-win": lambda s, card, **_: s.is_lowest(card) and not any(map(s.heads, s.legal)),
    "hint-wait": lambda s, card, **_: s.is_lowest(card),
    "hint-expect-a-cut": lambda s, card, **_: s.is_lowest(card),
    "hint-hope-overtaken": lambda s, card, **_: s.is_lowest(card),
    "hint-lead-low": lambda s, card, **_: s.is_lowest(card),
    "hint-lead-low-spade": lambda s, card, **_: s.is_lowest(card) and s.trumps == s.hand,
    "hint-cut-cheaply": lambda s, card, **_: s.is_lowest_winner(card),
    "hint-win-cheaply": lambda s, card, **_: s.is_lowest_winner(card) and len(s.trick) == 3,
    "hint-draw-trumps": lambda s, card, **_: (
        not s.over(card, s.out) and 1 < len(s.trumps) < len(s.hand)
    ),
    "hint-make-void": lambda s, card, **_: s.like(card, s.hand) == [card] and s.trumps,
}
"""What each message says beyond naming two legal cards."""
WINS_MORE = {"do-cash", "do-drag-out", "do-draw-trumps", "do-void", "do-shorten", "do-take"}
WINS_MORE |= {
    "do-win",
    "do-keep-spades",
    "do-lead-winner",
    "do-now",
    "do-promote",
    "do-thin-trumps",
}
WINS_FEWER = {
    "do-keep-low",
    "do-win-high",
    "do-unload",
    "do-shed-now",
    "do-high-early",
    "do-hold-back",
}
FOR_TRICKS = {"buys-overtrick", "buys-own-bid", "buys-set"}


def faults(view, move, phrases):
    """The codes of those that contradict the hand, the move or one another."""
    scene, codes, found = Scene(view), {phrase.code for phrase in phrases}, []
    for code, params in phrases:
        params = dict(params)
        is_true = params.get("card", move) == move and CLAIMS.get(code, lambda *_, **__: True)(
            scene, **params
        )
        if code.startswith("do-"):
            is_true = (
                is_true and params["verb"] == scene.verb(move) and params["rival"] in view.legal
            )
        is_at_odds = (code in WINS_MORE and "buys-fewer-bags" in codes) or (
            code in WINS_FEWER and codes & FOR_TRICKS and view.rules.overtricks != "one"
        )
        if is_at_odds or not is_true:
            found.append(code)
    return found
