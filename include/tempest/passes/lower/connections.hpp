// Chooses, for one target, between the Temper body of each `connected` declaration and host code.
//
//     @connected(["py"]) let hash(text: String): Int { ... }
//  => @connected let hash(text: String): Int;       // for Python
//     let hash(text: String): Int { ... }           // for the others
//
// The choice never depends on which host files exist: one that is needed and missing is an error. A function with the
// attribute `call.ID` needs none, because that says how the target `ID` spells a call.
#pragma once

#include <algorithm>
#include <string>

#include <tempest/ir/hierarchy.hpp>
#include <tempest/ir/mentions.hpp>
#include <tempest/pipeline/host_calls.hpp>
#include <tempest/pipeline/pass.hpp>
#include <tempest/pipeline/verifying.hpp>
#include <tempest/support/spelling.hpp>

namespace tempest {

/// A declaration is `connected` only if host code supplies it, and then it has no bodies, initialisers or private
/// members, but for those that later passes give it.
struct connections_resolved : fact {
  static void verify(store& ir) {
    breach_reporter const report(ir, "connections");
    for_declarations(ir, [&](symbol id) {
      declaration const& declared = ir[id];
      bool const is_in_host_type = ir[declared.owner].is(flags::connected);
      if (declared.is(flags::synthetic) || !(is_in_host_type || declared.is(flags::connected))) return;
      if (present(ir.definition_of(id).body)) report(id, "comes from host code, and has a body too");
      if (is_in_host_type && declared.is(flags::private_) && declared.role != role::constructor) {
        report(id, "is private to a type that comes from host code");
      }
    });
  }
};

struct connections : pass {
  static constexpr std::string_view tag = "connections";
  using adds = set<connections_resolved>;

  static void run(lowering<connections>& make) {
    store& ir = make.ir;
    for_declarations(ir, [&](symbol id) {
      if (!ir[id].is(flags::connected) || is_nominal(ir[ir[id].owner].role)) return;
      resolve(id, make);
      if (ir[id].is(flags::connected)) return;
      for (symbol const member : ir.definition_of(id).members) {
        if (ir[member].is(flags::connected)) resolve(member, make);
      }
    });
    report_uses_of_host_types(make);
  }

 private:
  /// The members of a host type are only for the targets that do not spell it.
  static void report_uses_of_host_types(lowering<connections>& make) {
    store& ir = make.ir;
    bool has_host_type = false;
    for_declarations(ir, [&](symbol id) {
      has_host_type = has_host_type || (ir[id].role == role::class_ && is_written_in_line(ir, id));
    });
    if (!has_host_type) return;
    std::size_t const before = ir.problems.error_count();
    walk_program(ir, search::everything(), [&](ref node) {
      for_symbols(ir, node, [&](symbol used) {
        if (!is_written_in_line(ir, ir[used].owner)) return;
        ir.problems.error("MissingHostCode", {ir.position_of(node)},
                          '`' + std::string(ir.name_of(ir[used].owner)) + "` is a type of " +
                              std::string(make.rules.id) + "'s own, and has no members there",
                          "use it in a host function that has a pattern for this target");
      });
    });
    if (ir.problems.error_count() != before) ir.libraries.clear();
  }

  static void resolve(symbol id, lowering<connections>& make) {
    store& ir = make.ir;
    if (!make.rules.own.host_code_in_line) ir[id].flags = ir[id].flags - flags::inline_;
    if (ir[id].role == role::class_ && make.rules.own.host_code_in_line &&
        !host_type_name(ir, id, make.rules.id).empty()) {
      ir[id].flags = ir[id].flags | flags::inline_;
      ir.definition_of(id).members.clear();
      return;
    }
    bool const has_call = !host_pattern(ir, id, make.rules.id).empty();
    bool uses_host = has_call || !has_bodies(ir, id) || is_chosen(ir, id, make.rules.id);
    if (uses_host && !has_call && !has_host_file(ir, ir.enclosing(id, role::module), make.rules.host_extensions)) {
      fail(id, make);
      uses_host = false;
    }
    if (uses_host) {
      strip(id, make);
    } else {
      ir[id].flags = ir[id].flags - flags::connected;
    }
  }

  static bool is_callable(role kind) {
    return kind == role::function || (is_instance_member(kind) && kind != role::field);
  }

  static bool has_bodies(store const& ir, symbol id) {
    auto const& members = ir.definition_of(id).members;
    if (is_callable(ir[id].role)) return present(ir.definition_of(id).body);
    return std::all_of(members.begin(), members.end(), [&](symbol member) { return has_bodies(ir, member); });
  }

  /// Without a list of targets it is for all, unless it spells its calls for some.
  static bool is_chosen(store const& ir, symbol id, std::string_view target) {
    auto const& facts = ir.definition_of(id).attributes;
    if (std::any_of(facts.begin(), facts.end(), [&](attribute fact) { return ir[fact.key] == "connected"; })) {
      return is_listed(ir.attribute_of(id, "connected"), target);
    }
    return std::none_of(facts.begin(), facts.end(), [&](attribute fact) {
      return ir[fact.key].starts_with("call.") || ir[fact.key].starts_with("type.");
    });
  }

  static bool has_host_file(store const& ir, symbol module, std::string_view extensions) {
    auto const& facts = ir.definition_of(module).attributes;
    return std::any_of(facts.begin(), facts.end(), [&](attribute fact) {
      std::string_view const key = ir[fact.key];
      bool fits = extensions.empty();
      for_words(extensions, [&](std::string_view ending) { fits = fits || key.ends_with(ending); });
      return fits && key.starts_with("file:");
    });
  }

  /// Reports it unless its host code is optional, and lets what has no body panic.
  static void fail(symbol id, lowering<connections>& make) {
    store& ir = make.ir;
    std::string const message =
        '`' + std::string(ir.name_of(id)) + "` is connected, but has no host code for " + std::string(make.rules.id);
    if (ir.attribute_of(id, "host") != "optional") {
      ir.problems.error("MissingHostCode", {ir[id].at}, message,
                        "add a host file to its module, or give it a body and list the targets that use host code");
    }
    for_declarations(ir, id, [&](symbol part) {
      if (!is_callable(ir[part].role) || present(ir.definition_of(part).body)) return;
      make.at = ir[part].at;
      std::vector<ref> steps{make(panic{ir.names.intern(message)}, type::never)};
      if (ir[part].role == role::constructor) {
        std::vector<ref> const values(fields_of(ir, id).size(), steps.front());
        steps.push_back(make(construct{ir.sequence(values)}, type::void_));
      }
      ir.definition_of(part).body = make.statements(steps);
    });
  }

  static void strip(symbol id, lowering<connections>& make) {
    store& ir = make.ir;
    bool has_statics = false;
    for_declarations(ir, id, [&](symbol part) {
      ir.definition_of(part).body = ref::none;
      has_statics = has_statics || ir[part].role == role::variable;
    });
    std::erase_if(ir.definition_of(id).members, [&](symbol member) {
      return ir[member].is(flags::private_) && ir[member].role != role::constructor;
    });
    if (!has_statics) return;
    ref& top_level = ir.definition_of(ir[id].owner).body;
    auto const before = ir[ir.as<block>(top_level).statements];
    std::vector<ref> after(before.begin(), before.end());
    std::erase_if(after, [&](ref step) { return ir.is<let>(step) && ir[ir.as<let>(step).variable].owner == id; });
    top_level = make.rebuild(top_level, block{ir.sequence(after)});
  }
};

}  // namespace tempest
