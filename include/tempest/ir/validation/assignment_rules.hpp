// Each local is assigned before it is read.
#pragma once

#include <tempest/ir/assignments.hpp>
#include <tempest/ir/validation/context.hpp>

namespace tempest::detail::validation {

class assignment_rules {
 public:
  explicit assignment_rules(context& check) : check_(check), assignments_(check.ir) {}

  /// The body must have no other fault.
  void check_body(ref body) {
    store const& ir = check_.ir;
    assignments_.scan(body);
    for (ref const read : assignments_.unassigned_reads()) {
      symbol const local = ir.as<get>(read).variable;
      if (!assignments_.is_faulty(local)) continue;
      check_.move_to(ir.position_of(read));
      check_.report("Unassigned", "`{}` may be read before it is assigned", {local},
                    "give its `let` a value, or assign it on every path to here");
    }
  }

 private:
  context& check_;
  definite_assignment assignments_;
};

}  // namespace tempest::detail::validation
