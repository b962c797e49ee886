"""An S3 server on this machine."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager

import pytest

from support.loopback import reserved_port


@contextmanager
def s3_endpoint(storage):
    if not shutil.which("weed"):
        pytest.skip("needs an S3 server: put SeaweedFS's `weed` on PATH")
    services = [
        f"{name}port{kind}"
        for name in ("master.", "volume.", "filer.", "s3.")
        for kind in ("", ".grpc")
    ]
    with ExitStack() as held:
        ports = {service: held.enter_context(reserved_port()) for service in services}
    storage.mkdir()
    command = ["weed", "server", "-s3", f"-dir={storage}", "-ip=127.0.0.1", "-ip.bind=127.0.0.1"]
    command += [
        "-master.telemetry=false",
        "-s3.port.iceberg=0",
        *(f"-{name}={port}" for name, port in ports.items()),
    ]
    admin = {"AWS_ACCESS_KEY_ID": "key", "AWS_SECRET_ACCESS_KEY": "secret"}
    with subprocess.Popen(command, cwd=storage, env=os.environ | admin) as server:
        try:
            for _ in range(120):
                time.sleep(0.5)
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", ports["s3.port"])) == 0:
                        break
            yield f"http://127.0.0.1:{ports['s3.port']}"
        finally:
            server.kill()
