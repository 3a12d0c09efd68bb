// Gives a type parameter a twin for its nullable type, where the program makes it nullable and a signature has `T?`
// within another type. Rust would otherwise see an `Option<Option<i32>>` where the caller has an `Option<i32>`.
//
//     let padded<T>(item: T): List<T?> { [item, null] }                          padded<Int?>(1)
//  => let padded<T, TOrNull>(item: T): List<TOrNull> { [rehold(item), rehold(null)] }     padded<Int?, Int?>(1)
//
// A `T?` that is not within a type stays an `Option`.
#pragma once

#include <string>
#include <vector>

#include <tempest/analysis/null_twins.hpp>
#include <tempest/backends/rust/passes/kinds.hpp>
#include <tempest/passes/lower/statement_form.hpp>
#include <tempest/passes/rewriting/retyping.hpp>

namespace tempest::rust {

namespace detail {

/// Of the type parameters that would need a twin if they were nullable, those that are given a nullable type.
inline std::vector<symbol> parameters_needing_twins(store const& ir) {
  null_twins const candidates(ir);
  std::vector<symbol> found;
  if (candidates.is_empty()) return found;
  id_marks<symbol> seen;
  id_map<symbol, std::vector<symbol>> passed_to;
  for (generic_use const used : generic_uses(ir)) {
    for_bindings(ir, used, [&](symbol parameter, type argument) {
      if (!candidates.has_twin(parameter)) return;
      if (ir[argument].kind == type_kind::parameter) passed_to[ir[argument].declared].push_back(parameter);
      if (ir.types.is_nullable(argument) && seen.insert(parameter)) found.push_back(parameter);
    });
  }
  for (std::size_t next = 0; next < found.size(); ++next) {
    for (symbol const parameter : passed_to[found[next]]) {
      if (seen.insert(parameter)) found.push_back(parameter);
    }
  }
  return found;
}

class twin_maker final : public retyping {
 public:
  twin_maker(pass_context& make, std::span<symbol const> parameters) : retyping(make) {
    for (symbol const parameter : parameters) {
      declaration twin = ir_[parameter];
      twin.name = ir_.names.intern(std::string(ir_.name_of(parameter)) + "OrNull");
      twin.flags = flags::synthetic;
      symbol const added = ir_.declare(twin);
      ir_.add_attribute(added, twin_attribute, "");
      type const nullable = ir_.types.nullable(ir_[parameter].type);
      twins_[nullable] = ir_[added].type;
      originals_[ir_[added].type] = nullable;
    }
  }

 private:
  type replacement(type old, bool is_nested) override { return is_nested ? twins_.at(old) : type::none; }

  void add_arguments(symbol parameter, type old_argument, std::vector<type>& given) override {
    given.push_back(nested_type(old_argument));
    bool const has_twin = present(twins_.at(ir_.types.nullable(ir_[parameter].type)));
    if (has_twin) given.push_back(nested_type(ir_.types.nullable(old_argument)));
  }

  void report_clash(symbol nominal, symbol member) override {
    ir_.problems.error("Unsupported", {ir_[nominal].at},
                       "for `rust`, `" + std::string(ir_.name_of(member)) +
                           "` cannot serve two interfaces that hold its null in different ways",
                       "give this type a type argument that is not nullable");
  }

  /// Besides functions, the types that meet are `T?`, `TOrNull` and `TOrNull?`.
  ref convert(ref value, type to) override {
    if (ir_[to].kind == type_kind::function) return adapted(value, to);
    type const from = ir_.type_of(value);
    if (type const twin = twin_within(to); present(twin)) {
      return ir_.is<null_literal>(value) ? make_.null(to) : make_(some{fitted(value, twin)}, to);
    }
    if (type const twin = twin_within(from); present(twin)) {
      ref const null = fitted(make_.null(originals_.at(twin)), twin);
      return fitted(make_(coalesce{value, null}, twin), to);
    }
    return ir_.is<rehold>(value) ? ir_.as<rehold>(value).value : make_(rehold{value}, to);
  }

  /// `TOrNull` for `TOrNull?`, and otherwise none.
  type twin_within(type of) const {
    type const inner = ir_.types.non_null(of);
    return inner != of && present(originals_.at(inner)) ? inner : type::none;
  }

  id_map<type, type> twins_;      ///< `TOrNull` for `T?`.
  id_map<type, type> originals_;  ///< `T?` for `TOrNull`.
};

}  // namespace detail

struct twins : pass {
  static constexpr std::string_view tag = "rust_twins";
  using forbids = set<named, statement_form, match_, partial_call, tail_return, local_function, coroutine>;
  using adds = set<rehold>;

  static void run(lowering<twins>& make) {
    std::vector<symbol> const parameters = detail::parameters_needing_twins(make.ir);
    if (!parameters.empty()) detail::twin_maker(make, parameters).run();
  }
};

}  // namespace tempest::rust
