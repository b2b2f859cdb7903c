import json

import pytest
from kit import REPOSITORY, refused

from reins._fill import to_texts
from reins._settings import untyped_settings
from reins._template import Template

SHARED = json.loads((REPOSITORY / "packages/prompt/cases.json").read_bytes())
UNUSED_BY_THE_CASES = {"templateHash": "", "revision": 1, "variables": []}
AGENT = dict.fromkeys(
    ["blueprintVersion", "blueprintVersionNumber", "profileKey", "name", "description", "icon"]
)


def cases_with(outcome):
    return [pytest.param(case, id=case["name"]) for case in SHARED["cases"] if outcome in case]


def fill(case):
    fields = UNUSED_BY_THE_CASES | SHARED["base"] | case["config"]
    fields["agent"] = fields["agent"] and AGENT | fields["agent"]
    repeated = {name: case["variables"][name] * times for name, times in case.get("repeat", {}).items()}
    return Template(fields).fill(to_texts(case["variables"] | repeated), untyped_settings)


@pytest.mark.parametrize("case", cases_with("expected"))
def test_fills_and_hashes(case):
    config = fill(case)
    assert {
        "basePrompt": config.base_prompt,
        "instructions": config.instructions,
        "systemPrompt": config.system_prompt,
        "messages": [{**message, "role": message["role"].upper()} for message in config.messages],
        "hash": config.hash,
        "problems": [vars(problem) for problem in config.problems],
    } == case["expected"]


@pytest.mark.parametrize("case", cases_with("error"))
def test_refuses(case):
    with refused(case["error"]["code"]) as raised:
        fill(case)
    assert str(raised.value) == case["error"]["message"]
