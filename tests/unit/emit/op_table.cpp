// The rows that a table gets for the operations that only passes make.
#include <doctest/doctest.h>

#include <tempest/emit/op_table.hpp>

using namespace tempest;

namespace {

constexpr op_row own_rows[] = {
    {op::list_get, spell::function("at")},
    {op::int32_div_nonzero, spell::function("quotient")},
    {op::int32_div_positive, spell::infix("/", prec::multiplicative)},
};

op_spelling const& spelling_of(op id) { return completed_table<spell::custom, own_rows>[index_of(id)].how; }

}  // namespace

TEST_CASE("an unchecked operation without a row has that of the nearest one that claims less") {
  CHECK(spelling_of(op::list_get_within).text == "at");
  CHECK(spelling_of(op::int32_div_natural).text == "/");
  CHECK(spelling_of(op::int32_div_nonzero).text == "quotient");
  CHECK(spelling_of(op::int32_wrap_high).shape == op_spelling::form::same);
}
