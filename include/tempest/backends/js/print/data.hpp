// Sums, records and tuples, as plain objects and arrays. A sum is a union of its cases, told apart by `_tag`.
//
// Each type has a value of the same name, so that one import serves for both: a record's makes one, and a sum's holds
// those of its cases.
#pragma once

#include <tempest/backends/js/print/declarations.hpp>
#include <tempest/emit/class_plan.hpp>

namespace tempest::js {

class data_writer {
 public:
  explicit data_writer(translator& to) : to_(to), ir_(to.ir) {}

  void write(symbol id) {
    class_plan const plan = to_.plans.own_plan_of(id);
    if (plan.is_class) return write_record(plan);
    write_sum(plan);
  }

 private:
  /// JSDoc exports every type, so the value beside it must be exported too.
  template <class Write>
  void write_alias(symbol id, Write const& write_type) {
    definition const& defined = ir_.definition_of(id);
    if (to_.is_typed) {
      write_comment(to_.out, ir_[defined.doc], doc_comment_style);
      to_.put("export type ", id);
      to_.write_type_parameters(ir_[defined.type_parameters]);
      to_.put(" = ");
      write_type();
      to_.line(';');
    } else {
      to_.line("/**");
      write_comment(to_.out, ir_[defined.doc], doc_lines);
      to_.write_template_tags(ir_[defined.type_parameters]);
      to_.put(" * @typedef {");
      to_.out.is_unbreakable = true;
      write_type();
      to_.out.is_unbreakable = false;
      to_.line("} ", id);
      to_.line(" */");
    }
    to_.out.blank_lines();
  }

  /// `{ a, b }`, through `item(index)`.
  template <class Item>
  void write_braced(std::size_t count, Item const& item) {
    to_.put('{', mark::open);
    for (std::size_t index = 0; index < count; ++index) {
      to_.put(index == 0 ? "" : ",", mark::gap);
      item(index);
    }
    if (count != 0) to_.put(mark::outward_gap);
    to_.put(mark::close, '}');
  }

  void write_sum(class_plan const& plan) {
    auto const cases = plan.cases;
    write_alias(plan.nominal, [&] {
      to_.put(mark::open_chain, cases.empty() ? "never" : "");
      for (symbol const& each : cases) {
        if (&each != cases.data()) to_.put(mark::gap, "| ");
        to_.put(ir_.types.nominal(each, ir_[plan.self].arguments));
      }
      to_.put(mark::close);
    });
    if (to_.file->is_typings()) return declare_cases(plan);
    to_.put("export const ", plan.nominal, " = ");
    write_braced(cases.size(), [&](std::size_t index) {
      std::string_view const key = case_spelling(ir_, cases[index]);
      if (key != ir_.spelling(cases[index])) to_.put(key, ": ");
      to_.put(cases[index]);
    });
    to_.line(';');
  }

  /// Of the function that makes a record.
  signature maker_of(class_plan const& plan) const {
    return {ir_[ir_.definition_of(plan.nominal).type_parameters], ir_[ir_.definition_of(plan.constructor).parameters],
            ir_.types.function(ir_[ir_[plan.constructor].type].arguments, plan.self)};
  }

  /// The value of a sum, in a declaration file.
  void declare_cases(class_plan const& plan) {
    if (!ir_[plan.nominal].is(flags::exported)) return;
    to_.put("export const ", plan.nominal, ": ");
    write_braced(plan.cases.size(), [&](std::size_t index) {
      to_.put(in_quotes(case_spelling(ir_, plan.cases[index])));
      to_.write_parameters(maker_of(to_.plans.own_plan_of(plan.cases[index])));
    });
    to_.line(';');
  }

  /// The record's type, or a value made of its constructor's parameters.
  void write_layout(class_plan const& plan, bool is_type) {
    auto const parameters = ir_[ir_.definition_of(plan.constructor).parameters];
    if (ir_[plan.nominal].is(flags::tuple)) {
      return to_.separated(is_type ? "readonly [" : "[", plan.fields.size(), "]", [&](std::size_t index) {
        if (is_type) return to_.put(ir_[plan.fields[index]].type);
        to_.put(parameters[index]);
      });
    }
    std::size_t const tags = present(sum_of(ir_, plan.nominal)) ? 1 : 0;
    write_braced(tags + plan.fields.size(), [&](std::size_t index) {
      if (is_type) to_.put("readonly ");
      if (index < tags) {
        to_.put("_tag: ");
        return to_.string(ir_.name_of(plan.nominal));
      }
      symbol const field = plan.fields[index - tags];
      to_.put(ir_.spelling(field));
      if (is_type) return to_.put(": ", ir_[field].type);
      if (ir_.spelled(field) != ir_.spelled(parameters[index - tags])) to_.put(": ", parameters[index - tags]);
    });
  }

  void write_record(class_plan const& plan) {
    write_alias(plan.nominal, [&] { write_layout(plan, true); });
    if (to_.file->is_typings() && !ir_[plan.nominal].is(flags::exported)) return;
    signature const shown = maker_of(plan);
    to_.write_doc_comment(shown);
    to_.put("export function ", plan.nominal);
    to_.write_parameters(shown);
    if (to_.file->is_typings()) return to_.line(';');
    to_.write_block([&] {
      to_.put("return ");
      write_layout(plan, false);
      to_.line(';');
    });
    to_.line();
  }

  translator& to_;
  store const& ir_;
};

}  // namespace tempest::js
