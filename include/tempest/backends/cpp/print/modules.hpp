// A module's header and source file.
#pragma once

#include <string>
#include <vector>

#include <tempest/backends/cpp/package/paths.hpp>
#include <tempest/backends/cpp/passes/placement.hpp>
#include <tempest/backends/cpp/print/declarations.hpp>
#include <tempest/emit/module_plan.hpp>
#include <tempest/support/format.hpp>

namespace tempest::cpp {

inline constexpr std::string_view host_header = "_connected.hpp";

/// Bodies are written first, because they show what the declarations must say.
class module_writer {
 public:
  /// `has_work` says whether its top level, or that of a module that it imports, does anything.
  module_writer(translator& to, placement const& places, symbol module, bool has_work)
      : to_(to),
        ir_(to.ir),
        places_(places),
        module_(module),
        tag_(tag_of(ir_, module)),
        init_(std::string(init_function) + tag_),
        has_work_(has_work),
        declarations_(to, has_work ? std::string_view(init_) : std::string_view()) {}

  struct files {
    std::string header, source;
  };

  files write(module_contents const& product, module_contents const& tests) {
    to_.uses_net = false;
    to_.enter_module(module_, product.top_level);
    to_.enter_module(module_, tests.top_level);
    files text = write_part(product);
    std::string const own_includes = to_.uses_net ? "#include <temper-core/net.hpp>\n" : "";
    write_comment(to_.out, ir_[ir_.definition_of(module_).doc], doc_comment);
    text.header = to_.out.take() + "#pragma once\n\n#include <temper-core/core.hpp>\n" + includes(product.imports) +
                  embedder_includes_ + '\n' + text.header;
    text.source = include_line(ir_, module_) + own_includes + '\n' + text.source;
    if (tests.empty()) return text;
    embedder_includes_.clear();
    files const extra = write_part(tests);
    std::string const opening = "\n#ifdef TEMPER_TESTS\n" + includes(tests.imports) + embedder_includes_;
    if (!extra.header.empty()) text.header += opening + '\n' + extra.header + "#endif\n";
    text.source += opening + "#include <temper-core/testing.hpp>\n\n" + extra.source + "#endif\n";
    return text;
  }

 private:
  /// The text of one file within the namespace, before and after the host's header.
  struct halves {
    std::string declared, defined;
    bool needs_host = false;
  };

  std::string includes(std::vector<symbol> const& modules) const {
    std::string lines;
    for (symbol const other : modules) lines += include_line(ir_, other);
    return lines;
  }

  files write_part(module_contents const& contents) {
    halves header, source;
    header.defined = definitions(contents, true, header);
    source.defined = definitions(contents, false, source);
    write_top_level(contents);
    (source.defined += source.defined.empty() ? "" : "\n") += to_.out.take();
    if (contents.is_product()) write_preamble();
    declare(contents, true, header);
    declare(contents, false, source);
    return {in_namespace(header), in_namespace(source)};
  }

  std::string in_namespace(halves const& text) {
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

  /// Templates that the header shows are defined there, and all else in the source.
  std::string definitions(module_contents const& contents, bool in_header, halves& file) {
    auto const define = [&](symbol id, symbol holder) {
      if ((places_.is_in_header(holder) && is_generic(ir_, id)) != in_header || is_abstract(ir_, id)) return;
      file.needs_host = file.needs_host || is_hosts(id);
      note_includes(id);
      declarations_.definition(id);
    };
    for (symbol const nominal : contents.types) {
      if (ir_[nominal].is(flags::connected)) continue;
      to_.enter_type(nominal);
      for (symbol const member : ir_.definition_of(nominal).members) {
        if (is_callable_member(ir_[member].role)) define(member, nominal);
        if (!in_header && ir_[member].role == role::variable) define_variable(member);
      }
    }
    to_.enter_type(symbol::none);
    for (symbol const variable : contents.variables) {
      if (!in_header && places_.is_in_header(variable)) define_variable(variable);
    }
    for (symbol const function : contents.functions) define(function, function);
    for (symbol const test : contents.tests) define(test, test);
    return to_.out.take();
  }

  void note_includes(symbol function) {
    if (!ir_[function].is(flags::connected)) return;
    std::string const lines = std::string(ir_.attribute_of(function, "import.cpp")) + '\n';
    if (lines.size() > 1 && embedder_includes_.find(lines) == std::string::npos) embedder_includes_ += lines;
  }

  void define_variable(symbol variable) {
    to_.out.blank_lines();
    if (!to_.is_constant_variable(variable)) declarations_.storage(variable, true);
    if (has_accessor(ir_, variable)) declarations_.accessor_definition(variable);
  }

  void declare(module_contents const& contents, bool in_header, halves& file) {
    auto const for_those_here = [&](std::vector<symbol> const& all, auto const& write) {
      to_.out.blank_lines();
      for (symbol const id : all) {
        if (places_.is_in_header(id) == in_header) write(id);
      }
    };
    for_those_here(contents.types, [&](symbol id) {
      file.needs_host = file.needs_host || is_hosts(id);
      declarations_.forward_declaration(id);
    });
    for_those_here(contents.types, [&](symbol id) {
      if (!ir_[id].is(flags::connected)) type_writer(to_, id).write();
    });
    for_those_here(contents.functions, [&](symbol id) {
      declarations_.prototype(id, !in_header && to_.called.contains(id) ? "static " : "");
    });
    to_.out.blank_lines();
    for (ref const step : contents.top_level) {
      if (!defines_constant(ir_, step) || places_.is_in_header(first_symbol(ir_, step)) != in_header) continue;
      auto const [variable, value] = ir_.as<let>(step);
      to_.put("constexpr ", ir_[variable].type, ' ');
      to_.storage_name(variable);
      to_.line(" = ", value, ';');
    }
    for_those_here(contents.variables, [&](symbol id) {
      if (has_accessor(ir_, id)) declarations_.accessor_prototype(id, "");
      if (to_.is_constant_variable(id)) return;
      to_.put(in_header ? "extern " : "static ");
      declarations_.storage(id, false);
    });
    file.declared = to_.out.take();
  }

  template <class Body>
  void write_function(std::string_view lead, std::string_view name, std::string_view parameters, Body const& body) {
    to_.out.blank_lines();
    to_.put(lead, "void ", name, tag_, '(', parameters, ") {");
    to_.out.open_block();
    body();
    to_.out.close_block();
    to_.line('}');
  }

  void write_top_level(module_contents const& contents) {
    bool const is_product = contents.is_product();
    if (is_product && !has_work_) return to_.line("void ", init_, "() {}");
    std::vector<ref> steps = contents.top_level;
    std::erase_if(steps, [&](ref step) { return defines_constant(ir_, step); });
    ref const body = factory(to_.ir).statements(steps);
    std::string_view const name = is_product ? top_level_function : test_setup_function;
    to_.begin_body(module_, body);
    write_function("static ", name, "", [&] {
      for (symbol const other : contents.imports) {
        if (ir_[other].owner != ir_[module_].owner) to_.qualifier(ir_[other].owner);
        to_.line(init_function, tag_of(ir_, other), "();");
      }
      to_.statements(body);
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
  placement const& places_;
  symbol module_;
  std::string tag_, init_;
  bool has_work_, has_host_ = false;
  declaration_writer declarations_;
  std::string embedder_includes_;
};

}  // namespace tempest::cpp
