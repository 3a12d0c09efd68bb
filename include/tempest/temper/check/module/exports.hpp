// Gathers what a module exports, and checks what that exposes.
#pragma once

#include <string>
#include <vector>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/decorators.hpp>
#include <tempest/temper/check/classes/class_rules.hpp>
#include <tempest/temper/check/names/scopes.hpp>
#include <tempest/temper/check/types/type_heads.hpp>

namespace tempest::temper::detail {

struct needs_of_exports {
  type_heads& heads_;
  scopes& scopes_;
  class_rules& class_rules_;
  decorators& decorators_;
};

class exports : checker_part, needs_of_exports {
 public:
  exports(program_tables& tables, needs_of_exports const& needs) : checker_part(tables), needs_of_exports(needs) {}

  module_face collect() {
    module_face face{parsed().declared, {}, {}};
    auto const add = [&](name text) {
      meaning const means = scopes_.meaning_of(text, false);
      if (present(text) && means.is != sense::none && face.exports.emplace(text, means).second)
        face.names.push_back(text);
    };
    for (id const each : parsed().statements) {
      if (!is_declaration(at(each).kind) || !parts_of(each).modifiers.has(modifier::export_)) continue;
      if (name const text = parts_of(each).text; parsed().is_std && decorators_.has(parts_of(each), "internal")) {
        face.exports.emplace(named(internal_mark + std::string(ir[text])), scopes_.meaning_of(text, false));
        continue;
      }
      add(parts_of(each).text);
      if (at(each).kind != form::pattern) continue;
      for (id const pick : at(parts_of(each).parameters)) add(at(pick).text(1));
    }
    // What an exported alias names is exported with it.
    std::vector<symbol> own;
    for (name const text : face.names) {
      symbol const each = heads_.symbol_behind(face.exports[text]);
      if (!is_own(each) || !present(ir[each].owner)) continue;
      ir[each].flags = ir[each].flags | flags::exported;
      own.push_back(each);
    }
    for (symbol const each : own) class_rules_.check_exposure(each);
    return face;
  }
};

}  // namespace tempest::temper::detail
