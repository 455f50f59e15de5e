"""Choosing a lead."""

from hukum.coach.reasons.facts import Facts, Rule, why
from hukum.game import Card, Phrase, Seat, Suit
from hukum.game.cards import JACK


def avoid_a_cut(facts: Facts, card: Card, rival: Card) -> Phrase | None:
    cutter = facts.cutter(facts.suit(rival))
    if cutter is not None and facts.cutter(facts.suit(card)) is None:
        return why("avoid-cut", card, rival, seat=Seat(cutter), suit=facts.suit(rival))
    return None


def too_few_out(facts: Facts, card: Card, rival: Card) -> Phrase | None:
    out = len(facts.out(facts.suit(rival)))
    is_exposed = not facts.is_spade(rival) and facts.is_top(rival) and facts.out(Suit.SPADES)
    if (
        is_exposed
        and 0 < out <= 4
        and (facts.is_spade(card) or len(facts.out(facts.suit(card))) > out + 1)
    ):
        return why("few-out", card, rival, suit=facts.suit(rival), count=out)
    return None


def draw_trumps(facts: Facts, card: Card, rival: Card) -> Phrase | None:
    out = len(facts.out(Suit.SPADES))
    if out > 2 and facts.is_spade(card) and facts.is_top(card) and not facts.is_spade(rival):
        return why("draw-trumps", card, rival, count=out)
    return None


def use_long_trumps(facts: Facts, card: Card, rival: Card) -> Phrase | None:
    out, held = len(facts.out(Suit.SPADES)), len(facts.held(Suit.SPADES))
    if not (out and facts.is_spade(card)) or facts.is_spade(rival):
        return None
    return why("long-trumps", card, rival, held=held, count=out) if 3 * held > out else None


def clear_the_way(facts: Facts, card: Card, rival: Card) -> Phrase | None:
    """A low spade led, by a hand whose tricks are in the side suits."""
    out = len(facts.out(Suit.SPADES))
    winners = tuple(
        held for held in facts.view.hand if not facts.is_spade(held) and len(facts.above(held)) < 2
    )
    if out and winners and facts.is_spade(card) and not facts.is_spade(rival):
        return why("clear-way", card, rival, count=out, winners=winners[:3])
    return None


def run_a_suit(facts: Facts, card: Card, rival: Card) -> Phrase | None:
    """The others are short in this suit."""
    held, out = len(facts.held(facts.suit(card))), len(facts.out(facts.suit(card)))
    if facts.is_spade(card) or out > 6 or out >= len(facts.out(facts.suit(rival))):
        return None
    if facts.is_top(card) and facts.cutter(facts.suit(card)) is None:
        return (
            why("hurry", card, rival, suit=facts.suit(card), count=out)
            if facts.out(Suit.SPADES)
            else None
        )
    if facts.out(Suit.SPADES):
        return why("drain", card, rival, suit=facts.suit(card), count=out)
    return (
        why("long-suit", card, rival, suit=facts.suit(card), count=out, held=held)
        if held > 1
        else None
    )


def give_up_a_loser(facts: Facts, card: Card, rival: Card) -> Phrase | None:
    if (
        facts.suit(card) is not facts.suit(rival)
        and len(facts.above(card)) > len(facts.above(rival)) <= 3
    ):
        return why("keep-better", card, rival, count=len(facts.above(rival)))
    return None


def cash(facts: Facts, card: Card, rival: Card) -> Phrase | None:
    if not facts.is_top(card) or facts.cutter(facts.suit(card)) is not None:
        return None
    if facts.is_sure(card) and not facts.is_sure(rival):
        return why("sure", card, rival)
    if facts.is_spade(card) or not facts.out(Suit.SPADES):
        return None
    if not facts.is_top(rival) or facts.is_spade(rival):
        return why("cash", card, rival, suit=facts.suit(card))
    return None


def drag_out(facts: Facts, card: Card, rival: Card) -> Phrase | None:
    honour = next((held for held in facts.held(facts.suit(card)) if held is not card), None)
    if honour is None or max(facts.rank(honour), facts.rank(card)) < JACK:
        return None
    if len(above := facts.above(honour)) != 1:
        return None
    if facts.above(card) == above and facts.above(rival) != above:
        return why("drag-out", card, rival, target=above[0], honour=honour)
    return None


