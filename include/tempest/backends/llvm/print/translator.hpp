// Writes flat functions as LLVM IR. Each local is an `alloca`, from which LLVM builds the SSA form.
#pragma once

#include <cstdint>
#include <string>

#include <tempest/backends/c/passes/kinds.hpp>
#include <tempest/backends/llvm/print/expressions.hpp>
#include <tempest/ir/accessors.hpp>

namespace tempest::llvm {

class translator : expression_printer {
 public:
  explicit translator(module_scope& within) : expression_printer(within) {}

  void define_function(symbol function, std::string& out) {
    function_ = function;
    start_function();
    take_parameters();
    if (native::is_slot(ir, function)) {
      write_dispatch();
    } else {
      for (ref const step : ir[ir.as<block>(ir.definition_of(function).body).statements]) write_statement(step);
    }
    type const result = c::machine_result_of(ir, function);
    if (is_open()) end_block(result == type::void_ ? "ret void" : "unreachable");
    append(out, "\ndefine ", ir[function].is(c::linked) ? "" : "internal ", type_of_result(ir, result, side::giving),
           " @", ir.spelling(function), "(", list_parameters(side::taking), ") nounwind {\n", allocas, code, "}\n");
  }

 private:
  static std::string label_of(std::int32_t place) { return "place." + std::to_string(place); }

  symbol receiver() const { return ir.definition_of(function_).receiver; }

  void allocate_local(symbol local) { write_alloca(address_of(local), type_held_by(ir, local)); }

  static std::string register_of(c::machine_parameter const& parameter) {
    return '%' + std::string(parameter.spelling) + ".given";
  }

  std::string list_parameters(side own) const {
    std::string text;
    for (c::machine_parameter const& parameter : c::machine_parameters_of(ir, function_)) {
      append(text, text.empty() ? "" : ", ", type_of_parameter(ir, passed_type_of(parameter), own), " ",
             register_of(parameter));
    }
    return text;
  }

  /// For a function with a body, copies each parameter into its local.
  void take_parameters() {
    if (ir[function_].role == role::constructor) allocate_local(receiver());
    for (c::machine_parameter const& parameter : c::machine_parameters_of(ir, function_)) {
      if (!present(parameter.local) || native::is_slot(ir, function_)) continue;
      allocate_local(parameter.local);
      write_store(parameter.of, register_of(parameter), address_of(parameter.local));
    }
  }

  word index_of_slot(symbol slot) {
    if (slot_numbers_.at(slot) == 0) {
      word number = 0;
      for (symbol const each : native::slots_of(ir, ir[slot].owner)) slot_numbers_[each] = ++number;
    }
    return slot_numbers_.at(slot) - 1;
  }

  std::string use_own_descriptor() { return scope.use_descriptor(ir[ir[function_].owner].type); }

  void write_dispatch() {
    std::string const finder = scope.use_external("temper_methods", type::any, {type::any, type::any});
    std::string const table = write_call(finder, type::any, "ptr %self.given, ptr " + use_own_descriptor());
    std::string const method = write_load(type::any, compute_item_address(table, index_of_slot(function_)));
    type const result = c::machine_result_of(ir, function_);
    std::string const given = write_call(method, result, list_parameters(side::giving));
    end_block("ret ", type_of_value(ir, result), given.empty() ? "" : " ", given);
  }

  void write_statement(ref node) {
    switch (ir.kind_id(node)) {
      case id_of<let>:
        allocate_local(ir.as<let>(node).variable);
        if (native::holds_items(ir, ir.as<let>(node).variable)) return;
        [[fallthrough]];
      case id_of<assign>:
      case id_of<native::initialize>: {
        symbol const variable = field<"variable", let, assign, native::initialize>(ir, node);
        std::string const stored = write_value(field<"value", let, assign, native::initialize>(ir, node));
        return write_store(ir[variable].type, stored, address_of(variable));
      }
      case id_of<set_field>: {
        auto const [object, member, given] = ir.as<set_field>(node);
        std::string const stored = write_value(given);
        return write_store(ir[member].type, stored, compute_field_address(write_value(object), member));
      }
      case id_of<construct>: return write_construct(ir.as<construct>(node));
      case id_of<native::place>: return start_block(label_of(ir.as<native::place>(node).number));
      case id_of<native::jump>: return write_jump(ir.as<native::jump>(node));
      case id_of<return_>: return write_return(ir.as<return_>(node).value);
      case id_of<bubble>: return end_block("ret i1 false");
      case id_of<panic>: return write_panic(ir.as<panic>(node).message);
      default: write_value(node);
    }
  }

  void write_jump(native::jump node) {
    std::string const taken = label_of(node.to);
    if (!present(node.condition)) return end_block("br label %", taken);
    std::string const condition = write_value(node.condition), next = add_number("next");
    bool const when = node.when == truth::yes;
    end_block("br i1 ", condition, ", label %", when ? taken : next, ", label %", when ? next : taken);
    start_block(next);
  }

  void write_construct(construct node) {
    std::string const allocator = scope.use_external("temper_allocate", type::any, {type::any});
    std::string const made = write_call(allocator, type::any, "ptr " + use_own_descriptor());
    write_store(type::any, made, address_of(receiver()));
    ref const* given = ir[node.values].data();
    for (symbol const member : fields_of(ir, ir[function_].owner)) {
      std::string const stored = write_value(*given++);
      std::string const address = compute_field_address(made, member);
      if (native::holds_items(ir, member)) {
        copy_items(member, stored, address);
      } else {
        write_store(ir[member].type, stored, address);
      }
    }
  }

  void copy_items(symbol member, std::string const& from, std::string const& to) {
    std::string const copier = scope.use_external("memcpy", type::any, {type::any, type::any, type::int64});
    write_call(copier, type::any, "ptr " + to + ", ptr " + from + ", i64 " + size_of(type_held_by(ir, member)));
  }

  /// A constructor's has no value, and gives the new object.
  void write_return(ref value) {
    type const of = native::result_of(ir, function_);
    bool const may_fail = native::may_fail(ir, function_);
    if (of == type::void_) return end_block(may_fail ? "ret i1 true" : "ret void");
    std::string const given = present(value) ? write_value(value) : write_load(of, address_of(receiver()));
    if (!may_fail) return end_block("ret ", type_of_value(ir, of), " ", given);
    write_store(of, given, "%out.given");
    end_block("ret i1 true");
  }

  void write_panic(name message) {
    std::string const callee = scope.use_external("temper_panic", type::void_, {type::any}, " cold noreturn");
    write_call(callee, type::void_, "ptr " + scope.use_bytes(ir[present(message) ? message : ir.plain_panic]));
    end_block("unreachable");
  }

  symbol function_ = symbol::none;
  id_map<symbol, word> slot_numbers_;  ///< From 1.
};

}  // namespace tempest::llvm
