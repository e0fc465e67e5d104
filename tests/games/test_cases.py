import json
from pathlib import Path

import pytest

import huetable

CASES = [json.loads(line) for line in Path(__file__).with_name("cases.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_record_gives_its_summary_or_is_refused_at_its_illegal_move(case):
    if "summary" in case:
        assert huetable.from_record(case["record"]).summary() == case["summary"]
    else:
        with pytest.raises(huetable.IllegalMove) as refusal:
            huetable.from_record(case["record"])
        assert refusal.value.index == case["illegal_move"]
