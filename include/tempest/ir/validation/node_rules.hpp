// The types of a node and of its children.
#pragma once

#include <unordered_set>

#include <tempest/ir/completion.hpp>
#include <tempest/ir/validation/branch_rules.hpp>
#include <tempest/ir/validation/match_rules.hpp>
#include <tempest/ir/validation/type_rules.hpp>

namespace tempest::detail::validation {

/// Checks one node, whose children are there and have been checked, and whose symbols have the right roles.
class node_rules {
 public:
  explicit node_rules(context& check) : check_(check), ir_(check.ir), completes_(check.ir) {}

  /// Reports a value that is not of exactly the type wanted. An absent value passes.
  void expect(ref value, type wanted) {
    if (!present(value) || check_.fits(of(value), wanted)) return;
    if (!check_branches_agree(check_, value)) return;
    bool const converts = check_.is_below(of(value), ir_.types.non_null(wanted)) || check_.is_below(of(value), wanted);
    report_at(value, "this has the type `{}`, where `{}` is wanted", {of(value), wanted},
              converts ? "nothing converts implicitly: add `upcast` or `some`" : "");
  }

  void expect_each(list values, std::span<type const> wanted, mention taker) {
    auto const given = ir_[values];
    if (!has_count(given.size(), wanted.size(), taker)) return;
    for (std::size_t index = 0; index < given.size(); ++index) expect(given[index], wanted[index]);
  }

  bool completes(ref node) { return completes_(node); }

  void operator()(ref node) {
    word const kind = ir_.kind_id(node);
    if (kind >= first_extension_id) return check_stated_operands(node);
    node_words const field = ir_.words_of(node);
    type const own = of(node);
    if (!check_children(node, kind, field)) return;
    switch (kind) {
      case id_of<error>:
      case id_of<ill_typed>:
      case id_of<lambda>:
      case id_of<coroutine>:
      case id_of<case_>:
      case id_of<list_literal>:
      case id_of<null_literal>:
      case id_of<new_>:
      case id_of<operation>:
      case id_of<upcast>:
      case id_of<downcast>:
      case id_of<coalesce>: return;
      case id_of<block>:
      case id_of<if_>:
      case id_of<switch_>:
      case id_of<match_>:
      case id_of<or_else>:
      case id_of<try_>:
      case id_of<labelled>:
        if (own == type::never && check_.natural(kind, field) != own) expect_type(node, type::void_);
        return;
      default: expect_type(node, check_.natural(kind, field));
    }
  }

 private:
  type of(ref node) const { return ir_.type_of(node); }
  bool is_excused(ref node) { return check_.is_excused(of(node)); }
  static bool is_statement_type(type own) { return own == type::void_ || own == type::never || own == type::invalid; }

  bool report(std::string_view pattern, mentions parts = {}) { return check_.report("TypeMismatch", pattern, parts); }

  bool report_at(ref child, std::string_view pattern, mentions parts, std::string_view help = {}) {
    position const outer = check_.at;
    check_.move_to(ir_.position_of(child));
    check_.report("TypeMismatch", pattern, parts, help);
    check_.at = outer;
    return false;
  }

  bool require(ref value, bool holds, char const* wanted) {
    return holds || is_excused(value) ||
           report_at(value, "this has the type `{}`, where {} is wanted", {of(value), wanted});
  }

  bool has_count(std::size_t given, std::size_t wanted, mention taker) {
    return given == wanted ||
           check_.report("ArgumentCount", "`{}` takes {} values, and is given {}", {taker, wanted, given});
  }

  /// Any node that cannot complete may say so with the type Never.
  void expect_type(ref node, type follows) {
    type const own = of(node);
    if (own == follows || !present(follows)) return;
    if (own == type::never ? !completes_.by_parts(node) : check_.is_excused(own)) return;
    if (follows != type::never && check_.is_excused(follows)) return;
    report("this `{}` is marked `{}`, and its type is `{}`", {ir_.kind_of(node).tag, own, follows});
  }

  void expect_all(list values, type wanted) {
    for (ref const value : ir_[values]) expect(value, wanted);
  }

