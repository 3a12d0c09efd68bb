"""Builds a libFuzzer target under ASan and UBSan in build-fuzz/, seeds it from the tests, and runs it."""

import argparse
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build-fuzz"
PATTERNS = {"temper": "*.temper", "text_form": "*.tmpl"}
LONGEST = 4096


def build(reader: str, backends: str) -> Path:
    if not (BUILD / "build.ninja").exists():
        options = ["-Dbuildtype=plain", "-Db_sanitize=address,undefined", "-Db_lundef=false", f"-Dbackends={backends}"]
        flags = "-Dcpp_args=-O1 -gline-tables-only -fsanitize=fuzzer-no-link -fno-sanitize-recover=all"
        environment = {**os.environ, "CXX": "clang++-19"}
        subprocess.run(["meson", "setup", BUILD, ROOT, *options, flags], env=environment, check=True)
    subprocess.run(["ninja", "-C", BUILD, f"tests/fuzz/{reader}"], check=True)
    return BUILD / "tests/fuzz" / reader


def seed(reader: str) -> Path:
    corpus = BUILD / f"{reader}-corpus"
    corpus.mkdir(exist_ok=True)
    for path in (ROOT / "tests").rglob(PATTERNS[reader]):
        (corpus / "-".join(path.relative_to(ROOT).parts)).write_bytes(path.read_bytes())
    return corpus


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other options go to libFuzzer.")
    parser.add_argument("reader", choices=PATTERNS)
    parser.add_argument("--minutes", type=int, default=20)
    parser.add_argument("--backends", default="py", help="those that translate what is accepted, in a new build")
    options, others = parser.parse_known_args()
    limits = [f"-max_total_time={options.minutes * 60}", f"-max_len={LONGEST}", "-timeout=20"]
    os.chdir(ROOT)
    fuzzer = build(options.reader, options.backends)
    os.execv(fuzzer, [str(fuzzer), str(seed(options.reader)), f"-artifact_prefix={BUILD}/", *limits, *others])


if __name__ == "__main__":
    main()
