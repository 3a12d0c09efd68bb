// The types of a node and of its children.
#pragma once

#include <unordered_set>

#include <tempest/ir/accessors.hpp>
#include <tempest/ir/completion.hpp>
#include <tempest/ir/validation/branch_rules.hpp>
#include <tempest/ir/validation/match_rules.hpp>
#include <tempest/ir/validation/operation_rules.hpp>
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
    type const own = of(node);
    if (!check_children(node)) return;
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
        if (own == type::never && check_.natural(node) != own) expect_type(node, type::void_);
        return;
      default: expect_type(node, check_.natural(node));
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
  bool check_children(ref node) {
    type const own = of(node);
    switch (ir_.kind_id(node)) {
      case id_of<boolean_literal>:
        return index_of(ir_.as<boolean_literal>(node).value) <= 1 || report("a Boolean is `no` or `yes`");
      case id_of<null_literal>: return require(node, ir_.types.is_nullable(own), "a nullable type") && is_value(node);
      case id_of<list_literal>:
        if (ir_.types.kind(own) == type_kind::list)
          expect_all(ir_.as<list_literal>(node).items, ir_.types.argument(own));
        return require(node, ir_.types.kind(own) == type_kind::list, "a List") && is_value(node);
      case id_of<concat>: expect_all(ir_.as<concat>(node).parts, type::string); return true;
      case id_of<let>:
      case id_of<assign>:
        expect(field<"value", let, assign>(ir_, node), ir_[field<"variable", let, assign>(ir_, node)].type);
        return true;
      case id_of<local_function>:
        expect(ir_.as<local_function>(node).value, ir_[ir_.as<local_function>(node).function].type);
        return true;
      case id_of<get_field>:
        return present(member_of(ir_.as<get_field>(node).object, ir_.as<get_field>(node).field, types::none));
      case id_of<set_field>: {
        auto const parts = ir_.as<set_field>(node);
        expect(parts.value, member_of(parts.object, parts.field, types::none));
        return true;
      }
      case id_of<operation>: return check_operation(node, ir_.as<operation>(node).id, ir_.as<operation>(node).operands);
      case id_of<call>: {
        auto const [callee, arguments, type_arguments] = ir_.as<call>(node);
        return check_call(function_of(callee, type_arguments), arguments, callee);
      }
      case id_of<partial_call>: return check_partial(ir_.as<partial_call>(node));
      case id_of<function_ref>:
        return present(function_of(ir_.as<function_ref>(node).function, ir_.as<function_ref>(node).type_arguments));
      case id_of<call_method>: {
        auto const [receiver, member, arguments, type_arguments] = ir_.as<call_method>(node);
        return check_call(member_of(receiver, member, type_arguments), arguments, member);
      }
      case id_of<call_value>: {
        auto const [callee, arguments] = ir_.as<call_value>(node);
        return require(callee, ir_.types.kind(of(callee)) == type_kind::function, "a function") &&
               !is_excused(callee) && check_call(of(callee), arguments, of(callee));
      }
      case id_of<new_>: return check_new(node, ir_.as<new_>(node).constructor, ir_.as<new_>(node).arguments);
      case id_of<upcast>:
        return is_value(node) && require_subtype(of(ir_.as<upcast>(node).value), own) &&
               check_never_any(check_, of(ir_.as<upcast>(node).value), own);
      case id_of<downcast>:
        return is_definite(ir_.as<downcast>(node).value) && is_value(node) &&
               require_subtype(own, of(ir_.as<downcast>(node).value)) &&
               check_never_any(check_, own, of(ir_.as<downcast>(node).value));
      case id_of<some>: return is_definite(ir_.as<some>(node).value) && !is_excused(ir_.as<some>(node).value);
      case id_of<non_null>:
        return is_nullable(ir_.as<non_null>(node).value) && !is_excused(ir_.as<non_null>(node).value);
      case id_of<is_null>: {
        type_kind const tested = ir_.types.kind(of(ir_.as<is_null>(node).value));
        return tested == type_kind::parameter || tested == type_kind::any || is_nullable(ir_.as<is_null>(node).value);
      }
      case id_of<is_type>: {
        auto const parts = ir_.as<is_type>(node);
        return is_definite(parts.value) && check_tested_type(parts.target, of(parts.value));
      }
      case id_of<and_>:
      case id_of<or_>:
        expect(field<"right", and_, or_>(ir_, node), type::boolean);
        expect(field<"left", and_, or_>(ir_, node), type::boolean);
        return true;
      case id_of<if_>: {
        auto const parts = ir_.as<if_>(node);
        expect(parts.condition, type::boolean);
        return check_branches(node, parts.then, parts.otherwise);
      }
      case id_of<coalesce>: return check_coalesce(node, ir_.as<coalesce>(node).value, ir_.as<coalesce>(node).fallback);
      case id_of<block>:
        if (own != type::never) expect(ir_.as<block>(node).value, own);
        return present(ir_.as<block>(node).value) || is_statement(node);
      case id_of<bubble>: {
        ref const thrown = ir_.as<bubble>(node).error;
        return !present(thrown) || require(thrown, is_error_type(ir_, of(thrown)), "an error type");
      }
      case id_of<or_else>: return check_branches(node, ir_.as<or_else>(node).body, ir_.as<or_else>(node).fallback);
      case id_of<try_>:
      case id_of<labelled>: return is_statement(node);
      case id_of<switch_>: return check_switch(node);
      case id_of<match_>: return check_match(node);
      case id_of<match_arm>: expect(ir_.as<match_arm>(node).guard, type::boolean); return true;
      case id_of<while_>: expect(ir_.as<while_>(node).condition, type::boolean); return true;
      case id_of<do_while>:
      case id_of<for_>: expect(field<"condition", do_while, for_>(ir_, node), type::boolean); return true;
      case id_of<for_range>: {
        auto const parts = ir_.as<for_range>(node);
        expect(parts.from, type::int32);
        expect(parts.limit, type::int32);
        return check_loop_variable(parts.variable, type::int32);
      }
      case id_of<for_each>: return check_for_each(ir_.as<for_each>(node));
      case id_of<await>: {
        auto const parts = ir_.as<await>(node);
        return require(parts.promise, ir_.types.kind(of(parts.promise)) == type_kind::promise, "a Promise") &&
               !is_excused(parts.promise);
      }
      default: return true;
    }
  }

  bool require_subtype(type below, type above) {
    return check_.is_below(below, above) || report("`{}` is not a subtype of `{}`", {below, above});
  }

  bool check_for_each(for_each loop) {
    type const walked = of(loop.sequence);
    if (check_.stage == program_stage::lowered && ir_.types.is_generator(walked)) {
      return check_loop_variable(loop.variable, ir_.types.argument(walked));
    }
    type const item = item_type(ir_, walked);
    return require(loop.sequence, present(item), "a List or a String") && check_loop_variable(loop.variable, item);
  }

  /// Equal for two literals of one kind only if their values are.
  std::uint64_t bits_of_literal(ref literal) const {
    if (ir_.is<string_literal>(literal)) return index_of(ir_.as<string_literal>(literal).value);
    if (ir_.is<int32_literal>(literal)) return static_cast<word>(ir_.as<int32_literal>(literal).value);
    return static_cast<std::uint64_t>(ir_.as<int64_literal>(literal).value.get());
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
    if (!check_value_type(check_, target) || !check_never_any(check_, target, from)) return false;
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
    if (check_.faults == before && (is_optional(id) || id == op::any_eq)) check_optional_operation(check_, node);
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
        if (!ir_.is<int32_literal, int64_literal, string_literal>(value)) {
          report_at(value, "a case's values are literals", {});
        } else if (!seen.insert(bits_of_literal(value)).second) {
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
