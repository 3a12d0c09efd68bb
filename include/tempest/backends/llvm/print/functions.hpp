// Writes flat functions as LLVM IR. Each local is an `alloca`, from which LLVM builds the SSA form.
#pragma once

#include <string>
#include <vector>

#include <tempest/backends/llvm/print/module_scope.hpp>
#include <tempest/backends/llvm/tables/operators.hpp>

namespace tempest::llvm {

class function_writer {
 public:
  explicit function_writer(module_scope& scope) : scope_(scope), ir_(scope.ir) {}

  void write(symbol function, std::string& out) {
    function_ = function;
    code_.clear();
    locals_.clear();
    values_ = 0;
    is_open_ = true;
    std::string const parameters = take_parameters();
    native::is_slot(ir_, function) ? dispatch(parameters) : body();
    type const result = signature_of(ir_, function).result;
    if (is_open_) end_block(result == type::void_ ? "ret void" : "unreachable");
    append(out, "\ndefine ", c::is_linked(ir_, function) ? "" : "internal ", type_of_result(result), " @",
           ir_.spelling(function), "(", parameters, ") nounwind {\n", locals_, code_, "}\n");
  }

 private:
  template <class... Parts>
  static void append(std::string& out, Parts const&... parts) {
    (out.append(parts), ...);
  }

  // Instructions. Names that are not the program's have a dot, which no identifier has.

  template <class... Parts>
  void emit(Parts const&... parts) {
    if (!is_open_) start_block("dead." + std::to_string(++values_));
    append(code_, "  ", parts..., "\n");
  }

  template <class... Parts>
  std::string compute(Parts const&... parts) {
    std::string called = "%." + std::to_string(++values_);
    emit(called, " = ", parts...);
    return called;
  }

  template <class... Parts>
  void end_block(Parts const&... parts) {
    emit(parts...);
    is_open_ = false;
  }

  void start_block(std::string const& label) {
    if (is_open_) end_block("br label %", label);
    append(code_, label, ":\n");
    is_open_ = true;
  }

  static std::string label_of(std::int32_t place) { return "place." + std::to_string(place); }

  std::string load(type of, std::string const& address) {
    std::string loaded = compute("load ", type_in_memory(of), ", ptr ", address);
    return of == type::boolean ? compute("trunc i8 ", loaded, " to i1") : loaded;
  }

  void store_at(type of, std::string const& value, std::string const& address) {
    std::string const stored = of == type::boolean ? compute("zext i1 ", value, " to i8") : value;
    emit("store ", type_in_memory(of), " ", stored, ", ptr ", address);
  }

  std::string call_with(std::string_view callee, type result, std::string const& arguments) {
    if (result != type::void_) return compute("call ", type_of_result(result), " ", callee, "(", arguments, ")");
    emit("call void ", callee, "(", arguments, ")");
    return {};
  }

  std::string arguments_of(list operands) {
    std::string text;
    for (ref const operand : ir_[operands]) {
      std::string const given = value(operand);
      append(text, text.empty() ? "" : ", ", type_of_parameter(ir_.type_of(operand)), " ", given);
    }
    return text;
  }

  std::string call_external(std::string const& function, type result, list operands) {
    if (name const called = ir_.names.intern(function); !scope_.knows(called)) {
      machine_signature signature{result, {}};
      for (ref const operand : ir_[operands]) signature.parameters.push_back(ir_.type_of(operand));
      scope_.need(called, signature);
    }
    return call_with('@' + function, result, arguments_of(operands));
  }

  // Places.

  std::string address_of(symbol variable) {
    return ir_[variable].role == role::variable ? scope_.global(variable) : '%' + std::string(ir_.spelling(variable));
  }

  std::string address_of(std::string const& object, symbol field) {
    std::string const layout = scope_.layout(ir_[field].owner);
    return compute("getelementptr inbounds ", layout, ", ptr ", object, ", i32 0, i32 ",
                   std::to_string(scope_.index_of_field(field)));
  }

  /// Of a `get` or a `get_field`.
  std::string address_of(ref place) {
    if (ir_.is<get>(place)) return address_of(first_symbol(ir_, place));
    return address_of(value(ir_.as<get_field>(place).object), ir_.as<get_field>(place).field);
  }

  void allocate(symbol local) {
    append(locals_, "  ", address_of(local), " = alloca ", type_in_memory(ir_[local].type), "\n");
  }

  // Functions.

