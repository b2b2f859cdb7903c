"""What a cache file must hold. `packages/client/src/cache-file/format.ts` describes it for all languages."""

from typing import Any, Literal, NotRequired

from pydantic import TypeAdapter, ValidationError
from typing_extensions import TypedDict

from .errors import pointer

FORMAT = 1
MOST_CONFIGS = 5000
MOST_AGENTS = 200
MOST_BYTES = 32 * 1024 * 1024
LOCK_EXPIRY_SECONDS = 10


class _Agent(TypedDict):
    blueprintKey: str
    blueprintVersion: str
    blueprintVersionNumber: int
    profileKey: str | None
    name: str
    description: str
    icon: str


class _Layer(TypedDict):
    kind: str


class _Part(TypedDict):
    text: str
    layer: _Layer


class _Message(TypedDict):
    role: Literal["USER", "ASSISTANT"]
    content: str


class _Problem(TypedDict):
    severity: str
    code: str
    message: str
    path: str | None


class _Config(TypedDict):
    templateHash: str
    enabled: bool
    revision: int
    agent: _Agent | None
    model: str | None
    fallbackModels: list[str]
    parameters: dict[str, Any]
    promptParts: list[_Part]
    messages: list[_Message]
    variables: list[str]
    outputSchema: dict[str, Any] | None
    tools: list[str] | None
    disallowedTools: list[str]
    permissionMode: str | None
    needsHooks: bool
    values: dict[str, Any]
    workingDir: str | None
    commitType: str | None
    problems: list[_Problem]


class _SavedAgent(TypedDict):
    key: str
    definitionHash: str
    version: str
    savedAt: str


class _Trial(TypedDict):
    proposal: int
    percent: float
    config: _Config


class _SavedConfig(TypedDict):
    scope: dict[str, str]
    savedAt: str
    config: _Config
    trial: NotRequired[_Trial]


class _Document(TypedDict):
    url: str
    agents: list[_SavedAgent]
    configs: list[_SavedConfig]


_DOCUMENT = TypeAdapter(_Document)


def find_fault(document: Any, url: str) -> str | None:
    """Why the document isn't a cache of that server. It quotes no value, as a wrong path may lead to secrets."""
    if not isinstance(document, dict) or not isinstance(document.get("reinsCache"), int):
        return "holds something other than a cache of Reins"
    if document["reinsCache"] != FORMAT:
        return f"has format {document['reinsCache']}, and this client reads format {FORMAT}"
    try:
        _DOCUMENT.validate_python(document, strict=True)
    except ValidationError as error:
        return f"is damaged at {pointer(*error.errors()[0]['loc'])}"
    return None if document["url"] == url else f"is for {document['url']}, and not for {url}"
