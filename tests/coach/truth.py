"""Checks what a reason says against the whole deal, sharing no code with the coach.

Each entry is the sentence of the catalogue, restated. It covers both cards, so it also shows that
the reason tells the better move from the worse.
"""

RANKS = "23456789TJQKA"


def rank(card):
    return RANKS.index(card[0])


def beats(card, best):
    return rank(card) > rank(best) if card[1] == best[1] else card[1] == "S"


def under(card, other):
    return card[1] == other[1] and rank(card) < rank(other)


class Scene:
    """A position with every hand known, worked out afresh from the moves."""

    def __init__(self, match):
        board, self.rules = match.deal.board, match.rules
        self.hands = [[str(card) for card in hand] for hand in match.deal.hands]
        self.bids, self.scores, self.bags = board.bids, match.scores, match.bags
        self.number, self.won, self.trick, self.failed = match.deal_number, [0] * 4, [], set()
        seat = (board.dealer + 1) % 4
        for card in map(str, board.plays):
            if self.trick and card[1] != self.trick[0][1][1]:
                self.failed.add((seat, self.trick[0][1][1]))
            self.trick.append((seat, card))
            seat = (seat + 1) % 4
            if len(self.trick) == 4:
                seat = self.holder()[0]
                self.won[seat] += 1
                self.trick = []
        self.me = match.turn
        self.hand = self.hands[self.me]
        self.rest = [card for s in range(4) if s != self.me for card in self.hands[s]]
        self.later = [(self.me + step) % 4 for step in range(1, 4 - len(self.trick))]
        self.partner = (self.me + 2) % 4 if self.rules.teams == "partners" else None

    def holder(self):
        top = self.trick[0]
        for play in self.trick:
            top = play if beats(play[1], top[1]) else top
        return top

    def ahead(self, card):
        return not self.trick or beats(card, self.holder()[1])

    def cuts(self, card):
        return bool(self.trick) and card[1] == "S" != self.trick[0][1][1] and self.ahead(card)

    def over(self, card):
        return [other for other in self.rest if under(card, other)]

    def beneath(self, card):
        return [other for other in self.rest if under(other, card)]

    def out(self, suit):
        return sum(card[1] == suit for card in self.rest)

    def mine(self, suit):
        return sum(card[1] == suit for card in self.hand)

    def lacks(self, seat, suit):
        """Truly, and in a way that the player can know."""
        known = (seat, suit) in self.failed or not self.out(suit)
        return known and all(card[1] != suit for card in self.hands[seat])

    def sure(self, card):
        """No later player who might hold any given unseen card could beat this one with it."""
        threats = [other for other in self.rest if beats(other, card)]
        open_ = [(seat, other) for seat in self.later for other in threats]
        return self.ahead(card) and all(self.lacks(seat, other[1]) for seat, other in open_)

    def side(self, seat):
        return [seat] if self.partner is None else [seat, (seat + 2) % 4]

    def short(self, seat):
        return sum(self.bids[s] - self.won[s] for s in self.side(seat) if self.bids[s])

    def nil(self, seat):
        return self.bids[seat] == 0 == self.won[seat] and self.rules.nil > 0

    def foe(self, seat):
        return seat not in self.side(self.me)

    def may_cut(self, seat, suit):
        there = seat in self.later and self.foe(seat)
        return there and self.lacks(seat, suit) and not self.lacks(seat, "S")

    def harm(self, kind):
        short = self.short(self.me)
        if kind == 2:
            return self.rules.overtricks == "one" and short in (0, -1)
        done = self.rules.bags != "off" and (short <= 0 or self.bids[self.me] == 0)
        ours = self.side(self.me)
        most = self.bags[self.me] + sum(self.won[s] for s in ours) + len(self.hand)
        if all(self.bids[s] for s in ours):
            most -= sum(self.bids[s] for s in ours)
        done &= self.number < self.rules.deals or most >= self.rules.bag_limit
        done &= not any(map(self.nil, ours))
        return done and (kind == 0 or self.bags[self.me] - short + 1 == self.rules.bag_limit)

    def guards(self, card, honour):
        low = [other for other in self.hand if under(other, honour)]
        return honour in self.hand and card in low and len(low) == len(self.over(honour))

    def lead(self):
        return self.scores[self.me] - max(self.scores[s] for s in range(4) if self.foe(s))


def _take(s, c, r):
    return s.ahead(c) and not s.ahead(r)


def _duck(s, c, r):
    return s.ahead(r) and not s.ahead(c)


def _lower(s, c, r):
    return len(s.over(c)) > len(s.over(r))


def _trump_lead(s, c, r):
    return not s.trick and c[1] == "S" != r[1] and s.out("S") > 0


def _between(s, c, r, target):
    return target in s.rest and under(r, target) and under(target, c) and bool(s.later)


