// The way from the text form to a `program`.
#pragma once

#include <string>
#include <string_view>
#include <utility>

#include <tempest/ir/text_reader.hpp>
#include <tempest/pipeline/checked.hpp>

namespace tempest {

/// Reads and validates a `.tmpl` file. After a fault, the result has the reports and no libraries.
template <class Dialect = core>
program<Dialect> read_program(std::string_view path, std::string text, std_source const& std_modules = {}) {
  store ir = read_text(path, std::move(text), kinds_in<typename Dialect::members>{}, std_modules);
  return ir.problems.has_errors() ? program<Dialect>::adopt(std::move(ir)) : checked<Dialect>(std::move(ir));
}

}  // namespace tempest
