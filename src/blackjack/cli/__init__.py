"""The `blackjack` command. Each subcommand is a module, loaded only when it is run."""

import gc
import io
import os
import re
import sys
from importlib import import_module
from typing import Any

import click

from blackjack import __version__
from blackjack.engine.errors import BlackjackError
from blackjack.storage.errors import StoreError

_AUDIENCES = {
    "For players": "play web tour daily practice stats advise chart edge",
    "For card counters": "indices plan simulate",
    "For hosts and programmers": "backup restore demo",
}
COMMANDS = tuple(name for names in _AUDIENCES.values() for name in names.split())
INTERRUPTED = 130


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"blackjack.cli.{cmd_name}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, COMMANDS))
        for audience, names in _AUDIENCES.items():
            found = {name: self.get_command(ctx, name) for name in names.split()}
            rows = [(name.ljust(width), each.help or "") for name, each in found.items() if each]
            with formatter.section(audience):
                formatter.write_dl([(name, re.split(r"(?<=\.)\s", text)[0]) for name, text in rows])

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in ("-h", "--help", "--version")):
            args = ["play", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            result = super().invoke(ctx)
            sys.stdout.flush()
        except BlackjackError as error:
            raise click.UsageError(str(error)) from error
        except StoreError as error:
            raise click.ClickException(str(error)) from error
        except KeyboardInterrupt:
            ctx.exit(INTERRUPTED)
        except OSError as error:
            # Python's last flush of stdout must not complain as well.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            if isinstance(error, BrokenPipeError):  # the reader has all it wanted
                ctx.exit(0)
            raise click.ClickException(str(error)) from error
        return result


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, message="blackjack %(version)s")
def commands() -> None:
    """Blackjack, with a coach built on exact odds. The money is play money.

    With no command, it plays.
    """


def main() -> None:
    gc.set_threshold(20_000)  # imports make much that lasts, and collecting it slows the start
    if sys.stdout is None:
        sys.exit("Error: there is no standard output to write to.")
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.encoding.lower() in (
        "ascii",
        "ansi_x3.4-1968",
    ):
        sys.stdin.reconfigure(encoding="utf-8")  # a bare locale says nothing of the keyboard
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    commands(prog_name="blackjack")
