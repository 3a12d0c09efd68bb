// Writes expressions for any target, from its `syntax` and its table of operations.
#pragma once

#include <cmath>
#include <limits>
#include <span>
#include <string>

#include <tempest/emit/hex_literals.hpp>
#include <tempest/emit/op_table.hpp>
#include <tempest/emit/syntax.hpp>
#include <tempest/ir/enums.hpp>
#include <tempest/ir/shapes.hpp>
#include <tempest/ir/signatures.hpp>
#include <tempest/pipeline/host_calls.hpp>
#include <tempest/pipeline/program.hpp>
#include <tempest/support/float_text.hpp>

namespace tempest {

/// A node, to be bracketed unless it binds at least this tightly.
struct bound {
  ref node;
  prec level;
};

/// The base of a translator, `Self`, which has a public `write(Kind, ref node, prec needed)` for each kind of
/// `Profile`: one from here, brought in by `using base::write`, or its own. It may also hide any of the hooks.
template <class Self, class Profile>
class expression_writer {
 public:
  expression_writer(store const& nodes, diagnostics& reports, syntax const& language, op_table const& table)
      : ir(nodes), problems(reports), out(language.lines), lang(language), operations(table) {}

  store const& ir;
  diagnostics& problems;
  layout out;
  syntax const& lang;
  op_table const& operations;
  bool maps_sources = lang.maps_sources;

  // Hooks.

  /// A mention of a declaration: the place to qualify or import it.
  void reference(symbol id) { out.write(ir.spelling(id)); }
  /// A `name` from a pattern.
  void use(std::string_view name) { out.write(name); }
  void write_type(type /*of*/) {}
  void write_type_arguments(types /*arguments*/) {}
  /// An operand with a letter in a pattern. Those of infix, prefix, function and method rows come with the letter 0.
  void operand(char /*letter*/, ref node, prec needed) { expression(node, needed); }
  /// An argument for a declared function's `parameter`, or, if that is none, for a function value.
  void argument(ref node, symbol /*parameter*/) { expression(node); }
  /// What stands before the dot of a field or method.
  void receiver(ref node) { expression(node, prec::primary); }
  /// A parameter where the pattern of a host call passes it on.
  void host_argument(symbol parameter) { put(parameter); }
  /// An argument where a pattern that is written in line has it.
  void inline_argument(ref node) { expression(node, prec::primary); }
  /// Adds an embedder's lines to the head of the file.
  void import_for_host(std::string_view /*lines*/) {}
  void custom_operation(operation call, ref node, prec /*needed*/) {
    problems.error("Unsupported", {ir.position_of(node)},
                   "this target has no spelling for `" + std::string(about(call.id).name) + "`");
  }

  // Writing.

  void expression(ref node, prec needed = prec::lowest) {
    handler call{self(), needed};
    visit<Profile>(ir, node, call);
  }

  /// Writes text as it is, marks, nodes, types and mentions of symbols.
  template <class... Parts>
  void put(Parts const&... parts) {
    (put_one(parts), ...);
  }

  /// Brackets what is written while it lives, if that binds less tightly than is needed.
  class [[nodiscard]] brackets {
   public:
    brackets(layout& to, bool wanted) : out_(wanted ? &to : nullptr) {
      if (wanted) to.write('(');
    }
    brackets(brackets const&) = delete;
    brackets& operator=(brackets const&) = delete;
    ~brackets() {
      if (out_ != nullptr) out_->write(')');
    }

   private:
    layout* out_;
  };

  brackets bracket(prec own, prec needed) { return {out, own < needed}; }

  /// Writes `count` items between brackets, with commas, through `item(index)`. They break one to a line.
  template <class Item>
  void separated(std::string_view open, std::size_t count, std::string_view close, Item const& item,
                 mark between = mark::gap) {
    out.write(open);
    if (count != 0) put(mark::open, mark::inward);
    for (std::size_t index = 0; index < count; ++index) {
      if (index != 0) put(',', between);
      item(index);
    }
    if (count != 0) put(mark::outward_list, mark::close);
    out.write(close);
  }

