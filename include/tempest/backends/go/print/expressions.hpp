// Go's expressions. No line is broken for its length, as `gofmt` breaks none.
#pragma once

#include <algorithm>
#include <cmath>
#include <span>
#include <string_view>
#include <utility>

#include <tempest/backends/go/print/file_scope.hpp>
#include <tempest/backends/go/profile.hpp>
#include <tempest/backends/go/tables.hpp>
#include <tempest/emit/body_writer.hpp>
#include <tempest/passes/boundary/kinds.hpp>

namespace tempest::go {

/// Sets a variable for as long as it lives.
template <class Value>
class [[nodiscard]] scoped {
 public:
  scoped(Value& place, Value value) : place_(place), outer_(std::exchange(place, value)) {}
  scoped(scoped const&) = delete;
  scoped& operator=(scoped const&) = delete;
  ~scoped() { place_ = outer_; }

 private:
  Value& place_;
  Value outer_;
};

/// Literals, operations and calls. `Self` adds the conversions and the statements.
template <class Self>
class expression_printer : public body_writer<Self, profile> {
  using base = body_writer<Self, profile>;

 public:
  expression_printer(store const& nodes, diagnostics& reports)
      : base(nodes, reports, language, operation_table), file(nodes) {
    out.is_unbreakable = true;
  }

  using base::bracket, base::expression, base::fill, base::ir, base::line, base::out, base::put, base::write;

  file_scope file;

  void reference(symbol id) { present(ir[id].owner) ? put(file.name_of(id)) : put(ir.spelling(id)); }
  void write_type(type of) { put(file.type_name(of)); }
  void import_for_host(std::string_view lines) { file.add_host_imports(lines); }
  void inline_argument(ref node) { exact(node, prec::primary); }

  void use(std::string_view package) {
    file.use(package);
    put(package);
  }

  /// Writes a value so that it has its own type where nothing else gives it one.
  void exact(ref node, prec needed = prec::lowest) {
    type const of = ir.type_of(node);
    bool const is_untyped =
        ir.template is<int32_literal, int64_literal, null_literal>(node) && node != variable_literal_;
    if (!is_untyped && !this->self().is_silent(node)) return expression(node, needed);
    std::string const name = file.type_name(of);
    name.starts_with('*') || name.starts_with("func") ? put('(', name, ")(", node, ')') : put(name, '(', node, ')');
  }

  void operand(char letter, ref node, prec needed) {
    type const of = ir.type_of(node);
    scoped const nested(depth_, depth_ + (letter == 'i' ? 1U : 0U));
    if (letter == '\0' || letter == 'i' || ir[of].kind == type_kind::list) return expression(node, needed);
    this->self().write_as(node, ir[of].kind == type_kind::parameter ? view_as(ir, of, type_kind::listed) : of);
    put(letter == 's' ? ".ToList()" : ir[of].kind == type_kind::list_builder ? ".Items" : ".Items()");
  }

  // Literals.

  void write(int32_literal node, ref at, prec needed) { write_number(node, at, node.value < 0, needed); }
  void write(int64_literal node, ref at, prec needed) { write_number(node, at, node.value.get() < 0, needed); }

  /// Go's constants have no infinity, NaN or negative zero.
  void write(float64_literal node, ref at, prec needed) {
    double const value = node.value.get();
    if (std::isnan(value)) return fill("`math`.NaN()");
    if (std::isinf(value)) return fill(value < 0 ? "`math`.Inf(-1)" : "`math`.Inf(1)");
    if (value == 0 && std::signbit(value)) return fill("`math`.Copysign(0, -1)");
    write_number(node, at, value < 0, needed);
  }

  void write(null_literal /*node*/, ref at, prec /*needed*/) { put(file.zero_of(ir.type_of(at))); }

  void write(list_literal node, ref at, prec /*needed*/) {
    constexpr std::size_t most_in_line = 8;
    scoped const outermost(depth_, 1U);
    auto const items = ir[node.items];
    put(ir.type_of(at), '{');
    if (items.size() <= most_in_line)
      return this->separated("", items.size(), "}", [&](std::size_t index) { put(items[index]); });
    out.open_block();
    for (std::size_t index = 0; index < items.size(); ++index) {
      bool const shares_line = ir.height_of(items[index]) == 1 && (index + 1) % most_in_line != 0;
      shares_line&& index + 1 != items.size() ? put(items[index], ", ") : line(items[index], ',');
    }
    out.close_block();
    put('}');
  }

  // Operators.

  void write(concat node, ref /*at*/, prec needed) {
    auto const parts = ir[node.parts];
    if (parts.size() <= 1) return parts.empty() ? put("\"\"") : expression(parts.front(), needed);
    auto const guard = bracket(prec::additive, needed);
    scoped const own(depth_, depth_within(prec::additive, needed));
    for (ref const& part : parts) {
      if (&part != parts.data()) put(depth_ == 1 ? " + " : "+");
      write_deeper(part, prec::multiplicative);
    }
  }

