// `lower_to` runs what a profile still needs, from wherever a program stands.
#include <doctest/doctest.h>

#include <string>
#include <string_view>

#include <tempest/passes/lower_to.hpp>
#include <tempest/pipeline/read_program.hpp>

namespace tempest::completing {
namespace {

struct first : pass {
  static constexpr std::string_view tag = "first";
  static void run(lowering<first>& /*make*/) {}
};

struct stamped : fact {
  static void verify(store& /*ir*/) {}
};

struct second : pass {
  static constexpr std::string_view tag = "second";
  using adds = set<stamped>;
  static void run(lowering<second>& /*make*/) {}
};

struct own : with<core, stamped> {
  static constexpr target_rules rules{.id = "own"};
};

struct other : with<core, stamped> {
  static constexpr target_rules rules{.id = "other"};
};

using both = pipeline<first, second>;

template <class Dialect>
std::string passes_run_on(program<Dialect> const& input) {
  std::string tags;
  lower_to<own, both>(input, [&](std::string_view tag, store const& /*ir*/) { (tags += tag) += ' '; });
  return tags;
}

}  // namespace

TEST_CASE("a program gets the passes that it has not had with the profile's rules") {
  program<core> const input = read_program<core>("t.tmpl", R"((tempest 1) (body (op log "a")))");
  CHECK(passes_run_on(input) == "first second ");
  CHECK(passes_run_on(pipeline<first>::run_for<own>(input)) == "second ");
  CHECK(passes_run_on(both::run_for<own>(input)) == "");
  CHECK(passes_run_on(both::run_for<other>(input)) == "first second ");
  CHECK(passes_run_on(both::run(input)) == "first second ");
}

}  // namespace tempest::completing
