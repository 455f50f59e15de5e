"""Finds the puzzles and the lessons' positions in self-play, and writes them to coach/data.

    python scripts/find_exercises.py callbreak|spades [--resume]

Run it for a game whose weights or reasons have changed. The positions that still hold are kept,
with their ids. The files are written after each find, and `--resume` goes on from them. It checks
only the lessons again, which is quick.
"""

import argparse
import json
import sys
import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import count
from math import inf
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from hukum import Match, Rules, View
from hukum.bots import beginner
from hukum.bots.beginner.reading import Reading
from hukum.bots.levels import choose_move
from hukum.coach import Assessment, assess
from hukum.coach.again import from_seat
from hukum.coach.count import count_hand
from hukum.coach.evidence import Evidence
from hukum.coach.hints import why
from hukum.coach.reasons import Reason
from hukum.game import Card, Move
from hukum.game.cards import ACE, KING
from hukum.game.record import from_record, to_record
from hukum.runtime import load_engine

DATA = Path(__file__).resolve().parent.parent / "src/hukum/coach/data"
ENGINE = load_engine()
RULES = {
    "callbreak": ["callbreak"],
    "spades": ["spades", "spades-partners", "spades", "spades-partners", "spades-jokers"],
}
KINDS = ("bidding", "leading", "following", "discarding")
CAUSES = {
    "callbreak": ("own-bid", "set", "extra"),
    "spades": ("own-bid", "set", "extra", "own-nil", "break-nil"),
}

GRADES = {"easy": 135, "medium": 120, "hard": 45}
MOST_OF_A_KIND = 0.4
"""The share of a grade's puzzles that may be leads, say."""
FEWEST_OF_A_THEME, IN_A_LESSON = 15, 3
PUZZLE_GAP, SMALL_GAP = 0.3, 0.1
"""What the second-best move must cost, in tricks of contract. The small gap is for lessons, and
for overtricks and bags, which are worth little."""
SIFT, LAST_MOVE = 1_500, 44
UPHELD, RIVALS = 2.0, 3
"""The standard errors by which the play-outs must favour the answer over its nearest rivals."""

Exercise: TypeAlias = dict[str, Any]


def kind_of(view: View, move: Move) -> str:
    if isinstance(move, int):
        return "bidding"
    if not view.trick.cards:
        return "leading"
    return "following" if view.rules.deck.suit(Card(move)) is view.trick.led else "discarding"


def can_have(cause: str, view: View) -> bool:
    """Whether the position has what the cause needs, as far as that shows without a search."""
    if view.board.is_bidding:
        return False
    table, ours = Reading(view), view.rules.side_of(view.seat)
    if cause.endswith("nil"):
        return any((seat in ours) == (cause == "own-nil") for seat in table.live_nils)
    has_made = sum(view.won[seat] - (view.bids[seat] or 0) for seat in ours) >= 0
    return has_made == (cause != "own-bid")


class Lesson(NamedTuple):
    teaches: str
    """The codes of the coach's reasons, one of which must explain the answer."""
    fits: Callable[[View, Card], bool] | None
    """What else must be true of a card. A lesson about bids has none."""
    games: tuple[str, ...] = ("callbreak", "spades")
    rules: tuple[str, ...] = ("callbreak", "spades", "spades-partners")


def _early(*kinds: str) -> Callable[[View, Card], bool]:
    """A lesson on technique should leave tricks enough for it to pay."""
    return lambda view, card: len(view.board.tricks) < 9 and kind_of(view, card) in kinds


def _for(cause: str) -> Callable[[View, Card], bool]:
    return lambda view, _: can_have(cause, view)


def _is_short(view: View, card: Card) -> bool:
    table = Reading(view)
    return _early("leading", "discarding")(view, card) and len(table.held(table.suit(card))) == 1


def _is_honour(view: View, card: Card) -> bool:
    table = Reading(view)
    higher, run = table.above(card), table.run_of(card)
    return _early("leading")(view, card) and len(higher) == 1 and len(run) > 1


