"""Integer loops over a list."""


def sum_of_primes(limit: int) -> int:
    composite = [False] * limit
    total = 0
    for i in range(2, limit):
        if not composite[i]:
            total = (total + i) % 1000003
            for j in range(i + i, limit, i):
                composite[j] = True
    return total


print(sum(sum_of_primes(50000 + turn) for turn in range(100)))