def _scarcer(s, c, r, suit, count):
    return not s.trick and c[1] == suit != "S" and count == s.out(suit) < s.out(r[1])


# fmt: off
CARD_CLAIMS = {
    "sure": lambda s, c, r: s.sure(c) and not s.sure(r),
    "cash": lambda s, c, r, suit: c[1] == suit != "S" and not s.over(c)
        and (s.over(r) or r[1] == "S") and s.out("S") > 0,
    "hurry": lambda s, c, r, suit, count: _scarcer(s, c, r, suit, count) and count > 0
        and not s.over(c) and s.out("S") > 0,
    "safer": lambda s, c, r, suit, count, other, fewer: (suit, other) == (c[1], r[1])
        and count == s.out(suit) > fewer == s.out(other) and s.out("S") > 0,
    "drag-out": lambda s, c, r, target, honour: not s.trick and honour in s.hand and honour != c
        and s.over(c) == s.over(honour) == [target] != s.over(r),
    "draw-trumps": lambda s, c, r, count: _trump_lead(s, c, r) and s.sure(c)
        and count == s.out("S"),
    "long-trumps": lambda s, c, r, held, count: _trump_lead(s, c, r)
        and (held, count) == (s.mine("S"), s.out("S")) and held > count / 3,
    "clear-way": lambda s, c, r, count, winners: _trump_lead(s, c, r)
        and all(each in s.hand and each[1] != "S" for each in winners),
    "void": lambda s, c, r, suit, left: c[1] == suit != "S" and left == s.mine(suit) - 1
        and s.mine("S") > 0 and (r[1] == "S" or s.mine(r[1]) > s.mine(suit)) and s.out(suit) > 0,
    "partner-cuts": lambda s, c, r, seat, suit: seat == s.partner and c[1] == suit != "S"
        and s.lacks(seat, suit) and not s.lacks(seat, "S") and not s.lacks(seat, r[1]),
    "avoid-cut": lambda s, c, r, seat, suit: r[1] == suit and s.may_cut(seat, suit)
        and not s.may_cut(seat, c[1]),
    "few-out": lambda s, c, r, suit, count: r[1] == suit != "S" and count == s.out(suit) <= 4
        and s.out("S") > 0 and (c[1] == "S" or s.out(c[1]) > count),
    "force-spade": lambda s, c, r, seat, suit: c[1] == suit and s.may_cut(seat, suit)
        and not s.may_cut(seat, r[1]),
    "drain": lambda s, c, r, suit, count: _scarcer(s, c, r, suit, count) and s.out("S") > 0,
    "long-suit": lambda s, c, r, suit, count, held: _scarcer(s, c, r, suit, count)
        and s.out("S") == 0 < count and s.mine(suit) > 1,
    "guard": lambda s, c, r, honour: s.guards(r, honour) and c[1] != r[1],
    "let-them-lead": lambda s, c, r, honour, target, suit: not s.trick and c[1] != r[1] == suit
        and honour in s.hand and target in s.over(honour) and honour[1] == suit,
    "keep-spade": lambda s, c, r: r[1] == "S" != c[1] and any(x[1] != "S" for x in s.rest),
    "spade-keeps": lambda s, c, r: r[1] == "S" != c[1] and not s.over(r),
    "top": lambda s, c, r, target: _between(s, c, r, target) and not s.over(c) and s.ahead(c),
    "force": lambda s, c, r, target: _between(s, c, r, target) and s.ahead(c),
    "cut-high": lambda s, c, r, target: _between(s, c, r, target) and s.cuts(r) and not s.sure(r),
    "wait": lambda s, c, r, target: target in s.over(r) and s.ahead(r) and not s.sure(r)
        and (under(c, r) or _lower(s, c, r)),
    "keep-over": lambda s, c, r, target: under(c, target) and target in s.beneath(r)
        and not s.over(r),
    "cut-coming": lambda s, c, r, seat, suit: under(c, r) and r[1] == suit
        and s.may_cut(seat, suit),
    "win-cheaply": lambda s, c, r: under(c, r) and s.sure(c),
    "lost-anyway": lambda s, c, r, target: under(c, r) and target == s.holder()[1]
        and not s.ahead(r),
    "cut-low": lambda s, c, r: under(c, r) and s.cuts(c),
    "take": lambda s, c, r, needs, sure, cut: _take(s, c, r) and needs == s.short(s.me) > 0
        and sure == s.sure(c) and cut == s.cuts(c),
    "set": lambda s, c, r, seat, needs, leader: _take(s, c, r) and seat == s.holder()[0]
        and s.foe(seat) and needs == s.short(seat) > 0
        and leader == all(s.scores[seat] > s.scores[x] for x in range(4) if x not in s.side(seat)),
    "deny": lambda s, c, r, seat, needs: _take(s, c, r) and s.foe(seat)
        and needs == s.short(seat) > 0,
    "extra": lambda s, c, r, sure: _take(s, c, r) and sure == s.sure(c),
    "partner": lambda s, c, r, seat: _duck(s, c, r) and seat == s.partner == s.holder()[0],
    "keep-top": lambda s, c, r, suit: r[1] == suit and not s.over(r) and s.over(c)
        and not s.ahead(c),
    "keep-better": lambda s, c, r, count: count == len(s.over(r)) and _lower(s, c, r),
    "spare": lambda s, c, r, suit, held: c[1] == suit and held == s.mine(suit) > s.mine(r[1])
        and not s.ahead(c),
    "duck": lambda s, c, r, target, harm: _duck(s, c, r) and target == s.holder()[1]
        and s.harm(harm),
    "shed": lambda s, c, r, harm: not s.ahead(c) and s.harm(harm)
        and (c[1] == "S" if "S" in (c[1], r[1]) and c[1] != r[1] else _lower(s, r, c)),
    "lose": lambda s, c, r, count, harm: _lower(s, c, r) and s.harm(harm) and bool(s.later),
    "win-high": lambda s, c, r: s.sure(c) and s.sure(r) and under(r, c),
    "enough": lambda s, c, r, needs, tops: needs == s.short(s.me) <= len(tops)
        and all(top in s.hand and top != c and not s.over(top) for top in tops)
        and s.ahead(r) and (not s.ahead(c) or _lower(s, c, r)),
    "nil-duck": lambda s, c, r, target: s.nil(s.me) and _duck(s, c, r) and target == s.holder()[1],
    "nil-low": lambda s, c, r: s.nil(s.me) and _lower(s, c, r) and bool(s.later),
    "nil-shed": lambda s, c, r: s.nil(s.me) and not s.ahead(c) and under(r, c),
    "nil-danger": lambda s, c, r, count: s.nil(s.me) and not s.ahead(c)
        and count == len(s.beneath(c)) > len(s.beneath(r)),
    "nil-void": lambda s, c, r, suit, left: s.nil(s.me) and not s.ahead(c) and c[1] == suit
        and s.mine(suit) < s.mine(r[1]),
    "cover-overtake": lambda s, c, r, seat: seat == s.partner == s.holder()[0] and s.nil(seat)
        and _take(s, c, r),
    "cover-later": lambda s, c, r, seat: seat == s.partner != s.holder()[0] and s.nil(seat)
        and seat not in s.later and under(c, r),
    "cover-void": lambda s, c, r, seat, suit: seat == s.partner and s.nil(seat) and c[1] == suit
        and s.lacks(seat, suit) and not s.lacks(seat, r[1]),
    "cover-high": lambda s, c, r, seat: seat == s.partner and s.nil(seat) and seat in s.later
        and s.ahead(c) and (not s.ahead(r) or _lower(s, r, c)),
    "break-leave": lambda s, c, r, seat: s.foe(seat) and s.nil(seat) and seat == s.holder()[0]
        and _duck(s, c, r),
    "break-suit": lambda s, c, r, seat, suit: s.foe(seat) and s.nil(seat) and r[1] == suit
        and s.lacks(seat, suit) and not s.lacks(seat, c[1]),
    "break-low": lambda s, c, r, seat: s.foe(seat) and s.nil(seat) and seat in s.later
        and s.ahead(r) and (not s.ahead(c) or under(c, r) or _lower(s, c, r)),
}

