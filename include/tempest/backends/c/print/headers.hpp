// Writes the C that host code sees, whether the library itself is in C or in LLVM IR.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <tempest/backends/c/print/declarations.hpp>

namespace tempest::c {

class header_writer {
 public:
  header_writer(store const& ir, diagnostics& problems) : ir_(ir), code_(ir, problems, false) {}

  /// What a library's header declares.
  std::string write_declarations(symbol library) {
    code_.mentions.clear();
    for_declarations(ir_, library, [&](symbol id) {
      if (ir_[id].is(linked)) declare_linked(id);
    });
    return take_with_typedefs(code_, [&](symbol id) { return ir_.enclosing(id, role::library) == library; });
  }

  /// The libraries whose types the last header mentions, in the program's order.
  std::vector<symbol> mentioned_libraries() const { return code_.mentions.libraries(); }

  /// The functions whose calls an embedder spells for the target; nothing if there are none.
  std::string write_host_calls(symbol library, std::string_view target) {
    std::string imports;
    for_declarations(ir_, library, [&](symbol function) {
      if (host_pattern(ir_, function, target).empty()) return;
      std::string const lines = std::string(ir_.attribute_of(function, "import." + std::string(target))) + '\n';
      if (lines.size() > 1 && imports.find(lines) == std::string::npos) imports += lines;
      define_host_call(function, target);
    });
    return join_sections({imports, code_.out.take()});
  }

 private:
  void declare_linked(symbol id) {
    code_.out.blank_lines();
    write_documentation(code_, id);
    if (is_nominal(ir_[id].role)) {
      write_struct(code_, id);
      code_.line("extern const temper_type ", id, descriptor_suffix, ';');
    } else {
      if (ir_[id].role == role::variable) code_.put("extern ");
      write_declaration(code_, id);
    }
  }

  void define_host_call(symbol function, std::string_view target) {
    bool const may_fail = native::may_fail(ir_, function);
    code_.out.blank_lines();
    write_signature(code_, function, ir_.spelling(function));
    code_.put(' ');
    write_in_braces(code_, "}", [&] {
      if (native::result_of(ir_, function) != type::void_) code_.put(may_fail ? "*out = " : "return ");
      code_.host_call(function, target);
      code_.line(';');
      if (may_fail) code_.line("return true;");
    });
  }

  store const& ir_;
  translator code_;
};

}  // namespace tempest::c
