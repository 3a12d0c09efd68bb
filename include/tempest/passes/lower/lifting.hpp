// Removes local functions, so that no closure captures itself and none is generic.
//
//     let total(limit: Int): Int { let go(n: Int): Int { if (n < limit) { go(n + 1) } else { n } } go(0) }
//  => let total(limit: Int): Int { go(limit, 0) }
//     let go(limit: Int, n: Int): Int { if (n < limit) { go(limit, n + 1) } else { n } }
//
// One that captures variables, and is neither generic nor recursive, becomes a `let` of its lambda. Any other becomes
// a function of the module, a private method if it uses a class's receiver, or a static if it uses private members.
// It is given what it captures, so a captured variable that something assigns goes into a cell, on any target.
// Where a function would be given more than 24 things, the variables go into an object, and it is given that.
#pragma once

#include <algorithm>
#include <vector>

#include <tempest/ir/typing.hpp>
#include <tempest/passes/lower/cells.hpp>
#include <tempest/passes/lower/lifting/plan.hpp>
#include <tempest/passes/lower/lifting/shared_variables.hpp>
#include <tempest/passes/rewriting/transplant.hpp>

namespace tempest {

namespace detail {

class lifter {
 public:
  explicit lifter(factory& make, bool lifts_generators = false)
      : make_(make), ir_(make.ir), plan_(make.ir, lifts_generators), boxes_(make), frames_(make) {}

  ref lift_from(symbol owner, ref body) {
    owner_ = owner;
    if (!plan_.make_unless_crowded(owner, body)) {
      body = with_shared_variables(frames_, ir_, owner, body, plan_);
      plan_.make(owner, body);
    }
    for (auto const& local : plan_.functions()) {
      for (symbol const id : local.needs) {
        if (local.is_lifted && plan_.is_assigned(id)) boxes_.choose(id);
      }
    }
    if (ref const boxed = boxes_.apply(owner, body); boxed != body) {
      body = boxed;
      plan_.make(owner, body);
    }
    moves_.clear();
    for (auto const& local : plan_.functions()) moves_.push_back(move_of(local));
    for (word index = 0; index < count_of(moves_); ++index) redeclare(plan_.functions()[index], moves_[index]);
    return rewrite(ir_, body, search::everything(), [&](ref node) { return lower(node); });
  }

 private:
  /// What a lifted function is given, and what stands for each of those within it.
  struct move {
    std::vector<symbol> variables, parameters, type_parameters;
    std::vector<type> stand_ins;
    symbol receiver = symbol::none;  ///< The outer one, if it becomes a method.
  };

  move move_of(lifting_plan::function const& local) const {
    move made;
    if (!local.is_lifted) return made;
    symbol const nominal = ir_[owner_].owner;
    for (symbol const id : local.needs) {
      if (ir_[id].role == role::receiver && ir_[nominal].role == role::class_) {
        made.receiver = id;
      } else if (ir_[id].role != role::type_parameter) {
        made.variables.push_back(id);
      }
    }
    std::sort(made.variables.begin(), made.variables.end());
    for (symbol const id : local.visible) {
      bool const is_needed = std::count(local.needs.begin(), local.needs.end(), id) != 0;
      if (is_needed && !(present(made.receiver) && ir_[id].owner == nominal)) made.type_parameters.push_back(id);
    }
    return made;
  }

  type moved(type of, move const& how) { return substitute(ir_, of, how.type_parameters, how.stand_ins); }

  types moved(types all, move const& how) {
    std::vector<type> items;
    for (type const item : ir_[all]) items.push_back(moved(item, how));
    return ir_.types.sequence(items);
  }

  /// Makes a local function a constant, a function or a method. It keeps its symbol.
  void redeclare(lifting_plan::function const& local, move& how) {
    declaration& declared = ir_[local.id];
    if (!local.is_lifted) {
      declared.role = role::local;
      return;
    }
    bool const is_method = present(how.receiver), stays = is_method || plan_.uses_private_members();
    declared.role = is_method ? role::method : role::function;
    declared.owner = stays ? ir_[owner_].owner : ir_.enclosing(owner_, role::module);
    if (ir_[declared.owner].role == role::class_) declared.flags = declared.flags | flags::private_;
    if (local.is_for_tests) declared.flags = declared.flags | flags::test_only;
    if (stays) declared.name = unused_member_name(declared.owner, declared.name);
    ir_.respell(local.id, declared.name);
    ir_.definition_of(declared.owner).members.push_back(local.id);
    make_.at = declared.at;
    redeclare_type_parameters(local.id, how);
    redeclare_parameters(local.id, how, ir_.as<lambda>(local.value).parameters);
  }

