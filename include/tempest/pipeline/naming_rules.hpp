// How a target spells names, as constant data. The `naming` pass applies it.
#pragma once

#include <array>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/ir/declarations.hpp>
#include <tempest/support/spelling.hpp>

namespace tempest {

class store;

class role_set {
 public:
  constexpr role_set() = default;
  constexpr role_set(std::initializer_list<role> roles) {
    for (role const member : roles) bits_ |= word{1} << index_of(member);
  }
  constexpr bool has(role wanted) const { return (bits_ >> index_of(wanted) & 1U) != 0; }
  constexpr bool empty() const { return bits_ == 0; }

 private:
  word bits_ = 0;
};

struct name_style {
  letter_case casing = letter_case::as_written;
  std::string_view prefix{};         ///< C#'s `I`, or `test_`.
  std::string_view hidden_prefix{};  ///< For a non-export or private member that lacks it: Python's `_`.
  /// For a non-export or private member, where a name's first letter says who sees it, as in Go. Any other name then
  /// gains `X` if it does not start with a capital.
  letter_case hidden_casing = letter_case::as_written;
};

/// A name that the translator makes from a declaration's spelling. Without prefix or suffix it is that spelling.
struct derived_name {
  std::string_view prefix{};
  std::string_view suffix{};
  letter_case casing = letter_case::as_written;  ///< Of the part between them.

  constexpr bool exists() const { return !prefix.empty() || !suffix.empty(); }
};

/// A derived name that stands beside each declaration of some roles, in the same scope.
struct companion_name {
  role_set of{};
  derived_name name{};
  flags only_if = flags::none;  ///< If any are given, the declaration has one of them.
};

/// Lists of words with blanks between them, compared after the style is applied. A listed name gains `_`.
struct reserved_words {
  std::string_view everywhere{};
  std::string_view module{};     ///< For types, type parameters, and a module's functions, variables and own locals.
  std::string_view local{};      ///< For locals, and parameters whose names are not public.
  std::string_view parameter{};  ///< For parameters whose names are public.
  std::string_view member{};     ///< For the members of types, statics included.
  std::string_view type{};       ///< For types and type parameters alone.
  /// For a module's or an object's member that is code or may hold a function. The target calls it unasked, as
  /// JavaScript does `then`.
  std::string_view callable{};
  std::string_view error_member{};  ///< For the members of error types: what the target's exceptions have already.
};

/// When two locals may have one name. In every case, none hides a name that is used where it is in scope.
enum class local_scoping : std::uint8_t {
  rebinding,      ///< Rust, F#: a later one hides an earlier, even in the same block.
  nested,         ///< JavaScript: one in an inner block hides an outer, throughout that block.
  unshadowed,     ///< Java, C++, Lua: only if neither is visible where the other is declared.
  exclusive,      ///< C#: only if neither's block holds the other's.
  function_wide,  ///< Python: siblings of one type that no closure captures; a closure's own hide the outer ones.
};

/// Whether a local takes up its name only from its declaration on, and not throughout its block or function.
constexpr bool starts_at_declaration(local_scoping scoping) {
  return scoping == local_scoping::rebinding || scoping == local_scoping::unshadowed;
}

/// Whose parameter names are part of a library's interface.
enum class public_parameters : std::uint8_t { none, constructors, all };

/// One folder of a module's path.
struct path_part {
  symbol library = symbol::none;
  std::string_view parent;  ///< The path above it, as the target spells it. Empty in the library's own folder.
  std::string_view text;    ///< As in the source.
  bool is_module = false;   ///< Whether it has sources of its own.
};

/// How a target spells libraries and modules. Without a function, they are spelled as in the source.
struct path_rules {
  /// The library's namespace or package. It may depend on no other library.
  std::string (*library)(store const& ir, symbol library) = nullptr;
  /// Never empty, and without a `/`. If two in one folder are spelled alike, `naming` numbers one.
  std::string (*segment)(store const& ir, path_part const& part) = nullptr;
  bool is_dotted = false;         ///< Whether the module `b` of the library `a` meets a library spelled `a.b`.
  bool are_beside_types = false;  ///< Whether a type spelled as a folder directly below its module gains `_`.
};

/// Give the fields that differ from the defaults, in this order, by designated initialisers.
struct naming_rules {
  name_style class_{}, interface{}, type_parameter{};
  name_style function{}, variable{};  ///< Of a module.
  name_style method{};                ///< Also a static function.
  name_style property{};              ///< A field, getter, setter or static variable.
  name_style parameter{}, local{}, label{};
  name_style test{letter_case::snake, "test_"};  ///< Applied to the words of its title.

  name_style enum_case{};
  std::string_view error_suffix = "Error";  ///< Takes the place of `Error` at the end of an error type's name.

  std::string_view receiver = "this";
  std::string_view constructor{};    ///< If empty, a constructor is spelled as its class.
  std::string_view unused_prefix{};  ///< For a local or non-public parameter that nothing reads: Rust's `_`.

  alphabet characters{};
  std::string_view keywords{};               ///< With blanks between them.
  std::string_view keyword_prefix{};         ///< `@` or `r#`. If empty, and always for a label, a keyword gains `_`.
  reserved_words reserved{};                 ///< These win over `keywords`: Rust's `self` becomes `self_`.
  bool escapes_trailing_underscore = false;  ///< Whether `x_` becomes `x__`, so that it never meets an escaped `x`.
  bool trims_leading_underscores = false;    ///< Whether `__x` becomes `_x`.

  local_scoping locals = local_scoping::unshadowed;
  /// The module's declarations and the type's members that no local may hide, even where they are not used.
  /// `role::local` stands for the locals of the module's top level.
  role_set never_hidden{};
  bool constructors_are_static = false;  ///< Whether a constructor's locals cannot hide fields, as in C++'s `make`.
  public_parameters named_parameters = public_parameters::none;

  bool library_is_one_scope = false;       ///< C++: its modules share a namespace.
  bool types_are_files = false;            ///< Whether a module's types must differ by more than case.
  bool types_have_own_scope = false;       ///< C#: a module's function or variable may be spelled as one of its types.
  bool members_avoid_type_name = false;    ///< Whether a member spelled as its type gains `_`.
  bool type_parameters_in_module = false;  ///< Python: those of one name and bounds share a module-level name.
  bool private_fields_have_accessors = false;
  bool errors_are_classes = false;  ///< C#: an error interface is an abstract class, and has that style.
  bool sums_are_classes = false;    ///< F#: a sum is no interface, so it has the style of a class.

  // A property's other names; `pipeline/spellings.hpp` gives them. Fields, getters and setters are spelled as the
  // property itself.
  derived_name storage{}, getter{}, boolean_getter{}, setter{};
  std::array<companion_name, 8> companions{};  ///< Rust's `ITrait` and `CBuilder`, C#'s `MDefault`.

  /// Adds the names that the translator itself declares or uses throughout a module, such as Java's `MyLibGlobal`
  /// and the first part of a package. Types, functions, variables and locals that are so spelled gain `_`.
  void (*module_words)(store const& ir, symbol module, std::vector<std::string>& words) = nullptr;

  path_rules paths{};
  /// For a target that declares some members outside their types, as Go does statics: the words of such a member's name
  /// in its module, or else nothing. `outer_spelling` gives the name, in the style of a function.
  std::string (*outer_words)(store const& ir, symbol member) = nullptr;
};

}  // namespace tempest
