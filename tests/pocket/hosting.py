"""A plain file server on loopback, with the site under a sub-path."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

from scripts.site.folder import write

SUB_PATH = "some/where"


class _Files(SimpleHTTPRequestHandler):
    def do_GET(self):
        host = self.server
        if host.held_back and self.path.endswith(host.held_back):
            host.released.wait()
        if host.is_reachable:
            super().do_GET()

    def copyfile(self, source, out):
        data = source.read()
        self.server.sent.append((self.path, len(data)))
        out.write(data)

    def send_head(self):
        del self.headers["If-Modified-Since"]  # its dates cannot tell two builds in one second
        return super().send_head()

    def log_message(self, *_):
        pass


class FileHost(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, root):
        super().__init__(("127.0.0.1", 0), partial(_Files, directory=root))
        self.folder, self.url = root / SUB_PATH, f"http://127.0.0.1:{self.server_port}/{SUB_PATH}/"
        self.is_reachable, self.held_back, self.released = True, "", Event()
        self.sent = []
        """Each path, and its size."""

    def publish(self, files):
        write(files, self.folder)

    def handle_error(self, *_):
        """A tab has closed."""

    def __enter__(self):
        Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.released.set()
        self.shutdown()
        self.server_close()
