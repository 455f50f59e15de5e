import pytest

from hukum.server.messages import Hello
from hukum.server.reading import command_id, decode, read, read_message
from hukum.table import RefusedError
from tests.server.visitor import OPTIONS

HELLO = {"type": "hello", "protocol": 1, "code": "12345678"}
CONFIGURE = {"type": "configure", "id": "a"}


def test_a_null_may_be_left_out_and_an_unknown_field_is_dropped():
    hello = read(Hello, HELLO | {"colour": "red"})
    assert (hello["token"], "colour" in hello) == (None, False)
    options = {key: value for key, value in OPTIONS.items() if value is not None}
    assert read_message(CONFIGURE | {"options": options | {"x": 1}})["options"] == OPTIONS


@pytest.mark.parametrize(
    ("message", "where"),
    [
        (HELLO | {"code": "12345678\n"}, "$.code"),
        (HELLO | {"code": "१२३४५६७८"}, "$.code"),
        (HELLO | {"token": "AB" * 32}, "$.token"),
        (HELLO | {"protocol": True}, "$.protocol"),
        ({"type": "start", "id": "№1"}, "$.id"),
        ({"type": "start"}, "`id`"),
        ({"type": "swap", "id": "a", "seat": 0, "other": 4}, "$.other"),
        ({"type": "remove", "id": "a", "seat": 1.0}, "$.seat"),
        (CONFIGURE | {"options": OPTIONS | {"turn_seconds": 601}}, "$.options.turn_seconds"),
        (CONFIGURE | {"options": OPTIONS | {"level": "experts"}}, "$.options.level"),
    ],
)
def test_a_refusal_says_which_field_is_wrong(message, where):
    with pytest.raises(RefusedError, match="refused-malformed") as refused:
        read_message(message)
    assert where in refused.value.message(None)["detail"]


def test_a_malformed_command_is_refused_by_its_id_if_that_can_be_read():
    ids = [command_id(decode(f'{{"id": {name}}}')) for name in ('"a"', '""', "7", '"é"')]
    assert ids == ["a", None, None, None]