  /// For an embedder's kind.
  void check_stated_operands(ref node) {
    kind_info const& kind = ir_.kind_of(node);
    if (kind.takes == nullptr) return;
    operand_types const stated = kind.takes(ir_, ir_.words_of(node));
    std::size_t next = 0;
    ir_.for_child_runs(node, [&](std::span<ref const> operands) {
      type const wanted = stated[next++];
      if (!present(wanted)) return;
      for (ref const operand : operands) expect(operand, wanted);
    });
  }

  /// Whether the node's own type can be worked out and compared.
  bool check_children(ref node, word kind, node_words const& field) {
    auto const child = [&field](word index) { return ref{field[index]}; };
    type const own = of(node);
    switch (kind) {
      case id_of<boolean_literal>: return field[0] <= 1 || report("a Boolean is `no` or `yes`");
      case id_of<null_literal>: return require(node, ir_.types.is_nullable(own), "a nullable type") && is_value(node);
      case id_of<list_literal>:
        if (ir_.types.kind(own) == type_kind::list) expect_all(list{field[0]}, ir_.types.argument(own));
        return require(node, ir_.types.kind(own) == type_kind::list, "a List") && is_value(node);
      case id_of<concat>: expect_all(list{field[0]}, type::string); return true;
      case id_of<let>:
      case id_of<assign>: expect(child(1), ir_[symbol{field[0]}].type); return true;
      case id_of<local_function>: expect(child(1), ir_[symbol{field[0]}].type); return true;
      case id_of<get_field>: return present(member_of(child(0), symbol{field[1]}, types::none));
      case id_of<set_field>: expect(child(2), member_of(child(0), symbol{field[1]}, types::none)); return true;
      case id_of<operation>: return check_operation(node, op{field[0]}, list{field[1]});
      case id_of<call>:
        return check_call(function_of(symbol{field[0]}, types{field[2]}), list{field[1]}, symbol{field[0]});
      case id_of<partial_call>: return check_partial(ir_.as<partial_call>(node));
      case id_of<function_ref>: return present(function_of(symbol{field[0]}, types{field[1]}));
      case id_of<call_method>:
        return check_call(member_of(child(0), symbol{field[1]}, types{field[3]}), list{field[2]}, symbol{field[1]});
      case id_of<call_value>:
        return require(child(0), ir_.types.kind(of(child(0))) == type_kind::function, "a function") &&
               !is_excused(child(0)) && check_call(of(child(0)), list{field[1]}, of(child(0)));
      case id_of<new_>: return check_new(node, symbol{field[0]}, list{field[1]});
      case id_of<upcast>:
        return is_value(node) &&
               (check_.is_below(of(child(0)), own) || report("`{}` is not a subtype of `{}`", {of(child(0)), own}));
      case id_of<downcast>:
        return is_definite(child(0)) && is_value(node) &&
               (check_.is_below(own, of(child(0))) || report("`{}` is not a subtype of `{}`", {own, of(child(0))}));
      case id_of<some>: return is_definite(child(0)) && !is_excused(child(0));
      case id_of<non_null>: return is_nullable(child(0)) && !is_excused(child(0));
      case id_of<is_null>: {
        type_kind const tested = ir_.types.kind(of(child(0)));
        return tested == type_kind::parameter || tested == type_kind::any || is_nullable(child(0));
      }
      case id_of<is_type>: return is_definite(child(0)) && check_tested_type(type{field[1]}, of(child(0)));
      case id_of<and_>:
      case id_of<or_>: expect(child(1), type::boolean); [[fallthrough]];
      case id_of<if_>:
        expect(child(0), type::boolean);
        return kind != id_of<if_> || check_branches(node, child(1), child(2));
      case id_of<coalesce>: return check_coalesce(node, child(0), child(1));
      case id_of<block>:
        if (own != type::never) expect(child(1), own);
        return present(child(1)) || is_statement(node);
      case id_of<or_else>: return check_branches(node, child(0), child(1));
      case id_of<try_>:
      case id_of<labelled>: return is_statement(node);
      case id_of<switch_>: return check_switch(node);
      case id_of<match_>: return check_match(node);
      case id_of<match_arm>: expect(child(1), type::boolean); return true;
      case id_of<while_>: expect(child(1), type::boolean); return true;
      case id_of<do_while>:
      case id_of<for_>: expect(child(2), type::boolean); return true;
      case id_of<for_range>:
        expect(child(2), type::int32);
        expect(child(3), type::int32);
        return check_loop_variable(symbol{field[1]}, type::int32);
      case id_of<for_each>:
        if (check_.stage == program_stage::lowered && ir_.types.is_generator(of(child(2)))) {
          return check_loop_variable(symbol{field[1]}, ir_.types.argument(of(child(2))));
        }
        return require(child(2), present(item_type(ir_, of(child(2)))), "a List or a String") &&
               check_loop_variable(symbol{field[1]}, item_type(ir_, of(child(2))));
      case id_of<await>:
        return require(child(0), ir_.types.kind(of(child(0))) == type_kind::promise, "a Promise") &&
               !is_excused(child(0));
      default: return true;
    }
  }

