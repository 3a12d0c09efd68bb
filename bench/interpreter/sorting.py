"""Sorting with a closure."""


def median(count: int, mask: int) -> int:
    items: list[int] = []
    seed = 1
    for _ in range(count):
        seed = seed * 75 % 65537
        items.append(seed)
    items.sort(key=lambda item: item ^ mask)
    return items[count // 2]


print(sum(median(50000, turn * 999) for turn in range(10)))
