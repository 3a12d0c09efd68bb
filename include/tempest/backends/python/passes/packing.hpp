// Marks the writes of integers to a BytesBuilder that one call of `struct.pack` can do.
//
//     out.add16(a); out.add32(b);                  for (let item of items) { out.add16(item); }
//  => out += struct.pack("<Hi", a & 0xFFFF, b)     out += temper.pack_all("<h", items)
//
// Floats stay apart, since `struct` would keep the payload of a NaN.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/backends/python/passes/kinds.hpp>
#include <tempest/passes/lower/statement_form.hpp>
#include <tempest/passes/rewriting/statements.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::python {

namespace detail {

class write_packer {
 public:
  write_packer(node_factory& make, bool may_rebind) : make_(make), ir_(make.ir), may_rebind_(may_rebind) {}

  ref visit(ref node) {
    if (!ir_.has(node, effects::writes | effects::closes)) return node;
    if (writes_each_item(node)) return pack_loop(node);
    node = map_children(ir_, node, [&](ref child) { return visit(child); });
    return ir_.is<block>(node) ? pack_runs(node) : node;
  }

 private:
  std::span<ref const> operands_of(ref write) const { return ir_[ir_.as<operation>(write).operands]; }
  symbol builder_of(ref write) const { return variable_read_by(ir_, operands_of(write)[0]); }

  /// Whether it writes an integer to a variable, in a known byte order.
  bool is_write(ref node) const {
    if (!ir_.is<operation>(node)) return false;
    op const id = ir_.as<operation>(node).id;
    if (id < op::bytes_builder_add || id > op::bytes_builder_add64 || !present(builder_of(node))) return false;
    return id == op::bytes_builder_add || ir_.is<boolean_literal>(operands_of(node)[2]);
  }

  ref only_write_of(ref loop) const {
    auto const steps = tempest::detail::statements_of(ir_, ir_.as<for_each>(loop).body);
    return steps.size() == 1 && is_write(steps.front()) ? steps.front() : ref::none;
  }

  bool writes_each_item(ref node) const {
    if (!ir_.is<for_each>(node) || !present(only_write_of(node))) return false;
    for_each const loop = ir_.as<for_each>(node);
    return ir_[ir_.type_of(loop.sequence)].kind == type_kind::list && is_harmless(ir_.effects_of(loop.sequence)) &&
           is_read_of(ir_, operands_of(only_write_of(node))[1], loop.variable);
  }

  /// Its number is then evaluated before the run's first write, so it must neither fail nor see a builder's content.
  bool can_join(std::span<ref const> run, ref next) const {
    if (!is_write(next) || builder_of(next) != builder_of(run.front())) return false;
    effects const does = ir_.effects_of(operands_of(next)[1]);
    if (!is_harmless(does) || any(does, effects::reads)) return false;
    return std::ranges::none_of(run, [&](ref write) {
      return (is_big_endian(write) && is_little_endian(next)) || (is_little_endian(write) && is_big_endian(next));
    });
  }

  bool is_big_endian(ref write) const { return is_boolean(ir_, operands_of(write).back(), true); }
  bool is_little_endian(ref write) const { return operands_of(write).size() == 3 && !is_big_endian(write); }

  ref pack_runs(ref node) {
    static constexpr std::size_t longest_run = 32;
    auto const steps = tempest::detail::statements_of(ir_, node);
    if (std::ranges::none_of(steps, [&](ref step) { return is_write(step); })) return node;
    std::vector<ref> done;
    for (std::size_t start = 0, count = 1; start < steps.size(); start += count) {
      ref const first = steps[start];
      bool const starts_run = is_write(first) && !ir_.has(operands_of(first)[1], effects::calls | effects::assigns);
      count = 1;
      while (starts_run && count < longest_run && start + count < steps.size() &&
             can_join(steps.subspan(start, count), steps[start + count])) {
        ++count;
      }
      bool const gains = starts_run && (count > 1 || !is_operation(ir_, first, op::bytes_builder_add));
      done.push_back(gains ? pack_run(steps.subspan(start, count)) : first);
    }
    make_.at = ir_.position_of(node);
    return make_.statements(done);
  }

  /// `codes` has one for each size, from the smallest.
  char code_of(ref write, std::string_view codes) const {
    return codes[index_of(ir_.as<operation>(write).id) - index_of(op::bytes_builder_add)];
  }

  ref pack_run(std::span<ref const> writes) {
    std::string format = std::ranges::any_of(writes, [&](ref write) { return is_big_endian(write); }) ? ">" : "<";
    std::vector<ref> numbers;
    for (ref const write : writes) {
      ref const number = operands_of(write)[1];
      bool const is_unsigned = is_operation(ir_, number, op::uint64_to_int64);
      format += is_unsigned ? 'Q' : code_of(write, "BHiq");
      bool const needs_no_call = is_unsigned || is_operation(ir_, number, op::enum_value);
      numbers.push_back(needs_no_call ? operands_of(number)[0] : number);
    }
    return pack(writes.front(), symbols::none, ir_.sequence(numbers), format);
  }

  ref pack_loop(ref node) {
    for_each const loop = ir_.as<for_each>(node);
    ref const write = only_write_of(node);
    std::string const format{is_big_endian(write) ? '>' : '<', code_of(write, "bhiq")};
    return pack(write, ir_.sequence({loop.variable}), ir_.sequence({loop.sequence}), format);
  }

  ref pack(ref first_write, symbols item, list numbers, std::string_view format) {
    make_.at = ir_.position_of(first_write);
    truth const rebinds = may_rebind_ && is_local_value(ir_[builder_of(first_write)].role) ? truth::yes : truth::no;
    return make_(packed{item, operands_of(first_write)[0], numbers, ir_.names.intern(format), rebinds}, type::void_);
  }

  node_factory& make_;
  store& ir_;
  bool may_rebind_;  ///< Whether each local in sight is the function's own.
};

}  // namespace detail

/// It runs after the passes that change operations.
struct packing : pass {
  static constexpr std::string_view tag = "python_packing";
  using needs = set<statement_form>;
  using forbids = set<named>;
  using adds = set<packed>;
  static constexpr bool only_optimises = true;

  static bool has_work(store const& ir, target_rules const& /*rules*/) { return ir.may_have(op_group::bytes); }

  static void run(lowering<packing>& make) {
    rewrite_bodies(make.ir, search::for_effects(effects::writes | effects::closes), [&](symbol owner, ref body) {
      bool const may_rebind = make.ir[owner].role != role::module && !make.ir.has(body, effects::closes);
      return detail::write_packer(make, may_rebind).visit(body);
    });
  }
};

}  // namespace tempest::python
