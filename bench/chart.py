"""Draws the charts of docs/performance.md from what a compare.py wrote with --json."""

import argparse
import json
from pathlib import Path
from statistics import geometric_mean
from xml.etree import ElementTree

Groups = dict[str, dict[str, float]]
COLOURS = ("#2a6fbb", "#e08a1e", "#8a8a8a")
LEFT, BAR_WIDTH, BAR_HEIGHT, WIDTH = 70, 480, 13, 680


def chart(title: str, groups: Groups, number: str) -> str:
    """Horizontal bars: a group for each target, and a colour for each series."""
    series = list(dict.fromkeys(name for bars in groups.values() for name in bars))
    scale = BAR_WIDTH / max(value for bars in groups.values() for value in bars.values())
    svg = ElementTree.Element("svg", {"xmlns": "http://www.w3.org/2000/svg", "font-family": "sans-serif"})

    def add(tag: str, text: str = "", **attributes: object) -> None:
        spelled = {key.replace("_", "-"): str(value) for key, value in attributes.items()}
        ElementTree.SubElement(svg, tag, spelled).text = text

    add("rect", width="100%", height="100%", fill="white")
    add("text", title, x=8, y=20, font_size=14, font_weight="bold")
    y = 34
    for target, bars in groups.items():
        add("text", target, x=8, y=y + 11, font_size=12)
        for name, value in bars.items():
            length = round(value * scale)
            add("rect", x=LEFT, y=y, width=length, height=BAR_HEIGHT - 2, fill=COLOURS[series.index(name)])
            add("text", f"{value:{number}} {name}", x=LEFT + length + 5, y=y + 10, font_size=11)
            y += BAR_HEIGHT
        y += 8
    svg.attrib |= {"width": str(WIDTH), "height": str(y)}
    ElementTree.indent(svg)
    return ElementTree.tostring(svg, encoding="unicode")


def summary(ratios: dict[str, float]) -> dict[str, float]:
    own = [ratio for name, ratio in ratios.items() if name not in ("json", "regex")]
    return {"mean": geometric_mean(own), "worst": max(own)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=["translation", "output"])
    parser.add_argument("json", type=Path)
    options = parser.parse_args()
    groups: Groups = json.loads(options.json.read_text())
    if options.kind == "translation":
        print(chart("Lines translated in a CPU second (more is better)", groups, ",.0f"))
    else:
        summaries = {target: summary(ratios) for target, ratios in groups.items()}
        print(chart("Time against hand-written code (less is better)", summaries, ".2f"))


if __name__ == "__main__":
    main()
