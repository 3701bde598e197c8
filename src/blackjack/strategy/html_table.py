"""Rows of text, as a notebook shows them."""

from collections.abc import Iterable, Sequence
from html import escape


def html_table(rows: Iterable[Sequence[str]], heads: Sequence[str] = (), side: str = "left") -> str:
    """Each row's first cell names it."""

    def cell(tag: str, text: str) -> str:
        return f'<{tag} style="text-align:{side};padding:1px 8px">{escape(text)}</{tag}>'

    lines = [[cell("th", head) for head in heads]] if heads else []
    lines += [[cell("th", name), *(cell("td", each) for each in rest)] for name, *rest in rows]
    body = "".join(f"<tr>{''.join(line)}</tr>" for line in lines)
    return f'<table style="font:13px sans-serif;margin:0 0 8px">{body}</table>'
