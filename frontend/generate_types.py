"""Writes src/messages.ts from the server's types. `npm run types` runs it."""

from dataclasses import MISSING, fields, is_dataclass
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from zoomnext.app.messages import Start
from zoomnext.app.routes import ROUTES, types_of
from zoomnext.survey.edits import Edit

PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
interfaces: dict[str, str] = {}


def written(kind: Any) -> str:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Literal:
        return " | ".join(f'"{value}"' for value in parts)
    if origin in (Union, UnionType):
        return " | ".join(dict.fromkeys(map(written, parts)))
    if origin is list:
        return f"({written(parts[0])})[]"
    if origin is dict:
        return f"Record<string, {written(parts[1])}>"
    if origin is tuple or hasattr(kind, "_fields"):
        return f"[{', '.join(map(written, parts or get_type_hints(kind).values()))}]"
    if is_dataclass(kind) and isinstance(kind, type):
        hints, members = get_type_hints(kind), []
        for x in fields(kind):
            # The server always sends every member. The page may leave out an edit's defaults.
            is_optional = kind is Edit and (x.default, x.default_factory) != (MISSING, MISSING)
            members.append(f"{x.name}{'?' * is_optional}: {written(hints[x.name])};")
        interfaces[kind.__name__] = " ".join(members)
        return kind.__name__
    return PLAIN[kind]


if __name__ == "__main__":
    written(Start)
    routes = " ".join(f'"{x}": [{", ".join(map(written, types_of(x)))}];' for x in ROUTES)
    print("// Generated from src/zoomnext/app/messages.py by `npm run types`. Do not edit.\n")
    for name, members in (interfaces | {"Routes": routes}).items():
        print(f"export interface {name} {{\n{members}\n}}\n")
