// The members by which F# compares and shows a class's objects, and the pattern that matches a sealed interface.
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include <tempest/backends/dotnet/tables/protocols.hpp>
#include <tempest/backends/fsharp/print/matches.hpp>

namespace tempest::fsharp {

class protocol_writer : public dotnet::protocols {
 public:
  protocol_writer(translator& to, class_plan const& plan) : protocols(to.ir, plan), to_(to), ir_(to.ir), plan_(plan) {}

  /// Whether an interface can ask for `IComparable`, which F# sorts by. Host code's classes would have to add it.
  bool is_comparable_interface() const { return present(ordering.method) && ir_[plan_.nominal].is(flags::sealed); }

  /// For a class.
  void write_members() {
    // F# allows an order only beside an `Equals`.
    bool const is_ordered = present(ordering.method) && (present(equality.method) || leaves_alone("Equals"));
    if (present(equality.method)) {
      write_equality();
    } else if (is_ordered) {
      write_identity();
    }
    if (forwards_to_string()) {
      start_member("override this.ToString() : string = ");
      std::size_t const count = ir_.types.arguments(ir_[plan_.to_string].type).size();
      write_callee(plan_.to_string);
      to_.separated("(", count, ")", [&](std::size_t) { to_.put("None"); });
      to_.line();
    }
    if (has_debug_form()) {
      start_member("override this.ToString() : string =");
      to_.put(mark::open, mark::gap);
      to_.write_debug_form(plan_, "this.");
      to_.line(mark::close);
    }
    if (is_ordered) write_ordering();
  }

  /// An active pattern, with which the compiler checks that a `match` has every case.
  void write_active_pattern() {
    constexpr std::size_t most_cases = 7;
    if (plan_.cases.size() > most_cases || form_of(ir_, plan_.nominal) != data_form::object) return;
    std::vector<type> const cases = cases_to_match();
    auto const name_of = [&](type each) { return ir_.spelling(ir_[each].declared); };
    auto const can_be_case = [&](type each) { return ascii::is_upper(name_of(each).front()); };
    if (cases.size() < 2 || !std::ranges::all_of(cases, can_be_case)) return;
    start_member("let (|");
    for (type const each : cases) to_.put(name_of(each), '|');
    to_.put(") (value: ", plan_.self, ") =");
    to_.out.open_block();
    to_.line("match value with");
    for (type const each : cases) to_.line("| :? ", each, " as found -> ", name_of(each), " found");
    to_.fill("| _ -> raise (`Core`.UnknownCase(value))");
    to_.line();
    to_.out.close_block();
  }

 private:
  void start_member(std::string_view pattern) {
    to_.out.blank_lines();
    to_.fill(pattern);
  }

  /// A class has an interface's default only as that interface.
  void write_callee(symbol method) {
    symbol const owner = ir_[method].owner;
    if (owner == plan_.nominal) return to_.put("this.", ir_.spelling(method));
    to_.put("(this :> ", supertype_of(ir_, plan_.self, owner), ").", ir_.spelling(method));
  }

  void write_call(dotnet::comparer const& by) {
    write_callee(by.method);
    bool const takes_option = ir_.types.is_nullable(ir_.types.argument(signature_in(ir_, plan_, by.method)));
    to_.put(takes_option ? "(Some other)" : "(other)");
  }

  void write_equality() {
    if (leaves_alone("Equals")) {
      start_member("override this.Equals(other: obj) : bool =");
      to_.out.open_block();
      to_.line("match other with");
      to_.put("| :? ", equality.other == type::any ? plan_.self : equality.other, " as other -> ");
      write_call(equality);
      to_.line();
      to_.line("| _ -> false");
      to_.out.close_block();
    }
    start_member(plan_.hashed.empty() ? "override _.GetHashCode() : int =" : "override this.GetHashCode() : int =");
    to_.put(mark::open, mark::gap);
    to_.write_hash(plan_.hashed, "this.");
    to_.line(mark::close);
  }

  /// F# would take objects that are level in the order for equal ones.
  void write_identity() {
    start_member("override this.Equals(other: obj) : bool = obj.ReferenceEquals(this, other)");
    to_.line();
    start_member("override this.GetHashCode() : int = LanguagePrimitives.PhysicalHash this");
    to_.line();
  }

  void write_ordering() {
    start_member("interface `IComparable` with");
    to_.out.open_block();
    to_.put("member this.CompareTo(other: obj) : int =");
    to_.out.open_block();
    to_.put("if isNull other then 1 else");
    to_.line();
    to_.write_generic("let other = `Equality`.Comparand", {&ordering.other, 1});
    to_.line("(other)");
    write_call(ordering);
    to_.line();
    to_.out.close_block();
    to_.out.close_block();
  }

  translator& to_;
  store const& ir_;
  class_plan const& plan_;
};

}  // namespace tempest::fsharp
