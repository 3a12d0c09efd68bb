// Writes statements for any target, from bodies that `hoist` has put in statement form.
#pragma once

#include <utility>

#include <tempest/emit/expression_writer.hpp>
#include <tempest/emit/labels.hpp>
#include <tempest/ir/completion.hpp>
#include <tempest/ir/errors.hpp>
#include <tempest/ir/places.hpp>
#include <tempest/pipeline/named.hpp>

namespace tempest {

/// Adds statements to `expression_writer`. A compound statement's `write` ends its own lines; any other's leaves off
/// the statement's end, so that it can also stand in a `for`.
///
/// `Self` must supply `write` for `let`, `new_`, `construct`, `lambda` and `is_type`, and for `local_function`,
/// `coroutine`, `yield` and `await` if its profile has them; and `each_header(for_each)`, and
/// `range_header(for_range)` if it has that, which write a loop's first line.
template <class Self, class Profile>
class body_writer : public expression_writer<Self, Profile> {
  using base = expression_writer<Self, Profile>;

 protected:
  using base::self;

 public:
  using base::base;
  using base::expression, base::fill, base::ir, base::lang, base::out, base::problems, base::put, base::write;

  // Hooks.

  /// A statement that is not compound, without its end: the place to discard a value.
  void clause(ref node) { expression(node); }
  /// The left side of an `assign`.
  void assigned(symbol variable) { put(variable); }
  /// The left side of a `set_field`.
  void assigned_field(set_field node, ref at) { self().write(get_field{node.object, node.field}, at, prec::primary); }
  /// What an `if`, `while` or `switch` tests: `text` is the pattern round it.
  void header(std::string_view text, ref subject) { opener(text, subject); }

  /// The line that opens a handler, and declares `variable` for what it catches: see `caught_names`.
  void catch_header(symbol /*variable*/) {}

  /// Whether an operation that updates a place may be written as `place += rest`, given that its row `compounds`.
  bool may_compound(ref /*update*/) { return true; }
  /// The `rest` of that.
  void write_compound_operand(operation update) { expression(ir[update.operands].back()); }

  void statement(ref node) {
    this->note_origin(node);
    if (is_compound(node)) {
      jump_targets const outer = std::exchange(targets, targets.within(ir, node, lang));
      expression(node);
      targets = outer;
    } else {
      self().clause(node);
      line(lang.statement_end);
    }
  }

  // Writing.

  template <class... Parts>
  void line(Parts const&... parts) {
    put(parts...);
    out.end_line();
  }

  /// The statements of a block, or one statement. A hook, for a target that joins neighbours.
  void statements(ref body) {
    if (!ir.template is<block>(body)) return self().statement(body);
    for (ref const item : ir[ir.template as<block>(body).statements]) self().statement(item);
  }

  /// Ends the line, which opens a block, and writes `body` indented. What closes the block is left to the caller.
  void indented(ref body) {
    out.open_block();
    self().statements(body);
    close_block();
  }

  void close_block() {
    if (out.is_block_empty() && !lang.empty_block.empty()) line(lang.empty_block);
    out.close_block();
  }

  /// The same as `indented`, then the block's last line.
  void enclosed(ref body) {
    indented(body);
    if (!lang.block_close.empty()) line(lang.block_close);
  }

  /// Writes a pattern that opens a block, and perhaps closes the one before.
  void opener(std::string_view text, ref subject = ref::none) {
    if (!lang.braces_on_own_line) return fill(text, subject);
    if (text.starts_with("} ")) {
      line('}');
      text.remove_prefix(2);
    }
    bool const opens = text.ends_with(" {");
    fill(text.substr(0, text.size() - (opens ? 2 : 0)), subject);
    if (!opens) return;
    line();
    put('{');
  }

  /// What follows the left side of an `assign` or `set_field`: ` = value`, ` += rest` or `++`.
  void write_stored_value(ref assignment) {
    ref const value = field<"value", assign, set_field>(ir, assignment);
    if (!is_compound_assignment(assignment, value)) return put(" = ", value);
    auto const update = ir.template as<operation>(value);
    op_spelling const& how = this->spelling_of(update);
    ref const rest = ir[update.operands].back();
    bool const is_by_one = ir.template is<int32_literal>(rest) && ir.template as<int32_literal>(rest).value == 1;
    bool const may_increment = lang.increments_anywhere || (lang.has_increment && is_stepping_);
    if (may_increment && is_by_one && how.level == prec::additive) return put(how.text, how.text);
    put(' ', how.text, "= ");
    self().write_compound_operand(update);
  }

