// Checks constructors, and the initialisers of properties.
#pragma once

#include <optional>
#include <span>
#include <unordered_set>
#include <utility>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/frame.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/classes/construction.hpp>
#include <tempest/temper/check/classes/private_members.hpp>
#include <tempest/temper/check/dispatcher.hpp>
#include <tempest/temper/check/flow/flow.hpp>
#include <tempest/temper/check/flow/variables.hpp>
#include <tempest/temper/check/functions/functions.hpp>
#include <tempest/temper/check/names/frames.hpp>
#include <tempest/temper/check/names/member_table.hpp>
#include <tempest/temper/check/names/scopes.hpp>
#include <tempest/temper/check/nodes/blocks.hpp>
#include <tempest/temper/check/statements/local_variables.hpp>
#include <tempest/temper/check/types/type_parameters.hpp>

namespace tempest::temper::detail {

struct needs_of_constructors {
  frame& frame_;
  flow& flow_;
  reporter& reporter_;
  member_table& members_;
  private_members& private_members_;
  scopes& scopes_;
  type_parameters& type_parameters_;
  blocks& blocks_;
  frames& frames_;
  variables& variables_;
  local_variables& locals_;
  functions& functions_;
  dispatcher& dispatcher_;
};

class constructors : checker_part, needs_of_constructors {
 public:
  constructors(program_tables& tables, needs_of_constructors const& needs)
      : checker_part(tables), needs_of_constructors(needs) {}

  void check(symbol nominal) {
    symbol const constructor = own_member(ir, nominal, role::constructor);
    if (!present(constructor) || std::exchange(facts(constructor).state, progress::started) != progress::waiting)
      return;
    declared const& parts = parts_of(constructor);
    bool const is_header = at(facts(constructor).source).kind == form::class_;
    if (!is_header && !present(parts.value)) return;
    temporarily const place(make.at, ir[constructor].at);
    temporarily const owned(frame_, frames_.for_type(nominal));
    frame_ = frames_.for_function(ir[constructor].type, false);
    frame_.self = ir.definition_of(constructor).receiver;
    sequence code;
    construction building(all_tables(), {frame_, flow_, reporter_, members_, private_members_, blocks_, code});
    frame_.building = &building;

    word const mark = flow_.mark();
    auto const inner = scopes_.open();
    type_parameters_.bind(nominal);
    word const before_parameters = scopes_.mark();
    small_vector<symbol> const parameters =
        functions_.enter_parameters(code, ir[ir.definition_of(constructor).parameters]);
    if (!is_header) scopes_.unbind(before_parameters);
    initialise_fields(code, nominal, is_header ? std::span<symbol const>(parameters) : std::span<symbol const>());
    building.create_object_if_ready();
    if (!is_header) {
      for (symbol const each : parameters) scopes_.bind(ir[each].name, each);
      dispatcher_.check_contents(code, parts.value, type::void_);
    }
    if (!building.has_object()) {
      if (symbol const unset = building.find_unset_field(); present(unset) && !code.ended) {
        blocks_.append(code, reporter_.fail("UnsetProperty", is_header ? parts_of(unset).where : parts.where,
                                            formatted("the constructor may leave {} unset",
                                                      shown(private_members_.written_name_of(unset)))));
      }
      building.create_object_at_end();
    }
    flow_.forget(mark);
    ir.definition_of(constructor).body = blocks_.check_depth(make.statements(code.items));
  }

 private:
  /// Sets the fields that have a header parameter or an initialiser. `header` has the symbols of the header's
  /// parameters.
  void initialise_fields(sequence& code, symbol nominal, std::span<symbol const> header) {
    auto const written = at(parts_of(nominal).parameters);
    std::size_t next = 0;
    std::optional<std::unordered_set<name>> at_risk;
    for (symbol const field : frame_.building->all_fields()) {
      declared const& parts = parts_of(field);
      symbol const stand_in = frame_.building->stand_in_of(field);
      temporarily const place(make.at, parts.where.begin);
      while (next < header.size() && written[next] != facts(field).source) ++next;
      ref value = ref::none;
      if (next < header.size()) {
        value = variables_.read(header[next], parts.where);
        if (ir[field].is(flags::mutable_)) {
          if (!at_risk) at_risk = find_names_at_risk();
          if (at_risk->contains(parts.text)) scopes_.bind(parts.text, {sense::member, 0});
        }
      } else if (present(parts.value)) {
        type of = ir[field].type;
        value = locals_.check_initialiser(parts, of);
        ir[stand_in].type = ir[field].type = of;
      }
      if (!present(value)) continue;
      if (facts(stand_in).fixed && facts(stand_in).written)
        reporter_.report("BadAssignment", parts.where, formatted("{} may already have its value", shown(parts.text)),
                         "declare it with `var`");
      blocks_.append(code, variables_.write(stand_in, value, parts.where));
    }
  }

  /// The names that the class's initialisers assign, or mention within a function. A `var` of the header that has such
  /// a name may come to differ from its parameter.
  std::unordered_set<name> find_names_at_risk() {
    std::unordered_set<name> found;
    for (symbol const field : frame_.building->all_fields()) {
      declared const& parts = parts_of(field);
      std::optional<position> function_start;
      // A phrase's parts come just before it, so this meets each function before what it holds.
      for (word index = index_of(parts.value); index != 0 && at(id{index}).where.begin > parts.where.begin; --index) {
        phrase const& each = at(id{index});
        bool const is_in_function = function_start && each.where.begin >= *function_start;
        if (!is_in_function && (each.kind == form::lambda || each.kind == form::function))
          function_start = each.where.begin;
        if (is_in_function && each.kind == form::name) found.insert(each.text(0));
        if (each.kind != form::assign && each.sign != tok::increment && each.sign != tok::decrement) continue;
        phrase const& target = at(each.child(0));
        if (target.kind == form::name) found.insert(target.text(0));
        if (target.kind == form::member && at(target.child(0)).kind == form::this_) found.insert(target.text(1));
      }
    }
    return found;
  }
};

}  // namespace tempest::temper::detail
