// The walk over a body: scopes, jumps, bubbling and pausing.
#pragma once

#include <vector>

#include <tempest/ir/hierarchy.hpp>
#include <tempest/ir/shapes.hpp>
#include <tempest/ir/validation/branch_rules.hpp>
#include <tempest/ir/validation/declaration_rules.hpp>
#include <tempest/ir/validation/flow_rules.hpp>
#include <tempest/ir/validation/node_rules.hpp>
#include <tempest/ir/validation/ownership_rules.hpp>
#include <tempest/ir/validation/slot_rules.hpp>
#include <tempest/ir/validation/use_rules.hpp>
#include <tempest/ir/validation/walk_limits.hpp>

namespace tempest::detail::validation {

class body_rules {
 public:
  explicit body_rules(context& check) : check_(check), ir_(check.ir), typing_(check), limits_(check) {}

  void check_top_level(symbol module) {
    for (symbol const imported : ir_.definition_of(module).imports) check_[imported].importer = module;
    has_bare_let_ = false;
    frame_ = {.result = type::none, .may_bubble = true};
    root_ = ir_.definition_of(module).body;
    if (!present(root_)) return;
    if (!is_plain_block(root_)) check_.report("InvalidBody", "a module's body is a `block` without a value");
    visit(root_, slot::value);
  }

  void check_function(symbol callable) {
    definition const& parts = ir_.definition_of(callable);
    has_bare_let_ = false;
    if (!present(parts.body) || check_[callable].is_broken) return;
    bool const constructs = ir_[callable].role == role::constructor;
    frame_ = {.result = ir_[ir_[callable].type].result,
              .may_bubble = ir_[ir_[callable].type].bubbles != 0,
              .must_construct = constructs};
    root_ = parts.body;
    if (!constructs) show(parts.receiver);
    if (visit_function(parts.parameters, parts.body) && frame_.must_construct && typing_.completes(parts.body)) {
      check_.report("InvalidConstructor", "this constructor never runs `construct`");
    }
    check_[parts.receiver].is_visible = false;
    hide_down_to(0);
  }

  /// Whether the latest body has a `let` without a value.
  bool has_bare_let() const { return has_bare_let_; }

  /// Whether a limit ended the walk, so that nothing more was checked.
  bool is_cut_short() const { return limits_.are_reached(); }

 private:
  struct frame {
    type result = type::none;  ///< None at a top level.
    type yields = type::none;  ///< None outside a coroutine.
    word level = 0;            ///< How many lambdas are round it.
    bool may_bubble = false, must_construct = false;
  };

  bool is_plain_block(ref node) const { return ir_.is<block>(node) && !present(ir_.as<block>(node).value); }

  void show(symbol declared) {
    if (!present(declared) || ir_[declared].role < role::local_function) return;
    check_[declared].is_visible = true;
    shown_.push_back(declared);
  }

  void hide_down_to(std::size_t mark) {
    for (; shown_.size() > mark; shown_.pop_back()) check_[shown_.back()].is_visible = false;
  }

  bool declare(symbol declared, role wanted) {
    bool const is_new = claim_as(check_, declared, wanted);
    if (is_new) check_[declared].frame = frame_.level;
    return is_new && !check_[declared].is_broken;
  }

  // The walk. Each function that gives a Boolean says whether the node's types can be checked.

  bool visit(ref node, slot where) {
    if (!limits_.may_enter(node, depth_)) return false;
    position const outer = check_.at;
    check_.move_to(ir_.position_of(node));
    ++depth_;
    bool const is_placed = check_placement(node, where);
    bool const is_typed = check_chosen_operands(check_, node) && check_type(check_, ir_.type_of(node));
    if (visit_parts(node, where) && is_placed && is_typed && !is_cut_short()) typing_(node);
    if (ir_.type_of(node) == type::never) ++run_;
    --depth_;
    check_.at = outer;
    return true;
  }

  bool visit(ref node) { return visit(node, slot::value); }
  bool visit_optional(ref node) { return !present(node) || visit(node); }

  bool visit_each(list items, slot where = slot::value) {
    bool are_there = true;
    for (ref const item : ir_[items]) are_there = visit(item, where) && are_there;
    return are_there;
  }

  bool check_placement(ref node, slot where) {
    if (!check_slot(check_, node, where, frame_.must_construct)) return false;
    kind_info const& kind = ir_.kind_of(node);
    if (!frame_.may_bubble && any(kind.does, effects::bubbles)) report_bubble(kind.tag);
    return true;
  }

