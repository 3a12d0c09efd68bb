// What an LLVM module's functions and data have in common: types, constants, and declarations of what is elsewhere.
#pragma once

#include <bit>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/backends/c/package/unit.hpp>
#include <tempest/backends/c/print/texts.hpp>
#include <tempest/emit/literals.hpp>

namespace tempest::llvm {

constexpr std::string_view type_of_value(type of) {
  switch (of) {
    case type::void_: return "void";
    case type::boolean: return "i1";
    case type::int64: return "i64";
    case type::float64: return "double";
    default: return native::is_scalar(of) ? "i32" : "ptr";
  }
}

/// A Boolean is a byte there, as it is in C.
constexpr std::string_view type_in_memory(type of) { return of == type::boolean ? "i8" : type_of_value(of); }
constexpr std::string_view type_of_parameter(type of) { return of == type::boolean ? "i1 zeroext" : type_of_value(of); }
constexpr std::string_view type_of_result(type of) { return of == type::boolean ? "zeroext i1" : type_of_value(of); }

constexpr std::string_view zero_of(type of) {
  return of == type::float64 ? "0.0" : native::is_scalar(of) ? "0" : "null";
}

/// The type and value of an array with the text and a zero byte.
inline std::string byte_array(std::string_view text) {
  std::string spelled = '[' + std::to_string(text.size() + 1) + " x i8] c\"";
  for (char const letter : text) {
    bool const is_plain = letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
    if (is_plain) {
      spelled += letter;
    } else {
      spelled += '\\';
      append_number(spelled, static_cast<unsigned char>(letter), 16, 2);
    }
  }
  return spelled + "\\00\"";
}

/// A function's result and parameters, as C has them.
struct machine_signature {
  type result;
  std::vector<type> parameters;
};

inline machine_signature signature_of(store const& ir, symbol function) {
  auto const own = ir.types.arguments(ir[function].type);
  machine_signature found{native::may_fail(ir, function) ? type::boolean : native::result_of(ir, function),
                          {own.begin(), own.end()}};
  if (c::has_receiver(ir, function)) found.parameters.insert(found.parameters.begin(), type::any);
  if (c::has_out(ir, function)) found.parameters.push_back(type::any);
  return found;
}

/// Collects what the code of one module refers to.
class module_scope {
 public:
  explicit module_scope(store& nodes) : ir(nodes), texts(nodes) {}

  store& ir;
  c::text_pool texts;
  std::string types, constants, declarations;
  std::vector<symbol> foreign;  ///< What other files define.

  void start(std::span<c::unit const* const> contents) {
    texts.clear();
    known_.clear();
    laid_out_.clear();
    foreign.clear();
    types =
        "%temper_type = type { ptr, i64, i64, ptr, ptr, ptr, ptr }\n%temper_string = type { i64, ptr, i32, i32, ptr "
        "}\n";
    constants.clear();
    declarations.clear();
    bytes_ = 0;
    for (c::unit const* const part : contents) {
      for (symbol const id : part->functions) known_.insert(ir.spelled(id));
      for (symbol const id : part->variables) known_.insert(ir.spelled(id));
      for (symbol const id : part->descriptors) known_.insert(ir.names.intern(c::descriptor_name(ir, ir[id].type)));
    }
  }

  /// Declares a function unless the module knows it.
  void need(name function, machine_signature const& signature, std::string_view attributes = {}) {
    if (!known_.insert(function)) return;
    declarations.append("declare ").append(type_of_result(signature.result)).append(" @").append(ir[function]) += '(';
    for (type const& parameter : signature.parameters) {
      declarations.append(&parameter == signature.parameters.data() ? "" : ", ").append(type_of_parameter(parameter));
    }
    declarations.append(")").append(attributes) += '\n';
  }

  bool knows(name global) const { return known_.contains(global); }

  /// The address of a function or of a module's variable.
  std::string global(symbol id) {
    std::string spelled = '@' + std::string(ir.spelling(id));
    if (knows(ir.spelled(id))) return spelled;
    foreign.push_back(id);
    if (ir[id].role != role::variable) {
      need(ir.spelled(id), signature_of(ir, id));
      return spelled;
    }
    known_.insert(ir.spelled(id));
    declarations.append(spelled).append(" = external global ").append(type_in_memory(ir[id].type)) += '\n';
    return spelled;
  }

  std::string descriptor(type of) {
    std::string const called = c::descriptor_name(ir, of);
    if (known_.insert(ir.names.intern(called))) {
      declarations += '@' + called + " = external constant %temper_type\n";
      if (present(ir[of].declared)) foreign.push_back(ir[of].declared);
    }
    return '@' + called;
  }

  /// The address of a C string.
  std::string bytes(std::string_view text) {
    std::string called = "@.bytes." + std::to_string(++bytes_);
    constants += called + " = private unnamed_addr constant " + byte_array(text) + '\n';
    return called;
  }

  /// The name of a class's struct, whose first two members are the header.
  std::string layout(symbol class_symbol) {
    std::string called = '%' + std::string(ir.spelling(class_symbol));
    if (!laid_out_.insert(class_symbol)) return called;
    types += called + " = type { i64, ptr";
    word index = 2;
    for (symbol const field : native::layout_of(ir, class_symbol).fields) {
      types.append(", ").append(type_in_memory(ir[field].type));
      field_indices_[field] = index++;
    }
    types += " }\n";
    return called;
  }

  /// After `layout` of its class.
  word index_of_field(symbol field) const { return field_indices_.at(field); }

 private:
  id_marks<name> known_;
  id_marks<symbol> laid_out_;
  symbol_map<word> field_indices_;
  word bytes_ = 0;
};

}  // namespace tempest::llvm
