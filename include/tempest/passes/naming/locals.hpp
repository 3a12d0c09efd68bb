// For `naming`: spells the parameters and locals of one declaration.
//
// One walk gives each local the stretch of the body in which the target has it in scope. A sweep through those
// stretches and the uses then finds the locals that cannot keep their names, and a second one numbers them.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include <tempest/ir/mentions.hpp>
#include <tempest/ir/parameter_defaults.hpp>
#include <tempest/ir/shapes.hpp>
#include <tempest/passes/naming/declarations.hpp>
#include <tempest/passes/naming/labels.hpp>

namespace tempest::detail {

class local_namer {
 public:
  local_namer(speller& words, declaration_namer& declarations)
      : words_(words), declarations_(declarations), labels_(words), ir_(words.ir), rules_(words.rules) {}

  /// Before the bodies of a library, whose declarations have names.
  void enter_library(symbol library) {
    for (symbol const module : ir_.definition_of(library).members) {
      for (symbol const member : ir_.definition_of(module).members) outer_names_.insert(ir_.spelled(member));
    }
  }

  /// For a module, or anything in one. What modules and types declare, and `owner`'s type parameters, have names.
  void name_body(symbol owner) {
    definition const& defined = ir_.definition_of(owner);
    if (present(defined.receiver)) ir_.respell(defined.receiver, words_.intern(rules_.receiver));
    if (!present(defined.body) && !present(defined.parameters)) return;
    // Expressions matter only where names may clash, or to tell which locals are read, captured or bound in them.
    sees_expressions_ =
        !rules_.unused_prefix.empty() || search::for_kinds<lambda, match_>().may_match(ir_, defined.body);
    survey(owner);
    if (may_clash_ && !std::exchange(sees_expressions_, true)) survey(owner);
    number_losers();
    for (symbol const id : reusers_) ir_.respell(id, ir_.spelled(reused_parameters_[id]));
    if (owner != module_ || !rules_.never_hidden.has(role::local)) return;
    for (local const& named : locals_) {
      if (named.scope == 0) words_.hold(words_.scope_of(module_), ir_.spelled(named.id), named.id);
    }
  }

 private:
  // A time counts the declarations, uses and scope edges met so far.
  struct scope {
    word begin, end, outer, closure;  ///< `closure` is the scope of its function or lambda.
  };

  struct local {
    symbol id;
    word scope, declared;
    word begin = 0, end = 0;
    name stem = name::none, wanted = name::none;
    word below = 0;  ///< One more than the index of the namesake that was in scope when it began.
    word number = 0;
    bool is_read = false, is_captured = false, is_public = false, loses = false;
  };

  struct use {
    symbol id;
    word time, closure;
    bool reads;
  };

  /// Finds the locals, what each wants, and which cannot have it.
  void survey(symbol owner) {
    definition const& defined = ir_.definition_of(owner);
    start_body(owner);
    open_scope(true);
    for (symbol const parameter : ir_[defined.parameters]) declare(parameter, ++time_);
    word const parameter_count = count_of(locals_);
    if (present(defined.body)) visit(defined.body, false);
    close_scope();
    if (!locals_.empty()) count_reads();
    for (word index = 0; index < count_of(locals_); ++index)
      choose_wanted_name(locals_[index], index < parameter_count);
    order_.resize(locals_.size());
    for (word index = 0; index < count_of(order_); ++index) order_[index] = index;
    std::sort(order_.begin(), order_.end(), [&](word left, word right) {
      return std::pair(locals_[left].begin, left) < std::pair(locals_[right].begin, right);
    });
    if (is_contested_) find_losers();
  }

  void start_body(symbol owner) {
    owner_ = owner;
    module_ = ir_.enclosing(owner, role::module);
    nominal_ = owner != module_ && is_nominal(ir_[ir_[owner].owner].role) ? ir_[owner].owner : symbol::none;
    scopes_.clear();
    locals_.clear();
    uses_.clear();
    reusers_.clear();
    types_.clear();
    type_names_.clear();
    met_.clear();
    type_parameters_.clear();
    labels_.start_body();
    time_ = 0;
    is_contested_ = may_clash_ = false;
    for (symbol const generic : {nominal_, owner}) {
      for (symbol const parameter : ir_[ir_.definition_of(generic).type_parameters]) {
        type_parameters_.push_back(ir_.spelled(parameter));
        note_type(ir_[parameter].type);
      }
    }
    for_signature_types(ir_, owner, [&](type written) { note_type(written); });
    if (rules_.constructors_are_static && ir_[owner].role == role::constructor) note_type(ir_[nominal_].type);
  }

  // The walk.

