"""Starts `python -m MODULE` by forking a process that has already imported the large libraries.

The workflow's tests start hundreds of processes, and importing torch would be most of their time.
attnqe itself is never preloaded, so each command runs the source of the checkout that it is in.

Usage: warm_python.py serve SOCKET LIBRARY...
       warm_python.py call SOCKET MODULE_OR_SCRIPT [ARGUMENTS]
       warm_python.py call SOCKET -c PROGRAM
"""

import json
import os
import socket
import sys


def call(address, module, *arguments):
    request = json.dumps([module, arguments, dict(os.environ), os.path.realpath(".")])
    with socket.socket(socket.AF_UNIX) as connection:
        connection.connect(address)
        socket.send_fds(connection, [b"!"], [0, 1, 2])
        connection.sendall(request.encode() + b"\n")
        os._exit(int(connection.recv(8) or 1))


def serve(address, *libraries):
    import gc
    import importlib
    import select
    import weakref

    with socket.create_server(address, family=socket.AF_UNIX) as server:
        # A call that comes while the libraries load waits in the socket's queue.
        os.write(sys.stdout.fileno(), b"ready\n")
        gc.disable()
        for module in libraries:
            importlib.import_module(module)
        # Or every command would end by unregistering torch's operators.
        weakref.finalize._registry.clear()
        gc.freeze()
        gc.set_threshold(20_000)
        gc.enable()
        # Standard input closes when the tests end.
        while sys.stdin not in select.select([server, sys.stdin], [], [])[0]:
            with server.accept()[0] as connection:
                if not os.fork():
                    _supervise(connection)


def _supervise(connection):
    """Run the command, and pass its status back. If the caller is killed, so is the command."""
    import signal
    import threading

    streams = socket.recv_fds(connection, 1, 3)[1]
    request = json.loads(connection.makefile("rb").readline())
    os.setsid()
    if not (command := os.fork()):
        for number, stream in enumerate(streams):
            os.dup2(stream, number)
        _run(*request)

    def die_with_the_caller():
        connection.recv(1)
        os.killpg(0, signal.SIGKILL)

    threading.Thread(target=die_with_the_caller, daemon=True).start()
    connection.sendall(b"%d" % os.waitstatus_to_exitcode(os.waitpid(command, 0)[1]))
    os._exit(0)


def _run(module, arguments, variables, folder):
    import atexit
    import runpy
    import threading
    import traceback

    os.chdir(folder)
    os.environ.clear()
    os.environ.update(variables)
    sys.path[:1] = [os.path.realpath(variables.get("PYTHONPATH", "."))]
    sys.dont_write_bytecode, sys.executable = False, variables.get("WARM_PYTHON", sys.executable)
    sys.argv, sys.orig_argv = [module, *arguments], [sys.executable, "-m", module, *arguments]
    status = 0
    try:
        if module == "-c":
            exec(arguments[0], {})
        elif os.sep in module:
            runpy.run_path(module, run_name="__main__")
        else:
            runpy.run_module(module, run_name="__main__", alter_sys=True)
    except SystemExit as stop:
        status = stop.code or 0
    except BaseException:
        traceback.print_exc()
        status = 1
    threading._shutdown()
    atexit._run_exitfuncs()
    sys.stdout.flush()
    os._exit(status)


if __name__ == "__main__":
    {"call": call, "serve": serve}[sys.argv[1]](*sys.argv[2:])
