from collections.abc import Mapping
from typing import Any, Literal, TypeAlias

from pydantic import Field

from ._connection import given

Widget: TypeAlias = Literal[
    "text", "textarea", "number", "slider", "duration", "checkbox", "switch", "select", "radio",
    "multiselect", "chips", "date", "color", "icon", "model", "agent", "localized",
]  # fmt: skip


def ui(
    widget: Widget | None = None,
    *,
    label: str | Mapping[str, str] | None = None,
    help: str | Mapping[str, str] | None = None,
    placeholder: str | None = None,
    step: float | None = None,
    unit: str | None = None,
    mode: str | None = None,
    visible_when: Mapping[str, Any] | None = None,
    renamed_from: str | None = None,
) -> Any:
    """Hints for a setting's form field: `Annotated[float, ui("slider", step=0.05)]`.

    Args:
        widget: The control. Without one, the field keeps the control that suits its type.
        label: A text, or its translations by locale. So is `help`.
        mode: Has a `model` menu offer only `chat`, `embedding` or `rerank` models.
        visible_when: `{"field": "rerank", "equals": True}`, or `{"field": "mode", "in": [...]}`.
        renamed_from: The name that the field had before. Values stored under it still count.
    """
    hints = {
        "widget": widget,
        "label": label,
        "help": help,
        "placeholder": placeholder,
        "step": step,
        "unit": unit,
        "mode": mode,
        "visibleWhen": visible_when,
    }
    keywords: dict[str, Any] = {"x-ui": given(hints), "x-renamed-from": renamed_from}
    return Field(json_schema_extra={name: value for name, value in keywords.items() if value})