def _is_side_winner(view: View, card: Card) -> bool:
    table = Reading(view)
    is_winner = card.rank >= KING and table.is_top(card) and not table.is_spade(card)
    return _early("leading")(view, card) and is_winner


def _is_promoted(view: View, card: Card) -> bool:
    """The card looks small, but every higher one has been played."""
    table = Reading(view)
    is_top = table.is_top(card) and table.held(table.suit(card))[0].rank < KING
    return not view.trick.cards and is_top and bool(table.out(table.suit(card)))


def _partner_is_winning(view: View, _: Card) -> bool:
    """And we still want tricks, so that ducking is for the partner's sake."""
    is_winning = view.trick.cards and view.trick.winner == view.rules.partner(view.seat)
    return bool(is_winning) and 0 not in view.bids and can_have("own-bid", view)


def _partner_is_nil(view: View, _: Card) -> bool:
    return view.rules.partner(view.seat) in Reading(view).live_nils


def _is_top_trump(view: View, card: Card) -> bool:
    return card in view.rules.deck.top and len(view.board.tricks) < 8


SPADES, PARTNERS = ("spades",), ("spades-partners",)
LESSONS = {
    "sure-tricks": Lesson("why-safer-bid why-higher-bid why-fewer-bags", None),
    "under": Lesson("why-safer-bid", None),
    "short-suits": Lesson("do-void", _is_short),
    "drag-out": Lesson("hint-drag-out", _is_honour),
    "cash": Lesson("hint-cash", _is_side_winner),
    "high-enough": Lesson("do-high", _early("following")),
    "counting": Lesson("hint-cash hint-cash-safely do-top do-draw-trumps", _is_promoted),
    "setting": Lesson("buys-set", _for("set")),
    "overtricks": Lesson("buys-overtrick", _for("extra"), ("callbreak",)),
    "nil": Lesson("buys-own-nil", lambda view, _: view.bids[view.seat] == 0, SPADES),
    "bags": Lesson("buys-fewer-bags", _for("extra"), SPADES),
    "with-partner": Lesson("do-low", _partner_is_winning, SPADES, PARTNERS),
    "cover": Lesson(
        "do-cover hint-cover-overtake hint-cover-cut", _partner_is_nil, SPADES, PARTNERS
    ),
    "breaking": Lesson("buys-break-nil", _for("break-nil"), SPADES),
    "top-trumps": Lesson(
        "do-high do-take hint-play-top do-draw-trumps", _is_top_trump, SPADES, ("spades-jokers",)
    ),
}


def could_show(name: str, view: View, move: Move) -> bool:
    lesson = LESSONS[name]
    if view.rules.game not in lesson.games or str(view.rules) not in lesson.rules:
        return False
    if isinstance(move, int):
        is_alone = view.rules.teams != "partners"
        return is_alone and (name == "nil" if move == 0 else lesson.fits is None)
    return lesson.fits is not None and lesson.fits(view, Card(move))


def shows(name: str, reason: Reason) -> bool:
    """Whether the coach explains the move by the idea that the lesson teaches."""
    view, move = reason.evidence.view, reason.evidence.move
    codes = {part.code for part in reason.parts}
    if not could_show(name, view, move):
        return False
    if move == 0:
        return "why-nil" in codes
    if codes.isdisjoint(LESSONS[name].teaches.split()):
        return False
    if not isinstance(move, int):
        return True
    counted = count_hand(view, ENGINE, move)
    if name == "under":
        honours = sum(card.rank >= KING for card in view.hand)
        return 2 <= move < honours and counted.tricks > move + 0.5
    return sum(each.kind == "sure" or each.card.rank == ACE for each in counted.cards) == move >= 3


