"""Runs a solution. harness.ts calls the methods of Harness, which answer in JSON."""

import __future__
import ast
import builtins
import importlib
import io
import math
import numbers
import sys
import types
from collections import deque
from contextlib import suppress
from functools import lru_cache
from json import dumps, loads

from ringwalk_instrument import RECORDER, instrument
from ringwalk_recorder import Recorder
from ringwalk_syntax import FILE_NAME, definitions_in, is_idle_import, names_in, parse_first

# LeetCode imports these, and everything in them. Later ones win, and the builtins come last.
PROVIDED = (
    "typing string re array datetime collections heapq bisect copy math random statistics "
    "itertools functools operator io sys json"
).split()

set_recursion_limit = sys.setrecursionlimit
OWN_RECURSION_LIMIT = 1000
# Before Python 3.14, a type hint that names something unknown would be an error.
LAZY_ANNOTATIONS = __future__.annotations.compiler_flag


class NoInput(EOFError):
    pass


class NoStdin(io.TextIOBase):
    def read(self, *_):
        raise NoInput

    readline = read
    buffer = property(lambda self: self)


class CapturedOutput(io.TextIOBase):
    def __init__(self, limit):
        self.limit = limit
        self.text = ""

    def write(self, text):
        if len(self.text) <= self.limit:
            self.text += text[: self.limit + 1]
        return len(text)

    def close(self):
        pass

    def print(self, *values, **options):
        # Past the limit, a print inside the search should not make it too slow.
        if len(self.text) <= self.limit or options.get("file") is not None:
            builtins.print(*values, **options)


def provided_names():
    names = {}
    modules = {name: importlib.import_module(name) for name in PROVIDED}
    with suppress(ModuleNotFoundError):
        modules["sortedcontainers"] = importlib.import_module("sortedcontainers")
    for module in modules.values():
        public = getattr(module, "__all__", [name for name in dir(module) if name[0] != "_"])
        names.update({name: getattr(module, name) for name in public})
    # LeetCode's "Python" is version 2.
    sys.maxint = sys.maxsize
    version_2 = {"xrange": range, "raw_input": input, "maxint": sys.maxsize}
    return names | vars(builtins) | modules | version_2


def line_of(error):
    line = None
    trace = error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == FILE_NAME:
            line = trace.tb_lineno or line
        trace = trace.tb_next
    return line


def error_of(error):
    if isinstance(error, NoInput):
        message = "Typed input is not available here."
    elif isinstance(error, ModuleNotFoundError):
        message = f"ModuleNotFoundError: {error.name!r} is not in the standard library."
    else:
        message = f"{type(error).__name__}: {error}".removesuffix(": ")
    line = line_of(error)
    return {"message": message, "line": line} if line else {"message": message}


def failure_of(error):
    exhausted = isinstance(error, (RecursionError, MemoryError))
    return {"kind": "error", "fault": error_of(error), "exhausted": exhausted}


# A solution is started many times.
@lru_cache
def compiled(statement: ast.stmt) -> types.CodeType:
    return compile(ast.Module([statement], []), FILE_NAME, "exec", LAZY_ANNOTATIONS)


def answer_of(value):
    # A table has thousands of these, and the general test is slow.
    if type(value) is int and abs(value) < 2**53:
        return value
    is_number = isinstance(value, numbers.Real) and not isinstance(value, bool)
    if is_number and abs(value) < 2**53 and math.isfinite(value):
        return float(value)
    return repr(value)[:80]


def end_with(value: object) -> dict:
    end = {"kind": "answer", "answer": answer_of(value)}
    rows = [] if value is None else value
    if isinstance(rows, (list, tuple, deque)) and all(isinstance(row, (list, tuple)) for row in rows):
        end["rows"] = [[answer_of(item) for item in row] for row in rows]
    return end


class Harness:
    def __init__(self, output_limit):
        # The limit is set for each grid, so that runaway recursion ends before the browser's stack.
        sys.setrecursionlimit = lambda limit: None
        self.output = CapturedOutput(output_limit)
        self.redirect_streams()
        self.provided = provided_names() | {"print": self.output.print}

    def redirect_streams(self):
        sys.stdin, sys.stdout, sys.stderr = NoStdin(), self.output, self.output

    def parse(self, readings):
        # Made at the first trace of a solution, and kept for the next.
        self.instrumented = None
        try:
            self.source, self.tree = parse_first(loads(readings))
        except SyntaxError as error:
            message = f"{type(error).__name__}: {error.msg}"
            return dumps({"message": message, "line": error.lineno or 1})
        return dumps([one for statement in self.tree.body for one in definitions_in(statement)])

    def start(self, entry: str, without_tests: bool) -> str:
        return self.run_top_level(self.tree, loads(entry), without_tests, {})

    def start_traced(self, entry: str, without_tests: bool, *limits: int) -> str:
        # Parsing again is far quicker than copying the tree.
        self.instrumented = self.instrumented or instrument(*parse_first([self.source]))
        tree, sites = self.instrumented
        self.recorder = Recorder(sites, *limits)
        return self.run_top_level(tree, loads(entry), without_tests, {RECORDER: self.recorder})

    def call_recorded(self, arguments: str) -> str:
        self.recorder.is_on = True
        return self.call(arguments)

    def take_recording(self) -> str:
        recorder, self.recorder = self.recorder, None
        return dumps(recorder.finish())

    def run_top_level(self, tree: ast.Module, entry: dict, without_tests: bool, names: dict) -> str:
        self.redirect_streams()
        # Under this name, `if __name__ == "__main__"` keeps its tests to itself.
        module = sys.modules["solution"] = types.ModuleType("solution")
        module.__builtins__ = self.provided | names
        statements = self.without_tests(tree, entry) if without_tests else tree.body
        skipped = []
        wanted_input = False
        for statement in statements:
            try:
                exec(compiled(statement), vars(module))
            except BaseException as error:
                # Files from a project often import others, which were not pasted.
                if isinstance(error, ImportError) and is_idle_import(statement, tree):
                    continue
                is_test = statement.lineno > entry["line"] or isinstance(error, NoInput)
                if isinstance(error, KeyboardInterrupt) or not (is_test or wanted_input):
                    return dumps(failure_of(error))
                # Whatever fails after missing input fails for that reason, and needs no mention.
                if not wanted_input and not isinstance(error, SystemExit):
                    skipped.append(error_of(error))
                wanted_input |= isinstance(error, NoInput)
        self.solve = eval(f"lambda *values: {entry['access']}(*values)", vars(module))
        return dumps(skipped)

    def without_tests(self, tree, entry):
        tested = {entry["name"]} | {
            one["name"]
            for statement in tree.body
            for one in definitions_in(statement)
            if entry["name"] in one["mentions"]
        }
        return [one for one in tree.body if definitions_in(one) or not names_in(one) & tested]

    def call(self, arguments: str) -> str:
        values = loads(arguments)
        grid = values[0]
        try:
            set_recursion_limit(200 + 10 * len(grid) * len(grid[0]))
            return dumps(end_with(self.solve(*values)))
        except BaseException as error:
            return dumps(failure_of(error))
        finally:
            set_recursion_limit(OWN_RECURSION_LIMIT)

    def take_output(self):
        text, self.output.text = self.output.text, ""
        return text
