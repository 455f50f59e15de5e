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
        return "cut" if self.heads(card) else "play" if card in self.trumps else "throw"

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


def _is_partners(s, **_):
    return bool(s.trick) and s.view.trick.winner == s.view.rules.partner(s.view.seat)


def _is_top(s, card, **_):
    return not s.over(card, s.out)


def _is_low(s, card, **_):
    return len(s.over(card, s.out)) > len(s.under(card, s.out))


def _is_out(s, seat, card):
    return (seat, s.suit(card)) in s.view.board.shown_out or not s.like(card, s.out)


def _is_certain(s):
    top = s.winning(s.trick)
    can_be_cut = s.suit(top) != "S" and s.like("AS", s.out)
    return len(s.trick) == 3 or not (s.over(top, s.out) or can_be_cut)


SCENES = {
    "open": lambda s, card: True,
    "beaten": lambda s, card: s.trick and not any(map(s.heads, s.legal)),
    "partner": lambda s, card: _is_partners(s) and not s.heads(card) and not _is_certain(s),
    "won": lambda s, card: _is_partners(s) and not s.heads(card) and _is_certain(s),
}
CLAIMS = {
    "do-alike": lambda s, card, **_: all(
        s.suit(each) == s.suit(card) and s.over(each, s.out) == s.over(card, s.out)
        for each in s.legal
    ),
    "do-draw-trumps": lambda s, card, **_: card in s.trumps and len(s.trumps) > 1,
    "do-top": lambda s, card, **_: not s.over(card, [*s.out, *s.hand]) and s.like("AS", s.out),
    "do-top-doomed": lambda s, card, **_: _is_top(s, card) and s.like("AS", s.out),
    "do-top-anyway": lambda s, card, seat, **_: _is_top(s, card) and _is_out(s, seat, card),
    "do-last": lambda s, card, **_: not s.like(card, s.out) and s.like("AS", s.out),
    "do-feed": lambda s, card, seat, **_: _is_out(s, seat, card) and not _is_top(s, card),
    "do-void": lambda s, card, **_: s.like(card, s.hand) == [card] and s.trumps,
    "do-shorten": lambda s, card, **_: (
        len(s.like(card, s.hand)) == 2 and s.trumps and s.over(card, s.out)
    ),
    "do-spare": lambda s, card, honour, seat, **_: (
        _is_out(s, seat, honour) and (card in s.trumps or not _is_out(s, seat, card))
    ),
    "do-must-overtake": lambda s, **_: _is_partners(s) and all(map(s.heads, s.legal)),
    "do-overtake": lambda s, card, **_: _is_partners(s) and s.heads(card) and not _is_certain(s),
    "do-take-lead": lambda s, card, **_: _is_partners(s) and s.heads(card),
    "do-win": lambda s, card, **_: len(s.trick) == 3 and s.heads(card) and not _is_partners(s),
    "do-win-cheaply": lambda s, card, rival, **_: (
        len(s.trick) == 3 and s.heads(card) and card in s.under(rival, s.hand)
    ),
    "do-high": lambda s, card, rival, **_: s.heads(rival) and card in s.over(rival, s.hand),
    "do-free": lambda s, card, lower, **_: (
        s.heads(card) and not s.heads(lower) and s.over(card, s.out) == s.over(lower, s.out)
    ),
    "do-take": lambda s, card, **_: s.heads(card),
    "do-low": lambda s, card, **_: s.is_lowest(card),
    "do-lowest": lambda s, card, **_: all(
        s.height(card) <= s.height(each) for each in s.hand if each not in s.trumps
    ),
    "do-wait": lambda s, card, honour, higher, **_: (
        s.is_lowest(card) and set(higher) == set(s.over(honour, s.out))
    ),
    "do-undertrump": lambda s, card, **_: (
        list(s.legal) == s.trumps and s.is_lowest(card) and not s.heads(card)
    ),
    "do-guard": lambda s, rival, honour, **_: (
        rival in s.under(honour, s.hand) and s.over(honour, s.out)
    ),
    "do-dead": lambda s, card, **_: not s.like(card, s.out) and not s.heads(card),
    "do-keep-spades": lambda s, card, **_: len(s.trumps) > 1 and card not in s.trumps,
    "do-promote": lambda s, card, honour, **_: (
        honour != card and honour in s.like(card, s.hand) and s.over(honour, s.out)
    ),
    "do-exit": lambda s, card, winners, **_: (
        _is_low(s, card) and any(_is_top(s, each) for each in s.legal) == (winners == "kept")
    ),
    "do-spare-card": lambda s, card, honour, **_: honour in s.hand and honour != card,
    "do-duck": lambda s, card, **_: any(map(s.heads, s.legal)) and not s.heads(card),
    "do-unload": lambda s, card, **_: not s.heads(card),
    "do-shed-early": lambda s, card, **_: s.heads(card) and len(s.trick) < 3,
    "do-spend": lambda s, card, **_: s.heads(card) and _is_partners(s) and _is_certain(s),
    "do-spend-anyway": lambda s, card, **_: s.heads(card) and _is_partners(s),
    "do-cannot-duck": lambda s, **_: all(map(s.heads, s.legal)),
    "do-win-high": lambda s, card, **_: s.heads(card),
    "do-lose": lambda s, card, **_: not _is_top(s, card),
    "do-lose-to-cut": lambda s, card, **_: _is_top(s, card) and s.like("AS", s.out),
    "do-sure-bag": lambda s, card, **_: card in s.trumps and _is_top(s, card),
    "do-keep-low": _is_kept_to_lose,
    "do-under-nil": lambda s, card, seat, **_: s.view.bids[seat] == 0 and _is_low(s, card),
    "do-cover": lambda s, card, seat, **_: (
        s.heads(card) and s.view.bids[seat] == 0 and s.under(card, s.out)
    ),
    "do-keep-cover": lambda s, rival, seat, **_: not _is_out(s, seat, rival),
    "hint-cash": lambda s, card, **_: (
        not s.over(card, [*s.out, *s.hand]) and s.under(card, s.out) and s.like("AS", s.out)
    ),
    "hint-cash-safely": lambda s, card, **_: _is_top(s, card) and not s.like("AS", s.out),
    "hint-sure-spade": lambda s, card, **_: card in s.trumps and _is_top(s, card),
    "hint-play-top": _is_top,
    "hint-drag-out": lambda s, card, target, honour, **_: (
        s.over(card, s.out) == s.over(honour, s.out) == [target] and honour in s.hand
    ),
    "hint-expect-a-cut": lambda s, card, **_: s.is_lowest(card),
    "hint-hope-overtaken": lambda s, card, **_: s.is_lowest(card) and all(map(s.heads, s.legal)),
    "hint-lead-low-spade": lambda s, card, **_: s.is_lowest(card) and s.trumps == s.hand,
    "hint-cut-cheaply": lambda s, card, **_: s.is_lowest_winner(card),
    "bid-covered": lambda s, winners, **_: all(
        each in s.trumps and _is_top(s, each) for each in winners
    ),
    "nil-unharmed": lambda s, **_: s.view.bids[s.view.seat] == s.view.won[s.view.seat] == 0,
    "count": lambda s, winners, cuts, **_: (
        set(winners) <= set(s.hand) and (not cuts or set(s.trumps) - set(winners))
    ),
}
"""What each message says beyond naming two legal cards."""
WINS_MORE = {"hint-cash", "hint-drag-out", "do-draw-trumps", "do-void", "do-shorten", "do-take"}
WINS_MORE |= {"do-win", "do-keep-spades", "do-promote"}
WINS_FEWER = {"do-keep-low", "do-win-high", "do-unload", "do-shed-now", "do-lose"}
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
            is_true = is_true and SCENES[params["scene"]](scene, move)
            is_true = is_true and params["verb"] == scene.verb(move)
            is_true = is_true and params.get("rival", move) in view.legal
        is_at_odds = (code in WINS_MORE and "buys-fewer-bags" in codes) or (
            code in WINS_FEWER and codes & FOR_TRICKS and view.rules.overtricks != "one"
        )
        if is_at_odds or not is_true:
            found.append(code)
    return found
