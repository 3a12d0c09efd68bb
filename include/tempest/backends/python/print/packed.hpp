// Writes of integers, as calls of `struct.pack`.
#pragma once

#include <string_view>

#include <tempest/backends/python/print/translator.hpp>

namespace tempest::python {

inline void translator::write(packed node, ref /*at*/, prec /*needed*/) {
  std::string_view const format = ir[node.format];
  put(node.builder, node.rebinds == truth::yes ? " += " : ".extend(");
  fill(present(node.item) ? "`temper`.pack_all" : "`struct`.pack");
  separated("(", format.size(), ")", [&](std::size_t index) {
    if (index == 0) return put(quote_, format, quote_);
    char const code = format[index];
    fill(code == 'B' ? "$-0 & 0xFF" : code == 'H' ? "$-0 & 0xFFFF" : "$0", ir[node.numbers][index - 1]);
  });
  if (node.rebinds == truth::no) put(')');
}

}  // namespace tempest::python