  /// `label: `, if a jump names the loop. Only `naming` finds out which do, so without it every label is written.
  void loop_label(ref /*loop*/, symbol label) {
    bool const is_shown = has_member<Profile, named> ? needs_label(ir[label], lang) : present(label);
    if (is_shown) put(lang.label_prefix, ir.spelling(label), lang.label_suffix);
  }

  /// Where bare jumps go from the statement being written.
  jump_targets targets;

  // Kinds.

  void write(block /*node*/, ref at, prec /*needed*/) {
    put(lang.block_open);
    enclosed(at);
  }

  void write(assign node, ref at, prec /*needed*/) {
    self().assigned(node.variable);
    write_stored_value(at);
  }

  void write(set_field node, ref at, prec /*needed*/) {
    self().assigned_field(node, at);
    write_stored_value(at);
  }

  void write(if_ node, ref at, prec needed) {
    if (!is_compound(at)) return self().conditional(node, at, needed);
    self().header(lang.if_open, node.condition);
    while (ir.template is<if_>(node.otherwise)) {
      indented(node.then);
      node = ir.template as<if_>(node.otherwise);
      self().header(lang.else_if_open, node.condition);
    }
    if (!present(node.otherwise)) return enclosed(node.then);
    indented(node.then);
    opener(lang.else_open);
    enclosed(node.otherwise);
  }

  void write(while_ node, ref at, prec /*needed*/) {
    loop_label(at, node.label);
    if (is_true(node.condition)) {
      opener(lang.forever_open);
    } else {
      self().header(lang.while_open, node.condition);
    }
    enclosed(node.body);
  }

  void write(do_while node, ref at, prec /*needed*/) {
    loop_label(at, node.label);
    opener(lang.do_open);
    indented(node.body);
    fill(lang.do_close, node.condition);
    line();
  }

  void write(for_ node, ref at, prec /*needed*/) {
    loop_label(at, node.label);
    put("for (");
    if (present(node.start)) self().clause(node.start);
    put(';');
    if (present(node.condition) && !is_true(node.condition)) put(' ', node.condition);
    put(';');
    for (ref const& step : ir[node.steps]) {
      put(&step == ir[node.steps].data() ? " " : ", ");
      is_stepping_ = ir.template is<assign>(step);
      self().clause(step);
      is_stepping_ = false;
    }
    opener(") {");
    enclosed(node.body);
  }

  void write(for_range node, ref at, prec /*needed*/) {
    loop_label(at, node.label);
    self().range_header(node);
    enclosed(node.body);
  }

  void write(for_each node, ref at, prec /*needed*/) {
    loop_label(at, node.label);
    self().each_header(node);
    enclosed(node.body);
  }

  void write(labelled node, ref /*at*/, prec /*needed*/) {
    put(lang.label_prefix, ir.spelling(node.label), lang.label_suffix, lang.block_open);
    enclosed(node.body);
  }

  void write(switch_ node, ref /*at*/, prec /*needed*/) {
    self().header(lang.switch_open, node.subject);
    out.open_block();
    for (ref const arm : ir[node.cases]) expression(arm);
    if (present(node.otherwise)) {
      put(lang.default_label);
      case_body(node.otherwise);
    }
    out.close_block();
    line(lang.block_close);
  }

  void write(case_ node, ref /*at*/, prec /*needed*/) {
    for (ref const& value : ir[node.values]) {
      if (&value != ir[node.values].data()) line();
      fill(lang.case_label, value);
    }
    case_body(node.body);
  }

  void write(try_ node, ref /*at*/, prec /*needed*/) {
    opener(lang.try_open);
    indented(node.body);
    symbol const caught = caught_variable(ir, node.handler);
    symbol const outer = std::exchange(rethrown_, ir.has(node.handler, effects::closes) ? symbol::none : caught);
    if (present(caught)) {
      self().catch_header(caught);
      out.open_block();
      for (ref const item : ir[ir.template as<block>(node.handler).statements].subspan(1)) self().statement(item);
      close_block();
      if (!lang.block_close.empty()) line(lang.block_close);
    } else {
      opener(lang.catch_open);
      enclosed(node.handler);
    }
    rethrown_ = outer;
  }

