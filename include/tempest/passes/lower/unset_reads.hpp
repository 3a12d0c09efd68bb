// Makes a read of a variable that has no value yet panic, where a target would give zero, null or worse.
//
//     let next(): Int { v + 1 }  let v = next();
//  => var vIsSet = false;  let next(): Int { if (!vIsSet) panic("..."); v + 1 }  let v = next(); vIsSet = true;
//
// Only what cannot be shown to be set gets a flag: a variable of a module or a static that code may read while the top
// level is running, or that the top level may never set, and a local that a closure shares before it has a value
// or whose assignment a flag of the program's own may decide.
// A variable that may be assigned before its `let` is declared at the start of the top level instead.
#pragma once

#include <string>
#include <vector>

#include <tempest/analysis/early_uses.hpp>
#include <tempest/pipeline/pass.hpp>
#include <tempest/pipeline/verifying.hpp>

namespace tempest {

namespace detail {

/// Whether the body declares a local without a value, and could give it one. Few do, and only those need analysing.
inline bool may_have_doubtful_locals(store const& ir, ref body) {
  if (!ir.has(body, effects::assigns | effects::closes)) return false;
  bool found = false;
  walk(ir, body, search::for_effects(effects::statement | effects::closes),
       [&](ref node) { found = found || (ir.is<let>(node) && !present(ir.as<let>(node).value)); });
  return found;
}

/// The `get` of the variable whose address the node takes, or none.
inline ref addressed_variable(store const& ir, ref node) {
  ref const place = is_operation(ir, node, op::address_of) ? ir[ir.as<operation>(node).operands].front() : ref::none;
  return ir.is<get>(place) ? place : ref::none;
}

class read_guard {
 public:
  explicit read_guard(factory& make) : make_(make), ir_(make.ir), uses_(make.ir), assignments_(make.ir) {}

  void guard_module(symbol module) {
    module_ = module;
    uses_.scan(module);
    ref& top_level = ir_.definition_of(module).body;
    std::vector<ref> steps = choose_variables(top_level);
    bool const guards_variables = !steps.empty() || has_never_set_;
    for_declarations(ir_, module, [&](symbol owner) {
      ref& body = ir_.definition_of(owner).body;
      if (!present(body)) return;
      if (!choose_locals(body) && !guards_variables) return;
      body = owner == module ? guarded_top_level(body, steps) : guarded(body, body);
    });
  }

 private:
  struct guard {
    symbol flag = symbol::none;
    bool is_declared_first = false;  ///< Whether its `let` has moved to the start of the top level.
  };

  /// Gives the statements with which the top level is to start.
  std::vector<ref> choose_variables(ref top_level) {
    std::vector<ref> first;
    if (!present(top_level)) return first;
    for (ref const step : ir_[ir_.as<block>(top_level).statements]) {
      if (!ir_.is<let>(step) || ir_[first_symbol(ir_, step)].role != role::variable) continue;
      symbol const variable = first_symbol(ir_, step);
      early_uses::timing const timing = uses_.timing_of(variable);
      bool const is_never_set = timing.set == early_uses::never;
      make_.at = ir_.position_of(step);
      if (timing.is_read_early || is_never_set) first.push_back(declare_flag(variable));
      if (timing.is_assigned_early) first.push_back(make_.bind(variable));
      guards_[variable].is_declared_first = timing.is_assigned_early;
      has_never_set_ = has_never_set_ || is_never_set;
    }
    return first;
  }

  /// Gives whether the body has a local to guard. The validator has checked the rest.
  bool choose_locals(ref body) {
    if (!may_have_doubtful_locals(ir_, body)) return false;
    assignments_.scan(body);
    std::vector<symbol> const locals = assignments_.doubtful_locals();
    for (symbol const local : locals) {
      make_.at = ir_[local].at;
      guards_[local].flag = make_.fresh(flag_name(local), type::boolean, flags::mutable_);
    }
    return !locals.empty();
  }

  std::string flag_name(symbol variable) const { return std::string(ir_.name_of(variable)) + "IsSet"; }

