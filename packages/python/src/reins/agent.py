import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any, Generic, NotRequired, TypedDict

from pydantic import BaseModel, PydanticUserError
from pydantic.alias_generators import to_camel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from typing_extensions import TypeVar

from ._connection import given, to_json
from .request import Message, Parameters


class NoFields(BaseModel):
    """The model of an agent that has no settings, or no deployment fields."""


SettingsT = TypeVar("SettingsT", bound=BaseModel, default=NoFields)
DeploymentT = TypeVar("DeploymentT", bound=BaseModel, default=NoFields)


class Translation(TypedDict, total=False):
    name: str
    description: str


class Step(TypedDict):
    """Steps are joined by the names of the events that they emit and accept."""

    description: NotRequired[str]
    accepts: Sequence[str]
    emits: Sequence[str]


@dataclass(frozen=True)
class Agent(Generic[SettingsT, DeploymentT]):
    key: str
    settings: type[SettingsT]
    deployment: type[DeploymentT]
    registration: Mapping[str, Any] = field(repr=False)
    """The input of `registerBlueprint`, as plain JSON."""


def define_agent(
    *,
    key: str,
    name: str,
    description: str | None = None,
    prompt: str | None = None,
    messages: Sequence[Message] | None = None,
    variables: Sequence[str] | None = None,
    model: str | None = None,
    fallback_models: Sequence[str] | None = None,
    parameters: Parameters | None = None,
    output_schema: type[BaseModel] | Mapping[str, Any] | None = None,
    tools: Sequence[str] | None = None,
    disallowed_tools: Sequence[str] | None = None,
    settings: type[SettingsT] = NoFields,  # type: ignore[assignment]
    deployment: type[DeploymentT] = NoFields,  # type: ignore[assignment]
    icon: str | None = None,
    color: str | None = None,
    category: str | None = None,
    tags: Sequence[str] | None = None,
    translations: Mapping[str, Translation] | None = None,
    start_events: Mapping[str, type[BaseModel]] | None = None,
    stop_events: Mapping[str, type[BaseModel]] | None = None,
    steps: Mapping[str, Step] | None = None,
    enabled_by_default: bool | None = None,
) -> Agent[SettingsT, DeploymentT]:
    """Defines an agent in code. Nothing is sent until a client registers it.

    Args:
        key: What scopes and profiles call the agent.
        messages: Turns such as worked examples, which come before the caller's own.
        variables: The `{name}` placeholders that every run must fill.
        output_schema: What the model's answer must fit: a Pydantic model, or a JSON Schema.
        tools: The only tools that it may use. None means no restriction, and an empty list no tools.
        settings: What administrators may set. It gives the form, the validation and the type.
        deployment: What the worker is given when it starts. Nothing of it reaches the server.
        translations: The name and description by locale.
        start_events: Each event's payload, by the event's name. The model's docstring describes the event.
        enabled_by_default: With False, each project has to switch the agent on.
    """

    def schema_of(
        model: type[BaseModel], what: str, generator: type[GenerateJsonSchema] = _FormSchema
    ) -> dict[str, Any]:
        if not (isinstance(model, type) and issubclass(model, BaseModel)):
            raise TypeError(f'Agent "{key}" needs a subclass of pydantic.BaseModel for its {what}.')
        try:
            return model.model_json_schema(schema_generator=generator)
        except PydanticUserError as cause:
            raise TypeError(f'Agent "{key}" can\'t describe its {what} as JSON. {cause.message}') from cause

    def event_specs(events: Mapping[str, type[BaseModel]] | None) -> list[dict[str, Any]] | None:
        schemas = {name: schema_of(model, f'event "{name}"') for name, model in (events or {}).items()}
        specs = [
            {"name": name, "description": it.get("description"), "schema": it} for name, it in schemas.items()
        ]
        return specs or None

    if output_schema is not None and not isinstance(output_schema, Mapping):
        output_schema = schema_of(output_schema, "output_schema", _AnswerSchema)

    fields = {
        "key": key,
        "name": name,
        "description": description,
        "prompt": prompt,
        "messages": [{**it, "role": it["role"].upper()} for it in messages] if messages else None,
        "variables": variables,
        "model": model,
        "fallbackModels": fallback_models,
        "parameters": _in_api_spelling(key, parameters) if parameters else None,
        "outputSchema": output_schema,
        "tools": tools,
        "disallowedTools": disallowed_tools,
        "settingsSchema": None if settings is NoFields else schema_of(settings, "settings"),
        "icon": icon,
        "color": color,
        "category": category,
        "tags": tags,
        "translations": [{"locale": it, **translations[it]} for it in translations] if translations else None,
        "startEvents": event_specs(start_events),
        "stopEvents": event_specs(stop_events),
        "steps": [{"name": it, **steps[it]} for it in steps] if steps else None,
        "enabledByDefault": enabled_by_default,
    }
    # Copied through JSON, so that a value which can't be sent fails here, and later edits change nothing.
    return Agent(key, settings, deployment, json.loads(to_json(given(fields))))


def _in_api_spelling(key: str, parameters: Parameters) -> dict[str, object]:
    known = list(Parameters.__annotations__)
    for name in parameters:
        if name not in known:
            [nearest] = get_close_matches(name, known, n=1, cutoff=0)
            raise TypeError(
                f'Agent "{key}" has the unknown parameter "{name}". Did you mean "{nearest}"? '
                "A provider's own option goes under provider_options."
            )
    return {to_camel(name): value for name, value in parameters.items()}


class _FormSchema(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: object) -> bool:
        """The form makes its own label of a field's name: "Max words", where Pydantic has "Max Words"."""
        return False


class _AnswerSchema(_FormSchema):
    def model_schema(self, schema: Any) -> JsonSchemaValue:
        """Providers hold a model to a schema only if its objects are closed."""
        described = super().model_schema(schema)
        if "properties" in described:
            described.setdefault("additionalProperties", False)
        return described
