// Writes the functions that passes/companions.hpp names. They are `static inline`, so a library in LLVM IR has them
// too.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <tempest/backends/c/print/declarations.hpp>
#include <tempest/backends/c/tables/companions.hpp>

namespace tempest::c {

class companion_writer {
 public:
  explicit companion_writer(translator& code) : code_(code), ir_(code.ir) {}

  /// They follow all of the library's declarations.
  void write(symbol library) {
    std::vector<symbol> nominals;
    for_declarations(ir_, library, [&](symbol id) {
      if (is_nominal(ir_[id].role) && ir_[id].is(linked)) nominals.push_back(id);
    });
    code_.out.blank_lines();
    for (symbol const nominal : nominals) declare_hash(nominal);
    for (symbol const nominal : nominals) {
      if (has(nominal, case_type_key)) write_case_of(nominal);
      if (has(nominal, equals_key)) write_equals(nominal);
      if (has(nominal, order_key)) write_order(nominal);
      if (has(nominal, hash_key)) write_hash(nominal);
    }
  }

 private:
  std::string_view called(symbol nominal, std::string_view key) const { return ir_.attribute_of(nominal, key); }
  bool has(symbol nominal, std::string_view key) const { return !called(nominal, key).empty(); }

  void start(std::string_view comment) {
    code_.out.blank_lines();
    write_comment(code_.out, comment, doc_style);
  }

  /// Hashes may call each other.
  void declare_hash(symbol nominal) {
    if (!has(nominal, hash_key)) return;
    code_.line("static inline uint32_t ", called(nominal, hash_key), '(', nominal, " *self);");
  }

  void write_case_of(symbol sealed) {
    std::vector<symbol> const cases = linked_cases(ir_, sealed);
    std::string const key = case_constant_key(ir_, sealed);
    code_.out.blank_lines();
    code_.put("typedef enum ");
    write_in_braces(code_, fmt::format("}} {};", called(sealed, case_type_key)), [&] {
      for (symbol const below : cases) code_.line(called(below, key), ',');
    });
    start("Which type to cast it to. -Wswitch warns of a `switch` on this that leaves one out.");
    code_.put("static inline ", called(sealed, case_type_key), ' ', called(sealed, case_of_key), '(', sealed,
              " *self) ");
    write_in_braces(code_, "}", [&] {
      for (symbol const below : cases) {
        code_.line("if (temper_is(self, &", below, descriptor_suffix, ")) return ", called(below, key), ';');
      }
      code_.line("temper_panic(\"the value is no case of its sealed interface\");");
    });
  }

  void write_equals(symbol nominal) {
    start("Temper's `==`. NULL equals only NULL.");
    code_.put("static inline bool ", called(nominal, equals_key), '(', nominal, " *left, ", nominal, " *right) ");
    write_in_braces(code_, "}", [&] {
      code_.line("if (left == NULL || right == NULL) return left == right;");
      code_.line("return ", operator_method(ir_, nominal, equality_key), "((void *)left, (void *)right);");
    });
  }

  void write_order(symbol nominal) {
    start("Temper's `<=>`, for qsort and bsearch on an array of pointers.");
    code_.put("static inline int ", called(nominal, order_key), "(const void *left, const void *right) ");
    write_in_braces(code_, "}", [&] {
      code_.put("return ", operator_method(ir_, nominal, ordering_key));
      code_.separated("(", 2, ");", [&](std::size_t index) {
        code_.put("(void *)*(", nominal, " *const *)", index == 0 ? "left" : "right");
      });
      code_.line();
    });
  }

  void write_hash(symbol nominal) {
    start("Equal values have the same hash. It takes NULL too.");
    code_.put("static inline uint32_t ", called(nominal, hash_key), '(', nominal, " *self) ");
    write_in_braces(code_, "}", [&] {
      code_.line("uint32_t hash = 0;");
      code_.line("if (self == NULL) return hash;");
      write_hashes_of_cases(nominal);
      for (symbol const field : fields_of(ir_, nominal)) {
        if (ir_[field].is(trait::hashed)) write_hash_of_field(field);
      }
      code_.line("return hash;");
    });
  }

  /// A hash is of the object's class, whatever the type of the pointer.
  void write_hashes_of_cases(symbol nominal) {
    for (symbol const below : linked_cases(ir_, nominal)) {
      if (!has(below, hash_key)) continue;
      code_.line("if (temper_is(self, &", below, descriptor_suffix, ")) return ", called(below, hash_key),
                 "((void *)self);");
    }
  }

  void write_hash_of_field(symbol field) {
    std::string const function = hash_function(ir_[field].type);
    if (!function.empty()) code_.line("hash = hash * 31 + ", function, "self->", ir_.spelling(field), ");");
  }

  /// Up to its argument. Empty for a type that a hash must leave out, as the header has no function for it.
  std::string hash_function(type of) {
    type const held = ir_.types.non_null(of);
    if (held == type::string) return "temper_hash_string(";
    if (of == type::float64 || of == type::float32) return "temper_hash_float(";
    if (native::is_basic_scalar(of) || is_enum(ir_, of)) return "temper_hash_integer((int64_t)";
    // The box of a Float32 has its bits, which differ among NaNs.
    if (native::is_basic_scalar(held) || is_enum(ir_, held)) return held == type::float32 ? "" : "temper_hash_box(";
    symbol const declared = ir_[held].declared;
    if (!present(declared) || !has(declared, hash_key)) return "";
    code_.mentions.add(declared);
    return fmt::format("{}(", called(declared, hash_key));
  }

  translator& code_;
  store const& ir_;
};

}  // namespace tempest::c
