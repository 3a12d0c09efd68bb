// Builds Tempest's IR from a typed program. Tempest checks that matches are exhaustive, and lowers them, the curried
// calls and the tail calls for each target.
#pragma once

#include <algorithm>
#include <cctype>
#include <charconv>
#include <map>
#include <span>

#include <tempest/ir/functional_builder.hpp>

#include "tree.hpp"

namespace mini_ml {

using tempest::op;
using tempest::term;
using tempest::type;

class lowering {
 public:
  explicit lowering(tempest::functional_builder& make) : make_(make) {}

  void add(node const& declaration) {
    make_.at(declaration.at);
    if (declaration.kind == form::types) return add_types(declaration.parts);
    if (declaration.kind == form::external) return add_external(declaration);
    node const &target = declaration.parts[0].parts[0], &value = declaration.parts[0].parts[1];
    if (is_function(declaration.parts[0])) {
      functions(declaration.parts, nullptr);
    } else if (target.kind == form::name) {
      target.named->lowered = make_.variable(target.text, lower(value));
    } else if (is_ignored(target)) {
      make_.run({lower(value)});
    } else {
      throw failure(target.at, "at the top level, `let` takes a name, `()` or `_`");
    }
  }

 private:
  // Types.

  /// A variable that nothing settled can be any type.
  type lower(ml_type* written) {
    static std::map<std::string, type> const simple{{"int", type::int32},
                                                    {"float", type::float64},
                                                    {"string", type::string},
                                                    {"bool", type::boolean},
                                                    {"unit", type::empty}};
    ml_type const& own = *solved(written);
    if (own.head == nullptr)
      return present(own.lowered) ? own.lowered : own.limit == demand::none ? type::empty : type::int32;
    std::vector<type> const arguments = lower(own.arguments);
    std::string const& name = own.head->name;
    if (present(own.head->lowered)) return make_.instance(own.head->lowered, arguments);
    if (name == "->") return make_.function_type({arguments[0]}, arguments[1]);
    if (name == "*") return make_.tuple_type(arguments);
    if (arguments.empty()) return simple.at(name);
    return make_.core_type(name == "list" ? tempest::type_kind::list : tempest::type_kind::list_builder, arguments);
  }

  std::vector<type> lower(std::vector<ml_type*> const& written) {
    std::vector<type> all;
    for (ml_type* const each : written) all.push_back(lower(each));
    return all;
  }

  std::vector<symbol> type_parameters(std::vector<ml_type*> const& generics) {
    std::vector<symbol> made;
    while (made.size() < generics.size())
      made.push_back(make_.type_parameter(std::string(1, static_cast<char>('A' + made.size() % 26))));
    stand_for(made, generics);
    return made;
  }

  void stand_for(std::span<symbol const> parameters, std::vector<ml_type*> const& generics) {
    for (std::size_t index = 0; index < generics.size(); ++index)
      generics[index]->lowered = make_.type_of(parameters[index]);
  }

  /// A type with one constructor is a record, or a wrapper if that has one field.
  void add_types(std::vector<node> const& group) {
    for (node const& tree : group) {
      data_type& data = *tree.type->head;
      std::string const name = static_cast<char>(std::toupper(data.name[0])) + data.name.substr(1);
      bool const wraps =
          data.variants.size() == 1 && !data.variants[0].name.empty() && data.variants[0].fields.size() == 1;
      tempest::declaration_options const more{.flags = wraps ? tempest::flags::wrapper : tempest::flags::none,
                                              .type_parameters = type_parameters(data.parameters)};
      data.lowered = data.variants.size() == 1 ? make_.record(name, more) : make_.sum(name, more);
    }
    for (node const& tree : group) {
      for (variant& each : tree.type->head->variants) add_variant(each);
    }
  }

  void add_variant(variant& made) {
    std::vector<tempest::record_field> fields;
    for (ml_type* const field : made.fields) fields.push_back({made.field_names[fields.size()], lower(field)});
    bool const is_case = made.owner->variants.size() > 1;
    made.lowered = is_case ? make_.case_(made.owner->lowered, made.name, fields) : made.owner->lowered;
    if (is_case) return;
    for (auto const& [name, of] : fields) make_.field(made.lowered, name, of);
  }

