// The members by which C# compares, shows and matches a type's objects.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <tempest/backends/csharp/print/functions.hpp>
#include <tempest/backends/dotnet/tables/protocols.hpp>

namespace tempest::csharp {

class protocol_writer : public dotnet::protocols {
 public:
  protocol_writer(translator& to, class_plan const& plan) : protocols(to.ir, plan), to_(to), ir_(to.ir), plan_(plan) {}

  /// Continues a list of bases, in which `joint` comes before the next.
  void write_interfaces(std::string_view joint) {
    if (present(equality.method)) {
      to_.put(std::exchange(joint, ", "));
      write_interface("`IEquatable`", plan_.self);
    }
    if (!is_comparable()) return;
    to_.put(joint);
    write_interface("`IComparable`", compared_with(ordering));
    if (plan_.is_class) to_.fill(", `IComparable`");
  }

  void write_members() {
    if (present(equality.method)) write_equality();
    if (is_comparable()) write_ordering();
    if (forwards_to_string()) {
      start_member("public override string ToString() => ToString(default);");
      to_.line();
    }
    if (has_debug_form()) {
      start_member("public override string ToString() => ");
      to_.write_debug_form(plan_, "");
      to_.line(';');
    }
  }

  /// C# cannot tell that a `switch` has every case, so a sealed interface gets an extension method that needs them all.
  void write_match() {
    constexpr std::size_t most_cases = 64;
    if (plan_.cases.size() > most_cases) return;
    std::vector<type> const cases = cases_to_match();
    if (cases.empty()) return;
    std::string result = "TResult";
    while (to_.file.is_declared(result)) result += '_';
    auto const handler = [&](type each) { return "on" + std::string(ir_.spelling(ir_[each].declared)); };
    start_member("public static class ");
    to_.put(ir_.spelling(plan_.nominal), "_Cases");
    to_.open_brace();
    to_.line("/// <summary>Calls the function for the value's case.</summary>");
    to_.put("public static ", result, " Match<");
    for (type const each : ir_.types.arguments(plan_.self)) to_.put(each, ", ");
    to_.put(result, '>');
    to_.separated("(", cases.size() + 1, ")", [&](std::size_t index) {
      if (index == 0) return to_.put("this ", plan_.self, " value");
      to_.fill("`Func`<");
      to_.put(cases[index - 1], ", ", result, "> ", handler(cases[index - 1]));
    });
    to_.put(" => value switch");
    to_.open_brace();
    for (type const each : cases) to_.line(each, " found => ", handler(each), "(found),");
    to_.fill("_ => throw `Core`.UnknownCase(value),");
    to_.line();
    to_.close_brace(";");
    to_.close_brace();
  }

 private:
  /// An interface is, if it declares the order, so that the host's own classes below it can be sorted too.
  bool is_comparable() const {
    if (!present(ordering.method) || plan_.is_class) return present(ordering.method);
    return ordering.other == plan_.self && !ir_[plan_.nominal].is(flags::error) && !uses_name("CompareTo");
  }

  type compared_with(dotnet::comparer const& by) const { return by.other == type::any ? plan_.self : by.other; }

  void start_member(std::string_view pattern) {
    to_.out.blank_lines();
    to_.fill(pattern);
  }

  void write_interface(std::string_view head, type argument) { to_.write_generic(head, {&argument, 1}); }

  /// An interface's method is public, unless the source has taken its name.
  void start_implementation(std::string_view result, std::string_view head, type other, std::string_view method) {
    bool const is_public = plan_.is_class && !uses_name(method);
    start_member(is_public ? "public " : "");
    to_.put(result, ' ');
    if (!is_public) {
      write_interface(head, other);
      to_.put('.');
    }
    to_.put(method, '(', other, "? other) => ");
  }

  void write_equality() {
    std::string_view const method = ir_.spelling(equality.method);
    start_implementation("bool", "`IEquatable`", plan_.self, "Equals");
    to_.line("other is not null && ", method, "(other);");
    if (leaves_alone("Equals")) {
      start_member("public override bool Equals(object? obj) => ");
      to_.line("obj is ", compared_with(equality), " other && ", method, "(other);");
    }
    if (leaves_alone("GetHashCode")) {
      start_member("public override int GetHashCode() => ");
      to_.write_hash(plan_.hashed, "");
      to_.line(';');
    }
    start_member("public static bool operator ==(");
    to_.put(plan_.self, "? left, ", compared_with(equality), "? right)", mark::open, " =>", mark::gap);
    to_.line("left is null ? right is null : right is not null && left.", method, "(right);", mark::close);
    start_member("public static bool operator !=(");
    to_.line(plan_.self, "? left, ", compared_with(equality), "? right) => !(left == right);");
  }

  void write_ordering() {
    std::string_view const method = ir_.spelling(ordering.method);
    type const other = compared_with(ordering);
    start_implementation("int", "`IComparable`", other, "CompareTo");
    to_.line("other is null ? 1 : ", method, "(other);");
    if (!plan_.is_class) return;
    start_member("int `IComparable`.CompareTo(object? obj) => obj is null ? 1 : ");
    to_.put(method, '(');
    write_interface("`Equality`.Comparand", other);
    to_.line("(obj));");
    for (std::string_view const sign : {"<", "<=", ">", ">="}) {
      start_member("public static bool operator ");
      to_.line(sign, '(', plan_.self, " left, ", other, " right) => left.", method, "(right) ", sign, " 0;");
    }
  }

  translator& to_;
  store const& ir_;
  class_plan const& plan_;
};

}  // namespace tempest::csharp