  void report_bubble(mention source) {
    check_.report("UnhandledBubble", "`{}` may bubble, and nothing here handles that", {source},
                  "put it in an `or_else`, or let the function bubble");
  }

  void check_bubbling(type callable, mention callee) {
    if (!frame_.may_bubble && ir_[callable].bubbles != 0) report_bubble(callee);
  }

  bool visit_parts(ref node, slot where) {
    switch (word const kind = ir_.kind_id(node)) {
      case id_of<block>: return visit_block(node);
      case id_of<let>: return visit_let(ir_.as<let>(node).variable, ir_.as<let>(node).value, where);
      case id_of<local_function>:
        return visit_local_function(ir_.as<local_function>(node).function, ir_.as<local_function>(node).value);
      case id_of<lambda>: return visit_lambda(node);
      case id_of<coroutine>: return visit_coroutine(node);
      case id_of<if_>: {
        auto const parts = ir_.as<if_>(node);
        return visit_pair(parts.condition, parts.then) && visit_optional(parts.otherwise);
      }
      case id_of<switch_>: return visit_switch(node);
      case id_of<match_>: return visit_match(node);
      case id_of<match_arm>: return visit_arm(node);
      case id_of<bind_pattern>:
      case id_of<record_pattern>:
      case id_of<list_pattern>:
      case id_of<some_pattern>:
      case id_of<either_pattern>: return visit_pattern(node);
      case id_of<tail_return>:
        return visit(ir_.as<tail_return>(node).value) && check_tail_return(ir_.as<tail_return>(node).value);
      case id_of<or_else>: return visit_handled(ir_.as<or_else>(node).body, ir_.as<or_else>(node).fallback);
      case id_of<try_>: return visit_handled(ir_.as<try_>(node).body, ir_.as<try_>(node).handler);
      case id_of<bubble>: return visit_optional(ir_.as<bubble>(node).error);
      case id_of<finally_>: return visit_pair(ir_.as<finally_>(node).body, ir_.as<finally_>(node).cleanup);
      case id_of<return_>:
        return visit_optional(ir_.as<return_>(node).value) && check_return(ir_.as<return_>(node).value);
      case id_of<is_as>:
      case id_of<succeeds>:
      case id_of<evident>: return visit_flow_kind(node);
      case id_of<while_>:
      case id_of<do_while>:
      case id_of<for_>:
      case id_of<for_range>:
      case id_of<for_each>:
      case id_of<labelled>: return visit_loop(node);
      default: {
        if (kind >= first_extension_id) return visit_extension(node, where);
        bool const are_there = visit_children(node);
        return check_references(node) && are_there;
      }
    }
  }

  bool visit_pair(ref first, ref second) {
    bool const is_there = visit(first);
    return visit(second) && is_there;
  }

  bool visit_children(ref node) {
    kind_info const& kind = ir_.kind_of(node);
    if (kind.children == 0) return true;
    node_words const words = ir_.words_of(node);
    bool are_there = true;
    for (word left = kind.children; left != 0; left &= left - 1) {
      auto const index = static_cast<word>(std::countr_zero(left));
      bool const is_list = (kind.lists >> index & 1U) != 0;
      are_there = (is_list ? visit_each(list{words[index]}) : visit(ref{words[index]})) && are_there;
    }
    return are_there;
  }

  /// What an embedder's kind declares is in scope for its later fields and, if it is a statement, the rest of its
  /// block.
  bool visit_extension(ref node, slot where) {
    kind_info const& kind = ir_.kind_of(node);
    node_words const words = ir_.words_of(node);
    std::size_t const mark = shown_.size();
    bool const outer = frame_.may_bubble;
    frame_.may_bubble = outer || any(kind.shuts_in, effects::bubbles);
    ++run_;
    for (word index = 0; index < kind.field_count; ++index) {
      word const at = kind.word_of(index);
      if (words[at] == 0) continue;
      switch (kind.fields[index]) {
        case field_sort::ref: visit(ref{words[at]}); break;
        case field_sort::list: visit_each(list{words[at]}); break;
        case field_sort::symbol: check_extension_symbol(symbol{words[at]}, kind.binds); break;
        case field_sort::symbols:
          for (symbol const item : ir_[symbols{words[at]}]) check_extension_symbol(item, kind.binds);
          break;
        case field_sort::type: check_type(check_, type{words[at]}); break;
        case field_sort::types:
          for (type const item : ir_[types{words[at]}]) check_type(check_, item);
          break;
        default: break;
      }
    }
    frame_.may_bubble = outer;
    if (where == slot::value) hide_down_to(mark);
    return true;
  }

