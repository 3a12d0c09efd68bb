// The F# module that holds a module's declarations and top level, or its tests.
#pragma once

#include <span>
#include <string>

#include <tempest/backends/fsharp/print/declarations.hpp>
#include <tempest/emit/module_plan.hpp>
#include <tempest/emit/package.hpp>

namespace tempest::fsharp {

inline constexpr std::string_view host_file_name = "_connected.fs";

class module_writer {
 public:
  module_writer(translator& to, module_contents const& contents)
      : to_(to), ir_(to.ir), contents_(contents), module_(contents.module), part_(contents.part) {}

  /// Returns the file's text.
  std::string write(std::span<group const> groups) {
    to_.file.start_file(module_, part_);
    write_start(!contents_.top_level.empty(), without_std(ir_, contents_.imports));
    for (group const& each : groups) write_group(each);
    for (symbol const nominal : contents_.types) write_active_pattern(nominal);
    layout head;
    if (part_ == module_part::product) write_doc(head, ir_[ir_.definition_of(module_).doc]);
    if (part_ == module_part::product && ir_[module_].is(is_namespace)) head.write_lines("[<AutoOpen>]");
    head.write(part_ == module_part::tests ? "module internal " : "module ");
    head.write(module_name(ir_, module_, part_));
    return to_.out.take(head.take() + '\n' + to_.file.heading());
  }

 private:
  /// In a library, F# runs the top levels when one of their values is first read.
  void write_start(bool has_steps, std::span<symbol const> imports) {
    bool const is_product = part_ == module_part::product, runs = has_steps || !imports.empty();
    if (is_product) {
      if (runs) {
        to_.line("let private started' = obj ()");
        to_.out.blank_lines();
      }
      to_.line("/// Runs the module's top level, unless it has run.");
      to_.fill(runs ? "let load () : unit = `GC`.KeepAlive(started')" : "let load () : unit = ()");
      to_.line();
      if (ir_[module_].is(dotnet::has_visible_top_level)) to_.line("let internal ", load_call, " : unit = load ()");
    } else if (runs) {
      to_.fill("do `Core`.InitSimpleLogging()");
      to_.line();
      to_.line("do load ()");
    }
    if (!imports.empty()) to_.out.blank_lines();
    for (symbol const other : imports) {
      to_.put("do ");
      to_.file.write_qualifier(to_.out, other);
      to_.line("load ()");
    }
  }

  /// These come last, after the cases and all the code whose own patterns they could change.
  void write_active_pattern(symbol nominal) {
    if (!ir_[nominal].is(flags::sealed)) return;
    class_plan const plan = to_.plans.own_plan_of(nominal);
    protocol_writer(to_, plan).write_active_pattern();
  }

  void write_group(group const& each) {
    for (symbol const variable : each.slots) write_slot(variable);
    if (each.has_host_file) write_host_file(each);
    if (!each.stanza.empty()) write_stanza(each.stanza);
    if (!each.types.empty()) return write_types(each);
    std::string_view const first_keyword = each.is_recursive ? "let rec " : "let ";
    for (symbol const id : each.functions) {
      start_declaration(to_, id);
      to_.put(id == each.functions.front() ? first_keyword : "and ", access_to(to_, id), id);
      write_signature(to_, id, true);
      write_body(to_, id);
    }
  }

  /// A group cannot have both types and functions, so its functions are the statics of one more type.
  void write_types(group const& each) {
    for (symbol const id : each.functions) to_.helpers[id] = each.types.front();
    bool starts_group = true;
    for (symbol const nominal : each.types) type_writer(to_, nominal, starts_group).write();
    if (each.functions.empty()) return;
    std::string_view const first = ir_.spelling(each.types.front());
    to_.out.blank_lines();
    to_.put("and [<AbstractClass; Sealed>] internal ", first, "'Functions =");
    to_.out.open_block();
    for (symbol const id : each.functions) {
      to_.out.blank_lines();
      to_.put("static member ", ir_.spelling(id));
      write_signature(to_, id, true);
      write_body(to_, id);
    }
    to_.out.close_block();
    for (symbol const id : each.functions) {
      write_forwarder(id);
      to_.helpers[id] = symbol::none;
    }
  }

  /// The module's own function, which calls the static of its name.
  void write_forwarder(symbol function) {
    auto const parameters = ir_[ir_.definition_of(function).parameters];
    start_declaration(to_, function);
    to_.put("let ", access_to(to_, function), ir_.spelling(function));
    write_signature(to_, function, true);
    to_.put(" =", mark::open, mark::gap, function);
    to_.write_own_type_arguments(function);
    to_.write_curried(parameters.size(), [&](std::size_t index) { to_.put(parameters[index]); });
    to_.line(mark::close);
  }

  void write_host_file(group const& each) {
    for (embedded_file const& file : host_files_of(ir_, module_, host_file_name)) {
      if (part_ != module_part::product || file.path != host_file_name) continue;
      if (!each.types.empty()) {
        to_.problems.error("Unsupported", {ir_[each.types.front()].at},
                           "in F#, a type that host code is given cannot itself use host code of the same module",
                           "move the connected declaration, or the type, to a module of its own");
      }
      to_.out.blank_lines();
      to_.put("module Connected =");
      to_.out.open_block();
      to_.out.write_lines(file.text);
      to_.out.close_block();
    }
  }

  bool is_public_variable(symbol variable) const {
    return ir_[variable].owner == module_ && ir_[variable].is(trait::exposed);
  }

  void start_variable(symbol variable, bool is_documented) {
    if (is_documented) {
      start_declaration(to_, variable);
    } else {
      to_.out.blank_lines();
    }
  }

  void write_slot(symbol variable) {
    bool const is_mutable = ir_[variable].is(flags::mutable_);
    start_variable(variable, is_mutable);
    to_.put(is_mutable && is_public_variable(variable) ? "let mutable " : "let mutable internal ", variable);
    if (to_.storages.at(variable) == storage::boxed) return to_.line(": obj = null");
    to_.line(" = Unchecked.defaultof<", ir_[variable].type, '>');
  }

  void write_stanza(std::span<ref const> steps) {
    symbol const variable = variable_set_by(ir_, steps.back());
    if (present(variable) && to_.storages.at(variable) == storage::in_place) return write_variable(variable, steps);
    if (present(variable) && !present(ir_.as<let>(steps.back()).value)) return;
    to_.out.blank_lines();
    to_.put("do");
    to_.write_indented(steps, {});
    if (!present(variable) || ir_[variable].is(flags::mutable_) || !is_public_variable(variable)) return;
    start_declaration(to_, variable);
    to_.put("let ", ir_.spelling(variable), ": ", ir_[variable].type, " = ");
    to_.write_read(variable, prec::lowest);
    to_.line();
  }

  void write_variable(symbol variable, std::span<ref const> steps) {
    ref const value = ir_.as<let>(steps.back()).value;
    start_variable(variable, ir_[variable].owner == module_);
    to_.put(ir_[variable].is(flags::mutable_) ? "let mutable " : "let ",
            is_public_variable(variable) ? "" : "internal ");
    to_.write_annotated(variable);
    to_.put(" =");
    if (!present(value)) return to_.line(" Unchecked.defaultof<_>");
    if (steps.size() == 1) return to_.write_right_side(value);
    to_.write_indented(steps, {true});
  }

  translator& to_;
  store const& ir_;
  module_contents const& contents_;
  symbol module_;
  module_part part_;
};

}  // namespace tempest::fsharp