  /// The bracketed arguments of a call of `callee`, which is none for a function value.
  void arguments(list items, symbol callee = symbol::none) {
    auto values = ir[items];
    auto const parameters = ir[ir.definition_of(callee).parameters];
    auto const parameter = [&](std::size_t index) {
      return index < parameters.size() ? parameters[index] : symbol::none;
    };
    while (lang.omits_trailing_nulls && !values.empty() && ir.is<null_literal>(values.back()) &&
           ir[parameter(values.size() - 1)].is(flags::optional)) {
      values = values.first(values.size() - 1);
    }
    separated("(", values.size(), ")", [&](std::size_t index) { self().argument(values[index], parameter(index)); });
  }

  /// Writes a pattern; see op_table.hpp. `node` is the operation that `$T` and `$R` are of.
  void fill(std::string_view text, std::span<ref const> operands = {}, ref node = ref::none) {
    for (std::size_t at = 0;;) {
      std::size_t const start = at;
      while (at < text.size() && text[at] != '$' && text[at] != '`') ++at;
      out.write(text.substr(start, at - start));
      if (at + 1 >= text.size()) return out.write(text.substr(at));
      if (text[at] == '$') {
        at = placeholder(text, at + 1, operands, node);
      } else {
        std::size_t const end = std::min(text.find('`', at + 1), text.size() - 1);
        self().use(text.substr(at + 1, end - at - 1));
        at = end + 1;
      }
    }
  }
  void fill(std::string_view text, ref only) { fill(text, std::span(&only, 1)); }

  /// Writes an operation by this spelling, which need not be its row's.
  void spell(op_spelling const& how, std::span<ref const> operands, ref node, prec needed) {
    using form = op_spelling::form;
    if (how.shape == form::same) return expression(operands.front(), needed);
    if (how.shape == form::custom) {
      auto const call = ir.as<operation>(node);
      return self().custom_operation(operation{general_op(call.id), call.operands}, node, needed);
    }
    auto const guard = bracket(how.level, needed);
    if (how.shape == form::infix) {
      put(mark::open_chain);
      infix_chain(how, operands);
      put(mark::close);
    } else if (how.shape == form::prefix) {
      fill(how.text);
      self().operand('\0', operands.front(), above(how.level));
    } else if (how.shape == form::function || how.shape == form::method) {
      if (how.shape == form::method) self().receiver(operands.front());
      fill(how.text, operands, node);
      auto const rest = operands.subspan(how.shape == form::method ? 1 : 0);
      separated("(", rest.size(), ")", [&](std::size_t index) { self().operand('\0', rest[index], prec::lowest); });
    } else {
      fill(how.text, operands, node);
    }
  }

  /// The spelling that the table gives this operation.
  op_spelling const& spelling_of(operation call) const {
    op_row const& row = operations[index_of(call.id)];
    if (row.if_simple.shape == op_spelling::form::absent) return row.how;
    for (ref const item : ir[call.operands]) {
      if (!is_simple(ir, item)) return row.how;
    }
    return row.if_simple;
  }

  /// What `T`, `U` or `V` of an operation's signature stands for at `node`.
  type op_type_argument(ref node, char letter) {
    auto const [id, operands] = ir.as<operation>(node);
    std::array<type, store::op_parameters.size()> found{};
    type const generic = signatures_.generic(ir, id);
    for (std::size_t index = 0; index < ir[operands].size(); ++index) {
      infer(ir, ir.types.arguments(generic)[index], ir.type_of(ir[operands][index]), store::op_parameters, found);
    }
    infer(ir, ir[generic].result, ir.type_of(node), store::op_parameters, found);
    return found[static_cast<std::size_t>(letter - 'T')];
  }

  void string(std::string_view text) {
    scratch_.assign(1, lang.strings.quote);
    append_escaped(scratch_, text, lang.strings);
    out.write(scratch_ += lang.strings.quote);
  }

  void number(std::int64_t value) {
    std::array<char, 24> digits{};
    char const* const end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
    out.write({digits.data(), static_cast<std::size_t>(end - digits.data())});
  }

  /// For an embedder's host function: writes the call that its attribute `call.ID` spells, over its own parameters.
  /// All but `$0` to `$9` and `$$` stays as it is. Returns false if it has no such attribute.
  bool host_call(symbol function, std::string_view target = Profile::rules.id) {
    auto const parameters = ir[ir.definition_of(function).parameters];
    return host_pattern_with(function, target, [&](std::size_t index) { self().host_argument(parameters[index]); });
  }