  /// Gives the list of parameters, and for a function with a body, copies each into its local.
  std::string take_parameters() {
    definition const& defined = ir_.definition_of(function_);
    std::string text;
    auto const take = [&](symbol local, type of, std::string_view called) {
      std::string const given = '%' + std::string(called) + ".given";
      append(text, text.empty() ? "" : ", ", type_of_parameter(of), " ", given);
      if (!present(local) || !present(defined.body)) return;
      allocate(local);
      store_at(of, given, address_of(local));
    };
    if (ir_[function_].role == role::constructor) allocate(defined.receiver);
    if (c::has_receiver(ir_, function_)) take(defined.receiver, type::any, "self");
    for (symbol const parameter : ir_[defined.parameters])
      take(parameter, ir_[parameter].type, ir_.spelling(parameter));
    if (c::has_out(ir_, function_)) take(symbol::none, type::any, "out");
    return text;
  }

  word index_of_slot(symbol slot) {
    if (slot_numbers_.at(slot) == 0) {
      word number = 0;
      for (symbol const each : native::slots_of(ir_, ir_[slot].owner)) slot_numbers_[each] = ++number;
    }
    return slot_numbers_.at(slot) - 1;
  }

  void dispatch(std::string const& parameters) {
    symbol const interface = ir_[function_].owner;
    scope_.need(ir_.names.intern("temper_methods"), {type::any, {type::any, type::any}});
    std::string const table =
        call_with("@temper_methods", type::any, "ptr %self.given, ptr " + scope_.descriptor(ir_[interface].type));
    std::string const index = std::to_string(index_of_slot(function_));
    std::string const method = load(type::any, compute("getelementptr inbounds ptr, ptr ", table, ", i32 ", index));
    type const result = signature_of(ir_, function_).result;
    std::string const given = call_with(method, result, parameters);
    end_block("ret ", type_of_value(result), given.empty() ? "" : " ", given);
  }

  void body() {
    for (ref const step : native::statements_of(ir_, ir_.definition_of(function_).body)) statement(step);
  }

  void statement(ref node) {
    switch (ir_.kind_id(node)) {
      case id_of<let>: allocate(first_symbol(ir_, node)); [[fallthrough]];
      case id_of<assign>:
      case id_of<native::initialize>: {
        symbol const variable = first_symbol(ir_, node);
        std::string const stored = value(field<"value", let, assign, native::initialize>(ir_, node));
        return store_at(ir_[variable].type, stored, address_of(variable));
      }
      case id_of<set_field>: {
        auto const [object, field, given] = ir_.as<set_field>(node);
        std::string const stored = value(given);
        return store_at(ir_[field].type, stored, address_of(value(object), field));
      }
      case id_of<construct>: return create(ir_.as<construct>(node));
      case id_of<native::place>: return start_block(label_of(ir_.as<native::place>(node).number));
      case id_of<native::jump>: return branch(ir_.as<native::jump>(node));
      case id_of<return_>: return give(ir_.as<return_>(node).value);
      case id_of<bubble>: return end_block("ret i1 false");
      case id_of<panic>: {
        name const message = ir_.as<panic>(node).message;
        scope_.need(ir_.names.intern("temper_panic"), {type::void_, {type::any}}, " cold noreturn");
        call_with("@temper_panic", type::void_, "ptr " + scope_.bytes(present(message) ? ir_[message] : "panic"));
        return end_block("unreachable");
      }
      default: value(node);
    }
  }

  void branch(native::jump node) {
    if (!present(node.condition)) return end_block("br label %", label_of(node.to));
    std::string const condition = value(node.condition), next = "next." + std::to_string(++values_);
    std::string const taken = label_of(node.to);
    bool const when = node.when == truth::yes;
    end_block("br i1 ", condition, ", label %", when ? taken : next, ", label %", when ? next : taken);
    start_block(next);
  }

  void create(construct node) {
    symbol const owner = ir_[function_].owner;
    scope_.need(ir_.names.intern("temper_allocate"), {type::any, {type::any}});
    std::string const made = call_with("@temper_allocate", type::any, "ptr " + scope_.descriptor(ir_[owner].type));
    store_at(type::any, made, address_of(ir_.definition_of(function_).receiver));
    ref const* given = ir_[node.values].data();
    for (symbol const field : fields_of(ir_, owner)) {
      std::string const stored = value(*given++);
      store_at(ir_[field].type, stored, address_of(made, field));
    }
  }

