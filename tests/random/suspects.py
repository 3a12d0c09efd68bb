"""Works out from a compiler's errors which programs of a batch it refused."""

import re
from pathlib import Path

# `src/mod.rs:12` or `src/Sample.cs(12`.
POSITION = re.compile(r"([\w./-]+\.\w+)[:(](\d+)")
# A program's top-level names end like `runAOf12`, which a target may spell `run_a_of_12`. Its files are `seed12`.
SEED = re.compile(r"(?:of_?|seed ?)(\d+)", re.IGNORECASE)


def seeds_blamed_by(errors: str, root: Path) -> set[int]:
    """The seed in the path of each position, or else in the nearest line at or above the position."""
    files = [path for path in root.rglob("*") if path.is_file()]
    seeds = set()
    for name, number in set(POSITION.findall(re.sub(r".*\b(warning|note)\b.*(\n *-->.*)?", "", errors))):
        ending = "/" + re.sub(r"^[./]+", "", name)
        for path in (each for each in files if str(each).endswith(ending)):
            lines = path.read_text(errors="replace").split("\n")[: int(number)]
            if found := next(filter(None, map(SEED.search, [path.name, *reversed(lines)])), None):
                seeds.add(int(found[1]))
    return seeds