  /// Overriding goes by name, so it must differ from every member of the type and of those above it.
  name unused_member_name(symbol nominal, name wanted) {
    word const scope = index_of(nominal);
    if (listed_types_.insert(nominal)) {
      for (type const above : ancestry(ir_, ir_[nominal].type)) {
        for (symbol const member : ir_.definition_of(ir_[above].declared).members) {
          member_names_(scope, index_of(ir_[member].name)) = 1;
        }
      }
    }
    name chosen = wanted;
    while (member_names_.at(scope, index_of(chosen)) != 0) {
      chosen = ir_.names.intern(numbered(ir_[wanted], ++member_names_(scope, index_of(wanted))));
    }
    member_names_(scope, index_of(chosen)) = 1;
    return chosen;
  }

  void redeclare_type_parameters(symbol function, move& how) {
    std::vector<symbol> all;
    for (symbol const outer : how.type_parameters) {
      all.push_back(
          ir_.declare({role::type_parameter, ir_[outer].flags, ir_[outer].name, type::none, function, make_.at}));
      ir_.definition_of(all.back()) = ir_.definition_of(outer);
      how.stand_ins.push_back(ir_[all.back()].type);
    }
    for (symbol const copy : all) ir_.definition_of(copy).supertypes = moved(ir_.definition_of(copy).supertypes, how);
    for (symbol const own : ir_[ir_.definition_of(function).type_parameters]) all.push_back(own);
    ir_.set_type_parameters(function, all);
  }

  void redeclare_parameters(symbol function, move& how, symbols own) {
    for (symbol const variable : how.variables) {
      std::string_view const hint = ir_[variable].role == role::receiver ? "instance" : ir_.name_of(variable);
      how.parameters.push_back(make_.fresh(hint, moved(ir_[variable].type, how), flags::none, role::parameter));
    }
    std::vector<symbol> all = how.parameters;
    all.insert(all.end(), ir_[own].begin(), ir_[own].end());
    std::vector<type> their_types;
    for (symbol const parameter : all) their_types.push_back(moved(ir_[parameter].type, how));
    type_shape const& before = ir_[ir_[function].type];
    ir_[function].type =
        ir_.types.function(ir_.types.sequence(their_types), moved(before.result, how), before.bubbles != 0);
    ir_.definition_of(function).parameters = ir_.sequence(all);
    if (present(how.receiver)) ir_.definition_of(function).receiver = ir_.declare(ir_[how.receiver]);
  }

  /// Null unless it is one of this body's local functions.
  lifting_plan::function const* planned(symbol id) const {
    word const index = plan_.index_of_function(id);
    return index < plan_.functions().size() && plan_.functions()[index].id == id ? &plan_.functions()[index] : nullptr;
  }

  ref lower(ref node) {
    if (ir_.is<block>(node)) return without_gaps(node);
    auto const* const local =
        ir_.is<local_function, call, function_ref>(node) ? planned(first_symbol(ir_, node)) : nullptr;
    if (local == nullptr) return node;
    make_.at = ir_.position_of(node);
    symbol const id = local->id;
    move const& how = moves_[plan_.index_of_function(id)];
    if (ir_.is<function_ref>(node)) return local->is_lifted ? as_value(node, how) : make_.read(id);
    if (ir_.is<call>(node)) {
      auto const [callee, arguments, type_arguments] = ir_.as<call>(node);
      if (!local->is_lifted) return make_(call_value{make_.read(callee), arguments}, ir_.type_of(node));
      return call_of(id, how, ir_[arguments], type_arguments, ir_.type_of(node));
    }
    ref const value = ir_.as<local_function>(node).value;
    if (!local->is_lifted) return make_.bind(id, value);
    define(id, how, value);
    return node;
  }