  void check_extension_symbol(symbol mentioned, bool binds) {
    if (!binds) {
      check_use(check_, mentioned, ~role_set(role::none, role::library, role::module), "symbol");
    } else if (declare(mentioned, ir_[mentioned].role > role::receiver ? ir_[mentioned].role : role::local)) {
      check_[mentioned].is_loop = true;
      show(mentioned);
    }
  }

  // Scopes.

  bool visit_block(ref node) {
    auto const [statements, value] = ir_.as<block>(node);
    auto const items = ir_[statements];
    std::size_t const mark = shown_.size();
    slot const where = node == root_ && depth_ == 1 ? slot::root_statement : slot::statement;
    bool are_there = true;
    std::size_t opened = 0;
    for (std::size_t index = 0; index < items.size(); ++index) {
      if (index >= opened) opened = open_run(items, index);
      are_there = visit(items[index], where) && are_there;
    }
    are_there = visit_optional(value) && are_there;
    hide_down_to(mark);
    return are_there;
  }

  /// Declares what may be used before it stands, in the run of statements from `first`: neighbouring local functions,
  /// or the landings before the next declaration. Gives the end of the run.
  std::size_t open_run(std::span<ref const> items, std::size_t first) {
    std::size_t end = first;
    for (; end < items.size() && ir_.is<local_function>(items[end]); ++end) {
      open_local_function(ir_.as<local_function>(items[end]).function);
    }
    if (end != first) return end;
    for (; end < items.size() && !ir_.is<let, local_function>(items[end]); ++end) {
      if (!ir_.is<landing>(items[end])) continue;
      symbol const label = ir_.as<landing>(items[end]).label;
      if (declare(label, role::label)) show(label);
      check_[label].is_landing = true;
    }
    return std::max(end, first + 1);
  }

  void open_local_function(symbol function) {
    if (ir_[function].role == role::local_function) check_type_parameters(check_, function);
    if (declare(function, role::local_function)) {
      check_[function].is_broken = !check_function_type(check_, ir_[function].type);
      check_.check_text(ir_.definition_of(function).doc);
    }
    show_type_parameters(check_, function, false);
    show(function);
  }

  bool visit_local_function(symbol function, ref value) {
    if (!ir_.is<lambda>(value)) return check_.report("InvalidBody", "the value of a `local_function` is a `lambda`");
    show_type_parameters(check_, function, true);
    bool const is_there = visit(value);
    show_type_parameters(check_, function, false);
    return is_there && check_[function].is_visible && !check_[function].is_broken;
  }

  bool visit_let(symbol variable, ref value, slot where) {
    bool const is_there = visit_optional(value);
    if (present(variable) && !present(value) && !ir_[variable].is(flags::mutable_)) {
      check_.report("MissingPart", "`{}` is not mutable, so its `let` needs a value", {variable});
    }
    if (ir_[variable].role != role::variable) {
      // A choice whose branches differ is reported, and the variable that took its type is not.
      bool const is_void = ir_[variable].type == type::void_ && has_differing_branches(ir_, value);
      bool const is_sound = !is_void && declare(variable, role::local);
      if (is_void) check_[variable].is_broken = true;
      has_bare_let_ = has_bare_let_ || !present(value);
      show(variable);
      check_[variable].unset_in = present(value) ? 0 : run_;
      return is_sound && is_there;
    }
    bool const is_own = check_[variable].rank == check_[check_.module].rank;
    if (is_enum_case(ir_, variable)) return check_.report("Misplaced", "the case `{}` has no `let`", {variable});
    if (where != slot::root_statement || check_.owner != check_.module || !is_own) {
      return check_.report("Misplaced", "the `let` of `{}` stands only directly in its own module's body", {variable});
    }
    if (std::exchange(check_[variable].is_visible, true)) {
      return check_.report("Redeclared", "`{}` has more than one `let`", {variable});
    }
    return is_there && !check_[variable].is_broken;
  }

  // Functions.

