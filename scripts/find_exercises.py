"""Finds the puzzles and the lessons' positions in self-play, and writes them to coach/data.

    python scripts/find_exercises.py callbreak|spades

Run it for a game whose weights have changed. It takes a few minutes with the native kernel.
"""

import json
import sys
import zlib
from collections import Counter
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any

from hukum import Match, Rules, View
from hukum.bots import beginner
from hukum.bots.levels import choose_move
from hukum.coach import BUDGET, Assessment, assess
from hukum.coach.again import from_seat
from hukum.coach.count import count_hand
from hukum.coach.hints import why
from hukum.game.cards import ACE
from hukum.game.record import to_record
from hukum.runtime import load_engine

DATA = Path(__file__).resolve().parent.parent / "src/hukum/coach/data"
ENGINE = load_engine()
RULES = {"callbreak": ["callbreak"], "spades": ["spades", "spades", "spades-partners"]}

GRADES = ("easy", "medium", "hard")
WANTED = {"easy": 20, "medium": 20, "hard": 20, "lesson": 3}
MOST_OF_A_KIND = 4
"""Among the puzzles of one grade: with one reason, or about a bid."""
PUZZLE_GAP, LESSON_GAP = 0.3, 0.1
"""What the second-best move must cost, in tricks of contract."""

CARD_TIPS = {
    "do-void": "short-suits",
    "do-drag-out": "drag-out",
    "buys-own-nil": "nil",
    "buys-fewer-bags": "bags",
}
TIPS = {
    "callbreak": ["sure-tricks", "under", "short-suits", "drag-out"],
    "spades": ["sure-tricks", "under", "short-suits", "drag-out", "nil", "bags"],
}


def positions(game: str) -> Iterator[Match]:
    """First deals, so that no match score has to be taken in."""
    for number in count():
        rules = RULES[game][number % len(RULES[game])]
        match = Match.new(Rules.parse(rules), f"exercise {number}")
        while match.turn is not None and match.deal.board.move_count < 48:
            yield match
            match = match.play(choose_move("strong", match.view(match.turn), ENGINE))


def tip_of(assessment: Assessment) -> str | None:
    view, best = assessment.view, assessment.best.move
    if view.rules.teams == "partners":
        return None
    if not isinstance(best, int):
        reason = why(assessment, best, ENGINE)
        tips = [CARD_TIPS.get(part.code) for part in (reason.parts if reason else ())]
        tip = next(filter(None, tips), None)
        # A learner should not have to work out what has gone before.
        return tip if len(view.board.tricks) < (8 if tip == "bags" else 5) else None
    if best == 0:
        return "nil"
    count = count_hand(view, ENGINE, best)
    plain = [each for each in count.cards if each.kind == "sure" or each.card.rank == ACE]
    if len(plain) == best >= 3:
        return "sure-tricks"
    honours = sum(card.rank >= 13 for card in view.hand)
    return "under" if 2 <= best < honours and count.tricks > best + 0.5 else None


def difficulty(assessment: Assessment) -> str:
    """Easy if rules of thumb find the move, and hard if the network alone is far from sure."""
    if beginner.advise(assessment.view).move in assessment.best.moves:
        return "easy"
    return "medium" if assessment.best.appeal > 0.7 else "hard"


def gap(assessment: Assessment) -> float:
    others = assessment.choices[1:]
    return 0 if any(each.grade == "good" for each in others) else others[0].cost


def kind_of(assessment: Assessment) -> str:
    reason = why(assessment, assessment.best.move, ENGINE)
    return "bid" if assessment.view.board.is_bidding else (reason and reason.cause) or ""


def topic_of(assessment: Assessment, filled: Counter[Any]) -> str | None:
    """The lesson or the grade of puzzle that has room for this position."""
    if gap(assessment) < LESSON_GAP:
        return None
    tip, reason = tip_of(assessment), kind_of(assessment)
    if tip in TIPS[assessment.view.rules.game] and filled[tip] < WANTED["lesson"]:
        return tip if filled[tip, reason] < 2 or tip != "nil" else None
    grade = difficulty(assessment)
    has_room = filled[grade] < WANTED[grade] and filled[grade, reason] < MOST_OF_A_KIND
    has_choice = len(assessment.choices) > 2 or grade == "hard"
    is_fit = has_room and has_choice and gap(assessment) >= PUZZLE_GAP and reason
    return grade if is_fit else None


def is_promising(view: View, filled: Counter[Any]) -> bool:
    """Cheap tests, and then a small search, sift the positions first."""
    analysis = ENGINE.analyse(view, 0)
    if len(analysis.options) < 2:
        return False
    return topic_of(assess(view, ENGINE, BUDGET // 10), filled) is not None


def find(game: str) -> Iterator[dict[str, Any]]:
    filled: Counter[Any] = Counter()
    wanted = sum(WANTED[grade] for grade in GRADES)
    wanted += WANTED["lesson"] * len(TIPS[game])
    used = None
    for match in positions(game):
        assert match.turn is not None
        if match.deal.dealt == used or not is_promising(match.view(match.turn), filled):
            continue
        turned = from_seat(match, match.turn, 1, match.deal.board.move_count)
        assessment = assess(turned.view(0), ENGINE)
        if not (topic := topic_of(assessment, filled)):
            continue
        check = assess(turned.view(0), ENGINE, 3 * BUDGET, seed=1)
        if check.best.moves != assessment.best.moves or topic_of(check, filled) != topic:
            continue
        used = match.deal.dealt
        filled.update([topic, (topic, kind_of(assessment))])
        record = to_record(turned)
        name = f"{zlib.crc32(json.dumps(record).encode()):08x}"
        yield {"id": name, "topic": topic, "answers": assessment.best.moves} | record
        print(f"{topic} {filled[topic]}", file=sys.stderr)
        if (wanted := wanted - 1) == 0:
            return


def main() -> None:
    if len(sys.argv) != 2 or sys.argv[1] not in RULES:
        sys.exit(f"name one of: {', '.join(RULES)}")
    found = sorted(find(sys.argv[1]), key=lambda exercise: (exercise["topic"], exercise["id"]))
    lines = ",\n".join(map(json.dumps, found))
    (DATA / f"{sys.argv[1]}.json").write_text(f"[\n{lines}\n]\n", "utf-8")


if __name__ == "__main__":
    main()
