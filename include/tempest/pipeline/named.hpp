// The fact that `naming` establishes. Pipelines know of it, because no pass may make a symbol once it holds.
#pragma once

#include <string>
#include <string_view>

#include <tempest/ir/mentions.hpp>
#include <tempest/pipeline/dialect.hpp>
#include <tempest/pipeline/target.hpp>
#include <tempest/pipeline/verifying.hpp>
#include <tempest/support/id_tables.hpp>
#include <tempest/support/spelling.hpp>

namespace tempest {

namespace detail {

class spelling_checker {
 public:
  spelling_checker(store& ir, naming_rules const& rules) : ir_(ir), rules_(rules), report_(ir, "naming") {
    for_words(rules.keywords, [&](std::string_view keyword) { keywords_.insert(ir.names.intern(keyword)); });
  }

  /// Checks the declaration, and what its signature and body declare.
  void check_declaration(symbol id) {
    definition const& defined = ir_.definition_of(id);
    check_spelling(id);
    for (symbol const parameter : ir_[defined.type_parameters]) check_spelling(parameter);
    check_parameters(defined.parameters);
    walk(ir_, defined.body, search::for_effects(effects::statement | effects::closes), [&](ref node) {
      if (ir_.kind_of(node).binds) for_symbols(ir_, node, [&](symbol local) { check_spelling(local); });
    });
    // Two public names that cannot be told apart are the program's fault, and `naming` has reported them.
    if (ir_[id].role == role::library || ir_.problems.has_errors()) return;
    for (symbol const member : defined.members) check_member(id, member);
  }

 private:
  /// Paths and constructors are not spelled as identifiers.
  void check_spelling(symbol id) {
    role const kind = ir_[id].role;
    if (kind == role::library || kind == role::module || kind == role::constructor) return;
    if (!checked_.insert(ir_.spelled(id))) return;
    std::string_view text = ir_.spelling(id);
    if (text.starts_with(rules_.keyword_prefix)) text.remove_prefix(rules_.keyword_prefix.size());
    if (keywords_.contains(ir_.spelled(id))) report_(id, "is spelled as a keyword");
    if (to_identifier(text, rules_.characters) != text) report_(id, "is not spelled as an identifier");
  }

  void check_parameters(symbols parameters) {
    taken_by_parameters_.clear();
    for (symbol const parameter : ir_[parameters]) {
      check_spelling(parameter);
      bool const is_new = taken_by_parameters_.insert(ir_.spelled(parameter));
      if (!is_new && ir_.spelling(parameter) != "_") report_(parameter, "is spelled as another parameter");
    }
  }

  /// The field, getter and setter of one property share a spelling.
  void check_member(symbol owner, symbol member) {
    if (ir_[member].role == role::constructor) return;
    bool const is_apart = rules_.types_have_own_scope && is_nominal(ir_[member].role);
    symbol& holder = (is_apart ? type_holders_ : holders_)(index_of(owner), index_of(ir_.spelled(member)));
    bool const shares_property = is_instance_member(ir_[member].role) && ir_[holder].name == ir_[member].name;
    if (present(holder) && !shares_property) report_(member, "is spelled as another declaration in its scope");
    holder = member;
  }

  store& ir_;
  naming_rules const& rules_;
  breach_reporter report_;
  id_marks<name> keywords_, checked_, taken_by_parameters_;
  pair_map<symbol> holders_, type_holders_;  ///< By owner and spelling.
};

}  // namespace detail

/// Every symbol has a spelling that is legal in the target and clashes with none in sight.
///
/// The verifier finds clashes among the members of one module or type, and among the parameters of one declaration.
/// It does not work out which locals hide which names.
struct named : fact {
  static void verify(store& ir, target_rules const& rules) {
    for (word index = ir.named_count; index < ir.symbol_count(); ++index) {
      std::string const late(ir.name_of(symbol{index}));
      ir.problems.error("NotNamed", {ir[symbol{index}].at}, '`' + late + "` was made after `naming`");
    }
    detail::spelling_checker checker(ir, rules.naming);
    for_declarations(ir, [&](symbol id) { checker.check_declaration(id); });
  }
};

}  // namespace tempest
