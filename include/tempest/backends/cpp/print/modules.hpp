// A module's header and source file.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <tempest/backends/cpp/package/paths.hpp>
#include <tempest/backends/cpp/print/classes.hpp>
#include <tempest/backends/cpp/print/module_namespaces.hpp>
#include <tempest/backends/cpp/print/values.hpp>
#include <tempest/emit/module_plan.hpp>
#include <tempest/support/format.hpp>

namespace tempest::cpp {

inline constexpr std::string_view host_header = "_connected.hpp";

/// Bodies are written first, because they show what the declarations must say.
class module_writer {
 public:
  /// `has_work` says whether its top level, or that of a module that it imports, does anything.
  module_writer(translator& to, class_planner& planner, symbol module, bool has_work)
      : to_(to),
        ir_(to.ir),
        planner_(planner),
        module_(module),
        tag_(tag_of(ir_, module)),
        init_(std::string(init_function) + tag_),
        has_work_(has_work),
        declarations_(to, has_work ? std::string_view(init_) : std::string_view()) {}

  struct files {
    std::string header, source;
  };

  files write(module_plan const& module) {
    module_contents const& tests = module.tests;
    std::vector<symbol> imports = module.product.imports;
    auto const testing = std::ranges::find_if(imports, [&](symbol other) { return is_testing_module(ir_, other); });
    to_.testing_module = testing == imports.end() ? symbol::none : *testing;
    to_.uses_net = to_.mentions_testing = false;
    to_.includes.clear();
    to_.scope.enter_module(module_);
    files text = write_part(module.product, module.exports);
    // A module with tests imports std/testing, which its users need not see.
    std::string hidden_include;
    if (testing != imports.end() && !to_.mentions_testing) {
      hidden_include = include_line(ir_, *testing);
      imports.erase(testing);
    }
    std::string const own_includes = hidden_include + (to_.uses_net ? "#include <temper-core/net.hpp>\n" : "");
    write_comment(to_.out, ir_[ir_.definition_of(module_).doc], doc_style);
    text.header = to_.out.take() + "#pragma once\n\n#include <temper-core/core.hpp>\n" + include_lines(imports) +
                  to_.includes + '\n' + text.header;
    text.source = include_line(ir_, module_) + own_includes + '\n' + text.source;
    if (tests.empty()) return text;
    to_.includes.clear();
    files const extra = write_part(tests, {});
    std::string const opening = "\n#ifdef TEMPER_TESTS\n" + include_lines(tests.imports) + to_.includes;
    if (!extra.header.empty()) text.header += opening + hidden_include + '\n' + extra.header + "#endif\n";
    text.source += opening + "#include <temper-core/testing.hpp>\n\n" + extra.source + "#endif\n";
    return text;
  }

 private:
  /// The text of one file within the namespace, before and after the host's header.
  struct halves {
    std::string declared, defined;
    bool needs_host = false;
  };

  std::string include_lines(std::vector<symbol> const& modules) const {
    std::string lines;
    for (symbol const other : modules) lines += include_line(ir_, other);
    return lines;
  }

  files write_part(module_contents const& contents, std::span<symbol const> exports) {
    halves header, source;
    header.defined = write_definitions(contents, true, header);
    source.defined = write_definitions(contents, false, source);
    write_top_level(contents);
    if (!source.defined.empty()) source.defined += '\n';
    source.defined += to_.out.take();
    if (contents.is_product()) write_preamble();
    write_declarations(contents, true, header);
    write_declarations(contents, false, source);
    module_namespace_writer(to_).write(module_, exports);
    if (std::string const own = to_.out.take(); !own.empty())
      header.defined += (header.defined.empty() ? "" : "\n") + own;
    return {wrap_in_namespace(header) + write_hashes(), wrap_in_namespace(source)};
  }

  /// `std::hash` for the types in `hashable_`, which it empties.
  std::string write_hashes() {
    if (hashable_.empty()) return "";
    for (symbol const nominal : std::exchange(hashable_, {})) specialize_hash(to_, nominal);
    return "\nnamespace std {\n" + to_.out.take() + "}  // namespace std\n";
  }

  std::string wrap_in_namespace(halves const& text) {
    std::string const name = namespace_of(ir_, ir_[module_].owner);
    auto const wrapped = [&](std::string const& code) {
      return code.empty() ? code : "namespace " + name + " {\n\n" + code + "\n}  // namespace " + name + '\n';
    };
    if (!text.needs_host || std::exchange(has_host_, true)) {
      return wrapped(text.declared + (text.declared.empty() || text.defined.empty() ? "" : "\n") + text.defined);
    }
    if (host_files_of(ir_, module_, host_header).empty()) {
      to_.problems.error(
          "MissingHostCode", {},
          fmt::format("a module of `{}` has host files, but no `{}`", ir_.name_of(ir_[module_].owner), host_header),
          "declare its connected functions and classes there");
    }
    return wrapped(text.declared) + "\n#include <" + folder_of(ir_, ir_[module_].owner) + '/' +
           host_folder_of(ir_, module_) + std::string(host_header) + ">\n\n" + wrapped(text.defined);
  }

  void write_preamble() {
    to_.line("namespace core = temper::core;");
    to_.line("using namespace core::literals;");
    if (is_std(ir_, ir_[module_].owner) && ir_.name_of(module_) == "temporal") to_.line("using Date = core::Date;");
    to_.out.blank_lines();
    to_.line("/** Runs the module's top level, once. Its exports call this themselves. */");
    to_.line("void ", init_, "();");
  }

