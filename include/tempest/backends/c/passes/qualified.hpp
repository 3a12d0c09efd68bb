// The fact that `qualifying` establishes.
#pragma once

#include <tempest/backends/c/tables/naming.hpp>
#include <tempest/pipeline/dialect.hpp>
#include <tempest/pipeline/verifying.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest::c {

/// Each declaration but a field is spelled as no other in the program is, and no local is spelled as one.
struct qualified : fact {
  static void verify(store& ir) {
    breach_reporter const report(ir, "qualifying");
    id_marks<name> taken;
    for_declarations(ir, [&](symbol id) {
      if (has_global_name(ir[id].role) && !taken.insert(ir.spelled(id)))
        report(id, "is spelled as another declaration");
    });
    for (word index = 1; index < ir.symbol_count(); ++index) {
      symbol const id{index};
      if (is_local_value(ir[id].role) && taken.contains(ir.spelled(id))) report(id, "hides a declaration");
    }
  }
};

}  // namespace tempest::c
