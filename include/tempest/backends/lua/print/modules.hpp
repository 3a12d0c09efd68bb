// The text of one Lua file: a module, or its tests.
#pragma once

#include <span>
#include <string>
#include <vector>

#include <tempest/backends/lua/print/statements.hpp>
#include <tempest/emit/host_code.hpp>

namespace tempest::lua {

/// A module's host file of this name is inlined. Its others are carried along.
inline constexpr std::string_view connected_file = "_connected.lua";

class module_writer {
 public:
  module_writer(translator& to, file_scope& file, symbol module)
      : to_(to), notes_(to.notes), file_(file), ir_(to.ir), module_(module) {}

  /// `tested` is what the module's tests use of it.
  std::string write(module_contents const& contents, std::span<symbol const> tested, std::string_view doc) {
    bool const has_host = !contents.hosted.empty();
    to_.file = &file_;
    to_.wants_operators = false;
    file_.plan(contents, tested, has_host);
    std::vector<ref> constants, rest;
    for (ref const step : contents.top_level) (is_constant_let(step) ? constants : rest).push_back(step);
    to_.top_level(module_, constants);
    for (symbol const id : contents.types) write_type(id);
    for (symbol const id : contents.functions) write_function(id);
    if (has_host) write_host_code(contents);
    to_.out.blank_lines();
    to_.top_level(module_, rest);
    for (symbol const id : contents.tests) write_test(id);
    to_.out.blank_lines();
    to_.line("return exports");
    std::string const body = to_.out.take();
    // Host code may look at its module's name.
    file_.has_twin = to_.wants_operators && !to_.has_operators && !has_host && file_.is_product();
    write_doc(to_.out, doc);
    to_.out.blank_lines();
    file_.write_heading(to_.out);
    to_.file = nullptr;
    return (to_.out.take() += '\n') += body;
  }

 private:
  /// Such a variable goes first, so that functions need no declaration of it ahead.
  bool is_constant_let(ref step) const {
    if (!ir_.is<let>(step)) return false;
    auto const [variable, value] = ir_.as<let>(step);
    return ir_[variable].owner == module_ && is_constant(ir_, unconverted(ir_, value));
  }

  void start_declaration(symbol id) {
    to_.out.blank_lines();
    write_doc(to_.out, ir_[ir_.definition_of(id).doc]);
  }

  void write_function(symbol id) {
    start_declaration(id);
    if (is_public(ir_, id)) notes_.signature(id);
    to_.put(file_.define(id) ? "local function " : "function ");
    to_.put(id);
    to_.function(id);
    file_.publish(to_.out, id);
  }

  void write_type(symbol id) {
    start_declaration(id);
    class_plan const plan = to_.plans.own_plan_of(id);
    notes_.instances(plan);
    if (ir_[id].is(flags::connected)) return;
    to_.out.blank_lines();  // Otherwise the annotation would describe the type's own table.
    to_.put(file_.define(id) ? "local " : "");
    to_.put(id, " = ");
    to_.fill("`temper`.type$(");
    to_.string(notes_.qualified(id));
    for (type const above : plan.supertypes) to_.put(',', mark::gap, ir_[above].declared);
    to_.fill("$)");
    to_.line();
    file_.publish(to_.out, id);
    if (present(plan.constructor)) write_member(plan.constructor);
    for (symbol const each : plan.members) write_member(each);
  }

  void write_member(symbol id) {
    definition const& defined = ir_.definition_of(id);
    role const kind = ir_[id].role;
    if (kind == role::function) return write_function(id);
    if (!present(defined.body)) return;
    start_declaration(id);
    if (kind == role::constructor) {
      if (is_public(ir_, id)) notes_.signature(id);
      to_.put("function ", ir_[id].owner, ".new");
      return to_.function(id);
    }
    bool const uses_self = mentions(ir_, defined.body, defined.receiver);
    to_.put("function ", ir_[id].owner,
            kind == role::method   ? ".methods"
            : kind == role::getter ? ".get"
                                   : ".set",
            uses_self ? ':' : '.', ir_.spelling(id));
    to_.function(id, !uses_self);
  }

  void write_test(symbol id) {
    to_.out.blank_lines();
    write_doc(to_.out, ir_.name_of(id));
    to_.put("function exports.", ir_.spelling(id));
    to_.function(id);
  }

  /// It is not indented, as that would change its long strings.
  void write_host_code(module_contents const& contents) {
    std::string_view const text = inlined_host_code(ir_, to_.problems, module_, connected_file);
    for (symbol const id : contents.variables) file_.foresee(id);
    file_.uses_host = true;
    file_.uses_runtime = file_.uses_runtime || text.find("temper") != std::string_view::npos;
    to_.out.blank_lines();
    to_.line("do -- ", connected_file);
    to_.out.write_lines(text);
    to_.line("host = _connected");
    to_.line("end");
    for (symbol const id : contents.hosted) {
      if (!is_nominal(ir_[id].role)) continue;
      to_.put(file_.define(id) ? "local " : "");
      to_.line(id, " = host.", host_spelling(ir_, naming, id));
      file_.publish(to_.out, id);
    }
  }

  translator& to_;
  annotator& notes_;
  file_scope& file_;
  store const& ir_;
  symbol module_;
};

}  // namespace tempest::lua
