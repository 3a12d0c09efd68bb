"""Building and scanning a string, and counting in a map."""


def count_words(count: int) -> int:
    text = "".join([f"w{i * 31 % 5003} " for i in range(count)])
    seen: dict[str, int] = {}
    for word in text.split(" "):
        seen[word] = seen.get(word, 0) + 1
    digest = len(seen)
    for letter in text:
        digest = (digest * 31 + ord(letter)) & 0xFFFFF
    return digest


print(sum(count_words(50000 + turn) for turn in range(20)))
