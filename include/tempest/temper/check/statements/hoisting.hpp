// Makes a block's functions and types visible throughout it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <set>
#include <span>
#include <unordered_set>
#include <utility>
#include <vector>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/frame.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/calls/extensions.hpp>
#include <tempest/temper/check/classes/type_declarations.hpp>
#include <tempest/temper/check/derivations/derivations.hpp>
#include <tempest/temper/check/flow/unset_variables.hpp>
#include <tempest/temper/check/functions/signatures.hpp>
#include <tempest/temper/check/names/declarer.hpp>
#include <tempest/temper/check/names/literal_classes.hpp>
#include <tempest/temper/check/names/scopes.hpp>
#include <tempest/temper/check/statements/local_variables.hpp>

namespace tempest::temper::detail {

struct needs_of_hoisting {
  frame& frame_;
  reporter& reporter_;
  scopes& scopes_;
  declarer& declarer_;
  unset_variables& unset_variables_;
  extensions& extensions_;
  literal_classes& literal_classes_;
  local_variables& locals_;
  signatures& signatures_;
  type_declarations& type_declarations_;
  derivations& derivations_;
};

class hoisting : checker_part, needs_of_hoisting {
 public:
  hoisting(program_tables& tables, needs_of_hoisting const& needs) : checker_part(tables), needs_of_hoisting(needs) {}

  /// Declares a block's functions and types, which are visible throughout it. Gives them in order.
  std::vector<symbol> declare_all(std::span<id const> statements) {
    std::vector<symbol> hoisted, nominals;
    word const first_binding = scopes_.mark();
    for (id const each : statements) {
      if (!is_hoisted(at(each).kind)) continue;
      declared const& parts = parts_of(each);
      if (parts.modifiers.has(modifier::export_))
        reporter_.report("NotTopLevel", parts.where, "only a top-level declaration can be exported");
      if (scopes_.place_of(parts.text) > first_binding)
        reporter_.report("DuplicateName", parts.where, formatted("{} is already declared", shown(parts.text)));
      hoisted.push_back(at(each).kind == form::function ? declarer_.declare(role::local_function, parts, type::none)
                                                        : type_declarations_.declare(each));
      facts(hoisted.back()).source = each;
      facts(hoisted.back()).level = static_cast<std::uint16_t>(frame_.level);
      if (at(each).kind != form::function) nominals.push_back(hoisted.back());
      scopes_.bind(parts.text, hoisted.back());
    }
    if (hoisted.empty()) return hoisted;
    {
      // Signatures may use the block's aliases.
      auto const aliases = scopes_.open();
      for (id const each : statements) {
        if (at(each).kind != form::variable) continue;
        if (meaning const alias = locals_.find_alias(parts_of(each)); names_type(alias))
          scopes_.bind(parts_of(each).text, alias);
      }
      type_declarations_.resolve(nominals);
      derivations_.derive(nominals);
      for (symbol const each : hoisted) {
        if (ir[each].role != role::local_function) continue;
        signatures_.resolve(each);
        signatures_.apply_decorators(each);
        signatures_.require_body(each);
      }
    }
    for (symbol const each : hoisted) {
      extensions_.enable(each);
      literal_classes_.offer(each);
    }
    return hoisted;
  }

  /// Gathers a block's functions before the first statement that needs one. The variables that they capture from
  /// further on are declared ahead of them, and assigned where they were.
  void place_functions(sequence& code, word first, word first_binding, refs functions) {
    // Making a constructor's object may have rewritten the functions that stand before it.
    for (word index = first, next = 0; index < code.items.size() && next < functions.size(); ++index) {
      if (ir.is<local_function>(code.items[index])) functions[next++] = code.items[index];
    }
    std::unordered_set<symbol> own, captured;
    for (ref const each : functions) {
      own.insert(ir.as<local_function>(each).function);
      for_symbols_used(each, [&](symbol used) { captured.insert(used); });
    }
    std::set<symbol> undeclared_yet;
    for (binding const& each : scopes_.bindings_since(first_binding)) {
      symbol const variable = each.means.declared();
      if (ir[variable].role == role::local && captured.contains(variable)) undeclared_yet.insert(variable);
    }
    refs placed;
    word index = 0;
    for (word passed = 0; index < code.items.size() && passed < functions.size(); ++index) {
      ref const item = code.items[index];
      if (index >= first && ir.is<local_function>(item)) {
        ++passed;
        continue;
      }
      bool needs_one = false;
      if (index >= first) for_symbols_used(item, [&](symbol used) { needs_one = needs_one || own.contains(used); });
      if (needs_one || (code.ended && index + 1 == code.items.size())) break;
      if (ir.is<let>(item)) undeclared_yet.erase(ir.as<let>(item).variable);
      placed.push_back(item);
    }
    if (captured.contains(frame_.self)) captured.insert(replace_receiver(code, index, functions));
    for (ref const item : std::span(code.items).subspan(index)) {
      if (ir.is<let>(item) && captured.contains(ir.as<let>(item).variable))
        undeclared_yet.insert(ir.as<let>(item).variable);
    }
    for (symbol const variable : undeclared_yet) {
      ir[variable].flags = ir[variable].flags | flags::mutable_;
      placed.push_back(make.bind(variable));
    }
    auto const is_deferred = [this](symbol each) { return facts(each).deferred; };
    if (!undeclared_yet.empty() || std::ranges::any_of(captured, is_deferred)) unset_variables_.note_early_function();
    push_all(placed, functions);
    move_later_statements(std::span(code.items).subspan(index), undeclared_yet, placed);
    for (ref& item : placed) item = undeclared_yet.empty() ? item : refresh_reads(ir, item);
    code.items = std::move(placed);
  }

 private:
  /// Appends the statements that follow the gathered functions. The `let` of a variable in `declared_ahead` only
  /// assigns.
  void move_later_statements(std::span<ref const> later, std::set<symbol> const& declared_ahead, refs& placed) {
    for (ref const item : later) {
      if (ir.is<let>(item) && declared_ahead.contains(ir.as<let>(item).variable)) {
        auto const [variable, value] = ir.as<let>(item);
        if (present(value)) placed.push_back(ir.add(assign{variable, value}, type::void_, ir.position_of(item)));
      } else if (!ir.is<local_function>(item)) {
        placed.push_back(item);
      }
    }
  }

  /// Calls `visit(symbol)` for each variable and function that the code uses.
  void for_symbols_used(ref node, auto visit) {
    walk(ir, node, search::everything(), [&](ref each) {
      if (ir.is<get, assign, call, function_ref>(each)) visit(first_symbol(ir, each));
    });
  }

  /// Functions that are to stand before `code.items[place]` cannot use the receiver if the object is made later. They
  /// get a local in its place, which is given, and whose `let` follows the making of the object.
  symbol replace_receiver(sequence& code, word place, refs& functions) {
    auto const makes_object = [this](ref item) { return ir.is<construct>(item); };
    if (std::none_of(code.items.begin() + place, code.items.end(), makes_object)) return symbol::none;
    symbol const local = make.fresh("this", ir[frame_.self].type);
    for (ref& function : functions) {
      function = rewrite(ir, function, search::everything(),
                         [&](ref node) { return is_read_of(ir, node, frame_.self) ? make.read(local) : node; });
    }
    refs items;
    for (ref const item : code.items) {
      items.push_back(item);
      if (makes_object(item)) items.push_back(make.bind(local, make.read(frame_.self)));
    }
    code.items = std::move(items);
    return local;
  }
};

}  // namespace tempest::temper::detail