def make_void(facts: Facts, card: Card, rival: Card) -> Phrase | None:
    length = len(facts.held(facts.suit(card)))
    if (
        facts.is_spade(card)
        or length > 2
        or not facts.spare_spades
        or not facts.out(facts.suit(card))
    ):
        return None
    if length < len(facts.held(facts.suit(rival))) or facts.is_spade(rival):
        return why("void", card, rival, suit=facts.suit(card), left=length - 1)
    return None


def partner_cuts(facts: Facts, card: Card, rival: Card) -> Phrase | None:
    seat = facts.partner
    if seat is None or not facts.view.bids[seat] or facts.is_out_of(seat, Suit.SPADES):
        return None
    if facts.is_out_of(seat, facts.suit(card)) and not facts.is_out_of(seat, facts.suit(rival)):
        return why("partner-cuts", card, rival, seat=Seat(seat), suit=facts.suit(card))
    return None


def keep_guarded(facts: Facts, card: Card, rival: Card) -> Phrase | None:
    if facts.suit(card) is not facts.suit(rival) and (honour := facts.guarded_by(rival)):
        return None if facts.guarded_by(card) else why("guard", card, rival, honour=honour)
    above = facts.above(rival)
    if above and facts.rank(rival) >= JACK and len(facts.above(card)) > len(above):
        return why("wait", card, rival, target=above[0])
    return None


def force_a_spade(facts: Facts, card: Card, rival: Card) -> Phrase | None:
    cutter = facts.cutter(facts.suit(card))
    if cutter is not None and facts.cutter(facts.suit(rival)) is None and facts.held(Suit.SPADES):
        return why("force-spade", card, rival, seat=Seat(cutter), suit=facts.suit(card))
    return None


def keep_spades(facts: Facts, card: Card, rival: Card) -> Phrase | None:
    if not facts.is_spade(rival) or facts.is_spade(card):
        return None
    if facts.is_top(rival):
        return why("spade-keeps", card, rival)
    return why("keep-spade", card, rival) if facts.can_cut_later else None


def within_a_suit(facts: Facts, card: Card, rival: Card) -> Phrase | None:
    if facts.is_lower(rival, card):
        between = [out for out in facts.above(rival) if facts.rank(out) < facts.rank(card)]
        code = "top" if facts.is_top(card) else "force"
        return why(code, card, rival, target=between[0]) if between else None
    if facts.is_lower(card, rival) and (above := facts.above(rival)):
        return why("wait", card, rival, target=above[0])
    if facts.is_lower(card, rival) and (cutter := facts.cutter(facts.suit(card))) is not None:
        return why("cut-coming", card, rival, seat=Seat(cutter), suit=facts.suit(card))
    return None


def by_length(facts: Facts, card: Card, rival: Card) -> Phrase | None:
    """Between side suits: where a winner is safest, and where a loser costs least."""
    if facts.is_spade(card) or facts.is_spade(rival) or facts.suit(card) is facts.suit(rival):
        return None
    out, rivals_out = len(facts.out(facts.suit(card))), len(facts.out(facts.suit(rival)))
    if facts.is_top(card) and out > rivals_out and facts.out(Suit.SPADES):
        return why(
            "safer",
            card,
            rival,
            suit=facts.suit(card),
            count=out,
            other=facts.suit(rival),
            fewer=rivals_out,
        )
    best = facts.held(facts.suit(rival))[0]
    above = facts.above(best)
    if 0 < len(above) <= 2 and len(above) < len(facts.above(facts.held(facts.suit(card))[0])):
        return why(
            "let-them-lead", card, rival, honour=best, target=above[0], suit=facts.suit(rival)
        )
    return None


RULES: tuple[Rule, ...] = (
    draw_trumps,
    too_few_out,
    cash,
    drag_out,
    use_long_trumps,
    make_void,
    partner_cuts,
    avoid_a_cut,
    keep_guarded,
    force_a_spade,
    keep_spades,
    within_a_suit,
    by_length,
    clear_the_way,
    run_a_suit,
    give_up_a_loser,
)
