"""Runs a library's modules in Temper's order."""

import importlib
import importlib.util
import sys
from types import ModuleType


def load_modules(package: str, names: list[str]) -> None:
    """Imports each module, by its absolute name or by one relative to `package`.

    Python runs a package before the modules in it. Here a package that is listed waits for its own place in the list.
    """
    modules = [importlib.util.resolve_name(name, package) for name in names]
    parents = {name.rsplit(".", up)[0] for name in modules for up in range(1, name.count("."))}
    waiting = {name: _reserve(name) for name in sorted(parents.intersection(modules)) if name not in sys.modules}
    try:
        for name in modules:
            parent, _, child = name.rpartition(".")
            export = getattr(sys.modules.get(parent), child, None)
            if name in waiting:
                _run(waiting[name])
            else:
                importlib.import_module(name)
            if parent:
                setattr(sys.modules[parent], child, sys.modules[name] if export is None else export)
    except BaseException:
        for name in waiting:
            del sys.modules[name]
        raise


def _reserve(name: str) -> ModuleType:
    spec = importlib.util.find_spec(name)
    if spec is None:
        raise ModuleNotFoundError(f"No module named {name!r}", name=name)
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    return module


def _run(module: ModuleType) -> None:
    assert module.__spec__ is not None and module.__spec__.loader is not None
    module.__spec__.loader.exec_module(module)


def module_named(name: str, package: str | None = None) -> ModuleType:
    """The module itself, even if its package has an export of the same name."""
    return importlib.import_module(name, package)
