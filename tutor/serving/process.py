"""Sets up a server's process: its interpreter, its signals, and the message when it cannot listen."""

import asyncio
import errno
import gc
import logging
import os
import signal
import socket
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from policies.errors import UserError
from tutor.study import Tutor

if sys.platform != "win32":
    import resource

Address = tuple[str, int]

WANTED_FILES = 10_240  # the most that macOS gives
SPARE_FILES = 48  # for the study, its backups, and what Python itself opens

_STOP_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]
_MENDS = {
    errno.EADDRINUSE: "the port is in use. Stop the other server, or choose another with --port",
    errno.EACCES: "that port needs special rights. Choose one above 1023 with --port",
    errno.EADDRNOTAVAIL: "this machine has no such address. Check --host; 0.0.0.0 means all of them",
}

log = logging.getLogger(__name__)


def most_connections() -> int:
    """Raises the limit on open files as far as it may, and returns how many are left for connections."""
    if sys.platform == "win32":
        return WANTED_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = WANTED_FILES if hard == resource.RLIM_INFINITY else min(WANTED_FILES, hard)
    if 0 <= soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            soft = wanted
    return max(soft - SPARE_FILES, soft // 2) if soft >= 0 else WANTED_FILES


def tune_for_a_class(tutor: Tutor) -> None:
    """Does the judge's slow first work before anyone waits, and sets the interpreter for a server."""
    tutor.marker.warm_up()
    for question in tutor.study.course.questions.values():
        tutor.marker.mark(question.id, question.answer)
    most_connections()
    gc.freeze()  # or each full collection would walk all that is loaded, while the class waits
    gc.set_threshold(2000, 10, 1000)  # many short pauses, where a command prefers a few long ones
    # After each call to SQLite, the worker waits this long for a busy event loop. The default is 5 ms.
    sys.setswitchinterval(0.0005)


def stop_on_signals(stop: Callable[[], None]) -> None:
    """Has the running event loop call `stop` at Ctrl-C, SIGTERM or SIGHUP."""
    loop = asyncio.get_running_loop()
    _report_lack_of_files(loop)

    def on_signal(number: int, frame: object) -> None:
        signal.signal(number, signal.SIG_DFL)  # a second one does not wait
        loop.call_soon_threadsafe(stop)

    for number in _STOP_SIGNALS:
        if number == signal.SIGINT or signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            signal.signal(number, on_signal)


def _report_lack_of_files(loop: asyncio.AbstractEventLoop) -> None:
    """Has the loop log a line a minute, and not a traceback for each connection that must wait."""
    quiet_until = 0.0

    def report(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        nonlocal quiet_until
        if getattr(context.get("exception"), "errno", None) != errno.EMFILE:
            loop.default_exception_handler(context)
        elif time.monotonic() > quiet_until:
            quiet_until = time.monotonic() + 60
            log.warning("New connections must wait, as too many files are open. Raise `ulimit -n`.")

    loop.set_exception_handler(report)


@contextmanager
def binding(address: Address) -> Iterator[None]:
    """Turns a failure to listen at this address into a message with its cause and mend."""
    try:
        yield
    except (socket.gaierror, UnicodeError):
        cause = "no such host is known. Give --host an address of this machine, without a port"
    except OSError as error:
        number = error.errno or errno.EADDRNOTAVAIL
        cause = _MENDS.get(number, os.strerror(number).lower())
    else:
        return
    raise UserError(f"Cannot listen on {address[0]}, port {address[1]}: {cause}.")
