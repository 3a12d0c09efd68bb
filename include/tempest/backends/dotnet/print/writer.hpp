// What the translators of C# and F# write alike.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/backends/dotnet/passes/kinds.hpp>
#include <tempest/backends/dotnet/tables/errors.hpp>
#include <tempest/backends/dotnet/tables/operations.hpp>
#include <tempest/backends/dotnet/tables/types.hpp>
#include <tempest/emit/doc_comments.hpp>
#include <tempest/emit/expression_writer.hpp>
#include <tempest/ir/optionals.hpp>
#include <tempest/passes/boundary/kinds.hpp>

namespace tempest::dotnet {

/// Stands between a translator and `Base`, its `expression_writer` or `body_writer`. The translator supplies:
///
///     file                                    its import scope, which has `write_platform`
///     write_null_test(value, holds, needed)
///     write_own_copy_or_null(held, value)     as `write_own_copy`, for a `held` that is not nullable
///     item_lambda                             what starts a lambda whose parameter is `item`
///     lacks_value                             the `op_spelling` of a test that a generator's result has no value
template <class Base>
class writer : public Base {
 protected:
  using Base::self;

 public:
  using Base::Base;
  using Base::fill, Base::ir, Base::out, Base::put, Base::write;

  void use(std::string_view text) { self().file.write_platform(out, text); }

  void import_for_host(std::string_view lines) { self().file.add_host_import(lines); }

  /// The class that an error type extends.
  void write_base_class(symbol error_type) {
    symbol const above = error_base_of(ir, error_type);
    if (!present(above)) return use("BubbleException");
    put(ir[above].type);
  }

  /// The class that a handler catches, given its `caught_variable`, which may be none.
  void write_caught_class(symbol variable) {
    if (!present(variable) || ir[variable].type == type::any) return use("BubbleException");
    put(ir[variable].type);
  }

  /// The lines that follow a doc comment's summary. An accessor's parameter has no name in .NET.
  void write_doc_tags(symbol documented, doc_comment const& doc) {
    for (auto const& [parameter, about] : doc.parameters) {
      if (is_accessor(ir[documented].role)) break;
      put("/// <param name=\"", ir.spelling(parameter), "\">");
      end_doc_tag(about, "</param>");
    }
    if (!doc.result.empty()) {
      put("/// <returns>");
      end_doc_tag(doc.result, "</returns>");
    }
    if (doc.failure.empty()) return;
    put("/// <exception cref=\"");
    if (type const thrown = ir.definition_of(documented).throws; present(thrown)) {
      put(thrown);
    } else {
      use("BubbleException");
    }
    put("\">");
    end_doc_tag(doc.failure, "</exception>");
  }

  /// The call that gives a copy of the List or Map `value`, unless it is the runtime's own. It may be null.
  void write_own_copy(type held, std::string_view value) {
    if (ir.types.is_nullable(held)) return self().write_own_copy_or_null(ir.types.non_null(held), value);
    fill(ir[held].kind == type_kind::list ? "`OwnCopies`.List(" : "`OwnCopies`.Map(");
    put(value);
    if (type const inner = element_type(ir, held); is_list_or_map(ir[ir.types.non_null(inner)].kind)) {
      put(", ", self().item_lambda);
      write_own_copy(inner, "item");
    }
    put(')');
  }

  /// `receiver` comes before each field's name. One call combines at most eight values.
  void write_hash(std::span<symbol const> fields, std::string_view receiver) {
    constexpr std::size_t most_combined = 8;
    if (fields.empty()) return put('0');
    fill("`HashCode`.Combine");
    this->separated("(", std::min(fields.size(), most_combined), ")", [&](std::size_t index) {
      bool const takes_rest = index + 1 == most_combined && fields.size() > most_combined;
      if (takes_rest) return write_hash(fields.subspan(index), receiver);
      put(receiver, ir.spelling(fields[index]));
    });
  }

  /// The call that gives the text of `this`. `receiver` comes before each property's name.
  void write_debug_form(class_plan const& plan, std::string_view receiver) {
    fill("`DebugForms`.Of");
    this->separated("(", plan.shown.size() + 1, ")", [&](std::size_t index) {
      if (index == 0) return put("this");
      std::string_view const property = ir.spelling(plan.shown[index - 1]);
      this->string(property);
      put(", ", receiver, property);
    });
  }

  /// A hook: a type between angle brackets.
  void write_type_argument(type of) { put(of); }

  /// Calls `write_item` for each item, with `separator` between them. The line cannot break there.
  template <class Items, class WriteItem>
  void write_joined(Items const& items, std::string_view separator, WriteItem const& write_item) {
    std::string_view joint;
    for (auto const& item : items) {
      put(joint);
      write_item(item);
      joint = separator;
    }
  }

