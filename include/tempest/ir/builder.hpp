// Builds a program from another compiler. docs/builder.md introduces it.
#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include <tempest/ir/building/code_builder.hpp>
#include <tempest/ir/building/module_order.hpp>
#include <tempest/ir/enums.hpp>
#include <tempest/ir/supplied_code.hpp>

namespace tempest {

/// Declares things in its current module; `code_builder` has the types, expressions and statements. Declaring and
/// defining are separate steps, so anything may refer to anything. Misuse is reported by `finish`, in
/// `pipeline/finish.hpp`.
class builder : public code_builder {
 public:
  using options = declaration_options;

  /// `base` has libraries to build on, as `temper::standard_library` gives. `find` reaches their declarations.
  explicit builder(std::string_view library_name, store base = {}) : code_builder(std::move(base)) {
    library(library_name);
  }

  // What is there already.

  /// An export of a module of std, such as `find("json", "parseJson")`. The module `errors` is always there.
  symbol find(std::string_view module_path, std::string_view called) {
    if (module_path == errors_module_path) add_errors_module(ir_);
    symbol const home = find_std_module(ir_, module_path);
    if (present(home)) return find(home, called);
    shop_.fail("the builder's base has no module `std/{}`", {module_path});
    return symbol::none;
  }

  /// The first member of a module or a type with this name, such as an enum's case.
  symbol find(symbol owner, std::string_view called) {
    if (!present(owner = with_definition(owner))) return owner;
    symbol const found = member_named(ir_, owner, called);
    if (!present(found)) shop_.fail("`{}` has no member `{}`", {owner, called});
    return shop_.hand_out(found);
  }

  /// The interface above every error type.
  type error_type() { return type_of(find(errors_module_path, "Error")); }

  // Where declarations go. Each makes its library or module when it is first named.

  /// Also makes that library's root module the current one.
  symbol library(std::string_view called) {
    module_ = symbol::none;
    library_ = find_or_declare(role::library, symbol::none, called);
    return shop_.hand_out(library_);
  }

  /// A module of the current library, by its path there; the root's is empty.
  symbol module(std::string_view path) {
    module_ = find_or_declare(role::module, library_, path);
    return shop_.hand_out(module_);
  }

  /// Makes the current module load `other` first, even if it uses nothing there.
  void import(symbol other) {
    other = shop_.known(other, [](role kind) { return kind == role::module; }, "a module");
    if (present(other)) ir_.definition_of(current_module()).imports.push_back(other);
  }

  /// Adds to the current module's top level.
  void run(terms const& statements) { add_to_top_level(current_module(), statements); }

  // Things that live in a body.

  symbol parameter(std::string_view called, type of, flags traits = flags::none) {
    return inner(role::parameter, called, of, traits);
  }

  /// Without a type it takes that of the value in its `let`, which must be made before any use.
  symbol local(std::string_view called, type of = type::none, flags traits = flags::none) {
    return inner(role::local, called, of, traits);
  }

  symbol label(std::string_view called) { return inner(role::label, called, type::none, flags::none); }

  symbol local_function(std::string_view called, items<symbol> const& parameters, type result,
                        options const& more = {}) {
    return callable(role::local_function, symbol::none, called, parameters, result, more);
  }

  /// The statement that defines a local function. Neighbouring ones may call each other.
  term let_function(symbol function, terms const& body) {
    function = shop_.known(function, [](role kind) { return kind == role::local_function; }, "a local function");
    if (!present(function)) return function;
    return add(tempest::local_function{function,
                                       make_lambda(ir_.definition_of(function).parameters, ir_[function].type, body)});
  }

  // Members of modules.

  symbol function(std::string_view called, items<symbol> const& parameters, type result, options const& more = {}) {
    return callable(role::function, owner_for(more), called, parameters, result, more);
  }

  /// A function that the targets in `calls` spell in their own way. The others need a body, from `define`.
  symbol host_function(std::string_view called, items<symbol> const& parameters, type result,
                       items<host_call> const& calls, options more = {}) {
    more.flags = more.flags | flags::connected;
    symbol const added = function(called, parameters, result, more);
    add_spellings(added, "call.", calls);
    return added;
  }

  /// It has its value's type, and is initialised at this point of its module's top level.
  symbol variable(std::string_view called, term const& value, options const& more = {}) {
    ref const given = node(value);
    symbol const added = declare(role::variable, owner_for(more), called, ir_.type_of(given), more);
    if (present(added)) add_to_top_level(ir_.enclosing(added, role::module), {let(added, given)});
    return added;
  }

  /// It passes if it reaches its end, and fails if it returns a String.
  symbol test(std::string_view title, terms const& body) {
    symbol const added = callable(role::test, current_module(), title, {}, nullable(type::string),
                                  {.flags = flags::test_only, .bubbles = true});
    if (present(added)) ir_.definition_of(added).body = detail::building::test_body(shop_, shop_.nodes_for(body));
    return added;
  }

  /// In a test: fails it with `message` unless the condition holds.
  term expect(term const& condition, term const& message) {
    return if_(apply(op::boolean_not, {condition}), {return_(message)});
  }

  // Types and their members.

