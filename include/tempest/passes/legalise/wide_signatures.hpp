// Gives one object of arguments to each function, method and constructor that has more parameters than its target
// takes.
//
//     let f(p1: Int, ..., p300: Int): Int { p1 + p300 }   f(a, ..., z);
//  => let f(given: FArguments): Int { given.p1 + given.p300 }
//     f(do { let given = new FArguments(); given.p1 = a; ...; given.p300 = z; given });
//
// Where a type or host code fixes the signature, as for a function value or an interface's method, it reports an error.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include <tempest/ir/hierarchy.hpp>
#include <tempest/passes/legalise/split/frame_classes.hpp>
#include <tempest/passes/lower/statement_form.hpp>
#include <tempest/pipeline/pass.hpp>
#include <tempest/pipeline/spellings.hpp>

namespace tempest {

namespace detail {

class argument_packer {
 public:
  explicit argument_packer(pass_context& make) : make_(make), ir_(make.ir), classes_(make) {}

  void run() {
    std::vector<symbol> wide;
    for_declarations(ir_, [&](symbol id) {
      if (is_too_wide(ir_.definition_of(id).parameters)) wide.push_back(id);
      walk(ir_, ir_.definition_of(id).body, search::for_kinds<lambda>(), [&](ref node) {
        if (!ir_.is<lambda>(node) || !is_too_wide(ir_.as<lambda>(node).parameters)) return;
        report(ir_.position_of(node), "this function", "it is declared in a body");
      });
    });
    if (wide.empty()) return;
    id_marks<symbol> values;
    for_declarations(ir_, [&](symbol id) {
      walk(ir_, ir_.definition_of(id).body, search::for_kinds<function_ref>(), [&](ref node) {
        if (ir_.is<function_ref>(node)) values.insert(ir_.as<function_ref>(node).function);
      });
    });
    for (symbol const id : wide) {
      std::string_view const obstacle = values.contains(id) ? "it is used as a value" : obstacle_to_packing(id);
      if (obstacle.empty()) {
        pack(id);
      } else {
        report(ir_[id].at, '`' + std::string(ir_.name_of(id)) + '`', obstacle);
      }
    }
    rewrite_bodies(ir_, search::everything(), [&](symbol /*owner*/, ref body) {
      return rewrite(ir_, body, search::everything(), [&](ref node) { return lower(node); });
    });
  }

 private:
  /// Where a parameter has gone.
  struct place {
    symbol object = symbol::none, field = symbol::none;
  };

  bool is_too_wide(symbols parameters) const {
    word width = 0;
    for (symbol const parameter : ir_[parameters]) {
      bool const is_long = ir_[parameter].type == type::int64 || ir_[parameter].type == type::float64;
      width += is_long && make_.rules.limits.counts_64_bits_twice ? 2U : 1U;
    }
    return make_.rules.limits.parameters != 0 && width > make_.rules.limits.parameters;
  }

  /// Why the signature cannot change, as a clause for a message. Empty if it can.
  std::string_view obstacle_to_packing(symbol id) {
    symbol const owner = ir_[id].owner;
    if (ir_[id].is(flags::connected) || ir_[owner].is(flags::connected)) return "host code supplies it";
    if (ir_[id].role == role::constructor && ir_[owner].is(flags::record)) return "it makes a record";
    if (ir_[id].role != role::method) return {};
    auto const is_implemented = [&](inherited_member const& entry) { return entry.implementation == id; };
    bool const is_shared =
        ir_[owner].role == role::interface || std::ranges::any_of(inherited_members(ir_, owner), is_implemented);
    return is_shared ? "an interface declares it" : "";
  }

  void report(position at, std::string const& subject, std::string_view obstacle) {
    size_limits const& limits = make_.rules.limits;
    ir_.problems.error("Unsupported", {at},
                       subject + " has too many parameters for `" + std::string(make_.rules.id) + "`, as " +
                           std::string(obstacle) + ": the limit is " + std::to_string(limits.parameters) +
                           (limits.counts_64_bits_twice ? ", and an Int64 or Float64 counts twice" : ""),
                       "gather them in a class");
  }

  void pack(symbol id) {
    make_.at = ir_[id].at;
    auto const parameters = ir_[ir_.definition_of(id).parameters];
    symbol const namesake = ir_[id].role == role::constructor ? ir_[id].owner : id;
    frame_class shape = classes_.declare(std::string(ir_.name_of(namesake)) + "Arguments", id, parameters);
    if (is_public(ir_, id)) ir_[shape.id].flags = ir_[shape.id].flags | flags::exported;
    type const packed = ir_[shape.id].type;
    symbol const object = make_.fresh("given", packed, flags::none, role::parameter);
    for (std::size_t index = 0; index < parameters.size(); ++index) {
      places_[parameters[index]] = {object, shape.fields[index]};
    }
    type_shape const before = ir_[ir_[id].type];
    ir_[id].type = ir_.types.function(ir_.types.sequence({packed}), before.result, before.bubbles != 0);
    ir_.definition_of(id).parameters = ir_.sequence(std::vector{object});
    shapes_.push_back(std::move(shape));
    shape_numbers_[id] = count_of(shapes_);
  }

  ref lower(ref node) {
    make_.at = ir_.position_of(node);
    if (ir_.is<call>(node)) return with_packed_arguments(node, ir_.as<call>(node), ir_.as<call>(node).callee);
    if (ir_.is<new_>(node)) return with_packed_arguments(node, ir_.as<new_>(node), ir_.as<new_>(node).constructor);
    if (ir_.is<call_method>(node)) {
      return with_packed_arguments(node, ir_.as<call_method>(node), ir_.as<call_method>(node).member);
    }
    if (!ir_.is<get, assign>(node)) return node;
    auto const [object, field] = places_.at(first_symbol(ir_, node));
    if (!present(field)) return node;
    if (ir_.is<get>(node)) return classes_.load(object, field, ir_.type_of(node));
    return classes_.save(object, field, ir_.as<assign>(node).value);
  }

  template <class Call>
  ref with_packed_arguments(ref node, Call invoked, symbol callee) {
    if (shape_numbers_.at(callee) == 0) return node;
    frame_class const& shape = shapes_[shape_numbers_.at(callee) - 1];
    type const packed = ir_[shape.id].type;
    symbol const object = make_.fresh("given", packed);
    std::vector<ref> steps{make_.bind(object, make_(new_{shape.constructor}, packed))};
    auto const arguments = ir_[invoked.arguments];
    for (std::size_t index = 0; index < arguments.size(); ++index) {
      steps.push_back(classes_.save(object, shape.fields[index], arguments[index]));
    }
    invoked.arguments = ir_.sequence({make_(block{ir_.sequence(steps), make_.read(object)}, packed)});
    return make_.rebuild(node, invoked);
  }

  pass_context& make_;
  store& ir_;
  frame_classes classes_;
  std::vector<frame_class> shapes_;
  symbol_map<word> shape_numbers_;  ///< For each packed callee, one more than its index in `shapes_`.
  symbol_map<place> places_;
};

}  // namespace detail

struct wide_signatures : pass {
  static constexpr std::string_view tag = "wide_signatures";
  using forbids = set<named, statement_form, partial_call, tail_return>;

  static void run(lowering<wide_signatures>& make) { detail::argument_packer(make).run(); }
};

}  // namespace tempest
