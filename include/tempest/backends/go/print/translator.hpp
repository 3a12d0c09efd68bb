// Go's statements, and the bodies of its functions.
#pragma once

#include <span>
#include <string>

#include <tempest/backends/go/passes/kinds.hpp>
#include <tempest/backends/go/print/conversions.hpp>

namespace tempest::go {

/// Whether it is a constructor whose body is in a second function, without its guards.
inline bool is_bypassed(store const& ir, symbol id) {
  return ir[id].is(trait::bypassed) || ir[id].is(trait::bypassed_by_all);
}

class translator : public conversion_printer<translator> {
 public:
  using conversion_printer::conversion_printer;
  using conversion_printer::write;

  // Functions.

  /// Writes the parameters, after `first` if that is not empty, and then the results.
  void write_signature(symbols parameters, type signature, std::string_view first = "") {
    put('(', first);
    for (symbol const& parameter : ir[parameters]) {
      put(first.empty() && &parameter == ir[parameters].data() ? "" : ", ", parameter, ' ', ir[parameter].type);
    }
    put(')', file.results(signature));
  }

  /// Writes ` {` and on to `}`. `declared` is none for a closure or a top level.
  void write_body(std::span<ref const> steps, type signature, symbol declared = symbol::none) {
    symbol const made = ir[declared].role == role::constructor ? ir.definition_of(declared).receiver : symbol::none;
    scoped const function(function_, {signature, declared, made, steps.empty() ? ref::none : steps.back()});
    scoped const outermost(depth_, 1U);
    put(" {");
    out.open_block();
    if (!is_bypassed(ir, declared)) write_guards(declared);
    for (ref const step : steps) statement(step);
    bool const gives_something = present(made) ? !ir.is<construct>(function_.last) : ir[signature].bubbles != 0;
    if (gives_something && can_complete(ir, function_.last) && (present(made) || ir[signature].result == type::void_)) {
      write(return_{}, ref::none, prec::lowest);
      line();
    }
    out.close_block();
    put('}');
  }

  /// Copies the lists and maps that a function keeps.
  void write_guards(symbol function) {
    for (symbol const parameter : ir[ir.definition_of(function).parameters]) {
      if (ir[parameter].is(trait::copied)) line(parameter, " = ", copier_of(ir[parameter].type), '(', parameter, ')');
    }
  }

  std::string_view copier_of(type collection) {
    file.use("temper");
    bool const is_flat_list = ir[collection].kind == type_kind::list && collection_depth(ir, collection) == 1;
    return is_flat_list ? "temper.CopyList" : "temper.Copy";
  }

  std::span<ref const> steps_of(ref body) const { return ir[ir.as<block>(body).statements]; }

  void write(lambda node, ref at, prec /*needed*/) {
    put("func");
    write_signature(node.parameters, ir.type_of(at));
    write_body(steps_of(node.body), ir.type_of(at));
  }

  void write(construct node, ref at, prec /*needed*/) {
    bool const is_last = at == function_.last;
    type const made = ir[function_.made].type;
    put(is_last ? "return &" : "this := &", file.type_name(made).substr(1));
    std::vector<symbol> const fields = fields_of(ir, ir[made].declared);
    separated("{", fields.size(), "}", [&](std::size_t index) {
      put(storage_spelling(ir, names, fields[index]), ": ", ir[node.values][index]);
    });
    line(is_last && fails() ? ", nil" : "");
    if (!is_last && !ir[function_.made].is(trait::read)) line("_ = this");
  }

  void write(return_ node, ref /*at*/, prec /*needed*/) {
    put("return");
    if (present(function_.made)) put(" this");
    if (present(node.value) && ir[function_.declared].is(trait::result_copied)) {
      put(' ', copier_of(ir.type_of(node.value)), is_fallible(ir, node.value) ? "Result(" : "(");
      exact(node.value);
      put(')');
    } else if (present(node.value)) {
      put(' ', node.value);
    }
    if (fails() && !is_fallible(ir, node.value)) put(gives_value() ? ", nil" : " nil");
  }

  // Variables.

  void write(get node, ref /*at*/, prec /*needed*/) {
    if (node.variable == updated_) return put("previous");
    put(node.variable, is_shared(ir, node.variable) ? ".Load()" : "");
  }

  void write(let node, ref /*at*/, prec /*needed*/) {
    if (ir[node.variable].role == role::variable || is_unread(node.variable))
      return store_in(node.variable, node.value);
    if (!present(node.value) || ir.is<null_literal>(node.value))
      return put("var ", node.variable, ' ', ir[node.variable].type);
    put(node.variable, " := ");
    exact(node.value);
  }

  void write(assign node, ref at, prec needed) {
    bool const is_plain =
        !is_shared(ir, node.variable) && !is_unread(node.variable) && !is_read_of(ir, node.value, node.variable);
    is_plain ? conversion_printer::write(node, at, needed) : store_in(node.variable, node.value);
  }

  void write(atomic_update node, ref /*at*/, prec /*needed*/) {
    type const of = ir[node.variable].type;
    put(node.variable, ".Update(func(previous ", of, ") ", of, " {");
    scoped const updating(updated_, ir.has(node.value, effects::closes) ? symbol::none : node.variable);
    out.open_block();
    line("return ", node.value);
    out.close_block();
    put("})");
  }

