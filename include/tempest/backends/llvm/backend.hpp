// The LLVM back end: textual IR from the flat form, with the C back end's runtime, headers and calling conventions.
#pragma once

#include <string>
#include <utility>

#include <tempest/backends/c/package.hpp>
#include <tempest/backends/c/package/toolchain.hpp>
#include <tempest/backends/llvm/print/functions.hpp>

namespace tempest::llvm {

struct profile : c::flat_profile {
  static constexpr target_rules rules = c::rules_for("llvm");
};

namespace detail {

class module_writer final : public c::code_writer {
 public:
  explicit module_writer(store& ir) : ir_(ir), headers_(ir, true), scope_(ir), functions_(scope_) {}

  c::package_writer packages() { return {ir_, headers_, *this}; }

  std::string_view id() const override { return "llvm"; }
  std::string_view extension() const override { return ".ll"; }

  std::string product(symbol /*library*/, c::unit const& contents, std::vector<symbol>& used) override {
    define({&contents});
    return take(used);
  }

  std::string tests(symbol library, c::unit const& product, c::unit const& more, std::span<symbol const> tests,
                    std::vector<symbol>& used) override {
    define({&product, &more});
    std::string table;
    for (symbol const test : tests)
      table += "ptr " + scope_.bytes(ir_.spelling(test)) + ", ptr " + scope_.global(test) + ",\n  ";
    data_ += "@.tests = private constant [" + std::to_string(2 * tests.size() + 2) + " x ptr] [\n  " + table +
             "ptr null, ptr null]\n";
    scope_.need(ir_.names.intern("temper_test_main"), {type::int32, {type::int32, type::any, type::any, type::any}});
    define_main("temper_test_main(i32 %count, ptr %arguments, ptr " + initializer(library, native::test_init_name) +
                ", ptr @.tests)");
    return take(used);
  }

  std::string main(symbol library) override { return program(library, {}, {}); }

  std::string program(symbol library, c::unit const& contents, std::string_view /*headers*/) override {
    define({&contents});
    scope_.need(ir_.names.intern("temper_main"), {type::int32, {type::any}});
    define_main("temper_main(ptr " + initializer(library, native::init_name) + ')');
    std::vector<symbol> used;
    return take(used);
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

  void define(std::initializer_list<c::unit const*> parts) {
    scope_.start({parts.begin(), parts.size()});
    code_.clear();
    data_.clear();
    for (c::unit const* const part : parts) {
      for (symbol const nominal : part->descriptors) describe(nominal);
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

  std::string pointers(std::string const& called, std::span<std::string const> items) {
    if (items.empty()) return "null";
    data_ += called + " = private constant [" + std::to_string(items.size()) + " x ptr] [";
    for (std::string const& item : items) data_.append(&item == items.data() ? "ptr " : ", ptr ").append(item);
    data_ += "]\n";
    return called;
  }

  void describe(symbol nominal) {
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
      interfaces.push_back(pointers(called + ".methods." + std::to_string(interfaces.size() / 2), methods));
    }
    if (!interfaces.empty()) interfaces.insert(interfaces.end(), 2, "null");
    if (ir_[nominal].role == role::class_) {
      size = "ptrtoint (ptr getelementptr (" + scope_.layout(nominal) + ", ptr null, i32 1) to i64)";
    }
    std::string const listed = pointers(called + ".interfaces", interfaces);
    data_ += called + linkage_of(nominal) + "constant %temper_type { ptr " + scope_.bytes(ir_.name_of(nominal)) +
             ", i64 " + size + ", i64 " + std::to_string(native::layout_of(ir_, nominal).references) + ", ptr " +
             listed + ", ptr " + call + ", ptr " + try_call + ", ptr null }\n";
  }

  std::string take(std::vector<symbol>& used) {
    for (symbol const id : scope_.foreign) {
      symbol const library = ir_.enclosing(id, role::library);
      if (std::count(used.begin(), used.end(), library) == 0) used.push_back(library);
    }
    code_.insert(0, c::file_writer::joined({scope_.types, scope_.constants, data_, scope_.declarations}));
    return std::move(code_);
  }

  store& ir_;
  c::file_writer headers_;
  module_scope scope_;
  function_writer functions_;
  std::string code_, data_;
};

/// The IR has opaque pointers, and names no machine, so that Clang picks its own.
inline c::compiler clang() {
  return {{.id = "clang",
           .setting = "TEMPEST_CLANG",
           .programs = {"clang-21", "clang-20", "clang-19", "clang-18", "clang-17", "clang-16", "clang-15", "clang"},
           .install = "Clang 15 or later (Debian: clang-19)"},
          ".ll",
          {"-std=c11", "-Wno-override-module", "-Qunused-arguments"}};
}

}  // namespace detail

struct backend {
  using profile = llvm::profile;
  using passes = c::flat_passes;

  static constexpr bool by_default = false;

  static translation translate(program<profile> lowered, translate_options const& options = {}) {
    store ir = std::move(lowered).release();
    return detail::module_writer(ir).packages().write(options);
  }

  static executable_sources executable(program<profile> lowered, symbol library) {
    store ir = std::move(lowered).release();
    executable_sources made = detail::module_writer(ir).packages().write_program(library);
    made.compiler = detail::clang().tool;
    made.flags = detail::clang().flags;
    return made;
  }

  static tooling::plan toolchain(tooling::request const& request) { return c::plan_for(request, detail::clang()); }
};

}  // namespace tempest::llvm
