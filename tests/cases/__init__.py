"""Generated cases, one JSON object to a line.

`matches.jsonl` and `variants.jsonl` hold records. Each deal also has the `legal` moves at every
turn and the `bags` after it, and each match its `winners`. `judgement.jsonl` holds positions,
by `kind`, in which any move outside `good` is a blunder. `objections.jsonl` holds positions whose
hint had a model-labelled `fault`, with the `move` that is right, or a message that the hint
`says` or `never` says.
"""

import json
from pathlib import Path

CASES = Path(__file__).parent


def read_cases(name):
    return [json.loads(line) for line in (CASES / name).read_text("utf-8").splitlines()]
