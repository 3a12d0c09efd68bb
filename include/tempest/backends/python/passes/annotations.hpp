// Decides what mypy and pyright must be told of each local and type parameter, and leaves that as traits.
//
//     let n = 1; let items = []; var late; let maybe: Int? = 2;
//  => n = 1;  items: list[int] = [];  late: int = UNSET;  maybe: int | None = opaque(2)
//
//     function show<T>(value: T)
//  => def show(value: object)
//
// Locals of one spelling are one variable in Python, and only its first binding may be annotated. So this runs after
// `naming`. It reads the traits of `local_assignments`.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include <tempest/backends/python/passes/idioms/inference.hpp>
#include <tempest/backends/python/passes/kinds.hpp>
#include <tempest/backends/scripted/print/shapes.hpp>
#include <tempest/passes/lower/statement_form.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::python {

namespace detail {

/// A type variable that a signature does not mention twice relates nothing, and checkers object to it.
inline void replace_lone_type_parameters(store& ir, symbol function) {
  type const signature = ir[function].type;
  for (symbol const parameter : ir[ir.definition_of(function).type_parameters]) {
    type const variable = ir[parameter].type;
    word const mentions = count_mentions(ir, signature, variable);
    if (mentions > 1) continue;
    auto const is_variable = [&](type input) { return ir.types.non_null(input) == variable; };
    bool const is_only_in_result = mentions == count_mentions(ir, ir[signature].result, variable);
    if (std::ranges::any_of(ir.types.arguments(signature), is_variable)) {
      ir[parameter].traits.insert(written_as_bound);
    } else if (is_only_in_result || !present(ir.definition_of(parameter).supertypes)) {
      ir[parameter].traits.insert(written_as_any);
    }
  }
}

class annotator {
 public:
  explicit annotator(store& ir) : ir_(ir) {}

  void mark_declaration(symbol owner) {
    definition const& defined = ir_.definition_of(owner);
    if (is_callable_member(ir_[owner].role)) replace_lone_type_parameters(ir_, owner);
    if (!present(defined.body)) return;
    narrowed_.clear();
    // Without a conversion no `?.` or `??` copies a narrowed place, so the tests within expressions do not matter.
    bool const converts = search::for_kinds<non_null>().may_match(ir_, defined.body);
    wanted_ = converts ? search::everything() : binders;
    visit_function(defined.parameters, defined.body);
  }

 private:
  static constexpr search binders = search::for_effects(effects::statement) | search::for_kinds<tested_item>();
  /// Pyright gives up on a longer chain of inferences.
  static constexpr word most_inferred = 50;

  /// What belongs to one `def`, or to the top level.
  struct frame {
    word serial = 0;
    word inferred = 0;  ///< How many of its locals have no annotation.
  };

  void visit_function(symbols parameters, ref body) {
    frame const outer = std::exchange(frame_, {.serial = ++frame_count_});
    std::size_t const mark = rebound_.size();
    for (symbol const parameter : ir_[parameters]) bind_spelling(parameter);
    visit(body);
    for (; rebound_.size() > mark; rebound_.pop_back()) bound_in_[rebound_.back().first] = rebound_.back().second;
    frame_ = outer;
  }

  void visit(ref node) {
    if (!wanted_.may_match(ir_, node)) return;
    if (ir_.is<let>(node)) {
      mark_local(node);
    } else if (ir_.kind_of(node).binds && !ir_.is<lambda>(node)) {
      for_symbols(ir_, node, [&](symbol id) {
        if (ir_[id].role != role::label) bind_spelling(id);
      });
    }
    if (ir_.is<local_function>(node)) {
      auto const [function, closure] = ir_.as<local_function>(node);
      replace_lone_type_parameters(ir_, function);
      return visit_function(ir_.as<lambda>(closure).parameters, ir_.as<lambda>(closure).body);
    }
    note_narrowing(node);
    ir_.for_children(node, [&](ref child) {
      if (wanted_.may_match(ir_, child)) visit(child);
    });
  }

  /// Returns whether it is the first of its spelling in the function.
  bool bind_spelling(symbol variable) {
    word& serial = bound_in_[ir_.spelled(variable)];
    if (serial == frame_.serial) return false;
    rebound_.emplace_back(ir_.spelled(variable), std::exchange(serial, frame_.serial));
    return true;
  }

