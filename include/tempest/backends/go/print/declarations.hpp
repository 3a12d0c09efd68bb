// The types, functions and variables of a Go package.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/backends/go/print/comments.hpp>
#include <tempest/backends/go/print/translator.hpp>
#include <tempest/emit/class_plan.hpp>
#include <tempest/emit/module_plan.hpp>

namespace tempest::go {

class declaration_writer {
 public:
  explicit declaration_writer(translator& code) : code_(code), ir_(code.ir), file_(code.file), classes_(code.ir) {}

  /// `key` is what the runtime calls the top level.
  void write_module(module_contents const& contents, std::string const& key) {
    for (symbol const variable : contents.variables) write_variable(variable);
    for (symbol const nominal : contents.types) write_type(nominal);
    for (symbol const function : contents.functions) write_function(function);
    for (symbol const test : contents.tests) {
      start(symbol::none, "func ", derived_spelling(ir_, names, test_body, test));
      finish_function(test);
    }
    if (contents.top_level.empty()) return;
    start(symbol::none, "func init() {");
    code_.out.open_block();
    code_.use("temper");
    code_.put(".Load(", in_quotes(key), ", func() error");
    code_.write_body(contents.top_level, ir_.types.function(types::none, type::void_, true));
    code_.line(')');
    close();
  }

 private:
  /// Starts a declaration of the package, with the doc comment of `documented`.
  template <class... Parts>
  void start(symbol documented, Parts const&... parts) {
    code_.out.blank_lines();
    write_doc(code_.out, ir_, documented);
    code_.put(parts...);
  }

  void close() {
    code_.out.close_block();
    code_.line('}');
  }

  /// Ends a function with this one statement.
  template <class... Parts>
  void finish_with(Parts const&... parts) {
    code_.put(" {");
    code_.out.open_block();
    code_.line(parts...);
    close();
  }

  std::string_view return_for(type signature) const {
    return ir_[signature].result != type::void_ || ir_[signature].bubbles != 0 ? "return " : "";
  }

  void write_variable(symbol variable) {
    type const of = ir_[variable].type;
    start(variable, "var ", variable, ' ');
    if (!is_shared(ir_, variable)) return code_.line(of);
    code_.use("temper");
    code_.line(of == type::int32 || of == type::int64 ? ".IntVar[" : ".Var[", of, ']');
  }

  /// For a function of the package, or a member that one stands for.
  void write_function(symbol function) {
    symbol const owner = ir_[function].owner;
    bool const takes_object = is_instance_member(ir_[function].role);
    start(function, "func ", function, file_.type_parameters(function, takes_object ? owner : symbol::none));
    if (ir_[function].role != role::constructor) {
      return finish_function(function, takes_object ? "this " + file_.type_name(ir_[owner].type) : "");
    }
    definition const& defined = ir_.definition_of(function);
    type const signature = ir_.types.function(types::none, ir_[owner].type, ir_[ir_[function].type].bubbles != 0);
    code_.write_signature(defined.parameters, signature);
    if (is_bypassed(ir_, function)) {
      code_.put(" {");
      code_.out.open_block();
      code_.write_guards(function);
      code_.put("return ", function, unguarded_suffix, file_.type_arguments(function, types::none, ir_[owner].type));
      finish_call_with_parameters(function);
      start(symbol::none, "func ", function, unguarded_suffix, file_.type_parameters(owner));
      code_.write_signature(defined.parameters, signature);
    }
    code_.write_body(code_.steps_of(defined.body), signature, function);
    code_.line();
  }

  /// Ends a function whose last statement passes its parameters on.
  void finish_call_with_parameters(symbol function) {
    auto const parameters = ir_[ir_.definition_of(function).parameters];
    code_.separated("(", parameters.size(), ")", [&](std::size_t index) { code_.put(parameters[index]); });
    code_.line();
    close();
  }

  void finish_function(symbol function, std::string_view first_parameter = "") {
    definition const& defined = ir_.definition_of(function);
    code_.write_signature(defined.parameters, ir_[function].type, first_parameter);
    if (!present(defined.body)) return write_host_call(function);
    code_.write_body(code_.steps_of(defined.body), ir_[function].type, function);
    code_.line();
  }

  void write_host_call(symbol function) {
    code_.put(" {");
    code_.out.open_block();
    code_.put(return_for(ir_[function].type));
    file_.add_host_imports(host_import(ir_, function, "go"));
    if (code_.host_call(function)) {
      code_.line();
      return close();
    }
    std::vector<type> own;
    for (symbol const each : ir_[ir_.definition_of(function).type_parameters]) own.push_back(ir_[each].type);
    code_.put("connected", host_spelling(ir_, names, function),
              file_.type_arguments(function, ir_.types.sequence(own)));
    finish_call_with_parameters(function);
  }

