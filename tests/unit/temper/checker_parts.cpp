// Parts of the checker, each with only what it needs and no module to check.
#include <doctest/doctest.h>

#include <tempest/temper/check/names/scopes.hpp>
#include <tempest/temper/check/types/inference.hpp>

namespace tempest::temper::detail {
namespace {

struct scopes_alone {
  store ir;
  program_tables tables{ir};
  frame here;
  interface_chains chains{ir};
  reporter errors{tables};
  subtyping relations{tables};
  type_heads heads{tables, {nullptr}};
  member_table members{tables, {here, chains, relations, heads}};
  scopes names{tables, {here, errors, members, [](word) { return meaning(type::string); }}};

  meaning meaning_of(std::string_view text) { return names.meaning_of(ir.names.intern(text)); }
};

TEST_CASE_FIXTURE(scopes_alone, "a local hides the module's name, which hides core's") {
  name const text = ir.names.intern("Int");
  symbol const local = tables.make.fresh("Int", type::boolean);
  CHECK(meaning_of("missing").is == sense::none);
  CHECK(meaning_of("Int") == meaning(type_kind::int32));

  names.bind_in_module(text, type::float64, {});
  {
    auto const block_scope = names.open();
    names.bind(text, local);
    CHECK(meaning_of("Int") == meaning(local));
    auto const at_top_level = names.hide_locals();
    CHECK(meaning_of("Int") == meaning(type::float64));
  }
  CHECK(meaning_of("Int") == meaning(type::float64));

  meaning const space = names.finish_module({symbol::none, {text}, {{text, type::float64}}});
  CHECK(meaning_of("Int") == meaning(type_kind::int32));
  CHECK(names.find_export(space, text) == meaning(type::float64));
}

TEST_CASE_FIXTURE(scopes_alone, "a name that may be an alias is resolved when it is asked for") {
  names.bind_in_module(ir.names.intern("Text"), {sense::pending, 0}, {});
  CHECK(meaning_of("Text") == meaning(type::string));
}

TEST_CASE("inference joins what arguments say, unless the type is known exactly") {
  store ir;
  program_tables tables(ir);
  subtyping relations(tables);
  symbol const parameter = store::op_parameters[0];
  type const pattern = ir[parameter].type;
  inference solver(ir, relations);
  solver.add_parameter(parameter);
  CHECK(solver.hint_for(pattern) == type::none);

  solver.learn(pattern, type::int32, evidence::joined);
  solver.learn(pattern, ir.types.nullable(type::never), evidence::joined);
  inference trial = solver;
  trial.learn(ir.types.core(type_kind::list_builder, {pattern}), ir.types.core(type_kind::list_builder, {type::string}),
              evidence::joined);
  CHECK(trial.conclude()[0] == type::string);
  CHECK(solver.conclude()[0] == ir.types.nullable(type::int32));
}

}  // namespace
}  // namespace tempest::temper::detail
