// What passes know of the language that they lower for, beyond its dialect: numbers, names, and the ways in which
// its constructs behave. Which constructs it has is for the dialect to say.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include <tempest/ir/ops.hpp>
#include <tempest/ir/types.hpp>
#include <tempest/pipeline/naming_rules.hpp>
#include <tempest/pipeline/own_forms.hpp>
#include <tempest/pipeline/ownership_rules.hpp>

namespace tempest {

/// How large one function may be before `split` cuts it. Zero means no limit.
struct size_limits {
  word nodes = 0;                     ///< In its body, outside its lambdas.
  word locals = 0;                    ///< In scope at once, parameters included.
  word captures = 0;                  ///< The locals of enclosing functions that one lambda uses.
  word loop_depth = 0;                ///< Loops and `try_`s within each other.
  word depth = 0;                     ///< Blocks within each other.
  word else_ifs = 0;                  ///< Links in one chain.
  word items = 0;                     ///< In one list literal or `concat`.
  word exits = 0;                     ///< Statements that may jump, on the way to any one statement.
  word parameters = 0;                ///< Of one function, for `wide_signatures`.
  bool counts_64_bits_twice = false;  ///< Whether an Int64 or a Float64 is two of those parameters.
  word constants = 0;                 ///< In the class file of one module or type, for `constant_pools`.
};

/// For `lookalikes`: the types that a target with no type for string indices holds as Int32s.
inline constexpr core_kinds int32_and_indices[] = {core_kinds_of(
    {type_kind::int32, type_kind::string_index, type_kind::no_string_index, type_kind::string_index_option})};

/// What else a target must make for each instance of a generic, besides those of its supertypes.
struct instantiation_rules {
  bool needs_code = false;                 ///< What its code uses. That of a class is the methods that are dispatched.
  bool needs_fields = false;               ///< The classes in the types of its fields.
  bool needs_supertype_arguments = false;  ///< The types in its supertypes' arguments.
  bool nests_nulls = true;                 ///< Whether `T?` is a larger type than a nullable `T`.
  bool needs_every_mention = false;        ///< Each generic that any of its members mentions, used or not.
};

/// Constant data, so that one instantiation of a pass serves every profile. A profile has it as `rules`.
struct target_rules {
  std::string_view id;            ///< As `-b` and `@connected` spell it.
  bool runs_type_errors = false;  ///< Whether ill-typed code runs as written.

  bool switches_on_int64 = true;   ///< For `native_switches`.
  bool switches_on_string = true;  ///< For `native_switches`.

  bool unordered_operands = false;  ///< Whether operands, except a list literal's, may run in any order.
  /// With `unordered_operands`: a call runs before the operands after it, and a list literal's items are operands too.
  bool calls_keep_order = false;
  /// Whether an operation's spelling uses an operand twice, so that each must be a variable or a literal.
  bool (*repeats_operands)(op) = nullptr;
  word max_expression_depth = 64;  ///< Below `store::max_height`.

  size_limits limits = {};  ///< For `within_limits`.

  /// How the names of host files end, with blanks between: `.hpp .cpp`. If empty, any file will do.
  std::string_view host_extensions = {};
  bool cells_only_in_loops = false;        ///< For `cells`: closures share variables, but a loop's turns share one too.
  instantiation_rules instances = {};      ///< For `finite_generics`.
  bool has_lone_parameter_bounds = false;  ///< For `plain_bounds`: a type parameter may be the only bound of another.
  bool twins_every_optional = false;       ///< For `null_twinning`: a bare `T?` in a signature needs a twin too.
  naming_rules naming = {};

  /// For `function_identities`: a function that is not local is one object, wherever it is named.
  bool functions_are_objects = false;
  /// For `type_tests`: each is a group of types whose values look the same in an AnyValue.
  std::span<core_kinds const> lookalikes = {};
  ownership_rules ownership = {};
  own_forms own = {};
};

}  // namespace tempest
