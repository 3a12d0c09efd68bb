// The one representation behind every dialect: nodes, declarations, types, names and sources.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstring>
#include <memory>
#include <span>
#include <stdexcept>
#include <string_view>
#include <utility>
#include <vector>

#include <tempest/ir/catalogue.hpp>
#include <tempest/ir/declarations.hpp>
#include <tempest/ir/reflection.hpp>
#include <tempest/ir/types.hpp>
#include <tempest/support/diagnostics.hpp>
#include <tempest/support/paged_vector.hpp>

namespace tempest {

/// How deep nodes may nest. Every recursion over a valid program is bounded by this.
inline constexpr word max_node_depth = 6000;

template <node_kind Kind>
node_words words_in(Kind node) {
  node_words fields{};
  std::memcpy(fields.data(), &node, info_of<Kind>.words * sizeof(word));
  constexpr word single_ids = info_of<Kind>.mentions & ~word{info_of<Kind>.plurals};
  for (word left = single_ids; left != 0; left &= left - 1) {
    fields[static_cast<word>(std::countr_zero(left))] &= ~builder_mark_bits;
  }
  return fields;
}

/// The reverse of `words_in`.
template <node_kind Kind>
Kind read_as(node_words const& words) {
  Kind node{};
  std::memcpy(static_cast<void*>(&node), words.data(), info_of<Kind>.words * sizeof(word));
  return node;
}

class shared_work;

/// Nodes never change, and nothing that a store returns moves as it grows. A copy shares the nodes made so far.
class store {
 public:
  name_table names;
  /// Deriving a type, as `substitute` does, adds to this table even through a const store. No existing type changes,
  /// but a thread that derives types needs its own copy of the store, as `translate` takes.
  mutable type_table types;
  source_set sources;
  diagnostics problems;
  std::vector<symbol> libraries;  ///< Each after those that it uses.
  bool optimise = true;           ///< If not, passes and translators leave out what is only for speed.
  bool notes_places = false;      ///< Whether each throw notes its place, for the report of a test that it ends.
  std::shared_ptr<shared_work const> prepared;  ///< What `prepare` has worked out for every target, or null.

  /// `T`, `U` and `V` of the operations' signatures.
  static constexpr std::array<symbol, 3> op_parameters{symbol{1}, symbol{2}, symbol{3}};

  word named_count = 0;                      ///< How many symbols there were when `naming` ran.
  name plain_panic = names.intern("panic");  ///< The message of a `panic` that has none.

  store() {
    mp::mp_for_each<mp::mp_transform<mp::mp_identity, builtin_kinds>>(
        [this](auto kind) { admit(info_of<typename decltype(kind)::type>); });
    rows_.push_back({});
    definitions_.push_back({});
    for (std::string_view const text : {"T", "U", "V"})
      declare({role::type_parameter, flags::none, names.intern(text)});
  }

  // Declarations.

  /// Adds a symbol, and lists it among its owner's members unless it is a type parameter. A class, interface or
  /// type parameter without a type gets its own; `set_type_parameters` makes that generic.
  symbol declare(declaration what) {
    if (rows_.size() == word{1} << builder_mark_shift) throw std::length_error("tempest: over 16 million symbols");
    symbol const added{rows_.size()};
    if (what.role == role::type_parameter) what.type = types.parameter(added);
    if (is_nominal(what.role) && !present(what.type)) what.type = types.nominal(added);
    rows_.push_back({what, has_definition(what.role) ? definitions_.push_back({}) : 0, what.name});
    if (what.role == role::library) libraries.push_back(added);
    if (present(what.owner) && what.role != role::type_parameter) definition_of(what.owner).members.push_back(added);
    return added;
  }

  void set_type_parameters(symbol generic, std::span<symbol const> parameters) {
    definition_of(generic).type_parameters = sequence(parameters);
    if (!is_nominal((*this)[generic].role)) return;
    std::vector<type> arguments;
    for (symbol const parameter : parameters) arguments.push_back((*this)[parameter].type);
    (*this)[generic].type = types.nominal(generic, types.sequence(arguments));
  }