  void write(break_ node, ref /*at*/, prec /*needed*/) { jump("break", node.label, targets.of_break); }
  void write(continue_ node, ref /*at*/, prec /*needed*/) { jump("continue", node.label, targets.of_continue); }
  void write(goto_ node, ref /*at*/, prec /*needed*/) { put("goto ", ir.spelling(node.label)); }
  void write(landing node, ref /*at*/, prec /*needed*/) { put(ir.spelling(node.label), ':'); }

  void write(return_ node, ref /*at*/, prec /*needed*/) {
    put("return");
    if (present(node.value)) put(' ', node.value);
  }

  void write(bubble node, ref /*at*/, prec /*needed*/) {
    bool const may_be_bare = !lang.rethrow.empty() && present(rethrown_);
    if (may_be_bare && is_read_of(ir, unconverted(ir, node.error), rethrown_)) return fill(lang.rethrow);
    fill(present(node.error) ? lang.throw_error : lang.bubble, node.error);
  }

  void write(panic node, ref at, prec /*needed*/) {
    std::size_t const slot = lang.panic.find("$0");
    fill(lang.panic.substr(0, slot));
    if (slot == std::string_view::npos) return;
    self().write(string_literal{present(node.message) ? node.message : ir.plain_panic}, at, prec::lowest);
    fill(lang.panic.substr(slot + 2));
  }

  bool is_true(ref node) const {
    return ir.template is<boolean_literal>(node) && ir.template as<boolean_literal>(node).value == truth::yes;
  }

  /// The value that a function's body does nothing but return, or the one Void call that it makes; else none.
  ref sole_expression(ref body) const {
    if (!ir.template is<block>(body)) return ref::none;
    auto const all = ir[ir.template as<block>(body).statements];
    if (all.size() != 1) return ref::none;
    if (ir.template is<return_>(all.front())) return ir.template as<return_>(all.front()).value;
    bool const is_setter = lang.has_properties && ir.template is<call_method>(all.front()) &&
                           ir[ir.template as<call_method>(all.front()).member].role == role::setter;
    bool const is_call = !ir.has(all.front(), effects::statement) && ir.type_of(all.front()) == type::void_;
    return is_call && !is_setter ? all.front() : ref::none;
  }

 private:
  bool is_compound(ref node) const {
    if (ir.template is<if_>(node)) return ir.type_of(node) == type::void_ || ir.type_of(node) == type::never;
    if constexpr (requires(Self& target) { target.is_own_compound(node); }) {
      if (static_cast<Self const&>(*this).is_own_compound(node)) return true;
    }
    return ir.template is<block, while_, do_while, for_, for_range, for_each, labelled, switch_, try_, local_function,
                          construct, coroutine>(node);
  }

  bool is_compound_assignment(ref assignment, ref value) {
    place_match const match = lang.compounds_any_place ? place_match::loose : place_match::exact;
    return lang.has_compound_assignment && is_update(ir, assignment, match) &&
           this->spelling_of(ir.template as<operation>(value)).compounds && self().may_compound(value);
  }

  void jump(std::string_view keyword, symbol label, symbol bare) {
    put(keyword);
    if (label != bare) put(' ', lang.label_prefix, ir.spelling(label));
  }

  /// In braces if it declares something.
  void case_body(ref body) {
    constexpr bool has_binding_tests = has_member<Profile, is_as> || has_member<Profile, succeeds>;
    bool declares = has_binding_tests && may_hold_binding_test(ir, body);
    ir.for_children(body, [&](ref item) { declares = declares || ir.template is<let, local_function>(item); });
    if (declares) opener(" {");
    out.open_block();
    statements(body);
    if (can_complete(ir, body)) line("break", lang.statement_end);
    out.close_block();
    if (declares) line(lang.block_close);
  }

  bool is_stepping_ = false;
  symbol rethrown_ = symbol::none;  ///< What the innermost handler has caught, unless it has a closure.
};

}  // namespace tempest
