// What the code of one LLVM module refers to. Each `use_` gives a name, and declares it unless the module knows it.
#pragma once

#include <string>
#include <string_view>
#include <unordered_set>
#include <utility>
#include <vector>

#include <tempest/backends/c/package/unit.hpp>
#include <tempest/backends/c/print/imports.hpp>
#include <tempest/backends/c/tables/types.hpp>
#include <tempest/backends/llvm/print/types.hpp>

namespace tempest::llvm {

class module_scope {
 public:
  explicit module_scope(store const& nodes) : ir(nodes), foreign(nodes) {}

  store const& ir;
  std::string structs, constants, declarations;
  c::mention_list foreign;  ///< What other files define.

  void start_module() {
    known_.clear();
    laid_out_.clear();
    runtime_names_.clear();
    foreign.clear();
    structs = "%temper_type = type { ptr, i64, i64, ptr, ptr, ptr, ptr }\n";
    structs += "%temper_string = type { i64, ptr, i32, i32, ptr }\n";
    constants.clear();
    declarations.clear();
    byte_arrays_ = 0;
  }

  /// What the module defines needs no declaration.
  void add_definitions(c::unit const& contents) {
    for (symbol const id : contents.functions) known_.insert(id);
    for (symbol const id : contents.variables) known_.insert(id);
    for (symbol const id : contents.descriptors) known_.insert(id);
    for (c::static_text const& each : contents.texts) text_names_[each.text] = each.spelling;
  }

  /// A function of the runtime or of the C library.
  std::string use_external(std::string_view function, type result, std::vector<type> const& parameters,
                           std::string_view attributes = {}) {
    std::string called = '@' + std::string(function);
    if (runtime_names_.insert(called).second) declare_function(called, result, parameters, attributes);
    return called;
  }

  /// A function of the program, or a module's variable.
  std::string use_global(symbol id) {
    std::string called = '@' + std::string(ir.spelling(id));
    if (!known_.insert(id)) return called;
    foreign.add(id);
    if (ir[id].role == role::variable) {
      append(declarations, called, " = external global ", type_held_by(ir, id), "\n");
      return called;
    }
    std::vector<type> parameters;
    for (c::machine_parameter const& each : c::machine_parameters_of(ir, id))
      parameters.push_back(passed_type_of(each));
    declare_function(called, c::machine_result_of(ir, id), parameters, {});
    return called;
  }

  std::string use_descriptor(type of) {
    std::string called = '@' + c::descriptor_name(ir, of);
    symbol const nominal = ir[of].declared;
    bool const is_new = present(nominal) ? known_.insert(nominal) : runtime_names_.insert(called).second;
    if (is_new) append(declarations, called, " = external constant %temper_type\n");
    if (is_new && present(nominal)) foreign.add(nominal);
    return called;
  }

  std::string use_text(name text) const { return '@' + std::string(text_names_.at(text)); }

  /// A C string.
  std::string use_bytes(std::string_view text) {
    std::string called = "@.bytes." + std::to_string(++byte_arrays_);
    append(constants, called, " = private unnamed_addr constant ", spell_bytes(text), "\n");
    return called;
  }

  /// A class's struct, whose first two members are the header.
  std::string use_struct(symbol class_symbol) {
    std::string called = '%' + std::string(ir.spelling(class_symbol));
    if (!laid_out_.insert(class_symbol)) return called;
    append(structs, called, " = type { i64, ptr");
    word index = 2;
    for (symbol const field : native::layout_of(ir, class_symbol).fields) {
      append(structs, ", ", type_held_by(ir, field));
      field_indices_[field] = index++;
    }
    structs += " }\n";
    return called;
  }

  /// After `use_struct` of its class.
  word index_of_field(symbol field) const { return field_indices_.at(field); }

 private:
  void declare_function(std::string_view called, type result, std::vector<type> const& parameters,
                        std::string_view attributes) {
    append(declarations, "declare ", type_of_result(ir, result, side::taking), " ", called, "(");
    for (type const& parameter : parameters) {
      append(declarations, &parameter == parameters.data() ? "" : ", ", type_of_parameter(ir, parameter, side::giving));
    }
    append(declarations, ")", attributes, "\n");
  }

  id_marks<symbol> known_, laid_out_;
  std::unordered_set<std::string> runtime_names_;  ///< Those that are declared.
  id_map<name, std::string_view> text_names_;
  id_map<symbol, word> field_indices_;
  word byte_arrays_ = 0;
};

}  // namespace tempest::llvm
