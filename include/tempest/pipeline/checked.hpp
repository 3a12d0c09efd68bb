// The ways from data that nobody has vouched for to a `program`.
#pragma once

#include <string>
#include <string_view>
#include <utility>

#include <tempest/ir/text_reader.hpp>
#include <tempest/ir/validate.hpp>
#include <tempest/pipeline/program.hpp>

namespace tempest {

/// Validates `ir` as a program of this dialect. After a fault, the result has the reports and no libraries.
template <class Dialect = core>
program<Dialect> checked(store ir) {
  if (!conforms(ir, mask_of(kinds_in<typename Dialect::members>{}), facts_in<typename Dialect::members>{})) {
    ir.libraries.clear();
  }
  return program<Dialect>::adopt(std::move(ir));
}

/// Reads and validates the text form. `path` is only for messages.
template <class Dialect = core>
program<Dialect> read_program(std::string_view path, std::string text) {
  return checked<Dialect>(read_text(path, std::move(text), kinds_in<typename Dialect::members>{}));
}

}  // namespace tempest
