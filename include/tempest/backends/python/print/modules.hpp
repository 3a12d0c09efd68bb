// The text of one Python file: a module, its tests, or a package's `__init__.py`.
#pragma once

#include <string>
#include <vector>

#include <tempest/backends/python/print/data.hpp>
#include <tempest/backends/python/print/declarations.hpp>
#include <tempest/emit/host_code.hpp>
#include <tempest/emit/library_plan.hpp>

namespace tempest::python {

/// A module's host file of this name is inlined. Its others are carried along.
inline constexpr std::string_view connected_file = "__connected__.py";

inline constexpr std::string_view allow_last_tests =
    "# The last case of a sealed type is tested too, as a caller may pass anything.\n"
    "# pyright: reportUnnecessaryIsInstance=false, reportUnnecessaryCast=false";

/// A tuple is Python's own, and has no declaration to export.
inline std::vector<symbol> exports_of(store const& ir, module_plan const& module) {
  std::vector<symbol> exports = module.exports;
  std::erase_if(exports, [&](symbol id) { return ir[id].is(flags::tuple); });
  return exports;
}

class module_writer {
 public:
  /// `package` is the one that holds the file.
  module_writer(translator& to, module_paths const& paths, module_plan const& plan, module_part part,
                std::string package)
      : to_(to),
        ir_(to.ir),
        plan_(plan),
        module_(plan.id),
        part_(part),
        names_(to.ir, paths, plan.id, part, std::move(package)) {}

  /// The class of its tests, once `write` has run.
  std::string const& test_class() const { return test_class_; }

  /// Where the text that `write` gave came from, if the translator `maps_sources`.
  std::vector<origin_mapping> const& origins() const { return origins_; }

  void add_submodule(std::string_view segment) { names_.submodules.emplace(segment); }

  std::string write() {
    module_contents const& contents = part_ == module_part::product ? plan_.product : plan_.tests;
    to_.file = &names_;
    for (symbol const nominal : contents.types) {
      if (ir_[nominal].is(flags::connected | flags::sum | flags::tuple)) continue;
      to_.out.blank_lines(2);
      if (is_record(ir_, nominal)) {
        write_record(to_, nominal);
      } else if (is_enum(ir_, nominal)) {
        write_enum(to_, nominal);
      } else {
        class_writer(to_, nominal).write();
      }
    }
    // A union comes after those among its cases.
    for (auto each = contents.types.rbegin(); each != contents.types.rend(); ++each) {
      if (ir_[*each].is(is_union)) write_union_for_checkers(to_, *each);
    }
    for (symbol const function : contents.functions) {
      to_.out.blank_lines(2);
      to_.write_function(function);
    }
    if (!contents.hosted.empty()) write_host_code(contents);
    to_.out.blank_lines(2);
    to_.write_top_level(contents.top_level);
    write_test_class(contents.tests);
    std::string const body = to_.out.take();
    origins_ = to_.out.origins();
    std::string const constants = take_preamble();
    if (names_.narrows_unions) to_.out.write_lines(allow_last_tests);
    if (part_ == module_part::product) to_.write_doc(module_);
    names_.write_imports(to_.out);
    to_.file = nullptr;
    std::string text = to_.out.take();
    for (std::string const* const part : {&constants, &body}) {
      bool const declares = part->starts_with("class ") || part->starts_with("def ") || part->starts_with('@');
      if (!text.empty() && !part->empty()) text += declares ? "\n\n" : "\n";
      text += *part;
    }
    for (origin_mapping& mapping : origins_) mapping.offset += count_of(text) - count_of(body);
    return text;
  }

 private:
  void write_host_code(module_contents const& contents) {
    std::string_view const text = inlined_host_code(ir_, to_.problems, module_, connected_file);
    names_.use("annotations");
    if (text.find("_temper.") != std::string_view::npos) names_.use("temper");
    to_.out.blank_lines(2);
    to_.out.write_lines(without_lines(text, "from __future__ import annotations"));
    to_.out.blank_lines(2);
    for (symbol const id : contents.hosted) {
      if (is_nominal(ir_[id].role)) to_.line(id, " = _connected.", host_spelling(ir_, naming, id));
    }
  }

  void write_test_class(std::vector<symbol> const& all) {
    if (all.empty()) return;
    test_class_ = names_.claim(test_class_spelling(ir_, module_));
    to_.out.blank_lines(2);
    to_.put("class ", test_class_);
    to_.fill("(`unittest`.TestCase):");
    to_.out.open_block();
    for (symbol const test : all) {
      to_.out.blank_lines();
      to_.write_line("@`testing`.checked");
      to_.write_function(test, true);
    }
    to_.close_block();
    if (all.size() == 1) return;
    to_.out.blank_lines(2);
    to_.write_line("load_tests = `testing`.in_source_order");
  }

