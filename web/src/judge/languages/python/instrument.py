"""Adds calls of the recorder to a solution's functions. Sites are those of trace/recording.ts."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import Any

# The name under which the instrumented code finds the recorder.
RECORDER = "_ringwalk"
SCANNING_METHODS = {"index", "count", "remove", "sort", "copy"}
SCANNING_FUNCTIONS = {"min", "max", "sorted", "sum", "set", "list", "heapify", "deepcopy"}
SIMPLE_KINDS = {ast.Break: "break", ast.Continue: "continue"}
# Python 3.9, which macOS has, knows no `match`.
MATCH = getattr(ast, "Match", ())
UNRECORDED = (ast.FunctionDef, ast.ClassDef, ast.Global, ast.Nonlocal, ast.Try, ast.With, MATCH)

Site = dict[str, Any]


def instrument(source: str, tree: ast.Module) -> tuple[ast.Module, list[Site]]:
    """Instruments the tree in place, and returns it with its sites. Line numbers stay as they are."""
    instrumenter = Instrumenter(source)
    return ast.fix_missing_locations(instrumenter.visit(tree)), instrumenter.sites


def name_of(node: ast.AST | None) -> str | None:
    if isinstance(node, ast.Name):
        return node.id
    if isinstance(node, ast.Attribute) and name_of(node.value) == "self":
        return f"self.{node.attr}"
    return None


def variables_in(node: ast.AST) -> Iterator[ast.AST]:
    if name_of(node):
        yield node
    else:
        for child in ast.iter_child_nodes(node):
            yield from variables_in(child)


def assigned_by(nodes: list[ast.AST]) -> list[str]:
    inner = [one for node in nodes for one in ast.walk(node) if isinstance(one, ast.comprehension)]
    own_scope = {one for clause in inner for one in variables_in(clause.target)}
    stored = [one for node in nodes for one in variables_in(node) if isinstance(one.ctx, ast.Store)]
    return [name_of(one) for one in stored if one not in own_scope]


def may_change(nodes: list[ast.AST]) -> dict[str, int]:
    """The variables whose contents the code may change, each with how many levels down."""
    levels: dict[str, int] = {}

    def note(node: ast.AST, level: int) -> None:
        while isinstance(node, (ast.Subscript, ast.Attribute)):
            node, level = node.value, level + 1
        if isinstance(node, ast.IfExp):
            note(node.body, level)
            note(node.orelse, level)
        if isinstance(node, (ast.List, ast.Tuple)):
            for item in node.elts:
                note(item, level - 1)
        if isinstance(node, ast.Name) and level > levels.get(node.id, 0):
            levels[node.id] = level

    for node in (one for root in nodes for one in ast.walk(root)):
        if isinstance(node, (ast.Subscript, ast.Attribute)) and not isinstance(node.ctx, ast.Load):
            note(node, 0)
        elif isinstance(node, ast.AugAssign):
            note(node.target, 1)
        elif isinstance(node, ast.Call) and name_of(node.func) != "len":
            note(node.func, 0)
            for argument in node.args[:1]:
                note(argument, 1)
    return levels


def scanned_in(node: ast.AST) -> ast.AST | None:
    """What this one node goes through from end to end."""
    if isinstance(node, ast.Compare) and len(node.ops) == 1:
        return node.comparators[0] if isinstance(node.ops[0], (ast.In, ast.NotIn)) else None
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        return node.func.value if node.func.attr in SCANNING_METHODS else None
    if isinstance(node, ast.Call) and len(node.args) == 1:
        return node.args[0] if name_of(node.func) in SCANNING_FUNCTIONS else None
    if isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Slice):
        return node.value
    return node.iter if isinstance(node, ast.comprehension) else None


def scanned_by(nodes: list[ast.AST]) -> list[str]:
    scanned = [scanned_in(one) for root in nodes for one in ast.walk(root)]
    return [name for name in map(name_of, scanned) if name]


def probe(method: str, at: ast.AST, *arguments: int | ast.expr) -> ast.expr:
    function = ast.Attribute(ast.Name(RECORDER, ast.Load()), method, ast.Load())
    values = [ast.Constant(one) if isinstance(one, int) else one for one in arguments]
    return ast.copy_location(ast.Call(function, values, []), at)


def probe_statement(method: str, at: ast.AST, site: int) -> ast.stmt:
    return ast.copy_location(ast.Expr(probe(method, at, site)), at)


def is_compound(node: ast.expr) -> bool:
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        return is_compound(node.operand)
    if isinstance(node, ast.Compare):
        return len(node.ops) > 1
    return isinstance(node, ast.BoolOp)


class Instrumenter(ast.NodeTransformer):
    def __init__(self, source: str) -> None:
        self.source = source
        self.sites: list[Site] = []
        self.loop: int | None = None
        self.in_function = False

    def text_of(self, node: ast.AST) -> str:
        return " ".join((ast.get_source_segment(self.source, node) or "").split())

    def add_site(self, kind: str, at: ast.AST, text: str, *nodes: ast.AST) -> int:
        names = [name_of(one) for node in nodes for one in variables_in(node)]
        site = {
            "kind": kind,
            "line": at.lineno,
            "endLine": max([at.lineno, *(node.end_lineno for node in nodes)]),
            "text": text,
            "names": list(dict.fromkeys(names)),
            "assigns": assigned_by(list(nodes)),
            "scans": scanned_by(list(nodes)),
            "mayChange": may_change(list(nodes)),
        }
        self.sites.append(site if self.loop is None else site | {"loop": self.loop})
        return len(self.sites) - 1

    def visit(self, node: ast.AST) -> ast.AST:
        if self.in_function or isinstance(node, ast.FunctionDef):
            return super().visit(node)
        return self.generic_visit(node)

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        # Special methods run in the middle of other work, as __lt__ does while a heap is half sorted.
        if node.name.startswith("__") and node.name.endswith("__"):
            return node
        outer = self.loop, self.in_function
        self.loop, self.in_function = None, True
        site = self.add_site("function", node, node.name)
        parameters = [one.arg for one in node.args.posonlyargs + node.args.args]
        wrappers = {ast.unparse(one) for one in node.decorator_list}
        self.sites[site] |= {
            "assigns": [name for name in parameters if name != "self"],
            "isWrapped": bool(wrappers - {"staticmethod", "classmethod"}),
        }
        node.body = [probe_statement("bound", node, site), *self.block(node.body)]
        self.loop, self.in_function = outer
        return node

    def block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        return [one for statement in statements for one in self.statement(statement)]

    def statement(self, node: ast.stmt) -> list[ast.stmt]:
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            return [node]
        if isinstance(node, UNRECORDED):
            return [self.compound(node)]
        if isinstance(node, ast.While):
            test = node.test
            site = self.add_site("loop", node, self.text_of(test), test)
            parts = [probe("step", node, site), probe("outcome", test, self.condition(test))]
            node.test = ast.copy_location(ast.BoolOp(ast.And(), parts), test)
            self.loop_body(node, site)
            return [node]
        if isinstance(node, ast.If):
            site = self.add_site("branch", node, self.text_of(node.test), node.test)
            node.test = probe("outcome", node.test, self.condition(node.test))
            node.body, node.orelse = self.block(node.body), self.block(node.orelse)
        elif isinstance(node, ast.For):
            site = self.add_site("statement", node, self.text_of(node.iter), node.iter)
            turn = self.add_iteration(node, node.target, node.iter)
            node.iter = self.visit(node.iter)
            self.loop_body(node, turn)
            node.body.insert(0, probe_statement("bound", node, turn))
        elif isinstance(node, ast.Return) and node.value:
            site = self.add_site("return", node, self.text_of(node.value), node.value)
            node.value = probe("returned", node, self.visit(node.value))
        elif isinstance(node, ast.Return):
            site = self.add_site("return", node, "")
        else:
            kind = SIMPLE_KINDS.get(type(node), "statement")
            site = self.add_site(kind, node, self.text_of(node), node)
            self.generic_visit(node)
        return [probe_statement("step", node, site), node]

    def compound(self, node: ast.stmt) -> ast.stmt:
        """Instruments the blocks of a statement that is no step itself."""
        if isinstance(node, ast.FunctionDef):
            return self.visit(node)
        if isinstance(node, ast.ClassDef):
            self.in_function = False
            self.generic_visit(node)
            self.in_function = True
            return node
        for part in [node, *getattr(node, "handlers", []), *getattr(node, "cases", [])]:
            for field in ("body", "orelse", "finalbody"):
                if hasattr(part, field):
                    setattr(part, field, self.block(getattr(part, field)))
        return node

    def add_iteration(self, at: ast.AST, target: ast.expr, items: ast.expr) -> int:
        site = self.add_site("iteration", at, self.text_of(items), target, items)
        self.sites[site] |= {"scans": [], "mayChange": {}}
        return site

    def loop_body(self, node: ast.While | ast.For, site: int) -> None:
        outer, self.loop = self.loop, site
        node.body = self.block(node.body)
        self.loop = outer
        node.orelse = self.block(node.orelse)

    def visit_ListComp(self, node: ast.expr) -> ast.AST:
        outer = self.loop
        turns = []
        for clause in node.generators:
            self.loop = self.add_iteration(clause.target, clause.target, clause.iter)
            self.sites[self.loop]["isInline"] = True
            turns.append(self.loop)
        for clause, turn in zip(node.generators, turns):
            clause.ifs = [probe("bound", clause.target, turn), *map(self.condition, clause.ifs)]
        for field in ("elt", "key", "value"):
            if hasattr(node, field):
                setattr(node, field, self.visit(getattr(node, field)))
        self.loop = outer
        return node

    visit_SetComp = visit_DictComp = visit_GeneratorExp = visit_ListComp

    def visit_IfExp(self, node: ast.IfExp) -> ast.AST:
        node.test = self.condition(node.test)
        node.body, node.orelse = self.visit(node.body), self.visit(node.orelse)
        return node

    def condition(self, node: ast.expr) -> ast.expr:
        """Makes each part of a condition report its outcome."""
        if not is_compound(node):
            site = self.add_site("condition", node, self.text_of(node), node)
            is_comparison = isinstance(node, ast.Compare)
            inner = self.generic_visit(node) if is_comparison else self.visit(node)
            return probe("test", node, site, inner)
        if isinstance(node, ast.Compare):
            return self.split_chain(node)
        if isinstance(node, ast.BoolOp):
            node.values = [self.condition(value) for value in node.values]
        else:
            node.operand = self.condition(node.operand)
        return node

    visit_BoolOp = visit_Compare = condition

    def split_chain(self, node: ast.Compare) -> ast.expr:
        """Turns `a < b < c` into `a < b and b < c`. The recorder keeps b, so it is worked out once."""
        operands = [node.left, *node.comparators]
        parts = []
        for index, operator in enumerate(node.ops):
            left, right = operands[index : index + 2]
            symbol = ast.unparse(ast.Compare(ast.Name("a"), [operator], [ast.Name("b")]))[1:-1]
            text = self.text_of(left) + symbol + self.text_of(right)
            site = self.add_site("condition", left, text, left, right)
            first = left if index == 0 else probe("kept", left)
            comparison = ast.Compare(first, [operator], [probe("keep", right, right)])
            parts.append(probe("test", node, site, comparison))
        return ast.copy_location(ast.BoolOp(ast.And(), parts), node)