  declaration& operator[](symbol id) { return rows_[index_of(id)].declared; }
  declaration const& operator[](symbol id) const { return rows_[index_of(id)].declared; }

  /// A symbol whose role has no definition reads as an empty one, and must not be written to.
  definition& definition_of(symbol id) { return definitions_[rows_[index_of(id)].definition]; }
  definition const& definition_of(symbol id) const { return definitions_[rows_[index_of(id)].definition]; }

  std::string_view name_of(symbol id) const { return names[(*this)[id].name]; }

  /// The name in the target language, once `naming` has run.
  std::string_view spelling(symbol id) const { return names[spelled(id)]; }
  name spelled(symbol id) const { return rows_[index_of(id)].spelling; }
  void respell(symbol id, name spelling) { rows_[index_of(id)].spelling = spelling; }

  /// Ids are below this.
  word symbol_count() const { return rows_.size(); }

  /// The symbol itself or its nearest owner with this role, or none.
  symbol enclosing(symbol id, role wanted) const {
    while (present(id) && (*this)[id].role != wanted) id = (*this)[id].owner;
    return id;
  }

  /// Empty if there is none.
  std::string_view attribute_of(symbol id, std::string_view key) const {
    for (attribute const& found : definition_of(id).attributes) {
      if (names[found.key] == key) return names[found.value];
    }
    return {};
  }

  void add_attribute(symbol id, std::string_view key, std::string_view value) {
    definition_of(id).attributes.push_back({names.intern(key), names.intern(value)});
  }

  // Sequences.

  list sequence(std::span<ref const> items) {
    if (items.empty()) return list::none;
    word const offset = words_.allocate(header_words + items.size());
    arena::writer parts = words_.writer_at(offset + header_words);
    word summary = 0, height = 0;
    for (ref const item : items) {
      word const* const header = words_.at(index_of(item));
      summary |= header[0] & ~id_mask;
      height = std::max(height, header[1] >> type_bits);
      parts.put(index_of(item));
    }
    words_.writer_at(offset).put(summary, height << type_bits, count_of(items));
    return list{offset};
  }
  list sequence(std::initializer_list<ref> items) { return sequence(std::span(items.begin(), items.size())); }
  symbols sequence(std::span<symbol const> items) {
    if (items.empty()) return symbols::none;
    word const offset = words_.allocate(header_words + items.size());
    words_.writer_at(offset).put(0U, 0U, count_of(items));
    words_.write(offset + header_words, items.data(), items.size_bytes());
    return symbols{offset};
  }
  symbols sequence(std::initializer_list<symbol> items) { return sequence(std::span(items.begin(), items.size())); }

  std::span<ref const> operator[](list id) const { return items_at<ref>(index_of(id)); }
  std::span<symbol const> operator[](symbols id) const { return items_at<symbol>(index_of(id)); }
  std::span<type const> operator[](tempest::types id) const { return types[id]; }
  type_shape const& operator[](type id) const { return types[id]; }
  std::string_view operator[](name id) const { return names[id]; }

  // Nodes.

  /// The symbols that the node mentions must already have their flags and types, which its effects depend on.
  template <node_kind Kind>
  ref add(Kind node, type of, position at = position::none) {
    if constexpr (id_of<Kind> >= first_extension_id) admit(info_of<Kind>);
    if constexpr (mp::mp_contains<commonest_kinds, Kind>::value) return add_common<Kind>(words_in(node), of, at);
    return add(info_of<Kind>, words_in(node), of, at);
  }

  ref add(kind_info const& kind, node_words const& fields, type of, position at) {
    return add_in_line(kind, fields, of, at);
  }

  /// Makes an embedder's kind known, as `add` does, so that its text can be read.
  void admit(kind_info const& kind) { kinds_[kind.id] = &kind; }

