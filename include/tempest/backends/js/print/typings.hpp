// A module's declaration file, which tells TypeScript what host code may use. Both languages' packages have these.
//
// A type that an export shows, but that is no export itself, is offered as a type alone.
#pragma once

#include <string>
#include <utility>

#include <tempest/backends/js/print/data.hpp>
#include <tempest/backends/js/print/enums.hpp>
#include <tempest/backends/js/print/typings/classes.hpp>
#include <tempest/emit/library_plan.hpp>

namespace tempest::js {

class typings_writer {
 public:
  typings_writer(translator& to, package_paths const& paths, module_plan const& plan)
      : to_(to), ir_(to.ir), plan_(plan), names_(to.ir, paths, plan.id) {}

  std::string write() {
    to_.file = &names_;
    bool const was_typed = std::exchange(to_.is_typed, true);
    for (symbol const id : plan_.product.types) {
      if (ir_[id].is(trait::exposed) && !is_written_in_line(ir_, id)) write_nominal(id);
    }
    for (symbol const id : plan_.exports) {
      if (ir_[id].role == role::function) write_function(id);
      if (ir_[id].role == role::variable) write_variable(id);
    }
    to_.out.blank_lines();
    // Without this line, all that the file declares would count as exported.
    to_.line("export {};");
    to_.is_typed = was_typed;
    to_.file = nullptr;

    layout head(language.lines);
    names_.write_imports(head, {});
    std::string const heading = head.take();
    return to_.out.take(heading.empty() ? heading : heading + '\n');
  }

 private:
  void write_nominal(symbol id) {
    to_.out.blank_lines();
    if (is_data(ir_, id)) return data_writer(to_).write(id);
    if (is_enum(ir_, id)) return declare_enum(to_, id);
    class_declarer(to_, id).write();
  }

  void write_function(symbol id) {
    signature const shown = to_.signature_of(id);
    to_.out.blank_lines();
    to_.write_doc_comment(shown);
    to_.put("export function ", id);
    to_.write_parameters(shown);
    to_.line(';');
  }

  void write_variable(symbol id) {
    to_.out.blank_lines();
    write_comment(to_.out, ir_[ir_.definition_of(id).doc], doc_comment_style);
    to_.line(ir_[id].is(flags::mutable_) ? "export let " : "export const ", id, ": ", ir_[id].type, ';');
    if (ir_[id].is(has_public_setter)) to_.line("export function set$", id, "(value: ", ir_[id].type, "): void;");
  }

  translator& to_;
  store const& ir_;
  module_plan const& plan_;
  file_names names_;
};

/// The declaration file of a library's `index`.
inline std::string index_typings(store const& ir, package_paths const& paths, library_plan const& library) {
  module_plan const* const root = root_module_of(ir, library);
  if (root == nullptr) return "export {};\n";
  return "export * from " + in_quotes(relative_import("index", paths.public_file(root->id))) + ";\n";
}

}  // namespace tempest::js