  // Functions.

  void add_external(node const& tree) {
    std::optional<op> const id = tempest::op_named(tree.named->operation);
    if (!id) throw failure(tree.at, "the IR has no operation `" + tree.named->operation + '`');
    std::vector<symbol> const generics = type_parameters(tree.named->generics);
    std::vector<symbol> parameters;
    ml_type* rest = tree.named->type;
    for (; parameters.size() < about(*id).arity(); rest = rest->arguments[1]) {
      if (rest->head == nullptr || rest->head->name != "->")
        throw failure(tree.at, "the operation has more operands than this");
      parameters.push_back(make_.parameter("value", lower(rest->arguments[0])));
    }
    tree.named->lowered = make_.function(tree.text, parameters, lower(rest), {.type_parameters = generics});
    make_.define(tree.named->lowered, {make_.return_(operate(*id, {parameters.begin(), parameters.end()}))});
  }

  static bool has_binary_callback(op id) { return id == op::list_sorted || id == op::list_reduce_from; }

  /// ML has no exceptions, so an operation that fails ends the program.
  term operate(op id, std::vector<term> operands) {
    if (has_binary_callback(id)) operands.back() = uncurried(operands.back());
    term made = make_.apply(id, operands);
    if (make_.type_of(made) == type::void_) return make_.block({made}, make_.apply(op::empty, {}));
    if (!any(about(id).does, tempest::effects::bubbles)) return made;
    return make_.or_else(made, make_.panic(std::string(about(id).name) + " failed"));
  }

  /// `function` is a variable, so it may be read at each call.
  term uncurried(term const& function) {
    auto const& types = make_.ir().types;
    type const outer = make_.type_of(function), inner = types[outer].result;
    if (types.kind(inner) != tempest::type_kind::function) return function;
    symbol const left = make_.parameter("left", types.argument(outer)),
                 right = make_.parameter("right", types.argument(inner));
    return make_.lambda({left, right}, types[inner].result,
                        {make_.return_(make_.call(make_.call(function, {left}), {right}))});
  }

  /// A generic value is a function without parameters, since no target has generic variables.
  static bool is_function(node const& definition) {
    node const& target = definition.parts[0];
    return target.kind == form::name && (definition.parts[1].kind == form::lambda || !target.named->generics.empty());
  }

  static bool is_ignored(node const& pattern) { return pattern.kind == form::unit || pattern.kind == form::wildcard; }

  static std::span<node const> parameters_of(node const& value) {
    return std::span(value.parts).first(value.kind == form::lambda ? value.parts.size() - 1 : 0);
  }

  static node const& body_of(node const& value) { return value.kind == form::lambda ? value.parts.back() : value; }

  symbol parameter(node const& pattern) {
    symbol const made = make_.parameter(pattern.kind == form::name ? pattern.text : "argument", lower(pattern.type));
    if (pattern.kind == form::name) pattern.named->lowered = made;
    return made;
  }

  /// `body()`, once a pattern that is more than a name has taken `value` apart.
  template <class Body>
  term unpacking(node const& pattern, term const& value, Body const& body) {
    if (pattern.kind == form::name || is_ignored(pattern)) return body();
    term const fitted = lower_pattern(pattern), rest = body();
    make_.at(pattern.at);
    return make_.match(value, {{fitted, rest}});
  }

  term function_body(std::span<node const> patterns, std::span<symbol const> parameters, node const& body) {
    if (patterns.empty()) return lower(body);
    return unpacking(patterns[0], parameters[0],
                     [&] { return function_body(patterns.subspan(1), parameters.subspan(1), body); });
  }