# The chances that these state are estimates, which benchmarks/coach_quality.py holds to account.
BID_CLAIMS = {
    "safer-bid": lambda s, bid, rival, chance, odds: chance > odds and bid > 0 < rival,
    "higher-bid": lambda s, bid, rival, chance, odds, bags: bid > rival > 0
        and bags == (s.rules.bags != "off"),
    "nil": lambda s, bid, rival, chance, odds, points: bid == 0 and points == s.rules.nil,
    "no-nil": lambda s, bid, rival, chance, odds: rival == 0 < bid,
    "no-nil-ace": lambda s, ace: ace == "AS" and ace in s.hand,
    "stretch": lambda s, bid, rival, chance, odds, seat, gap, late: chance <= odds
        and gap == float(s.scores[seat] - s.scores[s.me]) == -float(s.lead()) > 0
        and (late == 2) == (s.number == s.rules.deals),
    "protect": lambda s, bid, rival, chance, odds, gap: gap == float(s.lead()) > 0
        and chance > odds,
    "bold": lambda s, bid, rival, chance, odds: s.number == s.rules.deals and chance <= odds,
}
# fmt: on


def is_true(scene, reason):
    code, params = reason.code.removeprefix("why-"), dict(reason.params)
    if code in BID_CLAIMS:
        return bool(BID_CLAIMS[code](scene, **params))
    card, rival = params.pop("card"), params.pop("rival")
    in_hand = card in scene.hand and rival in scene.hand and card != rival
    return in_hand and bool(CARD_CLAIMS[code](scene, card, rival, **params))
