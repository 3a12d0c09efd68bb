// Marks the comparisons whose answer a C compiler can see, and would warn of.
//
//     n + 1 < n + 1
//  => self_comparison(lt, n + 1, n + 1), which is printed as temper_int64_compare(n + 1, n + 1) < 0
#pragma once

#include <tempest/backends/c/passes/kinds.hpp>
#include <tempest/ir/sameness.hpp>
#include <tempest/passes/native/kinds.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::c {

struct self_comparisons : pass {
  static constexpr std::string_view tag = "c_self_comparisons";
  using adds = set<self_comparison>;
  using keeps = set<form>;

  static void run(lowering<self_comparisons>& make) {
    store& ir = make.ir;
    auto const mark = [&](ref node) {
      if (!compares_with_itself(ir, node)) return node;
      make.at = ir.position_of(node);
      return make(self_comparison{ir.as<operation>(node).id, ir.as<operation>(node).operands}, type::boolean);
    };
    rewrite_bodies(ir, search::everything(),
                   [&](symbol /*owner*/, ref body) { return rewrite(ir, body, search::everything(), mark); });
  }

 private:
  static bool compares_with_itself(store const& ir, ref node) {
    if (!ir.is<operation>(node) || ir.type_of(node) != type::boolean) return false;
    auto const [id, operands] = ir.as<operation>(node);
    bool const compares = as_comparison(id) || id == op::enum_eq || id == op::enum_ne;
    if (!compares || is_on_floats(id) || is_on_strings(id)) return false;
    return is_same_tree(ir, native::uncast(ir, ir[operands].front()), native::uncast(ir, ir[operands].back()));
  }
};

}  // namespace tempest::c
