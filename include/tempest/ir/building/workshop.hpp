// The builder's store, behind checks: every id is its own, and every node and type is within the limits.
#pragma once

#include <atomic>
#include <span>
#include <utility>
#include <vector>

#include <tempest/ir/building/terms.hpp>
#include <tempest/ir/messages.hpp>
#include <tempest/ir/node_types.hpp>
#include <tempest/ir/traversal.hpp>
#include <tempest/ir/type_measures.hpp>

namespace tempest::detail::building {

/// A long chain, such as `a + b + c + ...`, is cut as it grows: its start is bound to a local by a `let` that is put
/// off. A node that runs the chain first takes over those `let`s; any other gets a block that runs them.
class workshop {
 public:
  explicit workshop(store base = {}) : ir(std::move(base)) {}
  workshop(workshop const&) = delete;
  workshop& operator=(workshop const&) = delete;
  ~workshop() = default;

  store ir;
  node_types natural{ir};
  position at = position::none;

  /// Reports misuse, and gives a node to stand in.
  ref fail(std::string_view pattern, mentions parts = {}) {
    std::string message = message_text(ir, pattern, parts);
    ref const stand_in = ir.add(error{ir.names.intern(message)}, type::invalid, at);
    if (ir.problems.error_count() < max_reported_errors) ir.problems.error("BuilderMisuse", {at}, std::move(message));
    return record(stand_in, {});
  }

  // What the embedder gets carries this builder's mark. The ids that are the same in every store have none.

  symbol hand_out(symbol id) const { return present(id) ? symbol{index_of(id) | mark_} : id; }
  type hand_out(type id) const { return id > last_basic_type ? type{index_of(id) | mark_} : id; }

  term hand_out(ref node) const {
    term marked = node;
    marked.mark_ = mark_;
    return marked;
  }

  // Checks of what the embedder passes. Each reports a fault, and gives something harmless instead.

  /// None unless its role is one that `suits`.
  symbol known(symbol id, bool (*suits)(role) = nullptr, char const* wanted = "") {
    if (is_foreign(static_cast<word>(id))) {
      fail("that symbol is from another builder");
    } else if (id <= store::op_parameters.back() || index_of(id) >= ir.symbol_count()) {
      if (present(id) || !ir.problems.has_errors()) fail("this builder has not declared that symbol");
    } else if (suits != nullptr && !suits(ir[id].role)) {
      fail("`{}` is a {}, where {} is wanted", {id, ir[id].role, wanted});
    } else {
      return unmarked(id);
    }
    return symbol::none;
  }

  type known(type id) {
    if (is_foreign(static_cast<word>(id))) {
      fail("that type is from another builder");
    } else if (index_of(id) >= ir.types.size()) {
      fail("this builder has not made that type");
    } else if (!measures_(ir, id).is_within_limits()) {
      fail("this type nests more than {} deep or has more than {} parts",
           {std::size_t{max_type_depth}, std::size_t{max_type_size}});
    } else {
      return unmarked(id);
    }
    return type::invalid;
  }

  types known(std::span<type const> given) {
    std::vector<type> checked;
    for (type const item : given) checked.push_back(known(item));
    return ir.types.sequence(checked);
  }

  /// A null, an empty list and a coroutine have no type until they are converted.
  ref node_for(term const& given) {
    if (is_foreign(given.mark_)) return fail("that term is from another builder");
    if (auto const* const node = given.as<ref>()) {
      if (is_own(index_of(*node), false)) return *node;
      return fail(present(*node) ? "this builder has not made that node" : "a value is missing");
    }
    if (auto const* const read = given.as<symbol>()) return read_symbol(known(*read));
    if (auto const* const value = given.as<bool>()) return make(boolean_literal{*value ? truth::yes : truth::no});
    if (auto const* const value = given.as<std::int32_t>()) return make(int32_literal{*value});
    if (auto const* const value = given.as<std::int64_t>()) return make(int64_literal{*value});
    if (auto const* const value = given.as<double>()) return make(float64_literal{*value});
    if (auto const* const text = given.as<std::string>()) return make(string_literal{ir.names.intern(*text)});
    return make(null_literal{});
  }

