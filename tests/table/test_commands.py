import pytest
from hypothesis import given

from hukum.table import RefusedError, read_command
from hukum.table.seats import tidy_name
from tests.positions import damaged

MOVE = {"type": "move", "id": "a", "deal": 1, "turn": 4, "move": "AS"}


def test_a_command_is_read_without_its_unknown_keys():
    assert read_command(MOVE | {"move": "as", "seat": 2}) == MOVE


@pytest.mark.parametrize(
    "change",
    [{"type": "cheat"}, {"id": ""}, {"id": "x" * 65}, {"turn": "4"}, {"deal": True}, {"move": 1.0}],
)
def test_a_malformed_command_is_refused(change):
    with pytest.raises(RefusedError, match="refused-malformed"):
        read_command(MOVE | change)


@given(damaged(MOVE))
def test_any_data_is_read_or_refused_with_our_own_error(data):
    try:
        command = read_command(data)
    except RefusedError:
        return
    assert read_command(command) == command


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Two\n words\x00 ", "Two words"),
        ("\u202eabc", "abc"),
        ("\ud83d", ""),
        ("<b>=1+1", "<b>=1+1"),
        ("र्\u200dय", "र्\u200dय"),
        ("\u200b\u3164 \u2800\u115f\uffa0", ""),
        ("\u200d\u200c\ufe0f\u034f\u00ad\u2060\ufeff\U000e0041\U000e0fff", ""),
        ("\u200b" * 40 + "cut off", ""),
        ("क्\u200cष", "क्\u200cष"),
        ("❤\ufe0f\u200d🔥", "❤\ufe0f\u200d🔥"),
        ("\U0001fae8", "\U0001fae8"),  # an emoji newer than Python 3.11's Unicode
        ("x" * 99, "x" * 40),
    ],
)
def test_a_name_is_one_short_line_of_text(typed, kept):
    assert tidy_name(typed) == kept