  /// Whether an operation of this group has been made, in this store or in one that it was copied from.
  bool may_have(op_group group) const { return (op_groups_ >> index_of(group) & 1U) != 0; }

  /// Null for a slot that no admitted kind has.
  kind_info const* kind_with_id(word id) const { return kinds_[id]; }

  word kind_id(ref node) const { return words_.at(index_of(node))[0] & id_mask; }
  kind_info const& kind_of(ref node) const { return *kinds_[kind_id(node)]; }
  type type_of(ref node) const { return type{words_.at(index_of(node))[1] & ((word{1} << type_bits) - 1)}; }
  position position_of(ref node) const { return position{words_.at(index_of(node))[2]}; }

  /// False for `ref::none`.
  template <node_kind... Kinds>
  bool is(ref node) const {
    return present(node) && ((kind_id(node) == id_of<Kinds>) || ...);
  }

  template <node_kind Kind>
  Kind as(ref node) const {
    assert(is<Kind>(node));
    Kind result{};
    if constexpr (!std::is_empty_v<Kind>) std::memcpy(static_cast<void*>(&result), fields_at(node), sizeof result);
    return result;
  }

  /// `words_of(node)[index]`, without the copy.
  word word_at(ref node, word index) const { return index < kind_of(node).words ? fields_at(node)[index] : 0; }

  node_words words_of(ref node) const {
    node_words fields{};
    for (word index = 0, count = kind_of(node).words; index < count; ++index) {
      std::memcpy(&fields[index], fields_at(node) + index, sizeof(word));
    }
    return fields;
  }

  /// Of the whole subtree, in constant time. An absent node has none.
  effects effects_of(ref node) const { return effects{summary_of(index_of(node))} & effects::all; }
  effects effects_of(list items) const { return effects{summary_of(index_of(items))} & effects::all; }
  bool has(ref node, effects wanted) const { return any(effects_of(node), wanted); }
  bool has(list items, effects wanted) const { return any(effects_of(items), wanted); }

  /// The effect and marker bits of a subtree; see `search`.
  word summary_of(ref node) const { return summary_of(index_of(node)); }
  word summary_of(list items) const { return summary_of(index_of(items)); }

  /// How many nodes its longest branch has, counting no further than `max_height`.
  static constexpr word max_height = 255;
  word height_of(ref node) const { return present(node) ? words_.at(index_of(node))[1] >> type_bits : 0; }

  /// Calls `visit(ref)` for each child that is present, in evaluation order.
  template <class Visit>
  void for_children(ref node, Visit&& visit) const {
    for_child_runs(node, [&](std::span<ref const> run) {
      for (ref const child : run) visit(child);
    });
  }

  /// The same, by `visit(std::span<ref const>)` for each field that may hold children.
  template <class Visit>
  [[gnu::always_inline]] void for_child_runs(ref node, Visit&& visit) const {
    ref const* const fields = words_.at<ref>(index_of(node)) + header_words;
    // Most nodes with children are operations, and this spares them a wait for their kind's description.
    word children = info_of<operation>.children, lists = info_of<operation>.lists;
    if (kind_id(node) == id_of<operation>) {
      look_ahead(node);
    } else {
      look_ahead_of_statement(node);
      children = kind_of(node).children;
      lists = kind_of(node).lists;
    }
    for (; children != 0; children &= children - 1) {
      auto const index = static_cast<word>(std::countr_zero(children));
      bool const is_list = (lists >> index & 1U) != 0;
      visit(is_list ? (*this)[list{index_of(fields[index])}]
                    : std::span(fields + index, present(fields[index]) ? 1 : 0));
    }
  }

  /// `node` with each child replaced by `change(ref)`, in evaluation order; the same node if none changes.
  template <class Change>
  ref map_children(ref node, Change&& change) {
    std::size_t const first = replacements_.size();
    word place = 0;
    for_child_runs(node, [&](std::span<ref const> run) {
      for (ref const child : run) {
        if (ref const changed = change(child); changed != child) replace_later(place, changed);
        ++place;
      }
    });
    return replacements_.size() == first ? node : with_replacements(node, first);
  }