  /// The pattern `head`, and any type arguments. `last`, if it is present, is one more.
  void write_generic(std::string_view head, std::span<type const> arguments, type last = type::none) {
    fill(head);
    if (arguments.empty() && !present(last)) return;
    put('<');
    write_joined(arguments, ", ", [&](type each) { self().write_type_argument(each); });
    if (present(last)) put(arguments.empty() ? "" : ", ", last);
    put('>');
  }

  /// For the type parameters of `generic`, and for their twins.
  void write_type_arguments(symbol generic, types arguments) {
    auto const parameters = ir[ir.definition_of(generic).type_parameters];
    auto const all = ir[arguments];
    for (std::size_t index = 0; index < all.size(); ++index) {
      put(index == 0 ? "<" : ", ");
      self().write_type_argument(all[index]);
      if (has_null_twin(ir, parameters[index])) put(", ", ir.types.nullable(all[index]));
    }
    if (!all.empty()) put('>');
  }

  /// The type parameters of `generic` themselves, as type arguments.
  void write_own_type_arguments(symbol generic) {
    std::vector<type> own;
    for (symbol const parameter : ir[ir.definition_of(generic).type_parameters]) own.push_back(ir[parameter].type);
    if (!own.empty()) write_type_arguments(generic, ir.types.sequence(own));
  }

  void write(function_ref node, ref /*at*/, prec /*needed*/) {
    put(node.function);
    write_type_arguments(node.function, node.type_arguments);
  }

  /// Without C#'s `new`, which goes before it.
  void write(counted_list node, ref at, prec /*needed*/) {
    write_generic("`CountedList`", ir.types.arguments(ir.type_of(at)));
    put('(', node.count, ')');
  }

  /// The function that makes the List of a `list_literal`, without its arguments.
  void write_list_maker(ref literal) {
    bool const is_empty = !present(ir.template as<list_literal>(literal).items);
    write_generic(is_empty ? "`Lists`.Empty" : "`Lists`.Of", ir.types.arguments(ir.type_of(literal)));
  }

  /// What a `succeeds` tries, as a call that gives a `Nullable`.
  void write_attempt(succeeds test) {
    auto const [id, operands] = ir.template as<operation>(test.value);
    fill(nullable_attempt(id), ir[operands]);
  }

  /// Returns whether an embedder gave a pattern by which to call the function, which is then written and imported.
  bool try_write_host_call(symbol function, std::string_view import_key) {
    if (!this->host_call(function)) return false;
    self().file.add_host_import(ir.attribute_of(function, import_key));
    return true;
  }

  /// Returns whether it has written the condition's negation, which it does if that needs no negating operator.
  bool try_write_opposite(ref condition, prec needed) {
    if (ir.template is<is_null>(condition)) {
      self().write_null_test(ir.template as<is_null>(condition).value, false, needed);
      return true;
    }
    if (!ir.template is<operation>(condition)) return false;
    auto const [id, operands] = ir.template as<operation>(condition);
    std::string_view const size = size_tested_by(id);
    if (size.empty()) return false;
    auto const guard = this->bracket(prec::comparison, needed);
    fill(size, ir[operands]);
    if (id == op::string_has_index) {
      fill(" <= $<1", ir[operands]);
    } else {
      put(' ', this->operations[index_of(op::int32_ne)].how.text, " 0");
    }
    return true;
  }

  /// The cases of a string index share one .NET type, as do those of a generator's result, so only the value tells
  /// them apart. Returns whether this is such a test, and has been written: negated, unless `holds`.
  bool try_write_case_test(is_type test, bool holds, prec needed) {
    type_kind const from = ir[ir.type_of(test.value)].kind, wanted = ir[test.target].kind;
    if (is_index(from) && wanted != type_kind::string_index_option) {
      auto const guard = this->bracket(prec::comparison, needed);
      fill((wanted == type_kind::string_index) == holds ? "$<0 >= 0" : "$<0 < 0", test.value);
      return true;
    }
    if (!is_result(from) || wanted == type_kind::generator_result) return false;
    auto const guard = this->bracket(self().lacks_value.level, needed);
    fill((wanted == type_kind::value_result) == holds ? "$.r0.HasValue" : self().lacks_value.text, test.value);
    return true;
  }

 private:
  void end_doc_tag(std::string_view text, std::string_view closing) {
    for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
      put(xml_text(text.substr(0, end)));
      out.end_line();
      put("/// ");
      text.remove_prefix(end + 1);
    }
    put(xml_text(text), closing);
    out.end_line();
  }
};

}  // namespace tempest::dotnet
