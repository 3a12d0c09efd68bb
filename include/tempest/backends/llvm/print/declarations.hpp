// Writes the static data of a unit as LLVM IR.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/backends/c/passes/kinds.hpp>
#include <tempest/backends/llvm/print/imports.hpp>
#include <tempest/passes/native/kinds.hpp>

namespace tempest::llvm {

class data_writer {
 public:
  explicit data_writer(module_scope& scope) : ir_(scope.ir), scope_(scope) {}

  std::string out;

  void define_objects(c::unit const& contents) {
    for (symbol const nominal : contents.descriptors) define_descriptor(nominal);
    for (symbol const id : contents.instances) {
      append(out, "@", ir_.spelling(id), c::instance_suffix, " = internal global { i64, ptr } { i64 0, ptr ",
             scope_.use_descriptor(ir_[id].type), " }\n");
    }
    for (symbol const id : contents.variables) {
      std::string_view const first = native::holds_items(ir_, id) ? "zeroinitializer" : zero_of(ir_, ir_[id].type);
      append(out, scope_.use_global(id), " = ", linkage_of(id), "global ", type_held_by(ir_, id), " ", first, "\n");
    }
  }

  void define_texts(c::unit const& contents) {
    for (c::static_text const& each : contents.texts) {
      std::string_view const text = ir_[each.text];
      append(out, "@", each.spelling, " = private global %temper_string { i64 0, ptr ",
             scope_.use_descriptor(type::string), ", i32 ", std::to_string(text.size()), ", i32 0, ptr ",
             scope_.use_bytes(text), " }\n");
    }
  }

  /// `@.tests` has the name and the function of each, and then two nulls.
  void define_tests(std::span<symbol const> tests) {
    append(out, "@.tests = private constant [", std::to_string(2 * tests.size() + 2), " x ptr] [\n");
    for (symbol const test : tests) {
      append(out, "  ptr ", scope_.use_bytes(ir_.spelling(test)), ", ptr ", scope_.use_global(test), ",\n");
    }
    out += "  ptr null, ptr null]\n";
  }

 private:
  std::string_view linkage_of(symbol id) const { return ir_[id].is(c::linked) ? "" : "internal "; }

  /// Gives their address.
  std::string define_pointers(std::string const& called, std::span<std::string const> items) {
    if (items.empty()) return "null";
    append(out, called, " = private constant [", std::to_string(items.size()), " x ptr] [");
    for (std::string const& item : items) append(out, &item == items.data() ? "ptr " : ", ptr ", item);
    out += "]\n";
    return called;
  }

  void define_descriptor(symbol nominal) {
    std::string const called = scope_.use_descriptor(ir_[nominal].type);
    std::string call = "null", try_call = "null", size = "0";
    std::vector<std::string> interfaces;
    for (ref const table : native::tables_of(ir_, nominal)) {
      auto const [of, functions] = ir_.as<native::method_table>(table);
      std::vector<std::string> methods;
      for (symbol const function : ir_[functions]) methods.push_back(scope_.use_global(function));
      if (ir_[of].kind != type_kind::function) {
        interfaces.push_back(scope_.use_descriptor(of));
        interfaces.push_back(define_pointers(called + ".methods." + std::to_string(interfaces.size() / 2), methods));
      } else if (ir_[of].bubbles != 0) {
        try_call = methods.front();
      } else {
        call = methods.front();
      }
    }
    if (!interfaces.empty()) interfaces.insert(interfaces.end(), 2, "null");
    if (ir_[nominal].role == role::class_) {
      size = size_of(scope_.use_struct(nominal));
    }
    std::string const listed = define_pointers(called + ".interfaces", interfaces);
    std::string const references = std::to_string(native::layout_of(ir_, nominal).references);
    append(out, called, " = ", linkage_of(nominal), "constant %temper_type { ptr ",
           scope_.use_bytes(ir_.name_of(nominal)), ", i64 ", size, ", i64 ", references, ", ptr ", listed, ", ptr ",
           call, ", ptr ", try_call, ", ptr null }\n");
  }

  store const& ir_;
  module_scope& scope_;
};

}  // namespace tempest::llvm
