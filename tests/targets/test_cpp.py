"""C++ output is clean under strict warnings and sanitizers, and serves a CMake client."""

import functools
import shutil
import unittest
from xml.etree import ElementTree

import harness

STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Werror", "-Wshadow", "-Wconversion", "-Wnull-dereference"]
CURL = ["-Wl,--no-as-needed", "-lcurl"]
SANITIZED = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]

STATE = """
console.log("started");
export var count = 0;
export var trail = "";
export let names = ["a", "b"].map { (name): String => "${name}!" };
export let bump(): Void { count += 1; trail = "${trail}."; }

export class Link(public next: Link?) {}
export let links(length: Int): Link {
  var head = new Link(null);
  for (var i = 0; i < length; i += 1) { head = new Link(head); }
  head
}
export let steps(length: Int): fn (): Int {
  var last = fn (): Int { 0 };
  for (var i = 0; i < length; i += 1) { let before = last; last = fn (): Int { before() + 1 }; }
  last
}

export let later(value: Int): Promise<Int> {
  let result = new PromiseBuilder<Int>();
  async { (): GeneratorResult<Empty> extends GeneratorFn => result.complete(value); }
  result.promise
}
"""

THREADS_CLIENT = """
#include <state/init.cpp>
#include <iostream>
#include <thread>

int main() {
  std::atomic<int32_t> total{0};
  std::vector<std::thread> threads;
  for (int index = 0; index < 8; ++index) {
    threads.emplace_back([&total, index] {
      temper::core::Str const name = state::names()->back();
      for (int turn = 0; turn < 500; ++turn) state::bump();
      total += state::later(index)->get() + name.end_index();
    });
  }
  for (std::thread& thread : threads) thread.join();
  std::cout << state::count() << ' ' << state::trail().size() << ' ' << total << '\\n';
}
"""

ASKER = """
let { NetRequest } = import("std/net");
async { (): GeneratorResult<Empty> extends GeneratorFn =>
  do {
    let response = await new NetRequest("http://notes.test/moved").send();
    console.log("${response.status} ${response.contentType} ${await response.bodyContent}");
  } orelse console.log("broken");
}
"""

OWN_CLIENT = """
#include <asker/init.cpp>
#include <std/net.cpp>

int main() {
  using namespace temper::core;
  net::set_client([](net::Request const& request) -> net::Reply {
    if (request.url == Str("http://notes.test/moved")) return {302, nullptr, nullptr, "Location: kept"};
    return {200, Str("a/b"), request.url};
  });
  asker::global_init_init();
  run_until_idle();
}
"""

CHAINS_CLIENT = """
#include <state/init.cpp>
#include <coroutine>
#include <iostream>

struct Task {
  struct promise_type {
    Task get_return_object() { return {}; }
    std::suspend_never initial_suspend() { return {}; }
    std::suspend_never final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() { std::terminate(); }
  };
};

Task show() { std::cout << co_await state::later(7) << '\\n'; }

int main() {
  state::links(1000000);
  state::steps(300000);
  show();
  temper::core::run_until_idle();
}
"""

ODD_TEXT = 'a "b" \\ ${c} $ENV{HOME} ; ) # ]] @d@'


def own_packages(*options):
    """A copy that the test may take apart."""
    return shutil.copytree(harness.packages("cpp", *options), harness.scratch() / "cpp")


def compiled(compiler, source, include, *options):
    folder = harness.write(harness.scratch(), {"all.cpp": source})
    flags = ["-std=c++14", *STRICT, "-pthread", "-I", include, *options]
    harness.check(harness.tool(compiler), *flags, "all.cpp", "-o", "made", cwd=folder)
    return folder / "made"


def programs():
    return harness.programs("cpp") + harness.folders("targets/cpp")


@functools.cache
def all_output():
    return harness.translated(
        "cpp", harness.work_root(*programs(), *harness.folders("libraries"), *harness.folders("goldens/sources"))
    )


@functools.cache
def everything():
    """All the output as one unit. Its argument is the path of the `main` to run, and the rest are that one's."""
    output = all_output()
    paths = [path.relative_to(output) for path in sorted(output.rglob("*.cpp")) if path.stem != "stack_guard"]
    mains = [path for path in paths if path.name in ("main.cpp", "test.cpp")]
    lines = ["#define TEMPER_TESTS", "#define TEMPER_NET_CURL"]
    lines += [f"#include <{path}>" for path in paths if path not in mains]
    calls = []
    for number, path in enumerate(mains):
        lines += [f"#define main main{number}", f"#include <{path}>", "#undef main"]
        calls.append(f'if (std::string(words[1]) == "{path}") return main{number}(count - 1, words + 1);')
    return "\n".join([*lines, "int main(int count, char** words) {", *calls, "return 2;", "}", ""])


def cmake(source, *options):
    """The folder in which the project was configured and built."""
    build, command = harness.scratch(), harness.tool("cmake")
    flags = ["-DCMAKE_CXX_STANDARD=14", f"-DCMAKE_CXX_FLAGS={' '.join(STRICT)}"]
    harness.check(command, "-S", source, "-B", build, *flags, *options)
    harness.check(command, "--build", build)
    return build


def client_output(finding, *options):
    project = harness.scratch()
    shutil.copy(harness.PACKAGES / "clients/client.cpp", project)
    lists = f"cmake_minimum_required(VERSION 3.10)\nproject(client CXX)\n{finding}\n"
    lists += "add_executable(client client.cpp)\ntarget_link_libraries(client orders hosted)\n"
    return harness.check(cmake(harness.write(project, {"CMakeLists.txt": lists}), *options) / "client")


