import json

import pytest
from kit import REPOSITORY, refused

from reins import TrialAssignment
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


@pytest.mark.parametrize("case", SHARED["arms"], ids=lambda case: case["name"])
def test_chooses_the_arm(case, connect, network, tmp_path):
    def config_of(model):
        return UNUSED_BY_THE_CASES | SHARED["base"] | {"agent": None, "model": model}

    scope = {name: key for name, key in case["request"].items() if name != "subject"}
    configs = [
        {
            "scope": scope | {"profile": percent},
            "savedAt": "2020-01-01T00:00:00.000Z",
            "config": config_of("CONTROL"),
            "trial": {
                "proposal": case["proposal"],
                "percent": json.loads(percent),
                "config": config_of("TRIAL"),
            },
        }
        for percent in case["armAt"]
    ]
    file = tmp_path / "reins.json"
    file.write_text(
        json.dumps({"reinsCache": 1, "url": f"{network.url}/graphql", "agents": [], "configs": configs})
    )
    network.cut()
    client = connect(url=network.url, cache_file=file)

    for percent, arm in case["armAt"].items():
        config = client.config(**case["request"], profile=percent)
        assert (config.model, config.trial) == (arm or "CONTROL", TrialAssignment(case["proposal"], arm))
