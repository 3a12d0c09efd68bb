// Builds the functions that read records from bytes, and the errors that they throw.
#pragma once

#include <algorithm>
#include <map>
#include <span>
#include <string>

#include "encoders.hpp"

namespace schema {

class decoders {
 public:
  explicit decoders(builder& program) : make(program) {
    symbol const root = make.interface_("DecodeError", {.flags = flags::exported | flags::sealed,
                                                        .extends = {make.error_type()},
                                                        .doc = "Why some bytes are not a record."});
    error_ = make.type_of(root);
    truncated_ = add_error("Truncated", "The bytes end before the part that starts at `offset` does.");
    bad_value_ = add_error("BadValue", "The bytes from `offset` on are not what is `wanted` there.");
    make.field(bad_value_, "wanted", type::string);
    cursor_ = make.class_("Cursor");
    cursor_offset_ = make.field(cursor_, "offset", type::int32, {.flags = flags::mutable_});
  }

  /// Adds `readName`, and the export `decodeName`.
  void add(format const& record, symbol declared) {
    record.size != 0 ? add_fixed_reader(record, declared) : add_reader(record, declared);
    data_ = make.parameter("data", type::bytes);
    symbol const decoder =
        make.function("decode" + record.name, {data_}, record.type,
                      {.flags = flags::exported, .throws = error_, .doc = "The record at the start of the bytes."});
    term const start = record.size != 0 ? term(0) : make.new_(cursor_, {0});
    terms steps;
    if (record.size != 0)
      steps.push_back(require(make.apply(op::int32_lt, {make.apply(op::bytes_length, {data_}), record.size}), 0));
    steps.push_back(make.return_(make.call(readers_.at(&record), {data_, start})));
    make.define(decoder, steps);
  }

 private:
  symbol add_error(std::string const& name, std::string const& doc) {
    symbol const added = make.class_(name, {.flags = flags::exported, .extends = {error_}, .doc = doc});
    make.field(added, "offset", type::int32);
    return added;
  }

  static bool may_fail(format const& of) {
    auto const fails = [](field const& part) { return may_fail(*part.item); };
    return of.size == 0 || of.shape == shape::enumeration || std::ranges::any_of(of.fields, fails);
  }

  symbol declare_reader(format const& record, symbol place) {
    data_ = make.parameter("data", type::bytes);
    return readers_[&record] = make.function("read" + record.name, {data_, place}, record.type,
                                             {.throws = may_fail(record) ? error_ : type::none});
  }

  term plus(term const& offset, term const& count) { return make.apply(op::int32_add, {offset, count}); }
  term past_offset(std::int32_t count) { return count == 0 ? offset_ : plus(offset_, count); }
  term advance(term const& count) { return make.assign(offset_, plus(offset_, count)); }
  term minus(term const& total, term const& count) { return make.apply(op::int32_sub, {total, count}); }
  /// The last offset with so many bytes from there on.
  term last_start(std::int32_t size) { return minus(make.apply(op::bytes_length, {data_}), size); }
  term require_bytes(std::int32_t size) {
    return require(make.apply(op::int32_gt, {offset_, last_start(size)}), offset_);
  }
  term require(term const& is_short, term const& offset) {
    return make.if_(is_short, {make.throw_(make.new_(truncated_, {offset}))});
  }

  term or_bad_value(term const& value, term const& offset, std::string const& wanted) {
    return make.or_else(value, make.throw_(make.new_(bad_value_, {offset, wanted})));
  }

  /// The caller has checked that the bytes are there.
  term read_fixed(format const& of, term const& offset) {
    if (of.shape == shape::number) return make.apply(op::bytes_read, {data_, offset, is_big_endian}, of.type);
    if (of.shape == shape::record) return make.call(readers_.at(&of), {data_, offset});
    return or_bad_value(make.apply(op::enum_from_value, {make.apply(op::bytes_get, {data_, offset})}, of.type), offset,
                        of.name);
  }

  /// It takes an offset.
  void add_fixed_reader(format const& record, symbol declared) {
    offset_ = make.parameter("offset", type::int32);
    symbol const reader = declare_reader(record, offset_);
    terms values;
    std::int32_t passed = 0;
    for (field const& part : record.fields) {
      values.push_back(read_fixed(*part.item, past_offset(passed)));
      passed += size_of(part);
    }
    make.define(reader, {make.return_(make.new_(declared, values))});
  }

