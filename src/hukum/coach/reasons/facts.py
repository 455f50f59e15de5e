"""What the reasons rest on: things that are certain from one seat's view."""

from collections.abc import Callable
from typing import TypeAlias

from hukum.bots.beginner.reading import Reading
from hukum.game import SEATS, TRICKS, Card, Phrase, Suit
from hukum.game.cards import QUEEN
from hukum.game.phrase import Parameter, phrase
from hukum.game.scoring import contract_of

Rule: TypeAlias = Callable[["Facts", Card, Card], Phrase | None]
"""Says what speaks for the first card and not for the second, if this rule knows of anything."""


def why(rule: str, card: Card, rival: Card, **params: Parameter) -> Phrase:
    """The message that the catalogue calls `why-RULE`."""
    return phrase(f"why-{rule}", card=card, rival=rival, **params)


class Facts(Reading):
    @property
    def tricks_left(self) -> int:
        """This one included."""
        return TRICKS - len(self.view.board.tricks)

    @property
    def opponents(self) -> list[int]:
        return [seat for seat in SEATS if seat not in (self.view.seat, self.partner)]

    @property
    def live_nils(self) -> list[int]:
        """Where a nil is worth nothing, none is worth playing for."""
        return super().live_nils if self.view.rules.scoring.worth(0, 0) else []

    @property
    def bags_can_cost(self) -> bool:
        """Not in a last deal that has too few tricks left to fill the bag."""
        view, rules = self.view, self.view.rules
        if not rules.scoring.has_bags or view.deal < rules.deals:
            return rules.scoring.has_bags
        side = rules.side_of(view.seat)
        under_nil = sum(view.won[seat] for seat in side if view.bids[seat] == 0)
        # Only a bidder's tricks can go to the contract instead of the bag.
        needs = self.needs(view.seat)
        owed = min(needs, 0) if 0 in [view.bids[seat] for seat in side] else needs
        return view.bags[view.seat] + under_nil + self.tricks_left - owed >= rules.bag_limit

    @property
    def wants_tricks(self) -> bool:
        is_free = self.view.rules.scoring.has_bags and not self.bags_can_cost
        return is_free or super().wants_tricks

    @property
    def on_nil(self) -> bool:
        return self.view.seat in self.live_nils

    @property
    def spare_spades(self) -> tuple[Card, ...]:
        """Those that a higher one could beat, and that therefore gain by cutting."""
        return tuple(card for card in self.held(Suit.SPADES) if not self.is_top(card))

    @property
    def can_cut_later(self) -> bool:
        return bool(self.held(Suit.SPADES)) and not all(map(self.is_spade, self.unseen))

    @property
    def bags_to_spare(self) -> int | None:
        """How many more tricks our side can take before it is penalised, if bags count."""
        view = self.view
        bids = [view.bids[seat] for seat in view.rules.side_of(view.seat)]
        if not view.rules.scoring.has_bags or 0 in bids:
            return None
        spare = view.rules.bag_limit - 1 - view.bags[view.seat] + self.needs(view.seat)
        return spare if spare >= 0 else None

    def needs(self, seat: int) -> int:
        """The tricks that this seat's side still lacks. Overtricks make it negative."""
        bid, won = contract_of(self.view.rules.side_of(seat), self.view.bids, self.view.won)
        return bid - won

    def leads_match(self, seat: int) -> bool:
        view = self.view
        rest = [view.scores[other] for other in SEATS if other not in view.rules.side_of(seat)]
        return view.scores[seat] > max(rest)

    def heads(self, card: Card) -> bool:
        """Whether the card would be winning the trick once played."""
        return not self.trick.cards or card in self.winners

    def is_sure(self, card: Card) -> bool:
        """Whether the card takes this trick however the unseen cards lie."""
        if not self.heads(card):
            return False
        led = self.trick.led or self.suit(card)
        for seat in self.yet_to_play:
            if self.above(card) and not self.is_out_of(seat, self.suit(card)):
                return False
            if (
                not self.is_spade(card)
                and led is self.suit(card)
                and not self.is_out_of(seat, Suit.SPADES)
            ):
                return False
        return True

    def cutter(self, suit: Suit) -> int | None:
        """An opponent still to play who is out of this side suit, and may hold a spade."""
        for seat in self.yet_to_play:
            known = self.is_out_of(seat, suit) and not self.is_out_of(seat, Suit.SPADES)
            if known and seat != self.partner:
                return seat
        return None

    def guarded_by(self, card: Card) -> Card | None:
        """An honour that needs all its low cards, this among them, to outlast those above it."""
        held = self.held(self.suit(card))
        for place, honour in enumerate(held[: held.index(card)]):
            guards = len(held) - place - 1
            if self.rank(honour) >= QUEEN and len(self.above(honour)) == guards:
                return honour
        return None
