"""A card beside its rival, with what the play-outs showed of the two."""

from hukum.bots.beginner.reading import Reading
from hukum.coach.evidence import LIKELY, SHOWS, Change, Evidence
from hukum.coach.habits import card_to_win, set_in_reach
from hukum.game import Card, Phrase, Suit
from hukum.game.phrase import Parameter, phrase

SELDOM, OFTEN, USUALLY, SURE = 0.1, 0.3, 0.6, 0.9
NOTABLE = 0.06
"""A change of fewer tricks than this, on average, is not what a move is for."""
FROM_LOSING = ("buys-fewer-bags", "buys-their-bag", "buys-own-nil", "buys-break-nil")


def is_decided(table: Reading) -> bool:
    """Whether nobody after us can beat the card that is winning."""
    top = table.trick.winning
    return not table.yet_to_play or (table.is_top(top) and not table.can_be_cut(top))


def say(table: Reading, code: str, card: Card, **params: Parameter) -> Phrase:
    """`scene` is how the trick stands for us, and `verb` what the card does in it."""
    if not table.trick.cards:
        return phrase(f"do-{code}", card=card, target=card, verb="lead", scene="open", **params)
    verb = "cut" if card in table.winners else "throw"
    is_undertrump = table.is_spade(card) and card in table.losers
    verb = "play" if table.suit(card) is table.trick.led or is_undertrump else verb
    scene = "open" if table.winners or table.view.seat in table.live_nils else "beaten"
    if card in table.losers and table.trick.winner == table.partner not in table.live_nils:
        scene = "won" if is_decided(table) else "partner"
    target = table.trick.winning
    return phrase(f"do-{code}", card=card, target=target, verb=verb, scene=scene, **params)


class Play(Reading):
    def __init__(self, evidence: Evidence, effect: Phrase | None = None) -> None:
        """`effect` is what the card buys, if that is to be said."""
        super().__init__(view := evidence.view)
        self.evidence, self.effect, self.buys = evidence, effect, effect.code if effect else None
        self.card, self.rival = Card(evidence.move), Card(evidence.rival)
        self.tricks, self.now = evidence.takes(view.hand), evidence.takes_now(view.seat)
        whose = dict(effect.params).get("seat") if effect else None
        self.victim = whose if isinstance(whose, int) and whose in self.opponents else None
        """The opponent whom the effect harms."""
        # Fewer tricks may come with a move, but are seldom the way to make a bid or to set one.
        may_shed = self.buys == "buys-match" or view.rules.scoring.overtricks_fail
        is_shedding = self.buys in FROM_LOSING or (may_shed and self.tricks.falls())
        is_trying = not self.wants_tricks and self.card is card_to_win(self) and not effect
        self.target = set_in_reach(self, evidence) if is_trying else None
        """The opponent whom we play to set, where no effect says so."""
        is_ducking = not self.wants_tricks and self.target is None
        self.sheds = view.seat in self.live_nils or (is_shedding if effect else is_ducking)
        """Whether the card is played to lose tricks."""

    def say(self, code: str, **params: Parameter) -> Phrase:
        return say(self, code, self.card, rival=self.rival, **params)

    def rule(self, code: str, **params: Parameter) -> Phrase:
        """In the words of one of `beginner`'s rules of thumb."""
        return phrase(f"hint-{code}", card=self.card, **params)

    def shows(self, change: Change) -> bool:
        """A technique must show in the play-outs, and plainly if it is to account for a gain."""
        errors, least = (SHOWS, NOTABLE) if self.effect else (LIKELY, NOTABLE / 2)
        return change.rises(errors) and change.gain > least

    def wins(self, *cards: Card) -> Change:
        """The tricks that these cards take. Touching cards play alike, so they go together."""
        return self.evidence.takes({each for card in cards for each in self.run_of(card)})

    def is_dearer(self, card: Card, other: Card) -> bool:
        strength = [(self.is_spade(c), -len(self.above(c))) for c in (card, other)]
        return strength[0] > strength[1]

    def is_low(self, card: Card) -> bool:
        """Most of what is left of its suit beats it."""
        return len(self.above(card)) > len(self.below(card))

    def cutter(self, suit: Suit) -> int | None:
        """An opponent who is known to be able to cut the suit, while others still follow."""
        seats = (seat for seat in self.opponents if self.out(suit) and self.can_cut(seat, suit))
        return next(seats, None)
