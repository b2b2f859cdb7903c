"""Every reader of a scope shares its dicts and lists, so none may change them. A copy is a plain one."""

from typing import Any, NoReturn


def _refuse(*_args: object, **_kwargs: object) -> NoReturn:
    raise TypeError("A config can't be changed. Change a copy from copy.deepcopy() instead.")


class _FrozenDict(dict[str, Any]):
    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)


class _FrozenList(list[Any]):
    __setitem__ = __delitem__ = __iadd__ = __imul__ = _refuse
    append = clear = extend = insert = pop = remove = reverse = sort = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (list(self),)


def freeze(value: Any) -> Any:
    if isinstance(value, dict):
        return _FrozenDict((name, freeze(child)) for name, child in value.items())
    if isinstance(value, list):
        return _FrozenList(map(freeze, value))
    return value
