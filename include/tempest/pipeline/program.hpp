// A store whose dialect is part of its type.
#pragma once

#include <array>
#include <utility>

#include <tempest/pipeline/dialect.hpp>
#include <tempest/pipeline/named.hpp>

namespace tempest {

/// A copy shares the nodes of its original, so many pipelines can start from one program, on any threads.
template <class Dialect = core>
class program {
  static_assert(detail::has_distinct_ids<Dialect>, "two kinds claim the same extension slot");

 public:
  /// Takes the caller's word that `nodes` is valid and in this dialect; `validate` checks that.
  static program adopt(store nodes) { return program(std::move(nodes)); }

  template <class From>
  program(program<From> other) : nodes_(std::move(other).release()) {  // NOLINT(google-explicit-constructor)
    static_assert(holds<detail::conversion_check<From, Dialect>>, "the program is not lowered to this dialect");
  }

  store const& ir() const { return nodes_; }
  diagnostics const& problems() const { return nodes_.problems; }
  store release() && { return std::move(nodes_); }

  /// The same program, to be translated plainly: no analysis or pass works only for the output's speed.
  program unoptimised() const {
    program copy = *this;
    copy.nodes_.optimise = false;
    return copy;
  }

  /// The same program, in which the report of a test that an error ends says where that was thrown.
  program noting_places() const {
    program copy = *this;
    copy.nodes_.notes_places = true;
    return copy;
  }

 private:
  explicit program(store nodes) : nodes_(std::move(nodes)) {}

  store nodes_;
};

namespace detail {

template <class Visitor>
struct dispatcher {
  template <class Kind>
  using handles = std::is_invocable<Visitor&, Kind, ref>;

  template <class Kind>
  static void enter(store const& ir, ref node, Visitor& visitor) {
    visitor(ir.as<Kind>(node), node);
  }

  template <class... Kinds>
  static constexpr auto table(set<Kinds...> /*kinds*/) {
    std::array<void (*)(store const&, ref, Visitor&), kind_id_count> entries{};
    ((entries[id_of<Kinds>] = enter<Kinds>), ...);
    return entries;
  }
};

}  // namespace detail

/// Calls `visitor(Kind, ref)` for the node's kind. The visitor must handle every kind of the dialect.
template <class Dialect, class Visitor>
void visit(store const& ir, ref node, Visitor& visitor) {
  using dispatch = detail::dispatcher<Visitor>;
  using kinds = kinds_in<typename Dialect::members>;
  using missing = mp::mp_remove_if<kinds, dispatch::template handles>;
  static_assert(holds<detail::first_of<detail::blame<no_handler_for, Visitor, missing>>>, "a kind has no handler");
  static constexpr auto table = dispatch::table(mp::mp_set_difference<kinds, missing>{});
  ir.look_ahead(node);
  table[ir.kind_id(node)](ir, node, visitor);
}

}  // namespace tempest
