// A back end for Perl 5.36, which makes a script of each library. It has functions, closures, loops, failures, Int32,
// strings and lists, and reports anything else.
#pragma once

#include <string>

#include <tempest/emit/body_writer.hpp>
#include <tempest/emit/libraries.hpp>

#include "language.hpp"

namespace perl {

class translator : public body_writer<translator, profile> {
 public:
  translator(store const& nodes, diagnostics& reports, symbol library)
      : body_writer(nodes, reports, language, table_of<supported, unsupported>), library_(library) {}

  using body_writer::write;

  std::string script(library_walker& walker) {
    for (symbol const module : ir.definition_of(library_).members) {
      module_contents const contents = walker.contents_of(module, module_part::product);
      for (symbol const nominal : contents.types) refuse(ir[nominal].at, "a class or interface");
      for (symbol const variable : contents.variables) line("my ", variable, ';');
      for (symbol const function : contents.functions) define(function);
      out.blank_lines();
      for (ref const step : contents.top_level) statement(step);
    }
    return out.take(runtime);
  }

  // Hooks of the shared writer.

  void reference(symbol id) {
    bool const is_foreign = present(ir[id].owner) && ir.enclosing(id, role::library) != library_;
    if (is_foreign) refuse(ir[id].at, "a use from another library");
    put(ir[id].role == role::function ? "" : "$", ir.spelling(id));
  }

  void range_header(for_range loop) {
    put("for my ", loop.variable, " (", bound{loop.from, prec::additive}, " .. ", bound{loop.limit, prec::additive},
        " - 1) {");
  }

  void each_header(for_each loop) {
    put("for my ", loop.variable);
    fill(ir.type_of(loop.sequence) == type::string ? " (unpack('W*', $0)) {" : " ($.0->@*) {", loop.sequence);
  }

  // The kinds that Perl spells in its own way.

  void write(let node, ref /*at*/, prec /*needed*/) {
    put(ir[node.variable].role == role::variable ? "" : "my ", node.variable);
    if (present(node.value)) put(" = ", node.value);
  }

  void write(lambda node, ref /*at*/, prec needed) {
    auto const guard = bracket(prec::lambda, needed);
    put("sub ");
    signature(node.parameters);
    indented(node.body);
    put('}');
  }

  void write(call_value node, ref /*at*/, prec /*needed*/) {
    put(bound{node.callee, prec::primary}, "->");
    arguments(node.arguments);
  }

  void write(function_ref node, ref /*at*/, prec needed) {
    auto const guard = bracket(prec::unary, needed);
    put("\\&", node.function);
  }

  /// `unordered_operands` leaves a list's items alone, so variables are copied before another item can assign them.
  void write(list_literal node, ref /*at*/, prec /*needed*/) {
    auto const values = ir[node.items];
    bool const may_assign = ir.has(node.items, effects::writes);
    separated("[", values.size(), "]", [&](std::size_t index) {
      fill(may_assign && ir.has(values[index], effects::reads | effects::reads_var) ? "copy($0)" : "$0", values[index]);
    });
  }

  void write(string_literal node, ref /*at*/, prec /*needed*/) {
    std::string_view const text = ir[node.value];
    std::string quoted = "\"";
    for (std::size_t next = 0; next < text.size();) {
      word const code = utf8::decode(text, next);
      if (code < ' ' || code > '~') {
        append_number(quoted += "\\x{", code, 16);
        quoted += '}';
      } else {
        if (code == '"' || code == '\\' || code == '$' || code == '@') quoted += '\\';
        quoted += static_cast<char>(code);
      }
    }
    put(quoted, '"');
  }

  void write(break_ node, ref /*at*/, prec /*needed*/) { leave("last", node.label, targets.of_break); }
  void write(continue_ node, ref /*at*/, prec /*needed*/) { leave("next", node.label, targets.of_continue); }

  void write(float64_literal /*node*/, ref at, prec /*needed*/) { refuse(ir.position_of(at), "a Float64"); }
  void write(new_ /*node*/, ref at, prec /*needed*/) { refuse(ir.position_of(at), "an object"); }
  void write(construct /*node*/, ref at, prec /*needed*/) { refuse(ir.position_of(at), "an object"); }
  void write(is_type /*node*/, ref at, prec /*needed*/) { refuse(ir.position_of(at), "a type test"); }

 private:
  void define(symbol function) {
    definition const& parts = ir.definition_of(function);
    out.blank_lines();
    out.write_lines(ir.attribute_of(function, "import.perl"));
    write_comment(out, ir[parts.doc], {.prefix = "# "});
    put("sub ", function);
    signature(parts.parameters);
    if (present(parts.body)) return enclosed(parts.body);
    put(' ');
    if (!host_call(function)) refuse(ir[function].at, "host code");
    line(" }");
  }

  void signature(symbols declared) {
    auto const parameters = ir[declared];
    separated("(", parameters.size(), ") {", [&](std::size_t index) { put(parameters[index]); });
  }

  void leave(std::string_view keyword, symbol label, symbol innermost) {
    put(keyword);
    if (label != innermost) put(' ', ir.spelling(label));
  }

  void refuse(position where, std::string const& what) {
    problems.error("Unsupported", {where}, "the Perl back end cannot translate " + what);
  }

  symbol library_;
};

struct backend {
  using profile = perl::profile;
  using passes = pipeline_for<profile>;

  static translation translate(program<profile> lowered, translate_options const& options) {
    store ir = std::move(lowered).release();
    library_walker walker(ir, options);
    translation result;
    for (symbol const library : ir.libraries) {
      if (is_std(ir, library)) continue;
      std::string const name(ir.name_of(library));
      result.files.push_back({name + "/main.pl", translator(ir, ir.problems, library).script(walker)});
      result.packages.push_back({.name = name, .folder = name});
    }
    if (ir.problems.has_errors()) result.files.clear();
    return finish(std::move(result), ir);
  }

  static tooling::plan toolchain(tooling::request const& request) {
    using namespace tooling;
    return {.tools = {{.id = "perl", .setting = "TEMPEST_PERL", .programs = {"perl"}, .install = "Perl 5.36 or later"}},
            .main = {.command = {found("perl"), output() / request.target().folder / "main.pl"}}};
  }
};

}  // namespace perl
