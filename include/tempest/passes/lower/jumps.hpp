// Leaves only jumps to the innermost loop, for targets with neither labels nor `goto`.
//
//     check: { if (a) break check; f(); }      outer: while (a) { while (b) { if (c) break outer; } g(); }
//  => if (!a) { f(); }                      => while (a) { var done = false;
//                                                while (b) { if (c) { done = true; break; } }
//                                                if (done) break; g(); }
//
// What follows a jump moves into the one branch that can reach it. Only where several can, or a loop is in the way,
// does it take a flag.
#pragma once

#include <vector>

#include <tempest/passes/lower/jumps/label_remover.hpp>
#include <tempest/passes/lower/loops.hpp>
#include <tempest/passes/lower/statement_form.hpp>

namespace tempest {

namespace detail {

/// Passes a jump to an outer loop from loop to loop, by a flag.
class jump_relay {
 public:
  explicit jump_relay(factory& make) : make_(make), ir_(make.ir) {}

  /// May give a block of several statements for one.
  ref lower(ref node) {
    if (!ir_.has(node, effects::jumps)) return node;
    if (ir_.is<break_, continue_>(node)) return lower_jump(node);
    if (is_loop(ir_, node)) return lower_loop(node);
    return map_statements(make_, node, [&](ref part) { return lower(part); });
  }

 private:
  /// A jump that is on its way out of a loop.
  struct signal {
    symbol target;
    bool repeats;
    symbol flag;
  };

  struct open_loop {
    symbol label;
    std::vector<signal> passing = {};
    bool is_used = false;
  };

  ref leave_innermost() {
    open_loop& loop = loops_.back();
    if (!present(loop.label)) loop.label = make_.label("loop");
    loop.is_used = true;
    return make_.leave(loop.label);
  }

  ref lower_jump(ref node) {
    symbol const target = first_symbol(ir_, node);
    bool const repeats = ir_.is<continue_>(node);
    if (target == loops_.back().label) {
      loops_.back().is_used = true;
      return node;
    }
    make_.at = ir_.position_of(node);
    auto loop = std::find_if(loops_.begin(), loops_.end(), [&](open_loop const& open) { return open.label == target; });
    symbol flag = symbol::none;
    while (++loop != loops_.end()) {
      auto const known = std::find_if(loop->passing.begin(), loop->passing.end(), [&](signal const& other) {
        return other.target == target && other.repeats == repeats;
      });
      if (known != loop->passing.end()) {
        flag = known->flag;
        continue;
      }
      if (!present(flag)) flag = make_.fresh(repeats ? "skip" : "done", type::boolean, flags::mutable_);
      loop->passing.push_back({target, repeats, flag});
    }
    return make_.statements({make_.write(flag, make_.boolean(true)), leave_innermost()});
  }

  /// A flag is declared just inside its target, so it is clear again on the next turn.
  ref lower_loop(ref node) {
    loops_.push_back({first_symbol(ir_, node)});
    ref const body = lower(body_of_loop(ir_, node));
    open_loop const loop = std::move(loops_.back());
    loops_.pop_back();
    ref const lowered = rebuild_loop(ir_, node, loop.is_used ? loop.label : symbol::none, body);
    if (loop.passing.empty()) return lowered;
    make_.at = ir_.position_of(node);
    std::vector<ref> statements, tests{lowered};
    for (auto const [target, repeats, flag] : loop.passing) {
      bool const arrives = target == loops_.back().label;
      if (arrives) statements.push_back(make_.bind(flag, make_.boolean(false)));
      loops_.back().is_used = true;
      ref const onward = arrives && repeats ? make_.repeat(target) : leave_innermost();
      tests.push_back(make_.branch(make_.read(flag), make_.statements({onward})));
    }
    statements.insert(statements.end(), tests.begin(), tests.end());
    return make_.statements(statements);
  }

  factory& make_;
  store& ir_;
  std::vector<open_loop> loops_;
};

}  // namespace detail

struct jumps : pass {
  static constexpr std::string_view tag = "jumps";
  using needs = set<statement_form>;
  using forbids = set<named, switch_>;
  using removes = set<labelled>;

  static void run(lowering<jumps>& make) {
    store& ir = make.ir;
    auto const unlabelled = [&](ref node) {
      if (!ir.is<labelled>(node)) return node;
      make.at = ir.position_of(node);
      return detail::label_remover(make, ir.as<labelled>(node).label).remove(ir.as<labelled>(node).body);
    };
    detail::rewrite_functions(ir, effects::jumps, [&](ref body) {
      body = detail::replace_statements(make, body, effects::jumps, unlabelled);
      return detail::jump_relay(make).lower(body);
    });
  }
};

}  // namespace tempest
