#include <doctest/doctest.h>

#include <tempest/tempest.hpp>

using namespace tempest;

static_assert(holds<pipeline<errors, coroutines, naming>::check<>>);
static_assert(std::is_same_v<pipeline<errors, naming, coroutines>::check<>, pass_forbids<coroutines, named>>);

namespace {

struct twice {
  static constexpr word extension = 0;
  static constexpr std::string_view tag = "twice";
  ref value;
};

struct extended : with<core, twice> {};

struct doubling : pass {
  static constexpr std::string_view tag = "doubling";
  using removes = set<twice>;

  static ref lower(twice node, ref, lowering<doubling>& make) {
    return make.apply(op::int32_mul, {node.value, make.int32(2)}, type::int32);
  }
};

struct idle : pass {
  static constexpr std::string_view tag = "idle";
  using removes = set<twice>;

  static void run(lowering<idle>&) {}
};

struct complaining : doubling {
  static constexpr bool only_removes = true;

  static void run(lowering<complaining>& make) { make.ir.problems.warn("Ran", {}, "ran"); }
};

static_assert(std::is_same_v<select_passes<core, set<errors, doubling>>, pipeline<doubling>>);
static_assert(std::is_same_v<insert_before<pipeline<errors>, errors, doubling>, pipeline<doubling, errors>>);
static_assert(std::is_same_v<insert_after<pipeline<errors>, errors, doubling>, pipeline<errors, doubling>>);
static_assert(std::is_same_v<replace_pass<pipeline<idle, errors>, idle, doubling>, pipeline<doubling, errors>>);

program<extended> source() { return read_program<extended>("t.tmpl", "(tempest 1) (body (twice 4 : Int32))"); }

}  // namespace

TEST_CASE("an embedder's pass lowers its kind, and leaves the input alone") {
  program<extended> const before = source();
  std::string seen;
  program<core> const after =
      pipeline<doubling>::run(before, {}, [&](std::string_view tag, store const&) { seen += tag; });
  CHECK(seen == "doubling");
  CHECK(to_text(after) == "(tempest 1)\n(body\n  (op int32_mul 4 2))\n");
  CHECK(to_text(before) == "(tempest 1)\n(body\n  (twice 4 : Int32))\n");
}

TEST_CASE("a pass that breaks its contract is named") {
  auto const result = pipeline<idle>::run(source());
  REQUIRE(result.problems().size() == 2);
  CHECK(result.problems()[0].message == "this dialect has no `twice`");
  CHECK(result.problems()[1].message == "the program is not valid after the pass `idle`");
  CHECK(result.ir().libraries.empty());
}

TEST_CASE("an operand that does not suit what a kind is lowered to is reported, also with NDEBUG") {
  auto const result =
      pipeline<doubling>::run(read_program<extended>("t.tmpl", "(tempest 1) (body (twice true : Int32))"));
  REQUIRE(result.problems().has_errors());
  CHECK(result.problems()[0].message == "this has the type `Boolean`, where `Int32` is wanted");
  static_assert(detail::lowers_embedders_kind<extended, doubling> && !detail::lowers_embedders_kind<core, errors>);
}

TEST_CASE("a pass that only removes runs only where there is something to remove") {
  CHECK(pipeline<complaining>::run(source()).problems()[0].code == "Ran");
  CHECK(pipeline<doubling, complaining>::run(source()).problems().empty());
}

TEST_CASE("a program is checked against the dialect asked for") {
  CHECK(checked<extended>(source().ir()).problems().empty());
  CHECK(checked<core>(source().ir()).problems()[0].code == "WrongDialect");
}

namespace {

/// The program has a function called `f`.
template <class Base>
struct has_f : Base {
  static void verify(store& ir) {
    bool found = false;
    for_declarations(ir, [&](symbol id) { found = found || ir.name_of(id) == "f"; });
    if (!found) ir.problems.error("NoF", {}, "there is no `f`");
  }
};

template <class Fact>
struct claiming : pass {
  static constexpr std::string_view tag = "claiming";
  using adds = set<Fact>;

  static void run(lowering<claiming>&) {}
};

/// The last report about a program with a function of this name, which nothing uses.
template <class... Passes>
std::string verdict_on(std::string const& function) {
  auto const result =
      pipeline<Passes...>::run(read_program("t.tmpl", "(tempest 1) (function " + function + " [] (block))"));
  return result.problems().empty() ? "" : result.problems()[result.problems().size() - 1].message;
}

}  // namespace

TEST_CASE("a fact is verified after its pass and at the end, and a milestone only after its pass" *
          doctest::skip(!detail::audits_passes)) {
  CHECK(verdict_on<claiming<has_f<fact>>>("f") == "");
  CHECK(verdict_on<claiming<has_f<fact>>>("g") == "the program is not valid after the pass `claiming`");
  CHECK(verdict_on<claiming<has_f<milestone>>>("g") == "the program is not valid after the pass `claiming`");
  CHECK(verdict_on<claiming<has_f<fact>>, prune>("f").ends_with("a pass has broken an earlier one's fact"));
  CHECK(verdict_on<claiming<has_f<milestone>>, prune>("f") == "");
}