  bool is_nullable(ref value) { return require(value, ir_.types.is_nullable(of(value)), "a nullable type"); }

  bool is_definite(ref value) {
    return require(value, !ir_.types.is_nullable(of(value)) && of(value) != type::void_,
                   "a value that is not nullable");
  }

  bool is_statement(ref node) {
    return is_statement_type(of(node)) ||
           report("this `{}` gives no value, and is marked `{}`", {ir_.kind_of(node).tag, of(node)});
  }

  /// For the kinds whose type is the front end's choice.
  bool is_value(ref node) {
    if (of(node) == type::never) expect_type(node, type::any);
    return true;
  }

  bool check_tested_type(type target, type from) {
    if (!check_value_type(check_, target)) return false;
    symbol const sum = sum_of(ir_, ir_[target].declared);
    if (is_data(ir_, ir_[target].declared) && !(present(sum) && sum == ir_[from].declared) &&
        !check_.is_excused(from)) {
      return report("data only tells which case of its sum it is, so `is` cannot test a `{}` for `{}`", {from, target});
    }
    type_kind const kind = ir_.types.kind(target);
    return (kind != type_kind::nullable && kind != type_kind::parameter) ||
           report("`is` cannot test for `{}`", {target});
  }

  bool check_loop_variable(symbol variable, type item) {
    if (ir_[variable].is(flags::mutable_)) return report("the loop's variable `{}` cannot be mutable", {variable});
    return check_.fits(item, ir_[variable].type) ||
           report("`{}` has the type `{}`, and the loop gives it `{}`", {variable, ir_[variable].type, item});
  }

  bool are_sound(types arguments) {
    auto const items = ir_[arguments];
    return std::all_of(items.begin(), items.end(), [this](type item) { return check_value_type(check_, item); });
  }

  /// None if that is reported or cannot be known; so for `member_of`.
  type function_of(symbol function, types arguments) {
    if (!are_sound(arguments) || !check_type_arguments(check_, function, arguments)) return type::none;
    return member_type(ir_, function, type::none, arguments);
  }

  type member_of(ref receiver, symbol member, types arguments) {
    if (is_excused(receiver) || !are_sound(arguments)) return type::none;
    type const instance = view_as(ir_, of(receiver), type_kind::nominal, ir_[member].owner);
    if (!present(instance)) {
      report("`{}` belongs to `{}`, and this is a `{}`", {member, ir_[member].owner, of(receiver)});
      return type::none;
    }
    if (!check_.is_usable(instance) || !check_type_arguments(check_, member, arguments, instance)) return type::none;
    return member_type(ir_, member, instance, arguments);
  }

  bool check_call(type signature, list arguments, mention callee) {
    if (present(signature)) expect_each(arguments, ir_.types.arguments(signature), callee);
    return present(signature);
  }

  bool check_partial(partial_call given) {
    type const signature = function_of(given.callee, given.type_arguments);
    if (!present(signature)) return false;
    auto const wanted = ir_.types.arguments(signature);
    std::size_t const count = ir_[given.arguments].size();
    if (count >= wanted.size()) {
      return check_.report("ArgumentCount", "`{}` takes {} values, so a `partial` cannot give it {}",
                           {given.callee, wanted.size(), count}, "use `call`");
    }
    expect_each(given.arguments, wanted.first(count), given.callee);
    return true;
  }

  bool check_new(ref node, symbol constructor, list arguments) {
    if (is_excused(node)) return is_value(node);
    if (ir_[of(node)].kind != type_kind::nominal || ir_[of(node)].declared != ir_[constructor].owner) {
      return report("this makes a `{}`, and is marked `{}`", {ir_[constructor].owner, of(node)});
    }
    return check_call(member_type(ir_, constructor, of(node)), arguments, of(node));
  }

