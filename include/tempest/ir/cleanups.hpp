// Writes out each `finally_` of a valid program in other kinds. A target's own would also run at a panic.
//
//     finally { if (done) return 1; step(); } { close(); }
//  => let cleanup() { close(); }
//     finished: { returned: { failed: {
//           do { if (done) { result = 1; break returned; } step(); } catch (e) { failure = e; break failed; }
//           cleanup(); break finished; }
//         cleanup(); throw failure; }
//       cleanup(); return result; }
//
// Each way out has its own call and no flag, so it still shows which variables have values.
#pragma once

#include <algorithm>
#include <unordered_set>
#include <vector>

#include <tempest/ir/completion.hpp>
#include <tempest/ir/errors.hpp>
#include <tempest/ir/factory.hpp>

namespace tempest {

/// What a dialect must have for that.
using cleanup_kinds = set<local_function, labelled, or_else>;

namespace detail {

class cleanup_writer {
 public:
  cleanup_writer(store& ir, ref node) : ir_(ir), make_(ir), node_(node) { make_.at = ir.position_of(node); }

  ref write() {
    auto const [given, cleanup] = ir_.as<finally_>(node_);
    declare_cleanup(cleanup);
    type const result = ir_.type_of(node_);
    bool const has_value = result != type::void_ && result != type::never;
    bool const completes = can_complete(ir_, given);
    symbol const value = has_value ? declare_variable("value", result) : symbol::none;
    ref whole = redirect_exits(has_value ? make_.write(value, given) : given);
    if (ir_.has(whole, effects::bubbles)) whole = with_failure_as_exit(whole);
    symbol const finished = make_.label("finished");
    if (completes) whole = make_.statements({whole, run_cleanup(), make_.leave(finished)});
    for (way_out const& way : ways_) {
      whole = make_.statements({make_(labelled{way.label, whole}, type::void_), run_cleanup(), way.going_on});
    }
    steps_.push_back(completes ? make_(labelled{finished, whole}, type::void_) : whole);
    return make_(block{ir_.sequence(steps_), has_value ? make_.read(value) : ref::none}, result);
  }

 private:
  struct way_out {
    word kind;
    symbol target, label;
    ref going_on;  ///< What follows the cleanup.
  };

  void declare_cleanup(ref cleanup) {
    type const signature = ir_.types.function(types::none, type::void_, ir_.has(cleanup, effects::bubbles));
    cleanup_ = make_.fresh("cleanup", signature, flags::none, role::local_function);
    ref const closure = make_(lambda{symbols::none, make_.statements({cleanup})}, signature);
    steps_.push_back(make_(local_function{cleanup_, closure}, type::void_));
  }

  ref run_cleanup() { return make_(call{cleanup_}, type::void_); }

  symbol declare_variable(std::string_view hint, type of) {
    symbol const variable = make_.fresh(hint, of, flags::mutable_);
    steps_.push_back(make_.bind(variable));
    return variable;
  }

  ref leave_by(word kind, symbol target, ref going_on) {
    auto const is_same = [&](way_out const& way) { return way.kind == kind && way.target == target; };
    auto const known = std::ranges::find_if(ways_, is_same);
    if (known != ways_.end()) return make_.leave(known->label);
    ways_.push_back({kind, target, make_.label("leaving"), going_on});
    return make_.leave(ways_.back().label);
  }

  ref redirect_return(ref node) {
    ref const value = field<"value", return_, tail_return>(ir_, node);
    if (present(value) && ir_.type_of(value) == type::never) return value;
    bool const has_value = present(value) && ir_.type_of(value) != type::void_;
    if (has_value && !present(result_)) result_ = declare_variable("result", ir_.type_of(value));
    ref const jump = leave_by(id_of<return_>, symbol::none, make_.give(has_value ? make_.read(result_) : ref::none));
    return present(value) ? make_.statements({has_value ? make_.write(result_, value) : value, jump}) : jump;
  }

  ref redirect_exits(ref body) {
    std::unordered_set<symbol> inner;
    walk(ir_, body, search::for_effects(effects::jumps), [&](ref node) {
      if (is_loop(ir_, node) || ir_.is<labelled>(node)) inner.insert(first_symbol(ir_, node));
    });
    return rewrite(ir_, body, search::for_effects(effects::jumps | effects::returns), [&](ref node) {
      if (ir_.is<return_, tail_return>(node)) return redirect_return(node);
      if (!ir_.is<break_, continue_>(node) || inner.contains(first_symbol(ir_, node))) return node;
      return leave_by(ir_.kind_id(node), first_symbol(ir_, node), node);
    });
  }

  ref with_failure_as_exit(ref body) {
    symbol const root = find_error_root(ir_);
    std::vector<ref> handler;
    ref passed_on = ref::none;
    if (present(root)) {
      symbol const failure = declare_variable("failure", ir_[root].type);
      handler.push_back(make_.write(failure, make_.apply(op::caught, {}, ir_[root].type)));
      passed_on = make_.read(failure);
    }
    handler.push_back(leave_by(id_of<bubble>, symbol::none, make_(bubble{passed_on}, type::never)));
    return make_(or_else{body, make_.statements(handler)}, type::void_);
  }

  store& ir_;
  factory make_;
  ref node_;
  symbol cleanup_ = symbol::none, result_ = symbol::none;
  std::vector<ref> steps_;
  std::vector<way_out> ways_;
};

}  // namespace detail

inline void write_out_cleanups(store& ir) {
  search const cleanups = search::for_kinds<finally_>();
  rewrite_bodies(ir, cleanups, [&](symbol /*owner*/, ref body) {
    return rewrite(ir, body, cleanups,
                   [&](ref node) { return ir.is<finally_>(node) ? detail::cleanup_writer(ir, node).write() : node; });
  });
}

}  // namespace tempest
