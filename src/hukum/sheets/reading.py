"""Reads a score sheet from a file's bytes."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from hukum.decoding import decode
from hukum.game import Rules, RulesError
from hukum.game.house_rules import HOUSE_RULES, PRESETS, Choice, HouseRule, Value
from hukum.game.sheet import Sheet, SheetError
from hukum.game.sheet_csv import MAX_BYTES
from hukum.sheets.filling import fill, reach
from hukum.sheets.header import find_header
from hukum.sheets.labels import key
from hukum.sheets.rows import Row
from hukum.sheets.standings import partners_noted, read_standings, stated
from hukum.sheets.table import Table, TableReader

MAX_FIGURES_RETRIED = 1500
"""Other rules are tried only on a sheet no longer than this, so that a refusal stays quick."""

# Other rules might make one reading fit where two did, but that would be no reason to choose them.
_AMBIGUOUS = ("sheet-which-order", "sheet-which-scores")


def read_csv(data: bytes, rules: Rules, *, overrule: bool = False) -> Sheet:
    """A file that states its rules is scored by those, unless `rules` are to overrule them."""
    if len(data) > MAX_BYTES:
        raise SheetError("too-large", megabytes=MAX_BYTES // 2**20)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise SheetError("workbook")
    table = _read_table(decode(data))
    if table.rules and not overrule:
        try:
            rules = Rules.parse(table.rules)
        except RulesError as error:
            raise SheetError("bad-rules", cause=str(error)) from None
    try:
        return fill(table, rules)
    except SheetError as fault:
        if fault.reason.code not in _AMBIGUOUS and len(table.figures) <= MAX_FIGURES_RETRIED:
            fault.allowed_by = _allowing(table, rules, fault)
        raise


def _read_table(text: str) -> Table:
    above, header, rows = find_header(text)
    reader = TableReader(header)
    below: list[Row] = []
    is_past = False
    for row in rows:
        if reader.is_header(row):
            # The deals go on, as on a second page.
            is_past = False
        elif is_past := is_past or reader.is_past(row):
            below.append(row)
        else:
            reader.read(row)
    table = reader.table
    if not table.figures:
        raise SheetError("no-deals")
    table.figures += read_standings(table, header, below)
    table.hints = table.hints or partners_noted(table, above + below)
    with suppress(RulesError):
        table.rules = table.rules or str(Rules.parse(stated(above + below, "rules")))
    table.dealer = table.dealer or (1, key(stated(above + below, "dealer")))
    return table


def _allowing(table: Table, rules: Rules, first: SheetError) -> Rules | None:
    """The nearest rules by which the whole sheet reads, or one change that mends this row."""
    further = None
    for other, is_one_change in _neighbours(rules):
        try:
            fill(table, other)
        except SheetError as fault:
            if fault.reason.code in _AMBIGUOUS:
                return other
            if is_one_change and _is_past(fault, first):
                further = further or other
        else:
            return other
    return further


def _is_past(fault: SheetError, first: SheetError) -> bool:
    """A deal's scores are checked one by one before they are checked together, in any row."""
    if (first.reason.code, fault.reason.code) == ("sheet-not-a-deal", "sheet-not-a-score"):
        return False
    return reach(fault) > reach(first) > 0


def _neighbours(rules: Rules) -> Iterator[tuple[Rules, bool]]:
    # Other sides change what every figure means, so that is the last change to try.
    for rule in sorted(HOUSE_RULES[rules.game], key=lambda rule: rule.key == "teams"):
        for value in _other_values(rule, rules.values[rule.key]):
            change: dict[str, Any] = {rule.key: value}
            with suppress(RulesError):
                yield replace(rules, **change), True
    for name in sorted(PRESETS, key=lambda name: PRESETS[name].game != rules.game):
        yield Rules.parse(name), False


def _other_values(rule: HouseRule, now: Value) -> list[Value]:
    """Of a wide range of numbers, only those that some preset has."""
    if isinstance(rule, Choice):
        return [each for each in rule.choices if each != now]
    if isinstance(now, int) and rule.high - rule.low <= 13:
        return [*sorted(range(rule.low, rule.high + 1), key=lambda each: abs(each - now))[1:]]
    usual = [preset.values[rule.key] for preset in PRESETS.values() if rule.key in preset.values]
    return [each for each in dict.fromkeys(usual) if each != now]
