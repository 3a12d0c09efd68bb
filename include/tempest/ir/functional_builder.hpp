// The builder for functional languages. docs/functional.md introduces it.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/ir/builder.hpp>
#include <tempest/ir/data.hpp>

namespace tempest {

struct record_field {
  std::string name;
  tempest::type type;
};

/// One arm of a `match`.
struct clause {
  term pattern, body;
  term guard = {};
};

/// Its program is in the dialect `functional`, so it ends with `finish<functional>`.
class functional_builder : public builder {
 public:
  using builder::builder;

  // Types.

  symbol sum(std::string_view called, options more = {}) {
    more.flags = more.flags | flags::sealed | flags::sum;
    return interface_(called, more);
  }

  /// Its fields' types may mention the sum's type parameters. Declare it in the sum's module.
  symbol case_(symbol of, std::string_view called, items<record_field> const& fields = {}, std::string doc = {}) {
    of = shop_.known(of, [](role kind) { return kind == role::interface; }, "a sum");
    if (!present(of)) return of;
    auto const originals = ir_[ir_.definition_of(of).type_parameters];
    std::vector<symbol> copies;
    std::vector<type> arguments;
    for (symbol const original : originals) {
      arguments.push_back(type_of(copies.emplace_back(type_parameter(ir_.name_of(original)))));
      ir_.definition_of(copies.back()).attributes = ir_.definition_of(original).attributes;
    }
    auto const own = [&](type written) { return substitute(ir_, shop_.known(written), originals, arguments); };
    for (std::size_t index = 0; index < copies.size(); ++index) {
      for (type const bound : ir_[ir_.definition_of(originals[index]).supertypes]) extend(copies[index], own(bound));
    }
    symbol const added = record(called, {.flags = ir_[of].flags & (flags::exported | flags::test_only),
                                         .type_parameters = copies,
                                         .extends = {own(ir_[of].type)},
                                         .doc = std::move(doc)});
    for (record_field const& part : fields) field(added, part.name, own(part.type));
    return added;
  }

  /// Give it its fields with `field`, before its first use. `new_` makes one, and `get` reads it.
  symbol record(std::string_view called, options more = {}) {
    more.flags = more.flags | flags::record;
    return class_(called, more);
  }

  /// A record that stands for its one field, as a type of its own.
  symbol wrapper(std::string_view called, record_field const& content, options more = {}) {
    more.flags = more.flags | flags::wrapper;
    symbol const added = record(called, more);
    field(added, content.name, content.type);
    return added;
  }

  /// The generic record behind the tuples of this size. The module that is current at the first call exports it.
  symbol tuple_class(std::size_t size) {
    symbol& found = tuples_[size];
    if (present(found)) return found;
    std::vector<symbol> parameters;
    while (parameters.size() < size) parameters.push_back(type_parameter('T' + std::to_string(parameters.size() + 1)));
    found = record("Tuple" + std::to_string(size),
                   {.flags = flags::tuple | flags::exported, .type_parameters = parameters});
    for (std::size_t index = 0; index < size; ++index)
      field(found, "item" + std::to_string(index + 1), type_of(parameters[index]));
    return found;
  }

  type tuple_type(items<type> const& parts) { return instance(tuple_class(parts.size()), parts); }

  // Values.

  /// A value of the case's sum.
  term new_case(symbol made, terms const& arguments = {}, items<type> const& type_arguments = {}) {
    term object = new_(made, arguments, type_arguments);
    type const own = type_of(object);
    if (own == type::invalid) return object;
    if (!present(sum_of(ir_, made))) return refuse("`{}` is not a case of a sum", {made});
    return convert(object, ir_.types.nominal(sum_of(ir_, made), ir_[own].arguments));
  }

  term tuple(terms const& parts) { return new_(tuple_class(parts.size()), parts); }

  /// Applies a function, a local function or a value to any number of arguments, one after another. The result of
  /// giving a function too few takes the others one at a time; a value's type must be of that form.
  term call_curried(term const& callee, terms const& arguments, items<type> const& type_arguments = {}) {
    symbol const function = callee.as<symbol>() != nullptr ? shop_.known(*callee.as<symbol>()) : symbol::none;
    if (callee.as<symbol>() != nullptr && !present(function)) return function;
    bool const is_named = ir_[function].role == role::function || ir_[function].role == role::local_function;
    std::size_t const arity = is_named ? ir_.types.arguments(ir_[function].type).size() : 0;
    if (arguments.size() < arity) {
      return shop_.hand_out(
          detail::building::make_partial_call(shop_, function, parts_of_call(arguments, type_arguments)));
    }
    auto const rest = arguments.begin() + static_cast<std::ptrdiff_t>(arity);
    term result = is_named ? call(function, std::vector<term>(arguments.begin(), rest), type_arguments) : callee;
    for (auto next = rest; next != arguments.end(); ++next) result = call(result, {*next});
    return result;
  }

  /// Without `result`, its type is that of the arm that the others convert to. Pass `type::void_` for a statement.
  term match(term const& subject, items<clause> const& clauses, type result = type::none) {
    std::vector<match_arm> arms;
    for (clause const& each : clauses) {
      arms.push_back({node(each.pattern), each.guard.is_absent() ? ref::none : node(each.guard), node(each.body)});
    }
    return shop_.hand_out(detail::building::make_match(shop_, node(subject), arms, shop_.known(result)));
  }

  /// Unlike `return_`, it converts nothing.
  term tail_return(term const& value) { return add(tempest::tail_return{node(value)}); }

  // Patterns. A literal is one as it stands, and so is `convert(nullptr, type)`.

  term any_pattern() { return add(tempest::any_pattern{}); }

  /// `variable` is a `local` with its type.
  term bind_pattern(symbol variable, term const& pattern = {}) {
    return add(tempest::bind_pattern{shop_.known(variable), pattern.is_absent() ? ref::none : node(pattern)});
  }

  /// For a record, a wrapper or a case.
  term record_pattern(symbol made, terms const& fields = {}) {
    return add(tempest::record_pattern{shop_.known(made), nodes(fields)});
  }

  term tuple_pattern(terms const& parts) { return record_pattern(tuple_class(parts.size()), parts); }

  term list_pattern(terms const& first, term const& rest = {}) {
    return add(tempest::list_pattern{nodes(first), rest.is_absent() ? ref::none : node(rest)});
  }

  term some_pattern(term const& pattern) { return add(tempest::some_pattern{node(pattern)}); }
  term either_pattern(terms const& alternatives) { return add(tempest::either_pattern{nodes(alternatives)}); }

 private:
  std::map<std::size_t, symbol> tuples_;
};

}  // namespace tempest