  /// Says whether the body was free of faults.
  bool visit_function(symbols parameters, ref body) {
    std::size_t const mark = shown_.size(), before = check_.faults;
    for (symbol const parameter : ir_[parameters]) show(parameter);
    if (present(body) && !is_plain_block(body) && !ir_.is<coroutine>(body)) {
      check_.report("InvalidBody", "a function's body is a `block` without a value, or a `coroutine`");
    }
    visit(body, slot::function_body);
    hide_down_to(mark);
    if (check_.faults != before || is_cut_short()) return false;
    if (frame_.result == type::void_ || frame_.result == type::invalid) return true;
    return ir_.is<coroutine>(body) || !typing_.completes(body) ||
           check_.report("MissingReturn", "this function can reach its end without giving a `{}`", {frame_.result});
  }

  bool visit_lambda(ref node) {
    auto const [parameters, body] = ir_.as<lambda>(node);
    type const signature = ir_.type_of(node);
    if (!present(signature) || !check_function_type(check_, signature)) return false;
    check_parameters(check_, parameters, signature);
    frame const outer = frame_;
    frame_ = {.result = ir_[signature].result, .level = outer.level + 1, .may_bubble = ir_[signature].bubbles != 0};
    ++run_;
    visit_function(parameters, body);
    frame_ = outer;
    return true;
  }

  bool visit_coroutine(ref node) {
    type const result = frame_.result;
    type_kind const kind = ir_.types.kind(result);
    bool const is_generator = kind == type_kind::generator || kind == type_kind::safe_generator;
    if (result != type::invalid && (!is_generator || !check_.fits(ir_.type_of(node), result))) {
      check_.report("TypeMismatch", "a `coroutine` has its function's result, here `{}`, which must be a generator",
                    {result});
    }
    frame const outer = frame_;
    frame_.result = type::void_;
    frame_.yields = is_generator ? ir_.types.argument(result) : type::invalid;
    frame_.may_bubble = kind != type_kind::safe_generator;
    visit(ir_.as<coroutine>(node).body);
    frame_ = outer;
    return false;
  }

  bool check_return(ref value) {
    if (!present(frame_.result)) return check_.report("Misplaced", "a module's top level cannot `return`");
    if (frame_.must_construct)
      return check_.report("InvalidConstructor", "a constructor cannot return before `construct`");
    if (frame_.result != type::invalid && present(value) == (frame_.result == type::void_)) {
      return present(value) ? check_.report("TypeMismatch", "a `return` has no value here")
                            : check_.report("TypeMismatch", "this `return` must give a `{}`", {frame_.result});
    }
    typing_.expect(value, frame_.result);
    return true;
  }

  bool check_tail_return(ref value) {
    if (frame_.result != type::void_) return check_return(value);
    typing_.expect(value, type::void_);
    return check_return(ref::none);
  }

  // Control.

  bool visit_match(ref node) {
    std::size_t const before = check_.faults;
    visit(ir_.as<match_>(node).subject);
    visit_each(ir_.as<match_>(node).arms, slot::arm);
    return check_.faults == before;
  }

  bool visit_arm(ref node) {
    auto const [pattern, guard, body] = ir_.as<match_arm>(node);
    std::size_t const mark = shown_.size(), before = check_.faults;
    visit(pattern, slot::pattern);
    visit_optional(guard);
    visit(body);
    hide_down_to(mark);
    return check_.faults == before;
  }

  /// Its `match` checks what it fits.
  bool visit_pattern(ref node) {
    if (ir_.is<bind_pattern>(node)) {
      declare(ir_.as<bind_pattern>(node).variable, role::local);
      show(ir_.as<bind_pattern>(node).variable);
    } else if (ir_.is<record_pattern>(node)) {
      check_use(check_, ir_.as<record_pattern>(node).record, role_set(role::class_), "record");
    } else if (ir_.is<some_pattern>(node)) {
      return visit(ir_.as<some_pattern>(node).pattern, slot::pattern);
    }
    ir_.for_children(node, [this](ref part) { visit(part, slot::pattern); });
    return true;
  }

  bool visit_switch(ref node) {
    auto const [subject, cases, otherwise] = ir_.as<switch_>(node);
    std::size_t const before = check_.faults;
    visit(subject);
    visit_each(cases, slot::switch_case);
    visit_optional(otherwise);
    return check_.faults == before;
  }

