// Checks blocks and their statements.
#pragma once

#include <algorithm>
#include <vector>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/frame.hpp>
#include <tempest/temper/check/base/nesting_depth.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/classes/class_bodies.hpp>
#include <tempest/temper/check/classes/construction.hpp>
#include <tempest/temper/check/dispatcher.hpp>
#include <tempest/temper/check/expressions/strings.hpp>
#include <tempest/temper/check/flow/flow.hpp>
#include <tempest/temper/check/flow/variables.hpp>
#include <tempest/temper/check/functions/functions.hpp>
#include <tempest/temper/check/module/imports.hpp>
#include <tempest/temper/check/names/scopes.hpp>
#include <tempest/temper/check/nodes/blocks.hpp>
#include <tempest/temper/check/statements/hoisting.hpp>
#include <tempest/temper/check/statements/local_variables.hpp>

namespace tempest::temper::detail {

struct needs_of_statements {
  frame& frame_;
  flow& flow_;
  nesting_depth& depth_;
  reporter& reporter_;
  scopes& scopes_;
  blocks& blocks_;
  variables& variables_;
  strings& strings_;
  local_variables& locals_;
  functions& functions_;
  class_bodies& class_bodies_;
  imports& imports_;
  hoisting& hoisting_;
  dispatcher& dispatcher_;
};

class statements : checker_part, needs_of_statements {
 public:
  statements(program_tables& tables, needs_of_statements const& needs)
      : checker_part(tables), needs_of_statements(needs) {}

  /// Appends a block's statements, and gives its value if it has one that is wanted.
  ref check_contents(sequence& code, id source, type want) {
    phrase const& whole = at(source);
    if (whole.kind != form::block) {
      blocks_.append(code, reporter_.fail_quietly());
      return ref::none;
    }
    auto const inner = scopes_.open();
    word const first_binding = scopes_.mark(), mark = flow_.mark();
    bool const is_constructor = frame_.building != nullptr && frame_.building->is_body(code);
    word const first = is_constructor ? 0 : count_of(code.items);
    auto const statements = at(whole.list(0));
    std::vector<symbol> const hoisted = hoisting_.declare_all(statements);
    auto next_hoisted = hoisted.begin();
    refs functions;
    ref value = ref::none;
    for (std::size_t index = 0; index < statements.size(); ++index) {
      form const kind = at(statements[index]).kind;
      temporarily const place(make.at, at(statements[index]).where.begin);
      if (is_hoisted(kind)) {
        auto const deeper = depth_.add(1);
        flow_.run_as_of(mark, [&] {
          if (kind != form::function) return class_bodies_.check(*next_hoisted++);
          functions.push_back(functions_.check_local_function(*next_hoisted++));
          blocks_.append(code, functions.back());
        });
      } else if (kind == form::text || kind == form::hole) {
        strings_.append_part(code, statements, index);
      } else if (index + 1 == statements.size() && whole.flagged && want != type::void_ && !is_declaration(kind)) {
        value = dispatcher_.check(statements[index], want);
      } else {
        check_statement(code, statements[index]);
      }
      if (is_constructor) frame_.building->create_object_if_ready();
    }
    bool repairs = false;
    for (binding const& each : scopes_.bindings_since(first_binding))
      repairs = variables_.settle_late_type(each.means.declared()) || repairs;
    if (repairs) {
      for (word index = first; index < code.items.size(); ++index)
        code.items[index] = variables_.repair_assignments(code.items[index]);
      for (ref& each : functions) each = variables_.repair_assignments(each);
      value = variables_.repair_assignments(value);
    }
    if (std::ranges::any_of(hoisted, [this](symbol each) { return facts(each).used_early; }))
      hoisting_.place_functions(code, first, first_binding, functions);
    return value;
  }

  void check_statement(sequence& code, id source) {
    if (is_declaration(at(source).kind) && at(parts_of(source).value).kind == form::call) {
      if (auto const found = parsed().imports.find(source); found != parsed().imports.end())
        return imports_.bind(source, found->second, true);
    }
    if (at(source).kind == form::variable) return locals_.check_local(code, source);
    if (at(source).kind == form::pattern) return locals_.check_pattern(code, source, {});
    blocks_.append(code, dispatcher_.check(source, type::void_));
  }
};

}  // namespace tempest::temper::detail