  void give(ref result) {
    type const of = native::result_of(ir_, function_);
    bool const fails = native::may_fail(ir_, function_);
    if (of == type::void_) return end_block(fails ? "ret i1 true" : "ret void");
    std::string const given =
        present(result) ? value(result) : load(of, address_of(ir_.definition_of(function_).receiver));
    if (!fails) return end_block("ret ", type_of_value(of), " ", given);
    store_at(of, given, "%out.given");
    end_block("ret i1 true");
  }

  // Values.

  std::string value(ref node) {
    type const own = ir_.type_of(node);
    switch (ir_.kind_id(node)) {
      case id_of<boolean_literal>: return is_boolean(ir_, node, true) ? "true" : "false";
      case id_of<int32_literal>: return std::to_string(ir_.as<int32_literal>(node).value);
      case id_of<int64_literal>: return std::to_string(ir_.as<int64_literal>(node).value.get());
      case id_of<float64_literal>: {
        std::string bits = "0x";
        append_number(bits, std::bit_cast<std::uint64_t>(ir_.as<float64_literal>(node).value.get()), 16, 16);
        return bits;
      }
      case id_of<string_literal>: return '@' + std::string(scope_.texts.name_for(ir_.as<string_literal>(node).value));
      case id_of<native::zero>: return std::string(zero_of(own));
      case id_of<native::only_instance>:
        return ('@' + std::string(ir_.spelling(ir_[own].declared))).append(c::instance_suffix);
      case id_of<native::descriptor>: return scope_.descriptor(ir_.as<native::descriptor>(node).of);
      case id_of<get>:
      case id_of<get_field>: return load(own, address_of(node));
      case id_of<native::address>: return address_of(ir_.as<native::address>(node).place);
      case id_of<native::convert>: return value(ir_.as<native::convert>(node).value);
      case id_of<native::array>: return fill(ir_[ir_.as<native::array>(node).items]);
      case id_of<native::argument>: {
        auto const [arguments, index] = ir_.as<native::argument>(node);
        return load(own, item_of(value(arguments), static_cast<std::size_t>(index)));
      }
      case id_of<is_null>: return compute("icmp eq ptr ", value(ir_.as<is_null>(node).value), ", null");
      case id_of<native::direct_call>: {
        auto const [callee, arguments] = ir_.as<native::direct_call>(node);
        std::string const given = arguments_of(arguments);
        return call_with(scope_.global(callee), own, given);
      }
      case id_of<native::runtime_call>: {
        auto const [function, arguments] = ir_.as<native::runtime_call>(node);
        return call_external("temper_" + std::string(ir_[function]), own, arguments);
      }
      default: return apply(ir_.as<operation>(node), own);
    }
  }

  std::string item_of(std::string const& items, std::size_t index) {
    return index == 0 ? items : compute("getelementptr inbounds ptr, ptr ", items, ", i32 ", std::to_string(index));
  }

  std::string fill(std::span<ref const> items) {
    std::string array = "%array." + std::to_string(++values_);
    append(locals_, "  ", array, " = alloca [", std::to_string(items.size()), " x ptr]\n");
    for (std::size_t index = 0; index < items.size(); ++index) {
      std::string const item = value(items[index]);
      store_at(type::any, item, item_of(array, index));
    }
    return array;
  }

  std::string apply(operation node, type result) {
    if (node.id == op::string_begin || node.id == op::index_none) return node.id == op::index_none ? "-1" : "0";
    auto const operands = ir_[node.operands];
    if (auto const [before, after] = unary_instruction(node.id); !before.empty()) {
      return compute(before, value(operands[0]), after);
    }
    std::string_view instruction = binary_instruction(node.id);
    // A count is an Int32, and only a literal can stand as it is beside an Int64.
    if (instruction.empty() && operands.size() == 2 && (result == type::int32 || ir_.is<int32_literal>(operands[1]))) {
      instruction = shift_instruction(node.id);
    }
    if (!instruction.empty()) {
      std::string const left = value(operands[0]), right = value(operands[1]);
      return compute(instruction, " ", type_of_value(ir_.type_of(operands[0])), " ", left, ", ", right);
    }
    std::string const math(node.id == op::float64_sqrt ? "llvm.sqrt.f64" : c::math_function(node.id));
    return call_external(math.empty() ? "temper_" + std::string(about(general_op(node.id)).name) : math, result,
                         node.operands);
  }

  module_scope& scope_;
  store& ir_;
  symbol function_ = symbol::none;
  std::string locals_, code_;
  symbol_map<word> slot_numbers_;  ///< From 1.
  word values_ = 0;
  bool is_open_ = true;  ///< Whether the current block still lacks its last instruction.
};

}  // namespace tempest::llvm
