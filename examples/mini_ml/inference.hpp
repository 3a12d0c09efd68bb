// Hindley-Milner inference. It gives each node its type, and each name its binding.
#pragma once

#include <set>
#include <span>

#include "unifier.hpp"

namespace mini_ml {

class inference {
 public:
  inference() {
    for (char const* const name : {"int", "float", "string", "bool", "unit", "list", "buffer", "->", "*"}) {
      builtins_[name] = scope_.types[name] = &data_.emplace_back(data_type{name});
    }
    for (char const* const name : {"list", "buffer"}) builtins_[name]->parameters = types_.variables(1);
  }

  /// Every file sees the first one, the prelude, and no other.
  void check_file(std::vector<node>& declarations) {
    bool const is_prelude = prelude_.types.empty();
    if (!is_prelude) scope_ = prelude_;
    for (node& declaration : declarations) {
      if (declaration.kind == form::types) declare_types(declaration);
      if (declaration.kind == form::external) declare_external(declaration);
      if (declaration.kind == form::let) define(declaration.parts, declaration.text == "rec");
    }
    if (is_prelude) prelude_ = scope_;
  }

 private:
  using type_variables = std::map<std::string, ml_type*>;

  struct scope {
    std::vector<std::pair<std::string, binding*>> values;
    std::map<std::string, data_type*> types;
    std::map<std::string, variant*> constructors, fields;
  };

  ml_type* builtin(std::string const& name, std::vector<ml_type*> arguments = {}) {
    return types_.applied(*builtins_.at(name), std::move(arguments));
  }

  template <class Table>
  static auto find(Table const& table, node const& use, char const* title) {
    auto const found = table.find(use.text);
    if (found == table.end()) throw failure(use.at, std::string("there is no ") + title + " called `" + use.text + '`');
    return found->second;
  }

  // Declarations.

  /// Only an `external` may bring in type variables.
  ml_type* written_type(node const& tree, type_variables& variables, bool may_add) {
    if (tree.kind == form::variable) {
      if (may_add && !variables.contains(tree.text)) variables[tree.text] = types_.variable();
      return find(variables, tree, "type variable");
    }
    data_type& head = *find(scope_.types, tree, "type");
    if (tree.text != "->" && tree.text != "*" && tree.parts.size() != head.parameters.size()) {
      throw failure(tree.at, '`' + tree.text + "` takes " + std::to_string(head.parameters.size()) + " type arguments");
    }
    std::vector<ml_type*> arguments;
    for (node const& part : tree.parts) arguments.push_back(written_type(part, variables, may_add));
    return types_.applied(head, std::move(arguments));
  }

  void declare_types(node& group) {
    for (node& tree : group.parts) {
      data_type& made = data_.emplace_back(data_type{tree.text, types_.variables(tree.parts[0].parts.size())});
      tree.type = types_.applied(*(scope_.types[tree.text] = &made), made.parameters);
      made.variants.resize(tree.parts.size() - 1);
    }
    for (node const& tree : group.parts) {
      data_type& made = *tree.type->head;
      type_variables variables;
      for (std::size_t index = 0; index < made.parameters.size(); ++index)
        variables[tree.parts[0].parts[index].text] = made.parameters[index];
      for (std::size_t index = 0; index < made.variants.size(); ++index) {
        made.variants[index] = {tree.parts[index + 1].text, &made};
        declare_variant(made.variants[index], tree.parts[index + 1], variables);
      }
    }
  }

  void declare_variant(variant& made, node const& tree, type_variables& variables) {
    if (tree.kind == form::constructor) scope_.constructors[tree.text] = &made;
    for (node const& entry : tree.parts) {
      if (tree.kind == form::record) scope_.fields[entry.text] = &made;
      std::string const unnamed = tree.parts.size() == 1 ? "value" : "item" + std::to_string(made.fields.size() + 1);
      std::string const& name = entry.text.empty() ? unnamed : entry.text;
      if (std::ranges::count(made.field_names, name) != 0)
        throw failure(entry.at, "there is already a field `" + name + '`');
      made.field_names.push_back(name);
      made.fields.push_back(written_type(entry.parts[0], variables, false));
    }
  }

  void declare_external(node& tree) {
    type_variables variables;
    bind(tree, written_type(tree.parts[0], variables, true));
    for (auto const& [name, variable] : variables) tree.named->generics.push_back(variable);
    tree.named->operation = tree.parts[1].text;
  }

  void bind(node& name, ml_type* type) {
    name.named = &bindings_.emplace_back(binding{type});
    scope_.values.emplace_back(name.text, name.named);
  }

  /// Whether making it again at each use could not be told from making it once, so that it may be generic.
  static bool is_value(node const& tree) {
    bool const holds_values = tree.kind <= form::record || tree.kind == form::entry;
    return tree.kind == form::lambda || (holds_values && std::ranges::all_of(tree.parts, is_value));
  }