  // Types.

  void write_type(symbol nominal) {
    if (ir_[nominal].is(flags::connected)) return;
    if (is_enum(ir_, nominal)) return write_enum(nominal);
    class_plan const plan = classes_.plan_of(nominal);
    start(nominal, "type ", nominal, file_.type_parameters(nominal), plan.is_class ? " struct {" : " interface {");
    code_.out.open_block();
    plan.is_class ? write_fields(plan) : write_method_list(plan);
    close();
    if (present(plan.constructor)) write_function(plan.constructor);
    for (symbol const member : plan.members) {
      if (ir_[member].role == role::variable) {
        write_variable(member);
      } else if (!outer_spelling(ir_, member).empty()) {
        write_function(member);
      } else if (ir_[member].role == role::field) {
        write_accessors(plan, member);
      } else if (plan.is_class) {
        start_method(plan, member, code_.method_spelling(member));
        finish_function(member);
      }
    }
    if (!plan.is_class) return;
    write_implied_methods(plan);
    write_comparisons(plan);
    write_texts(plan);
  }

  void write_enum(symbol nominal) {
    auto const& cases = ir_.definition_of(nominal).members;
    start(nominal, "type ", nominal, " int32");
    code_.line();
    for (symbol const each : cases) {
      start(each, "const ", each, ' ', nominal, " = ", std::to_string(value_of_case(ir_, each)));
      code_.line();
    }
    start(symbol::none, "func (this ", nominal, ") String() string {");
    code_.out.open_block();
    code_.line("switch this {");
    for (symbol const each : cases) {
      code_.line("case ", each, ':');
      code_.line("\treturn ", in_quotes(ir_.name_of(each), language.strings));
    }
    code_.line('}');
    code_.fill("return `temper`.Int32ToString(int32(this))");
    code_.line();
    close();
  }

  void write_fields(class_plan const& plan) {
    if (ir_[plan.nominal].is(flags::error)) {
      code_.fill("`temper`.Caused");
      code_.line();
      code_.out.blank_lines();
    } else if (plan.fields.empty()) {
      code_.line("_ byte // Objects of no size may share an address.");
    }
    std::size_t widest = 0;
    for (symbol const field : plan.fields) widest = std::max(widest, storage_spelling(ir_, names, field).size());
    for (symbol const field : plan.fields) {
      code_.line(fmt::format("{:{}} ", storage_spelling(ir_, names, field), widest), ir_[field].type);
    }
  }

  /// Whether no type can be below it but the classes of its module. An unexported method then keeps others out.
  bool is_closed(symbol interface) {
    auto const is_own_class = [&](symbol each) {
      return ir_[each].role == role::class_ && !ir_[each].is(flags::connected);
    };
    return ir_[interface].is(flags::sealed | flags::sum) &&
           std::ranges::all_of(classes_.cases.of(interface), is_own_class);
  }

  void write_method_list(class_plan const& plan) {
    if (ir_[plan.nominal].is(flags::error)) code_.line("error");
    for (type const above : plan.bases) code_.line(above);
    for (symbol const member : plan.members) {
      if (!is_instance_member(ir_[member].role) || is_only_function(ir_, member)) continue;
      write_doc(code_.out, ir_, member);
      code_.put(code_.method_spelling(member));
      code_.write_signature(ir_.definition_of(member).parameters, ir_[member].type);
      code_.line();
    }
    if (is_closed(plan.nominal)) code_.line("is_", plan.nominal, "()");
  }

  void start_method(class_plan const& plan, symbol documented, std::string_view heading) {
    start(documented, "func (this ", plan.self, ") ", heading);
  }

  void write_accessors(class_plan const& plan, symbol field) {
    if (ir_[field].is(flags::private_)) return;
    type const of = ir_[field].type;
    std::string const storage = "this." + storage_spelling(ir_, names, field);
    start_method(plan, field, ir_.spelling(field));
    if (ir_[field].is(trait::result_copied)) {
      code_.put("() ", of);
      finish_with("return ", code_.copier_of(of), '(', storage, ')');
      start_method(plan, symbol::none, std::string(ir_.spelling(field)).append(unguarded_suffix));
    }
    code_.put("() ", of);
    finish_with("return ", storage);
    if (!ir_[field].is(flags::mutable_)) return;
    start_method(plan, symbol::none, setter_spelling(ir_, names, field));
    code_.put("(value ", of, ')');
    finish_with(storage, " = ", ir_[field].is(trait::copied) ? std::string(code_.copier_of(of)) + "(value)" : "value");
  }

