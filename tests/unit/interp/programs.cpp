// The interpreter on Temper programs: limits, failures, memory, the host, and calls from C++.
#include <chrono>
#include <string>
#include <vector>

#include <doctest/doctest.h>

#include <driver/units.hpp>
#include <tempest/interp/interpreter.hpp>

using namespace tempest;
using namespace std::string_literals;
using interp::datum;
using interp::status;

namespace {

/// Answers the latest request first, and has no reply for the host `down`.
struct scripted_host : interp::recording_host {
  std::vector<interp::http_request> started;

  std::chrono::sys_days today() override { return std::chrono::year{2024} / 2 / 29; }

  bool start_request(interp::http_request const& request) override {
    started.push_back(request);
    return true;
  }

  std::optional<interp::http_result> wait_for_request(std::chrono::milliseconds /*patience*/) override {
    interp::http_request const request = started.back();
    started.pop_back();
    if (request.url == "http://down/") return interp::http_result{request.id, std::nullopt};
    return interp::http_result{request.id, {{404, request.mime_type, request.method + request.body.value_or("")}}};
  }
};

store compiled(std::string source) {
  driver::compile_request request;
  temper::source_library& library = request.libraries.emplace_back();
  library.root = "sample";
  library.modules.emplace_back().files.push_back({"sample.temper", std::move(source), false, {}});
  store ir = driver::compile_temper(std::move(request));
  INFO(render(ir.problems, ir.sources));
  REQUIRE_FALSE(ir.problems.has_errors());
  return ir;
}

struct loaded {
  explicit loaded(std::string source, interp::options const& chosen = {})
      : machine(compiled(std::move(source)), host, chosen), ended(machine.load(library)) {}

  interp::outcome call(std::string_view function, std::vector<datum> const& arguments = {}) {
    return machine.call(machine.find_function(library, function), arguments);
  }

  scripted_host host;
  interp::interpreter machine;
  symbol library = machine.ir().libraries.back();
  interp::outcome ended;
};

/// What it prints, then why it failed.
std::string output_of(std::string source, interp::options const& chosen = {}) {
  loaded const program(std::move(source), chosen);
  return program.host.output + program.ended.message;
}

constexpr std::size_t mebibyte = 1U << 20U;

}  // namespace

TEST_CASE("a panic has its place and its calls, and no orelse catches it") {
  loaded const program(R"(class Row(public cells: List<Int>) {
  public at(index: Int): Int { cells[index] }
}
let pick(row: Row): Int { row.at(2) orelse 0 }
pick(new Row([1]));)");
  CHECK(program.ended.status == status::panic);
  CHECK(program.ended.message == "index 2 out of bounds for length 1");
  std::string calls;
  for (interp::stack_entry const& entry : program.ended.stack) {
    calls += entry.function + ':' + std::to_string(program.machine.ir().sources.locate(entry.at).line) + ' ';
  }
  CHECK(calls == "Row.at:2 pick:4 <top level>:5 ");
}

TEST_CASE("a bubble that escapes fails this load and the next") {
  loaded program("console.log(\"once\");\nlet fail(): Void throws Bubble { bubble() }\nfail();");
  CHECK(program.ended.status == status::bubble);
  CHECK(program.machine.ir().sources.locate(program.ended.at).line == 2);
  CHECK(program.machine.load(program.library).status == status::bubble);
  CHECK(program.host.output == "once\n");
}

