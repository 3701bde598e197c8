"""Write the page's types.js from the API's schema: python -m scripts.page_types"""

import json
import textwrap
from pathlib import Path
from typing import Any

from blackjack import web
from blackjack.storage.store import Store
from blackjack.web.application import create_api
from blackjack.web.settings import Settings

TYPES = Path(web.__file__).parent / "static" / "js" / "types.js"
_HEADING = "The API's shapes. Do not edit: `python -m scripts.page_types` writes this file."
# TypeScript has a Record of its own, and the page calls a move by its name.
_RENAMED = {
    "RecordView": "PlayerRecord",
    "Action": "MoveName",
    "ScreenAction": "Action",
}


def name_of(schema_name: str) -> str:
    return _RENAMED.get(schema_name, schema_name.removesuffix("View"))


def type_of(schema: dict[str, Any]) -> str:
    match schema:
        case {"$ref": str(path)}:
            return name_of(path.rpartition("/")[2])
        case {"const": value}:
            return json.dumps(value)
        case {"anyOf": choices}:
            return " | ".join(map(type_of, choices))
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"prefixItems": items}:
            return f"[{', '.join(map(type_of, items))}]"
        case {"items": item}:
            return f"Array<{type_of(item)}>"
        case {"properties": fields}:
            return f"{{{', '.join(f'{name}: {type_of(each)}' for name, each in fields.items())}}}"
        case {"additionalProperties": value}:
            return f"Record<string, {type_of(value)}>"
    return "number" if schema["type"] == "integer" else str(schema["type"])


def page_types() -> str:
    store = Store()
    schemas = create_api(store, Settings()).openapi()["components"]["schemas"]
    store.close()
    lines = [_HEADING]
    for name, schema in schemas.items():
        typedef = f"@typedef {{{type_of(schema)}}} {name_of(name)}"
        lines += textwrap.wrap(typedef, 97, subsequent_indent="  ", break_on_hyphens=False)
    return "/**\n" + "".join(f" * {line}\n" for line in lines) + " */\nexport {};\n"


if __name__ == "__main__":
    TYPES.write_text(page_types(), "utf-8")