  bool check_operation(ref node, op id, list operands) {
    if (check_.stage == program_stage::source && is_only_for_passes(id)) {
      return check_.report("OnlyForPasses", "only a pass may make the operation `{}`", {about(id).name});
    }
    auto const given = ir_[operands];
    type const pattern = check_.natural.signatures.generic(ir_, id);
    auto const written = ir_.types.arguments(pattern);
    if (!has_count(given.size(), written.size(), about(id).name)) return false;
    type signature = pattern;
    if (ir_[pattern].is_open != 0) {
      if (std::any_of(given.begin(), given.end(), [this](ref operand) { return is_excused(operand); })) return false;
      constexpr std::array<type, store::op_parameters.size()> unsettled{type::never, type::never, type::never};
      signature =
          substitute(ir_, check_.natural.signatures.applied(ir_, id, given, of(node)), store::op_parameters, unsettled);
    }
    auto const wanted = ir_.types.arguments(signature);
    std::size_t const before = check_.faults;
    for (std::size_t index = 0; index < given.size(); ++index) {
      type_kind const kind = ir_.types.kind(written[index]);
      bool const is_view = kind == type_kind::listed || kind == type_kind::mapped;
      if (!require(given[index], of(given[index]) != type::void_, "a value")) continue;
      if (ir_[written[index]].is_open != 0 && kind != type_kind::parameter &&
          !present(view_as(ir_, of(given[index]), kind))) {
        expect(given[index], written[index]);
      } else if (!is_view || !check_.is_below(of(given[index]), wanted[index])) {
        expect(given[index], wanted[index]);
      }
    }
    if (id == op::any_eq && is_data(ir_, ir_[wanted.front()].declared)) {
      report("a `{}` has no identity, so `any_eq` cannot compare it", {wanted.front()});
    }
    if (is_on_indices(id)) {
      require(given.front(), check_.is_below(of(given.front()), type::string_index_option), "a string index");
    }
    if (check_.faults == before) expect_type(node, ir_[signature].result);
    return true;
  }

  bool check_coalesce(ref node, ref value, ref fallback) {
    if (!is_nullable(value) || is_excused(value)) return false;
    if (of(node) != of(value)) expect_type(node, ir_.types.non_null(of(value)));
    expect(fallback, of(node));
    return true;
  }

  bool check_branches(ref node, ref first, ref second) {
    if (is_statement_type(of(node))) return true;
    expect(first, of(node));
    expect(second, of(node));
    return present(second) ||
           check_.report("MissingPart", "this `{}` gives a value, so it needs an `otherwise`", {ir_.kind_of(node).tag});
  }

  bool check_match(ref node) {
    if (!is_statement_type(of(node))) {
      for (ref const item : ir_[ir_.as<match_>(node).arms]) expect(ir_.as<match_arm>(item).body, of(node));
    }
    return check_patterns(check_, ir_.as<match_>(node));
  }

  bool check_switch(ref node) {
    auto const [subject, cases, otherwise] = ir_.as<switch_>(node);
    type const over = of(subject);
    if (!require(subject, over == type::int32 || over == type::int64 || over == type::string, "Int32, Int64 or String"))
      return false;
    std::unordered_set<std::uint64_t> seen;
    for (ref const item : ir_[cases]) {
      if (!ir_.is<case_>(item)) return report_at(item, "a `switch` holds only cases", {});
      auto const [values, body] = ir_.as<case_>(item);
      if (of(item) != of(node) && !(is_statement_type(of(item)) && is_statement_type(of(node)))) {
        report_at(item, "a case has the type of its `switch`, here `{}`", {of(node)});
      }
      if (!present(values)) report_at(item, "a case lists at least one value", {});
      if (!is_statement_type(of(node))) expect(body, of(node));
      for (ref const value : ir_[values]) {
        node_words const bits = ir_.words_of(value);
        if (!ir_.is<int32_literal, int64_literal, string_literal>(value)) {
          report_at(value, "a case's values are literals", {});
        } else if (!seen.insert(std::uint64_t{bits[1]} << 32U | bits[0]).second) {
          report_at(value, "this `switch` already has a case for this value", {});
        }
        expect(value, over);
      }
    }
    return check_branches(node, ref::none, otherwise);
  }

  context& check_;
  store& ir_;
  completion completes_;
};

}  // namespace tempest::detail::validation