  /// Writes a call of a function that `is_written_in_line`, and gives true. For any other call it gives false.
  bool inline_call(call node, prec needed, std::string_view target = Profile::rules.id) {
    if (!is_written_in_line(ir, node.callee)) return false;
    self().import_for_host(host_import(ir, node.callee, target));
    auto const guard =
        bracket(is_primary_pattern(host_pattern(ir, node.callee, target)) ? prec::primary : prec::lowest, needed);
    return host_pattern_with(node.callee, target,
                             [&](std::size_t index) { self().inline_argument(ir[node.arguments][index]); });
  }

  /// Writes a class that `is_written_in_line`, and gives true. For any other type it gives false.
  bool inline_type(type of, std::string_view target = Profile::rules.id) {
    if (!is_written_in_line(ir, ir[of].declared)) return false;
    self().import_for_host(host_import(ir, ir[of].declared, target));
    out.write(host_type_name(ir, ir[of].declared, target));
    return true;
  }

  /// Writes the function's pattern, with `argument(index)` for each of `$0` to `$9`.
  template <class Argument>
  bool host_pattern_with(symbol function, std::string_view target, Argument const& argument) {
    std::string_view const text = host_pattern(ir, function, target);
    auto const parameters = ir[ir.definition_of(function).parameters];
    for (std::size_t at = 0; at < text.size(); ++at) {
      char const next = text[at] == '$' && at + 1 < text.size() ? text[at + 1] : '\0';
      if (auto const index = static_cast<std::size_t>(next - '0'); !ascii::is_digit(next)) {
        out.write(text[at] == '\n' || text[at] == '\r' ? ' ' : text[at]);
      } else if (index < parameters.size()) {
        argument(index);
      } else {
        problems.error("BadHostCall", {ir[function].at},
                       '`' + std::string(ir.name_of(function)) + "` has no parameter `$" + next + '`');
      }
      if (next == '$' || ascii::is_digit(next)) ++at;
    }
    return !text.empty();
  }

  // Kinds.

  void write(boolean_literal node, ref /*at*/, prec /*needed*/) {
    out.write(node.value == truth::yes ? lang.true_value : lang.false_value);
  }

  void write(int32_literal node, ref at, prec needed) { integer(node.value, at, lang.int32_min, "", needed); }
  void write(int64_literal node, ref at, prec needed) {
    integer(node.value.get(), at, lang.int64_min, lang.int64_suffix, needed);
  }

  void write(float64_literal node, ref /*at*/, prec needed) {
    double const value = node.value.get();
    if (std::isnan(value)) return fill(lang.nan);
    auto const guard = bracket(std::signbit(value) ? prec::unary : prec::number, needed);
    if (std::isinf(value) && value < 0) out.write('-');
    if (std::isinf(value)) return fill(lang.infinity);
    out.write(float_text(value));
  }

  void write(string_literal node, ref /*at*/, prec /*needed*/) { string(ir[node.value]); }
  void write(null_literal /*node*/, ref at, prec /*needed*/) { fill(lang.null_value, {}, at); }

  void write(list_literal node, ref at, prec /*needed*/) {
    fill(lang.list_open, {}, at);
    items(node.items);
    out.write(lang.list_close);
  }

  /// The items of a list, without brackets. Literals fill their lines.
  void items(list values) {
    auto const all = ir[values];
    bool const is_flat = std::all_of(all.begin(), all.end(), [&](ref item) { return ir.height_of(item) == 1; });
    separated("", all.size(), "", [&](std::size_t index) { expression(all[index]); }, is_flat ? mark::fill : mark::gap);
  }

  void write(concat node, ref /*at*/, prec needed) {
    auto const parts = ir[node.parts];
    if (parts.size() <= 1) return parts.empty() ? string("") : expression(parts.front(), needed);
    auto const guard = bracket(prec::concat, needed);
    put(mark::open_chain, bound{parts.front(), prec::multiplicative});
    for (ref const part : parts.subspan(1)) put(mark::fill, lang.concat_token, ' ', bound{part, prec::multiplicative});
    put(mark::close);
  }

