"""What to do with a card. A technique is named only where its effect shows in the play-outs."""

from hukum.bots.beginner.reading import Reading
from hukum.coach.evidence import Cause, Change, Evidence
from hukum.game import SEATS, Card, Phrase, Seat, Suit
from hukum.game.cards import JACK
from hukum.game.phrase import Parameter, phrase

CLEAR = 2.0
"""The standard errors by which a technique's effect must show."""
LIKELY_TO_WIN, USUALLY, SURE = 0.3, 0.6, 0.8
NOTABLE = 0.06
"""A change of fewer tricks than this, on average, is not what a move is for."""
TIME_TO_SHORTEN = 7
"""With fewer tricks left, a suit will seldom be led twice more."""
BARE = "do-rather"
"""The action that does not say how the card works."""
COMPARING = (
    BARE,
    *["do-high", "do-deny", "do-give", "do-promote", "do-work-suit", "do-high-early"],
    *["do-thin-trumps", "do-spare"],
)
"""Those that name the rival as the other choice."""


def verb_for(table: Reading, card: Card) -> str:
    if not table.trick.cards:
        return "lead"
    if table.suit(card) is table.trick.led:
        return "play"
    return "cut" if card in table.winners else "throw"


def _is_notable(change: Change) -> bool:
    return change.rises(CLEAR) and change.gain > NOTABLE


