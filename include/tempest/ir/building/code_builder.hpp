// The half of the builder that makes types, expressions and statements.
#pragma once

#include <cstring>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include <tempest/ir/building/inference.hpp>

namespace tempest {

/// Each function converts its operands to the types wanted, and works out its result's type. A term may be used in
/// several places, and runs in each, unless it declares something or is a chain of over 200 operations.
class code_builder {
 public:
  // Places. One holds for everything that is made after it is given.

  void at(std::string_view path, word line, word column) { shop_.at = ir_.sources.add_place(path, line, column); }
  void at(position place) { shop_.at = place; }

  /// Lets diagnostics quote a file. A byte's position is the result plus its offset.
  position source(std::string_view path, std::string text) { return ir_.sources.add_file(path, std::move(text)).start; }

  store const& ir() const { return ir_; }

  /// Takes the embedder's own reports too, so that they all show alike.
  diagnostics& problems() { return ir_.problems; }

  // Types. Those without arguments are in `type`, such as `type::int32`.

  type list_of(type item) { return core_type(type_kind::list, {item}); }
  type nullable(type of) { return checked_type(ir_.types.nullable(shop_.known(of))); }

  type core_type(type_kind kind, items<type> const& arguments) {
    if (!is_core(kind) || about(kind).arity != arguments.size() || kind == type_kind::none) {
      return ir_.type_of(shop_.fail("that is not a core type with {} arguments", {arguments.size()}));
    }
    return checked_type(ir_.types.core(kind, shop_.known(arguments)));
  }

  type array_of(type item, word length) { return checked_type(ir_.types.array(shop_.known(item), length)); }
  type pointer_to(type target) { return core_type(type_kind::pointer, {target}); }

  type function_type(items<type> const& parameters, type result, bool bubbles = false) {
    return checked_type(ir_.types.function(shop_.known(parameters), shop_.known(result), bubbles));
  }

  /// A pointer would pass for `true`.
  type function_type(items<type> const& parameters, type result, auto* bubbles) = delete;

  /// A generic class or interface with these arguments.
  type instance(symbol generic, items<type> const& arguments) {
    generic = shop_.known(generic, is_nominal, "a class or interface");
    return present(generic) ? checked_type(ir_.types.nominal(generic, shop_.known(arguments))) : type::invalid;
  }

  /// Of a value; or the type that a class, interface or type parameter is.
  type type_of(term const& value) {
    symbol const* const declared = value.as<symbol>();
    return shop_.hand_out(declared != nullptr ? ir_[shop_.known(*declared)].type : ir_.type_of(node(value)));
  }

  // Values.

  /// Without `item`, its type is that of its items; an empty one takes the type wanted.
  term list(terms const& values, type item = type::none) {
    return shop_.hand_out(detail::building::make_list(shop_, shop_.nodes_for(values), shop_.known(item)));
  }

  /// A number of any type as one of the type `to`, by `number_convert`: `number(200, type::uint8)`.
  term number(term const& value, type to) { return apply(op::number_convert, {value}, to); }

  /// Numbers and Booleans among the parts become their text.
  term concat(terms const& parts) {
    return shop_.hand_out(detail::building::make_concat(shop_, shop_.nodes_for(parts)));
  }

  term log(term const& line) { return apply(op::log, {detail::building::text_of(shop_, node(line))}); }

  /// `result` is needed where the operands leave it open, as for `list_builder_new`.
  term apply(op id, terms const& operands, type result = type::none) {
    if (index_of(id) >= op_count) return refuse("that is not an operation");
    ref const made = detail::building::make_operation(shop_, id, shop_.nodes_for(operands), shop_.known(result));
    if (present(ir_.type_of(made))) return shop_.hand_out(made);
    return refuse("the operands do not settle the type of `{}`", {about(id).name});
  }

  term and_(term const& left, term const& right) { return add(tempest::and_{node(left), node(right)}); }
  term or_(term const& left, term const& right) { return add(tempest::or_{node(left), node(right)}); }

  /// Reads a field, or calls a getter.
  term get(term const& object, symbol property) {
    return shop_.hand_out(detail::building::make_property_read(shop_, node(object), shop_.known(property)));
  }

  /// Assigns a field, or calls a setter.
  term set(term const& object, symbol property, term const& value) {
    ref const target = node(object);
    return shop_.hand_out(detail::building::make_property_write(shop_, target, shop_.known(property), node(value)));
  }

