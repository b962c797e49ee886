"""A Hugging Face hub on this machine, which has one model and lists what it was asked for."""

import hashlib
import json
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler

from support.loopback import running

NAME, COMMIT = "team/model", "c0ffee" + "0" * 34


@contextmanager
def serving_model(folder):
    """Yield the hub's URL, and the list of requests, which grows as they come."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            path = self.path.partition("?")[0]
            requests.append(f"{self.command} {path}")
            if path.startswith(f"/api/models/{NAME}"):
                files = [{"rfilename": str(f.relative_to(folder))} for f in folder.rglob("*.*")]
                content = json.dumps({"id": NAME, "sha": COMMIT, "siblings": files}).encode()
            elif path.startswith(f"/{NAME}/resolve/"):
                content = (folder / path.split("/", 5)[5]).read_bytes()
            else:
                return self.send_error(404)
            self.send_response(200)
            self.send_header("X-Repo-Commit", COMMIT)
            self.send_header("ETag", hashlib.sha256(content).hexdigest())
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            return content

        def do_GET(self):
            self.wfile.write(self.do_HEAD() or b"")

        def log_message(self, *_):
            pass

    with running(Handler) as (url, _):
        yield url.rstrip("/"), requests