  void write(and_ node, ref /*at*/, prec needed) { write_infix(node.left, "&&", node.right, prec::and_, needed); }
  void write(or_ node, ref /*at*/, prec needed) { write_infix(node.left, "||", node.right, prec::or_, needed); }

  void write(operation node, ref at, prec needed) {
    auto const operands = ir[node.operands];
    if (node.id == op::boolean_not && ir.template is<is_null>(operands.front())) {
      return this->self().write_null_test(ir.template as<is_null>(operands.front()).value, false, needed);
    }
    op_spelling const& how = this->spelling_of(node);
    scoped const opaque(variable_literal_, literal_to_hide(node, how));
    using form = op_spelling::form;
    if (how.shape == form::infix) return write_infix(operands[0], how.text, operands[1], how.level, needed);
    if (how.shape == form::custom) return custom_operation(node, at, needed);
    bool const has_comma = how.shape == form::method     ? operands.size() > 2
                           : how.shape == form::function ? operands.size() > 1
                                                         : how.text.find(", ") != std::string_view::npos;
    scoped const nested(depth_, depth_within(how.level, needed) + (has_comma || how.level == prec::comparison ? 1 : 0));
    this->spell(how, operands, at, needed);
  }

  void custom_operation(operation node, ref at, prec needed) {
    auto const operands = ir[node.operands];
    if (node.id == op::enum_case) return put(enum_cases_.named_by(at));
    if (node.id == op::cell_get) return write_dereference(operands.front(), needed);
    if (node.id == op::list_get) {
      word const outer = depth_;
      scoped const outermost(depth_, 1U);
      operand('l', operands[0], prec::primary);
      depth_ = outer + 1;
      return put('[', operands[1], ']');
    }
    // The conversion rounds the product, which Go may otherwise fuse with a sum.
    if (node.id == op::float64_mul) {
      put("float64(");
      write_infix(operands[0], "*", operands[1], prec::multiplicative, prec::lowest);
      return put(')');
    }
    if (is_plain_shift(node)) {
      return write_infix(operands[0], as_int32(node.id) == op::int32_shl ? "<<" : ">>", operands[1], prec::bitwise,
                         needed);
    }
    use("temper");
    put('.', runtime_function(node.id));
    write_call([] {}, operands);
  }

  bool may_compound(ref update) {
    auto const node = ir.template as<operation>(update);
    return !present(literal_to_hide(node, this->spelling_of(node)));
  }

  // Calls.

  void write(function_ref node, ref /*at*/, prec /*needed*/) {
    put(node.function, file.type_arguments(node.function, node.type_arguments));
  }

  void write(call node, ref /*at*/, prec needed) {
    if (this->inline_call(node, needed)) return;
    write_call([&] { put(node.callee, file.type_arguments(node.callee, node.type_arguments)); }, ir[node.arguments]);
  }

  void write(new_ node, ref at, prec /*needed*/) {
    std::string_view const suffix = bypasses_guards(ir, node.constructor, file.library()) ? unguarded_suffix : "";
    write_call(
        [&] { put(node.constructor, suffix, file.type_arguments(node.constructor, types::none, ir.type_of(at))); },
        ir[node.arguments]);
  }

  void write(call_value node, ref /*at*/, prec /*needed*/) {
    write_call([&] { exact(node.callee, prec::primary); }, ir[node.arguments]);
  }

  void write(call_method node, ref /*at*/, prec /*needed*/) {
    type const holder = supertype_of(ir, ir.type_of(node.receiver), ir[node.member].owner);
    if (!is_only_function(ir, node.member)) {
      return write_call([&] { write_member(node.receiver, holder, method_spelling(node.member)); }, ir[node.arguments]);
    }
    scoped const nested(depth_, depth_ + (present(node.arguments) ? 1 : 0));
    put(node.member, file.type_arguments(node.member, node.type_arguments, holder), '(');
    this->self().write_as(node.receiver, holder);
    for (ref const argument : ir[node.arguments]) put(", ", argument);
    put(')');
  }

  /// Another package, or a class that host code supplies, has only the field's accessors.
  bool is_stored_here(symbol field) const { return file.is_here(field) && !ir[ir[field].owner].is(flags::connected); }

  void write(get_field node, ref /*at*/, prec /*needed*/) {
    type const holder = supertype_of(ir, ir.type_of(node.object), ir[node.field].owner);
    if (is_stored_here(node.field)) return write_member(node.object, holder, storage_spelling(ir, names, node.field));
    write_member(node.object, holder, ir.spelling(node.field));
    put(ir[node.field].is(trait::result_copied) ? unguarded_suffix : "", "()");
  }

  std::string method_spelling(symbol member) const {
    return ir[member].role == role::setter ? setter_spelling(ir, names, member) : std::string(ir.spelling(member));
  }