  /// For a walk that has got to `node`. Nodes lie roughly in the order of the code, so the next ones can be fetched.
  /// One cache line a node keeps up with a walk of expressions; a statement takes up several.
  void look_ahead(ref node) const { words_.look_ahead(index_of(node), 1); }
  void look_ahead_of_statement(ref node) const { words_.look_ahead(index_of(node), 4); }

 private:
  // A node is: kind id and summary; type and height; position; fields. A sequence has its length for the position.
  static constexpr word header_words = 3, id_bits = 7, id_mask = (1U << id_bits) - 1, type_bits = 24;
  static_assert(id_bits + detail::marker_shift + detail::marker_count <= 32);

  struct row {
    declaration declared;
    word definition = 0;
    name spelling = name::none;
  };

  word const* fields_at(ref node) const { return words_.at(index_of(node)) + header_words; }
  word summary_of(word offset) const { return offset == 0 ? 0 : words_.at(offset)[0] >> id_bits; }

  template <class Item>
  std::span<Item const> items_at(word offset) const {
    if (offset == 0) return {};
    return {words_.at<Item>(offset) + header_words, words_.at(offset)[2]};
  }

  /// Nine nodes in ten are of these.
  using commonest_kinds = set<get, int32_literal, operation, get_field, assign>;

  /// What to put in the place of a child, in a copy of its parent.
  struct replacement {
    word place;  ///< How many children come before it.
    ref child;
  };

  template <class Kind>
  [[gnu::noinline]] ref add_common(node_words const& fields, type of, position at) {
    return add_in_line(info_of<Kind>, fields, of, at);
  }

  /// It is in line so that the compiler can work out what follows from a kind that it knows.
  [[gnu::always_inline]] ref add_in_line(kind_info const& kind, node_words const& fields, type of, position at) {
    word summary = 0, height = 0;
#pragma GCC unroll 2
    for (word left = kind.children; left != 0; left &= left - 1) {
      word const child = fields[static_cast<word>(std::countr_zero(left))];
      if (child == 0) continue;
      word const* const header = words_.at(child);
      summary |= header[0];
      height = std::max(height, header[1] >> type_bits);
    }
    effects const inner = effects{summary >> id_bits} & effects::all;
    word const own_markers = kind.id == id_of<operation> ? markers_of_operation(op{fields[0]}, of) : kind.marker;
    word const markers = (summary >> id_bits & ~index_of(effects::all)) | own_markers;
    effects const own = of == type::never ? kind.does | effects::statement : kind.does;
    effects const all = effects_within(kind, fields, of, inner - kind.shuts_in) | own;
    word const offset = words_.allocate(header_words + kind.words);
    arena::writer parts = words_.writer_at(offset);
    parts.put(kind.id | (markers | index_of(all)) << id_bits);
    parts.put(index_of(of) | std::min(height + 1, max_height) << type_bits);
    parts.put(index_of(at));
    for (word index = 0; index < kind.words; ++index) parts.put(fields[index]);
    return ref{offset};
  }

  /// These let `search` find identity tests, new lists and optional operations.
  word markers_of_operation(op id, type result) {
    if (id == op::any_eq) return info_of<upcast>.marker;
    bool const gives_list = result > last_basic_type && types.kind(result) == type_kind::list;
    word const markers = gives_list ? info_of<list_literal>.marker : 0;
    return is_optional(id) ? markers | note_optional(id) : markers;
  }

  [[gnu::noinline]] word note_optional(op id) {
    op_groups_ |= word{1} << index_of(group_of(id));
    return info_of<error>.marker;
  }

  [[gnu::noinline]] void replace_later(word place, ref child) { replacements_.push_back({place, child}); }

