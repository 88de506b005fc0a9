"""Records what instrumented code does, in the shapes of trace/recording.ts."""

from __future__ import annotations

import array
import queue
import sys
from collections import deque
from collections.abc import Iterable
from itertools import compress, count
from operator import is_, is_not
from types import FrameType, ModuleType
from typing import Any, TypeVar

T = TypeVar("T")
Record = dict[str, Any]

LISTS = (list, deque, bytearray, array.array)
TEXT_LIMIT = 60
TUPLE_DEPTH_LIMIT = 4
# Calls through a cache or a generator overflow a browser's stack not far past this depth.
DEPTH_LIMIT = 160
# Comparing a container with its last copy costs about this much less than recording its values.
COMPARISONS_PER_VALUE = 40
MISSING = object()


class CutShort(BaseException):
    """Ends the call at a limit. Each later step raises it again, so catching it is of no use."""


def kind_of(value: object) -> str | None:
    if isinstance(value, (*LISTS, queue.Queue)):
        return "list"
    if isinstance(value, set):
        return "set"
    if isinstance(value, dict):
        return "map"
    module = type(value).__module__
    if module.startswith("sortedcontainers"):
        return "list"
    return "object" if module == "solution" else None


def copy_of(value: Any, kind: str) -> list | dict:
    if kind == "list":
        return list(value.queue if isinstance(value, queue.Queue) else value)
    if kind == "set":
        return dict.fromkeys(value, 1)
    if kind == "map":
        return dict(value)
    names = [*vars(type(value)), *getattr(value, "__dict__", ())]
    # Properties are left alone, because reading one runs the solution's code.
    own = [name for name in names if not isinstance(vars(type(value)).get(name), property)]
    fields = {name: getattr(value, name, MISSING) for name in own if not name.startswith("__")}
    return {name: one for name, one in fields.items() if one is not MISSING and not callable(one)}


def same_run(first: Iterable, second: Iterable, limit: int) -> int:
    """How many items at the start of two sequences are the same objects, up to a limit."""
    return min(limit, next(compress(count(), map(is_not, first, second)), limit))


class Containers:
    """Turns values into plain data, and finds the changes in containers by keeping copies."""

    def __init__(self, size_limit: int) -> None:
        self.size_limit = size_limit
        self.kinds: list[str] = []
        self.changes: list[Record] = []
        self.cost = 0.0
        # By id(): the container, which is held so that its id stays its own, its ref and its copy.
        self.known: dict[int, list] = {}
        self.unread: list[list] = []

    def encode(self, value: Any, depth: int = 0) -> Any:
        self.cost += 1
        if type(value) in (int, float) and abs(value) < 2**53:
            return value
        if isinstance(value, str):
            return value[:TEXT_LIMIT]
        if isinstance(value, (tuple, frozenset)) and depth < TUPLE_DEPTH_LIMIT:
            return [self.encode(item, depth + 1) for item in value]
        if isinstance(value, complex):
            return [self.encode(value.real), self.encode(value.imag)]
        if value is None or isinstance(value, (bool, float, range)):
            return {"text": repr(value)}
        if id(value) not in self.known:
            kind = kind_of(value)
            if not kind or (isinstance(value, (*LISTS, set, dict)) and len(value) > self.size_limit):
                is_short = isinstance(value, int) and value.bit_length() < 128
                return {"text": repr(value) if is_short else f"<{type(value).__name__}>"}
            self.known[id(value)] = [value, len(self.kinds), [] if kind == "list" else {}]
            self.unread.append(self.known[id(value)])
            self.kinds.append(kind)
        return {"ref": self.known[id(value)][1]}

    def look_into(self, value: object, levels: int) -> None:
        entry = self.known.get(id(value))
        if not entry:
            return
        self.compare(entry)
        if levels > 1:
            for item in entry[2].values() if isinstance(entry[2], dict) else entry[2]:
                self.look_into(item, levels - 1)

    def take_changes(self) -> list[Record]:
        while self.unread:
            self.compare(self.unread.pop())
        changes, self.changes = self.changes, []
        return changes

    def compare(self, entry: list) -> None:
        value, ref, old = entry
        new = entry[2] = copy_of(value, self.kinds[ref])
        self.cost += len(new) / COMPARISONS_PER_VALUE
        if isinstance(new, dict):
            self.compare_keys(ref, old, new)
        elif len(new) != len(old) or not all(map(is_, new, old)):
            shorter = min(len(new), len(old))
            head = same_run(new, old, shorter)
            tail = same_run(reversed(new), reversed(old), shorter - head)
            added = [self.encode(item) for item in new[head : len(new) - tail]]
            removed = len(old) - head - tail
            self.changes.append({"ref": ref, "at": head, "removed": removed, "added": added})

    def compare_keys(self, ref: int, old: dict, new: dict) -> None:
        for key in old.keys() - new.keys():
            self.changes.append({"ref": ref, "key": self.encode(key)})
        differs = map(is_not, new.values(), map(old.get, new, [MISSING] * len(new)))
        for key, item in compress(new.items(), differs):
            self.changes.append({"ref": ref, "key": self.encode(key), "value": self.encode(item)})


