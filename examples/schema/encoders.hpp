// Builds the functions that write records as bytes.
#pragma once

#include <map>
#include <string>

#include "schema.hpp"

namespace schema {

using namespace tempest;

inline constexpr bool is_big_endian = false;

class encoders {
 public:
  explicit encoders(builder& program) : make(program) {}

  /// Adds `writeName`, which appends a record to a builder, and the export `encodeName`.
  void add(format const& record, symbol declared) {
    symbol const out = make.parameter("out", type::bytes_builder), value = make.parameter("value", record.type);
    symbol const writer = make.function("write" + record.name, {out, value}, type::void_);
    terms steps;
    for (field const& part : record.fields) {
      term const content = make.get(value, make.find(declared, part.name));
      part.is_repeated ? write_list(out, *part.item, content, steps) : write(out, *part.item, content, steps);
    }
    make.define(writer, steps);
    writers_[&record] = writer;

    symbol const given = make.parameter("value", record.type), bytes = make.local("out");
    symbol const encoder = make.function("encode" + record.name, {given}, type::bytes,
                                         {.flags = flags::exported, .doc = "The record as bytes."});
    make.define(encoder, {make.let(bytes, make.apply(op::bytes_builder_new, {})), make.call(writer, {bytes, given}),
                          make.return_(make.apply(op::bytes_builder_to_bytes, {bytes}))});
  }

 private:
  term write_number(symbol out, term const& number) {
    return make.apply(op::bytes_builder_write, {out, number, is_big_endian});
  }

  void write_list(symbol out, format const& item, term const& items, terms& steps) {
    steps.push_back(write_number(out, make.apply(op::list_length, {items})));
    symbol const each = make.local("item", item.type);
    terms body;
    write(out, item, each, body);
    steps.push_back(make.for_each(each, items, body));
  }

  void write(symbol out, format const& of, term const& value, terms& steps) {
    if (of.shape == shape::number) return steps.push_back(write_number(out, value));
    if (of.shape == shape::record) return steps.push_back(make.call(writers_.at(&of), {out, value}));
    if (of.shape == shape::enumeration)
      return steps.push_back(make.apply(op::bytes_builder_add, {out, make.apply(op::enum_value, {value})}));
    symbol const data = make.local("data");
    steps.push_back(make.let(data, of.shape == shape::string ? make.apply(op::bytes_from_string, {value}) : value));
    steps.push_back(write_number(out, make.apply(op::bytes_length, {data})));
    steps.push_back(make.apply(op::bytes_builder_add_bytes, {out, data}));
  }

  builder& make;
  std::map<format const*, symbol> writers_;
};

}  // namespace schema
