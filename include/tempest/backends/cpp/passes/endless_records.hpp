// Makes an ordinary record of each value record that would lie within itself. C++ holds a Pair in place, too.
//
//     value record Chain(link: Pair<Int, Chain>?)
//  => record Chain(link: Pair<Int, Chain>?)
#pragma once

#include <vector>

#include <tempest/backends/cpp/tables/value_records.hpp>
#include <tempest/ir/hierarchy.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::cpp {

struct endless_records : pass {
  static constexpr std::string_view tag = "cpp_endless_records";
  using keeps = set<form>;

  static void run(lowering<endless_records>& make) {
    store& ir = make.ir;
    for_declarations(ir, [&](symbol id) {
      if (ir[id].is(flags::value) && lies_within_itself(ir, id)) ir[id].flags = ir[id].flags - flags::value;
    });
  }

 private:
  static bool lies_within_itself(store const& ir, symbol record) {
    id_marks<symbol> within;
    std::vector<symbol> pending{record};
    while (!pending.empty()) {
      symbol const next = pending.back();
      pending.pop_back();
      for (symbol const stored : fields_of(ir, next)) {
        for_records_in_place(ir, ir[stored].type, [&](symbol part) {
          if (within.insert(part)) pending.push_back(part);
        });
      }
    }
    return within.contains(record);
  }
};

}  // namespace tempest::cpp
