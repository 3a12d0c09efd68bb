// Writes the bodies of functions as C, from the structured or the flat form.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include <tempest/backends/c/package/unit.hpp>
#include <tempest/backends/c/print/texts.hpp>
#include <tempest/backends/c/profile.hpp>
#include <tempest/backends/c/tables.hpp>
#include <tempest/emit/body_writer.hpp>
#include <tempest/ir/factory.hpp>
#include <tempest/ir/sameness.hpp>

namespace tempest::c {

struct either_form : with<profile, native::place, native::jump> {};

class translator : public body_writer<translator, either_form> {
  using base = body_writer<translator, either_form>;

 public:
  store& ir;  // TO DO: drop this, to read the const store of the shared writer.
  void host_argument(symbol parameter) { expression(factory(ir).read(parameter), prec::primary); }

  translator(store& nodes, bool is_flat)
      : base(nodes, nodes.problems, language, c::operations),
        ir(nodes),
        texts(nodes),
        is_flat_(is_flat),
        array_type_(native::array_type(nodes)) {}

  text_pool texts;
  std::vector<symbol>
      mentioned;  ///< The classes and interfaces, and other libraries' declarations, since `start_file`.

  void start_file() {
    mentioned.clear();
    noted_.clear();
  }

  void note(symbol id) {
    if (noted_.insert(id)) mentioned.push_back(id);
  }

  /// The lines between its braces.
  void function_body(symbol function) {
    definition const& defined = ir.definition_of(function);
    function_ = function;
    read_.clear();
    bool returns = false;
    walk(ir, defined.body, search::everything(), [&](ref node) {
      returns = returns || ir.is<return_>(node);
      if (ir.is<get>(node)) read_.insert(first_symbol(ir, node));
    });
    bool const constructs = ir[function].role == role::constructor;
    if (constructs && is_flat_) {
      declare(ir[defined.receiver].type, "self");
      line(" = NULL;");
    }
    auto const items = native::statements_of(ir, defined.body);
    auto const rest =
        std::find_if(items.begin(), items.end(), [&](ref item) { return !is_flat_ || !ir.is<let>(item); });
    std::for_each(items.begin(), rest, [&](ref item) { base::statement(item); });
    std::for_each(items.begin(), rest, [&](ref item) { excuse(first_symbol(ir, item)); });
    if (present(defined.receiver) && !constructs) excuse(defined.receiver);
    for (symbol const parameter : ir[defined.parameters]) excuse(parameter);
    if (!returns && has_out(ir, function)) line("(void)out;");
    std::for_each(rest, items.end(), [&](ref item) { statement(item); });
  }

  /// A type and what it declares, as in `int32_t count` or `temper_list *items`.
  void declare(type of, std::string_view declarator) {
    put(of, spelling_of_type(of).ends_with('*') || is_object(of) ? "" : " ", declarator);
  }

  void c_string(std::string_view text) {
    if (text.find("??") == std::string_view::npos) return string(text);
    put(in_quotes(text, {.escapes = escape_form::octal_bytes, .backslashed = "?"}));
  }

  std::string descriptor_of(type of) {
    if (is_object(of)) note(ir[of].declared);
    return descriptor_name(ir, of);
  }

  // Hooks.

  void write_type(type of) {
    if (is_object(of)) {
      put(ir[ir.types.non_null(of)].declared, " *");
    } else {
      put(spelling_of_type(of));
    }
  }

  void reference(symbol id) {
    if (!is_local_value(ir[id].role)) note(id);
    put(ir.spelling(id));
  }

  void receiver(ref node) {
    ref const inner = native::uncast(ir, node);
    if (ir.is<get, get_field>(inner) && is_same_in_c(ir.type_of(inner), ir.type_of(node))) return put(inner);
    put("((", ir.type_of(node), ')', bound{inner, prec::unary}, ')');
  }

  void statement(ref node) {
    if (ir.is<native::place>(node)) return write_place(ir.as<native::place>(node));
    base::statement(node);
    if (ir.is<let>(node)) excuse(first_symbol(ir, node));
  }

  void clause(ref node) {
    bool const is_value = ir.type_of(node) != type::void_ && ir.type_of(node) != type::never;
    if (!is_value || ir.is<native::direct_call, native::runtime_call>(node)) return put(node);
    put("(void)", bound{node, prec::unary});
  }

  void custom_operation(operation call, ref /*node*/, prec /*needed*/) {
    std::string_view const function = math_function(call.id);
    if (function.empty()) {
      put("temper_", about(call.id).name);
    } else {
      put(function);
    }
    arguments(call.operands);
  }

  // Kinds.

  using base::write;

  void write(string_literal node, ref /*at*/, prec needed) {
    auto const guard = bracket(prec::unary, needed);
    put('&', texts.name_for(node.value));
  }

  void write(native::zero /*node*/, ref at, prec /*needed*/) { put(zero_of(ir.type_of(at))); }

  void write(native::only_instance /*node*/, ref at, prec needed) {
    auto const guard = bracket(prec::unary, needed);
    put('&', ir[ir.type_of(at)].declared, instance_suffix);
  }

  void write(native::descriptor node, ref /*at*/, prec /*needed*/) { put('&', descriptor_of(node.of)); }
  void write(native::address node, ref /*at*/, prec /*needed*/) { put('&', node.place); }

  void write(native::array node, ref /*at*/, prec /*needed*/) {
    put("(temper_value[]){");
    items(node.items);
    put('}');
  }

