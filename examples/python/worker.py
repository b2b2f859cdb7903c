"""Registers an agent, and does one run with its settings. Needs Pydantic 2, and REINS_TOKEN."""

import json
import os
from typing import Any, Literal
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from pydantic import BaseModel, Field, SecretStr

URL = os.environ.get("REINS_URL", "http://127.0.0.1:4000").rstrip("/").removesuffix("/graphql") + "/graphql"
HEADERS = {"Content-Type": "application/json", "Authorization": f"Bearer {os.environ['REINS_TOKEN']}"}


class Settings(BaseModel):
    tone: Literal["plain", "formal"] = "plain"
    max_words: int = Field(200, ge=50, le=1000, json_schema_extra={"x-ui": {"widget": "slider", "step": 50}})
    archive_key: SecretStr | None = None


def mutate(name: str, fields: str = "", /, **arguments: Any) -> dict[str, Any]:
    """Sends a mutation and returns its payload. Raises if it failed or was refused."""
    query = f"""mutation ($input: {name[0].upper()}{name[1:]}Input!) {{
        {name}(input: $input) {{ errors {{ message }} {fields} }}
    }}"""
    body = json.dumps({"query": query, "variables": {"input": arguments}}).encode()
    try:
        with urlopen(Request(URL, body, HEADERS), timeout=10) as response:
            answer = json.load(response)
    except HTTPError as error:
        raise RuntimeError(error.read().decode()) from error
    if errors := answer.get("errors") or answer["data"][name]["errors"]:
        raise RuntimeError("\n".join(error["message"] for error in errors))
    return answer["data"][name]


version = mutate(
    "registerBlueprint",
    "blueprint { version }",
    key="summariser",
    name="Summariser",
    description="Summarises long documents.",
    model="haiku",
    prompt="You summarise documents.",
    settingsSchema=Settings.model_json_schema(),
)["blueprint"]["version"]

# A worker that stays up repeats this every 20 seconds.
mutate("heartbeat", blueprint="summariser", version=version, ttlSeconds=60)

run = mutate(
    "startRun",
    "run { id config { model systemPrompt valuesWithSecrets } }",
    blueprint="summariser",
    blueprintVersion=version,
    title="Quarterly report",
    leaseSeconds=60,  # Longer work calls renewRun before this runs out.
)["run"]

outcome = "FAILED"
try:
    config = run["config"]
    settings = Settings.model_validate(config["valuesWithSecrets"])
    print(f"Ask {config['model']}: {config['systemPrompt']}")
    print(settings)
    outcome = "SUCCEEDED"
finally:
    mutate("finishRun", id=run["id"], outcome=outcome)