  bool visit_handled(ref body, ref fallback) {
    bool const outer = std::exchange(frame_.may_bubble, true);
    bool const is_there = visit(body);
    frame_.may_bubble = outer;
    return visit(fallback) && is_there;
  }

  /// A binding test's variable stays in scope to the end of the block.
  bool visit_flow_kind(ref node) {
    if (!may_hold_flow_kind(check_, node)) return false;
    bool const outer = std::exchange(frame_.may_bubble, frame_.may_bubble || ir_.is<succeeds>(node));
    bool const is_there = visit_children(node);
    frame_.may_bubble = outer;
    if (ir_.is<evident>(node)) return is_there;
    symbol const variable = field<"variable", is_as, succeeds>(ir_, node);
    bool const is_sound = declare(variable, role::local);
    show(variable);
    return is_there && is_sound && check_binding_test(check_, node);
  }

  /// A loop or a `labelled`: the label is in scope in the body alone.
  bool visit_loop(ref node) {
    std::size_t const mark = shown_.size();
    bool is_sound = visit_loop_head(node);
    std::size_t const outside = shown_.size();
    symbol const label = field<"label", loop_kinds, labelled>(ir_, node);
    if ((present(label) || ir_.is<labelled>(node)) && declare(label, role::label)) {
      check_[label].is_loop = !ir_.is<labelled>(node);
      show(label);
    }
    is_sound = visit(field<"body", loop_kinds, labelled>(ir_, node)) && is_sound;
    hide_down_to(outside);
    if (ir_.is<do_while>(node)) is_sound = visit(ir_.as<do_while>(node).condition) && is_sound;
    if (ir_.is<for_>(node)) is_sound = visit_each(ir_.as<for_>(node).steps) && is_sound;
    hide_down_to(mark);
    return is_sound;
  }

  /// All that comes before the body.
  bool visit_loop_head(ref node) {
    bool is_sound = true;
    if (ref const start = ir_.is<for_>(node) ? ir_.as<for_>(node).start : ref::none; present(start)) {
      is_sound = ir_.is<let>(start) ? visit(start, slot::for_start)
                                    : check_.report("Misplaced", "the start of a `for` is a `let`");
    }
    ++run_;
    if (ir_.is<while_, for_>(node)) return visit(field<"condition", while_, for_>(ir_, node)) && is_sound;
    if (!ir_.is<for_range, for_each>(node)) return true;
    is_sound = ir_.is<for_each>(node) ? visit(ir_.as<for_each>(node).sequence)
                                      : visit_pair(ir_.as<for_range>(node).from, ir_.as<for_range>(node).limit);
    symbol const variable = field<"variable", for_range, for_each>(ir_, node);
    is_sound = declare(variable, role::local) && is_sound;
    show(variable);
    return is_sound;
  }

  bool check_jump(word kind, symbol label) {
    if (!check_use(check_, label, role_set(role::label), "label")) return false;
    symbol_state const& target = check_[label];
    if (target.frame != frame_.level)
      return check_.report("InvalidJump", "the jump to `{}` crosses a `lambda`", {label});
    bool const suits = kind == id_of<continue_> ? target.is_loop : target.is_landing == (kind == id_of<goto_>);
    return suits || check_.report("InvalidJump", "`{}` cannot go to `{}`", {ir_.kind_with_id(kind)->tag, label});
  }

  // What the other kinds refer to.

