// The LLVM modules of a library: its product, its tests and its program.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <tempest/backends/c/print/declarations.hpp>
#include <tempest/backends/llvm/print/functions.hpp>

namespace tempest::llvm {

/// It has the same public members as C's `module_writer`.
class module_writer {
 public:
  explicit module_writer(module_scope& scope) : ir_(scope.ir), scope_(scope), functions_(scope) {}

  static constexpr std::string_view extension = ".ll";

  std::string write_product(symbol /*library*/, c::unit const& contents, std::vector<symbol>& used) {
    define_units({&contents});
    return take_module(used);
  }

  std::string write_tests(symbol library, c::unit const& product, c::unit const& more, std::span<symbol const> tests,
                          std::vector<symbol>& used) {
    define_units({&product, &more});
    std::string table;
    for (symbol const test : tests)
      table += "ptr " + scope_.bytes(ir_.spelling(test)) + ", ptr " + scope_.global(test) + ",\n  ";
    data_ += "@.tests = private constant [" + std::to_string(2 * tests.size() + 2) + " x ptr] [\n  " + table +
             "ptr null, ptr null]\n";
    scope_.need(scope_.ir.names.intern("temper_test_main"),
                {type::int32, {type::int32, type::any, type::any, type::any}});
    define_main("temper_test_main(i32 %count, ptr %arguments, ptr " + initializer(library, native::test_init_name) +
                ", ptr @.tests)");
    return take_module(used);
  }

  std::string write_main(symbol library) { return write_program(library, {}, {}); }

  std::string write_program(symbol library, c::unit const& contents, std::string_view /*headers*/) {
    define_units({&contents});
    scope_.need(scope_.ir.names.intern("temper_main"), {type::int32, {type::any}});
    define_main("temper_main(ptr " + initializer(library, native::init_name) + ')');
    std::vector<symbol> used;
    return take_module(used);
  }

 private:
  std::string initializer(symbol library, std::string_view called) {
    return scope_.global(native::initializer_of(ir_, library, called));
  }

  void define_main(std::string const& call) {
    code_ +=
        "\ndefine i32 @main(i32 %count, ptr %arguments) {\n  %status = call i32 @" + call + "\n  ret i32 %status\n}\n";
  }

  std::string linkage_of(symbol id) const { return c::is_linked(ir_, id) ? " = " : " = internal "; }

  void define_units(std::initializer_list<c::unit const*> parts) {
    scope_.start({parts.begin(), parts.size()});
    code_.clear();
    data_.clear();
    for (c::unit const* const part : parts) {
      for (symbol const nominal : part->descriptors) define_descriptor(nominal);
      for (symbol const id : part->instances) {
        data_.append("@").append(ir_.spelling(id)).append(c::instance_suffix);
        data_ += " = internal global { i64, ptr } { i64 0, ptr " + scope_.descriptor(ir_[id].type) + " }\n";
      }
      for (symbol const id : part->variables) {
        data_ += scope_.global(id) + linkage_of(id) + "global ";
        data_.append(type_in_memory(ir_[id].type)).append(" ").append(zero_of(ir_[id].type)) += '\n';
      }
      c::write_functions(*part, code_, [&](symbol function, std::string& text) { functions_.write(function, text); });
    }
    for (name const text : scope_.texts.take()) {
      data_.append("@").append(scope_.texts.name_for(text));
      data_ += " = private global %temper_string { i64 0, ptr " + scope_.descriptor(type::string) + ", i32 " +
               std::to_string(ir_[text].size()) + ", i32 0, ptr " + scope_.bytes(ir_[text]) + " }\n";
    }
  }

  std::string define_pointers(std::string const& called, std::span<std::string const> items) {
    if (items.empty()) return "null";
    data_ += called + " = private constant [" + std::to_string(items.size()) + " x ptr] [";
    for (std::string const& item : items) data_.append(&item == items.data() ? "ptr " : ", ptr ").append(item);
    data_ += "]\n";
    return called;
  }

  void define_descriptor(symbol nominal) {
    std::string const called = scope_.descriptor(ir_[nominal].type);
    std::string call = "null", try_call = "null", size = "0";
    std::vector<std::string> interfaces;
    for (ref const table : native::tables_of(ir_, nominal)) {
      auto const [of, functions] = ir_.as<native::method_table>(table);
      std::vector<std::string> methods;
      for (symbol const function : ir_[functions]) methods.push_back(scope_.global(function));
      if (ir_[of].kind == type_kind::function) {
        (ir_[of].bubbles != 0 ? try_call : call) = methods.front();
        continue;
      }
      interfaces.push_back(scope_.descriptor(of));
      interfaces.push_back(define_pointers(called + ".methods." + std::to_string(interfaces.size() / 2), methods));
    }
    if (!interfaces.empty()) interfaces.insert(interfaces.end(), 2, "null");
    if (ir_[nominal].role == role::class_) {
      size = "ptrtoint (ptr getelementptr (" + scope_.layout(nominal) + ", ptr null, i32 1) to i64)";
    }
    std::string const listed = define_pointers(called + ".interfaces", interfaces);
    data_ += called + linkage_of(nominal) + "constant %temper_type { ptr " + scope_.bytes(ir_.name_of(nominal)) +
             ", i64 " + size + ", i64 " + std::to_string(native::layout_of(ir_, nominal).references) + ", ptr " +
             listed + ", ptr " + call + ", ptr " + try_call + ", ptr null }\n";
  }

  std::string take_module(std::vector<symbol>& used) {
    for (symbol const id : scope_.foreign) {
      symbol const library = ir_.enclosing(id, role::library);
      if (std::count(used.begin(), used.end(), library) == 0) used.push_back(library);
    }
    code_.insert(0, c::file_writer::joined({scope_.types, scope_.constants, data_, scope_.declarations}));
    return std::move(code_);
  }

  store const& ir_;
  module_scope& scope_;
  function_writer functions_;
  std::string code_, data_;
};

}  // namespace tempest::llvm