  std::vector<ref> nodes_for(terms const& given) {
    std::vector<ref> nodes;
    nodes.reserve(given.size());
    for (term const& item : given) nodes.push_back(node_for(item));
    return nodes;
  }

  // Making nodes, of parts that are known.

  /// Without `of`, the node has the type that follows from it.
  template <node_kind Kind>
  ref make(Kind node, type of = type::none) {
    return make(info_of<Kind>, words_in(node), of);
  }

  ref make(kind_info const& kind, node_words fields, type of) {
    facts whole;
    bool is_first = runs_first_child_first(kind.id);
    for (word left = kind.children; left != 0; left &= left - 1) {
      auto const index = static_cast<word>(std::countr_zero(left));
      if (fields[index] == 0) continue;
      bool const is_list = (kind.lists >> index & 1U) != 0;
      facts const part = facts_of(fields[index] = prepare(fields[index], is_list, is_first, whole));
      whole.size = saturated_sum(whole.size, part.size);
      whole.depth = std::max(whole.depth, static_cast<std::uint16_t>(part.depth + 1));
      is_first = false;
    }
    if (whole.depth > max_node_depth) return fail("this is nested more than {} deep", {std::size_t{max_node_depth}});
    if (whole.size > (std::uint64_t{1} << 20U) + 16 * std::uint64_t{facts_.size()}) {
      return fail("shared subtrees make this code too large to write out");
    }
    return record(ir.add(kind, fields, known(present(of) ? of : natural(kind.id, fields)), at), whole);
  }

  list sequence(std::vector<ref> nodes) {
    facts whole = nodes.empty() ? facts{} : facts_of(index_of(nodes.front()));
    for (std::size_t index = 1; index < nodes.size(); ++index) {
      facts const part = facts_of(index_of(nodes[index] = complete(nodes[index])));
      whole.size = saturated_sum(whole.size, part.size);
      whole.depth = std::max(whole.depth, part.depth);
    }
    whole.is_list = true;
    return nodes.empty() ? list::none : record(ir.sequence(nodes), whole);
  }

  /// The node with the `let`s that it has put off.
  ref complete(ref node) {
    facts rest = facts_of(index_of(node));
    if (rest.put_off == 0) return node;
    std::vector<ref> lets;
    for (; rest.put_off != 0; rest.put_off = put_off_[rest.put_off].earlier) lets.push_back(put_off_[rest.put_off].let);
    std::reverse(lets.begin(), lets.end());
    return make(block{sequence(std::move(lets)), without_lets(node)});
  }

  symbol temporary(std::string_view hint, type of, role kind = role::local, flags extra = flags::none) {
    return ir.declare({kind, flags::synthetic | extra, ir.names.intern(hint), of, symbol::none, at});
  }

  /// Replaces each node that has one of these effects by `change(ref)`, children first. It stays out of lambdas.
  template <class Change>
  ref rewrite_marked(ref node, effects wanted, Change const& change) {
    return rewrite(ir, node, search::for_effects(wanted), [&](ref rebuilt) {
      position const outer = std::exchange(at, ir.position_of(rebuilt));
      ref const changed = change(adopt(rebuilt));
      at = outer;
      return changed;
    });
  }

  bool is_own(word offset, bool is_list) const {
    std::size_t const slot = offset / least_words;
    return offset != 0 && slot < facts_.size() && facts_[slot].offset == offset && facts_[slot].is_list == is_list;
  }

 private:
  static constexpr word least_words = 3;  ///< Of a node or a list.
  static constexpr word chain_links = 200;

  /// Of a node, or of a list, whose `chain` and `put_off` are those of its first node.
  struct facts {
    word offset = 0;
    word size = 1;     ///< In nodes, when written out.
    word put_off = 0;  ///< The last of its `let`s.
    std::uint16_t depth = 1;
    std::uint8_t chain = 0;  ///< How many nodes in a row below it are first children.
    bool is_list = false;
  };