  /// They are local functions if there are `steps` to add them to.
  void functions(std::span<node const> group, std::vector<term>* steps) {
    for (node const& each : group) {
      make_.at(each.at);
      node const& name = each.parts[0];
      tempest::declaration_options const more{.type_parameters = type_parameters(name.named->generics)};
      std::vector<symbol> parameters;
      for (node const& pattern : parameters_of(each.parts[1])) parameters.push_back(parameter(pattern));
      type const result = lower(body_of(each.parts[1]).type);
      name.named->lowered = steps != nullptr ? make_.local_function(name.text, parameters, result, more)
                                             : make_.function(name.text, parameters, result, more);
    }
    for (node const& each : group) {
      binding const& named = *each.parts[0].named;
      tempest::definition const& declared = make_.ir().definition_of(named.lowered);
      stand_for(make_.ir()[declared.type_parameters], named.generics);
      term const body = make_.tail_return(
          function_body(parameters_of(each.parts[1]), make_.ir()[declared.parameters], body_of(each.parts[1])));
      steps != nullptr ? steps->push_back(make_.let_function(named.lowered, {body}))
                       : make_.define(named.lowered, {body});
    }
  }

  term lambda(std::span<node const> parts) {
    symbol const given = parameter(parts[0]);
    term const body =
        unpacking(parts[0], given, [&] { return parts.size() == 2 ? lower(parts[1]) : lambda(parts.subspan(1)); });
    return make_.lambda({given}, make_.type_of(body), {make_.return_(body)});
  }

  // Patterns.

  term bound(node const& name, term const& pattern = {}) {
    return make_.bind_pattern(name.named->lowered = make_.local(name.text, lower(name.type)), pattern);
  }

  term lower_pattern(node const& tree) {
    if (is_operator(tree, "as")) return bound(tree.parts[1], lower_pattern(tree.parts[0]));
    std::vector<term> parts;
    node const* last = &tree;
    for (; is_operator(*last, "::"); last = &last->parts[1]) parts.push_back(lower_pattern(last->parts[0]));
    if (last != &tree && last->kind != form::list) return make_.list_pattern(parts, lower_pattern(*last));
    for (node const& part : last->parts) parts.push_back(lower_pattern(part));
    make_.at(tree.at);
    switch (last->kind) {
      case form::name: return bound(tree);
      case form::binary: return make_.either_pattern(parts);
      case form::tuple: return make_.tuple_pattern(parts);
      case form::list: return make_.list_pattern(parts);
      case form::constructor:
      case form::record: return make_.record_pattern(tree.made->lowered, parts);
      default: return is_ignored(tree) ? make_.any_pattern() : lower(tree);
    }
  }

  // Expressions.

  template <class Number>
  static Number number(node const& tree) {
    Number value{};
    if (std::from_chars(tree.text.data(), tree.text.data() + tree.text.size(), value).ec == std::errc{}) return value;
    throw failure(tree.at, "this number is out of range");
  }

  /// Lowers the parts first, which moves the builder's place, and then moves that back.
  std::vector<term> lower_all(std::span<node const> parts, position at) {
    std::vector<term> all;
    for (node const& part : parts) all.push_back(make_.node(lower(part)));
    make_.at(at);
    return all;
  }

  term lower(node const& tree) {
    make_.at(tree.at);
    std::span<node const> const parts = tree.parts;
    switch (tree.kind) {
      case form::integer: return number<std::int32_t>(tree);
      case form::real: return number<double>(tree);
      case form::string: return tree.text;
      case form::boolean: return tree.text == "true";
      case form::unit: return make_.apply(op::empty, {});
      case form::name: return call(tree, {});
      case form::lambda: return lambda(parts);
      case form::match: return match(tree);
      case form::let: return block(tree);
      case form::apply:
        if (parts[0].kind == form::name) return call(parts[0], lower_all(parts.subspan(1), tree.at));
        break;
      case form::binary:
        if (tree.text == ";") return block(tree);
        break;
      default: break;
    }
    return combine(tree, lower_all(parts, tree.at));
  }

  term combine(node const& tree, std::vector<term> const& parts) {
    type const own = lower(tree.type);
    switch (tree.kind) {
      case form::tuple: return make_.tuple(parts);
      case form::list: return make_.list(parts, make_.ir().types.argument(own));
      case form::if_: return make_.select(parts[0], parts[1], parts[2]);
      case form::negate: return make_.apply(own == type::int32 ? op::int32_neg : op::float64_neg, parts);
      case form::binary: return binary(tree, parts);
      case form::apply: return make_.call_curried(parts[0], std::vector(parts.begin() + 1, parts.end()));
      case form::field:
        return make_.get(parts[0],
                         own_member(make_.ir(), tree.made->lowered, tempest::role::field, make_.text(tree.text)));
      default:
        std::vector<type> const arguments = lower(solved(tree.type)->arguments);
        return tree.made->owner->variants.size() > 1 ? make_.new_case(tree.made->lowered, parts, arguments)
                                                     : make_.new_(tree.made->lowered, parts, arguments);
    }
  }

