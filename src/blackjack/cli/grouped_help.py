"""Help that opens with what a newcomer needs, and keeps the other options under headings."""

from collections.abc import Mapping
from fnmatch import fnmatchcase
from typing import Any

import click


class GroupedHelp(click.Command):
    """`groups` gives each heading its flags, such as "--count --limit-*". The rest come first."""

    def __init__(self, *args: Any, groups: Mapping[str, str], **settings: Any) -> None:
        super().__init__(*args, **settings)
        self.groups = groups

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        sections: dict[str, list[tuple[str, str]]] = {
            each: [] for each in ["Options", *self.groups]
        }
        for param in self.get_params(ctx):
            if row := param.get_help_record(ctx):
                sections[self._heading_for(param.opts[0])].append(row)
        for heading, rows in sections.items():
            with formatter.section(heading):
                formatter.write_dl(rows, col_max=24)

    def _heading_for(self, flag: str) -> str:
        for heading, patterns in self.groups.items():
            if any(fnmatchcase(flag, pattern) for pattern in patterns.split()):
                return heading
        return "Options"