  ref declare_flag(symbol variable) {
    symbol const flag = ir_.declare({role::variable, flags::synthetic | flags::mutable_,
                                     ir_.names.intern(flag_name(variable)), type::boolean, module_, make_.at});
    guards_[variable].flag = flag;
    return make_.bind(flag, make_.boolean(false));
  }

  /// Another module that uses the variable needs the flag too.
  symbol flag_of(symbol variable) {
    symbol const flag = guards_.at(variable).flag;
    if (present(ir_[flag].owner) && ir_[flag].owner != module_) ir_[flag].flags = ir_[flag].flags | flags::exported;
    return flag;
  }

  ref guarded_top_level(ref body, std::vector<ref> steps) {
    for (ref const step : ir_[ir_.as<block>(body).statements]) append_guarded(steps, step, step);
    return make_.rebuild(body, block{ir_.sequence(steps)});
  }

  void append_guarded(std::vector<ref>& steps, ref original, ref routine) {
    ref const step = guarded(original, routine);
    if (!ir_.is<let>(step)) return steps.push_back(step);
    auto const [variable, value] = ir_.as<let>(step);
    auto const [flag, is_declared_first] = guards_.at(variable);
    make_.at = ir_.position_of(step);
    if (!is_declared_first) {
      steps.push_back(step);
    } else if (present(value)) {
      steps.push_back(make_.write(variable, value));
    }
    if (!present(flag)) return;
    if (ir_[flag].role == role::local) steps.push_back(make_.bind(flag, make_.boolean(false)));
    if (present(value)) steps.push_back(make_.write(flag, make_.boolean(true)));
  }

  /// `routine` is the body, or the statement of the top level, that `node` is in.
  ref guarded(ref node, ref routine) {
    if (ir_.is<get>(node)) return guarded_read(node, routine);
    if (present(addressed_variable(ir_, node))) return guarded_address(node, routine);
    if (ir_.is<block>(node)) return guarded_block(node, routine);
    if (ir_.is<for_>(node) && has_flag(ir_.as<for_>(node).start)) return guarded_block(without_start(node), routine);
    if (ir_.is<lambda>(node)) routine = ir_.as<lambda>(node).body;
    node = map_children(ir_, node, [&](ref child) { return guarded(child, routine); });
    if (!ir_.is<assign>(node) || !has_flag(node)) return node;
    make_.at = ir_.position_of(node);
    return make_.statements({node, make_.write(flag_of(first_symbol(ir_, node)), make_.boolean(true))});
  }

  /// For a `let` or an `assign`.
  bool has_flag(ref node) const { return present(node) && present(guards_.at(first_symbol(ir_, node)).flag); }

  /// A block that declares the loop's variable, and so has room for its flag.
  ref without_start(ref node) {
    for_ loop = ir_.as<for_>(node);
    ref const start = std::exchange(loop.start, ref::none);
    make_.at = ir_.position_of(node);
    return make_.statements({start, make_.rebuild(node, loop)});
  }

  ref guarded_block(ref node, ref routine) {
    auto const [statements, value] = ir_.as<block>(node);
    std::vector<ref> steps;
    for (ref const step : ir_[statements]) append_guarded(steps, step, routine);
    ref const result = present(value) ? guarded(value, routine) : value;
    if (result == value && std::ranges::equal(steps, ir_[statements])) return node;
    return make_.rebuild(node, block{ir_.sequence(steps), result});
  }

  ref guarded_read(ref node, ref routine) {
    symbol const variable = ir_.as<get>(node).variable;
    if (!has_flag(node)) return node;
    if (ir_[variable].role == role::variable && !uses_.may_find_unset(routine, variable)) return node;
    make_.at = ir_.position_of(node);
    ref const failure = make_(panic{ir_.names.intern(title_of(variable) + " is read before it is set")}, type::never);
    ref const check = make_.branch(make_.negate(make_.read(flag_of(variable))), make_.statements({failure}));
    return make_(block{ir_.sequence({check}), node}, ir_.type_of(node));
  }

