// The text of one function's instructions and basic blocks. It numbers LLVM's registers and the blocks that only LLVM
// needs; those numbers have a dot, which no identifier of the program has.
#pragma once

#include <string>
#include <string_view>

#include <tempest/backends/llvm/print/types.hpp>

namespace tempest::llvm {

class instruction_writer {
 public:
  explicit instruction_writer(store const& nodes) : ir(nodes) {}

  store const& ir;
  std::string allocas, code;

  void start_function() {
    allocas.clear();
    code.clear();
    count_ = 0;
    is_open_ = true;
  }

  /// Whether the current block still lacks its last instruction.
  bool is_open() const { return is_open_; }

  std::string add_number(std::string_view stem) { return std::string(stem) + '.' + std::to_string(++count_); }

  void start_block(std::string_view label) {
    if (is_open_) append(code, "  br label %", label, "\n");
    append(code, label, ":\n");
    is_open_ = true;
  }

  template <class... Parts>
  void write_instruction(Parts const&... parts) {
    if (!is_open_) start_block(add_number("dead"));
    append(code, "  ", parts..., "\n");
  }

  template <class... Parts>
  void end_block(Parts const&... parts) {
    write_instruction(parts...);
    is_open_ = false;
  }

  /// Writes an instruction, and gives the register that holds its result.
  template <class... Parts>
  std::string compute_value(Parts const&... parts) {
    std::string called = add_number("%");
    write_instruction(called, " = ", parts...);
    return called;
  }

  void write_alloca(std::string_view address, std::string_view held) {
    append(allocas, "  ", address, " = alloca ", held, "\n");
  }

  std::string write_load(type of, std::string_view address) {
    std::string loaded = compute_value("load ", type_in_memory(ir, of), ", ptr ", address);
    return of == type::boolean ? compute_value("trunc i8 ", loaded, " to i1") : loaded;
  }

  void write_store(type of, std::string const& value, std::string_view address) {
    std::string const stored = of == type::boolean ? compute_value("zext i1 ", value, " to i8") : value;
    write_instruction("store ", type_in_memory(ir, of), " ", stored, ", ptr ", address);
  }

  /// Gives the result, or nothing if that is Void.
  std::string write_call(std::string_view callee, type result, std::string_view arguments) {
    if (result != type::void_)
      return compute_value("call ", type_of_result(ir, result, side::taking), " ", callee, "(", arguments, ")");
    write_instruction("call void ", callee, "(", arguments, ")");
    return {};
  }

  /// The address of one of the pointers that lie side by side at `first`.
  std::string compute_item_address(std::string_view first, std::size_t index) {
    return compute_value("getelementptr inbounds ptr, ptr ", first, ", i32 ", std::to_string(index));
  }

 private:
  word count_ = 0;
  bool is_open_ = true;
};

}  // namespace tempest::llvm
