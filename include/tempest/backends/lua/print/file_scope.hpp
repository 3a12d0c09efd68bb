// Where one file keeps each declaration of its module: in a local, in a table, or both.
//
// Exports are in `exports`. Types and private names are locals, as far as Lua's limits allow, and otherwise in
// `private`, which also has what the module's tests use.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <unordered_set>
#include <vector>

#include <tempest/backends/lua/package/paths.hpp>
#include <tempest/backends/lua/profile.hpp>
#include <tempest/backends/lua/tables.hpp>
#include <tempest/backends/lua/tables/imports.hpp>
#include <tempest/emit/module_plan.hpp>
#include <tempest/ir/shapes.hpp>

namespace tempest::lua {

class file_scope : public import_scope {
 public:
  struct place {
    bool is_local = false;
    bool is_published = false;                  ///< Whether it must be in its table, even if it is a local.
    bool is_defined = false, is_early = false;  ///< It is early if something mentions it before it is defined.
    word mentions = 0;
  };

  /// Keep `places` for a whole program. `imports` are the modules that the file runs first.
  file_scope(store const& ir, symbol_map<place>& places, module_paths const& paths, symbol module, module_part part,
             std::vector<symbol> imports)
      : import_scope(ir, importing),
        ir_(ir),
        places_(places),
        paths_(paths),
        imports_(std::move(imports)),
        imported_(imports_.begin(), imports_.end()) {
    start_file(module, part);
  }

  bool uses_runtime = false, uses_host = false;
  bool has_twin = false;  ///< Whether Lua 5.3 and later run another file in place of this one.

  /// `tested` is what the module's tests use of it. Inlined host code sees every declaration that can be a local.
  void plan(module_contents const& contents, std::span<symbol const> tested, bool has_host) {
    for (symbol const id : tested) places_[id].is_published = true;
    shares_privates_ =
        !is_product() || std::any_of(tested.begin(), tested.end(), [&](symbol id) { return !is_export(id); });
    for (symbol const imported : imports_) {
      places_[imported] = {.is_local = true};
      locals_.push_back(imported);
    }
    for (auto const* const group : {&contents.types, &contents.functions, &contents.variables}) {
      for (symbol const id : *group) consider(id, has_host);
    }
    if (locals_.size() > max_module_upvalues) thin_out(contents);
  }

  bool is_product() const { return part() == module_part::product; }
  bool is_local(symbol id) const { return declares(id) && places_.at(id).is_local; }

  /// Returns whether the definition that follows must start with `local`.
  bool define(symbol id) {
    if (!declares(id)) return false;
    place& found = places_[id];
    found.is_defined = true;
    return found.is_local && !found.is_early;
  }

  /// After a definition.
  void publish(layout& out, symbol id) {
    if (!is_local(id) || !places_.at(id).is_published) return;
    write_key(out, id);
    out.write(" = ");
    out.write(ir_.spelling(id));
    out.end_line();
  }

  void foresee(symbol id) { places_[id].is_early = places_[id].is_early || !places_[id].is_defined; }

  /// Writes a mention of a function, variable or type of any module.
  void mention(layout& out, symbol id) {
    if (is_local(id)) {
      foresee(id);
      return out.write(ir_.spelling(id));
    }
    if (declares(id) || (ir_[id].owner == module() && !is_export(id))) return write_key(out, id);
    write_module(out, ir_[id].owner);
    out.write('.');
    out.write(ir_.spelling(id));
  }

  /// What stands before the code, once that has been written.
  void write_heading(layout& out) const {
    auto const line = [&](std::string const& text) { out.write_lines(text); };
    bool const has_shared_table = uses_privates_ && shares_privates_;
    if (uses_runtime || has_shared_table || has_twin) line("local temper = " + loading(paths_.runtime()));
    for (symbol const imported : imports_) {
      std::string const alias(find_alias(imported));
      line((alias.empty() ? "" : "local " + alias + " = ") + loading(paths_.module(imported)));
    }
    for (std::string_view const lines : host_imports()) out.write_lines(lines);
    out.blank_lines();
    if (has_twin) {
      line("if temper.HAS_OPERATORS then -- The same module, faster by operators that older Luas cannot parse.");
      // Without the cast, the language server would prefer the twin's exports, which have no annotations.
      line("  return " + loading(paths_.twin(module())) + " --[[@as {}]]");
      line("end");
      out.blank_lines();
    }
    line("local exports = {}");
    if (has_shared_table) line("local private = temper.internal(" + in_quotes(paths_.module(module())) + ')');
    if (uses_privates_ && !has_shared_table) line("local private = {}");
    if (uses_host) line("local host");
    bool is_first = true;
    for (symbol const id : locals_) {
      if (!is_local(id) || !places_.at(id).is_early) continue;
      out.write(is_first ? "local " : ",");
      out.write(std::exchange(is_first, false) ? mark::open : mark::fill);
      out.write(ir_.spelling(id));
    }
    if (!is_first) out.write(mark::close);
  }