  void write(native::argument node, ref /*at*/, prec /*needed*/) {
    put(node.arguments, '[');
    number(node.index);
    put(']');
  }

  /// C converts to and from `void *` by itself.
  void write(native::convert node, ref at, prec needed) {
    type const from = ir.type_of(node.value), to = ir.type_of(at);
    if (is_same_in_c(from, to) || is_void_pointer(from) || is_void_pointer(to)) return expression(node.value, needed);
    auto const guard = bracket(prec::unary, needed);
    put('(', to, ')', bound{node.value, prec::unary});
  }

  /// The two sides must be pointers of one type.
  void conditional(if_ node, ref at, prec needed) {
    if (!is_void_pointer(ir.type_of(at))) return base::conditional(node, at, needed);
    auto const side = [&](ref value) {
      if (!is_void_pointer(ir.type_of(native::uncast(ir, value)))) put("(temper_value)");
      put(bound{value, prec::unary});
    };
    auto const guard = bracket(prec::conditional, needed);
    put(mark::open_chain, bound{node.condition, prec::or_}, mark::gap, "? ");
    side(node.then);
    put(mark::gap, ": ");
    side(node.otherwise);
    put(mark::close);
  }

  void write(native::direct_call node, ref /*at*/, prec /*needed*/) {
    put(node.callee);
    arguments(node.arguments);
  }

  void write(native::runtime_call node, ref /*at*/, prec /*needed*/) {
    put("temper_", ir[node.function]);
    arguments(node.arguments);
  }

  /// Compilers warn of a comparison whose answer they can see.
  void write(operation node, ref at, prec needed) {
    op_spelling const& how = spelling_of(node);
    bool const compares_integers = how.level == prec::comparison && !has_claim(node.id, claims::ieee);
    if (!compares_integers || !is_evident(ir[node.operands][0], ir[node.operands][1])) {
      return base::write(node, at, needed);
    }
    auto const guard = bracket(prec::comparison, needed);
    put("temper_int64_compare");
    arguments(node.operands);
    put(' ', how.text, " 0");
  }

  void write(let node, ref /*at*/, prec /*needed*/) {
    type const of = ir[node.variable].type;
    declare(of, ir.spelling(node.variable));
    if (present(node.value)) {
      put(" = ", node.value);
    } else {
      put(" = ", zero_of(of));
    }
  }

  void write(assign node, ref at, prec needed) {
    is_flat_ ? put(node.variable, " = ", node.value) : base::write(node, at, needed);
  }

  void write(native::initialize node, ref /*at*/, prec /*needed*/) { put(node.variable, " = ", node.value); }

  void write(construct node, ref /*at*/, prec /*needed*/) {
    symbol const owner = ir[function_].owner;
    if (is_flat_) {
      put("self");
    } else {
      declare(ir[owner].type, "self");
    }
    line(" = temper_allocate(&", descriptor_of(ir[owner].type), ");");
    ref const* value = ir[node.values].data();
    for (symbol const field : fields_of(ir, owner)) line("self->", ir.spelling(field), " = ", *value++, ';');
  }

  void write(return_ node, ref at, prec needed) {
    bool const constructs = ir[function_].role == role::constructor;
    if (!native::may_fail(ir, function_)) return constructs ? put("return self") : base::write(node, at, needed);
    if (constructs) line("*out = self;");
    if (present(node.value)) line("*out = ", node.value, ';');
    put("return true");
  }

  void write(panic node, ref /*at*/, prec /*needed*/) {
    put("temper_panic(");
    c_string(present(node.message) ? ir[node.message] : "panic");
    put(')');
  }

  void write(native::jump node, ref /*at*/, prec /*needed*/) {
    if (present(node.condition)) put(node.when == truth::yes ? "if (" : "if (!", node.condition, ") ");
    put("goto L");
    number(node.to);
  }

  // These are written elsewhere.
  void write(native::place /*node*/, ref /*at*/, prec /*needed*/) {}
  void write(native::method_table /*node*/, ref /*at*/, prec /*needed*/) {}

 private:
  bool is_object(type of) const { return ir.types.kind(ir.types.non_null(of)) == type_kind::nominal; }
  bool is_void_pointer(type of) const { return !is_object(of) && spelling_of_type(of) == any_pointer; }

  std::string_view spelling_of_type(type of) const {
    if (of == array_type_) return "const temper_value *";
    type const inner = ir.types.non_null(of);
    return inner != of && native::is_scalar(inner) ? any_pointer : type_spelling(ir.types.kind(inner));
  }

  bool is_same_in_c(type first, type second) const {
    if (is_object(first) || is_object(second)) return ir.types.non_null(first) == ir.types.non_null(second);
    return spelling_of_type(first) == spelling_of_type(second);
  }

  static std::string_view zero_of(type of) {
    return of == type::boolean ? "false" : of == type::float64 ? "0.0" : native::is_scalar(of) ? "0" : "NULL";
  }

  /// Keeps compilers from warning of a variable that nothing reads.
  void excuse(symbol variable) {
    if (!read_.contains(variable)) line("(void)", variable, ';');
  }

  void write_place(native::place node) {
    out.close_block();
    put('L');
    number(node.number);
    put(":;");
    out.open_block();
  }

  bool is_evident(ref left, ref right) const {
    return is_same_tree(ir, native::uncast(ir, left), native::uncast(ir, right));
  }

  bool is_flat_;
  type array_type_;
  id_marks<symbol> noted_, read_;
  symbol function_ = symbol::none;
};

}  // namespace tempest::c