  /// An `external` with all its operands is the operation itself, which each target spells in its own way.
  term call(node const& name, std::vector<term> const& arguments) {
    binding const& named = *name.named;
    std::optional<op> const id = tempest::op_named(named.operation);
    if (id && !has_binary_callback(*id) && about(*id).arity() == arguments.size()) return operate(*id, arguments);
    return make_.call_curried(named.lowered, arguments, lower(name.instance.empty() ? named.generics : name.instance));
  }

  term binary(node const& tree, std::vector<term> const& sides) {
    static std::map<std::string, std::string> const names{{"+", "add"},   {"-", "sub"}, {"*", "mul"}, {"/", "div"},
                                                          {"mod", "rem"}, {"=", "eq"},  {"<>", "ne"}, {"<", "lt"},
                                                          {"<=", "le"},   {">", "gt"},  {">=", "ge"}};
    if (tree.named != nullptr) return call(tree, sides);
    if (tree.text == "&&") return make_.and_(sides[0], sides[1]);
    if (tree.text == "||") return make_.or_(sides[0], sides[1]);
    if (tree.text == "^") return joined(make_.node(sides[0]), sides[1]);
    type const operands = make_.type_of(sides[0]);
    std::string const name = (operands == type::int32    ? "int32_"
                              : operands == type::string ? "string_"
                                                         : "float64_") +
                             names.at(tree.text);
    bool const is_nonzero = tree.parts[1].kind <= form::real && number<double>(tree.parts[1]) != 0;
    std::optional<op> const unchecked = is_nonzero ? tempest::op_named(name + "_nonzero") : std::nullopt;
    return operate(unchecked ? *unchecked : *tempest::op_named(name), sides);
  }

  /// `a ^ b ^ c` is one `concat`.
  term joined(tempest::ref left, term const& right) {
    tempest::store const& ir = make_.ir();
    auto const before =
        ir.is<tempest::concat>(left) ? ir[ir.as<tempest::concat>(left).parts] : std::span<tempest::ref const>(&left, 1);
    std::vector<term> parts(before.begin(), before.end());
    parts.push_back(right);
    return make_.concat(parts);
  }

  term match(node const& tree) {
    term const subject = make_.node(lower(tree.parts[0]));
    std::vector<tempest::clause> clauses;
    for (node const& arm : std::span(tree.parts).subspan(1)) {
      clauses.push_back(
          {lower_pattern(arm.parts[0]), lower(arm.parts[1]), arm.parts.size() == 3 ? lower(arm.parts[2]) : term{}});
    }
    make_.at(tree.at);
    return make_.match(subject, clauses);
  }

  /// A run of `let`s and `;`s is one block.
  term block(node const& first) {
    std::vector<term> steps;
    node const* rest = &first;
    for (; rest->kind == form::let || is_operator(*rest, ";"); rest = &rest->parts.back()) {
      node const& head = rest->parts[0];
      if (rest->kind != form::let) {
        steps.push_back(lower(head));
      } else if (is_function(head)) {
        functions(std::span(rest->parts).first(rest->parts.size() - 1), &steps);
      } else if (node const& target = head.parts[0]; target.kind == form::name) {
        term const value = lower(head.parts[1]);
        steps.push_back(make_.let(target.named->lowered = make_.local(target.text), value));
      } else if (is_ignored(target)) {
        steps.push_back(lower(head.parts[1]));
      } else {
        return make_.block(steps, unpacking(target, lower(head.parts[1]), [&] { return lower(rest->parts.back()); }));
      }
    }
    return make_.block(steps, lower(*rest));
  }

  tempest::functional_builder& make_;
};

}  // namespace mini_ml
