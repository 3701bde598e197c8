"""Slow, silent and numerous connections, at the real server."""

import socket
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from http.client import HTTPConnection

import pytest

from tests.program import COMMAND, PATIENCE
from tests.rooms.live import gather
from tests.web.site import Server

resource = pytest.importorskip("resource")

REQUEST = b"GET /api/v1/health HTTP/1.1\r\nHost: localhost\r\n\r\n"
HALF = REQUEST[:-2]
HASTY = ("--limit-seconds-for-headers", "0.3")
NO_HURRY = ("--limit-seconds-for-headers", "600", "--limit-seconds-idle-when-full", "600")


@pytest.fixture
def connect():
    """Opens a connection, and closes it when the test ends."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 4096), hard))

    def opened(port):
        link = HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
        stack.callback(link.close)
        link.connect()
        link.auto_open = False
        return link

    with ExitStack() as stack:
        yield opened


def get(link, path="/icon.svg"):
    link.request("GET", path)
    reply = link.getresponse()
    reply.text = reply.read().decode()
    return reply


def until_closed(link):
    received = b""
    with suppress(ConnectionError):
        while more := link.sock.recv(65536):
            received += more
    return received


@contextmanager
def under_a_file_limit(soft, hard, log):
    command = [*COMMAND, "web", "--no-browser", "--port", "0", *NO_HURRY]
    limited = ["sh", "-c", f'ulimit -Sn {soft}; ulimit -Hn {hard}; exec "$@"', "sh", *command]
    with (
        log.open("w") as errors,
        subprocess.Popen(limited, stdout=subprocess.PIPE, stderr=errors, text=True) as process,
    ):
        try:
            yield int(process.stdout.readline().split(":")[2].partition("/")[0])
        finally:
            process.kill()


@pytest.mark.thorough
def test_a_connection_that_sends_no_whole_headers_is_closed(connect):
    with Server(*HASTY) as server:
        assert get(connect(server.port)).status == 200
        silent, half = (connect(server.port) for _ in range(2))
        half.send(HALF)
        assert [until_closed(link) for link in (silent, half)] == [b"", b""]
        for sent in HALF, b"\r\n":
            link = connect(server.port)
            assert get(link).status == 200
            link.send(sent)
            assert until_closed(link) == b""


def test_headers_sent_a_byte_at_a_time_gain_no_time(connect):
    def is_closed_after_a_byte():
        try:
            link.send(b"x")
            return link.sock.recv(1) == b""
        except TimeoutError:
            return False
        except ConnectionError:
            return True

    with Server(*HASTY) as server:
        link = connect(server.port)
        assert get(link).status == 200
        link.send(HALF + b"Endless: ")
        link.sock.settimeout(0.02)
        assert any(is_closed_after_a_byte() for _ in range(2000))


@pytest.mark.thorough
def test_a_stream_and_a_kept_connection_outlast_the_wait_for_headers(connect):
    with Server("--public", *HASTY) as server:
        (ann,) = gather(server, "Ann")
        kept = connect(server.port)
        assert get(kept).status == 200
        with ann.following() as events:
            next(events)
            until_closed(connect(server.port))
            revision = ann.do("bet", bet="5")["revision"]
            assert any(data.get("revision") == revision for _, _, data in events)
        assert get(kept).status == 200


def test_a_late_body_and_a_long_idle_connection_are_closed(connect):
    with Server("--limit-seconds-for-a-body", "0.1", "--limit-seconds-idle", "0.1") as server:
        late, idle, behind = (connect(server.port) for _ in range(3))
        behind.send(REQUEST + HALF)
        late.send(HALF + b"Content-Length: 9\r\n\r\n{")
        idle.send(REQUEST)
        assert (until_closed(late)[9:12], until_closed(idle)[9:12]) == (b"408", b"200")
        assert until_closed(behind).count(b"200 OK") == 1


@pytest.mark.thorough
def test_silent_connections_shut_nobody_out(connect, tmp_path):
    with under_a_file_limit(1024, 1024, log := tmp_path / "log") as port:
        early = connect(port)
        assert get(early).status == 200
        silent = [connect(port) for _ in range(2005)]
        assert (get(connect(port)).status, get(early).status) == (200, 200)
        assert until_closed(silent[0]) == b""
    assert log.read_text() == "The limit of 1024 open files leaves room for 832 connections.\n"


@pytest.mark.thorough
@pytest.mark.parametrize(("hard", "served", "lines"), [(1024, 832, 1), (4096, 1100, 0)])
def test_the_connections_fit_the_open_files(connect, tmp_path, hard, served, lines):
    with under_a_file_limit(1024, hard, log := tmp_path / "log") as port:
        links, statuses = [], []
        for _ in range(1100):
            links.append(connect(port))
            statuses.append(get(links[-1]).status)
        assert statuses == [200] * served + [503] * (1100 - served)
        assert {get(link).status for link in links[:served]} == {200}
    assert len(log.read_text().splitlines()) == lines


@pytest.mark.thorough
def test_a_full_server_says_so_and_still_finishes_a_page_load(connect):
    with Server("--limit-connections", "1", *NO_HURRY) as server:
        script = get(connect(server.port), "/").text.partition('src=".')[2].partition('"')[0]
        page, api, file = (get(connect(server.port), path) for path in ("/", "/api/v1/", script))
    assert (page.status, api.status, file.status) == (503, 503, 200)
    assert "<p>The server is full just now.</p>" in page.text
    assert api.text == '{"detail":"The server is full just now."}'


@pytest.mark.thorough
@pytest.mark.parametrize("unread", [0, 3000])
def test_one_that_is_idle_or_does_not_read_gives_up_its_place(connect, unread):
    with Server("--limit-connections", "1", "--limit-seconds-idle-when-full", "0.001") as server:
        holder = connect(server.port)
        assert get(holder).status == 200
        holder.send(b"GET /js/table.js HTTP/1.1\r\nHost: localhost\r\n\r\n" * unread)
        assert any(get(connect(server.port)).status == 200 for _ in range(3000))
        assert until_closed(holder).count(b"200 OK") < max(unread, 1)


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="This machine has no IPv6.")
def test_an_ipv6_socket_takes_ipv4_and_knows_its_proxy(connect):
    loopback = "[::ffff:127.0.0.1]"
    with Server("--public", "--host", loopback, "--trusted-proxy", "127.0.0.0/8") as server:
        link = connect(server.port)
        headers = {"X-Forwarded-Proto": "https", "Content-Type": "application/json"}
        link.request("POST", "/api/v1/player", '{"name": "Joe"}', headers)
        assert "Secure" in link.getresponse().headers["set-cookie"]