  void define(std::span<node> group, bool is_recursive) {
    bool is_generic = true;
    for (node& each : group) {
      bool const is_named = each.parts[0].kind == form::name;
      if ((is_recursive || group.size() > 1) && !(is_recursive && is_named && each.parts[1].kind == form::lambda)) {
        throw failure(each.at, "`let rec` defines only functions, and only it has `and`");
      }
      is_generic = is_generic && is_named && is_value(each.parts[1]);
    }
    types_.level += is_generic ? 1 : 0;
    for (node& each : group) {
      each.type = types_.variable();
      if (is_recursive) check_whole_pattern(each.parts[0], each.type);
    }
    for (node& each : group) check(each.parts[1], each.type);
    if (!is_recursive) check_whole_pattern(group[0].parts[0], group[0].type);
    if (!is_generic) return;
    --types_.level;
    std::vector<ml_type*> generics;
    for (node const& each : group) types_.add_generics(each.type, generics);
    for (node const& each : group) each.parts[0].named->generics = generics;
  }

  // What expressions and patterns have in common.

  using checker = void (inference::*)(node&, ml_type*);

  /// Null for any other form.
  ml_type* data_type_of(node& tree, checker check_part) {
    static constexpr char const* literal_types[] = {"int", "float", "string", "bool", "unit"};
    if (tree.kind <= form::unit) return builtin(literal_types[static_cast<int>(tree.kind)]);
    if (tree.kind == form::constructor) spread_argument(tree);
    if (tree.kind == form::record) order_entries(tree, check_part == &inference::check_pattern);
    std::vector<ml_type*> arguments;
    if (tree.kind == form::tuple || tree.kind == form::list) {
      arguments = types_.variables(tree.kind == form::list ? 1 : tree.parts.size());
      for (std::size_t index = 0; index < tree.parts.size(); ++index)
        (this->*check_part)(tree.parts[index], arguments[index % arguments.size()]);
      return builtin(tree.kind == form::list ? "list" : "*", arguments);
    }
    if (tree.made == nullptr) return nullptr;
    ml_type* const whole = instance_of(*tree.made);
    for (std::size_t index = 0; index < tree.parts.size(); ++index)
      (this->*check_part)(tree.parts[index], field_type(*tree.made, index, whole));
    return whole;
  }

  ml_type* instance_of(variant const& made) {
    return types_.applied(*made.owner, types_.variables(made.owner->parameters.size()));
  }

  ml_type* field_type(variant const& made, std::size_t index, ml_type const* whole) {
    return types_.substituted(made.fields[index], made.owner->parameters, whole->arguments);
  }

  void spread_argument(node& tree) const {
    tree.made = find(scope_.constructors, tree, "constructor");
    std::size_t const count = tree.made->fields.size();
    if (count > 1 && tree.parts.size() == 1) {
      node only = std::move(tree.parts[0]);
      tree.parts =
          only.kind == form::tuple ? std::move(only.parts) : std::vector(only.kind == form::wildcard ? count : 1, only);
    }
    if (tree.parts.size() != count)
      throw failure(tree.at, '`' + tree.text + "` has " + std::to_string(count) + " fields");
  }

  static std::size_t field_index(variant const& made, node const& use) {
    auto const found = std::ranges::find(made.field_names, use.text);
    if (found == made.field_names.end())
      throw failure(use.at, '`' + made.owner->name + "` has no field `" + use.text + '`');
    return static_cast<std::size_t>(found - made.field_names.begin());
  }

  /// A field that an update leaves out is read from the old record, and one that a pattern does is a wildcard.
  void order_entries(node& tree, bool is_pattern) const {
    bool const updates = tree.kind == form::update;
    auto const entries = std::span(tree.parts).subspan(updates ? 1 : 0);
    tree.made = find(scope_.fields, entries[0], "field");
    std::vector<node> fields;
    for (std::string const& name : tree.made->field_names) {
      auto const count = std::ranges::count(entries, name, &node::text);
      if (count > 1 || (count == 0 && !updates && !is_pattern))
        throw failure(tree.at, "this must give the field `" + name + "` once");
      fields.push_back(updates ? node{form::field, tree.at, name, {tree.parts[0]}, nullptr, nullptr, tree.made}
                               : node{form::wildcard, tree.at});
    }
    for (node& entry : entries) fields[field_index(*tree.made, entry)] = std::move(entry.parts[0]);
    tree.parts = std::move(fields);
  }

  // Patterns.

  void check_whole_pattern(node& tree, ml_type* wanted) {
    pattern_names_.clear();
    check_pattern(tree, wanted);
  }

  void check_pattern(node& tree, ml_type* wanted) {
    tree.type = wanted;
    if (tree.kind == form::name) {
      if (!pattern_names_.insert(tree.text).second)
        throw failure(tree.at, "this pattern already binds `" + tree.text + '`');
      bind(tree, wanted);
    } else if (tree.kind == form::binary) {
      if (tree.text == "as" && tree.parts[1].kind != form::name) throw failure(tree.at, "a name follows `as`");
      ml_type* const first = tree.text == "::" ? types_.variable() : wanted;
      if (tree.text == "::") unifier::unify(tree.at, builtin("list", {first}), wanted);
      check_pattern(tree.parts[0], first);
      check_pattern(tree.parts[1], wanted);
    } else if (tree.kind != form::wildcard) {
      ml_type* const own = data_type_of(tree, &inference::check_pattern);
      if (own == nullptr) throw failure(tree.at, "this is not a pattern");
      unifier::unify(tree.at, own, wanted);
    }
  }

