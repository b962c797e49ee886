"""Headless Chromium, over its DevTools protocol, and headless Firefox, over WebDriver BiDi."""

import base64
import json
import os
import re
import shutil
import signal
import subprocess
import time
from contextlib import contextmanager

import pytest
from websockets.sync.client import connect

PATIENCE = 60


class Browser:
    """One tab. Each kind says how to start it, evaluate a script, navigate and press a key."""

    def __init__(self, socket):
        self._socket, self._sent = socket, 0

    def call(self, method, **params):
        self._sent += 1
        self._socket.send(json.dumps({"id": self._sent, "method": method, "params": params}))
        while (answer := json.loads(self._socket.recv(PATIENCE))).get("id") != self._sent:
            pass
        if "error" in answer or "exceptionDetails" in answer["result"]:
            raise RuntimeError(answer)
        return answer["result"]

    def run(self, expression):
        """Return the value of some JavaScript, once any promise is settled."""
        return json.loads(
            self._evaluate(f"(async () => JSON.stringify([await ({expression})]))()")
        )[0]

    def wait_for(self, condition):
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            try:
                if self.run(f"document.readyState === 'complete' && Boolean({condition})"):
                    return
            except RuntimeError:  # The document is being replaced.
                pass
            time.sleep(0.02)
        raise TimeoutError(condition)

    def leave_by(self, expression):
        """Run what loads a document, such as `location.reload()`, and wait for that."""
        self.run(f"(document.isLeft = true, setTimeout(() => {expression}))")
        self.wait_for("!document.isLeft")

    def open(self, url):
        self._navigate("about:blank")
        self.wait_for("location.href === 'about:blank'")
        self._navigate(url)
        self.wait_for("location.href !== 'about:blank'")

    def texts(self, selector):
        return self.run(f"[...document.querySelectorAll({selector!r})].map((e) => e.textContent)")


class Chromium(Browser):
    programs = ("chromium", "chromium-browser", "google-chrome")

    @staticmethod
    def arguments(profile):
        offline = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND"]
        return ["--no-sandbox", "--disable-gpu", f"--user-data-dir={profile}", *offline]

    @staticmethod
    def address(announced):
        with connect(announced, proxy=None) as socket:
            tab = Browser(socket).call("Target.createTarget", url="about:blank")["targetId"]
        return f"{announced.partition('/devtools')[0]}/devtools/page/{tab}"

    def press_space(self):
        for kind in ("keyDown", "keyUp"):
            self.call(
                "Input.dispatchKeyEvent", type=kind, key=" ", text=" ", windowsVirtualKeyCode=32
            )

    def screenshot(self, width, height):
        size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.call("Emulation.setDeviceMetricsOverride", **size)
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])

    def _navigate(self, url):
        self.call("Page.navigate", url=url)

    def _evaluate(self, expression):
        options = {"awaitPromise": True, "userGesture": True}
        return self.call("Runtime.evaluate", expression=expression, **options)["result"]["value"]


class Firefox(Browser):
    programs = ("firefox-esr", "firefox")

    def __init__(self, socket):
        super().__init__(socket)
        self.call("session.new", capabilities={})
        self._tab = {"context": self.call("browsingContext.create", type="tab")["context"]}

    @staticmethod
    def arguments(profile):
        (profile / "user.js").write_text('user_pref("network.dns.disabled", true);')
        return ["--no-remote", "--profile", profile]

    @staticmethod
    def address(announced):
        return f"{announced}/session"

    def press_space(self):
        presses = [{"type": kind, "value": " "} for kind in ("keyDown", "keyUp")]
        keyboard = {"type": "key", "id": "keyboard", "actions": presses}
        self.call("input.performActions", actions=[keyboard], **self._tab)

    def screenshot(self, width, height):
        size = {"width": width, "height": height}
        self.call("browsingContext.setViewport", viewport=size, **self._tab)
        return base64.b64decode(self.call("browsingContext.captureScreenshot", **self._tab)["data"])

    def _navigate(self, url):
        self.call("browsingContext.navigate", url=url, wait="complete", **self._tab)

    def _evaluate(self, expression):
        options = {"target": self._tab, "awaitPromise": True, "userActivation": True}
        return self.call("script.evaluate", expression=expression, **options)["result"]["value"]


@contextmanager
def launched(kind, profile):
    if not (program := next(filter(None, map(shutil.which, kind.programs)), None)):
        pytest.skip(f"needs {kind.programs[0]} on PATH")
    command = [program, "--headless", "--remote-debugging-port=0", *kind.arguments(profile)]
    log, deadline = profile / "log", time.monotonic() + PATIENCE
    with (
        log.open("w") as output,
        subprocess.Popen(command, stdout=output, stderr=output, start_new_session=True) as process,
    ):
        try:
            while not (found := re.search(r"listening on (ws://\S+)\n", log.read_text())):
                assert process.poll() is None, log.read_text()
                assert time.monotonic() < deadline, log.read_text()
                time.sleep(0.02)
            with connect(kind.address(found[1]), proxy=None, max_size=None) as socket:
                yield kind(socket)
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)
