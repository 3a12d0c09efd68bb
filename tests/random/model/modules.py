"""Loads a program's modules, and then runs its async blocks."""

import posixpath
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field

from model import core, reader, tree
from model.core import Coroutine
from model.machine import Cell, Namespace, Place, Scope, finished, run_statements


def output_of(files: Mapping[str, str], library: str) -> str:
    """What a library prints. The files are a work root's, and each library's folder has the library's name."""
    lines: list[str] = []
    runnable: deque[Coroutine] = deque()
    Modules(files, Scope().having(core.builtins(lines, runnable))).exports_of(library)
    while runnable:
        block = runnable.popleft()
        if awaited := block.advance():
            awaited.value.wake(block)
    return "".join(line + "\n" for line in lines)


@dataclass
class Modules:
    """A module runs once, after those that it imports. Random programs leave no statement to be reordered."""

    files: Mapping[str, str]
    builtins: Scope
    loaded: dict[str, dict[str, Place]] = field(default_factory=dict)

    def exports_of(self, folder: str) -> dict[str, Place]:
        if folder not in self.loaded:
            self.loaded[folder] = self.load(folder)
        return self.loaded[folder]

    def load(self, folder: str) -> dict[str, Place]:
        paths = sorted(path for path in self.files if posixpath.dirname(path) == folder and path.endswith(".temper"))
        statements = [node for path in paths for node in reader.read(self.files[path])]
        scope = self.builtins
        for node in statements:
            if isinstance(node, tree.Import):
                scope = scope.seeing(self.imported(node, folder))
        _, scope = finished(run_statements(statements, scope))
        return {
            node.name: scope.places[node.name]
            for node in statements
            if isinstance(node, tree.Variable | tree.Function | tree.TypeDeclaration) and "export" in node.modifiers
        }

    def imported(self, node: tree.Import, folder: str) -> dict[str, Place]:
        is_relative = node.path.startswith(".")
        exports = self.exports_of(posixpath.normpath(f"{folder}/{node.path}") if is_relative else node.path)
        if node.namespace:
            return {node.namespace: Cell([Namespace(exports)])}
        return {local: exports[name] for local, name in node.names.items()} or exports
