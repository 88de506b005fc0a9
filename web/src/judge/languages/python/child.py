"""Serves harness.py in the machine's own Python. native/harness-process.ts has the protocol."""

import os
import signal
import sys
from contextlib import suppress
from json import dumps, loads
from types import FrameType
from typing import Optional

sys.path.insert(0, os.path.dirname(__file__))

from ringwalk_harness import Harness  # noqa: E402
from ringwalk_syntax import FILE_NAME  # noqa: E402

CHANNEL = 3
# A bare `except:` swallows the interrupt, so it comes again after this many seconds.
REPEAT_INTERVAL = 0.002


class Timer:
    """Interrupts the solution after some processor time. Windows has no such timer."""

    def __init__(self) -> None:
        self.late_line: Optional[int] = None
        if hasattr(signal, "setitimer"):
            signal.signal(signal.SIGPROF, self.interrupt)

    def start(self, milliseconds: float) -> None:
        self.late_line = None
        self.set(milliseconds / 1000)

    def set(self, seconds: float) -> None:
        if hasattr(signal, "setitimer"):
            signal.setitimer(signal.ITIMER_PROF, seconds, REPEAT_INTERVAL)

    def interrupt(self, _signal: int, frame: Optional[FrameType]) -> None:
        while frame and frame.f_code.co_filename != FILE_NAME:
            frame = frame.f_back
        # The harness's own work is left alone.
        if frame:
            self.late_line = self.late_line or frame.f_lineno or frame.f_code.co_firstlineno
            raise KeyboardInterrupt


def limit_memory(megabytes: int) -> None:
    with suppress(ImportError, ValueError, OSError):
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (megabytes << 20, megabytes << 20))


def serve(output_limit: int, memory_limit: int) -> None:
    limit_memory(memory_limit)
    harness, timer, own_id = Harness(output_limit), Timer(), os.getpid()
    with open(CHANNEL, "rb", closefd=False) as requests, open(CHANNEL, "wb") as replies:
        for line in requests:
            (method, *values), time_limit = loads(line)
            timer.start(time_limit)
            result = getattr(harness, method)(*values)
            timer.set(0)
            # A copy that the solution forked would answer a second time.
            if os.getpid() != own_id:
                os._exit(0)
            if timer.late_line:
                result = dumps({"kind": "slow", "line": timer.late_line})
            replies.write(f"[{result},{dumps(harness.take_output())}]\n".encode())
            replies.flush()


serve(*map(int, sys.argv[1:]))