  // Calls. Optional arguments may be left out, and so may type arguments that follow from the values.

  /// Calls a function, a local function, or a value of a function type.
  term call(term const& callee, terms const& arguments = {}, items<type> const& type_arguments = {}) {
    symbol const function = callee.as<symbol>() != nullptr ? shop_.known(*callee.as<symbol>()) : symbol::none;
    if (callee.as<symbol>() != nullptr && !present(function)) return function;
    if (ir_[function].role != role::function && ir_[function].role != role::local_function) {
      ref const value = node(callee);
      return shop_.hand_out(detail::building::make_value_call(shop_, value, parts_of_call(arguments)));
    }
    return shop_.hand_out(detail::building::make_call(shop_, function, parts_of_call(arguments, type_arguments)));
  }

  term call_method(term const& receiver, symbol member, terms const& arguments = {},
                   items<type> const& type_arguments = {}) {
    member = shop_.known(member);
    ref const object = node(receiver);
    return shop_.hand_out(
        detail::building::make_method_call(shop_, object, member, parts_of_call(arguments, type_arguments)));
  }

  /// A generic function as a value. For any other, the symbol will do.
  term function_value(symbol function, items<type> const& type_arguments) {
    return add(function_ref{shop_.known(function), shop_.known(type_arguments)});
  }

  /// What it captures follows from what it uses. A body that yields or awaits makes a generator.
  term lambda(items<symbol> const& parameters, type result, terms const& body, bool bubbles = false) {
    symbols const declared = parameters_for(parameters);
    type const signature = shop_.known(signature_of(ir_, declared, shop_.known(result), bubbles));
    return shop_.hand_out(make_lambda(declared, signature, body));
  }

  /// A pointer would pass for `true`.
  term lambda(items<symbol> const& parameters, type result, terms const& body, auto* bubbles) = delete;

  // Nulls and casts.

  /// To a supertype, a nullable type or a looser function type.
  term convert(term const& value, type to) {
    ref const converted = detail::building::convert(shop_, node(value), shop_.known(to));
    type const own = ir_.type_of(converted);
    if (own == to || own == type::never || own == type::invalid) return shop_.hand_out(converted);
    return refuse("`{}` does not convert to `{}`", {own, shop_.known(to)});
  }

  term is_null(term const& value) { return add(tempest::is_null{node(value)}); }
  term non_null(term const& value) { return add(tempest::non_null{node(value)}); }
  term is(term const& value, type target) { return add(is_type{node(value), shop_.known(target)}); }

  /// For a value that is known to have that type.
  term downcast(term const& value, type to) { return add(tempest::downcast{node(value)}, shop_.known(to)); }

  /// Bubbles unless the value has that type.
  term cast(term const& value, type to) {
    ref const subject = node(value);
    symbol const held = shop_.temporary("subject", ir_.type_of(subject));
    return block({let(held, subject)}, select(is(held, to), downcast(held, to), bubble()));
  }

  term coalesce(term const& value, term const& fallback) {
    ref const first = node(value), second = node(fallback);
    return shop_.hand_out(detail::building::make_coalesce(shop_, first, second));
  }

  // Choices that give a value. Without `result`, its type is that of the branch that the other converts to.

  term select(term const& condition, term const& then, term const& otherwise, type result = type::none) {
    std::array const branches{node(then), node(otherwise)};
    return shop_.hand_out(detail::building::make_select(shop_, node(condition), branches, shop_.known(result)));
  }

  /// The value of `body`, or of `fallback` if that bubbles. Pass `type::void_` for a statement.
  term or_else(term const& body, term const& fallback, type result = type::none) {
    return shop_.hand_out(detail::building::make_or_else(shop_, {node(body), node(fallback)}, shop_.known(result)));
  }

  /// The same, with what `body` throws in `error`: a local of an error type that covers it.
  term catch_(term const& body, symbol error, term const& fallback, type result = type::none) {
    std::array branches{node(body), node(fallback)};
    result = detail::building::unify_branches(shop_, branches, shop_.known(result));
    term const binding = let(error, apply(op::caught, {}, type_of(error)));
    term const handler = result == type::void_ ? block({binding, branches[1]}) : block({binding}, branches[1]);
    return add(tempest::or_else{branches[0], node(handler)}, result);
  }

