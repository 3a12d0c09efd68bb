// Each module's own namespace, which has its exports under their own names even if another module exports them too.
//
//     namespace my_lib { namespace json {
//     using ::my_lib::Tree;
//     inline Tree parse(const core::Str& text) { return ::my_lib::json_parse(text); }
//     } }
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/backends/cpp/passes/kinds.hpp>
#include <tempest/backends/cpp/print/declarations.hpp>

namespace tempest::cpp {

/// Within the library's namespace.
class module_namespace_writer : declaration_writer {
 public:
  explicit module_namespace_writer(translator& to) : declaration_writer(to, "") {}

  void write(symbol module, std::span<symbol const> exports) {
    std::string_view const path = ir_.attribute_of(module, namespace_key);
    if (path.empty() || exports.empty()) return;
    std::vector<std::string_view> opened;
    to_.out.blank_lines();
    for_words(path, [&](std::string_view segment) {
      to_.line("namespace ", segment, " {");
      opened.push_back(segment);
    });
    to_.scope.qualifies_all = true;
    for (symbol const id : exports) write_export(id);
    to_.scope.qualifies_all = false;
    for (; !opened.empty(); opened.pop_back()) to_.line("}  // namespace ", opened.back());
  }

 private:
  void write_export(symbol id) {
    std::string_view const own_name = ir_.attribute_of(id, short_name_key);
    if (own_name.empty()) return to_.line("using ", id, ';');
    write_template_line(id, is_nominal(ir_[id].role) && has_statics(id) ? " = void" : "");
    if (is_nominal(ir_[id].role)) {
      to_.put("using ", own_name, " = ");
      to_.write_struct(ir_[id].type);
      return to_.line(';');
    }
    if (ir_[id].role == role::variable) {
      return to_.line("inline decltype(auto) ", own_name, "() { return ", id, "(); }");
    }
    forward_function(id, own_name);
  }

  void forward_function(symbol id, std::string_view own_name) {
    auto const parameters = ir_[ir_.definition_of(id).parameters];
    auto const generics = ir_[ir_.definition_of(id).type_parameters];
    to_.put("inline ", ir_[ir_[id].type].result, ' ', own_name);
    write_parameters(id, false);
    to_.write_braced([&] {
      to_.put("return ", id);
      if (!generics.empty()) {
        to_.separated("<", generics.size(), ">", [&](std::size_t index) { to_.put(generics[index]); });
      }
      to_.separated("(", parameters.size(), ");", [&](std::size_t index) { to_.put(ir_.spelling(parameters[index])); });
      to_.line();
    });
  }
};

}  // namespace tempest::cpp
