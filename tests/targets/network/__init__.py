"""Runs the cases of std/net on a target, against a server on this machine."""

import json
import re
from pathlib import Path

import harness
from targets.network import cases
from targets.network.server import serve

DIRECT = {"no_proxy": "127.0.0.1"}


def shown(text):
    """As the function of this name in ask.temper."""
    if text is None:
        return "null"
    if len(text) <= 200:
        return "[" + re.sub("[^ -~]", lambda found: f"<{ord(found[0]):x}>", text) + "]"
    total = 0
    for each in text:
        total = (total * 31 + ord(each)) % 1000003
    return f"{len(text)} code points, hash {total}"


def line_for(wanted):
    return "broken" if wanted is None else f"{wanted.status} {shown(wanted.content_type)} {shown(wanted.body)}"


def start(test, table):
    """A server for the table, and a library that sends its requests there."""
    server = serve(test, {case.url.rpartition("/")[2]: case.reply for case in table if case.reply is not None})
    root, port = harness.scratch(), server.server_address[1]
    words = {"HOST": server.authority, "PORT": port, "WRAPPED": port + 65536, "FILE": (root / "ask.temper").as_uri()}
    rows = []
    for case in table:
        url = re.sub("|".join(words), lambda found: str(words[found[0]]), case.url)
        rows.append(f"  new Case({json.dumps([url, case.body, case.body_type], ensure_ascii=False)[1:-1]}),\n")
    source = Path(__file__).with_name("ask.temper").read_text() + f"let cases(): List<Case> {{ [\n{''.join(rows)}] }}\n"
    return server, harness.write(root, {"config.temper.md": harness.config("asker"), "ask.temper": source})


def assert_lines(test, table, done):
    lines = harness.succeeded(done).splitlines()
    test.assertEqual(len(lines), len(table), lines)
    for case, line in zip(table, lines, strict=True):
        with test.subTest(case.name):
            test.assertEqual(line, line_for(case.wanted))


def check_cases(test, backend, table=cases.CASES, env=None):
    """Gives the targets of the requests that the server saw."""
    server, root = start(test, table)
    assert_lines(test, table, harness.tempest("run", "-b", backend, "-w", ".", cwd=root, env=DIRECT | (env or {})))
    return server.targets


def check_time_limit(test, backend):
    """Shortens std/net's minute in the program's text form, so that the test does not wait that long."""
    _, root = start(test, cases.LATE)
    program, count = re.subn(r"\b60000\b", "2000", harness.succeeded(harness.tempest("ir", "-w", ".", cwd=root)))
    test.assertGreater(count, 0)
    folder = harness.write(harness.scratch(), {"late.tmpl": program})
    assert_lines(test, cases.LATE, harness.tempest("run", "-b", backend, "late.tmpl", cwd=folder, env=DIRECT))