  // Expressions.

  void check(node& tree, ml_type* wanted) {
    std::size_t const mark = scope_.values.size();
    tree.type = wanted;
    unifier::unify(tree.at, infer(tree, wanted), wanted);
    scope_.values.resize(mark);
  }

  /// `wanted` goes down to the branches, so that a mistake is reported at the branch that has it.
  ml_type* infer(node& tree, ml_type* wanted) {
    std::span<node> const parts = tree.parts;
    switch (tree.kind) {
      case form::name: return use(tree, scope_, tree.text);
      case form::apply: return result_of(checked(parts[0]), parts.subspan(1));
      case form::binary: return infer_binary(tree, wanted);
      case form::negate: return checked(parts[0], types_.variable(demand::number));
      case form::lambda: return infer_lambda(parts);
      case form::if_: check(parts[0], builtin("bool")); return checked(parts[2], checked(parts[1], wanted));
      case form::match: return infer_match(parts, wanted);
      case form::let: define(parts.first(parts.size() - 1), tree.text == "rec"); return checked(parts.back(), wanted);
      case form::field:
        if (tree.made == nullptr) tree.made = find(scope_.fields, tree, "field");
        return field_type(*tree.made, field_index(*tree.made, tree), checked(parts[0], instance_of(*tree.made)));
      case form::update: return infer_update(tree);
      default:
        ml_type* const own = data_type_of(tree, &inference::check);
        return own != nullptr ? own : throw failure(tree.at, "this is not an expression");
    }
  }

  ml_type* checked(node& tree, ml_type* wanted = nullptr) {
    check(tree, wanted != nullptr ? wanted : types_.variable());
    return tree.type;
  }

  ml_type* use(node& tree, scope const& where, std::string const& name) {
    auto const found =
        std::find_if(where.values.rbegin(), where.values.rend(), [&](auto const& each) { return each.first == name; });
    if (found == where.values.rend()) throw failure(tree.at, "there is nothing called `" + name + '`');
    tree.named = found->second;
    tree.instance = types_.variables(tree.named->generics.size());
    return types_.substituted(tree.named->type, tree.named->generics, tree.instance);
  }

  ml_type* result_of(ml_type* function, std::span<node> arguments) {
    for (node& argument : arguments) {
      std::vector<ml_type*> const sides = types_.variables(2);
      if (data_type const* const head = solved(function)->head; head != nullptr && head->name != "->") {
        throw failure(argument.at, "this is one argument too many");
      }
      unifier::unify(argument.at, function, builtin("->", sides));
      check(argument, sides[0]);
      function = sides[1];
    }
    return function;
  }

  ml_type* infer_binary(node& tree, ml_type* wanted) {
    std::string const& mark = tree.text;
    if (mark == "::" || mark == "@") {
      return result_of(use(tree, prelude_.types.empty() ? scope_ : prelude_, mark == "@" ? "append" : "cons"),
                       tree.parts);
    }
    if (mark == ";") {
      check(tree.parts[0], builtin("unit"));
      return checked(tree.parts[1], wanted);
    }
    bool const compares = mark.find_first_of("=<>") == 0;
    ml_type* const operands = mark == "&&" || mark == "||" ? builtin("bool")
                              : mark == "^"                ? builtin("string")
                              : mark == "mod"              ? builtin("int")
                                              : types_.variable(compares ? demand::ordered : demand::number);
    for (node& operand : tree.parts) check(operand, operands);
    return compares ? builtin("bool") : operands;
  }

  ml_type* infer_lambda(std::span<node> parts) {
    pattern_names_.clear();
    for (node& parameter : parts.first(parts.size() - 1)) check_pattern(parameter, types_.variable());
    ml_type* type = checked(parts.back());
    for (std::size_t left = parts.size() - 1; left-- > 0;) type = builtin("->", {parts[left].type, type});
    return type;
  }

  ml_type* infer_match(std::span<node> parts, ml_type* wanted) {
    ml_type* const subject = checked(parts[0]);
    for (node& arm : parts.subspan(1)) {
      std::size_t const mark = scope_.values.size();
      check_whole_pattern(arm.parts[0], subject);
      if (arm.parts.size() == 3) check(arm.parts[2], builtin("bool"));
      check(arm.parts[1], wanted);
      scope_.values.resize(mark);
    }
    return wanted;
  }

  /// The old record is a name, so it costs nothing to read it for each field.
  ml_type* infer_update(node& tree) {
    node old = tree.parts[0];
    order_entries(tree, false);
    ml_type* const whole = checked(old, instance_of(*tree.made));
    for (std::size_t index = 0; index < tree.parts.size(); ++index)
      check(tree.parts[index], field_type(*tree.made, index, whole));
    return whole;
  }

  unifier types_;
  std::deque<data_type> data_;
  std::deque<binding> bindings_;
  std::map<std::string, data_type*> builtins_;
  scope scope_, prelude_;
  std::set<std::string> pattern_names_;
};

}  // namespace mini_ml
