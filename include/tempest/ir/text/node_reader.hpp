// Reads bodies in the text form. Most kinds need no code here: `kind_info` says what to expect.
#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include <tempest/ir/patterns.hpp>
#include <tempest/ir/text/lenient_nodes.hpp>
#include <tempest/ir/text/symbol_reader.hpp>

namespace tempest::detail::text {

class node_reader {
 public:
  node_reader(scanner& tokens, symbol_reader& names)
      : in_(tokens), names_(names), ir_(tokens.ir), natural_(tokens.ir) {}

  /// From now on, works out what the builder would.
  void be_lenient(building::workshop& shop) { lenient_.emplace(shop); }
  bool is_lenient() const { return lenient_.has_value(); }

  /// Reads the body of a declaration, up to its `)`.
  ref read_outermost(symbol declared) {
    if (lenient_) lenient_->owner = declared;
    depth_ = blocks_ = 0;
    items_.clear();
    if (!gotos_.empty()) gotos_ = std::unordered_map<key, symbol>();
    return read_body(ir_[ir_[declared].type].result, ir_[declared].role == role::test);
  }

 private:
  bool at_end_of_fields() { return in_.peek() == ')' || in_.peek() == ':'; }

  bool at_end_of_list() {
    char const next = in_.peek();
    return next == ')' || next == ':' || next == '=' || next == '<' || next == '[';
  }

  /// Statements, which make a block; or one `block` or `coroutine`, which is the body itself. `result` is none for a
  /// module.
  ref read_body(type result, bool is_test = false) {
    cursor const start = in_.here();
    position const at = names_.read_position();
    cursor const form = in_.here();
    bool is_whole = in_.take_form("block") || in_.take_form("coroutine");
    if (is_whole) {
      in_.skip_form(form);
      is_whole = in_.peek() == ')';
    }
    in_.seek(start);
    type const outer = std::exchange(result_, result);
    std::size_t const mark = names_.mark();
    ref const body = is_whole ? read_node() : add(info_of<block>, {index_of(read_statements())}, at);
    names_.unbind_to(mark);
    result_ = outer;
    return lenient_ && present(result) ? lenient_->complete_body(body, result, is_test) : body;
  }

  template <node_kind Kind>
  ref add(Kind node, type of, position at) {
    return lenient_ ? lenient_->make(info_of<Kind>, words_in(node), of, at) : ir_.add(node, of, at);
  }

  list sequence(std::span<ref const> items) { return lenient_ ? lenient_->sequence(items) : ir_.sequence(items); }

  /// A node of the type that follows from its fields.
  ref add(kind_info const& kind, node_words const& fields, position at) {
    if (lenient_) return lenient_->make(kind, fields, type::none, at);
    type const follows = natural_(kind.id, fields);
    return ir_.add(kind, fields, present(follows) ? follows : type::invalid, at);
  }

  ref read_node() {
    position const at = names_.read_position();
    return in_.peek() == '(' ? read_form(at) : read_atom(at);
  }

  ref read_atom(position at) {
    char const first = in_.peek();
    if (first == '"') return add(string_literal{ir_.names.intern(in_.string())}, type::string, at);
    if (is_digit(first) || first == '-') return read_number(at);
    if (first == 't' || first == 'f' || first == 'N' || first == 'I') {
      if (in_.take_word("true")) return add(boolean_literal{truth::yes}, type::boolean, at);
      if (in_.take_word("false")) return add(boolean_literal{truth::no}, type::boolean, at);
      cursor const start = in_.here();
      std::string_view const token = in_.bare_word();
      in_.seek(start);
      if (is_reserved(token)) return add(float64_literal{in_.float64()}, type::float64, at);
    }
    if (!starts_name(first) && first != '\'') in_.fail_expecting("a node");
    return add(info_of<get>, {index_of(names_.read_reference())}, at);
  }

  ref read_number(position at) {
    cursor const start = in_.here();
    ref made = ref::none;
    if (in_.at_float()) {
      made = add(float64_literal{in_.float64()}, type::float64, at);
    } else if (auto const value = in_.integer_literal<std::int64_t>(); in_.take_adjacent('L')) {
      made = add(int64_literal{value}, type::int64, at);
    } else {
      in_.seek(start);
      made = add(int32_literal{in_.integer_literal<std::int32_t>()}, type::int32, at);
    }
    in_.end_number();
    return made;
  }

