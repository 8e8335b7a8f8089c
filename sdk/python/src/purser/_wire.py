"""Converts between the API's JSON and this package's types."""

import json
import re
from collections.abc import Mapping
from dataclasses import is_dataclass
from datetime import datetime
from decimal import Decimal
from functools import cache
from types import UnionType
from typing import TypeVar, Union, cast, get_args, get_origin, get_type_hints

T = TypeVar("T")

_AMOUNTS = {"amount_minor", "max_amount_minor", "max_price", "budget"}


def members_of(text: str | bytes) -> dict[str, object]:
    """The members of a JSON object. Any other text has none."""
    try:
        value = json.loads(text, parse_float=Decimal)
    except (ValueError, RecursionError):
        return {}
    return value if isinstance(value, dict) else {}


def encode(fields: Mapping[str, object]) -> dict[str, str | int]:
    """The fields that are set, under the API's names, with amounts as text."""
    return {_camel(name): _exact(name, value) for name, value in fields.items() if value is not None}


def _exact(name: str, value: object) -> str | int:
    if isinstance(value, Decimal):
        return format(value, "f")
    if isinstance(value, str | int):
        return str(value) if name in _AMOUNTS else value
    if name in _AMOUNTS:
        raise TypeError(f"{name} must be a Decimal, an int or a str, since a {type(value).__name__} may already have been rounded")
    raise TypeError(f"{name} cannot be a {type(value).__name__}")


def decode(kind: type[T], value: object) -> T:
    """Builds a dataclass, and ignores the fields that it does not know. It raises ValueError if value does not fit."""
    try:
        return cast(T, _decode(kind, value))
    except (TypeError, ValueError, ArithmeticError) as error:
        raise ValueError(f"the reply is not Purser's: {error}") from error


def _decode(kind: object, value: object) -> object:
    if get_origin(kind) in (Union, UnionType):
        return _decode(get_args(kind)[0], value)
    if get_origin(kind) is list and isinstance(value, list):
        return [_decode(get_args(kind)[0], item) for item in value]
    if isinstance(kind, type) and is_dataclass(kind):
        if not isinstance(value, dict):
            raise TypeError(f"a {kind.__name__} must be an object")
        return kind(**{name: _decode(hint, value[key]) for name, key, hint in _fields(kind) if value.get(key) is not None})
    if kind is datetime:
        return datetime.fromisoformat(str(value))
    if kind is Decimal:
        return Decimal(str(value))
    return int(str(value)) if kind is int else value


@cache
def _fields(kind: type) -> list[tuple[str, str, object]]:
    return [(name, _camel(name), hint) for name, hint in get_type_hints(kind).items()]


def _camel(name: str) -> str:
    return re.sub(r"_([a-z])", lambda match: match[1].upper(), name)
