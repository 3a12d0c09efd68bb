"""Where a program's code goes: in one file of the library `sample`, or spread over modules and libraries.

A library costs a toolchain far more than a program does. So the seeds are cut into groups, and the programs of a group
share their modules and libraries. Each has a file of its own in those that it uses.
"""

import posixpath
import re
from random import Random

import vocabulary
from vocabulary import MARK, PRELUDE

ROOT = "sample"
GROUP = 100
SPREAD = 4  # One program in this many is spread.

DECLARATION = re.compile(r"^(?:export )?((?:@fun |sealed )?(?:let|var|class|interface) (\w+))", re.MULTILINE)


def exported(text: str) -> str:
    return DECLARATION.sub(r"export \1", text)


def path_between(importer: str, folder: str) -> str:
    """As an import spells it."""
    if importer.split("/")[0] != folder.split("/")[0]:
        return folder
    relative = posixpath.relpath(folder, importer)
    return relative if relative.startswith(".") else "./" + relative


class Layout:
    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.random = Random(f"layout {seed}")
        self.is_spread = seed % SPREAD == SPREAD - 1
        group = Random(f"group {seed // GROUP}")
        one, other, *modules = words = group.sample(vocabulary.MODULE_NAMES.split(), 5)
        # A module imports only from those before it. The first also exports the prelude to the others.
        below = group.choice(["", modules[1] + "/"])
        self.folders = [one, f"{one}/{modules[0]}", other, f"{ROOT}/{modules[1]}", f"{ROOT}/{below}{modules[2]}"]
        # Each program has two export names that no other of the group has. Some are always the modules' own.
        own = [each for each in [*words, *map(str.title, words)] if each not in ("Int", "List", "String")]
        others = [each for each in vocabulary.EXPORT_NAMES.split() if each not in own]
        names = own + group.sample(others, 2 * GROUP // SPREAD - len(own))
        group.shuffle(names)
        start = 2 * (seed % GROUP // SPREAD)
        self.export_names = names[start : start + 2] if self.is_spread else []

    def files(self, modules: list[list[str]], start: str) -> dict[str, str]:
        """`modules` has the declarations of each module. `start` is the top-level statement that runs the program."""
        file = f"seed{self.seed}.temper"
        files = {f"{ROOT}/prelude.temper": PRELUDE}
        chosen = sorted(self.random.sample(range(len(self.folders)), len(modules))) if self.is_spread else []
        exports: dict[str, dict[str, str]] = {}  # By folder, the name under which each declaration is exported.
        for index, declarations in zip(chosen, modules, strict=False):
            folder, text = self.folders[index], exported("\n".join(declarations))
            names = [found[2] for found in DECLARATION.finditer(text)]
            renamed = dict(zip(self.random.sample(names, len(names)), self.export_names, strict=False))
            if self.random.random() < 0.3:
                text += f'\ndo {{ console.log("{MARK}{self.seed}"); console.log("loaded {folder}"); }};'
            files[f"{folder}/{file}"] = self.importing(exports, folder, respelled(text, renamed))
            files[f"{folder}/prelude.temper"] = f'let {{ ... }} = import("{path_between(folder, self.folders[0])}");\n'
            files[f"{self.folders[0]}/prelude.temper"] = exported(PRELUDE)
            exports[folder] = {name: renamed.get(name, name) for name in names}
        text = start if self.is_spread else "\n".join([*modules[0], start])
        files[f"{ROOT}/{file}"] = self.importing(exports, ROOT, text)
        return files

    def importing(self, exports: dict[str, dict[str, str]], folder: str, text: str) -> str:
        """The text, after an import from each earlier module. That also fixes the order in which they load."""
        lines = []
        for index, (source, names) in enumerate(exports.items()):
            if self.random.random() < 0.4:
                bound = f"space{index}Of{self.seed}"
                text = respelled(text, {name: f"{bound}.{outer}" for name, outer in names.items()})
            else:
                used = [name for name in names if re.search(rf"\b{name}\b", text)] or list(names)[:1]
                picks = [name if names[name] == name else f"{names[name]} as {name}" for name in used]
                bound = f"{{ {', '.join(picks)} }}"
            lines.append(f'let {bound} = import("{path_between(folder, source)}");')
        return "\n".join([*lines, text]) + "\n"


def respelled(text: str, spellings: dict[str, str]) -> str:
    return re.sub(r"\w+", lambda found: spellings.get(found[0], found[0]), text)