  /// Writes an `enum_case` operation as its enum, then `separator`, then its case.
  void enum_case(ref node, std::string_view separator) {
    put(ir[ir.type_of(node)].declared, separator, ir.spelling(enum_cases_.named_by(node)));
  }

  void write(get node, ref /*at*/, prec /*needed*/) { put(node.variable); }
  void write(function_ref node, ref /*at*/, prec /*needed*/) { put(node.function); }

  void write(get_field node, ref /*at*/, prec /*needed*/) {
    self().receiver(node.object);
    put(lang.member_access, ir.spelling(node.field));
  }

  void write(operation node, ref at, prec needed) {
    auto const operands = ir[node.operands];
    if (node.id == op::boolean_not && ir.is<is_null>(operands.front()) && !lang.is_not_null.empty()) {
      auto const guard = bracket(prec::comparison, needed);
      return fill(lang.is_not_null, ir.as<is_null>(operands.front()).value);
    }
    spell(spelling_of(node), operands, at, needed);
  }

  void write(call node, ref at, prec needed) {
    note_origin(at);
    if constexpr (has_target<Profile>) {
      if (inline_call(node, needed)) return;
    }
    put(node.callee);
    self().write_type_arguments(node.type_arguments);
    arguments(node.arguments, node.callee);
  }

  void write(call_method node, ref at, prec /*needed*/) {
    role const kind = ir[node.member].role;
    bool const is_property = lang.has_properties && kind != role::method;
    self().receiver(node.receiver);
    put(is_property ? lang.member_access : lang.method_access);
    note_origin(at);
    put(ir.spelling(node.member));
    if (is_property && kind == role::setter) put(" = ", ir[node.arguments].front());
    if (is_property) return;
    self().write_type_arguments(node.type_arguments);
    arguments(node.arguments, node.member);
  }

  void write(call_value node, ref at, prec /*needed*/) {
    note_origin(at);
    expression(node.callee, prec::primary);
    arguments(node.arguments);
  }

  // A conversion is silent unless the target says otherwise.
  void write(upcast node, ref /*at*/, prec needed) { expression(node.value, needed); }
  void write(downcast node, ref /*at*/, prec needed) { expression(node.value, needed); }
  void write(some node, ref /*at*/, prec needed) { expression(node.value, needed); }
  void write(non_null node, ref /*at*/, prec needed) { expression(node.value, needed); }
  void write(evident node, ref /*at*/, prec needed) { expression(node.value, needed); }

  void write(is_null node, ref /*at*/, prec needed) {
    auto const guard = bracket(prec::comparison, needed);
    fill(lang.is_null, node.value);
  }

  void write(and_ /*node*/, ref at, prec needed) {
    junction<and_>(at, lang.and_token, prec::and_, prec::word_not, needed);
  }

  void write(or_ /*node*/, ref at, prec needed) {
    junction<or_>(at, lang.or_token, prec::or_, lang.brackets_and_within_or ? prec::word_not : prec::and_, needed);
  }

  void write(coalesce node, ref /*at*/, prec needed) {
    auto const guard = bracket(prec::coalesce, needed);
    put(mark::open_chain, bound{node.value, prec::comparison}, mark::gap, lang.coalesce_token, ' ',
        bound{node.fallback, ir.is<coalesce>(node.fallback) ? prec::coalesce : prec::comparison}, mark::close);
  }

  /// A hook, for an `if_` that gives a value.
  void conditional(if_ node, ref /*at*/, prec needed) {
    auto const guard = bracket(prec::conditional, needed);
    bool const swaps = lang.conditional_starts_with_value;
    put(mark::open_chain, bound{swaps ? node.then : node.condition, prec::or_}, mark::gap, lang.conditional_then, ' ',
        bound{swaps ? node.condition : node.then, prec::or_}, mark::gap, lang.conditional_else, ' ',
        bound{node.otherwise, prec::conditional}, mark::close);
  }

  void write(if_ node, ref at, prec needed) { self().conditional(node, at, needed); }

  void note_origin(ref node) {
    if (maps_sources) out.origin(ir.position_of(node));
  }

 protected:
  Self& self() { return static_cast<Self&>(*this); }

 private:
  struct handler {
    Self& translator;
    prec needed;

    template <class Kind>
      requires requires(Self& target, Kind node) { target.write(node, ref{}, prec{}); }
    void operator()(Kind node, ref at) {
      translator.write(node, at, needed);
    }
  };