  void open_scope(bool is_closure) {
    word const index = count_of(scopes_);
    scopes_.push_back({++time_, 0, scope_, is_closure ? index : scopes_[scope_].closure});
    scope_ = index;
  }

  void close_scope() {
    scopes_[scope_].end = ++time_;
    scope_ = scopes_[scope_].outer;
  }

  void note_type(type whole) {
    if (is_basic(whole)) return;
    for_new_types(ir_, whole, types_, [&](type_shape const& shape) {
      if (present(shape.declared)) type_names_.insert(ir_.spelled(shape.declared));
    });
  }

  void declare(symbol id, word time) {
    indices_[id] = count_of(locals_);
    locals_.push_back({id, scope_, time});
    note_type(ir_[id].type);
  }

  void note_use(symbol id, bool reads) {
    if (ir_[id].is(trait::reuses_parameter)) id = reused_parameters_[id];
    declaration const& declared = ir_[id];
    if (declared.role == role::label || declared.role == role::receiver || is_instance_member(declared.role)) return;
    if (present(declared.owner) && is_nominal(ir_[declared.owner].role)) {
      type_names_.insert(ir_.spelled(declared.owner));
    } else {
      uses_.push_back({id, ++time_, scopes_[scope_].closure, reads});
    }
  }

  /// A block that stands among statements shares their scope, so a translator may leave out its braces.
  void visit(ref node, bool opens_scope) {
    if (!sees_expressions_ && !ir_.has(node, effects::statement)) return;
    if (ir_.kind_of(node).binds) return visit_binder(node);
    bool const reads = !ir_.is<assign>(node);
    for_mentions(ir_, node, [&](symbol id) { note_use(id, reads); }, [&](type whole) { note_type(whole); });
    bool const is_sequence = ir_.is<block, coroutine>(node), scopes = is_sequence && opens_scope;
    if (scopes) open_scope(false);
    ir_.for_children(node, [&](ref child) {
      if (is_basic_read(ir_, child)) return note_use(ir_.as<get>(child).variable, true);
      if (!is_common_literal(ir_, child)) visit(child, !is_sequence);
    });
    if (scopes) close_scope();
  }

  void visit_binder(ref node) {
    if (ir_.is<let, local_function, bind_pattern, is_as, succeeds>(node)) return visit_definition(node);
    if (ir_.is<landing>(node)) return labels_.open(first_symbol(ir_, node), true);
    note_type(ir_.type_of(node));
    // Some targets put a loop's steps or last test within its body, so the whole loop is one scope.
    bool const is_one_scope = !ir_.is<while_, labelled>(node);
    if (is_one_scope) open_scope(ir_.is<lambda>(node));
    for_symbols(ir_, node, [&](symbol id) {
      if (ir_[id].role == role::label) {
        labels_.open(id, false);
      } else {
        declare(id, ++time_);
      }
    });
    bool const binds_late = ir_.is<for_range, for_each>(node) && rules_.locals == local_scoping::rebinding;
    std::size_t const variable = locals_.size() - 1;
    ir_.for_children(node, [&](ref child) {
      if (binds_late) locals_[variable].declared = ++time_;
      visit(child, !is_one_scope);
    });
    for_symbols(ir_, node, [&](symbol id) {
      if (ir_[id].role == role::label) labels_.close(id);
    });
    if (is_one_scope) close_scope();
  }

  void visit_definition(ref node) {
    symbol const id = first_symbol(ir_, node);
    if (ir_[id].is(trait::reuses_parameter)) return visit_default(ir_.as<let>(node));
    std::size_t const outer = type_parameters_.size(), index = locals_.size();
    bool const is_variable = ir_[id].role == role::variable;
    if (is_variable) {
      note_use(id, false);
    } else {
      declare(id, ++time_);
    }
    if (ir_.is<local_function>(node)) declarations_.name_type_parameters(id, module_, nominal_, type_parameters_);
    ir_.for_children(node, [&](ref child) { visit(child, true); });
    type_parameters_.resize(outer);
    if (!is_variable && rules_.locals == local_scoping::rebinding) locals_[index].declared = ++time_;
  }

  /// The variable is no local of its own: each use of it counts as one of the parameter.
  void visit_default(let binding) {
    reused_parameters_[binding.variable] = reused_parameter(ir_, binding).value_or(parameter_default{}).parameter;
    reusers_.push_back(binding.variable);
    note_type(ir_[binding.variable].type);
    visit(binding.value, true);
  }

  // What each local wants.

  local* local_of(symbol id) {
    word const index = indices_.at(id);
    return index < locals_.size() && locals_[index].id == id ? &locals_[index] : nullptr;
  }

