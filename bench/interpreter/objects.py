"""Allocation and interface dispatch."""

from __future__ import annotations


class Leaf:
    __slots__ = ("weight",)

    def __init__(self, weight: int) -> None:
        self.weight = weight

    def sum(self) -> int:
        return self.weight


class Fork:
    __slots__ = ("left", "right")

    def __init__(self, left: Leaf | Fork, right: Leaf | Fork) -> None:
        self.left = left
        self.right = right

    def sum(self) -> int:
        return self.left.sum() + self.right.sum()


def grow(depth: int) -> Leaf | Fork:
    return Leaf(1) if depth == 0 else Fork(grow(depth - 1), grow(depth - 1))


print(sum(grow(14).sum() for _ in range(100)))