def grade_of(view: View, moves: tuple[Move, ...], appeal: float) -> str:
    """Easy if rules of thumb find the move, and hard if the network alone is far from sure."""
    if beginner.advise(view).move in moves:
        return "easy"
    return "medium" if appeal > 0.7 else "hard"


def gap(assessment: Assessment, for_lesson: bool = False) -> float:
    """What the nearest move costs. In a lesson on leads, half of the many may be as good."""
    view, others = assessment.view, assessment.choices[1:]
    is_lead = kind_of(view, assessment.best.move) == "leading"
    spared = len(others) // 2 if for_lesson and is_lead else 0
    costs = [each.cost for each in others if each.grade != "good"]
    return min(costs) if costs and len(others) - len(costs) <= spared else 0


def is_upheld(assessment: Assessment, reason: Reason, for_lesson: bool) -> bool:
    """By a search of other imagined deals, and by playing the nearest rivals out to the end."""
    view, best = assessment.view, assessment.best
    if not reason.evidence.worth.rises(UPHELD):
        return False
    second = assess(view, ENGINE, seed=1)
    is_as_clear = gap(second, for_lesson) >= gap(assessment, for_lesson) / 2
    if second.best.moves != best.moves or not is_as_clear:
        return False
    rivals = [each.move for each in assessment.choices if each.grade != "good"][:RIVALS]
    return all(
        Evidence(view, best.move, rival, ENGINE).worth.rises(UPHELD)
        for rival in rivals
        if rival != reason.evidence.rival
    )


class Collection:
    """One game's exercises, and what it still has room for."""

    def __init__(self, game: str) -> None:
        self.game, self.exercises = game, list[Exercise]()
        self.filled: Counter[object] = Counter()
        self.files = {part: DATA / f"{game}-{part}.json" for part in ("lessons", "puzzles")}

    def read(self) -> list[Exercise]:
        return [each for file in self.files.values() for each in json.loads(file.read_bytes())]

    def write(self) -> None:
        for part, file in self.files.items():
            own = [e for e in self.exercises if (e["topic"] in GRADES) == (part == "puzzles")]
            own.sort(key=lambda exercise: (exercise["topic"], exercise["id"]))
            lines = ",\n".join(json.dumps(each, separators=(",", ":")) for each in own)
            file.write_text(f"[\n{lines}\n]\n", "utf-8")

    def add(self, exercise: Exercise) -> None:
        if any(each["id"] == exercise["id"] for each in self.exercises):
            return
        self.exercises.append(exercise)
        topic, kind, cause = exercise["topic"], exercise["kind"], exercise["cause"]
        self.filled.update([topic, (topic, kind), kind, cause] if topic in GRADES else [topic])

    @property
    def short(self) -> list[str]:
        """The lessons, grades and themes that need more positions."""
        wanted = {name: IN_A_LESSON for name, each in LESSONS.items() if self.game in each.games}
        wanted |= GRADES | dict.fromkeys((*KINDS, *CAUSES[self.game]), FEWEST_OF_A_THEME)
        return [name for name, least in wanted.items() if self.filled[name] < least]

    def has_room(self, grade: str, kind: str) -> bool:
        is_varied = self.filled[grade, kind] < MOST_OF_A_KIND * GRADES[grade]
        return kind in self.short or (grade in self.short and is_varied)

    def lessons_for(self, view: View, move: Move) -> list[str]:
        return [name for name in self.short if name in LESSONS and could_show(name, view, move)]

    def least_gap(self, view: View, moves: tuple[Move, ...], appeal: float) -> float:
        """What the answer must gain to be of use as a puzzle."""
        short = self.short
        causes = [name for name in CAUSES[self.game] if name in short and can_have(name, view)]
        has_room = self.has_room(grade_of(view, moves, appeal), kind_of(view, moves[-1]))
        if view.rules.deck.top or not (causes or has_room):
            return inf
        return SMALL_GAP if "extra" in causes else PUZZLE_GAP

    def is_promising(self, view: View) -> bool:
        """The network alone, and then a small search, sift the positions."""
        guess = ENGINE.analyse(view, 0)
        best = guess.best
        has_use = self.lessons_for(view, best.move) or (
            self.least_gap(view, best.equals, best.prior) < inf
        )
        return (
            len(guess.options) > 1 and bool(has_use) and self.is_wanted(assess(view, ENGINE, SIFT))
        )

    def is_wanted(self, assessment: Assessment) -> bool:
        view, best = assessment.view, assessment.best
        if self.lessons_for(view, best.move) and gap(assessment, for_lesson=True) >= SMALL_GAP:
            return True
        return gap(assessment) >= self.least_gap(view, best.moves, best.appeal)

    def topic_of(self, assessment: Assessment, reason: Reason, is_known: bool) -> str | None:
        """The lesson or the grade of puzzle that this position belongs to."""
        view, best, short = assessment.view, assessment.best, self.short
        for lesson in self.lessons_for(view, best.move):
            if shows(lesson, reason):
                return lesson
        grade = grade_of(view, best.moves, best.appeal)
        has_room = reason.cause in short or self.has_room(grade, kind_of(view, best.move))
        is_clear = gap(assessment) >= (SMALL_GAP if reason.cause == "extra" else PUZZLE_GAP)
        has_choice = len(assessment.choices) > 2 or grade != "easy"
        is_fit = is_known or (has_room and has_choice and not view.rules.deck.top)
        return grade if is_clear and is_fit else None

    def consider(self, match: Match, id: str | None = None) -> bool:
        """Add the position if it holds. One that has an id is kept whether or not there is room."""
        assessment = assess(match.view(0), ENGINE)
        if not (
            gap(assessment, for_lesson=True) >= SMALL_GAP if id else self.is_wanted(assessment)
        ):
            return False
        reason = why(assessment, assessment.best.move, ENGINE)
        if reason is None or reason.cause is None:
            return False
        topic = self.topic_of(assessment, reason, id is not None)
        if topic is None or not is_upheld(assessment, reason, topic in LESSONS):
            return False
        record = to_record(match)
        id = id or f"{zlib.crc32(json.dumps(record).encode()):08x}"
        kind, answers = kind_of(assessment.view, assessment.best.move), assessment.best.moves
        facts = {"id": id, "topic": topic, "kind": kind, "cause": reason.cause, "answers": answers}
        self.add(facts | record)
        return True