  struct put_off_let {
    ref let;
    word earlier;
  };

  /// Of any 127 builders that are made in a row, no two have the same mark. It has no effect on what they build.
  static word next_mark() {
    static std::atomic<word> builders_made = 0;
    constexpr word marks = builder_mark_bits >> builder_mark_shift;
    return (builders_made++ % marks + 1) << builder_mark_shift;
  }

  bool is_foreign(word id) const { return (id & builder_mark_bits) != 0 && (id & builder_mark_bits) != mark_; }

  static word saturated_sum(word left, word right) { return left + std::min(right, ~left); }

  static bool runs_first_child_first(word kind) {
    constexpr std::array kinds{id_of<operation>, id_of<call>,      id_of<call_method>, id_of<call_value>,
                               id_of<new_>,      id_of<get_field>, id_of<concat>,      id_of<and_>,
                               id_of<or_>,       id_of<coalesce>,  id_of<upcast>,      id_of<downcast>,
                               id_of<some>,      id_of<non_null>};
    return std::find(kinds.begin(), kinds.end(), kind) != kinds.end();
  }

  facts facts_of(word offset) const { return facts_[offset / least_words]; }

  template <class Id>
  Id record(Id made, facts known_facts) {
    known_facts.offset = index_of(made);
    if (known_facts.offset / least_words >= facts_.size()) facts_.resize(known_facts.offset / least_words + 1);
    facts_[known_facts.offset / least_words] = known_facts;
    return made;
  }

  /// Records a node that the store made from recorded children.
  ref adopt(ref node) {
    if (is_own(index_of(node), false)) return node;
    facts whole;
    ir.for_children(node, [&](ref child) {
      whole.size = saturated_sum(whole.size, facts_of(index_of(child)).size);
      whole.depth = std::max(whole.depth, static_cast<std::uint16_t>(facts_of(index_of(child)).depth + 1));
    });
    return record(node, whole);
  }

  ref without_lets(ref node) {
    facts bare = facts_of(index_of(node));
    bare.put_off = 0;
    return record(ir.add(ir.kind_of(node), ir.words_of(node), ir.type_of(node), ir.position_of(node)), bare);
  }

  /// Readies a child, or the first of a list of them. If it `continues` a chain, its parent takes over its `let`s.
  word prepare(word child, bool is_list, bool continues, facts& parent) {
    facts const part = facts_of(child);
    ref const first = is_list ? ir[list{child}].front() : ref{child};
    ref ready = continues ? first : complete(first);
    if (continues) {
      parent.put_off = part.put_off;
      parent.chain = static_cast<std::uint8_t>(std::min<word>(part.chain + 1U, chain_links));
    }
    if (continues && part.chain == chain_links && ir.type_of(first) > type::never) {
      symbol const held = temporary("partial", ir.type_of(first));
      put_off_.push_back({make(let{held, without_lets(first)}), part.put_off});
      parent.put_off = count_of(put_off_) - 1;
      parent.chain = 0;
      ready = make(get{held});
    }
    if (ready == first || !is_list) return ready == first ? child : index_of(ready);
    std::vector<ref> nodes(ir[list{child}].begin(), ir[list{child}].end());
    nodes.front() = ready;
    return index_of(sequence(std::move(nodes)));
  }

  ref read_symbol(symbol used) {
    if (!present(used)) return record(ir.add(error{}, type::invalid, at), {});
    if (ir[used].role == role::function || ir[used].role == role::local_function) return make(function_ref{used});
    return present(ir[used].type) ? make(get{used}) : fail("`{}` is read, and has no type yet", {used});
  }

  word mark_ = next_mark();
  type_measures measures_;
  std::vector<facts> facts_;
  std::vector<put_off_let> put_off_ = std::vector<put_off_let>(1);
};

}  // namespace tempest::detail::building
