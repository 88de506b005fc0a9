"""Reads a solution without running it. The shapes that it returns are those of language.ts."""

import ast
import warnings
from functools import lru_cache

FILE_NAME = "your-solution.py"
# The class that is made for methods which were pasted without theirs.
DEFAULT_CLASS = "Solution"


def parse_first(readings):
    """The first reading that compiles and its tree, or else the error that lies farthest in."""
    errors = []
    for text in readings:
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                compile(text, FILE_NAME, "exec")
                return text, with_class(ast.parse(text, FILE_NAME))
        except SyntaxError as error:
            errors.append(error)
    raise max(errors, key=lambda error: error.lineno or 0)


def with_class(tree):
    methods = [
        node
        for node in tree.body
        if isinstance(node, ast.FunctionDef) and parameters_of(node)[:1] == ["self"]
    ]
    classes = [node.name for node in tree.body if isinstance(node, ast.ClassDef)]
    if methods and DEFAULT_CLASS not in classes:
        holder = ast.parse(f"class {DEFAULT_CLASS}: pass").body[0]
        holder.body = methods
        tree.body[tree.body.index(methods[0])] = ast.copy_location(holder, methods[0])
        tree.body = [node for node in tree.body if node not in methods]
    return tree


def parameters_of(function):
    return [parameter.arg for parameter in function.args.posonlyargs + function.args.args]


def names_in(node):
    return {
        inner.id if isinstance(inner, ast.Name) else inner.attr
        for inner in ast.walk(node)
        if isinstance(inner, (ast.Name, ast.Attribute))
    }


def is_idle_import(statement: ast.stmt, tree: ast.Module) -> bool:
    """Whether it is an import that names nothing which the code uses. A * names nothing."""
    if not isinstance(statement, (ast.Import, ast.ImportFrom)):
        return False
    imported = {(alias.asname or alias.name).split(".")[0] for alias in statement.names}
    return not imported & names_in(tree)


# Each start of a solution asks this of the same statements.
@lru_cache
def definitions_in(statement):
    if isinstance(statement, ast.FunctionDef):
        return [described(statement.name, statement)]
    if isinstance(statement, ast.Assign) and isinstance(statement.value, ast.Lambda):
        names = [target.id for target in statement.targets if isinstance(target, ast.Name)]
        return [described(name, statement.value) for name in names]
    if isinstance(statement, ast.ClassDef):
        return [
            described(method.name, method, statement.name)
            for method in statement.body
            if isinstance(method, ast.FunctionDef) and not method.name.startswith("__")
        ]
    return []


def described(name, function, owner=None):
    parameters = parameters_of(function)
    if owner and "staticmethod" not in map(ast.unparse, function.decorator_list):
        parameters = parameters[1:]
    definition = {
        "name": name,
        "line": function.lineno,
        "access": f"{owner}().{name}" if owner else name,
        "parameters": parameters,
        "required": len(parameters) - len(function.args.defaults),
        "returnsValue": isinstance(function, ast.Lambda)
        or any(isinstance(node, ast.Return) and node.value for node in ast.walk(function)),
        "mentions": sorted(names_in(function)),
    }
    return definition | {"owner": owner} if owner else definition