def positions(rules: str, seed: str) -> Iterator[Match]:
    """Of a first deal, so that no match score has to be taken in."""
    match = Match.new(Rules.parse(rules), seed)
    while match.turn is not None and match.deal.board.move_count < LAST_MOVE:
        yield match
        match = match.play(choose_move("strong", match.view(match.turn), ENGINE))


def find(found: Collection) -> None:
    start = len(found.exercises)
    for number in count():
        rules = RULES[found.game][number % len(RULES[found.game])]
        if not found.short:
            return
        if rules == "spades-jokers" and "top-trumps" not in found.short:
            continue
        used = set()
        for match in positions(rules, f"exercise {start} {number}"):
            seat = match.turn
            if seat is None or seat in used or not found.is_promising(match.view(seat)):
                continue
            if found.consider(from_seat(match, seat, 1, match.deal.board.move_count)):
                used.add(seat)
                found.write()
                short = ", ".join(f"{name} {found.filled[name]}" for name in found.short)
                print(f"deal {number}: {short}", file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description="Find the puzzles and the lessons' positions.")
    parser.add_argument("game", choices=RULES)
    parser.add_argument("--resume", action="store_true", help="keep the puzzles unchecked")
    arguments = parser.parse_args()
    found = Collection(arguments.game)
    for exercise in found.read():
        if arguments.resume and exercise["topic"] in GRADES:
            found.add(exercise)
        else:
            found.consider(from_record(exercise), exercise["id"])
    found.write()
    find(found)


if __name__ == "__main__":
    main()
