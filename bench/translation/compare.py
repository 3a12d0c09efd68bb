"""Times translation beside Haxe and Fusion's `fut`. docs/performance.md has the method."""

import argparse
import json
import shutil
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path

from languages import FUSION, HAXE, TEMPER
from measure import Cost, Meter, Sources, Word, own_and_children, save
from shapes import clashing_names, extensions, interface_chain, local_functions, null_guards, wide_class
from twins import library

EXAMPLE = Path(__file__).resolve().parents[2] / "examples/word-count"
SEVEN = ("cpp", "csharp", "java", "js", "lua", "py", "rust")
HAXE_TARGETS = {"js": "--js", "lua": "--lua", "py": "--python"}
FUSION_TARGETS = {"c": "c", "cpp": "cpp", "csharp": "cs", "java": "java", "js": "js", "py": "py", "ts": "ts"}
USES_STD = (
    'let { parseJson } = import("std/json");\nlet { Date } = import("std/temporal");\n'
    "export let isJson(text: String): Boolean { do { parseJson(text); true } orelse false }\n"
    "export let yearOf(date: Date): Int { date.year }\n"
)


def table(title: str, heads: Iterable[str], rows: Iterable[Iterable[object]]) -> None:
    heads = list(heads)
    print(f"\n{title}\n\n| {' | '.join(heads)} |\n|{'---|' * len(heads)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)


def ms(seconds: float) -> str:
    return f"{seconds * 1000:.{int(seconds < 0.1)}f}"


SHAPES: dict[str, Callable[[int], dict[str, str]]] = {
    "lines": lambda size: library(TEMPER, size),
    "one function": lambda size: library(TEMPER, 1, classes=0, functions=1, function_size=size * 10),
    "modules": lambda size: library(TEMPER, size * 4, classes=0, functions=1),
    "classes": lambda size: library(TEMPER, 1, classes=size * 2, functions=0),
    "clashing names": lambda size: clashing_names(size * 20),
    "members and locals": lambda size: wide_class(size * 10),
    "extensions": lambda size: extensions(size * 3),
    "null guards": lambda size: null_guards(size * 6),
    "interfaces": interface_chain,
    "local functions": lambda size: local_functions(size * 4),
}
LARGEST_SIZES = {"interfaces": 100}
"""For the smaller input of a shape that has a limit: a type has at most 1,000 supertypes."""


class Bench:
    def __init__(self, options: argparse.Namespace, work: Path) -> None:
        self.options, self.work = options, work
        self.meter = Meter(work / "out", options.tries)
        self.tempest = options.build.resolve() / "tools/tempest"
        listed = subprocess.run([self.tempest, "pipelines"], capture_output=True, text=True, check=True).stdout
        self.targets: list[str] = options.targets or [line.split(":")[0] for line in listed.splitlines()]
        self.seven = ",".join(target for target in self.targets if target in SEVEN)
        self.twin = save(work / "twin", library(TEMPER, options.modules, options.seed))
        self.speeds: dict[str, dict[str, float]] = defaultdict(dict)
        """Lines a CPU second, by target and translator."""

    def build_command(self, targets: str, *source: Word) -> list[Word]:
        return [self.tempest, "build", "-b", targets, "-o", self.meter.out, *source]

    def build(self, targets: str, *source: Word, repeat: int = 1) -> Cost:
        return self.meter.cost(*self.build_command(targets, *source), repeat=repeat)

    def fut(self, target: str, sources: Sources, repeat: int = 1) -> Cost:
        files = [sources.root / path for path in sources.paths]
        return self.meter.cost("fut", "-o", self.meter.out / f"twin.{FUSION_TARGETS[target]}", *files, repeat=repeat)

    def haxe(self, target: str, sources: Sources) -> Cost:
        output: list[Word] = [HAXE_TARGETS[target], self.meter.out / "twin"]
        return self.meter.cost("haxe", "-cp", sources.root, "--macro", "include('twin')", "-dce", "no", *output)

    def peers(self) -> None:
        haxe = save(self.work / "haxe", library(HAXE, self.options.modules, self.options.seed))
        fusion = save(self.work / "fusion", library(FUSION, self.options.modules, self.options.seed))
        rows = []
        for target in self.targets:
            ours = self.build(target, "-w", self.twin.root)
            speeds = self.speeds[target]
            speeds["Tempest"] = self.twin.lines / ours.cpu
            row = [target, ms(ours.cpu), f"{speeds['Tempest']:,.0f}", f"{ours.mebibytes:.0f}", "", ""]
            if target in HAXE_TARGETS:
                speeds["Haxe"] = haxe.lines / self.haxe(target, haxe).cpu
                row[4] = f"{speeds['Tempest'] / speeds['Haxe']:.1f}"
            if target in FUSION_TARGETS and shutil.which("fut"):
                speeds["fut"] = fusion.lines / self.fut(target, fusion).cpu
                row[5] = f"{speeds['Tempest'] / speeds['fut']:.1f}"
            rows.append(row)
        sizes = ", ".join(f"{s.lines:,} lines and {s.bytes:,} bytes" for s in (self.twin, haxe, fusion))
        heads = ["Target", "CPU ms", "Lines a second", "MiB", "Times Haxe's speed", "Times fut's"]
        table(f"The twins in Temper, Haxe and Fusion: {sizes}.", heads, rows)

    def together(self) -> None:
        alone = [self.build(target, "-w", self.twin.root).cpu for target in self.seven.split(",")]
        cost = self.build(self.seven, "-w", self.twin.root)
        row = [ms(cost.cpu), ms(cost.wall), f"{cost.cpu * len(alone) / sum(alone):.1f}", f"{cost.mebibytes:.0f}"]
        table(f"At once: {self.seven}.", ["CPU ms", "Wall ms", "Times the mean CPU of one", "MiB"], [row])

    def small(self) -> None:
        hello = save(self.work / "hello", {**TEMPER.extra_files, "hello.temper": 'console.log("Hello");\n'})
        uses_std = save(self.work / "uses-std", library(TEMPER, 2, functions=9) | {"dates.temper": USES_STD})
        roots = {"hello": hello.root, f"{uses_std.lines:,} lines and std": uses_std.root}
        roots |= {root.name: root for root in self.options.libraries}
        first = self.targets[0]
        rows = []
        for number, (name, root) in enumerate(roots.items()):
            costs = [self.build(targets, "-w", root, repeat=5) for targets in (first, self.seven)]
            packages = self.meter.out.rename(self.work / f"packages-{number}")
            costs.append(self.meter.cost("cp", "-R", packages, self.meter.out, repeat=5))
            rows.append([name, *(ms(cost.cpu) for cost in costs)])
        if shutil.which("fut"):
            text = 'public static class Hello { public static void Main() { Console.WriteLine("Hello"); } }\n'
            rows.append(["fut's hello", ms(self.fut("py", save(self.work / "fu", {"hello.fu": text}), 5).cpu), "", ""])
        table("Small inputs, in CPU ms.", ["Input", first, self.seven, "`cp -R` of those packages"], rows)

    def text(self) -> None:
        path = self.work / "twin.tmpl"
        with path.open("w") as file:
            subprocess.run([self.tempest, "ir", "-w", self.twin.root], stdout=file, check=True)
        target = self.targets[0]
        row = [target, *(ms(self.build(target, *source).cpu) for source in (["-w", self.twin.root], [path]))]
        table("From source and from the text form, in CPU ms.", ["Target", ".temper", ".tmpl"], [row])

    def testing(self) -> None:
        rows = []
        for target in self.targets:
            command: list[Word] = [self.tempest, "test", "-b", target, "-w", EXAMPLE, "-o", self.work / "tested"]
            own_and_children(*command)
            timings = [own_and_children(*command) for _ in range(self.options.tries)]
            own, tools = (min(seconds) for seconds in zip(*timings, strict=True))
            rows.append([target, ms(own), ms(tools), f"{(own + tools) / tools:.2f}"])
        table("A warm `tempest test`, in CPU ms.", ["Target", "tempest", "Toolchain", "Times the toolchain's"], rows)

    def phases(self) -> None:
        command = [self.options.build / "bench/phases", self.twin.root, *self.targets]
        least: dict[str, float] = {}
        for _ in range(self.options.tries):
            spent: dict[str, float] = defaultdict(float)
            for line in subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout.splitlines():
                phase, seconds = line.split("\t")
                spent[phase] += float(seconds)
            least = {phase: min(seconds, least.get(phase, seconds)) for phase, seconds in spent.items()}
        groups = defaultdict(list)
        for name, took in least.items():
            group, phase = name.split(": ")
            if took >= 0.0005:
                groups[group].append(f"{phase} {ms(took)}")
        rows = [[group, ", ".join(parts)] for group, parts in groups.items()]
        table("Through the headers, in memory.", ["Work", "Phases, in CPU ms"], rows)

    def growth(self) -> None:
        rows = []
        for shape in self.options.shapes or SHAPES:
            files = SHAPES[shape]
            size = min(self.options.modules, LARGEST_SIZES.get(shape, self.options.modules))
            inputs = [save(self.work / f"{shape}-{times}", files(size * times)) for times in (1, 10)]
            row = [shape, f"{inputs[1].lines:,}"]
            for target in self.targets:
                small, large = self.meter.costs(*(self.build_command(target, "-w", each.root) for each in inputs))
                scale = 10 * inputs[0].lines / inputs[1].lines
                row.append(f"{scale * large.cpu / small.cpu:.1f}, {scale * large.mebibytes / small.mebibytes:.1f}")
            rows.append(row)
        table("Ten times the lines: times the time, and the memory.", ["More", "Lines", *self.targets], rows)


def main() -> None:
    parts = ["peers", "together", "small", "text", "phases", "growth", "testing"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build folder with tools/tempest and bench/phases")
    parser.add_argument("libraries", type=Path, nargs="*", help="work roots to time as well")
    parser.add_argument("--skip", action="append", choices=parts, default=[], help="a table to leave out")
    parser.add_argument("-b", dest="targets", action="append", help="default: all")
    parser.add_argument("--only", action="append", choices=parts, help="a table (default: all)")
    parser.add_argument("--shape", dest="shapes", action="append", choices=SHAPES, help="a row of growth's table")
    parser.add_argument("--modules", type=int, default=161, help="the twins' size (default: 100,000 lines)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--tries", type=int, default=3, help="keep the least of this many timings")
    parser.add_argument("--json", type=Path, help="also write the peers' speeds here")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as work:
        bench = Bench(options, Path(work))
        for part in options.only or parts:
            if part not in options.skip:
                getattr(bench, part)()
    if options.json:
        options.json.write_text(json.dumps(bench.speeds, indent=1) + "\n")


if __name__ == "__main__":
    main()