  void put_one(std::string_view text) { out.write(text); }
  void put_one(char letter) { out.write(letter); }
  void put_one(mark kind) { out.write(kind); }
  void put_one(symbol id) { self().reference(id); }
  void put_one(type of) { self().write_type(of); }
  void put_one(ref node) { expression(node); }
  void put_one(bound part) { expression(part.node, part.level); }

  /// `least` is the pattern for the least value of its type, if the language needs one.
  template <class Integer>
  void integer(Integer value, ref at, std::string_view least, std::string_view suffix, prec needed) {
    if (value == std::numeric_limits<Integer>::min() && !least.empty()) return fill(least);
    auto const guard = bracket(value < 0 ? prec::unary : prec::number, needed);
    bool const reads_alike = value >= 0 && value <= 9;
    std::string const hex =
        reads_alike ? "" : as_written_in_hex(value, ir.sources.text_from(ir.position_of(at)), lang.hex);
    if (hex.empty()) {
      number(value);
    } else {
      fill(hex);
    }
    out.write(suffix);
  }

  static constexpr prec level_of_sign(char sign) {
    switch (sign) {
      case '.': return prec::primary;
      case '-': return prec::unary;
      case '*': return prec::multiplicative;
      case '+': return prec::additive;
      case '<': return above(prec::comparison);
      case '&': return prec::word_not;
      default: return prec::lowest;
    }
  }

  /// Writes the placeholder whose `$` is just before `at`, and returns where the pattern goes on.
  std::size_t placeholder(std::string_view text, std::size_t at, std::span<ref const> operands, ref node) {
    switch (text[at]) {
      case '(': put('(', mark::open, mark::inward); return at + 1;
      case ',': put(',', mark::gap); return at + 1;
      case ')': put(mark::outward, mark::close, ')'); return at + 1;
      case '$': put('$'); return at + 1;
      default: break;
    }
    if (present(node) && text[at] >= 'R' && text[at] <= 'V') {
      put(text[at] == 'R' ? ir.type_of(node) : op_type_argument(node, text[at]));
      return at + 1;
    }
    std::size_t const start = at;
    auto const peek = [&] { return at < text.size() ? text[at] : '\0'; };
    prec const level = level_of_sign(peek());
    if (level != prec::lowest) ++at;
    char const letter = peek() >= 'a' && peek() <= 'z' ? text[at++] : '\0';
    auto const index = static_cast<std::size_t>(peek() - '0');
    if (index >= std::min<std::size_t>(operands.size(), 10)) {
      put('$');
      return start;
    }
    if (letter == '\0') {
      expression(operands[index], level);
    } else {
      self().operand(letter, operands[index], level);
    }
    return at + 1;
  }

  /// Operators of one level break as one group.
  void infix_chain(op_spelling const& how, std::span<ref const> operands) {
    bool const is_bitwise = how.level == prec::bitwise;
    prec const tighter = is_bitwise ? prec::unary : above(how.level);
    ref const left = operands.front();
    op_spelling const* const inner = ir.is<operation>(left) ? &spelling_of(ir.as<operation>(left)) : nullptr;
    if (inner != nullptr && inner->shape == how.shape && inner->level == how.level && how.level != prec::comparison &&
        (!is_bitwise || inner->text == how.text)) {
      infix_chain(*inner, ir[ir.as<operation>(left).operands]);
    } else {
      self().operand('\0', left, is_bitwise || how.level == prec::comparison ? tighter : how.level);
    }
    put(mark::gap, how.text, ' ');
    self().operand('\0', operands.back(), tighter);
  }

  template <class Kind>
  void junction(ref node, std::string_view token, prec own, prec side, prec needed) {
    auto const guard = bracket(own, needed);
    auto const link = [&](auto const& again, ref part) -> void {
      if (!ir.is<Kind>(part)) return expression(part, side);
      again(again, ir.as<Kind>(part).left);
      put(mark::gap, token, ' ');
      again(again, ir.as<Kind>(part).right);
    };
    put(mark::open_chain);
    link(link, node);
    put(mark::close);
  }

  op_signatures signatures_;
  enum_cases enum_cases_{ir};
  std::string scratch_;
};

}  // namespace tempest