  void write(set_field node, ref at, prec needed) {
    if (is_stored_here(node.field)) return conversion_printer::write(node, at, needed);
    type const holder = supertype_of(ir, ir.type_of(node.object), ir[node.field].owner);
    write_call([&] { write_member(node.object, holder, setter_spelling(ir, names, node.field)); }, {&node.value, 1});
  }

  // Statements.

  void statement(ref node) {
    ref const value = ir.is<let>(node) ? ir.as<let>(node).value : node;
    symbol const variable = ir.is<let>(node) ? ir.as<let>(node).variable : symbol::none;
    if (!present(value) && (ir[variable].role == role::variable || is_unread(variable))) return;
    if (!is_fallible(ir, value)) return conversion_printer::statement(node);
    if (present(variable) && !is_unread(variable)) {
      line(variable, ", err := ", value);
      put("if err != nil {");
    } else {
      write_attempt(value, "_");
    }
    out.open_block();
    write_failure();
    line("err");
    out.close_block();
    line('}');
  }

  void clause(ref node) { put(ir.is<operation>(node) && ir.type_of(node) != type::void_ ? "_ = " : "", node); }
  bool is_own_compound(ref node) const { return ir.is<landing>(node); }

  void write(bubble node, ref /*at*/, prec /*needed*/) {
    write_failure();
    fill(present(node.error) ? "$0" : "`temper`.ErrBubble", node.error);
  }

  /// Only the first statement of its body may fail.
  void write(try_ node, ref /*at*/, prec /*needed*/) {
    auto const steps = steps_of(node.body);
    auto const [variable, value] =
        ir.is<assign>(steps.front()) ? ir.as<assign>(steps.front()) : assign{symbol::none, steps.front()};
    bool const is_kept = present(variable) && !is_unread(variable);
    write_attempt(value, is_kept ? "got" : "_");
    indented(node.handler);
    if (is_kept || steps.size() > 1) {
      put("} else {");
      out.open_block();
      if (is_kept) line(variable, is_shared(ir, variable) ? ".Store(got)" : " = got");
      for (ref const step : steps.subspan(1)) statement(step);
      out.close_block();
    }
    line('}');
  }

  /// A label, like a `case`, stands further out than the statements round it.
  void write(landing node, ref /*at*/, prec /*needed*/) {
    out.close_block();
    put(node.label, ':');
    out.open_block();
  }

  void write(switch_ node, ref /*at*/, prec /*needed*/) {
    put("switch ");
    exact(node.subject);
    line(" {");
    for (ref const arm : ir[node.cases]) expression(arm);
    if (present(node.otherwise)) {
      put("default:");
      write_arm(node.otherwise);
    }
    line('}');
  }

  void write(case_ node, ref /*at*/, prec /*needed*/) {
    separated("case ", ir[node.values].size(), ":", [&](std::size_t index) { put(ir[node.values][index]); });
    write_arm(node.body);
  }

  void write(for_ node, ref /*at*/, prec /*needed*/) {
    put("for ");
    if (present(node.start)) {
      auto const [variable, value] = ir.as<let>(node.start);
      is_unread(variable) ? put("_ = ") : put(variable, " := ");
      exact(value);
    }
    put("; ");
    if (!is_true(node.condition)) put(node.condition);
    put("; ");
    if (ir[node.steps].size() == 1) {
      clause(ir[node.steps].front());
    } else {
      put("func()");
      write_body(ir[node.steps], ir.types.function(types::none, type::void_));
      put("()");
    }
    put(" {");
    enclosed(node.body);
  }

  void each_header(for_each node) {
    is_unread(node.variable) ? put("for range ") : put("for _, ", node.variable, " := range ");
    put(node.sequence, " {");
  }

 private:
  struct open_function {
    type signature = type::none;
    symbol declared = symbol::none;
    symbol made = symbol::none;  ///< The receiver, if it is a constructor.
    ref last = ref::none;        ///< Its last statement.
  };

  bool fails() const { return ir[function_.signature].bubbles != 0; }
  bool gives_value() const { return present(function_.made) || ir[function_.signature].result != type::void_; }

  /// Go refuses a local that nothing reads.
  bool is_unread(symbol id) const { return ir[id].role == role::local && !ir[id].is(trait::read); }

  /// For a variable of the module, or a local whose value does not change or does not matter.
  void store_in(symbol variable, ref value) {
    if (is_shared(ir, variable)) return put(variable, ".Store(", value, ')');
    if (ir[variable].role == role::variable) return put(variable, " = ", value);
    put("_ = ");
    exact(value);
  }

  /// Opens the `if` that tests whether a call or an operation has failed.
  void write_attempt(ref attempt, std::string_view result) {
    put("if ");
    if (ir.type_of(attempt) != type::void_) put(result, ", ");
    put("err := ", attempt, "; err != nil {");
  }

  /// All but the error.
  void write_failure() {
    put("return ");
    if (gives_value()) put(present(function_.made) ? "nil" : file.zero_of(ir[function_.signature].result), ", ");
  }

  /// A label must have a statement after it.
  void write_arm(ref body) {
    out.open_block();
    statements(body);
    if (!steps_of(body).empty() && ir.is<landing>(steps_of(body).back())) line("break");
    out.close_block();
  }

  open_function function_;
  symbol updated_ = symbol::none;  ///< The variable whose new value is being written.
};

}  // namespace tempest::go
