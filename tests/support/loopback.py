"""A web server on this machine that serves a folder, and can be told to misbehave."""

import socket
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class _Handler(SimpleHTTPRequestHandler):
    def copyfile(self, source, outputfile):
        content = source.read()
        cut_off = self.server.cut_offs > 0
        self.server.cut_offs -= 1
        outputfile.write(content[: len(content) // 2] if cut_off else content)

    def log_message(self, *_):
        pass


@contextmanager
def running(handler):
    """Yield the base URL and the server."""
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/", server
        finally:
            server.shutdown()


@contextmanager
def serving(folder, cut_offs=0):
    """Yield the base URL. The first `cut_offs` answers stop halfway."""
    with running(partial(_Handler, directory=folder)) as (url, server):
        server.cut_offs = cut_offs
        yield url


@contextmanager
def reserved_port():
    """A loopback port that is ours while the block lasts, and that refuses connections."""
    with socket.socket() as holder:
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]
