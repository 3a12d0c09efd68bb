#include <doctest/doctest.h>

#include <tempest/emit/body_writer.hpp>
#include <tempest/ir/factory.hpp>
#include <tempest/passes/naming/distant_labels.hpp>

using namespace tempest;

namespace {

struct profile
    : with<without<plain, lambda, new_, construct, is_type>, switch_, case_, for_, do_while, labelled, try_, named> {};

constexpr op_row rows[] = {
    {op::int32_add, spell::infix("+", prec::additive)},
    {op::int32_sub, spell::infix("-", prec::additive)},
    {op::int32_mul, spell::infix("*", prec::multiplicative)},
    {op::int32_and, spell::infix("&", prec::bitwise)},
    {op::int32_eq, spell::infix("==", prec::comparison)},
    {op::int32_neg, spell::prefix("-")},
    {op::int32_to_string, spell::method(".text")},
    {op::int32_min, spell::function("`math`.min"), spell::repeating("$<0 < $<1 ? $0 : $1", prec::conditional)},
};
constexpr auto other_rows = rows_for_the_rest<rows>(spell::custom);
constexpr syntax language{.has_increment = true};

struct translator : body_writer<translator, profile> {
  explicit translator(store& nodes) : body_writer(nodes, nodes.problems, language, table_of<rows, other_rows>) {}

  using body_writer::write;
  void write(let node, ref /*at*/, prec /*needed*/) { put("int ", node.variable, " = ", node.value); }
  void each_header(for_each node) { put("for (", node.variable, " : ", node.sequence, ") {"); }
  void use(std::string_view name) { put("lib::", name); }
};

struct fixture {
  store ir;
  factory make{ir};
  symbol n = make.fresh("n", type::int32, flags::mutable_);
  ref a = make.read(n);

  ref binary(op id, ref left, ref right) { return make.apply(id, {left, right}, type::int32); }

  std::string text_of(ref statement) {
    id_marks<symbol> loops;
    detail::mark_distant_labels(ir, statement, {}, loops);
    translator writer(ir);
    writer.statements(statement);
    return writer.out.take();
  }
};

}  // namespace

TEST_CASE_FIXTURE(fixture, "brackets appear only where they are needed, or usual") {
  ref const sum = binary(op::int32_add, a, a);
  CHECK(text_of(binary(op::int32_sub, sum, sum)) == "n + n - (n + n);\n");
  CHECK(text_of(binary(op::int32_mul, sum, make.int32(-1))) == "(n + n) * -1;\n");
  CHECK(text_of(binary(op::int32_eq, binary(op::int32_and, sum, a), sum)) == "((n + n) & n) == n + n;\n");
  CHECK(text_of(make.apply(op::int32_neg, {make.int32(-1)}, type::int32)) == "-(-1);\n");
  CHECK(text_of(make.apply(op::int32_to_string, {make.int32(1)}, type::string)) == "(1).text();\n");
}

TEST_CASE_FIXTURE(fixture, "an operand is repeated only if it is simple") {
  CHECK(text_of(binary(op::int32_min, a, make.int32(2))) == "n < 2 ? n : 2;\n");
  CHECK(text_of(binary(op::int32_min, a, binary(op::int32_add, a, a))) == "lib::math.min(n, n + n);\n");
}

TEST_CASE_FIXTURE(fixture, "a loop is labelled only for a jump that could not reach it bare") {
  symbol const outer = make.label("outer"), inner = make.label("inner");
  ref const arm = make(case_{ir.sequence({make.int32(1)}), make.statements({make.leave(outer)})}, type::void_);
  ref const choice =
      make(switch_{a, ir.sequence({arm}), make.statements({make.write(n, binary(op::int32_mul, a, a))})}, type::void_);
  ref const spin = make(while_{inner, make.boolean(true), make.statements({make.leave(inner)})}, type::void_);
  ref const step = make.write(n, binary(op::int32_add, a, make.int32(1)));
  ref const body = make.statements({choice, spin, make.repeat(outer)});
  CHECK(text_of(make(for_{outer, make.bind(n, make.int32(0)), make.boolean(true), body, ir.sequence({step})},
                     type::void_)) ==
        R"(outer: for (int n = 0;; n++) {
    switch (n) {
        case 1:
            break outer;
        default:
            n *= n;
            break;
    }
    while (true) {
        break;
    }
    continue;
}
)");
}
