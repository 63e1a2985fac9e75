"""Hypothesis strategies for what a parser may be given. FUZZ=50 runs fifty times as many."""

import os
from functools import cache

import msgspec
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from msgspec import inspect

_PIECES = [
    *"aeiostAEKWZ*!éœßİıŉﬃ'’-‑.,;:?…«»\"|#0 \t\r\n\x00\x85\xa0\u0301\u200b\u202e\u2028\ufeff漢😀",
    *["Tom ", "the ", "est ", "l'", "-t-il", "qu’", "n't", "word", "Prénom", "sep=;", "1. ", "fr"],
]
texts = st.lists(st.sampled_from(_PIECES), max_size=30).map("".join) | st.text(max_size=12)
numbers = st.integers(0, 3) | st.integers(-2, 101) | st.sampled_from([2**31, 2**63 - 1, -(2**63)])


def examples(count):
    return settings(
        max_examples=count * int(os.environ.get("FUZZ", "1")),
        suppress_health_check=list(HealthCheck),
    )


def values_of(kind):
    """Values of the right type, and otherwise as unreasonable as it allows."""
    return _values(inspect.type_info(kind))


@cache
def _structs(cls):
    fields = inspect.type_info(cls).fields
    return st.fixed_dictionaries(
        {field.name: _values(field.type) for field in fields if field.required},
        optional={field.name: _values(field.type) for field in fields if not field.required},
    ).map(lambda values: cls(**values))


def _values(kind):
    match kind:
        case inspect.StructType():
            return _structs(kind.cls)
        case inspect.UnionType():
            return st.one_of(*map(_values, kind.types))
        case inspect.VarTupleType():
            return st.lists(_values(kind.item_type), max_size=4).map(tuple)
        case inspect.TupleType():
            return st.tuples(*map(_values, kind.item_types))
        case inspect.DictType():
            return st.dictionaries(_values(kind.key_type), _values(kind.value_type), max_size=2)
        case inspect.LiteralType():
            return st.sampled_from(kind.values)
        case inspect.EnumType():
            return st.sampled_from(kind.cls)
        case inspect.Metadata():
            return _values(kind.type)
    return {
        inspect.IntType: numbers,
        inspect.FloatType: st.floats(allow_nan=False, allow_infinity=False),
        inspect.StrType: texts,
        inspect.BoolType: st.booleans(),
        inspect.NoneType: st.none(),
    }[type(kind)]


def as_received(value, kind):
    """The value as a server would decode it, or None if it would not."""
    try:
        return msgspec.json.decode(msgspec.json.encode(value), type=kind)
    except msgspec.ValidationError:
        return None