  bool is_hosts(symbol id) const { return ir_[id].is(flags::connected) && host_pattern(ir_, id, "cpp").empty(); }

  /// Whether the module defines functions for this type.
  bool has_own_members(symbol nominal) const {
    return !ir_[nominal].is(flags::connected | flags::enum_ | flags::value);
  }

  /// Templates that the header shows are defined there, and all else in the source.
  std::string write_definitions(module_contents const& contents, bool for_header, halves& file) {
    auto const define = [&](symbol id, symbol holder) {
      if ((ir_[holder].is(in_header) && is_generic(ir_, id)) != for_header || is_abstract(ir_, id)) return;
      file.needs_host = file.needs_host || is_hosts(id);
      if (ir_[id].is(flags::connected)) to_.import_for_host(host_import(ir_, id, "cpp"));
      declarations_.define_function(id);
    };
    for (symbol const nominal : contents.types) {
      if (!has_own_members(nominal)) continue;
      to_.scope.enter_type(nominal);
      for (symbol const member : ir_.definition_of(nominal).members) {
        if (is_callable_member(ir_[member].role)) define(member, nominal);
        if (!for_header && ir_[member].role == role::variable) define_variable(member);
      }
    }
    to_.scope.leave_type();
    for (symbol const variable : contents.variables) {
      if (!for_header && ir_[variable].is(in_header)) define_variable(variable);
    }
    for (symbol const function : contents.functions) define(function, function);
    for (symbol const test : contents.tests) define(test, test);
    return to_.out.take();
  }

  void define_variable(symbol variable) {
    to_.out.blank_lines();
    if (!ir_[variable].is(compile_time)) declarations_.write_storage(variable, true);
    if (has_accessor(ir_, variable)) declarations_.define_accessor(variable);
  }

  void write_declarations(module_contents const& contents, bool for_header, halves& file) {
    auto const for_those_here = [&](std::vector<symbol> const& all, auto const& write) {
      to_.out.blank_lines();
      for (symbol const id : all) {
        if (ir_[id].is(in_header) == for_header) write(id);
      }
    };
    for_those_here(contents.types, [&](symbol id) {
      file.needs_host = file.needs_host || is_hosts(id);
      if (!is_enum(ir_, id)) declarations_.declare_type(id);
    });
    for_those_here(contents.types, [&](symbol id) {
      if (is_enum(ir_, id)) value_writer(to_, id).write_enum();
    });
    for_those_here(records_in_order(ir_, contents.types), [&](symbol id) {
      value_writer(to_, id).write_record();
      if (for_header && has_equality(ir_, id)) hashable_.push_back(id);
    });
    for_those_here(contents.types, [&](symbol id) {
      if (!has_own_members(id)) return;
      class_plan const plan = planner_.plan_of(id);
      class_writer(to_, plan).write();
      if (for_header && compares_with_itself(ir_, plan, plan.equality)) hashable_.push_back(id);
    });
    for_those_here(contents.functions, [&](symbol id) {
      declarations_.declare_function(id, !for_header && to_.called.contains(id) ? "static " : "");
    });
    to_.out.blank_lines();
    for (ref const step : contents.top_level) {
      if (!defines_constant(ir_, step) || ir_[ir_.as<let>(step).variable].is(in_header) != for_header) continue;
      auto const [variable, value] = ir_.as<let>(step);
      to_.put("constexpr ", ir_[variable].type, ' ');
      to_.write_storage_name(variable);
      to_.line(" = ", value, ';');
    }
    for_those_here(contents.variables, [&](symbol id) {
      if (has_accessor(ir_, id)) declarations_.declare_accessor(id, "");
      if (ir_[id].is(compile_time)) return;
      to_.put(for_header ? "extern " : "static ");
      declarations_.write_storage(id, false);
    });
    file.declared = to_.out.take();
  }

  template <class Body>
  void write_function(std::string_view lead, std::string_view name, std::string_view parameters, Body const& body) {
    to_.out.blank_lines();
    to_.put(lead, "void ", name, tag_, '(', parameters, ')');
    to_.write_braced(body);
  }

  void write_top_level(module_contents const& contents) {
    bool const is_product = contents.is_product();
    if (is_product && !has_work_) return to_.line("void ", init_, "() {}");
    std::string_view const name = is_product ? top_level_function : test_setup_function;
    to_.begin_body(module_);
    write_function("static ", name, "", [&] {
      for (symbol const other : contents.imports) {
        if (ir_[other].owner != ir_[module_].owner) to_.write_namespace(ir_[other].owner);
        to_.line(init_function, tag_of(ir_, other), "();");
      }
      for (ref const step : contents.top_level) {
        if (!defines_constant(ir_, step)) to_.statement(step);
      }
    });
    if (is_product) {
      return write_function("", init_function, "", [&] {
        to_.line("static core::Once temper_once;");
        to_.line("temper_once.run(", name, tag_, ");");
      });
    }
    write_function("", test_function, contents.tests.empty() ? "core::TestRun&" : "core::TestRun& temper_run", [&] {
      to_.line(name, tag_, "();");
      for (symbol const test : contents.tests) to_.line("temper_run.run(\"", test, "\", ", test, ");");
    });
  }

  translator& to_;
  store const& ir_;
  class_planner& planner_;
  symbol module_;
  std::string tag_, init_;
  bool has_work_, has_host_ = false;
  declaration_writer declarations_;
  std::vector<symbol> hashable_;  ///< The types of the header so far that have `==`.
};

}  // namespace tempest::cpp