  /// A method that calls an interface's body.
  void write_inherited(class_plan const& plan, symbol member) {
    type const signature = signature_in(ir_, plan, member);
    auto const taken = ir_.types.arguments(signature);
    std::string arguments = "this";
    start_method(plan, member, code_.method_spelling(member));
    code_.separated("(", taken.size(), ")", [&](std::size_t index) {
      std::string const parameter = fmt::format("_{}", index + 1);
      code_.put(parameter, ' ', taken[index]);
      arguments += ", " + parameter;
    });
    code_.put(file_.results(signature));
    type const holder = supertype_of(ir_, plan.self, ir_[member].owner);
    finish_with(return_for(signature), member, file_.type_arguments(member, types::none, holder), '(', arguments, ')');
  }

  /// The methods that Go or the runtime looks for, and those that the class inherits.
  void write_implied_methods(class_plan const& plan) {
    for (inherited_default const& each : plan.defaults) {
      if (!is_only_function(ir_, each.member)) write_inherited(plan, each.member);
    }
    std::string tests;
    for (type const above : plan.interfaces) {
      tests += (tests.empty() ? "name == " : " || name == ") + interface_label(ir_, ir_[above].declared);
      if (!is_closed(ir_[above].declared)) continue;
      start_method(plan, symbol::none, "is_");
      code_.line(ir_[above].declared, "() {}");
    }
    start_method(plan, symbol::none, "TemperIs(name string) bool");
    finish_with("return ", tests.empty() ? "false" : tests);
    if (ir_[plan.nominal].is(flags::error)) {
      start_method(plan, symbol::none, "Error() string");
      finish_with("return this.Message()");
      start_method(plan, symbol::none, "Unwrap() error");
      finish_with("return this.Cause()");
    }
  }

  /// Whether a method of Go's habits can call this one, which may be none.
  bool is_plain_method(symbol method) const {
    return present(method) && ir_[ir_[method].type].bubbles == 0 && !is_only_function(ir_, method);
  }

  std::string read_of(symbol property) const {
    if (ir_[property].role == role::field) return "this." + storage_spelling(ir_, names, property);
    return "this." + std::string(ir_.spelling(property)) + "()";
  }

  /// `Equal`, `Hash` and `Cmp`, unless the class has a member of that name.
  void write_comparisons(class_plan const& plan) {
    auto const is_free = [&](std::string_view wanted) {
      return std::ranges::none_of(plan.slots,
                                  [&](member_slot const& slot) { return ir_.spelling(slot.first_part()) == wanted; });
    };
    if (is_plain_method(plan.equality) && is_free("Equal")) {
      start_method(plan, symbol::none, "Equal(other ");
      code_.put(ir_.types.argument(signature_in(ir_, plan, plan.equality)), ") bool");
      finish_with("return this.", ir_.spelling(plan.equality), "(other)");
    }
    if (present(plan.equality) && is_free("Hash")) {
      std::string parts;
      for (symbol const field : plan.hashed) parts += (parts.empty() ? "" : ", ") + read_of(field);
      start_method(plan, symbol::none, "Hash() uint64");
      file_.use("temper");
      finish_with("return temper.Hash(", parts, ')');
    }
    if (is_plain_method(plan.ordering) && is_free("Cmp")) {
      start_method(plan, symbol::none, "Cmp(other ");
      code_.put(ir_.types.argument(signature_in(ir_, plan, plan.ordering)), ") int");
      finish_with("return int(this.", ir_.spelling(plan.ordering), "(other))");
    }
  }

  /// `String` is the class's own `toString` if it has one, and else its debug form, which `GoString` always is.
  void write_texts(class_plan const& plan) {
    bool const has_own = is_plain_method(plan.to_string), is_data = is_record(ir_, plan.nominal);
    if (has_own) {
      std::string nulls;
      for (type const each : ir_.types.arguments(signature_in(ir_, plan, plan.to_string)))
        nulls += (nulls.empty() ? "" : ", ") + file_.zero_of(each);
      start_method(plan, symbol::none, "String() string");
      finish_with("return this.", ir_.spelling(plan.to_string), '(', nulls, ')');
    }
    if (!plan.has_debug_form && !is_data) return;
    file_.use("temper");
    for (std::string_view const heading : {"String() string", "GoString() string"}) {
      if (has_own && heading.starts_with("String")) continue;
      start_method(plan, symbol::none, heading);
      finish_with("return temper.Show(this)");
    }
    std::string parts;
    for (symbol const each : is_data ? plan.fields : plan.shown)
      parts += ", " + in_quotes(ir_.spelling(each)) + ", " + read_of(each);
    start_method(plan, symbol::none, "TemperParts() []any");
    finish_with("return []any{", in_quotes(ir_.spelling(plan.nominal)), parts, '}');
  }

  translator& code_;
  store const& ir_;
  file_scope& file_;
  class_planner classes_;
};

}  // namespace tempest::go
