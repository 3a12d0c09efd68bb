// What the verifiers of facts share.
#pragma once

#include <string>
#include <string_view>

#include <tempest/ir/traversal.hpp>

namespace tempest {

/// Calls `visit(ref)` on each node of each body that `wanted` may match, parents first.
template <class Visit>
void walk_program(store const& ir, search wanted, Visit&& visit) {
  for_declarations(ir, [&](symbol owner) { walk(ir, ir.definition_of(owner).body, wanted, visit); });
}

/// Reports where one fact does not hold, with the pass that would make it hold.
class breach_reporter {
 public:
  breach_reporter(store& ir, std::string_view pass_tag) : ir_(ir), pass_tag_(pass_tag) {}

  /// `complaint` ends a sentence that starts with the node's kind: "this `list` has too many items".
  void operator()(ref node, std::string_view complaint) const {
    report(ir_.position_of(node), "this `" + std::string(ir_.kind_of(node).tag) + "` " + std::string(complaint));
  }

  /// `complaint` ends a sentence that starts with the symbol's name.
  void operator()(symbol id, std::string_view complaint) const {
    report(ir_[id].at, '`' + std::string(ir_.name_of(id)) + "` " + std::string(complaint));
  }

 private:
  void report(position at, std::string const& message) const {
    ir_.problems.error("BrokenFact", {at}, message,
                       "run `" + std::string(pass_tag_) + "`, and keep what it makes true");
  }

  store& ir_;
  std::string_view pass_tag_;
};

}  // namespace tempest