class Checkers(unittest.TestCase):
    def check_everything(self, compiler, *options):
        made = compiled(compiler, everything(), all_output(), *options, *CURL)
        for program in programs():
            with self.subTest(program.name):
                printed = harness.check(made, f"{program.name}/main.cpp")
                self.assertEqual(printed, (program / "expected.txt").read_bytes().decode())
        tests = 0
        for library in harness.folders("libraries"):
            report = harness.scratch() / "report.xml"
            harness.check(made, f"{library.name}/test.cpp", report)
            tests += len(ElementTree.parse(report).findall(".//testcase"))
        self.assertGreater(tests, 20)

    def test_gcc_has_no_warning_and_keeps_the_answers_when_it_optimises(self):
        self.check_everything("g++", "-O2", "-ffp-contract=off")

    def test_no_other_optimised_build_has_a_warning(self):
        # Clang warns before it optimises, so a level only changes which macros it sees.
        compiled("clang++-19", everything(), all_output(), "-O3", "-fsyntax-only")
        if not harness.UNOPTIMISED:
            compiled("g++", everything(), all_output(), "-O3", "-S")

    def test_the_sanitizers_find_nothing(self):
        self.check_everything("clang++-19", *SANITIZED)

    def test_eight_threads_share_a_module(self):
        made = compiled(
            "clang++-19",
            THREADS_CLIENT,
            harness.translated("cpp", harness.library("state", STATE)),
            "-fsanitize=thread",
        )
        self.assertEqual(harness.check(made), "started\n4000 4000 44\n")

    def test_a_host_may_supply_the_client_of_std_net(self):
        made = compiled("g++", OWN_CLIENT, harness.translated("cpp", harness.library("asker", ASKER)))
        self.assertEqual(harness.check(made), "200 a/b http://notes.test/kept\n")

    def test_long_chains_are_freed_and_cpp20_awaits_a_promise(self):
        made = compiled("g++", CHAINS_CLIENT, harness.translated("cpp", harness.library("state", STATE)), "-std=c++20")
        self.assertEqual(harness.check(made), "started\n7\n")


class Packages(unittest.TestCase):
    def test_a_client_finds_the_installed_packages(self):
        output, prefix = own_packages(), harness.scratch()
        for name in ("orders", "hosted"):
            build = cmake(output / name, f"-DCMAKE_INSTALL_PREFIX={prefix}")
            harness.check(harness.tool("cmake"), "--install", build)
        shutil.rmtree(output)
        finding = "find_package(depot 1.2 REQUIRED)\nfind_package(orders 0.4 REQUIRED)\nfind_package(hosted REQUIRED)"
        self.assertEqual(client_output(finding, f"-DCMAKE_PREFIX_PATH={prefix}"), "ok\n")

    def test_bundled_libraries_are_added_under_any_name(self):
        output = own_packages("--bundle-runtime")
        self.assertEqual(
            [path.parent.name for path in sorted(output.glob("*/CMakeLists.txt"))], ["depot", "hosted", "orders"]
        )
        moved = shutil.move(output / "hosted", harness.scratch() / "vendored copy")
        finding = f'add_subdirectory("{moved}" hosted)\nadd_subdirectory("{output}/orders" orders)'
        self.assertEqual(client_output(finding), "ok\n")

    def test_host_code_runs_unless_it_is_refused(self):
        root = harness.work_root(harness.PACKAGES / "hosted")
        harness.write(root, {"hosted/use.temper": 'console.log("${echo("ab")} ${tallyOf([1])}");\n'})
        for options, expected in (["--bundle-runtime"], "abab 101\n"), (["--no-connected"], "no host code -1\n"):
            self.assertEqual(
                harness.succeeded(harness.tempest("run", "-b", "cpp", "-w", ".", *options, cwd=root)), expected
            )

    def test_a_missing_host_header_is_an_error(self):
        root = harness.work_root(harness.PACKAGES / "hosted")
        (root / "hosted/_connected.hpp").unlink()
        done = harness.tempest("build", "-b", "cpp", "-w", ".", cwd=root)
        self.assertEqual(done.returncode, 1)
        self.assertIn("no `_connected.hpp`", done.stderr)

    def test_the_test_target_reports_to_ctest(self):
        build = cmake(all_output() / "shapes")
        self.assertIn("0 tests failed out of 1", harness.check(harness.tool("ctest"), cwd=build))
        self.assertEqual(len(ElementTree.parse(build / "test-results.xml").findall(".//testcase")), 1)

    def test_odd_text_and_names_stay_what_they_are(self):
        escaped = ODD_TEXT.replace("\\", "\\\\").replace('"', '\\"').replace("$", "\\u0024")
        files = {
            "config.temper.md": f'{harness.config("time")}    export let description = "{escaped}";\n',
            "main/a.temper": 'export let one = 1;\nconsole.log("main");\n',
            "my dir/main/a.temper": 'let { one } = import("../../main");\nconsole.log("${one}");\n',
        }
        output = harness.translated("cpp", harness.write(harness.scratch(), files))
        with (output / "time/CMakeLists.txt").open("a") as lists:
            lists.write('file(WRITE "${PROJECT_BINARY_DIR}/description" "${PROJECT_DESCRIPTION}")\n')
        build = cmake(output / "time")
        self.assertEqual((build / "description").read_text(), ODD_TEXT)
        self.assertEqual(harness.check(build / "time-main"), "main\n1\n")
