// The way into the checking of a phrase, whatever its form.
//
// The parts that check each form all come back here for the phrases within theirs. So this header only declares, and
// `dispatch.hpp` has the definitions.
#pragma once

#include <tempest/temper/check/base/checker_part.hpp>

namespace tempest::temper::detail {

class annotations;
class assignments;
class blocks;
class bounds;
class branches;
class calls;
class casts;
class conversions;
class exits;
class functions;
class handlers;
class jumps;
class lists;
class loops;
class nesting_depth;
class objects;
class operators;
class reads;
class regex_literals;
class reporter;
class scopes;
class statements;
class strings;

struct needs_of_dispatcher {
  nesting_depth& depth_;
  reporter& reporter_;
  bounds& bounds_;
  scopes& scopes_;
  annotations& annotations_;
  blocks& blocks_;
  conversions& conversions_;
  jumps& jumps_;
  reads& reads_;
  casts& casts_;
  operators& operators_;
  lists& lists_;
  calls& calls_;
  objects& objects_;
  regex_literals& regex_literals_;
  strings& strings_;
  assignments& assignments_;
  branches& branches_;
  handlers& handlers_;
  loops& loops_;
  functions& functions_;
  exits& exits_;
  statements& statements_;
};

class dispatcher : checker_part, needs_of_dispatcher {
 public:
  dispatcher(program_tables& tables, needs_of_dispatcher const& needs)
      : checker_part(tables), needs_of_dispatcher(needs) {}

  /// Checks an expression. `want` is a hint at its type: none for no expectation, and Void where the value is unused.
  ref check(id source, type want);

  /// Checks an expression that must have a value.
  ref check_operand(id source, type want = type::none);

  /// Checks an expression, and converts it to the type `to`.
  ref check_as(id source, type to);

  ref check_block(id source, type want);

  /// Appends a block's statements, and gives its value if it has one that is wanted.
  ref check_contents(sequence& code, id source, type want);

  void check_statement(sequence& code, id source);

 private:
  ref dispatch(id source, type want);
};

}  // namespace tempest::temper::detail