  /// What stands between the imports and the code.
  std::string take_preamble() {
    if (part_ == module_part::product) {
      std::vector<std::string_view> exports;
      for (symbol const id : exports_of(ir_, plan_)) exports.push_back(ir_.spelling(id));
      write_exports(to_.out, exports);
      to_.out.blank_lines();
    }
    for (auto const& [parameter, spelling] : std::vector(names_.type_variables())) {
      write_type_variable(parameter, spelling);
    }
    if (names_.is_bound("console")) to_.line("_console = _temper.LoggingConsole(__name__)");
    return to_.out.take();
  }

  void write_type_variable(symbol parameter, std::string_view spelling) {
    to_.put(spelling);
    to_.fill(" = `TypeVar`(\"");
    to_.put(spelling, '"');
    if (type const bound = bound_of(ir_, parameter); present(bound)) {
      to_.put(", bound=");
      to_.write_quoted_type(bound);
    }
    to_.line(')');
  }

  translator& to_;
  store const& ir_;
  module_plan const& plan_;
  symbol module_;
  module_part part_;
  file_names names_;
  std::vector<origin_mapping> origins_;
  std::string test_class_;
};

namespace detail {

/// The root's `var`s, which the package looks up at each use.
inline void write_live_exports(layout& out, import_list& variables, std::vector<std::string_view> const& names,
                               std::string const& root) {
  out.blank_lines();
  out.write("if _typing.TYPE_CHECKING:");
  out.open_block();
  variables.write(out);
  out.close_block();
  out.write("else:");
  out.open_block();
  out.write("def __getattr__(name: str) -> object:");
  out.open_block();
  write_names(out, "variables = (", names, ")");
  out.write_lines("if name in variables:\n    return getattr(_temper.module_named(" + in_quotes(root) +
                  ", __name__), name)\nraise AttributeError(f\"module {__name__!r} has no attribute {name!r}\")");
  out.close_block();
  out.close_block();
}

}  // namespace detail

/// The text of `tests/__init__.py`. It imports `packages`, and has unittest take `test_modules` in their order.
inline std::string tests_init(std::vector<std::string> const& packages, std::vector<std::string> const& test_modules) {
  bool const needs_order = test_modules.size() > 1;
  layout out(language.lines);
  write_docstring(out, "The library's top level runs before its tests.");
  out.blank_lines();
  out.write_lines(needs_order ? "import importlib\nimport unittest" : "import importlib");
  out.blank_lines();
  for (std::string const& package : packages) out.write_lines("importlib.import_module(" + in_quotes(package) + ')');
  if (!needs_order) return out.take();
  out.blank_lines(2);
  out.write("def load_tests(loader: unittest.TestLoader, *_: object) -> unittest.TestSuite:");
  out.open_block();
  write_names(out, "return loader.loadTestsFromNames([", {test_modules.begin(), test_modules.end()}, "])");
  out.close_block();
  return out.take();
}

/// Runs what the library imports and then its modules, and offers the root's exports.
inline std::string package_init(store const& ir, module_paths const& paths, library_plan const& library) {
  std::string const package = paths.package(library.id);
  std::vector<std::string> order;
  std::vector<symbol> waiting = library.imports.product;
  std::erase(waiting, library.bundle.std_library);
  for (module_plan const& module : library.modules) {
    for (symbol const imported : module.product.imports) {
      if (std::erase(waiting, ir[imported].owner) != 0) order.push_back(paths.package(ir[imported].owner));
    }
    order.push_back(relative_name(paths.module(module.id), package));
  }
  module_plan const* const root = root_module_of(ir, library);
  import_list runtime(package, package), constants(package, package), variables(package, package);
  std::vector<std::string_view> exports, live;
  std::string const root_name = root != nullptr ? paths.module(root->id) : "";
  for (symbol const id : root != nullptr ? exports_of(ir, *root) : std::vector<symbol>()) {
    bool const changes = ir[id].role == role::variable && ir[id].is(flags::mutable_);
    (changes ? variables : constants).add_member(root_name, ir.spelling(id), {});
    exports.push_back(ir.spelling(id));
    if (changes) live.push_back(ir.spelling(id));
  }
  runtime.add_module(paths.runtime(), "_temper");
  if (!live.empty()) runtime.add_standard("typing", {}, "_typing");
  layout out(language.lines);
  write_docstring(out, library.metadata.description);
  runtime.write(out);
  out.blank_lines();
  write_names(out, "_temper.load_modules(__name__, [", {order.begin(), order.end()}, "])");
  constants.write(out);
  if (!live.empty()) detail::write_live_exports(out, variables, live, relative_name(root_name, package));
  out.blank_lines();
  write_exports(out, exports);
  return out.take();
}

}  // namespace tempest::python