  ref read_form(position at) {
    cursor const start = in_.here();
    if (++depth_ > max_node_depth) in_.fail_nesting(start, max_node_depth);
    position const outer = names_.pass_down(at);
    kind_info const& kind = read_tag();
    std::size_t const mark = names_.mark();
    node_words fields{};
    ref made = ref::none;
    if (kind.id == id_of<lambda>) {
      made = read_lambda(names_.read_signature(), at);
    } else {
      kind.id == id_of<let> ? read_let(fields) : read_fields(kind, fields);
      if (kind.id == id_of<operation> && op{fields[0]} == op::http_send) add_missing_time_limit(fields[1], at);
      made = finish(kind, fields, at, start);
    }
    if (!declares_beyond_itself(kind)) names_.unbind_to(mark);
    names_.inherited = outer;
    --depth_;
    return made;
  }

  /// The text may leave out the last operand of `http_send`, which is then a minute.
  void add_missing_time_limit(word& operands, position at) {
    auto const given = ir_[list{operands}];
    if (given.size() != 4) return;
    std::vector<ref> all(given.begin(), given.end());
    all.push_back(add(int32_literal{60000}, type::int32, at));
    operands = index_of(sequence(all));
  }

  kind_info const& read_tag() {
    in_.expect('(');
    cursor const start = in_.here();
    key const tag = names_.read_key();
    kind_info const* const kind = names_[tag].kind;
    if (kind == nullptr) {
      auto const is_kind = [this](key other) { return names_[other].kind != nullptr; };
      in_.fail(start, "UnknownKind", "there is no kind of node called `{}`", {names_.text_of(tag)},
               names_[tag].operation != op_count ? "an operation is written `(op name operands)`"
                                                 : names_.suggest_key(tag, is_kind));
    }
    if (kind->id == id_of<local_function>)
      in_.fail(start, "Misplaced", "`local_function` stands only among the statements of a `block`");
    return *kind;
  }

  /// Reads the node's type, if that is written, and its `)`.
  ref finish(kind_info const& kind, node_words& fields, position at, cursor start) {
    type of = in_.take(':') ? names_.read_type() : type::none;
    in_.expect(')');
    if (kind.id == id_of<coroutine> && !present(of)) of = result_;
    if (lenient_) {
      ref const made = lenient_->make(kind, fields, of, at);
      // A null and an empty list get their types where they are used.
      bool const is_open = !ir_.is<null_literal, list_literal>(made) && may_need_written_type(kind);
      if (is_open && !present(ir_.type_of(made))) fail_without_type(kind, start);
      return made;
    }
    natural_.add_type_arguments(kind.id, fields, of);
    if (!present(of)) of = natural_(kind.id, fields);
    if (kind.id == id_of<switch_>) fields[1] = index_of(natural_.typed_cases(list{fields[1]}, of));
    if (present(of) || kind.id == id_of<case_>) return ir_.add(kind, fields, of, at);
    if (may_need_written_type(kind)) fail_without_type(kind, start);
    return ir_.add(kind, fields, type::invalid, at);
  }

  /// The type of any other kind is open only if the node is malformed, and the validator says how.
  static bool may_need_written_type(kind_info const& kind) {
    constexpr std::array open_kinds{id_of<null_literal>, id_of<list_literal>, id_of<operation>, id_of<new_>,
                                    id_of<upcast>,       id_of<downcast>,     id_of<ill_typed>};
    return kind.id >= first_extension_id || std::count(open_kinds.begin(), open_kinds.end(), kind.id) != 0;
  }

  [[noreturn]] void fail_without_type(kind_info const& kind, cursor start) {
    in_.fail(start, "MissingType", "the type of this `{}` does not follow from its parts", {kind.tag},
             "end it with `: Type`");
  }

