"""Which card to teach: a natural one, unless the play-outs show that the search's own is better."""

from hukum.bots.beginner.reading import Reading
from hukum.bots.engine import Engine
from hukum.bots.manners import cheaper_alike
from hukum.coach.assessment import Assessment, Choice
from hukum.coach.evidence import SHOWS, Evidence
from hukum.coach.habits import card_to_win, set_in_reach, usual_card
from hukum.game import Card, Move, Phase

WORK, GLANCE = 10_000, 2_000
"""A hint's move waits for these play-outs, so they are few."""
TO_OVERRULE = {"good": SHOWS, "inaccuracy": 0.5}
"""By a natural card's grade, the standard errors by which the search's own must beat it."""
MOST_GIVEN_UP = 2.5
"""In tricks of contract, by the search's count."""
ENDING, SURVIVES = range(3, 7), 0.2
"""With so many cards in hand, this share of a gain must outlast stricter play."""
SAFER, FEW_TO_SPARE = 0.02, 3


def card_to_teach(assessment: Assessment, engine: Engine) -> Card:
    table, best = Reading(assessment.view), assessment.best
    if len(assessment.choices) == 1 and table.trick.cards and not table.live_nils:
        return Card(best.move)
    usual, eager = usual_card(table), card_to_win(table)
    if eager not in assessment.of(usual).moves:
        evidence = Evidence(table.view, eager, usual, engine, GLANCE)
        usual = usual if set_in_reach(table, evidence) is None else eager
    if _will_do(assessment, assessment.of(usual), engine):
        return usual if table.trick.cards else _of_touching(table, assessment.of(usual))
    cheaper = cheaper_alike(table, Card(best.move))
    if cheaper and _is_wasted(assessment, cheaper, engine):
        return cheaper
    safest = _safest(assessment)
    will_do = usual not in safest.moves and _will_do(assessment, safest, engine)
    card = _of_touching(table, safest if will_do else best)
    if card in table.losers and table.view.seat in table.live_nils:
        return table.highest(each for each in table.losers if table.suit(each) is table.suit(card))
    return card


def _of_touching(table: Reading, choice: Choice) -> Card:
    """The lowest, except for one who leads a winner or is getting rid of a high card."""
    lowest = Card(choice.move)
    is_unloading = lowest in table.losers and table.held(table.suit(lowest))[-1] is not lowest
    is_cashing = table.is_top(lowest) and not table.trick.cards
    return Card(choice.moves[0]) if is_unloading or is_cashing else lowest


def is_taught(assessment: Assessment, move: Move, engine: Engine) -> bool:
    """Whether a hint would have given this card, though the search has a better one."""
    if assessment.view.phase is not Phase.PLAYING:
        return False
    table, alike = Reading(assessment.view), assessment.of(move).moves
    cheaper = cheaper_alike(table, Card(assessment.best.move))
    natural = {usual_card(table), card_to_win(table), cheaper, _safest(assessment).move}
    return not natural.isdisjoint(alike) and card_to_teach(assessment, engine) in alike


def _safest(assessment: Assessment) -> Choice:
    """The cheapest choice that makes our own bid more often than the best, or else the best."""
    least = assessment.best.made + SAFER
    return next((each for each in assessment.choices if each.made > least), assessment.best)


def _will_do(assessment: Assessment, natural: Choice, engine: Engine) -> bool:
    view, best = assessment.view, assessment.best
    if natural is best:
        return True
    table, evidence = Reading(view), Evidence(view, best.move, natural.move, engine, WORK)
    if not evidence.worth.rises(TO_OVERRULE.get(natural.grade, 0)):
        return True
    kept = strict_share(evidence, engine)
    if kept < -SURVIVES:
        return True
    # A nil is not put at risk for a gain elsewhere, nor a bid for a narrow one.
    made = evidence.made(view.seat)
    is_risked = evidence.is_rash and (made.gain < -SAFER or evidence.causes["set"].falls(SHOWS))
    is_risked |= view.seat in table.live_nils and not made.rises()
    if is_risked or evidence.is_idle or kept < SURVIVES or _declines_a_last_chance(table, evidence):
        return natural.cost < MOST_GIVEN_UP
    if evidence.is_rash:
        return natural.grade != "blunder"
    return natural.grade in TO_OVERRULE and evidence.is_slight


def strict_share(evidence: Evidence, engine: Engine) -> float:
    """How much of a gain is left when the ending is played better than the networks play it."""
    view = evidence.view
    if len(view.hand) not in ENDING:
        return 1
    worth = Evidence(view, evidence.move, evidence.rival, engine, GLANCE, strict=True).worth
    return (worth.gain + worth.error) / evidence.worth.gain


def _declines_a_last_chance(table: Reading, evidence: Evidence) -> bool:
    """To pass up a needed trick near the end trusts that the others play just as the bots do."""
    view, move, rival = table.view, Card(evidence.move), Card(evidence.rival)
    needed = table.needed(view.seat) - table.deck.certain_tricks(view.hand, view.plays)
    if not 0 < needed >= len(view.hand) - FEW_TO_SPARE:
        return False
    if not table.trick.cards:
        return evidence.cause == "extra" and table.is_top(rival) and not table.is_top(move)
    is_declined = move in table.losers or evidence.takes_now(view.seat).gain < -0.5
    return is_declined and rival in table.winners and evidence.cause in ("extra", "set")


def _is_wasted(assessment: Assessment, cheaper: Card, engine: Engine) -> bool:
    """Unless it sheds a trick, a dearer card that does no more gains only by fooling the bots."""
    view = assessment.view
    if cheaper in assessment.best.moves or assessment.of(cheaper).cost > MOST_GIVEN_UP:
        return False
    if not (view.rules.scoring.has_bags or view.rules.scoring.overtricks_fail):
        return True
    evidence = Evidence(view, assessment.best.move, cheaper, engine, WORK)
    is_for_less = evidence.cause == "extra" or view.rules.scoring.overtricks_fail
    sheds = is_for_less and evidence.overtricks(view.seat).falls(SHOWS)
    return evidence.is_rash or not sheds