  void count_reads() {
    for (use const& found : uses_) {
      if (local* const used = local_of(found.id)) {
        used->is_read = used->is_read || found.reads;
        used->is_captured = used->is_captured || found.closure != scopes_[used->scope].closure;
      } else {
        met_.insert(ir_.spelled(found.id));
      }
    }
  }

  /// The module's own locals stand beside its declarations in many targets.
  bool is_top_level(local const& named) const { return owner_ == module_ && scopes_[named.scope].closure == 0; }

  word_lists lists_for(local const& named) const {
    return named.is_public       ? word_lists::parameter
           : is_top_level(named) ? word_lists::module_and_local
                                 : word_lists::local;
  }

  bool may_not_hide(local const& named, name spelling) const {
    if (type_names_.contains(spelling)) return true;
    if (named.is_public) return false;
    if (is_top_level(named)) return present(words_.holder(words_.scope_of(module_), spelling));
    if (rules_.never_hidden.empty()) return false;
    auto const is_guarded = [&](symbol within) {
      symbol const holder = words_.holder(within, spelling);
      bool const sees_no_fields = rules_.constructors_are_static && ir_[owner_].role == role::constructor;
      if (holder == speller::translator || (sees_no_fields && ir_[holder].role == role::field)) return false;
      return rules_.never_hidden.has(ir_[holder].role);
    };
    return is_guarded(words_.scope_of(module_)) || is_guarded(nominal_);
  }

  void choose_wanted_name(local& named, bool is_own_parameter) {
    bool const is_wide = rules_.locals == local_scoping::function_wide;
    scope const& home = scopes_[is_wide ? scopes_[named.scope].closure : named.scope];
    bool const begins_late = starts_at_declaration(rules_.locals) && ir_[named.id].role != role::local_function;
    named.begin = begins_late ? named.declared : home.begin;
    named.end = home.end;
    named.is_public =
        is_own_parameter && is_public(ir_, owner_) &&
        (rules_.named_parameters == public_parameters::all ||
         (rules_.named_parameters == public_parameters::constructors && ir_[owner_].role == role::constructor));
    named.stem = is_wide && is_top_level(named) ? words_.stem_of(named.id, rules_.variable, true)
                                                : words_.stem_of(named.id, false);
    if (!named.is_read && !named.is_public && !ir_[named.id].is(trait::checked) &&
        present(ir_.definition_of(owner_).body) && !ir_[named.stem].starts_with(rules_.unused_prefix)) {
      named.stem = words_.prefixed(rules_.unused_prefix, named.stem);
    }
    named.wanted = words_.escaped(named.stem, lists_for(named));
    // Python cannot reach past a parameter to a name that an embedder's pattern uses, so there a keyword yields too.
    bool const keeps_name = named.is_public && (!is_wide || ir_[owner_].role == role::constructor);
    if (words_.translator_holds_names && !keeps_name &&
        words_.holder(words_.scope_of(module_), named.wanted) == speller::translator) {
      named.wanted = words_.underscored(named.stem, lists_for(named));
    }
    named.loses = may_not_hide(named, named.wanted);
    if (!met_.insert(named.wanted)) is_contested_ = true;
    may_clash_ = may_clash_ || named.loses || outer_names_.contains(named.wanted);
  }

  // Who keeps its name.

  /// The innermost local that is in scope at `time` and still has this spelling.
  local* holder_at(name spelling, word time) {
    word& top = innermost_[spelling];
    while (top != 0 && (locals_[top - 1].loses || locals_[top - 1].end < time)) top = locals_[top - 1].below;
    return top == 0 ? nullptr : &locals_[top - 1];
  }

  bool yields_to(local const& one, local const& other) const {
    return ir_[one.id].is(flags::synthetic) && !ir_[other.id].is(flags::synthetic) && !one.is_public;
  }

  /// Whether the two are one variable in the target.
  bool are_merged(local const& one, local const& other) const {
    return &one == &other || (rules_.locals == local_scoping::function_wide &&
                              scopes_[one.scope].closure == scopes_[other.scope].closure);
  }

  bool can_share(local const& earlier, local const& later) const {
    declaration const &first = ir_[earlier.id], &second = ir_[later.id];
    switch (rules_.locals) {
      case local_scoping::rebinding:
        return earlier.scope != later.scope || (second.role == role::local && first.role != role::local_function);
      case local_scoping::nested: return earlier.scope != later.scope;
      case local_scoping::function_wide:
        return !are_merged(earlier, later) ||
               (scopes_[earlier.scope].end < later.declared && first.type == second.type && !earlier.is_captured &&
                !later.is_captured && first.role == role::local && second.role == role::local);
      default: return false;
    }
  }