  void mark_local(ref node) {
    auto const [variable, value] = ir_.as<let>(node);
    declaration& declared = ir_[variable];
    if (declared.role == role::variable || declared.is(trait::reuses_parameter)) return;
    if (declared.is(set_inline)) {
      bind_spelling(variable);
      return;
    }
    if (present(value) && must_hide_value(declared, value)) declared.traits.insert(opaque);
    if (!present(value) && (!declared.is(trait::assigned_next) || declared.is(trait::captured))) {
      declared.traits.insert(starts_unset);
    }
    if (!bind_spelling(variable)) return;
    bool const is_inferred = present(value) && can_infer(declared.type) && !declared.is(opaque) &&
                             !declared.is(may_be_any) && ++frame_.inferred <= most_inferred;
    if (!is_inferred) declared.traits.insert(annotated);
  }

  bool can_infer(type of) const {
    type_shape const& shape = ir_[of];
    bool const is_class = shape.kind == type_kind::nominal && ir_[shape.declared].role == role::class_;
    return scripted::is_scalar(of) || (is_class && !present(shape.arguments));
  }

  /// Pyright narrows a local to its first value. That is wrong if a closure assigns it, and makes a test needless if it
  /// is a nullable constant, or the copy that `?.` or `??` takes of a narrowed place.
  bool must_hide_value(declaration const& local, ref value) const {
    if (local.is(trait::captured) && local.is(trait::assigned) && is_constant(ir_, unconverted(ir_, value)))
      return true;
    if (local.is(flags::mutable_) || ir_.has(value, effects::pauses)) return false;
    if (!local.is(flags::synthetic)) return ir_.is<some>(value);
    return ir_.types.is_nullable(local.type) && narrowed_.contains(place_name(value));
  }

  /// Checkers narrow a place that is tested, and one that gets a value which is null, or is known not to be.
  void note_narrowing(ref node) {
    if (ir_.is<is_null, is_type, is_instance>(node)) {
      return note_place(unconverted(ir_, field<"value", is_null, is_type, is_instance>(ir_, node)));
    }
    ref const value = value_stored_by(node);
    if (!present(value)) return;
    if (ir_.is<some, null_literal>(value) || narrowed_.contains(place_name(unconverted(ir_, value)))) note_place(node);
  }

  void note_place(ref node) {
    if (name const place = place_name(node); present(place)) narrowed_.insert(place);
  }

  /// None unless the node is a store whose value a checker sees.
  ref value_stored_by(ref node) const {
    if (ir_.is<let>(node) && ir_[ir_.as<let>(node).variable].is(opaque)) return ref::none;
    if (ir_.is<let, assign, set_field>(node)) return field<"value", let, assign, set_field>(ir_, node);
    bool const sets = ir_.is<call_method>(node) && ir_[ir_.as<call_method>(node).member].role == role::setter;
    return sets ? ir_[ir_.as<call_method>(node).arguments].front() : ref::none;
  }

  /// The spelling of the variable, field or property that a node reads or sets, or none.
  name place_name(ref node) const {
    if (ir_.is<get, let, assign>(node)) return ir_.spelled(field<"variable", get, let, assign>(ir_, node));
    if (ir_.is<get_field, set_field>(node)) return ir_.spelled(field<"field", get_field, set_field>(ir_, node));
    if (!ir_.is<call_method>(node)) return name::none;
    symbol const member = ir_.as<call_method>(node).member;
    return is_accessor(ir_[member].role) ? ir_.spelled(member) : name::none;
  }

  store& ir_;
  search wanted_ = binders;
  frame frame_;
  word frame_count_ = 0;
  id_map<name, word> bound_in_;                 ///< The serial of the frame that last bound each spelling.
  std::vector<std::pair<name, word>> rebound_;  ///< What the open frames have overwritten there.
  id_marks<name> narrowed_;                     ///< The places that a checker may have narrowed so far in this body.
};

}  // namespace detail

struct annotations : pass {
  static constexpr std::string_view tag = "python_annotations";
  using needs = set<statement_form, named>;

  static void run(lowering<annotations>& make) {
    detail::annotator marker(make.ir);
    for_declarations(make.ir, [&](symbol owner) { marker.mark_declaration(owner); });
  }
};

}  // namespace tempest::python