class Action(Reading):
    def __init__(self, evidence: Evidence, cause: Cause | None, whose: int | None = None) -> None:
        """`whose` is the seat whose bid, nil or bags the move is for."""
        super().__init__(evidence.view)
        self.evidence, self.cause, self.whose = evidence, cause, whose
        self.card, self.rival = Card(evidence.move), Card(evidence.rival)
        self.tricks, self.now = evidence.takes(self.view.hand), evidence.takes_now(self.view.seat)
        # With a partner, our own tricks can rise while the side's bags fall.
        is_ours = whose == self.view.seat
        are_fewer = evidence.overtricks(self.view.seat).falls()
        self.saves_bags = cause == "extra" and is_ours and are_fewer
        # Taking fewer tricks may come with a move, but is no way to make a bid or to set one.
        is_for_tricks = cause in ("own-bid", "set") and not self.view.rules.scoring.overtricks_fail
        may_shed = cause not in (None, "own-nil") and not is_for_tricks
        is_nil = cause == "own-nil" and is_ours
        self.sheds = is_nil or self.saves_bags or (self.tricks.falls() and may_shed)
        is_for_a_nil = cause in ("own-nil", "break-nil")
        self.is_for_their_bags = cause == "extra" and not is_ours
        self.gains = self.tricks.rises() and not (
            self.sheds or is_for_a_nil or self.is_for_their_bags
        )
        self.is_for_tricks = bool(cause and self.gains) or (is_for_tricks and not self.sheds)

    def phrase(self) -> Phrase:
        return (
            self._around_a_nil()
            or (self._follow() if self.trick.cards else self._lead())
            or self._keep_rival()
            or self._steer_trick()
            or self._change_a_card()
            or self._say("rather")
        )

    def _say(self, code: str, **params: Parameter) -> Phrase:
        verb = verb_for(self, self.card)
        return phrase(f"do-{code}", card=self.card, rival=self.rival, verb=verb, **params)

    def _wins_more(self, *cards: Card) -> bool:
        return _is_notable(self.evidence.takes(cards))

    def _is_dearer(self, card: Card, other: Card) -> bool:
        strength = [(self.is_spade(c), -len(self.above(c))) for c in (card, other)]
        return self.is_lower(other, card) or strength[0] > strength[1]

    def _is_an_exit(self, card: Card) -> bool:
        is_lowest = self.above(card) == self.above(self.held(self.suit(card))[-1])
        return is_lowest and not self.is_top(card) and self.evidence.takes([card]).after < 0.5

    def _keep_rival(self) -> Phrase | None:
        """The rival may be worth keeping, to win with or to lose with."""
        if self._is_dearer(self.card, self.rival):
            if self.sheds and self._is_an_exit(self.rival):
                return self._say("keep-low")
            is_early = self.saves_bags and self.is_lower(self.rival, self.card)
            return self._say("high-early") if is_early and self.tricks.falls() else None
        is_lower = self.is_lower(self.card, self.rival)
        is_beaten = self.trick.cards and not self.winners and self.trick.winner != self.partner
        if is_lower and is_beaten and not self.sheds:
            return self._say("save", target=self.trick.winning)
        is_saved = is_lower and self.tricks.rises()
        is_spared = self.is_spade(self.rival) and not self.is_spade(self.card) and self.gains
        is_spared &= len(self.held(Suit.SPADES)) > 1
        if is_spared and not self.trick.cards and _is_notable(self.evidence.cuts):
            return self._say("keep-spades")
        is_a_winner = self.evidence.takes([self.rival]).after > LIKELY_TO_WIN
        is_useful = is_a_winner and (self.is_top(self.rival) or self._wins_more(self.rival))
        return self._say("keep") if (is_saved or is_useful) and not self.sheds else None

    def _steer_trick(self) -> Phrase | None:
        """The move changes who takes this very trick."""
        if (seat := self.whose) is None or seat == self.view.seat:
            return None
        if self.cause not in ("set", "own-nil", "match"):
            return self._give(seat)
        is_denied = _is_notable(self.evidence.takes_now(seat).reversed)
        return self._say("deny", seat=Seat(seat)) if is_denied else None

    def _give(self, seat: int) -> Phrase | None:
        is_given = _is_notable(self.evidence.takes_now(seat))
        return self._say("give", seat=Seat(seat)) if is_given else None

    def _change_a_card(self) -> Phrase | None:
        """The cards of ours that win more often for the move, or less if that is the aim."""
        is_for_partner = self.cause == "own-nil" and not self.sheds
        if self.cause == "break-nil" or is_for_partner or self.is_for_their_bags:
            return None
        changes = {run: self.evidence.takes(run) for run in map(self.run_of, self.view.hand)}
        if self.sheds:
            changes = {run: change.reversed for run, change in changes.items()}
        run = max(changes, key=lambda run: changes[run].gain)
        if not _is_notable(changes[run]):
            return None
        if self.sheds:
            if self.card in run:
                return self._say("shed-now")
            return self._say("hold-back") if self.rival in run and not self.wants_tricks else None
        return self._work(run)

    def _work(self, run: tuple[Card, ...]) -> Phrase | None:
        """These cards win more often for the move. That is said only where one can see how."""
        suit, is_an_honour = self.suit(run[0]), self.rank(run[0]) >= JACK
        is_likely = self.evidence.takes([self.card]).after > USUALLY
        if self.card in run and is_likely and (len(run) == 1 or self.is_top(self.card)):
            return self._say("now")
        if self.rival in run and not self.is_lower(self.rival, self.card):
            return self._say("keep")
        if suit is not self.suit(self.card):
            is_drawing = not self.trick.cards and self.is_spade(self.card) and self.is_top(run[0])
            is_drawing &= len(self.out(Suit.SPADES)) > 1
            return self._say("thin-trumps", honour=run[0]) if is_drawing else None
        if self.card in self.losers or (self.is_top(self.card) and not is_likely):
            return None
        if is_an_honour and self.card not in run and self.rival not in run:
            return self._say("promote", honour=run[0])
        is_working = len(self.held(suit)) > 1 and self._wins_more(*self.held(suit))
        return self._say("work-suit", suit=suit) if is_working else None

    def _around_a_nil(self) -> Phrase | None:
        heads = not self.trick.cards or self.card in self.winners
        is_higher = len(self.above(self.card)) < len(self.above(self.rival))
        if self.view.seat in self.live_nils and self.card in self.winners and self.losers:
            return self._risk_own_nil()
        if self.cause == "own-nil" and self.partner is not None and self.partner in self.live_nils:
            is_exposed = self.partner in self.yet_to_play or self.trick.winner == self.partner
            has_room = bool(self.trick.cards or self.below(self.card))
            if is_exposed and heads and has_room and (is_higher or self.rival in self.losers):
                return self._say("cover", seat=Seat(self.partner))
        if self.cause == "break-nil" and self.card in self.losers and self.winners:
            if self.trick.winner in self.live_nils:
                return self._say("leave", seat=Seat(self.trick.winner))
            if self.rival in self.winners:
                return self._say("duck")
        return self._trap_a_nil() if self.cause == "break-nil" else None

    def _trap_a_nil(self) -> Phrase | None:
        if self.is_lower(self.rival, self.card) and self._is_an_exit(self.rival):
            return self._say("keep-low")
        if self.card in self.winners and self._is_dearer(self.card, self.rival):
            return self._say("high-early")
        if self.is_lower(self.rival, self.card):
            return None
        is_low = len(self.above(self.card)) > len(self.below(self.card))
        if self.whose is None or self.trick.cards or not is_low:
            return None
        is_trapped = self.evidence.takes_now(self.whose).rises()
        return self._say("lead-under", seat=Seat(self.whose)) if is_trapped else None

    def _risk_own_nil(self) -> Phrase | None:
        """A nil bidder heads a trick that they could duck, counting on a later player."""
        suit, partner = self.suit(self.card), self.partner
        if partner in self.yet_to_play and self.is_out_of(partner, suit):
            return self._say("shed-to-cut", seat=Seat(partner), suit=suit)
        return self._say("shed-early") if self.yet_to_play else None

    def _follow(self) -> Phrase | None:
        card, rival, now = self.card, self.rival, self.now
        if card in self.winners and self.saves_bags and self.trick.winner == self.partner:
            return (
                self._say("spend") if self.winner_holds and self._is_dearer(card, rival) else None
            )
        is_cheapest = rival in self.winners and card is self.lowest(self.winners)
        if is_cheapest and not self.yet_to_play and not self.saves_bags:
            return self._say("win-cheaply")
        if card in self.winners and (self.sheds or self.is_for_their_bags) and now.after > SURE:
            is_kept_to_lose = self._is_dearer(card, rival) and self._is_an_exit(rival)
            return self._say("win-high") if is_kept_to_lose else None
        is_for_bags = self.saves_bags or self.is_for_their_bags
        if card in self.winners and now.rises() and now.gain > NOTABLE and not is_for_bags:
            if rival in self.losers:
                return self._say("take" if self.yet_to_play else "win")
            return self._say("high") if self.is_lower(rival, card) else None
        if card in self.losers and rival in self.winners:
            is_partners = self.trick.winner == self.partner and self.partner not in self.live_nils
            if is_partners and self.evidence.takes_now(self.trick.winner).after > USUALLY:
                return self._say("leave", seat=Seat(self.trick.winner))
            if self.tricks.falls() or self.saves_bags or not self.yet_to_play:
                return self._say("duck")
        is_spare = card in self.losers and not self.is_lower(card, rival)
        if self.sheds and is_spare and self.evidence.takes([card]).falls():
            return self._say("unload")
        if card in self.winners:
            return None
        return self._give_up() or self._make_void() or self._guard()

    def _give_up(self) -> Phrase | None:
        """The card is the top of its suit, and is thrown because an opponent can cut that."""
        cutters = self._cutters(suit := self.suit(self.card))
        is_the_best = self.is_top(self.card) and not self.is_top(self.rival)
        if not (cutters and is_the_best and self.out(suit) and self.wants_tricks):
            return None
        is_doomed = self.evidence.takes([self.card]).otherwise < LIKELY_TO_WIN
        return self._say("give-up", seat=Seat(cutters[0]), suit=suit) if is_doomed else None

    def _lead(self) -> Phrase | None:
        technique = self._feed_partner()
        if self.gains:
            technique = technique or self._draw_trumps() or self._cash()
        if self.is_for_tricks:
            technique = technique or self._drag_out()
        is_a_winner = self.is_top(self.card) and self.now.after > SURE
        if is_a_winner and not (self.sheds or self.is_for_their_bags):
            return technique or self._say("lead-winner")
        return technique or self._make_void() or self._spare_rival()

    def _spare_rival(self) -> Phrase | None:
        """The rival is the top of a suit that an opponent would cut."""
        suit = self.suit(self.rival)
        if self.sheds or not (self.is_top(self.rival) and self.out(suit)):
            return None
        for seat in self._cutters(suit):
            if self.evidence.takes_now(seat).otherwise > LIKELY_TO_WIN:
                return self._say("spare", seat=Seat(seat))
        return None

    def _cutters(self, suit: Suit) -> list[int]:
        ours = self.view.rules.side_of(self.view.seat)
        return [seat for seat in SEATS if seat not in ours and self.can_cut(seat, suit)]

    def _feed_partner(self) -> Phrase | None:
        partner, suit = self.partner, self.suit(self.card)
        if partner is None or self.cause not in ("own-bid", "set") or self.is_top(self.card):
            return None
        can_cut = self.can_cut(partner, suit)
        if can_cut and self.evidence.change(lambda end: end.won[partner]).rises(CLEAR):
            return self._say("feed", seat=Seat(partner), suit=suit)
        return None

    def _draw_trumps(self) -> Phrase | None:
        spades, side = self.held(Suit.SPADES), [c for c in self.view.hand if not self.is_spade(c)]
        has_enough = len(spades) >= 3 or (self.is_top(self.card) and len(spades) > 1)
        is_drawing = self.is_spade(self.card) and not self.is_spade(self.rival) and has_enough
        is_drawing &= any(map(self.is_top, side))
        if is_drawing and self.out(Suit.SPADES) and self._wins_more(*side):
            return self._say("draw-trumps")
        return None

    def _cash(self) -> Phrase | None:
        suit = self.suit(self.card)
        can_be_cut = suit is not Suit.SPADES and self.out(Suit.SPADES)
        is_in_time = self.is_top(self.card) and self.out(suit) and not self.may_be_cut(suit)
        is_in_time = is_in_time and self.now.after > USUALLY
        winners = filter(self.is_top, self.held(suit))
        is_cashing = can_be_cut and is_in_time and self._wins_more(*winners)
        return self._say("cash") if is_cashing else None

    def _drag_out(self) -> Phrase | None:
        """The card is one of a run that only one card can beat."""
        higher, run = self.above(self.card), self.run_of(self.card)
        if len(higher) == 1 and len(run) > 1 and self.rival not in run and self._wins_more(*run):
            honour = next(card for card in run if card is not self.card)
            return self._say("drag-out", target=higher[0], honour=honour)
        return None

    def _make_void(self) -> Phrase | None:
        suit = self.suit(self.card)
        left = len(self.held(suit)) - 1
        is_short = left < 2 and len(self.out(suit)) >= 3 * (left + 1) and not self.is_top(self.card)
        is_short &= suit not in (Suit.SPADES, self.suit(self.rival))
        is_short &= not left or len(self.view.hand) >= TIME_TO_SHORTEN
        cuts = self.evidence.cuts
        if is_short and self.is_for_tricks and (_is_notable(cuts) if left else cuts.rises()):
            return self._say("shorten" if left else "void", suit=suit)
        return None

    def _guard(self) -> Phrase | None:
        """The rival is a low card that a higher one of its suit needs."""
        held = self.held(self.suit(self.rival))
        honour = next((card for card in held if not self.is_top(card)), self.rival)
        is_guard = len(held) - 1 <= len(self.above(honour)) < len(self.above(self.rival))
        is_guard &= len(self.above(honour)) <= 2
        is_another_suit = self.suit(self.card) is not self.suit(honour)
        if is_guard and is_another_suit and self._wins_more(honour):
            return self._say("guard", honour=honour)
        return None