  /// It takes a cursor, and moves that past the record.
  void add_reader(format const& record, symbol declared) {
    place_ = make.parameter("cursor", make.type_of(cursor_));
    symbol const reader = declare_reader(record, place_);
    offset_ = make.local("offset", type::int32, flags::mutable_);
    terms steps{make.let(offset_, make.get(place_, cursor_offset_))}, values;
    for (std::span<field const> rest = record.fields; !rest.empty();) {
      auto const varying = std::ranges::find(rest, 0, size_of);
      std::span<field const> const run(rest.begin(), varying);
      read_run(run, values, steps);
      rest = rest.subspan(run.size());
      if (rest.empty()) break;
      field const& next = rest.front();
      values.emplace_back(next.is_repeated ? read_list(*next.item, next.name, steps)
                                           : read_varying(*next.item, next.name, steps));
      rest = rest.subspan(1);
    }
    steps.push_back(make.set(place_, cursor_offset_, offset_));
    steps.push_back(make.return_(make.new_(declared, values)));
    make.define(reader, steps);
  }

  symbol named(std::string const& name, term const& value, terms& steps) {
    symbol const local = make.local(name);
    steps.push_back(make.let(local, value));
    return local;
  }

  /// Neighbouring fields of fixed sizes share one check.
  void read_run(std::span<field const> run, terms& values, terms& steps) {
    if (run.empty()) return;
    std::int32_t size = 0, passed = 0;
    for (field const& part : run) size += size_of(part);
    steps.push_back(require_bytes(size));
    for (field const& part : run) {
      values.emplace_back(named(part.name, read_fixed(*part.item, past_offset(passed)), steps));
      passed += size_of(part);
    }
    steps.push_back(advance(size));
  }

  /// Reads a count, and checks that there is room for so many items of at least this size.
  symbol read_count(std::int32_t least_size, terms& steps) {
    steps.push_back(require_bytes(4));
    symbol const count =
        named("count", make.apply(op::bytes_read, {data_, offset_, is_big_endian}, type::int32), steps);
    term const bytes_left = minus(last_start(4), offset_);
    symbol const room =
        named("room", least_size > 1 ? make.apply(op::int32_div_nonzero, {bytes_left, least_size}) : bytes_left, steps);
    steps.push_back(advance(4));
    steps.push_back(
        require(make.or_(make.apply(op::int32_lt, {count, 0}), make.apply(op::int32_gt, {count, room})), offset_));
    return count;
  }

  symbol read_varying(format const& of, std::string const& name, terms& steps) {
    if (of.shape == shape::record) {
      steps.push_back(make.set(place_, cursor_offset_, offset_));
      symbol const value = named(name, make.call(readers_.at(&of), {data_, place_}), steps);
      steps.push_back(make.assign(offset_, make.get(place_, cursor_offset_)));
      return value;
    }
    symbol const end = named("end", plus(offset_, read_count(1, steps)), steps);
    term const content = of.shape == shape::bytes
                             ? make.apply(op::bytes_slice, {data_, offset_, end})
                             : or_bad_value(make.apply(op::bytes_to_string, {data_, offset_, end}), offset_, "UTF-8");
    symbol const value = named(name, content, steps);
    steps.push_back(make.assign(offset_, end));
    return value;
  }

  symbol read_list(format const& item, std::string const& name, terms& steps) {
    symbol const count = read_count(item.size, steps);
    symbol const items = named(
        "items", make.apply(op::list_builder_new, {}, make.core_type(type_kind::list_builder, {item.type})), steps);
    terms body;
    term const value = item.size != 0 ? read_fixed(item, offset_) : read_varying(item, "item", body);
    body.push_back(make.apply(op::list_builder_add, {items, value}));
    if (item.size != 0) body.push_back(advance(item.size));
    steps.push_back(make.for_range(make.local("index", type::int32), 0, count, body));
    return named(name, make.apply(op::list_to_list, {items}), steps);
  }

  builder& make;
  type error_ = type::none;
  symbol truncated_{}, bad_value_{}, cursor_{}, cursor_offset_{};
  symbol data_{}, offset_{}, place_{};  ///< Of the function being built.
  std::map<format const*, symbol> readers_;
};

}  // namespace schema
