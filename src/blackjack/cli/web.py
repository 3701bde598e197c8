import sys
from contextlib import closing

import click

from blackjack.play.recovery import remedies
from blackjack.storage.errors import StoreError
from blackjack.storage.stopping import close_on_any_stop
from blackjack.storage.store import Store
from blackjack.web.settings import Settings, checked_network, is_loopback


@click.command("web")
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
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
@click.option("--no-browser", is_flag=True, help="Do not open the page.")
def command(
    host: str, port: int, public: bool, allowed_hosts: str, trusted_proxy: str, no_browser: bool
) -> None:
    """Play, in a browser."""
    if not public and not is_loopback(host):
        raise click.UsageError(
            "Any address but loopback needs --public, so that a name opens nobody else's profile."
        )
    settings = Settings()
    if public:
        proxies = tuple(map(checked_network, trusted_proxy.replace(",", " ").split()))
        settings = Settings(True, tuple(allowed_hosts.replace(",", " ").split()), proxies)
        if not is_loopback(host) and not settings.allowed_hosts:
            click.echo("Visitors are refused until --allowed-hosts names this site.", err=True)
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
            server.serve(listener, store, settings, browser=not (no_browser or public))


def _recover(error: StoreError) -> Store:
    offers = remedies(error) if sys.stdin and sys.stdin.isatty() else []
    for remedy in offers:
        if click.confirm(f"{error}\n{remedy.question}", err=True):
            store, news = remedy.apply()
            click.echo(news, err=True)
            return store
    raise error