  /// The block without the declarations of lifted functions, which are the only local functions left in it.
  ref without_gaps(ref node) {
    if (!search::for_kinds<local_function>().may_match(ir_, node)) return node;
    auto const [statements, value] = ir_.as<block>(node);
    std::vector<ref> kept(ir_[statements].begin(), ir_[statements].end());
    std::erase_if(kept, [&](ref step) { return ir_.is<local_function>(step); });
    return make_.rebuild(node, block{ir_.sequence(kept), value});
  }

  types with_outer_types(move const& how, types own) {
    std::vector<type> all;
    for (symbol const parameter : how.type_parameters) all.push_back(ir_[parameter].type);
    all.insert(all.end(), ir_[own].begin(), ir_[own].end());
    return ir_.types.sequence(all);
  }

  ref call_of(symbol function, move const& how, std::span<ref const> own, types type_arguments, type result) {
    std::vector<ref> all;
    for (symbol const variable : how.variables) all.push_back(make_.read(variable));
    all.insert(all.end(), own.begin(), own.end());
    types const all_types = with_outer_types(how, type_arguments);
    if (!present(how.receiver)) return make_(call{function, ir_.sequence(all), all_types}, result);
    return make_(call_method{make_.read(how.receiver), function, ir_.sequence(all), all_types}, result);
  }

  ref as_value(ref node, move const& how) {
    auto const [function, type_arguments] = ir_.as<function_ref>(node);
    if (how.variables.empty() && !present(how.receiver)) {
      return make_.rebuild(node, function_ref{function, with_outer_types(how, type_arguments)});
    }
    type_shape const& shape = ir_[ir_.type_of(node)];
    auto const originals = ir_[ir_.definition_of(function).parameters].subspan(how.variables.size());
    std::vector<symbol> parameters;
    std::vector<ref> arguments;
    for (type const of : ir_[shape.arguments]) {
      parameters.push_back(make_.fresh(ir_.name_of(originals[parameters.size()]), of, flags::none, role::parameter));
      arguments.push_back(make_.read(parameters.back()));
    }
    ref const made = call_of(function, how, arguments, type_arguments, shape.result);
    bool const gives = shape.result != type::void_ && shape.result != type::never;
    return make_(lambda{ir_.sequence(parameters), make_.statements({gives ? make_.give(made) : made})},
                 ir_.type_of(node));
  }

  /// Gives a lifted function its body, in terms of its own parameters.
  void define(symbol function, move const& how, ref value) {
    definition& defined = ir_.definition_of(function);
    for (symbol const own : ir_[defined.type_parameters].subspan(how.type_parameters.size())) {
      ir_.definition_of(own).supertypes = moved(ir_.definition_of(own).supertypes, how);
    }
    auto const set_stand_ins = [&](bool is_on) {
      for (word index = 0; index < count_of(how.variables); ++index) {
        stand_ins_[how.variables[index]] = is_on ? how.parameters[index] : symbol::none;
      }
      if (present(how.receiver)) stand_ins_[how.receiver] = is_on ? defined.receiver : symbol::none;
    };
    set_stand_ins(true);
    bool const changes = !how.variables.empty() || !how.type_parameters.empty() || present(how.receiver);
    if (changes) value = transplant(ir_, value, how.type_parameters, how.stand_ins, stand_ins_);
    set_stand_ins(false);
    defined.body = ir_.as<lambda>(value).body;
  }

  factory& make_;
  store& ir_;
  lifting_plan plan_;
  cell_maker boxes_;
  frame_spiller frames_;
  symbol owner_ = symbol::none;
  std::vector<move> moves_;  ///< Beside the plan's functions.
  symbol_map<symbol> stand_ins_;
  id_marks<symbol> listed_types_;
  pair_map<word> member_names_;  ///< For each type and name in use, the last number given to that name.
};

}  // namespace detail

struct lifting : pass {
  static constexpr std::string_view tag = "lifting";
  using forbids = set<named, partial_call>;
  using removes = set<local_function>;

  static void run(lowering<lifting>& make) {
    detail::lifter lift(make);
    rewrite_bodies(make.ir, search::for_kinds<local_function>(),
                   [&](symbol owner, ref body) { return lift.lift_from(owner, body); });
  }
};

}  // namespace tempest
