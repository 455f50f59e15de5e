"""Playing to win tricks."""

from hukum.bots.beginner.advice import Advice, because
from hukum.bots.beginner.reading import Reading, highest, lowest
from hukum.game import Card, Seat, Suit
from hukum.game.cards import JACK, of_suit


def advise(table: Reading) -> Advice:
    if not table.trick.cards:
        return _lead(table)
    if table.partner is not None and table.losers and _partner_has_it(table):
        return because("partner-winning", _spare_card(table), seat=Seat(table.partner))
    if not table.winners:
        return _give_up(table)
    if table.winners[0].suit is not table.trick.led:
        return because("cut-cheaply", lowest(table.winners))
    return _follow(table)


def _lead(table: Reading) -> Advice:
    side = [card for card in table.legal if card.suit is not Suit.SPADES]
    safe = [card for card in side if not table.may_be_cut(card.suit)]
    return (
        _cash_a_winner(table, safe)
        or _draw_trumps(table)
        or _make_a_void(table, side)
        or _drag_out(table, safe)
        or _lead_low(table, side)
    )


def _cash_a_winner(table: Reading, cards: list[Card]) -> Advice | None:
    if not (tops := [card for card in cards if table.is_top(card)]):
        return None
    # The suit that the others hold most of is the least likely to be cut.
    card = max(tops, key=lambda card: len(of_suit(table.unseen, card.suit)))
    cuttable = of_suit(table.unseen, Suit.SPADES)
    return because("cash" if cuttable else "cash-safely", card, suit=card.suit)


def _draw_trumps(table: Reading) -> Advice | None:
    spades, theirs = of_suit(table.legal, Suit.SPADES), of_suit(table.unseen, Suit.SPADES)
    if spades and theirs and table.is_top(spades[0]) and 2 * len(spades) > len(theirs):
        return because("draw-trumps", spades[0])
    return None


def _make_a_void(table: Reading, cards: list[Card]) -> Advice | None:
    if all(table.is_top(spade) for spade in table.held(Suit.SPADES)):
        return None
    lone = [c for c in cards if len(table.held(c.suit)) == 1 and not table.may_be_cut(c.suit)]
    return because("make-void", card := lowest(lone), suit=card.suit) if lone else None


def _drag_out(table: Reading, cards: list[Card]) -> Advice | None:
    """Holding the second-best card of a suit, spend a lesser one to force out the best."""
    for honour in cards:
        higher, lesser = table.above(honour), table.held(honour.suit)[1:]
        if len(higher) != 1 or honour is not table.held(honour.suit)[0] or not lesser:
            continue
        # The lead must be high enough that little else can beat it.
        if len(table.above(lesser[0])) <= (2 if table.view.rules.beat == "must" else 1):
            return because("drag-out", lesser[0], target=higher[0], honour=honour)
    return None


def _lead_low(table: Reading, side: list[Card]) -> Advice:
    if not side:
        card = lowest(table.legal)
        return because("sure-spade" if table.is_top(card) else "lead-low-spade", card)
    shortest = bool(table.held(Suit.SPADES))

    def cost(card: Card) -> tuple[bool, int, int]:
        length = len(table.held(card.suit))
        return _guards_an_honour(table, card), length if shortest else -length, card.rank

    card = min(side, key=cost)
    if table.may_be_cut(card.suit):
        return because("force-a-spade", card, suit=card.suit)
    if shortest and len(table.held(card.suit)) <= 3:
        return because("shorten", card, suit=card.suit)
    return because("lead-low", card)


def _follow(table: Reading) -> Advice:
    cheapest = lowest(table.winners)
    if not table.yet_to_play:
        return because("win-cheaply", cheapest)
    if table.may_be_cut(cheapest.suit):
        return because("expect-a-cut", lowest(table.legal), suit=cheapest.suit)
    if tops := [card for card in table.winners if table.is_top(card)]:
        return because("play-top", card := lowest(tops), suit=card.suit)
    if len(table.yet_to_play) == 1 and table.losers:
        return because("third-high", highest(table.winners))
    best = highest(table.winners)
    return because("wait", lowest(table.legal), target=table.above(best)[0])


def _partner_has_it(table: Reading) -> bool:
    trick = table.trick
    if trick.winner != table.partner or table.view.bids[trick.winner] == 0:
        return False
    cut = trick.winning.suit is not trick.led
    holds = table.is_top(trick.winning) and not table.may_be_cut(trick.winning.suit)
    return not table.yet_to_play or cut or holds


def _give_up(table: Reading) -> Advice:
    card = _spare_card(table)
    rule = "cannot-win" if card.suit in (table.trick.led, Suit.SPADES) else "discard"
    return because(rule, card, target=table.trick.winning)


def _spare_card(table: Reading) -> Card:
    """The losing card that is least likely to be missed."""
    return min(
        table.losers,
        key=lambda card: (
            card.suit is Suit.SPADES,
            table.is_top(card),
            _guards_an_honour(table, card),
            card.rank,
        ),
    )


def _guards_an_honour(table: Reading, card: Card) -> bool:
    """Whether the suit's best card needs all of its companions to outlast the cards above it."""
    suit = table.held(card.suit)
    return suit[0].rank > JACK and len(table.above(suit[0])) == len(suit) - 1 > 0
