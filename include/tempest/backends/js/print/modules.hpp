// The text of one file: a module's code, its tests, or its public face.
#pragma once

#include <string>
#include <vector>

#include <tempest/backends/js/print/classes.hpp>
#include <tempest/backends/js/print/data.hpp>
#include <tempest/backends/js/print/enums.hpp>
#include <tempest/emit/library_plan.hpp>

namespace tempest::js {

class module_writer {
 public:
  module_writer(translator& to, package_paths const& paths, module_plan const& plan, module_part part)
      : to_(to), ir_(to.ir), plan_(plan), names_(to.ir, paths, to.imported, plan.id, part) {}

  std::string write(module_contents const& contents) {
    to_.file = &names_;
    names_.exports_all = !plan_.host_files.empty();
    data_writer data(to_);
    for (symbol const nominal : contents.types) {
      to_.out.blank_lines();
      if (is_data(ir_, nominal)) {
        data.write(nominal);
      } else if (is_enum(ir_, nominal)) {
        write_enum(to_, nominal);
      } else if (ir_[nominal].is(flags::connected)) {
        export_host_class(nominal);
      } else {
        class_writer(to_, nominal).write();
      }
    }
    for (symbol const each : contents.functions) write_function(each);
    to_.out.blank_lines();
    for (ref const step : contents.top_level) to_.statement(step);
    std::string const testing = contents.tests.empty() ? "" : names_.claim("testing");
    for (symbol const each : contents.tests) write_test(testing, each);
    to_.file = nullptr;

    layout head(language.lines);
    if (!testing.empty())
      head.write_lines("import * as " + testing + " from " + in_quotes(names_.runtime_import("testing")) + ';');
    names_.write_imports(head, without_std(ir_, contents.imports));
    if (!host_classes_.empty()) write_names(head, "import", host_classes_, names_.host_import());
    std::string const heading = head.take();
    return to_.out.take(heading.empty() || to_.out.is_block_empty() ? heading : heading + '\n');
  }

 private:
  void write_function(symbol id) {
    signature const shown = to_.signature_of(id);
    to_.out.blank_lines();
    to_.write_doc_comment(shown);
    to_.write_export(id);
    to_.put(ir_.is<coroutine>(ir_.definition_of(id).body) ? "function* " : "function ", id);
    to_.write_parameters(shown);
    to_.write_body_of(id);
    to_.line();
  }

  void export_host_class(symbol id) {
    std::string const supplied = host_spelling(ir_, naming, id);
    host_classes_.push_back(supplied == ir_.spelling(id) ? supplied
                                                         : supplied + " as " + std::string(ir_.spelling(id)));
    to_.line("export { ", id, " };");
  }

  void write_test(std::string const& testing, symbol id) {
    to_.out.blank_lines();
    to_.put(testing, ".test(");
    to_.string(ir_.name_of(id));
    to_.put(", () =>");
    to_.write_body_of(id);
    to_.line(");");
  }

  translator& to_;
  store const& ir_;
  module_plan const& plan_;
  file_names names_;
  std::vector<std::string> host_classes_;
};

/// What offers a module's exports, and nothing else of it.
inline std::string public_face(store const& ir, package_paths const& paths, symbol module) {
  std::vector<std::string> names;
  for (symbol const id : ir.definition_of(module).members) {
    if (is_written_in_line(ir, id) || ir[id].is(trait::unguarded)) continue;
    if (is_public(ir, id) && part_of(ir, id) == module_part::product) names.emplace_back(ir.spelling(id));
    if (ir[id].is(has_public_setter)) names.push_back("set$" + std::string(ir.spelling(id)));
  }
  layout out(language.lines);
  write_comment(out, ir[ir.definition_of(module).doc], doc_comment_style);
  write_names(out, "export", names,
              relative_import(paths.public_file(module), paths.code_file(module, module_part::product)));
  return out.take();
}

/// The file `index`, which runs a library's modules and offers its root's exports.
inline std::string library_index(store const& ir, package_paths const& paths, library_plan const& library) {
  auto const source_of = [&](module_plan const& module) {
    return in_quotes(relative_import("index", paths.public_file(module.id))) + ";\n";
  };
  module_plan const* const root = root_module_of(ir, library);
  std::string text;
  if (root == nullptr || library.modules.size() > 1) {
    for (module_plan const& module : library.modules) text += "import " + source_of(module);
  }
  if (root != nullptr) text += "export * from " + source_of(*root);
  return text;
}

/// The file `test/index`, which runs the library and then its tests.
inline std::string tests_index(package_paths const& paths, library_plan const& library) {
  std::string text = "import \"../index.js\";\n";
  for (module_plan const& module : library.modules) {
    if (!module.has_tests()) continue;
    text +=
        "import " + in_quotes(relative_import("test/index", paths.code_file(module.id, module_part::tests))) + ";\n";
  }
  return text;
}

}  // namespace tempest::js