class Call:
    """One open call of one of the solution's functions."""

    def __init__(self, frame: FrameType, number: int) -> None:
        self.frame = frame
        self.number = number
        self.depth = 0
        self.site: int | None = None
        # The statement around the site, which differs from it inside a comprehension.
        self.statement: int | None = None
        self.variables: dict[str, object] = {}
        self.globals = [name for name in frame.f_code.co_names if name in frame.f_globals]

    def read(self) -> dict[str, object]:
        variables = {name: self.frame.f_globals.get(name) for name in self.globals}
        variables.update(self.frame.f_locals.items())
        return variables


class Recorder:
    """The instrumented code calls step, bound, test, outcome, returned, keep and kept."""

    def __init__(self, sites: list[Record], max_steps: int, max_values: int, max_size: int) -> None:
        self.sites = sites
        self.max_steps = max_steps
        self.max_values = max_values
        self.containers = Containers(max_size)
        self.is_on = False
        self.cut_short: str | None = None
        self.steps: list[Record] = []
        self.calls: dict[FrameType, Call] = {}
        self.stack: list[Call] = []
        self.operand: object = None

    def step(self, site: int) -> bool:
        """A statement is about to run."""
        if self.is_on:
            self.begin(self.enter(sys._getframe(1)), site, ())
        return True

    def bound(self, site: int) -> bool:
        """A function or a turn of a loop has begun, and its variables have their values already."""
        if self.is_on:
            call = self.enter(sys._getframe(1))
            self.begin(call, site, self.sites[site]["assigns"])
            self.flush(call, ())
        return True

    def test(self, site: int, value: T) -> T:
        if self.is_on and (step := self.step_of(self.enter(sys._getframe(1)))):
            step.setdefault("tests", []).append([site, bool(value), isinstance(value, bool)])
        return value

    def outcome(self, value: object) -> bool:
        holds = bool(value)
        if self.is_on and (step := self.step_of(self.enter(sys._getframe(1)))):
            step["outcome"] = holds
        return holds

    def returned(self, value: T) -> T:
        if self.is_on and (step := self.step_of(self.enter(sys._getframe(1)))):
            step["returned"] = self.containers.encode(value)
        return value

    def keep(self, value: T) -> T:
        self.operand = value
        return value

    def kept(self) -> object:
        return self.operand

    def finish(self) -> Record:
        while self.stack and not self.cut_short:
            self.flush(self.stack.pop(), ())
        self.is_on = False
        recording = {"sites": self.sites, "containers": self.containers.kinds, "steps": self.steps}
        return recording | {"cutShort": self.cut_short} if self.cut_short else recording

    def enter(self, frame: FrameType) -> Call:
        """Brings the stack up to date with the frame that is running, and returns its call."""
        if self.cut_short:
            raise CutShort
        if self.stack and self.stack[-1].frame is frame:
            return self.stack[-1]
        open_calls = (self.calls.get(one) for one in self.callers_of(frame))
        nearest = next((call for call in open_calls if call and call.depth), None)
        while self.stack and self.stack[-1] is not nearest:
            self.flush(self.stack[-1], ())
            self.stack.pop().depth = 0
        if nearest and nearest.frame is frame:
            return nearest
        if nearest:
            self.flush(nearest, ())
        call = self.calls.setdefault(frame, Call(frame, len(self.calls)))
        self.stack.append(call)
        call.depth = len(self.stack)
        return call

    @staticmethod
    def callers_of(frame: FrameType | None) -> Iterable[FrameType]:
        while frame:
            yield frame
            frame = frame.f_back

    def begin(self, call: Call, site: int, just_bound: Iterable[str]) -> None:
        is_inline = "isInline" in self.sites[site]
        if not is_inline and call.statement is not None:
            # What a comprehension made is stored by the statement around it.
            call.site = call.statement
        gone = self.flush(call, just_bound)
        is_full = self.containers.cost > self.max_values or call.depth > DEPTH_LIMIT
        if is_full or len(self.steps) >= self.max_steps:
            self.cut_short = "steps" if len(self.steps) >= self.max_steps else "memory"
            raise CutShort
        call.site = site
        call.statement = call.statement if is_inline else site
        self.steps.append({"site": site, "frame": call.number, "depth": call.depth})
        for name in gone:
            del call.variables[name]
            self.steps[-1].setdefault("set", []).append([name])

    def step_of(self, call: Call) -> Record | None:
        """The step that is running in a call. It is a new one if other steps have come between."""
        if call.site is None:
            return None
        last = self.steps[-1]
        if last["frame"] != call.number or last["site"] != call.site:
            step = {"site": call.site, "frame": call.number, "depth": call.depth, "resumed": True}
            self.steps.append(step)
        return self.steps[-1]

    def flush(self, call: Call, skipped: Iterable[str]) -> Iterable[str]:
        """Adds what has changed to the call's step. Returns the variables that no longer exist."""
        if call.site is None:
            return ()
        containers, known, variables = self.containers, call.variables, call.read()
        for name, levels in self.sites[call.site]["mayChange"].items():
            containers.look_into(known.get(name), levels)
        assigned = []
        for name, value in variables.items():
            if known.get(name, MISSING) is not value and name not in skipped:
                known[name] = value
                if name.isidentifier() and not (callable(value) or isinstance(value, ModuleType)):
                    assigned.append([name, containers.encode(value)])
        changes = containers.take_changes()
        if assigned:
            self.step_of(call).setdefault("set", []).extend(assigned)
        if changes:
            self.step_of(call).setdefault("changes", []).extend(changes)
        return known.keys() - variables.keys() if len(known) > len(variables) else ()