  /// The value of `body`. However that is left, but for a panic, `cleanup` runs.
  term finally_(term const& body, terms const& cleanup) {
    return add(tempest::finally_{node(body), node(block(cleanup))});
  }

  term block(terms const& statements, term const& value = {}) {
    return add(tempest::block{shop_.sequence(shop_.nodes_for(statements)), optional(value)});
  }

  // Statements.

  /// A local that was declared without a type takes its value's.
  term let(symbol local, term const& value = {}) {
    local = shop_.known(local);
    return shop_.hand_out(detail::building::make_let(shop_, local, optional(value)));
  }

  term assign(symbol variable, term const& value) {
    variable = shop_.known(variable);
    return shop_.hand_out(detail::building::make_assign(shop_, variable, node(value)));
  }

  term if_(term const& condition, terms const& then, terms const& otherwise = {}) {
    return add(tempest::if_{node(condition), node(block(then)), optional_block(otherwise)});
  }

  /// Runs the first arm that has a true condition. There may be any number of them.
  term if_chain(items<arm> const& arms, terms const& otherwise = {}) {
    constexpr std::size_t most_nested = 100;
    if (arms.size() <= most_nested) {
      ref rest = optional_block(otherwise);
      for (std::size_t left = arms.size(); left-- > 0;) {
        rest = shop_.make(tempest::if_{any_of(arms[left].when), node(block(arms[left].then)), rest});
      }
      return present(rest) ? shop_.hand_out(rest) : block({});
    }
    symbol const done = shop_.temporary("done", type::none, role::label);
    std::vector<term> steps;
    for (arm const& branch : arms) {
      std::vector<term> then = branch.then;
      then.push_back(break_(done));
      steps.push_back(if_(any_of(branch.when), then));
    }
    steps.insert(steps.end(), otherwise.begin(), otherwise.end());
    return labelled(done, steps);
  }

  term switch_(term const& subject, items<arm> const& arms, terms const& otherwise = {}) {
    std::vector<ref> cases;
    for (arm const& branch : arms) {
      cases.push_back(
          shop_.make(case_{shop_.sequence(shop_.nodes_for(branch.when)), node(block(branch.then))}, type::void_));
    }
    return add(tempest::switch_{node(subject), shop_.sequence(std::move(cases)), optional_block(otherwise)},
               type::void_);
  }

  // A loop needs a label only if something jumps to it.

  term while_(term const& condition, terms const& body, symbol label = symbol::none) {
    return add(tempest::while_{optional(label), node(condition), node(block(body))});
  }

  term do_while(terms const& body, term const& condition, symbol label = symbol::none) {
    return add(tempest::do_while{optional(label), node(block(body)), node(condition)});
  }

  term for_(term const& start, term const& condition, terms const& steps, terms const& body,
            symbol label = symbol::none) {
    return add(tempest::for_{optional(label), optional(start), node(condition), node(block(body)),
                             shop_.sequence(shop_.nodes_for(steps))});
  }

  term for_range(symbol counter, term const& from, term const& limit, terms const& body, symbol label = symbol::none) {
    return add(tempest::for_range{optional(label), shop_.known(counter), node(from), node(limit), node(block(body))});
  }

  term for_each(symbol item, term const& sequence, terms const& body, symbol label = symbol::none) {
    return add(tempest::for_each{optional(label), shop_.known(item), node(sequence), node(block(body))});
  }

  term labelled(symbol label, terms const& body) {
    return add(tempest::labelled{shop_.known(label), node(block(body))});
  }
  term break_(symbol label) { return add(tempest::break_{shop_.known(label)}); }
  term continue_(symbol label) { return add(tempest::continue_{shop_.known(label)}); }
  term return_(term const& value = {}) { return add(tempest::return_{optional(value)}); }

  term bubble() { return add(tempest::bubble{}); }
  term throw_(term const& error) { return add(tempest::bubble{node(error)}); }
  term panic(std::string_view message = {}) { return add(tempest::panic{ir_.names.intern(message)}); }

  /// Stands for code in which the embedder found an error.
  term error(std::string_view message) { return add(tempest::error{ir_.names.intern(message)}); }

  term yield(term const& value) { return add(tempest::yield{node(value)}); }
  term await(term const& promise) { return add(tempest::await{node(promise)}); }

