// Turns each lambda into a class that holds what it captures, and a function that takes and gives boxes.
//
//     fn (n: Int): Int { n + step }
//  => class Closure(step: Int) {
//       static call(closure, arguments) { let n = convert(arguments[0]); convert(n + convert(closure).step) }
//     }
//     new Closure(step)
//
// A lambda that captures nothing is one static object.
#pragma once

#include <string>
#include <vector>

#include <tempest/passes/native/generics.hpp>
#include <tempest/passes/native/private_cells.hpp>

namespace tempest::native {

namespace detail {

class closure_maker {
 public:
  explicit closure_maker(factory& make) : make_(make), ir_(make.ir) {}

  ref lower(symbol owner, ref node) {
    auto const [parameters, body] = ir_.as<lambda>(node);
    type const signature = ir_.type_of(node);
    make_.at = ir_.position_of(node);
    class_ = ir_.declare(
        {role::class_, flags::synthetic, name_for(owner), type::none, ir_.enclosing(owner, role::module), make_.at});
    self_ = make_.fresh("captured", ir_[class_].type);
    mark_own(parameters, body);
    ref const moved = rewrite(ir_, body, search::everything(), [&](ref part) { return move_into_class(part); });
    make_.at = ir_.position_of(node);
    symbol const constructor = declare_constructor();
    symbol const code = declare_code(signature, parameters, moved);
    declare_tables(make_, class_, std::array{make_(method_table{signature, ir_.sequence({code})}, type::void_)});
    std::vector<ref> values;
    for (symbol const variable : captured_) values.push_back(make_.read(variable));
    ref const made = values.empty() ? make_(only_instance{}, ir_[class_].type)
                                    : make_(new_{constructor, ir_.sequence(values)}, ir_[class_].type);
    return make_(convert{made}, signature);
  }

 private:
  name name_for(symbol owner) {
    std::string_view const text = ir_[owner].role == role::test ? "test" : ir_.name_of(owner);
    bool const is_usable = !text.empty() && text.front() != '<';
    return ir_.names.intern(to_case(is_usable ? text : "top", letter_case::pascal) + "Closure");
  }

  void mark_own(symbols parameters, ref body) {
    own_.clear();
    used_.clear();
    names_.clear();
    captured_.clear();
    for (symbol const parameter : ir_[parameters]) own_.insert(parameter);
    walk(ir_, body, search::everything(), [&](ref part) {
      if (ir_.is<let>(part)) own_.insert(first_symbol(ir_, part));
    });
  }

  ref move_into_class(ref node) {
    make_.at = ir_.position_of(node);
    if (ir_.is<return_>(node)) {
      ref const value = ir_.as<return_>(node).value;
      return make_.give(present(value) ? converted(make_, value, type::any) : make_(zero{}, type::any));
    }
    symbol const variable = local_used_by(ir_, node);
    if (!present(variable)) return node;
    bool const is_first = used_.insert(variable);
    if (own_.contains(variable)) return node;
    if (is_first) capture(variable);
    if (ir_.is<assign>(node)) {
      return make_(set_field{make_.read(self_), fields_.at(variable), ir_.as<assign>(node).value}, type::void_);
    }
    return make_(get_field{make_.read(self_), fields_.at(variable)}, ir_[variable].type);
  }

  void capture(symbol variable) {
    name called = ir_[variable].name;
    for (word number = 2; !names_.insert(called); ++number) {
      called = ir_.names.intern(numbered(ir_.name_of(variable), number));
    }
    flags const changes = ir_[variable].flags & flags::mutable_;
    fields_[variable] =
        ir_.declare({role::field, flags::synthetic | changes, called, ir_[variable].type, class_, make_.at});
    captured_.push_back(variable);
  }

  symbol declare_constructor() {
    std::vector<symbol> const parameters = copies_of(make_, ir_.sequence(captured_));
    std::vector<ref> values;
    values.reserve(parameters.size());
    for (symbol const parameter : parameters) values.push_back(make_.read(parameter));
    symbol const made =
        declare_callable(make_, role::constructor, class_, "constructor", parameters, type::void_, false);
    ir_.definition_of(made).receiver = make_.fresh("this", ir_[class_].type, flags::none, role::receiver);
    ir_.definition_of(made).body = make_.statements({make_(construct{ir_.sequence(values)}, type::void_)});
    return made;
  }

  symbol declare_code(type signature, symbols parameters, ref body) {
    std::array const given{make_.fresh("closure", signature, flags::none, role::parameter),
                           make_.fresh("arguments", array_type(ir_), flags::none, role::parameter)};
    std::vector<ref> steps;
    if (!captured_.empty()) steps.push_back(make_.bind(self_, converted(make_, make_.read(given[0]), ir_[self_].type)));
    std::int32_t index = 0;
    for (symbol const parameter : ir_[parameters]) {
      ir_[parameter].role = role::local;
      ir_[parameter].flags = ir_[parameter].flags - flags::optional;
      ref const box = make_(argument{make_.read(given[1]), index++}, type::any);
      if (used_.contains(parameter)) steps.push_back(make_.bind(parameter, converted(make_, box, ir_[parameter].type)));
    }
    tempest::detail::append_flat(ir_, steps, ending_with(make_, body, make_.give(make_(zero{}, type::any))));
    symbol const made =
        declare_callable(make_, role::function, class_, "<call>", given, type::any, ir_[signature].bubbles != 0);
    ir_.definition_of(made).body = make_.statements(steps);
    return made;
  }

  factory& make_;
  store& ir_;

  // Of the lambda being lowered.
  symbol class_ = symbol::none, self_ = symbol::none;
  std::vector<symbol> captured_;
  symbol_map<symbol> fields_;
  id_marks<symbol> own_, used_;
  id_marks<name> names_;
};

}  // namespace detail

struct closures : pass {
  static constexpr std::string_view tag = "closures";
  using needs = set<erased, copyable_captures>;
  using forbids = set<named>;
  using removes = set<lambda>;
  using adds = set<only_instance, argument>;
  using keeps = set<form>;

  static void run(lowering<closures>& make) {
    detail::closure_maker maker(make);
    search const wanted = search::for_kinds<lambda>();
    rewrite_bodies(make.ir, wanted, [&](symbol owner, ref body) {
      return rewrite(make.ir, body, wanted,
                     [&](ref node) { return make.ir.is<lambda>(node) ? maker.lower(owner, node) : node; });
    });
  }
};

}  // namespace tempest::native
