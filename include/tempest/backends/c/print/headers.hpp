// Writes the C that host code sees, whether the library itself is in C or in LLVM IR.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <tempest/backends/c/print/companions.hpp>

namespace tempest::c {

class header_writer {
 public:
  header_writer(store const& ir, diagnostics& problems) : ir_(ir), code_(ir, problems, false) {}

  /// What a library's header declares.
  std::string write_declarations(symbol library, bool with_companions) {
    code_.mentions.clear();
    for_declarations(ir_, library, [&](symbol id) {
      if (ir_[id].is(linked)) declare_linked(id);
    });
    if (with_companions) companion_writer(code_).write(library);
    return take_with_typedefs(code_, [&](symbol id) { return ir_.enclosing(id, role::library) == library; });
  }

  /// The libraries whose types the last header mentions, in the program's order.
  std::vector<symbol> mentioned_libraries() const { return code_.mentions.libraries(); }

  /// The functions whose calls an embedder spells for the target; nothing if there are none.
  std::string write_host_calls(symbol library, std::string_view target) {
    code_.mentions.clear();
    for_declarations(ir_, library, [&](symbol function) {
      if (host_pattern(ir_, function, target).empty() || is_written_in_line(ir_, function)) return;
      code_.import_for_host(host_import(ir_, function, target));
      define_host_call(function, target);
    });
    return join_sections({code_.mentions.host_lines(), code_.out.take()});
  }

 private:
  void declare_linked(symbol id) {
    // An enum or a struct is defined at the head of the file, once it is mentioned.
    if (is_enum(ir_, id) || is_enum_case(ir_, id)) return code_.mentions.add(id);
    bool const is_scalar = is_nominal(ir_[id].role) && native::is_scalar(ir_, ir_[id].type);
    code_.out.blank_lines();
    if (!is_scalar) write_documentation(code_, id);
    if (is_nominal(ir_[id].role)) {
      if (!is_scalar) write_struct(code_, id);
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