  bool check_references(ref node) {
    constexpr word functions = role_set(role::function, role::local_function);
    switch (word const kind = ir_.kind_id(node)) {
      case id_of<string_literal>: check_.check_text(ir_.as<string_literal>(node).value); return true;
      case id_of<panic>:
      case id_of<error>: check_.check_text(field<"message", panic, error>(ir_, node)); return true;
      case id_of<ill_typed>: check_.check_text(ir_.as<ill_typed>(node).message); return true;
      case id_of<get>:
        return check_variable(ir_.as<get>(node).variable) && check_read(node, ir_.as<get>(node).variable);
      case id_of<move_>:
        return check_variable(ir_.as<move_>(node).variable) && check_read(node, ir_.as<move_>(node).variable) &&
               check_ownership_form(check_, node);
      case id_of<capturing>:
      case id_of<thread_bound>: return check_ownership_form(check_, node);
      case id_of<assign>: {
        auto const parts = ir_.as<assign>(node);
        check_[parts.variable].unset_in = 0;
        return check_variable(parts.variable) && check_mutable(parts.variable);
      }
      case id_of<get_field>: return check_use(check_, ir_.as<get_field>(node).field, role_set(role::field), "field");
      case id_of<set_field>:
        return check_use(check_, ir_.as<set_field>(node).field, role_set(role::field), "field") &&
               check_mutable(ir_.as<set_field>(node).field);
      case id_of<operation>:
        if (!frame_.may_bubble && any(about(ir_.as<operation>(node).id).does, effects::bubbles))
          report_bubble(about(ir_.as<operation>(node).id).name);
        return true;
      case id_of<partial_call>: return check_use(check_, ir_.as<partial_call>(node).callee, functions, "function");
      case id_of<function_ref>: return check_use(check_, ir_.as<function_ref>(node).function, functions, "function");
      case id_of<call>: return check_callee(ir_.as<call>(node).callee, functions, "function");
      case id_of<new_>: return check_callee(ir_.as<new_>(node).constructor, role_set(role::constructor), "constructor");
      case id_of<call_method>:
        return check_callee(ir_.as<call_method>(node).member, role_set(role::method, role::getter, role::setter),
                            "method or accessor");
      case id_of<call_value>:
        if (present(ir_.as<call_value>(node).callee))
          check_bubbling(ir_.type_of(ir_.as<call_value>(node).callee), "call_value");
        return true;
      case id_of<construct>: return check_construct(ir_.as<construct>(node).values);
      case id_of<break_>:
      case id_of<continue_>:
      case id_of<goto_>: return check_jump(kind, field<"label", break_, continue_, goto_>(ir_, node));
      case id_of<landing>: check_[ir_.as<landing>(node).label].is_visible = false; return true;
      case id_of<yield>:
        if (!present(frame_.yields)) return check_.report("Misplaced", "`yield` stands only in a `coroutine`");
        typing_.expect(ir_.as<yield>(node).value, frame_.yields);
        return true;
      case id_of<await>:
        return frame_.yields == type::empty || frame_.yields == type::invalid ||
               check_.report("Misplaced", "`await` stands only in a `coroutine` over Empty");
      default: return true;
    }
  }

  bool check_variable(symbol variable) {
    if (!check_use(check_, variable, role_set(role::variable, role::receiver, role::parameter, role::local),
                   "variable"))
      return false;
    bool const is_early = ir_[variable].role == role::variable && !is_enum_case(ir_, variable) &&
                          !present(frame_.result) && check_[variable].rank == check_[check_.module].rank &&
                          !check_[variable].is_visible;
    return !is_early || check_.report("OutOfScope", "`{}` is used before its `let`", {variable});
  }

  bool check_read(ref node, symbol variable) {
    if (check_[variable].unset_in == run_)
      return check_.report("Unassigned", "`{}` is read before it is assigned", {variable});
    return !ir_[variable].is(flags::mutable_) || ir_.has(node, effects::reads | effects::reads_var) ||
           check_.report("StaleNode", "`{}` became mutable after this node was made", {variable});
  }

  bool check_mutable(symbol assigned) {
    return ir_[assigned].is(flags::mutable_) || check_.report("NotMutable", "`{}` is not mutable", {assigned});
  }

  bool check_callee(symbol callee, word roles, char const* wanted) {
    if (!check_use(check_, callee, roles, wanted)) return false;
    check_bubbling(ir_[callee].type, callee);
    return true;
  }

  bool check_construct(list values) {
    if (!std::exchange(frame_.must_construct, false)) return false;
    symbol const owner = ir_[check_.owner].owner, receiver = ir_.definition_of(check_.owner).receiver;
    if (ir_[receiver].role == role::receiver) check_[receiver].is_visible = true;
    std::vector<type> wanted;
    for (symbol const stored : fields_of(ir_, owner)) wanted.push_back(ir_[stored].type);
    typing_.expect_each(values, wanted, "construct");
    return true;
  }

  context& check_;
  store& ir_;
  node_rules typing_;
  walk_limits limits_;
  frame frame_;
  ref root_ = ref::none;
  word depth_ = 0;
  /// Changes wherever control may not simply go on: at a loop, a lambda, or a node that does not complete.
  word run_ = 1;
  std::vector<symbol> shown_;
  bool has_bare_let_ = false;  ///< Whether a local was declared without a value in the latest body.
};

}  // namespace tempest::detail::validation