  /// A copy of `node` with the replacements from `first` on, which it takes off the stack.
  [[gnu::noinline]] ref with_replacements(ref node, std::size_t first) {
    kind_info const& kind = kind_of(node);
    node_words fields = words_of(node);
    auto next = replacements_.begin() + static_cast<std::ptrdiff_t>(first);
    word passed = 0;
    for (word left = kind.children; next != replacements_.end(); left &= left - 1) {
      auto const index = static_cast<word>(std::countr_zero(left));
      if (fields[index] == 0) continue;
      if ((kind.lists >> index & 1U) == 0) {
        if (next->place == passed) {
          fields[index] = index_of(next->child);
          ++next;
        }
        ++passed;
        continue;
      }
      auto const before = (*this)[list{fields[index]}];
      word const start = passed;
      passed += count_of(before);
      if (next->place >= passed) continue;
      items_.clear();
      for (ref const item : before) items_.push_back(item);
      for (; next != replacements_.end() && next->place < passed; ++next) items_[next->place - start] = next->child;
      fields[index] = index_of(sequence(items_));
    }
    replacements_.resize(first);
    if (kind.id == id_of<operation>) return add_common<operation>(fields, type_of(node), position_of(node));
    return add(kind, fields, type_of(node), position_of(node));
  }

  effects bubbling_of(type callable) const { return types[callable].bubbles != 0 ? effects::bubbles : effects::none; }

  /// Of taking each item from a sequence of this type.
  effects stepping_effects(type sequence) const {
    if (!types.is_generator(sequence)) return effects::none;
    return about(types.kind(sequence) == type_kind::generator ? op::generator_next : op::generator_next_safe).does;
  }

  effects operation_effects(op id, list operands) const {
    effects const listed = about(id).does;
    if (!any(listed, effects::reads) || any(listed, effects::writes) || !present(operands)) return listed;
    type_kind const subject = types.kind(type_of((*this)[operands].front()));
    return subject == type_kind::list || subject == type_kind::map ? listed - effects::reads : listed;
  }

  /// Adds the effects that depend on what a node refers to.
  [[gnu::always_inline]] effects effects_within(kind_info const& kind, node_words const& fields, type of,
                                                effects inner) const {
    auto const first = [&]() -> declaration const& { return (*this)[symbol{fields[0]}]; };
    auto const second = [&]() -> declaration const& { return (*this)[symbol{fields[1]}]; };
    switch (kind.id) {
      case id_of<get>:
      case id_of<move_>:
        if (!first().is(flags::mutable_)) return inner;
        return first().role == role::variable ? effects::reads : effects::reads_var;
      case id_of<let>: return first().role == role::variable ? inner | effects::writes : inner;
      case id_of<assign>: return inner | (first().role == role::variable ? effects::writes : effects::assigns);
      case id_of<get_field>: return second().is(flags::mutable_) ? inner | effects::reads : inner;
      case id_of<operation>: return inner | operation_effects(op{fields[0]}, list{fields[1]});
      case id_of<call>:
      case id_of<new_>: return inner | bubbling_of(first().type);
      case id_of<call_method>: return inner | bubbling_of(second().type);
      case id_of<call_value>: return fields[0] == 0 ? inner : inner | bubbling_of(type_of(ref{fields[0]}));
      case id_of<for_each>: return fields[2] == 0 ? inner : inner | stepping_effects(type_of(ref{fields[2]}));
      case id_of<if_>: return of == type::void_ || of == type::never ? inner | effects::statement : inner;
      case id_of<or_else>:
      case id_of<try_>: return (inner - effects::bubbles) | effects_of(ref{fields[1]});
      default: return inner;
    }
  }

  arena words_;
  word op_groups_ = 0;
  paged_vector<row> rows_;
  paged_vector<definition> definitions_;
  std::array<kind_info const*, kind_id_count> kinds_{};
  std::vector<replacement> replacements_;  ///< A stack, for the calls of `map_children` that are under way.
  std::vector<ref> items_;                 ///< Room for a list that is being copied.
};

}  // namespace tempest
