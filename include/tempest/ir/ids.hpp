// The ids that nodes, declarations and types refer to each other by. Each means something only in its store.
#pragma once

#include <tempest/support/interner.hpp>
#include <tempest/support/word.hpp>

namespace tempest {

enum class ref : word { none };      ///< A node.
enum class list : word { none };     ///< A sequence of nodes; `none` is the empty one.
enum class symbol : word { none };   ///< A declaration.
enum class symbols : word { none };  ///< A sequence of declarations; `none` is the empty one.
enum class types : word { none };    ///< An interned sequence of types; `none` is the empty one.

/// An interned type: equal ids are equal types. The types without arguments have fixed ids.
enum class type : word {
  none,
  invalid,  ///< Of code with a compile error. It fits everywhere.
  void_,
  never,  ///< Of a node that does not complete. It fits everywhere.
  boolean,
  int32,
  int64,
  float64,
  string,
  any,
  empty,
  string_index,
  no_string_index,
  string_index_option,
  string_builder,
  bit_vector,
  console,
  date,
  http_reply,
};

}  // namespace tempest
