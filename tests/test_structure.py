import ast
import re
from collections import defaultdict

from glcore.base.compiled import PACKAGE


def test_no_package_reads_anothers_private_names():
    defined, read = defaultdict(set), set()
    for file in PACKAGE.glob("*/**/*.py"):
        package = file.relative_to(PACKAGE).parts[0]
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
                defined[node.name].add(package)
            elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                defined[node.id].add(package)
            elif isinstance(node, ast.Attribute):
                if isinstance(node.ctx, ast.Store) and getattr(node.value, "id", "") == "self":
                    defined[node.attr].add(package)
                elif getattr(node.value, "id", "") != "os" and node.attr != "_replace":  # a named tuple's
                    read.add((package, node.attr))
            elif isinstance(node, ast.ImportFrom):
                read |= {(package, alias.name) for alias in node.names}
    private = {(package, name) for package, name in read if re.match("_[a-z]", name, re.IGNORECASE)}
    assert {
        (package, name) for package, name in private if defined[name] and package not in defined[name]
    } == set()