  /// It belongs to the declaration that lists it in `type_parameters`.
  symbol type_parameter(std::string_view called, options const& more = {}) {
    return declare(role::type_parameter, symbol::none, called, type::none, more);
  }

  symbol class_(std::string_view called, options const& more = {}) {
    return declare(role::class_, current_module(), called, type::none, more);
  }
  symbol interface_(std::string_view called, options const& more = {}) {
    return declare(role::interface, current_module(), called, type::none, more);
  }

  /// `find` gives each case, which is a term as it stands.
  symbol enum_(std::string_view called, items<enum_case> const& cases, options more = {}) {
    more.flags = more.flags | flags::enum_;
    symbol const added = class_(called, more);
    for (enum_case const& each : cases) {
      symbol const declared = declare(role::variable, added, each.name, type_of(added), {.doc = each.doc});
      attribute(declared, enum_value_key, std::to_string(each.value));
    }
    return added;
  }

  /// A class that the targets in `names` have as a type of their own. Give it private fields for the other targets.
  /// Only host functions may use those, or make one.
  symbol host_type(std::string_view called, items<host_call> const& names, options more = {}) {
    more.flags = more.flags | flags::connected;
    symbol const added = class_(called, more);
    add_spellings(added, "type.", names);
    return added;
  }

  /// Adds a supertype or a bound, which may mention `below` itself.
  void extend(symbol below, type above) {
    below = shop_.known(below, [](role kind) { return is_nominal(kind) || kind == role::type_parameter; }, "a type");
    if (!present(below)) return;
    types& supertypes = ir_.definition_of(below).supertypes;
    std::vector<type> all(ir_[supertypes].begin(), ir_[supertypes].end());
    all.push_back(above);
    supertypes = shop_.known(all);
  }

  symbol field(symbol owner, std::string_view called, type of, options const& more = {}) {
    return declare(role::field, owner, called, of, more);
  }

  /// A class that has none when it is first needed gets one that takes each field.
  symbol constructor(symbol owner, items<symbol> const& parameters, options const& more = {}) {
    symbol const added = callable(role::constructor, owner, "constructor", parameters, type::void_, more);
    if (present(added)) constructors_.try_emplace(owner, added);
    return added;
  }

  symbol method(symbol owner, std::string_view called, items<symbol> const& parameters, type result,
                options const& more = {}) {
    return callable(role::method, owner, called, parameters, result, more);
  }

  symbol getter(symbol owner, std::string_view called, type of, options const& more = {}) {
    return callable(role::getter, owner, called, {}, of, more);
  }

  symbol setter(symbol owner, std::string_view called, symbol value, options const& more = {}) {
    return callable(role::setter, owner, called, {value}, type::void_, more);
  }

  /// The receiver of a method, accessor or constructor.
  symbol self(symbol member) {
    auto const has_receiver = [](role kind) { return is_instance_member(kind) && kind != role::field; };
    member = shop_.known(member, has_receiver, "a method, accessor or constructor");
    return shop_.hand_out(ir_.definition_of(member).receiver);
  }

  /// In a constructor: creates the object from a value for each field. Only then may it use `self`.
  term construct(symbol owner, terms const& values) {
    return shop_.hand_out(detail::building::make_construct(shop_, known_class(owner), shop_.nodes_for(values)));
  }

  term new_(symbol made, terms const& arguments = {}, items<type> const& type_arguments = {}) {
    made = known_class(made);
    if (!present(made)) return made;
    symbol const maker = unmarked(constructor_of(made));
    return shop_.hand_out(detail::building::make_new(shop_, maker, parts_of_call(arguments, type_arguments)));
  }

  // Any declaration.

  /// Gives a function or member its body. One that yields or awaits makes a generator.
  void define(symbol declared, terms const& body) {
    declared = shop_.known(declared, is_callable_member, "a function or a member of a type");
    if (!present(declared)) return;
    if (present(ir_.definition_of(declared).body)) shop_.fail("`{}` already has a body", {declared});
    ir_.definition_of(declared).body =
        detail::building::function_body(shop_, shop_.nodes_for(body), ir_[ir_[declared].type].result);
  }

  /// docs/ir.md lists the keys.
  void attribute(symbol declared, std::string_view key, std::string_view value) {
    if (present(declared = with_definition(declared))) ir_.add_attribute(declared, key, value);
  }

  void document(symbol declared, std::string_view doc) {
    if (present(declared = with_definition(declared))) ir_.definition_of(declared).doc = ir_.names.intern(doc);
  }

  /// The program so far, with its imports and its order worked out, not yet validated.
  store assemble() {
    for (word index = 0; index < ir_.symbol_count(); ++index) {
      if (ir_[symbol{index}].role == role::class_ && !ir_[symbol{index}].is(flags::enum_))
        constructor_of(symbol{index});
    }
    for (symbol const owner : ir_.libraries) {
      for (symbol const member : ir_.definition_of(owner).members) {
        auto const found = top_levels_.find(member);
        if (found == top_levels_.end()) continue;
        position const outer = std::exchange(shop_.at, ir_[member].at);
        ir_.definition_of(member).body = shop_.make(tempest::block{shop_.sequence(found->second)});
        shop_.at = outer;
      }
    }
    store whole = ir_;
    for (word index = 0; index < whole.symbol_count(); ++index) {
      // A local function's parameters are its lambda's.
      if (whole[symbol{index}].role == role::local_function)
        whole.definition_of(symbol{index}).parameters = symbols::none;
    }
    detail::building::order_modules(whole);
    return whole;
  }

