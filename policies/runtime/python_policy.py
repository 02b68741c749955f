"""Runs a researcher's own policy, a class in a Python file, in a process of its own.

Whatever the class does, the tutor only waits for a line from that process, and flips the coin if none comes.
The file's text is kept for the record and never run: the code comes from its path, and must be that text.
"""

import faulthandler
import json
import math
import os
import pickle
import subprocess
import sys
import time
import traceback
import weakref
from collections import deque
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from importlib.util import decode_source
from pathlib import Path
from types import ModuleType
from typing import Any, ClassVar

from policies.errors import UserError
from policies.runtime.tactics import Actions, Choice, Earlier, Features, even

FORMAT = "tactician-python-policy"
VERSION = 1
MAX_BYTES = 1_000_000
SECONDS_TO_LOAD, SECONDS_TO_CHOOSE = 30, 2
MOST_RESTARTS, RESTART_SECONDS = 3, 120  # each may hold up a class, so only so many in that time
FAILED = " failed: "  # in the log's `rule`, between the class's name and the cause
_TOLERANCE = 1e-4  # of the sum of probabilities, which may have been single-precision


@dataclass(frozen=True)
class PythonPolicy:
    path: str
    name: str  # of the class
    source: str

    method: ClassVar[str] = "python"
    verdict: ClassVar[str] = "untested"
    simulated: ClassVar[bool] = False

    @staticmethod
    def read(file: str, name: str) -> "PythonPolicy":
        return PythonPolicy(str(Path(file).absolute()), name, _read_source(Path(file)))

    @property
    def document(self) -> str:
        """Gives the text that a study keeps."""
        return json.dumps({"format": FORMAT, "version": VERSION, **vars(self)})

    def check_file(self) -> None:
        """Raises UserError unless the file at the path is still the text on record."""
        if _read_source(Path(self.path)) != self.source:
            raise UserError(
                f"{self.path} has changed since its phase began. Put it back as it was, or start a new "
                "phase with `tactician mode`."
            )


def _read_source(path: Path) -> str:
    if not path.is_file():
        raise UserError(f"There is no file {path}. Check the path before the colon.")
    if path.stat().st_size > MAX_BYTES:
        raise UserError(f"{path} is over {MAX_BYTES:,} bytes. Keep its data in a file beside it.")
    try:
        return decode_source(path.read_bytes())
    except (SyntaxError, UnicodeDecodeError):
        raise UserError(f"{path} is not UTF-8 text. Save it as that.") from None


class PolicyFailed(UserError):
    pass


class PythonTactics:
    """Decides by a Python policy. With `strict`, a failure is an error; otherwise the coin decides."""

    def __init__(self, policy: PythonPolicy, actions: Actions, strict: bool = False) -> None:
        self._name, self._actions, self._strict = policy.name, actions, strict
        self._process = _processes.setdefault(policy, _Process(policy))

    def choose(
        self, kind: str, kcs: Sequence[str], features: Sequence[Features], earlier: Earlier = ()
    ) -> Choice:
        actions = self._actions[kind]
        try:
            chances = self._process.ask(actions, kind, tuple(kcs), dict(features[0]), list(earlier))
        except PolicyFailed as failure:
            if self._strict:
                raise PolicyFailed(f"{self._name}{FAILED}{failure}") from None
            return Choice(even(actions), "coin", f"{self._name}{FAILED}{failure}"[:300])
        return Choice(chances, self._name) if chances else Choice(even(actions), f"{self._name}/coin")