  /// The whole body of a generator. It is needed only for one that neither yields nor awaits.
  term coroutine(terms const& body) { return add(tempest::coroutine{node(block(body))}); }

  // Any other kind, such as the embedder's own, is made of parts from these.

  ref node(term const& value) { return shop_.node_for(value); }
  tempest::list nodes(terms const& values) { return shop_.sequence(shop_.nodes_for(values)); }
  name text(std::string_view value) { return ir_.names.intern(value); }
  types type_sequence(items<type> const& parts) { return remember(shop_.known(parts)); }

  symbols symbol_sequence(items<symbol> const& parts) {
    std::vector<symbol> checked;
    for (symbol const part : parts) checked.push_back(shop_.known(part));
    return remember(ir_.sequence(checked));
  }

  /// Converts nothing.
  template <node_kind Kind>
  term make(Kind parts, type of) {
    ir_.admit(info_of<Kind>);
    node_words marked_fields{};
    std::memcpy(marked_fields.data(), &parts, info_of<Kind>.words * sizeof(word));
    if (!are_own(info_of<Kind>, marked_fields))
      return refuse("this builder has not made every part of this `{}`", {Kind::tag});
    return add(parts, shop_.known(of));
  }

 protected:
  explicit code_builder(store base) : shop_(std::move(base)) {}

  template <node_kind Kind>
  term add(Kind parts, type of = type::none) {
    return shop_.hand_out(shop_.make(parts, of));
  }

  /// Reports misuse, and gives a term to stand in.
  term refuse(std::string_view pattern, mentions parts = {}) { return shop_.hand_out(shop_.fail(pattern, parts)); }

  detail::building::call_parts parts_of_call(terms const& arguments, items<type> const& type_arguments = {}) {
    return {shop_.nodes_for(arguments), shop_.known(type_arguments)};
  }

  symbols parameters_for(items<symbol> const& parameters) {
    std::vector<symbol> checked;
    for (symbol const item : parameters) {
      checked.push_back(shop_.known(item, [](role kind) { return kind == role::parameter; }, "a parameter"));
    }
    return ir_.sequence(checked);
  }

  ref make_lambda(symbols parameters, type signature, terms const& body) {
    ref const made = detail::building::function_body(shop_, shop_.nodes_for(body), ir_[signature].result);
    return shop_.make(tempest::lambda{parameters, made}, signature);
  }

  detail::building::workshop shop_;
  store& ir_ = shop_.ir;

 private:
  type checked_type(type made) { return shop_.hand_out(shop_.known(made)); }

  ref optional(term const& value) { return value.is_absent() ? ref::none : node(value); }
  symbol optional(symbol label) { return present(label) ? shop_.known(label) : label; }
  ref optional_block(terms const& statements) { return statements.empty() ? ref::none : node(block(statements)); }

  ref any_of(terms const& conditions) {
    term either = conditions.empty() ? term(false) : conditions.front();
    for (std::size_t index = 1; index < conditions.size(); ++index) either = or_(either, conditions[index]);
    return node(either);
  }

  static std::uint64_t sequence_key(field_sort sort, word id) { return std::uint64_t{index_of(sort)} << 32U | id; }

  template <class Sequence>
  Sequence remember(Sequence made) {
    sequences_.insert(
        sequence_key(std::is_same_v<Sequence, types> ? field_sort::types : field_sort::symbols, index_of(made)));
    return made;
  }

  bool are_own(kind_info const& kind, node_words const& fields) {
    for (word index = 0; index < kind.field_count; ++index) {
      word const value = fields[kind.word_of(index)];
      if (value != 0 && !is_own(kind.fields[index], value)) return false;
    }
    return true;
  }

  bool is_own(field_sort sort, word value) {
    switch (sort) {
      case field_sort::ref:
      case field_sort::list: return shop_.is_own(value, sort == field_sort::list);
      case field_sort::symbol: return present(shop_.known(symbol{value}));
      case field_sort::name: return value < ir_.names.size();
      case field_sort::type: return shop_.known(type{value}) == type{value};
      case field_sort::symbols:
      case field_sort::types: return sequences_.contains(sequence_key(sort, value));
      case field_sort::op: return value < op_count;
      default: return true;
    }
  }

  std::unordered_set<std::uint64_t> sequences_;  ///< Those handed out for `make`.
};

}  // namespace tempest
