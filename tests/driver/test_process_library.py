"""A Temper program reaches its arguments, standard input and exit status through tempest/process."""

import subprocess
import unittest

import harness

PROGRAM = """
let { arguments, exit, readAll, readAllBytes, readLine, readLineBytes } = import("tempest/process");

console.log(arguments().join("|") { word => word });
for (var turn = 0; turn < 4; turn += 1) {
  console.log("[${readLine() orelse "not UTF-8"}]");
}
console.log("${readLineBytes().length} ${readAll()} ${readAllBytes().length} ${readLine()}");
exit(259);
"""


class ProcessLibrary(unittest.TestCase):
    def test_arguments_input_and_status(self):
        done = subprocess.run(
            [harness.TEMPEST, "run", "-b", "interp", "--library", "app", "--", "one", "two é"],
            cwd=harness.library("app", PROGRAM),
            input=b"plain\ncr\r\n\n\xff\nraw\r\nall\nthe rest",
            capture_output=True,
            timeout=60,
            check=False,
        )
        expected = "one|two é\n[plain]\n[cr]\n[]\n[not UTF-8]\n5 all\nthe rest 0 null\n"
        self.assertEqual((done.stdout.decode(), done.returncode), (expected, 3), done.stderr)