  void read_fields(kind_info const& kind, node_words& fields) {
    bool const has_variable = kind.id == id_of<for_range> || kind.id == id_of<for_each>;
    type const outer = subject_;
    for (word index = 0; index < kind.field_count; ++index) {
      word const at = kind.word_of(index);
      field_sort const sort = kind.fields[index];
      if (sort < field_sort::op && at_end_of_fields()) continue;
      if (has_variable && index + 1 == kind.field_count) bind_loop_variable(kind, fields);
      if (index == 1 && kind.id == id_of<match_>) subject_ = fields[0] == 0 ? type::none : ir_.type_of(ref{fields[0]});
      if (index == 1 && kind.id == id_of<match_arm>) type_bindings(ir_, ref{fields[0]}, subject_);
      if (sort == field_sort::ref) {
        fields[at] = in_.take_word("_") ? 0 : index_of(read_node());
      } else if (sort == field_sort::list) {
        fields[at] = index_of(kind.id == id_of<block> ? read_statements() : read_list());
        in_.take("=>");
      } else if (sort == field_sort::symbol) {
        fields[at] = in_.take_word("_") ? 0 : index_of(read_symbol(kind, fields, index));
      } else {
        read_plain_field(kind, sort, &fields[at]);
      }
    }
    subject_ = outer;
  }

  list take_items(std::size_t first) {
    list const all = sequence(std::span<ref const>(items_).subspan(first));
    items_.resize(first);
    return all;
  }

  list read_list() {
    std::size_t const first = items_.size();
    while (!at_end_of_list()) push(read_node());
    return take_items(first);
  }

  void push(ref item) { items_.push_back(item); }

  list read_statements() {
    std::size_t const first = items_.size();
    ++blocks_;
    while (!at_end_of_list()) {
      if (!read_local_functions()) push(read_node());
    }
    --blocks_;
    return take_items(first);
  }

  symbol read_symbol(kind_info const& kind, node_words const& fields, word index) {
    switch (kind.id) {
      case id_of<get_field>:
      case id_of<set_field>:
      case id_of<call_method>: return names_.read_member(fields[0] == 0 ? type::none : ir_.type_of(ref{fields[0]}));
      case id_of<new_>: return names_.read_constructor();
      case id_of<goto_>: {
        key const called = names_.read_key();
        symbol& label = gotos_[called];
        return present(label) ? label : label = names_.declare(called, role::label, position::none);
      }
      case id_of<landing>:
        return names_.read_binder(role::label, std::exchange(gotos_[names_.peek_binder()], symbol::none));
      default: break;
    }
    if (!kind.binds) return names_.read_reference();
    bool const is_loop = kind.id < first_extension_id && kind.id != id_of<bind_pattern>;
    symbol const declared = names_.read_binder(is_loop && index == 0 ? role::label : role::local);
    if (!is_loop || index == 0) names_.bind(declared);
    return declared;
  }

  void bind_loop_variable(kind_info const& kind, node_words const& fields) {
    symbol const variable{fields[1]};
    if (!present(variable)) return;
    names_.bind(variable);
    if (present(ir_[variable].type) || fields[2] == 0) return;
    type const item = kind.id == id_of<for_range> ? type::int32 : item_type(ir_, ir_.type_of(ref{fields[2]}));
    ir_[variable].type = present(item) ? item : type::invalid;
  }

  void read_plain_field(kind_info const& kind, field_sort sort, word* field) {
    switch (sort) {
      case field_sort::symbols: {
        std::vector<symbol> items;
        for (in_.expect('['); !in_.take(']');) items.push_back(read_symbol(kind, {}, 0));
        *field = index_of(ir_.sequence(items));
        return;
      }
      case field_sort::name: *field = index_of(ir_.names.intern(in_.string())); return;
      case field_sort::type: *field = in_.take_word("_") ? 0 : index_of(names_.read_type()); return;
      case field_sort::types:
        in_.expect('<');
        *field = index_of(names_.read_types('>'));
        return;
      case field_sort::op: *field = index_of(read_operation()); return;
      case field_sort::truth:
        *field = in_.take_word("true") ? 1 : 0;
        if (*field == 0 && !in_.take_word("false")) in_.fail_expecting("`true` or `false`");
        return;
      case field_sort::int32: *field = static_cast<word>(in_.integer_literal<std::int32_t>()); break;
      case field_sort::int64:
        write_wide(field, wide<std::int64_t>(in_.integer_literal<std::int64_t>()));
        in_.take_adjacent('L');
        break;
      default: write_wide(field, wide<double>(in_.float64()));
    }
    in_.end_number();
  }

  op read_operation() {
    cursor const start = in_.here();
    key const called = names_.read_key();
    auto const is_operation = [this](key other) { return names_[other].operation != op_count; };
    if (is_operation(called)) return op{names_[called].operation};
    in_.fail(start, "UnknownOperation", "there is no operation called `{}`", {names_.text_of(called)},
             names_.suggest_key(called, is_operation));
  }