  static std::string loading(std::string const& path) { return "require(" + in_quotes(path) + ')'; }

 private:
  bool is_export(symbol id) const { return ir_[id].is(flags::exported); }

  void consider(symbol id, bool has_host) {
    place& found = places_[id];
    found.is_published = found.is_published || is_export(id);
    bool const is_live = found.is_published && ir_[id].is(flags::mutable_);
    bool const suits = !found.is_published || is_nominal(ir_[id].role) || has_host;
    bool const is_for_host = ir_[id].is(flags::keep) && !has_host;  // Nothing here need mention it.
    found.is_local = suits && !is_live && !is_for_host && !is_listed(naming.reserved.local, ir_.spelling(id));
    if (found.is_local) locals_.push_back(id);
  }

  /// The declaration or imported module that a node or member needs in sight, if that is still to be a local.
  symbol local_for(symbol id) const {
    if (!present(ir_[id].owner)) return symbol::none;
    if (is_nominal(ir_[ir_[id].owner].role)) id = ir_[id].owner;
    if (declares(id)) return places_.at(id).is_local ? id : symbol::none;
    return imported_.contains(ir_[id].owner) ? ir_[id].owner : symbol::none;
  }

  /// Lists the locals that each function uses, with none after each function's.
  std::vector<symbol> survey(module_contents const& contents) {
    std::vector<symbol> used;
    auto const note = [&](symbol id) {
      symbol const local = local_for(id);
      if (!present(local)) return;
      ++places_[local].mentions;
      used.push_back(local);
    };
    auto const scan = [&](ref body) {
      walk(ir_, body, search::everything(), [&](ref node) {
        if (ir_.is<get, assign, call, function_ref, new_>(node)) note(first_symbol(ir_, node));
        if (ir_.is<is_type>(node)) note(ir_[ir_.as<is_type>(node).target].declared);
      });
      used.push_back(symbol::none);
    };
    for (auto const* const group : {&contents.types, &contents.functions, &contents.tests}) {
      for (symbol const member : *group) {
        for_declarations(ir_, member, [&](symbol id) {
          note(id);
          scan(ir_.definition_of(id).body);
        });
      }
    }
    for (ref const step : contents.top_level) {
      if (ir_.has(step, effects::closes)) scan(step);
    }
    return used;
  }

  /// Keeps as locals what host code needs, and then what is mentioned most.
  void thin_out(module_contents const& contents) {
    std::vector<symbol> const used = survey(contents);
    auto const keep_first = [&](std::vector<symbol>& group, word count) {
      if (group.size() <= count) return;
      auto const rank = [&](symbol id) { return std::tuple(ir_[id].is(flags::keep), places_.at(id).mentions, id); };
      std::sort(group.begin(), group.end(), [&](symbol left, symbol right) { return rank(right) < rank(left); });
      for (symbol const id : std::span(group).subspan(count)) places_[id].is_local = false;
    };
    std::vector<symbol> group = locals_;
    keep_first(group, max_module_locals);
    group.clear();
    for (symbol const id : used) {
      if (!present(id)) {
        keep_first(group, max_module_upvalues);
        group.clear();
      } else if (places_.at(id).is_local && std::find(group.begin(), group.end(), id) == group.end()) {
        group.push_back(id);
      }
    }
  }

  void write_key(layout& out, symbol id) {
    uses_privates_ = uses_privates_ || !is_export(id);
    out.write(is_export(id) ? "exports." : "private.");
    out.write(ir_.spelling(id));
  }

  void write_module(layout& out, symbol other) {
    if (!imported_.contains(other) || !places_.at(other).is_local) return out.write(loading(paths_.module(other)));
    out.write(alias_of_module(other, module_part::product, [&] { return module_spelling(ir_, other); }));
  }

  store const& ir_;
  symbol_map<place>& places_;
  module_paths const& paths_;
  std::vector<symbol> imports_, locals_;
  std::unordered_set<symbol> imported_;  ///< The same as `imports_`.
  bool shares_privates_ = false, uses_privates_ = false;
};

}  // namespace tempest::lua