 protected:
  template <class Callee>
  void write_call(Callee const& write_callee, std::span<ref const> arguments) {
    scoped const nested(depth_, depth_ + (arguments.size() > 1 ? 1 : 0));
    write_callee();
    this->separated("(", arguments.size(), ")", [&](std::size_t index) { expression(arguments[index]); });
  }

  void write_member(ref object, type holder, std::string_view member) {
    type const own = ir.type_of(object);
    this->self().write_as(object, ir[own].kind == type_kind::parameter && !file.is_constraint(holder) ? holder : own);
    put('.', member);
  }

  void write_dereference(ref pointer, prec needed) {
    auto const guard = bracket(prec::unary, needed);
    scoped const outermost(depth_, 1U);
    put('*');
    exact(pointer, prec::unary);
  }

  /// `depth_` within an expression of this level, which is less if that needs brackets.
  word depth_within(prec own, prec needed) const { return own < needed ? std::max(depth_, 2U) - 1 : depth_; }

  /// How deep `gofmt` takes the expression at hand to be. Below the top it puts no blanks round arithmetic.
  word depth_ = 1;

 private:
  void write_deeper(ref node, prec needed) {
    scoped const nested(depth_, depth_ + 1);
    expression(node, needed);
  }

  void write_infix(ref left, std::string_view token, ref right, prec level, prec needed) {
    auto const guard = bracket(level, needed);
    scoped const own(depth_, depth_within(level, needed));
    bool const is_arithmetic = level == prec::bitwise || level > prec::comparison;
    prec const tighter = level == prec::bitwise ? prec::unary : std::max(above(level), prec::comparison);
    bool const chains = level != prec::bitwise && level != prec::comparison;
    if (chains && infix_level_of(left) == level) {
      expression(left, level);
    } else {
      write_deeper(left, chains && is_arithmetic ? level : tighter);
    }
    is_arithmetic&& depth_ > 1 ? put(token) : put(' ', token, ' ');
    write_deeper(right, token == "/" ? prec::number : tighter);
  }

  prec infix_level_of(ref node) const {
    if (ir.template is<and_, or_>(node)) return ir.template is<and_>(node) ? prec::and_ : prec::or_;
    if (!ir.template is<operation>(node)) return prec::primary;
    op_spelling const& how = this->spelling_of(ir.template as<operation>(node));
    return how.shape == op_spelling::form::infix ? how.level : prec::primary;
  }

  template <class Literal>
  void write_number(Literal node, ref at, bool is_negative, prec needed) {
    if (at == variable_literal_) {
      use("temper");
      put(".Value[", ir.type_of(at), "](");
    }
    auto const guard = bracket(is_negative && at != variable_literal_ ? prec::additive : prec::primary, needed);
    base::write(node, at, prec::lowest);
    if (at == variable_literal_) put(')');
  }

  /// Whether it shifts in zeros or the sign by a literal count that needs no mask.
  bool is_plain_shift(operation node) const {
    if (as_int32(node.id) != op::int32_shl && as_int32(node.id) != op::int32_shr) return false;
    ref const count = ir[node.operands].back();
    if (!ir.template is<int32_literal>(count) || is_constant(ir, ir[node.operands].front())) return false;
    std::int32_t const bits = ir.template as<int32_literal>(count).value;
    return bits >= 0 && bits < (is_on_int32(node.id) ? 32 : 64);
  }

  /// Go works out an operation on constants exactly, and refuses an overflow, a zero divisor or a negative index.
  /// This gives the operand that must not be a constant for that reason, or none.
  ref literal_to_hide(operation node, op_spelling const& how) const {
    auto const operands = ir[node.operands];
    if (operands.empty()) return ref::none;
    if (node.id == op::list_get || node.id == op::list_builder_set)
      return value_of(operands[1]) < 0 ? operands[1] : ref::none;
    if (how.text == "/" || how.text == "%") {
      if (value_of(operands[1]) == 0) return operands[1];
    }
    bool const is_go_s_own = (how.shape != op_spelling::form::custom || node.id == op::float64_mul) &&
                             !how.text.starts_with('`') && how.level != prec::comparison;
    auto const is_literal = [&](ref each) { return !std::isnan(value_of(each)); };
    return is_go_s_own && std::ranges::all_of(operands, is_literal) ? operands.front() : ref::none;
  }

  /// NaN unless it is a number's literal.
  double value_of(ref node) const {
    if (ir.template is<int32_literal>(node)) return ir.template as<int32_literal>(node).value;
    if (ir.template is<int64_literal>(node))
      return static_cast<double>(ir.template as<int64_literal>(node).value.get());
    return ir.template is<float64_literal>(node) ? ir.template as<float64_literal>(node).value.get() : std::nan("");
  }

  ref variable_literal_ = ref::none;  ///< The literal that is written as a call, so that Go takes it for no constant.
  enum_cases enum_cases_{ir};
};

}  // namespace tempest::go