  void enter_scope_of(word index) {
    local& later = locals_[index];
    while (!later.loses) {
      local* const earlier = holder_at(later.wanted, later.begin);
      may_clash_ = may_clash_ || earlier != nullptr;
      if (earlier == nullptr || can_share(*earlier, later)) {
        later.below = std::exchange(innermost_[later.wanted], index + 1);
        return;
      }
      local& loser = yields_to(*earlier, later) ? *earlier : later;
      loser.loses = true;
    }
  }

  void uncover_use(use const& found) {
    local* const used = local_of(found.id);
    name const spelling = used != nullptr ? used->wanted : ir_.spelled(found.id);
    while (used == nullptr || !used->loses) {
      local* const hider = holder_at(spelling, found.time);
      if (hider == nullptr || (used != nullptr && are_merged(*hider, *used))) return;
      local& loser = used != nullptr && yields_to(*used, *hider) ? *used : *hider;
      loser.loses = true;
    }
  }

  void find_losers() {
    auto next = order_.begin();
    for (use const& found : uses_) {
      for (; next != order_.end() && locals_[*next].begin < found.time; ++next) enter_scope_of(*next);
      uncover_use(found);
    }
    for (; next != order_.end(); ++next) enter_scope_of(*next);
    for (local const& named : locals_) innermost_[named.wanted] = 0;
  }

  // Numbers.

  /// The `depth`th numbered spelling of a stem that nothing else in this body wants, counting from 1.
  name spare_spelling(name stem, word depth) {
    if (spare_stems_.insert(stem)) last_numbers_[stem] = {};
    while (last_numbers_[stem].depth < depth) {
      name const spelling = words_.with_number(stem, ++last_numbers_[stem].number);
      bool const is_taken = words_.is_reserved(spelling, word_lists::module_and_local) ||
                            words_.is_reserved(spelling, word_lists::parameter) || type_names_.contains(spelling) ||
                            present(words_.holder(words_.scope_of(module_), spelling)) ||
                            present(words_.holder(nominal_, spelling));
      if (!is_taken && met_.insert(spelling)) spares_(index_of(stem), ++last_numbers_[stem].depth) = spelling;
    }
    return spares_.at(index_of(stem), depth);
  }

  void number_losers() {
    spare_stems_.clear();
    for (word const index : order_) {
      local& named = locals_[index];
      if (!named.loses) {
        ir_.respell(named.id, named.wanted);
        continue;
      }
      word& top = innermost_[named.stem];
      while (top != 0 && locals_[top - 1].end < named.begin) top = locals_[top - 1].below;
      named.number = top == 0 ? 1 : locals_[top - 1].number + 1;
      named.below = std::exchange(top, index + 1);
      ir_.respell(named.id, spare_spelling(named.stem, named.number));
      if (!named.is_public) continue;
      ir_.problems.warn("NameClash", {ir_[named.id].at},
                        "the parameter `" + std::string(ir_.name_of(named.id)) +
                            "` clashes with another name in the target language, so it becomes `" +
                            std::string(ir_.spelling(named.id)) + '`',
                        "rename it");
    }
    for (local const& named : locals_) innermost_[named.stem] = 0;
  }

  struct spare_count {
    word number = 1, depth = 0;
  };

  speller& words_;
  declaration_namer& declarations_;
  label_namer labels_;
  store& ir_;
  naming_rules const& rules_;

  symbol owner_ = symbol::none, module_ = symbol::none, nominal_ = symbol::none;
  word time_ = 0, scope_ = 0;
  bool is_contested_ = false;  ///< Whether a local wants a name that another does, or that the body uses.
  bool may_clash_ = false;     ///< Whether the uses within expressions could change a name.
  bool sees_expressions_ = true;
  std::vector<scope> scopes_;
  std::vector<local> locals_;
  std::vector<use> uses_;
  std::vector<word> order_;  ///< The locals, by where they begin.
  std::vector<name> type_parameters_;
  symbol_map<word> indices_;
  std::vector<symbol> reusers_;  ///< The locals that have `trait::reuses_parameter`.
  symbol_map<symbol> reused_parameters_;
  id_marks<type> types_;
  id_marks<name> type_names_;   ///< Of the types that the body mentions anywhere.
  id_marks<name> met_;          ///< What its locals want or have, and the outer names that it uses.
  id_marks<name> outer_names_;  ///< Of all that modules declare.
  id_marks<name> spare_stems_;
  id_map<name, word> innermost_;  ///< One more than a local's index. All zero between sweeps.
  id_map<name, spare_count> last_numbers_;
  pair_map<name> spares_;
};

}  // namespace tempest::detail