 private:
  symbol current_module() { return present(module_) ? module_ : module(""); }
  symbol owner_for(options const& more) { return present(more.static_of) ? more.static_of : current_module(); }
  symbol with_definition(symbol id) { return shop_.known(id, has_definition, "a declaration outside a body"); }
  symbol known_class(symbol id) {
    return shop_.known(id, [](role kind) { return kind == role::class_; }, "a class");
  }

  void add_spellings(symbol declared, std::string const& prefix, items<host_call> const& spellings) {
    std::string targets;
    for (host_call const& spelling : spellings) {
      targets += (targets.empty() ? "" : " ") + spelling.target;
      attribute(declared, prefix + spelling.target, spelling.pattern);
      if (!spelling.import.empty()) attribute(declared, "import." + spelling.target, spelling.import);
    }
    if (!targets.empty()) attribute(declared, "connected", targets);
  }

  symbol find_or_declare(role kind, symbol owner, std::string_view called) {
    symbol& found = containers_[std::uint64_t{index_of(owner)} << 32U | index_of(ir_.names.intern(called))];
    if (!present(found)) found = unmarked(declare(kind, owner, called, type::none, {}));
    return found;
  }

  void add_to_top_level(symbol owner, terms const& statements) {
    for (term const& statement : statements) top_levels_[owner].push_back(node(statement));
  }

  symbol inner(role kind, std::string_view called, type of, flags traits) {
    return shop_.hand_out(
        ir_.declare({kind, traits, ir_.names.intern(called), shop_.known(of), symbol::none, shop_.at}));
  }

  /// None after a report.
  symbol declare(role kind, symbol owner, std::string_view called, type of, options const& more) {
    if (kind != role::library && kind != role::type_parameter && kind != role::local_function) {
      if (!present(owner = shop_.known(owner))) return symbol::none;
      if (!may_own(ir_[owner].role, kind)) {
        shop_.fail("the {} `{}` cannot hold the {} `{}`", {ir_[owner].role, owner, kind, called});
        return symbol::none;
      }
    }
    symbol const added = ir_.declare({kind, more.flags, ir_.names.intern(called), shop_.known(of), owner, shop_.at});
    ir_.definition_of(added).doc = ir_.names.intern(more.doc);
    ir_.definition_of(added).supertypes = shop_.known(more.extends);
    adopt_type_parameters(added, more.type_parameters);
    return shop_.hand_out(added);
  }

  void adopt_type_parameters(symbol generic, std::vector<symbol> const& given) {
    std::vector<symbol> adopted;
    for (symbol item : given) {
      item = shop_.known(item, [](role kind) { return kind == role::type_parameter; }, "a type parameter");
      if (!present(item)) continue;
      if (present(ir_[item].owner) || ir_[generic].role == role::type_parameter) {
        shop_.fail("`{}` cannot be a type parameter of `{}`: each belongs to one type or function", {item, generic});
      } else {
        ir_[adopted.emplace_back(item)].owner = generic;
      }
    }
    if (!adopted.empty()) ir_.set_type_parameters(generic, adopted);
  }

  symbol callable(role kind, symbol owner, std::string_view called, items<symbol> const& parameters, type result,
                  options const& more) {
    symbols const declared = parameters_for(parameters);
    symbol const added =
        declare(kind, owner, called,
                signature_of(ir_, declared, shop_.known(result), more.bubbles || present(more.throws)), more);
    if (!present(added)) return added;
    ir_.definition_of(added).throws = shop_.known(more.throws);
    ir_.definition_of(added).parameters = declared;
    if (is_instance_member(kind))
      ir_.definition_of(added).receiver = unmarked(inner(role::receiver, "this", ir_[owner].type, flags::none));
    return added;
  }

  symbol constructor_of(symbol owner) {
    if (auto const found = constructors_.find(owner); found != constructors_.end()) return found->second;
    if (symbol const supplied = own_member(ir_, owner, role::constructor); present(supplied)) return supplied;
    position const outer = std::exchange(shop_.at, ir_[owner].at);
    std::vector<symbol> parameters;
    for (symbol const part : fields_of(ir_, owner)) parameters.push_back(parameter(ir_.name_of(part), ir_[part].type));
    symbol const added = constructor(owner, parameters);
    define(added, {construct(owner, std::vector<term>(parameters.begin(), parameters.end()))});
    shop_.at = outer;
    return added;
  }

  symbol library_ = symbol::none, module_ = symbol::none;
  std::unordered_map<std::uint64_t, symbol> containers_;  ///< Libraries and modules, by owner and name.
  std::unordered_map<symbol, symbol> constructors_;
  std::unordered_map<symbol, std::vector<ref>> top_levels_;
};

}  // namespace tempest