  static void write_wide(word* field, auto value) {
    field[0] = value.low;
    field[1] = value.high;
  }

  /// The module variable that the `let` at the cursor initialises, if it does.
  symbol read_module_variable() {
    cursor const start = in_.here();
    if (present(result_) || *start == '(' || *start == '@') return symbol::none;
    key const called = names_.read_key();
    if (symbol const found = names_.read_path(start, called); present(found)) return found;
    if (blocks_ == 1 && ir_[names_[called].bound].role == role::variable) return names_[called].bound;
    in_.seek(start);
    return symbol::none;
  }

  void read_let(node_words& fields) {
    symbol variable = read_module_variable();
    bool const is_local = !present(variable);
    if (is_local) variable = names_.read_binder(role::local);
    std::size_t const mark = names_.mark();
    ref const value = at_end_of_fields() || in_.take_word("_") ? ref::none : read_node();
    names_.unbind_to(mark);
    if (is_local && !present(ir_[variable].type) && present(value)) ir_[variable].type = ir_.type_of(value);
    if (is_local) names_.bind(variable);
    fields = {index_of(variable), index_of(value)};
  }

  /// Reads from the end of the signature to the `)`.
  ref read_lambda(symbol_reader::signature signature, position at) {
    names_.bind(signature.parameters);
    ref const body = read_body(ir_[signature.function].result);
    in_.expect(')');
    return add(lambda{signature.parameters, body}, signature.function, at);
  }

  struct announced_function {
    position at = position::none, lambda_at = position::none;
    position inherited = position::none;  ///< By its body.
    symbol function = symbol::none;
    symbol_reader::signature signature{};
    cursor start = nullptr, body = nullptr;
  };

  /// Reads a `local_function` as far as its body, and skips the rest. It has no symbol if there is none here.
  announced_function announce_function() {
    cursor const before = in_.here();
    announced_function found{.at = names_.read_position()};
    found.start = in_.here();
    if (!in_.take_form("local_function")) {
      in_.seek(before);
      return found;
    }
    std::size_t const mark = names_.mark();
    position const outer = names_.pass_down(found.at);
    found.function = names_.read_binder(role::local_function);
    names_.bind(ir_.definition_of(found.function).type_parameters);
    found.lambda_at = names_.read_position();
    names_.pass_down(found.lambda_at);
    if (!in_.take_form("lambda")) in_.fail_expecting("a `lambda`");
    found.signature = names_.read_signature();
    found.body = in_.here();
    found.inherited = std::exchange(names_.inherited, outer);
    if (!present(ir_[found.function].type)) ir_[found.function].type = found.signature.function;
    names_.unbind_to(mark);
    names_.bind(found.function);
    in_.skip_form(found.start);
    return found;
  }

  /// Reads a run of neighbours, which see each other. Gives whether there was one.
  bool read_local_functions() {
    std::vector<announced_function> run;
    for (auto next = announce_function(); present(next.function); next = announce_function()) run.push_back(next);
    for (announced_function const& item : run) {
      if ((depth_ += 2) > max_node_depth) in_.fail_nesting(item.start, max_node_depth);
      std::size_t const mark = names_.mark();
      names_.bind(ir_.definition_of(item.function).type_parameters);
      in_.seek(item.body);
      position const outer = std::exchange(names_.inherited, item.inherited);
      node_words fields{index_of(item.function), index_of(read_lambda(item.signature, item.lambda_at))};
      push(finish(info_of<local_function>, fields, item.at, item.start));
      names_.unbind_to(mark);
      names_.inherited = outer;
      depth_ -= 2;
    }
    return !run.empty();
  }

  scanner& in_;
  symbol_reader& names_;
  store& ir_;
  node_types natural_;
  std::optional<lenient_nodes> lenient_;
  type result_ = type::none;   ///< Of the function being read.
  type subject_ = type::none;  ///< Of the innermost `match`.
  word depth_ = 0, blocks_ = 0;
  std::vector<ref> items_;                 ///< Those of the lists being read.
  std::unordered_map<key, symbol> gotos_;  ///< Those whose landings are still to come.
};

}  // namespace tempest::detail::text