TEST_CASE("recursion, through callbacks too, is limited only by the call depth") {
  loaded program(R"(
    export let plain(n: Int): Int { if (n == 0) { 0 } else { plain(n - 1) + 1 } }
    export let mapped(n: Int): Int { if (n == 0) { 0 } else { [n].map { (m): Int => mapped(m - 1) + 1 }[0] } })");
  CHECK(std::get<int>(program.call("plain", {150'000}).result) == 150'000);
  CHECK(std::get<int>(program.call("mapped", {50'000}).result) == 50'000);
  interp::outcome const endless = program.call("plain", {-1});
  CHECK(endless.message == "stack overflow, 200000 calls deep");
  CHECK(endless.stack.size() == interp::outcome::max_stack_entries);
  CHECK(std::get<int>(program.call("plain", {3}).result) == 3);
}

TEST_CASE("each test has its own fuel, and fails alone") {
  loaded program(R"(
    test("spins") { while (true) {} }
    test("differs") { var n = 1; assert(n == 2); }
    test("counts") { var n = 0; while (n < 5000) { n += 1; } assert(n == 5000); })",
                 {.fuel = 10'000, .with_tests = true});
  std::string report;
  for (symbol const test : program.machine.tests_of(program.library)) {
    interp::test_result const result = program.machine.run_test(test);
    report += result.name + ": " + result.failure.value_or("passed") + '\n';
  }
  CHECK(report == "spins: ran out of steps (the limit is 10000)\ndiffers: expected n == (2) not (1)\ncounts: passed\n");
}

TEST_CASE("time and memory run out cleanly") {
  CHECK(loaded("while (true) {}", {.time = std::chrono::milliseconds(20)}).ended.status == status::out_of_time);
  for (char const* const source : {
           R"(var s = "x"; while (true) { s = "${s}${s}"; })",
           "let b = new ListBuilder<Int>(); while (true) { b.add(1); }",
           "let b = new MapBuilder<Int, Int>(); while (true) { b[b.length] = 1; }",
           "class Link(public next: Link?) {} var l: Link? = null; while (true) { l = new Link(l); }",
       }) {
    CHECK(loaded(source, {.memory = 2 * mebibyte}).ended.status == status::out_of_memory);
  }
}

TEST_CASE("garbage is reclaimed, cycles too, and what is reachable is kept") {
  CHECK(output_of(R"(
    class Ring(public label: String, public var next: Ring?) {}
    let kept = new MapBuilder<String, fn (): String>();
    for (var i = 0; i < 100000; ++i) {
      let ring = new Ring("ring ${i}", null);
      ring.next = ring;
      kept["${i % 10}"] = fn (): String { ring.label };
    }
    let last = kept["3"];
    console.log(last());)",
                  {.memory = 2 * mebibyte}) == "ring 99993\n");
}

TEST_CASE("a chain of a million objects is marked and freed without recursion") {
  CHECK(output_of(R"(
    class Link(public next: Link?) {}
    var chain: Link? = null;
    for (var i = 0; i < 1000000; ++i) { chain = new Link(chain); }
    let length(first: Link?): Int {
      var count = 0;
      var rest = first;
      while (true) { let link = rest; if (link == null) { return count; } rest = link.next; count += 1; }
    }
    console.log("${length(chain)}");)") == "1000000\n");
}

TEST_CASE("sorting is stable at every length, and notices a change") {
  CHECK(output_of(R"(
    for (var n = 0; n < 40; ++n) {
      let items = new ListBuilder<Int>();
      for (var i = 0; i < n; ++i) { items.add(i * 7 % 5 * 100 + i); }
      items.sort { (a, b): Int => a / 100 - b / 100 };
      for (var i = 1; i < n; ++i) { if (items[i - 1] >= items[i]) { console.log("unsorted at ${n}"); } }
    }
    let items = [2, 1].toListBuilder();
    items.sort { (a, b): Int => items.add(0); a - b };)") == "list changed while sorting");
}

TEST_CASE("builders take themselves as operands, and callbacks walk what was there") {
  CHECK(output_of(R"(
    let show(items: Listed<Int>): Void { console.log(items.join("") { (n): String => "${n}" }); }
    let items = [1, 2, 3].toListBuilder();
    items.addAll(items, 1);
    show(items);
    show(items.splice(1, 4, items));
    show(items);
    show(items.filter { (n): Boolean => items.clear(); n > 1 });
    items.removeLast();)") == "112323\n1232\n11123233\n23233\nindex -1 out of bounds for length 0");
}

TEST_CASE("a map keeps its order through many removals") {
  CHECK(output_of(R"(
    let map = new MapBuilder<Int, Int?>();
    for (var i = 0; i < 1000; ++i) { map[i] = i; }
    for (var i = 0; i < 997; ++i) { map.remove(i); }
    map[5] = null;
    map[997] = 0;
    map.forEach { (key, item): Void => console.log("${key}=${item}"); map.clear(); };)") ==
        "997=0\n998=998\n999=999\n5=null\n");
}

TEST_CASE("the host gives the date, and replies in its own order") {
  CHECK(output_of(R"(
    let { Date } = import("std/temporal");
    let { NetRequest } = import("std/net");
    let fetch(name: String): Void {
      let request = new NetRequest("http://${name}/");
      request.post(name, "text/plain");
      let sent = request.send();
      async { (): GeneratorResult<Empty> extends GeneratorFn =>
        do {
          let response = await sent;
          console.log("${response.status} ${response.contentType} ${await response.bodyContent}");
        } orelse console.log("no reply");
      }
    }
    fetch("down");
    fetch("up");
    console.log(Date.today().toString());)") == "2024-02-29\n404 text/plain POSTup\nno reply\n");
}

TEST_CASE("C++ calls exported functions with data and handles") {
  std::string const source = R"(
    export class Tally(public var total: Int) {}
    export let start(from: Int = 10): Tally { new Tally(from) }
    export let add(tally: Tally, words: List<String>): List<Int> {
      for (var i = 0; i < 100000; ++i) { start(i); }
      words.map { (word): Int => tally.total += word.countBetween(String.begin, word.end); tally.total }
    }
    @connected export let elsewhere(): Int;)";
  loaded program(source);
  datum const tally = program.call("start").result;
  std::vector<datum> const words{"a"s, "bc"s};
  CHECK(program.call("add", {program.call("start", {0}).result, words}).ok());
  datum const totals = program.call("add", {tally, words}).result;
  CHECK(std::get<int>(std::get<std::vector<datum>>(totals).at(1)) == 13);
  CHECK(program.call("add", {tally}).message == "no argument for `words`");
  CHECK(program.call("add", {tally, std::vector<datum>{1}}).message == "expected String, but got Int32");
  CHECK(loaded(source).call("add", {tally, words}).message == "the handle is not from this interpreter");
  CHECK(program.call("absent").status == status::panic);
  CHECK(program.call("elsewhere").message ==
        "`elsewhere` has no body: it is connected to host code, which the interpreter cannot run");
}
