// The definitions of enums and value records.
#pragma once

#include <string>
#include <vector>

#include <tempest/backends/cpp/print/protocols.hpp>
#include <tempest/backends/cpp/tables/value_records.hpp>

namespace tempest::cpp {

class value_writer : declaration_writer {
 public:
  value_writer(translator& to, symbol nominal)
      : declaration_writer(to, ""), nominal_(nominal), name_(ir_.spelling(nominal)) {}

  void write_enum() {
    write_heading("enum class ");
    to_.put(" : int32_t");
    to_.write_braced([&] { write_cases(); }, "};");
  }

  /// It is an aggregate.
  void write_record() {
    to_.scope.enter_type(nominal_);
    write_heading("struct ");
    to_.write_braced([&] { write_members(fields_of(ir_, nominal_)); }, "};");
    to_.scope.leave_type();
  }

 private:
  void write_heading(std::string_view keyword) {
    to_.out.blank_lines();
    write_documentation(nominal_);
    to_.put(keyword, name_);
  }

  void write_cases() {
    for (symbol const each : ir_.definition_of(nominal_).members) {
      write_documentation(each);
      to_.line(ir_.spelling(each), " = ", std::to_string(value_of_case(ir_, each)), ',');
    }
  }

  void write_members(std::vector<symbol> const& fields) {
    for (symbol const stored : fields) {
      write_documentation(stored);
      to_.line(ir_[stored].type, ' ', ir_.spelling(stored), ';');
    }
    to_.out.blank_lines();
    if (has_equality(ir_, nominal_)) write_equality(fields);
    if (has_equality(ir_, nominal_) || is_key(ir_, ir_[nominal_].type)) define_hash(to_, fields, false);
    if (!ir_[nominal_].is(in_header)) return;
    define_debug_form(to_, nominal_, fields, false);
    to_.put("friend std::ostream& operator<<(std::ostream& _stream, const ", name_, "& _shown)");
    to_.write_braced([&] { to_.line("return _stream << core::debug(_shown);"); });
  }

  /// No field starts with `_`, so the parameter hides none.
  void write_equality(std::vector<symbol> const& fields) {
    to_.put("bool operator==(const ", name_, fields.empty() ? "&) const" : "& _other) const");
    to_.write_braced([&] {
      to_.put("return ", mark::open_chain, fields.empty() ? "true" : "");
      for (symbol const stored : fields) {
        if (stored != fields.front()) to_.put(mark::gap, "&& ");
        to_.put("core::same(", ir_.spelling(stored), ", _other.", ir_.spelling(stored), ')');
      }
      to_.line(mark::close, ';');
    });
    to_.line("bool operator!=(const ", name_, "& _other) const { return !(*this == _other); }");
  }

  symbol nominal_;
  std::string_view name_;
};

}  // namespace tempest::cpp