class _Process:
    """The process of one policy, shared by all its students, and started when it is needed."""

    def __init__(self, policy: PythonPolicy) -> None:
        self._policy = policy
        self._child: subprocess.Popen[bytes] | None = None
        self._deaths: deque[float] = deque(maxlen=MOST_RESTARTS)
        self._cause = ""  # of the last death

    def ask(self, *request: object) -> dict[str, float] | None:
        if not self._child or self._child.poll() is not None:
            self._start()
        chances: dict[str, float] | None = self._exchange(request, SECONDS_TO_CHOOSE)
        return chances

    def _start(self) -> None:
        if len(self._deaths) == MOST_RESTARTS and time.monotonic() - self._deaths[0] < RESTART_SECONDS:
            raise PolicyFailed(self._cause)
        try:
            self._policy.check_file()
            pipes: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
            command = [sys.executable, "-P", "-m", __name__]
            self._child = subprocess.Popen(command, **pipes, stderr=subprocess.DEVNULL)
        except (UserError, OSError) as error:
            raise PolicyFailed(str(error)) from None
        self._stop = weakref.finalize(self, _stop, self._child)
        try:
            self._exchange(vars(self._policy), SECONDS_TO_LOAD)
        except PolicyFailed as failure:
            if self._child:
                raise self._died(str(failure)) from None
            self._deaths.extend([time.monotonic()] * MOST_RESTARTS)  # a class waits for one hung load only
            raise

    def _exchange(self, request: object, limit: float) -> Any:
        assert self._child and self._child.stdin and self._child.stdout
        began, line = time.monotonic(), b""
        with suppress(OSError):
            self._child.stdin.write(pickle.dumps((request, limit)))
            self._child.stdin.flush()
            line = self._child.stdout.readline()
        if not line.endswith(b"\n"):
            hung = time.monotonic() - began >= limit
            raise self._died(f"it took over {limit} seconds." if hung else "its process ended.")
        result, fault = json.loads(line)
        if fault:
            raise PolicyFailed(fault)
        return result

    def _died(self, cause: str) -> PolicyFailed:
        self._stop()
        self._child, self._cause = None, cause
        self._deaths.append(time.monotonic())
        return PolicyFailed(cause)


def _stop(child: "subprocess.Popen[bytes]") -> None:
    with suppress(OSError), child:
        child.kill()


_processes: dict[PythonPolicy, _Process] = {}


def _serve() -> None:
    """Answers the tutor's requests, in the policy's own process. The first request is the policy."""
    # The policy may print or read, and a process that it forks must not hold the tutor's pipe open.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    for stream in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=replies.close)
    policy, path = None, ""
    while requests.peek(1):
        request, limit = pickle.load(requests)
        faulthandler.dump_traceback_later(limit, exit=True)  # ends even a loop in C, or an orphan
        result, fault = None, ""
        try:
            if policy is None:
                path = request["path"]
                policy = _load(**request)
            else:
                result = _probabilities(policy.choose(*request[1:]), request[0])
        except UserError as error:
            fault = str(error)
        except (Exception, SystemExit) as error:
            lines = [at.lineno for at in traceback.extract_tb(error.__traceback__) if at.filename == path]
            fault = f"it raised {type(error).__name__}{f' at line {lines[-1]}' if lines else ''}: {error}"
        faulthandler.cancel_dump_traceback_later()
        print(json.dumps([result, fault[:500]]), file=replies, flush=True)


def _load(path: str, name: str, source: str) -> Any:
    """Makes the policy's one instance. `source` has just been compared with the file."""
    sys.path.append(str(Path(path).parent))
    module = sys.modules["tactician_policy"] = ModuleType("tactician_policy")
    module.__file__ = path
    exec(compile(source, path, "exec"), vars(module))
    found = getattr(module, name, None)
    if not isinstance(found, type):
        raise UserError(f"{path} has no such class. Check the name after the colon.")
    if not callable(getattr(found, "choose", None)):
        raise UserError("it lacks the method choose(self, kind, kcs, features, history).")
    return found()


def _probabilities(given: object, actions: Sequence[str]) -> dict[str, float] | None:
    """Checks what a policy returned, and gives every action's probability in the declared order."""
    if given is None:
        return None
    with suppress(TypeError, ValueError):
        if isinstance(given, Mapping) and set(given) <= set(actions):
            chances = {action: float(0 + given.get(action, 0)) for action in actions}
            total = math.fsum(chances.values())
            if all(chance >= 0 for chance in chances.values()) and abs(total - 1) < _TOLERANCE:
                return {action: chance / total for action, chance in chances.items()}
    raise UserError(
        f"it returned {given!r:.80}. Return None, or probabilities that add up to 1 for {', '.join(actions)}."
    )


if __name__ == "__main__":
    _serve()
