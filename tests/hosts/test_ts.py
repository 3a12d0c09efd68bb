"""TypeScript packages feel native, and can be published."""

from hosts import node


class TypeScript(node.Shared):
    backend = "ts"
    page = "typescript.md"
