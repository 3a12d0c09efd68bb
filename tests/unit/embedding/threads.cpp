// Threads that share one program get the same files as one thread alone, and the sanitizer sees no race.
#include <latch>
#include <thread>

#include <tempest/passes/to_core.hpp>

#include <formulas/targets.hpp>
#include <temper/compiling.hpp>

using namespace tempest;

namespace {

std::string all_output(target const& by, program<> const& source) {
  translation const result = by.translate(source, {});
  std::string text = render(result.problems, source.ir().sources);
  for (output_file const& file : result.files) text += file.path + '\n' + file.text;
  return text;
}

void check_side_by_side(store ir, std::string_view expected_word) {
  constexpr std::size_t thread_count = 8;
  auto const source = program<>::adopt(std::move(ir));
  REQUIRE(!source.problems().has_errors());
  // The threads go first, so that they meet whatever is made on first use.
  for (target const& each : all_targets()) {
    CAPTURE(each.id);
    std::vector<std::string> outputs(thread_count);
    {
      std::latch start(thread_count);
      std::vector<std::jthread> threads;
      for (std::string& output : outputs) {
        threads.emplace_back([&] {
          start.arrive_and_wait();
          output = all_output(each, source);
        });
      }
    }
    std::string const alone = all_output(each, source);
    CHECK(alone.find(expected_word) != std::string::npos);
    for (std::string const& output : outputs) CHECK((output == alone));
  }
}

}  // namespace

TEST_CASE("eight threads translate every kind") {
  store tour = driver::read_text_form("tour.tmpl", compiling::read_file("tests/unit/ir/tour.tmpl"));
  check_side_by_side(to_core::run(program<functional>::adopt(std::move(tour))).release(), "slab");
}

TEST_CASE("eight threads translate a Temper library") {
  std::string const text = compiling::read_file("examples/word-count/count.temper");
  check_side_by_side(driver::compile_temper({.libraries = {compiling::library_of(text)}}), "to be or not to be");
}
