// Writes the instructions for an expression of the flat form, and gives the register or constant that holds its value.
#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/backends/llvm/print/imports.hpp>
#include <tempest/backends/llvm/print/instructions.hpp>
#include <tempest/backends/llvm/tables.hpp>
#include <tempest/passes/native/kinds.hpp>

namespace tempest::llvm {

class expression_printer : protected instruction_writer {
 protected:
  explicit expression_printer(module_scope& within) : instruction_writer(within.ir), scope(within) {}

  module_scope& scope;

  std::string address_of(symbol variable) {
    return ir[variable].role == role::variable ? scope.use_global(variable) : '%' + std::string(ir.spelling(variable));
  }

  std::string compute_field_address(std::string_view object, symbol field) {
    std::string const whole = scope.use_struct(ir[field].owner);
    return compute_value("getelementptr inbounds ", whole, ", ptr ", object, ", i32 0, i32 ",
                         std::to_string(scope.index_of_field(field)));
  }

  std::string write_value(ref node) {
    type const own = ir.type_of(node);
    switch (ir.kind_id(node)) {
      case id_of<boolean_literal>: return ir.as<boolean_literal>(node).value == truth::yes ? "true" : "false";
      case id_of<int32_literal>: return std::to_string(ir.as<int32_literal>(node).value);
      case id_of<int64_literal>: return std::to_string(ir.as<int64_literal>(node).value.get());
      case id_of<float64_literal>: {
        std::string bits = "0x";
        append_number(bits, std::bit_cast<std::uint64_t>(ir.as<float64_literal>(node).value.get()), 16, 16);
        return bits;
      }
      case id_of<string_literal>: return scope.use_text(ir.as<string_literal>(node).value);
      case id_of<native::zero>: return std::string(zero_of(ir, own));
      case id_of<native::only_instance>:
        return '@' + std::string(ir.spelling(ir[own].declared)).append(c::instance_suffix);
      case id_of<native::descriptor>: return scope.use_descriptor(ir.as<native::descriptor>(node).of);
      case id_of<get>:
      case id_of<get_field>: {
        symbol const holder = ir.is<get>(node) ? ir.as<get>(node).variable : ir.as<get_field>(node).field;
        return native::holds_items(ir, holder) ? write_address(node) : write_load(own, write_address(node));
      }
      case id_of<native::address>: return write_address(ir.as<native::address>(node).place);
      case id_of<native::convert>: return write_conversion(ir.as<native::convert>(node).value, own);
      case id_of<native::array>: return write_array(ir[ir.as<native::array>(node).items]);
      case id_of<native::argument>: {
        auto const [arguments, index] = ir.as<native::argument>(node);
        return write_load(own, address_of_item(write_value(arguments), static_cast<std::size_t>(index)));
      }
      case id_of<is_null>: return compute_value("icmp eq ptr ", write_value(ir.as<is_null>(node).value), ", null");
      case id_of<native::direct_call>: {
        auto const [callee, arguments] = ir.as<native::direct_call>(node);
        std::string const given = write_arguments(arguments);
        return write_call(scope.use_global(callee), own, given);
      }
      case id_of<native::runtime_call>: {
        auto const [function, arguments] = ir.as<native::runtime_call>(node);
        return call_external("temper_" + std::string(ir[function]), own, arguments);
      }
      default: return write_operation(ir.as<operation>(node), own);
    }
  }

 private:
  /// Only an array or a pointer changes, to or from the Int64 that its box holds.
  std::string write_conversion(ref value, type to) {
    std::string given = write_value(value);
    if (native::is_place(ir, ir.type_of(value)) && to == type::int64)
      return compute_value("ptrtoint ptr ", given, " to i64");
    if (native::is_place(ir, to) && ir.type_of(value) == type::int64)
      return compute_value("inttoptr i64 ", given, " to ptr");
    return given;
  }

  /// The operands are those of an `array_get` or an `array_set`.
  std::string write_item_address(std::span<ref const> operands) {
    std::string const first = write_value(operands[0]), index = write_value(operands[1]);
    type const item = ir.types.argument(ir.type_of(operands[0]));
    return compute_value("getelementptr inbounds ", type_in_memory(ir, item), ", ptr ", first, ", i32 ", index);
  }

  /// Reads or sets an array's item, or what a pointer stands for.
  std::string write_access(op id, std::span<ref const> operands, type result) {
    bool const is_item = id == op::array_get || id == op::array_set;
    std::string const address = is_item ? write_item_address(operands) : write_value(operands.front());
    if (result != type::void_) return write_load(result, address);
    write_store(ir.type_of(operands.back()), write_value(operands.back()), address);
    return {};
  }

  /// Of a `get`, a `get_field` or an `array_get`.
  std::string write_address(ref place) {
    if (ir.is<operation>(place)) return write_item_address(ir[ir.as<operation>(place).operands]);
    if (ir.is<get>(place)) return address_of(ir.as<get>(place).variable);
    return compute_field_address(write_value(ir.as<get_field>(place).object), ir.as<get_field>(place).field);
  }

  std::string address_of_item(std::string const& first, std::size_t index) {
    return index == 0 ? first : compute_item_address(first, index);
  }

  std::string write_array(std::span<ref const> items) {
    std::string array = add_number("%array");
    write_alloca(array, '[' + std::to_string(items.size()) + " x ptr]");
    for (std::size_t index = 0; index < items.size(); ++index) {
      std::string const item = write_value(items[index]);
      write_store(type::any, item, address_of_item(array, index));
    }
    return array;
  }

  std::string write_arguments(list operands) {
    std::string text;
    for (ref const operand : ir[operands]) {
      append(text, text.empty() ? "" : ", ", type_of_parameter(ir, ir.type_of(operand), side::giving), " ",
             write_value(operand));
    }
    return text;
  }

  std::string call_external(std::string_view function, type result, list operands) {
    std::vector<type> parameters;
    for (ref const operand : ir[operands]) parameters.push_back(ir.type_of(operand));
    std::string const callee = scope.use_external(function, result, parameters);
    return write_call(callee, result, write_arguments(operands));
  }

  std::string write_operation(operation node, type result) {
    op_spelling const& how = operation_table[index_of(node.id)].how;
    std::span<ref const> const operands = ir[node.operands];
    if (group_of(node.id) == op_group::places) return write_access(node.id, operands, result);
    switch (how.shape) {
      case op_spelling::form::same: return write_value(operands.front());
      case op_spelling::form::infix: return write_binary(how.text, operands.front(), operands.back());
      case op_spelling::form::function: return call_external(how.text, result, node.operands);
      case op_spelling::form::pattern: {
        if (operands.empty()) return std::string(how.text);
        std::size_t const slot = how.text.find("$0");
        return compute_value(how.text.substr(0, slot), write_value(operands.front()), how.text.substr(slot + 2));
      }
      default: return call_external("temper_" + std::string(about(general_op(node.id)).name), result, node.operands);
    }
  }

  std::string write_binary(std::string_view mnemonic, ref left, ref right) {
    std::string const first = write_value(left);
    std::string second = write_value(right);
    bool const is_narrow_count = ir.type_of(left) == type::int64 && ir.type_of(right) == type::int32;
    if (is_narrow_count && !ir.is<int32_literal>(right)) second = compute_value("zext i32 ", second, " to i64");
    return compute_value(mnemonic, " ", type_of_value(ir, ir.type_of(left)), " ", first, ", ", second);
  }
};

}  // namespace tempest::llvm
