// Go's conversions, and its tests of nulls and types. The runtime does those that depend on a type argument.
#pragma once

#include <string>

#include <tempest/backends/go/print/expressions.hpp>
#include <tempest/support/format.hpp>

namespace tempest::go {

/// What `TemperIs` calls an interface. Go's own test would take any type with the right methods for it.
inline std::string interface_label(store const& ir, symbol nominal) {
  symbol const module = ir[nominal].owner;
  return in_quotes(fmt::format("{}/{}.{}", ir.name_of(ir[module].owner), ir.name_of(module), ir.spelling(nominal)),
                   language.strings);
}

template <class Self>
class conversion_printer : public expression_printer<Self> {
  using base = expression_printer<Self>;

 public:
  using base::base;
  using base::bracket, base::exact, base::file, base::fill, base::ir, base::put, base::write;

  /// Whether it is an upcast that Go makes by itself, where it knows the type wanted.
  bool is_silent(ref node) {
    if (!ir.template is<upcast>(node)) return false;
    type const from = ir.type_of(ir.template as<upcast>(node).value), to = ir.types.non_null(ir.type_of(node));
    if (ir.types.is_nullable(from)) return file.is_interface(ir.types.argument(from)) && file.is_interface(to);
    if (is_parameter(from)) return file.is_constraint(to);
    return ir[from].kind != type_kind::listed && file.is_interface(to);
  }

  /// Writes a value as a primary expression of a type above or below its own.
  void write_as(ref value, type to) {
    type const from = ir.type_of(value);
    if (from == to || are_alike(from, to)) return exact(value, prec::primary);
    write_runtime_call("Convert", to, value);
  }

  void write(upcast node, ref at, prec needed) {
    if (is_silent(at)) return exact(node.value, needed);
    type_kind const from = ir[ir.type_of(node.value)].kind;
    if (ir[ir.type_of(at)].kind == type_kind::listed) {
      if (from == type_kind::list) return fill("`temper`.View($0)", node.value);
      if (from == type_kind::list_builder) return fill("$.0.View()", node.value);
    }
    write_as(node.value, ir.type_of(at));
  }

  void write(downcast node, ref at, prec /*needed*/) {
    type const from = ir.type_of(node.value), to = ir.type_of(at);
    bool const is_held_as_it_is = !is_parameter(to) && !ir.types.is_nullable(to) && ir[to].kind != type_kind::listed;
    if (from == to || !file.is_interface(from) || !is_held_as_it_is) return write_as(node.value, to);
    exact(node.value, prec::primary);
    put(".(", to, ')');
  }

  void write(some node, ref at, prec needed) {
    type const held = ir.type_of(node.value);
    if (file.has_nil(held)) return exact(node.value, needed);
    is_parameter(held) ? write_runtime_call("Some", ir.type_of(at), node.value)
                       : write_runtime_call("Ptr", type::none, node.value);
  }

  void write(non_null node, ref at, prec needed) {
    type const held = ir.type_of(at);
    if (file.has_nil(held)) return exact(node.value, needed);
    if (has_null_twin(ir, ir[held].declared)) return write_runtime_call("Unwrap", held, node.value);
    this->write_dereference(node.value, needed);
  }

  void write(is_null node, ref /*at*/, prec needed) { write_null_test(node.value, true, needed); }

  void write_null_test(ref value, bool wants_null, prec needed) {
    type const of = ir.type_of(value);
    if (!is_parameter(of) && file.zero_of(of) == "nil" && !ir.template is<some>(value))
      return write_comparison(value, wants_null ? " == nil" : " != nil", needed);
    auto const guard = bracket(prec::unary, needed);
    if (!wants_null) put('!');
    write_runtime_call("IsNull", type::none, value);
  }

  void write(is_type node, ref /*at*/, prec needed) {
    type const from = ir.type_of(node.value);
    type_kind const wanted = ir[node.target].kind;
    if (are_alike(from, node.target)) {
      if (wanted == type_kind::string_index) return write_comparison(node.value, " >= 0", needed);
      if (wanted == type_kind::no_string_index) return write_comparison(node.value, " < 0", needed);
      if (wanted == type_kind::value_result) return fill("$.0.Ok", node.value);
      if (wanted == type_kind::done_result) return fill("$.0.IsDone()", node.value);
    }
    if (symbol const tested = ir[node.target].declared; ir[tested].role == role::interface) {
      scoped const nested(this->depth_, this->depth_ + 1);
      fill("`temper`.Implements[");
      put(node.target, "](");
      exact(node.value);
      return put(", ", interface_label(ir, tested), ')');
    }
    write_runtime_call(file.is_object(node.target) && !is_parameter(from) ? "IsObject" : "Is", node.target, node.value);
  }

 private:
  bool is_parameter(type of) const { return ir[of].kind == type_kind::parameter; }

  /// Whether both are string indices or a generator's results, which have one Go type.
  bool are_alike(type one, type other) const {
    if (ir.types.is_nullable(one) != ir.types.is_nullable(other)) return false;
    core_kinds const both = core_kinds_of({ir[ir.types.non_null(one)].kind, ir[ir.types.non_null(other)].kind});
    return std::ranges::any_of(lookalikes, [&](core_kinds group) { return (group & both) == both; });
  }

  void write_runtime_call(std::string_view function, type argument, ref value) {
    this->use("temper");
    put('.', function);
    if (present(argument)) put('[', argument, ']');
    put('(');
    exact(value);
    put(')');
  }

  void write_comparison(ref value, std::string_view rest, prec needed) {
    auto const guard = bracket(prec::comparison, needed);
    scoped const nested(this->depth_, this->depth_within(prec::comparison, needed) + 1);
    exact(value, above(prec::comparison));
    put(rest);
  }
};

}  // namespace tempest::go
