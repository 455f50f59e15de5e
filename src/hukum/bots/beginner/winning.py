"""Playing to win tricks."""

from hukum.bots.beginner.advice import Advice, because
from hukum.bots.beginner.reading import Reading
from hukum.game import Card, Seat, Suit
from hukum.game.cards import JACK


def advise(table: Reading) -> Advice:
    if not table.trick.cards:
        return _lead(table)
    if table.partner is not None and table.losers and _partner_has_it(table):
        return because("partner-winning", _spare_card(table), seat=Seat(table.partner))
    if not table.winners:
        return _give_up(table)
    if table.suit(table.winners[0]) is not table.trick.led:
        return because("cut-cheaply", table.lowest(table.winners))
    return _follow(table)


def _lead(table: Reading) -> Advice:
    side = [card for card in table.legal if not table.is_spade(card)]
    safe = [card for card in side if not table.may_be_cut(table.suit(card))]
    tops = [card for card in table.held(Suit.SPADES) if table.is_top(card)]
    can_clear_trumps = len(tops) >= len(table.out(Suit.SPADES))
    return (
        (_draw_trumps(table) if can_clear_trumps else None)
        or _cash_a_winner(table, safe)
        or _draw_trumps(table)
        or _make_a_void(table, side)
        or _drag_out(table, safe)
        or _lead_low(table, side)
    )


def _cash_a_winner(table: Reading, cards: list[Card]) -> Advice | None:
    if not (tops := [card for card in cards if table.is_top(card)]):
        return None
    # The suit that the others hold most of is the least likely to be cut.
    card = max(tops, key=lambda card: len(table.out(table.suit(card))))
    cuttable = table.out(Suit.SPADES)
    return because("cash" if cuttable else "cash-safely", card, suit=table.suit(card))


def _draw_trumps(table: Reading) -> Advice | None:
    spades, theirs = table.deck.of_suit(table.legal, Suit.SPADES), table.out(Suit.SPADES)
    if spades and theirs and table.is_top(spades[0]) and 2 * len(spades) > len(theirs):
        has_use = 1 < len(spades) < len(table.view.hand)
        return because("draw-trumps" if has_use else "sure-spade", spades[0])
    return None


def _make_a_void(table: Reading, cards: list[Card]) -> Advice | None:
    if all(table.is_top(spade) for spade in table.held(Suit.SPADES)):
        return None
    lone = [
        c
        for c in cards
        if len(table.held(table.suit(c))) == 1 and _outlasts_us(table, table.suit(c))
    ]
    return because("make-void", card := table.lowest(lone), suit=table.suit(card)) if lone else None


def _outlasts_us(table: Reading, suit: Suit) -> bool:
    """Whether the others should still be leading the suit once we are out of it."""
    return len(table.out(suit)) > 3 * len(table.held(suit)) and not table.may_be_cut(suit)


def _drag_out(table: Reading, cards: list[Card]) -> Advice | None:
    """Holding the second-best card of a suit, spend a lesser one to force out the best."""
    for honour in cards:
        higher, lesser = table.above(honour), table.held(table.suit(honour))[1:]
        if len(higher) != 1 or honour is not table.held(table.suit(honour))[0] or not lesser:
            continue
        # With few of the suit left, its next round would be cut.
        if table.out(Suit.SPADES) and len(table.out(table.suit(honour))) < 5:
            continue
        # The lead must be high enough that little else can beat it.
        if len(table.above(lesser[0])) <= (2 if table.view.rules.beat == "must" else 1):
            return because("drag-out", lesser[0], target=higher[0], honour=honour)
    return None


def _lead_low(table: Reading, side: list[Card]) -> Advice:
    if not side:
        card = table.lowest(table.legal)
        return because("sure-spade" if table.is_top(card) else "lead-low-spade", card)
    shortest = bool(table.held(Suit.SPADES))

    def cost(card: Card) -> tuple[bool, int, int]:
        length = len(table.held(table.suit(card)))
        return _guards_an_honour(table, card), length if shortest else -length, table.rank(card)

    card = min(side, key=cost)
    if table.may_be_cut(table.suit(card)):
        return because("force-a-spade", card, suit=table.suit(card))
    if shortest and _outlasts_us(table, table.suit(card)):
        return because("shorten", card, suit=table.suit(card))
    return because("lead-low", card)


def _follow(table: Reading) -> Advice:
    cheapest = table.lowest(table.winners)
    if not table.yet_to_play:
        return because("win-cheaply", cheapest)
    if table.may_be_cut(table.suit(cheapest)):
        return because("expect-a-cut", table.lowest(table.legal), suit=table.suit(cheapest))
    if tops := [card for card in table.winners if table.is_top(card)]:
        return because("play-top", card := table.lowest(tops), suit=table.suit(card))
    best = table.highest(table.winners)
    if len(table.yet_to_play) == 1 and table.losers:
        equals = [card for card in table.winners if card in table.run_of(best)]
        return because("third-high", table.lowest(equals))
    return because("wait", table.lowest(table.legal), target=table.above(best)[0])


def _partner_has_it(table: Reading) -> bool:
    trick = table.trick
    if trick.winner != table.partner or table.view.bids[trick.winner] == 0:
        return False
    cut = table.suit(trick.winning) is not trick.led
    holds = len(table.above(trick.winning)) <= 2 and not table.may_be_cut(table.suit(trick.winning))
    is_our_equal = table.winners and table.above(table.winners[0]) == table.above(trick.winning)
    return not table.yet_to_play or cut or holds or bool(is_our_equal)


def _give_up(table: Reading) -> Advice:
    card, winner = _spare_card(table), table.trick.winner
    if winner == table.partner and table.view.bids[winner]:
        return because("partner-winning", card, seat=Seat(winner))
    rule = "cannot-win" if table.suit(card) in (table.trick.led, Suit.SPADES) else "discard"
    return because(rule, card, target=table.trick.winning)


def _spare_card(table: Reading) -> Card:
    """The losing card that is least likely to be missed."""
    cards, winner = table.view.hand, table.trick.winner
    has_entry = len(cards) > 2 and any(
        table.is_spade(c) or (table.is_top(c) and table.out(table.suit(c))) for c in cards
    )

    def can_be_led(suit: Suit) -> bool:
        """Without a way to get the lead, a suit is worth nothing unless another can lead it."""
        is_next_leader = len(cards) == 2 and not table.yet_to_play
        return not table.is_out_of(winner, suit) if is_next_leader else bool(table.out(suit))

    return min(
        table.losers,
        key=lambda card: (
            table.is_spade(card),
            has_entry or can_be_led(table.suit(card)),
            table.is_top(card),
            _guards_an_honour(table, card),
            table.rank(card),
        ),
    )


def _guards_an_honour(table: Reading, card: Card) -> bool:
    """Whether the suit's best card needs all of its companions to outlast the cards above it."""
    suit = table.held(table.suit(card))
    return table.rank(suit[0]) > JACK and len(table.above(suit[0])) == len(suit) - 1 > 0
