// Who owns each value of a program. Its parts are in `ownership/`, and `uses` and `captures` serve it too.
#pragma once

#include <optional>

#include <tempest/analysis/captures.hpp>
#include <tempest/analysis/exposure.hpp>
#include <tempest/analysis/ownership/confinement.hpp>
#include <tempest/analysis/ownership/disturbance.hpp>
#include <tempest/analysis/ownership/driven_generators.hpp>
#include <tempest/analysis/ownership/escapes.hpp>
#include <tempest/analysis/ownership/identities.hpp>
#include <tempest/analysis/ownership/threads.hpp>
#include <tempest/analysis/uses.hpp>

namespace tempest {

/// What holds for a whole program. A part is absent if the target has no use for it, or the program is unoptimised.
class program_ownership {
 public:
  program_ownership(store const& ir, ownership_rules const& rules) : exposed_(ir) {
    if (rules.lends == lending::unless_kept) escaping.emplace(ir, rules, exposed_);
    if (!ir.optimise) return;
    if (rules.lends == lending::always) disturbing.emplace(ir, rules);
    if (rules.confines.generators) driven.emplace(ir, exposed_);
    if (rules.has_one_thread_form != nullptr) threads.emplace(ir, rules, exposed_);
    if (rules.holds_objects_inline) identified.emplace(ir, exposed_);
    if (threads || identified) survey(ir);
  }
  program_ownership(program_ownership const&) = delete;
  program_ownership& operator=(program_ownership const&) = delete;

  std::optional<escapes> escaping;
  std::optional<disturbance> disturbing;
  std::optional<driven_generators> driven;
  std::optional<thread_sharing> threads;
  std::optional<identities> identified;

 private:
  /// One walk serves the parts that look at every node.
  void survey(store const& ir) {
    for_declarations(ir, [&](symbol id) {
      if (threads) threads->note_declaration(id);
      walk(ir, ir.definition_of(id).body, search::everything(), [&](ref node) {
        if (identified) identified->note(node);
        if (threads) threads->note(node);
      });
    });
  }

  exposure exposed_;
};

/// What holds for the body that was last analysed. Keep one for a whole program.
struct body_ownership {
  body_ownership(store const& ir, ownership_rules const& rules)
      : used(ir), captured(ir), confined(ir, rules.confines) {}

  void analyse(store const& ir, ref body) {
    used.analyse(body);
    captured.analyse(search::for_kinds<lambda>().may_match(ir, body) ? body : ref::none);
    confined.analyse(body);
  }

  uses used;
  captures captured;
  confinement confined;
};

}  // namespace tempest