  /// Taking an address counts as a read, since a pointer knows nothing of the flag.
  ref guarded_address(ref node, ref routine) {
    ref const read = guarded_read(addressed_variable(ir_, node), routine);
    return ir_.is<block>(read) ? make_(block{ir_.as<block>(read).statements, node}, ir_.type_of(node)) : node;
  }

  /// As the interpreter's panic has it.
  std::string title_of(symbol variable) const {
    symbol const owner = ir_[variable].owner;
    if (!present(owner)) return "a variable";
    std::string const prefix = is_nominal(ir_[owner].role) ? std::string(ir_.name_of(owner)) + '.' : "";
    return '`' + prefix + std::string(ir_.name_of(variable)) + '`';
  }

  factory& make_;
  store& ir_;
  early_uses uses_;
  definite_assignment assignments_;
  id_map<symbol, guard> guards_;
  symbol module_ = symbol::none;
  bool has_never_set_ = false;  ///< Whether a module so far may leave a variable unset for those after it.
};

/// Reports each read that may find its variable unset, and that has no test before it.
class unguarded_read_finder {
 public:
  explicit unguarded_read_finder(store& ir) : ir_(ir), report_(ir, "unset_reads"), uses_(ir), assignments_(ir) {}

  /// Modules are checked in the order in which they load.
  void check_module(symbol module) {
    uses_.scan(module);
    for_declarations(ir_, module, [&](symbol owner) {
      ref const body = ir_.definition_of(owner).body;
      if (!present(body)) return;
      if (may_have_doubtful_locals(ir_, body)) {
        assignments_.scan(body);
        for (symbol const local : assignments_.doubtful_locals()) doubtful_locals_.insert(local);
      }
      if (owner != module) return check_reads(body, body);
      ir_.for_children(body, [&](ref step) { check_reads(step, step); });
    });
  }

 private:
  /// Whether it has the shape that `read_guard` gives a read: a test that may panic, and then the read.
  bool is_guarded_read(ref node) const {
    if (!ir_.is<block>(node)) return false;
    auto const [statements, value] = ir_.as<block>(node);
    bool const reads = ir_.is<get>(value) || present(addressed_variable(ir_, value));
    if (!reads || ir_[statements].size() != 1) return false;
    ref const test = ir_[statements].front();
    return ir_.is<if_>(test) && ir_.is<panic>(sole_part(ir_, ir_.as<if_>(test).then));
  }

  bool may_be_unset(symbol variable, ref routine) const {
    if (ir_[variable].role != role::variable) return doubtful_locals_.contains(variable);
    early_uses::timing const timing = uses_.timing_of(variable);
    bool const is_never_set = timing.declared != 0 && timing.set == early_uses::never;
    return is_never_set || (timing.is_read_early && uses_.may_find_unset(routine, variable));
  }

  /// `routine` is the body, or the statement of the top level, that `node` is in.
  void check_reads(ref node, ref routine) {
    if (is_guarded_read(node)) return;
    if (ir_.is<get>(node) && may_be_unset(ir_.as<get>(node).variable, routine)) report_(node, "may find no value");
    if (ir_.is<lambda>(node)) routine = ir_.as<lambda>(node).body;
    ir_.for_children(node, [&](ref child) { check_reads(child, routine); });
  }

  store& ir_;
  breach_reporter report_;
  early_uses uses_;
  definite_assignment assignments_;
  id_marks<symbol> doubtful_locals_;
};

}  // namespace detail

/// A read that may find a variable without a value tests for that first, and panics.
struct unset_reads_panic : milestone {
  static void verify(store& ir) {
    detail::unguarded_read_finder finder(ir);
    for (symbol const library : ir.libraries) {
      for (symbol const module : ir.definition_of(library).members) finder.check_module(module);
    }
  }
};

struct unset_reads : pass {
  static constexpr std::string_view tag = "unset_reads";
  using forbids = set<named>;
  using adds = set<unset_reads_panic>;

  static void run(lowering<unset_reads>& make) {
    detail::read_guard guard(make);
    for (symbol const library : make.ir.libraries) {
      for (symbol const module : make.ir.definition_of(library).members) guard.guard_module(module);
    }
  }
};

}  // namespace tempest
