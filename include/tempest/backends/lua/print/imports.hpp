// How one file reaches the declarations of its own module and of others, and the heading that this takes.
//
// A declaration is a local if it is `kept_local`, and otherwise in the table `exports` or `private`. What only other
// generated modules use is in `_unlisted`, where they find it through `exports`.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include <tempest/backends/lua/package/paths.hpp>
#include <tempest/backends/lua/passes/kinds.hpp>
#include <tempest/backends/lua/tables/imports.hpp>
#include <tempest/emit/layout.hpp>
#include <tempest/emit/literals.hpp>
#include <tempest/emit/module_plan.hpp>

namespace tempest::lua {

inline std::string require_call(std::string const& path) { return "require(" + in_quotes(path) + ')'; }

/// One Lua file: a module, its twin or its tests.
struct file_plan {
  module_contents const& contents;
  module_paths const& paths;
  std::span<symbol const> imports;  ///< The modules that it runs first.
  bool shares_privates = false;     ///< Whether a module's tests use its private declarations.
  bool is_twin = false;             ///< Whether it is only for Lua 5.3 and later.
};

class file_scope : public import_scope {
 public:
  file_scope(store const& ir, layout& out) : import_scope(ir, importing), ir_(ir), out_(out) {}

  bool uses_runtime = false;

  /// The plan must last until the heading is written.
  void start(file_plan const& plan) {
    start_file(plan.contents.module, plan.contents.part);
    plan_ = &plan;
    imported_.clear();
    for (symbol const other : plan.imports) imported_.insert(other);
    import_table_ = ir_[module()].is(has_import_table(part())) ? claim("imports") : "";
    defined_.clear();
    early_.clear();
    uses_runtime = false;
    uses_privates_ = uses_unlisted_ = false;
  }

  /// Whether to mention a type takes no `require`, and nothing that its module keeps to itself.
  bool has_at_hand(symbol nominal) const {
    return declares(nominal) || (ir_[nominal].is(flags::exported) && imported_.contains(ir_[nominal].owner));
  }

  /// Notes that a definition follows, and returns whether it must start with `local`.
  bool start_definition(symbol id) {
    defined_.insert(id);
    return is_local(id) && !early_.contains(id);
  }

  /// Has the heading declare the local, unless it is defined already.
  void declare_early(symbol id) {
    if (!defined_.contains(id)) early_.insert(id);
  }

  /// After a definition, copies a local to its table if other files use it.
  void publish(symbol id) {
    if (!is_local(id) || !ir_[id].is(published)) return;
    write_key(id);
    out_.write(" = ");
    out_.write(ir_.spelling(id));
    out_.end_line();
  }

  /// For a function, variable or type of any module.
  void write_mention(symbol id) {
    if (is_local(id)) {
      declare_early(id);
      return out_.write(ir_.spelling(id));
    }
    if (declares(id) || (ir_[id].owner == module() && !ir_[id].is(flags::exported))) return write_key(id);
    write_module(ir_[id].owner);
    out_.write('.');
    out_.write(ir_.spelling(id));
  }

  /// What stands before the code, once that has been written.
  void write_heading(bool has_twin) const {
    module_paths const& paths = plan_->paths;
    bool const has_shared_table = uses_privates_ && plan_->shares_privates;
    if (uses_runtime || has_shared_table || has_twin || uses_unlisted_)
      write_line("local temper = " + require_call(paths.runtime()));
    write_imports();
    out_.blank_lines();
    if (has_twin) {
      write_line("if temper.HAS_OPERATORS then -- The same module, faster by operators that older Luas cannot parse.");
      // Without the cast, the language server would prefer the twin's exports, which have no annotations.
      write_line("  return " + require_call(paths.twin(module())) + " --[[@as {}]]");
      write_line("end");
      out_.blank_lines();
    }
    write_line("local exports = {}");
    if (uses_unlisted_) write_line("local _unlisted = temper.unlisted(exports)");
    if (has_shared_table) write_line("local private = temper.internal(" + in_quotes(paths.module(module())) + ')');
    if (uses_privates_ && !has_shared_table) write_line("local private = {}");
    if (!plan_->contents.hosted.empty()) write_line("local host");
    write_early_locals();
  }

 private:
  bool is_local(symbol id) const { return ir_[id].is(kept_local) && declares(id); }
  void write_line(std::string_view text) const { out_.write_lines(text); }

  void write_key(symbol id) {
    bool const is_export = ir_[id].is(flags::exported);
    bool const is_unlisted = is_export && ir_[id].is(trait::unguarded);
    uses_privates_ = uses_privates_ || !is_export;
    uses_unlisted_ = uses_unlisted_ || is_unlisted;
    out_.write(is_unlisted ? "_unlisted." : is_export ? "exports." : "private.");
    out_.write(ir_.spelling(id));
  }

  void write_module(symbol other) {
    if (!imported_.contains(other)) return out_.write(require_call(plan_->paths.module(other)));
    if (!import_table_.empty()) out_.write(import_table_ + '.');
    out_.write(alias_of_module(other, module_part::product, [&] { return module_spelling(ir_, other); }));
  }

  void write_imports() const {
    bool const has_table = !import_table_.empty() && !imported_modules().empty();
    if (has_table) write_line("local " + import_table_ + " = {}");
    for (symbol const other : plan_->imports) {
      if (std::string_view const alias = find_alias(other); !alias.empty()) {
        out_.write((has_table ? import_table_ + '.' : "local ") + std::string(alias) + " = ");
      }
      out_.write(require_call(plan_->paths.module(other)));
      out_.end_line();
    }
    for (std::string_view const lines : host_imports()) write_line(lines);
  }

  void write_early_locals() const {
    module_contents const& contents = plan_->contents;
    bool is_first = true;
    for (auto const* const group : {&contents.types, &contents.functions, &contents.variables}) {
      for (symbol const id : *group) {
        if (!is_local(id) || !early_.contains(id)) continue;
        out_.write(is_first ? "local " : ",");
        out_.write(is_first ? mark::open : mark::fill);
        out_.write(ir_.spelling(id));
        is_first = false;
      }
    }
    if (!is_first) out_.write(mark::close);
  }

  store const& ir_;
  layout& out_;
  file_plan const* plan_ = nullptr;
  id_marks<symbol> imported_;
  std::string import_table_;  ///< Empty if the imports are locals.
  id_marks<symbol> defined_;
  id_marks<symbol> early_;  ///< What is mentioned before it is defined.
  bool uses_privates_ = false, uses_unlisted_ = false;
};

}  // namespace tempest::lua
