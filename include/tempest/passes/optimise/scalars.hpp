// Replaces an object that is only looked into by a local for each of its fields.
//
//     let step = new Vec(dx * k, dy * k);  x += step.x;  y += step.y;
//  => let stepX = dx * k;  let stepY = dy * k;  x += stepX;  y += stepY;
//
// Its constructor must do nothing but store its arguments, and constants. It follows `inlining`, which brings the
// uses of many an object into one function.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include <tempest/ir/hierarchy.hpp>
#include <tempest/ir/shapes.hpp>
#include <tempest/pipeline/pass.hpp>
#include <tempest/support/spelling.hpp>

namespace tempest {

namespace detail {

class object_splitter {
 public:
  explicit object_splitter(factory& make) : make_(make), ir_(make.ir) {}

  ref split_within(symbol owner, ref body) {
    module_ = ir_.enclosing(owner, role::module);
    other_uses_.clear();
    parts_.clear();
    walk(ir_, body, search::for_effects(effects::calls | effects::closes), [&](ref node) {
      if (!ir_.is<block>(node)) return;
      for (ref const step : ir_[ir_.as<block>(node).statements]) {
        if (ir_.is<let>(step) && may_be_split(ir_.as<let>(step))) other_uses_[ir_.as<let>(step).variable] = 0;
      }
    });
    if (other_uses_.empty()) return body;
    walk(ir_, body, search::everything(), [&](ref node) { count_use(node); });
    std::erase_if(other_uses_, [](auto const& entry) { return entry.second != 0; });
    return other_uses_.empty() ? body : replace(body);
  }

 private:
  /// What a block gives in the end.
  ref last_value(ref value) const {
    while (ir_.is<block>(value)) value = ir_.as<block>(value).value;
    return value;
  }

  std::span<ref const> stored_by(symbol constructor) const {
    ref const only = sole_part(ir_, ir_.definition_of(constructor).body);
    return ir_.is<construct>(only) ? ir_[ir_.as<construct>(only).values] : std::span<ref const>();
  }

  bool may_be_split(let binding) const {
    ref const made = last_value(binding.value);
    if (ir_[binding.variable].role != role::local || ir_[binding.variable].is(flags::mutable_) || !ir_.is<new_>(made))
      return false;
    symbol const constructor = ir_.as<new_>(made).constructor;
    if (present(ir_[ir_.type_of(made)].arguments) || ir_[ir_[constructor].owner].is(flags::connected)) return false;
    // A module's output must not depend on another's bodies.
    if (ir_.enclosing(constructor, role::module) != module_) return false;
    auto const stored = stored_by(constructor);
    auto parameters = ir_[ir_.definition_of(constructor).parameters];
    for (ref const value : stored) {
      if (is_constant(ir_, value)) continue;
      if (parameters.empty() || !is_read_of(ir_, value, parameters.front())) return false;
      parameters = parameters.subspan(1);
    }
    return !stored.empty() && parameters.empty() && ir_[ir_[constructor].type].bubbles == 0;
  }

  /// Each read counts one, and a use of a field takes one off.
  void count_use(ref node) {
    bool const uses_field = ir_.is<get_field, set_field>(node);
    auto const found = other_uses_.find(variable_read_by(ir_, uses_field ? object_of(node) : node));
    if (found != other_uses_.end()) found->second += uses_field ? -1 : 1;
  }

  ref object_of(ref access) const { return field<"object", get_field, set_field>(ir_, access); }

  ref replace(ref node) {
    if (ir_.is<block>(node)) return replace_in_block(node);
    symbol const object = ir_.is<get_field, set_field>(node) ? variable_read_by(ir_, object_of(node)) : symbol::none;
    auto const found = parts_.find(object);
    if (found == parts_.end()) return map_children(ir_, node, [&](ref child) { return replace(child); });
    symbol const local = found->second.at(field<"field", get_field, set_field>(ir_, node));
    ref const value = ir_.is<set_field>(node) ? replace(ir_.as<set_field>(node).value) : ref::none;
    make_.at = ir_.position_of(node);
    return present(value) ? make_.write(local, value) : make_.read(local);
  }

  ref replace_in_block(ref node) {
    auto const [statements, value] = ir_.as<block>(node);
    std::vector<ref> steps;
    for (ref const step : ir_[statements]) add_step(step, steps);
    return make_.rebuild(node, block{ir_.sequence(steps), present(value) ? replace(value) : value});
  }

  void add_step(ref step, std::vector<ref>& steps) {
    if (!ir_.is<let>(step) || !other_uses_.contains(ir_.as<let>(step).variable)) return steps.push_back(replace(step));
    auto [object, made] = ir_.as<let>(step);
    for (; ir_.is<block>(made); made = ir_.as<block>(made).value) {
      for (ref const before : ir_[ir_.as<block>(made).statements]) add_step(before, steps);
    }
    auto const [constructor, given] = ir_.as<new_>(made);
    std::vector<symbol> const fields = fields_of(ir_, ir_[constructor].owner);
    auto argument = ir_[given].begin();
    for (std::size_t index = 0; index < fields.size(); ++index) {
      ref const stored = stored_by(constructor)[index];
      ref const value = is_constant(ir_, stored) ? stored : replace(*argument++);
      declaration const& declared = ir_[fields[index]];
      make_.at = ir_.position_of(step);
      std::string const hint = std::string(ir_.name_of(object)) + to_case(ir_[declared.name], letter_case::capitalised);
      symbol const local = make_.fresh(hint, declared.type, declared.flags & flags::mutable_);
      parts_[object][fields[index]] = local;
      steps.push_back(make_.bind(local, value));
    }
  }

  factory& make_;
  store& ir_;
  symbol module_ = symbol::none;
  std::unordered_map<symbol, int> other_uses_;                            ///< Of each local that holds a new object.
  std::unordered_map<symbol, std::unordered_map<symbol, symbol>> parts_;  ///< By object and field, the local.
};

}  // namespace detail

struct scalars : pass {
  static constexpr std::string_view tag = "scalars";
  using forbids = set<named>;
  static constexpr bool only_optimises = true;

  static void run(lowering<scalars>& make) {
    detail::object_splitter splitter(make);
    rewrite_bodies(make.ir, search::for_effects(effects::calls | effects::closes), [&](symbol owner, ref body) {
      return make.ir[owner].role == role::test ? body : splitter.split_within(owner, body);
    });
  }
};

}  // namespace tempest
