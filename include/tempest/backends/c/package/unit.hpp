// What goes in one compiled file: whatever its roots reach, so that no compiler finds anything unused.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include <tempest/backends/c/tables/naming.hpp>
#include <tempest/ir/accessors.hpp>
#include <tempest/ir/mentions.hpp>

namespace tempest::c {

/// Whether host code defines it.
inline bool is_hosted(store const& ir, symbol function) {
  return !present(ir.definition_of(function).body) && !native::is_slot(ir, function);
}

/// Whether it takes `self` before its parameters.
inline bool has_receiver(store const& ir, symbol function) {
  return is_instance_member(ir[function].role) && ir[function].role != role::constructor;
}

/// Whether it takes `out` after them.
inline bool has_out(store const& ir, symbol function) {
  return native::may_fail(ir, function) && native::result_of(ir, function) != type::void_;
}

/// What the file defines, each in source order.
struct unit {
  std::vector<symbol> functions, variables;
  std::vector<symbol> descriptors;  ///< The types that the runtime gets to know.
  std::vector<symbol> layouts;      ///< The types whose fields or tables are used.
  std::vector<symbol> instances;    ///< The classes whose `only_instance` is used.
};

/// The text of a unit's functions, each added by `write(symbol, std::string&)`. It may be many megabytes, so room is
/// made for all that seem to be coming: each doubling would leave a copy behind, and unused room costs nothing.
template <class Write>
void write_functions(unit const& contents, std::string& out, Write const& write) {
  constexpr std::size_t largest_step = 16;
  std::size_t const start = out.size(), count = contents.functions.size();
  for (std::size_t done = 0; done < count; ++done) {
    if (done != 0 && out.size() > out.capacity() / 8 * 7) {
      std::size_t const expected = start + (out.size() - start) / done * count;
      if (expected > out.capacity()) out.reserve(std::min(expected + expected / 2, out.size() * largest_step));
    }
    write(contents.functions[done], out);
  }
}

class unit_finder {
 public:
  /// It stays within `library`, unless that is none.
  unit_finder(store const& ir, symbol library) : ir_(ir), library_(library) {}

  void add(symbol root) {
    reach(root, defined);
    while (!pending_.empty()) {
      symbol const next = pending_.back();
      pending_.pop_back();
      if (is_nominal(ir_[next].role)) {
        visit_type(next);
      } else {
        visit_function(next);
      }
    }
  }

  void add_linked(symbol library) {
    for_declarations(ir_, library, [&](symbol id) {
      role const kind = ir_[id].role;
      bool const has_definition = kind != role::library && kind != role::module && kind != role::field;
      if (has_definition && is_linked(ir_, id)) add(id);
    });
  }

  /// What has been reached since the last call.
  unit take() {
    unit found;
    auto const collect = [&](symbol id) {
      auto const fresh = static_cast<std::uint8_t>(uses_.at(id) & ~taken_.at(id));
      if (fresh == 0) return;
      taken_[id] = uses_.at(id);
      if ((fresh & laid_out) != 0) found.layouts.push_back(id);
      if ((fresh & instanced) != 0) found.instances.push_back(id);
      if ((fresh & defined) == 0) return;
      role const kind = ir_[id].role;
      if (is_nominal(kind)) return found.descriptors.push_back(id);
      if (kind == role::variable) return found.variables.push_back(id);
      if (!is_hosted(ir_, id)) found.functions.push_back(id);
    };
    if (present(library_)) {
      for_declarations(ir_, library_, collect);
    } else {
      for_declarations(ir_, collect);
    }
    return found;
  }

 private:
  static constexpr std::uint8_t defined = 1, laid_out = 2, instanced = 4;

  void reach(symbol id, std::uint8_t use) {
    if ((uses_.at(id) & use) != 0 || (present(library_) && ir_.enclosing(id, role::library) != library_)) return;
    uses_[id] |= use;
    if (use == defined) pending_.push_back(id);
  }

  void reach_descriptor(type of) {
    if (ir_.types.kind(of) == type_kind::nominal) reach(ir_[of].declared, defined);
  }

  void visit_type(symbol nominal) {
    reach(nominal, laid_out);
    for (ref const table : native::tables_of(ir_, nominal)) {
      auto const [interface, functions] = ir_.as<native::method_table>(table);
      reach_descriptor(interface);
      for (symbol const function : ir_[functions]) reach(function, defined);
    }
  }

  void visit_function(symbol function) {
    if (native::is_slot(ir_, function)) reach(ir_[function].owner, defined);
    walk(ir_, ir_.definition_of(function).body, search::everything(), [&](ref node) {
      switch (ir_.kind_id(node)) {
        case id_of<get>:
        case id_of<assign>:
        case id_of<native::initialize>:
        case id_of<native::direct_call>:
          if (symbol const used = first_symbol(ir_, node); !is_local_value(ir_[used].role)) reach(used, defined);
          return;
        case id_of<get_field>:
        case id_of<set_field>: return reach(ir_[field<"field", get_field, set_field>(ir_, node)].owner, laid_out);
        case id_of<construct>: return reach(ir_[function].owner, defined);
        case id_of<native::descriptor>: return reach_descriptor(ir_.as<native::descriptor>(node).of);
        case id_of<native::only_instance>:
          reach(ir_[ir_.type_of(node)].declared, instanced);
          return reach_descriptor(ir_.type_of(node));
        default: return;
      }
    });
  }

  store const& ir_;
  symbol library_;
  symbol_map<std::uint8_t> uses_, taken_;
  std::vector<symbol> pending_;
};

/// The name of a type's `temper_type`.
inline std::string descriptor_name(store const& ir, type of) {
  type_shape const& shape = ir[of];
  if (shape.kind == type_kind::nominal) return std::string(ir.spelling(shape.declared)).append(descriptor_suffix);
  std::string_view const called = shape.kind == type_kind::function ? "Function" : about(shape.kind).name;
  return ("temper_" + to_case(called, letter_case::snake)).append(descriptor_suffix);
}

/// The function of the C library that an operation is, or nothing.
constexpr std::string_view math_function(op id) {
  if (id == op::float64_abs) return "fabs";
  if (id == op::float64_rem_nonzero) return "fmod";
  bool const is_named_alike = id == op::float64_pow || (id >= op::float64_atan2 && id <= op::float64_tanh &&
                                                        id != op::float64_round && id != op::float64_sign);
  return is_named_alike ? about(id).name.substr(std::string_view("float64_").size()) : std::string_view();
}

}  // namespace tempest::c
