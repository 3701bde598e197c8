import io
import sys
from contextlib import closing
from typing import Any

import click

from blackjack.app.recovery import remedies
from blackjack.cli.params import database_option
from blackjack.cli.web_limits import limit_options
from blackjack.engine.errors import either
from blackjack.storage.errors import StoreError
from blackjack.storage.stopping import close_on_any_stop
from blackjack.storage.store import Store
from blackjack.terminal.console import can_draw_suits
from blackjack.web import local_network
from blackjack.web.settings import ANY_ADDRESS, Settings, checked_network, is_loopback


@click.command("web")
@click.option("--friends", is_flag=True, help="Let phones and computers on your network play too.")
@click.option(
    "--host",
    help="The address to listen on.  [default: 127.0.0.1, or with --friends your network's]",
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    envvar="PORT",
    show_envvar=True,
    show_default=True,
)
@click.option("--public", is_flag=True, help="Host for others: a cookie is each visitor's profile.")
@click.option(
    "--allowed-hosts",
    default="",
    envvar="BLACKJACK_ALLOWED_HOSTS",
    show_envvar=True,
    help="With --public, the site's host names, with commas between.",
)
@click.option(
    "--trusted-proxy",
    default="",
    envvar="BLACKJACK_TRUSTED_PROXY",
    show_envvar=True,
    help="With --public, the addresses or networks whose forwarded headers count.",
)
@database_option
@click.option(
    "--workers", type=click.IntRange(1, 64), default=1, help="How many processes, with --database."
)
@click.option("--no-browser", is_flag=True, help="Do not open the page.")
@limit_options
def command(
    friends: bool,
    host: str | None,
    port: int,
    public: bool,
    allowed_hosts: str,
    trusted_proxy: str,
    url: str | None,
    workers: int,
    no_browser: bool,
    **limits: Any,
) -> None:
    """Play, in a browser."""
    if friends and public:
        raise click.UsageError("Choose --friends for your own network, or --public for a site.")
    addresses = local_network.private_addresses(local_network.interfaces()) if friends else []
    if friends and not addresses and host in (None, *ANY_ADDRESS):
        raise click.ClickException(
            "This machine is on no home or office network. Join one, or give a --host."
        )
    host = (host or "").strip("[]") or (addresses[0] if friends else "127.0.0.1")
    if not (public or friends or is_loopback(host)):
        raise click.UsageError(
            "Any address but loopback needs --friends or --public, so that a name opens "
            "nobody else's profile."
        )
    settings = Settings(True, (host, *addresses)) if friends else Settings()
    if public:
        proxies = tuple(map(checked_network, trusted_proxy.replace(",", " ").split()))
        settings = Settings(True, tuple(allowed_hosts.replace(",", " ").split()), proxies)
        if not is_loopback(host) and not settings.allowed_hosts:
            click.echo("Visitors are refused until --allowed-hosts names this site.", err=True)
    if workers > 1 and not url:
        raise click.UsageError("Several workers need PostgreSQL: give --database.")
    settings = settings._replace(database=url or None, workers=workers, **limits)
    from blackjack.web import server

    try:
        listener = server.listen(host, port)
    except server.CannotListenError as error:
        raise click.ClickException(str(error)) from error
    close_on_any_stop()
    with listener:
        try:
            store = server.open_store(settings)
        except StoreError as error:
            store = _recover(error)
        with closing(store):
            address = server.address_of(listener, *addresses[:1])
            news = _invitation(address, host, addresses) if friends else ""
            news += f"\nGames are saved in {store.name}." if url else ""
            server.serve(
                listener, store, settings, address, browser=not (no_browser or public), news=news
            )


def _invitation(address: str, host: str, addresses: list[str]) -> str:
    import segno

    picture = io.StringIO()
    segno.make_qr(f"http://{address}/").terminal(picture, compact=can_draw_suits(), border=2)
    reach = "Anyone on the same network (such as your Wi-Fi) can open it, with no password."
    if is_loopback(host):
        reach = "Only this machine can open it."
    elif host not in addresses:
        what = "this machine" if host in ANY_ADDRESS else host
        reach = f"Anyone who can reach {what} can open it, with no password."
    others = [each for each in addresses if not address.startswith(f"{each}:")]
    lines = [
        f"\n{picture.getvalue()}{reach}",
        "Nothing is encrypted. Players are known by their browsers, and never see your profiles.",
        "Open it, choose to play with friends, and show them the room's code.",
    ]
    if others and not is_loopback(host):
        lines.append(
            f"If friends cannot connect, check your firewall, or try --host {either(others)}."
        )
    return "\n".join(lines)


def _recover(error: StoreError) -> Store:
    offers = remedies(error) if sys.stdin and sys.stdin.isatty() else []
    for remedy in offers:
        if click.confirm(f"{error}\n{remedy.question}", err=True):
            store, news = remedy.apply()
            click.echo(news, err=True)
            return store
    raise error
