// Fits the names that `naming` chose into C's one namespace, and marks the declarations that other files link to.
//
//     export class Circle { area(shapesInit) }      (in the library `shapes`)
//  => shapes_Circle, shapes_Circle_area(shapes_init_), and both are `linked`
//
// A name that is taken gets a number, and a local that would hide a declaration gets an underscore.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/backends/c/passes/companions.hpp>
#include <tempest/backends/c/passes/kinds.hpp>
#include <tempest/backends/c/passes/qualified.hpp>
#include <tempest/backends/c/passes/runtime_names.hpp>
#include <tempest/backends/c/tables/naming.hpp>
#include <tempest/ir/module_parts.hpp>
#include <tempest/ir/native_values.hpp>
#include <tempest/ir/symbol_map.hpp>
#include <tempest/pipeline/host_calls.hpp>
#include <tempest/pipeline/pass.hpp>
#include <tempest/pipeline/spellings.hpp>
#include <tempest/support/format.hpp>

namespace tempest::c {

namespace detail {

class qualifier {
 public:
  explicit qualifier(store& ir) : ir_(ir) {}

  /// Names that other files see come first, so that they depend on the libraries' interfaces alone.
  void qualify_program() {
    for_declarations(ir_, [&](symbol id) {
      if (has_global_name(ir_[id].role) && is_used_by_other_files(id)) ir_[id].traits.insert(linked);
      if (ir_[id].role == role::module) prefixes_[id] = ir_.names.intern(prefix_of(ir_, id));
      if (ir_[id].role == role::function && ir_.name_of(id) == native::init_name) qualify(id);
    });
    for_declarations(ir_, [&](symbol id) {
      bool const is_in_struct = ir_[id].role == role::field || native::is_slot(ir_, id);
      if (ir_[is_in_struct ? ir_[id].owner : id].is(linked)) link_held_types(ir_[id].type);
    });
    for_declarations(ir_, [&](symbol id) {
      if (is_published(id)) qualify(id);
    });
    name_companions();
    for_declarations(ir_, [&](symbol id) { qualify(id); });
    for (word index = 1; index < ir_.symbol_count(); ++index) {
      if (is_local_value(ir_[symbol{index}].role)) keep_from_hiding(symbol{index});
    }
  }

 private:
  bool is_used_by_other_files(symbol id) const {
    if (part_of(ir_, id) == module_part::tests) return false;
    if (is_written_in_line(ir_, id)) return ir_[id].role == role::class_;
    if (ir_[id].is(flags::keep | flags::connected) || is_public(ir_, id)) return true;
    bool const is_of_host_class = ir_[ir_[id].owner].is(flags::connected);
    return is_of_host_class && (ir_[id].role == role::constructor || !ir_[id].is(flags::private_));
  }

  /// They yield to what the source names.
  void name_companions() {
    companion_namer namer(ir_, [&](symbol owner, std::string const& wanted) {
      std::string text = wanted;
      for (word number = 2; !is_free(text); ++number) text = numbered(wanted, number);
      holders_[ir_.names.intern(text)] = owner;
      return text;
    });
    for_declarations(ir_, [&](symbol id) {
      if (is_nominal(ir_[id].role) && is_published(id)) namer.name_companions(id);
    });
  }

  /// C needs the whole definition of a type that is held by value, so a header that mentions one must have that.
  void link_held_types(type of) {
    type_shape const& shape = ir_[of];
    if (shape.kind == type_kind::function) link_held_types(shape.result);
    if (shape.kind == type_kind::function || native::is_place(ir_, of)) {
      for (type const part : ir_[shape.arguments]) link_held_types(part);
    }
    if (shape.kind != type_kind::nominal || !native::is_scalar(ir_, of) || ir_[shape.declared].is(linked)) return;
    ir_[shape.declared].traits.insert(linked);
    for (symbol const field : fields_of(ir_, shape.declared)) link_held_types(ir_[field].type);
  }

  /// Whether its name comes from the source, and is part of its library's interface.
  bool is_published(symbol id) const { return ir_[id].is(linked) && !ir_[id].is(flags::synthetic); }

  bool is_free(std::string const& text) {
    return !present(holders_.at(ir_.names.find(text))) && !text.ends_with("_t") && !runtime_.may_have(text) &&
           !is_listed(standard_names, text);
  }

  /// The part after its owner's. A name that a pass made may be in angle brackets.
  std::string own_part_of(symbol id) const {
    std::string_view const source = ir_.name_of(id);
    if (source.starts_with('<')) return to_case(source.substr(1, source.size() - 2), letter_case::snake);
    if (ir_[id].role == role::function && ir_[id].is(flags::connected) && !is_nominal(ir_[ir_[id].owner].role)) {
      return "connected_" + host_spelling(ir_, names, id);
    }
    role const kind = ir_[id].role;
    return (kind == role::getter ? "get_" : kind == role::setter ? "set_" : "") + std::string(ir_.spelling(id));
  }

  /// The part before its own. Its owner already has its name.
  std::string prefix_for(symbol id) const {
    symbol const owner = ir_[id].owner;
    bool const is_of_library = ir_.name_of(id) == native::init_name || ir_.name_of(id) == native::test_init_name;
    if (is_of_library) return prefix_of(ir_, ir_[owner].owner);
    return std::string(ir_[owner].role == role::module ? ir_[prefixes_.at(owner)] : ir_.spelling(owner));
  }

  void qualify(symbol id) {
    if (ir_[id].role == role::field && ir_.name_of(id).starts_with('<')) {
      ir_.respell(id, ir_.names.intern(own_part_of(id)));
    }
    if (!has_global_name(ir_[id].role) || !done_.insert(id)) return;
    qualify(ir_[id].owner);
    std::string const wanted = prefix_for(id) + '_' + own_part_of(id);
    if (is_published(id)) report_foreign_holder(id, wanted);
    std::string text = wanted;
    for (word number = 2; !claim_name(id, text); ++number) {
      text = numbered(wanted, number);
      if (runtime_names::is_kept(text)) text.insert(0, "lib");
    }
    if (text != wanted && is_public(ir_, id) && !ir_[id].is(flags::synthetic)) {
      ir_.problems.warn("NameClash", {ir_[id].at},
                        fmt::format("`{}` is taken in C, so this is called `{}`", wanted, text), "rename it");
    }
  }

  /// A library is published alone, so a name that it links by cannot yield to another library's.
  void report_foreign_holder(symbol id, std::string const& wanted) {
    std::vector<std::string> needed{wanted};
    if (is_nominal(ir_[id].role)) {
      for (std::string_view const suffix : type_suffixes) needed.push_back(wanted + std::string(suffix));
    }
    for (std::string const& text : needed) {
      symbol const holder = holders_.at(ir_.names.find(text));
      if (!present(holder)) continue;
      symbol const other = ir_.enclosing(holder, role::library);
      if (other == ir_.enclosing(id, role::library)) continue;
      ir_.problems.error(
          "NameClash", {ir_[id].at},
          fmt::format("in C this needs the name `{}`, which the library `{}` has", text, ir_.name_of(other)),
          "rename it, or one of the libraries");
      return;
    }
  }

  bool claim_name(symbol id, std::string const& text) {
    if (!is_free(text)) return false;
    if (is_nominal(ir_[id].role)) {
      auto const is_available = [&](std::string_view suffix) { return is_free(text + std::string(suffix)); };
      if (!std::ranges::all_of(type_suffixes, is_available)) return false;
      for (std::string_view const suffix : type_suffixes) holders_[ir_.names.intern(text + std::string(suffix))] = id;
    }
    ir_.respell(id, ir_.names.intern(text));
    holders_[ir_.spelled(id)] = id;
    return true;
  }

  void keep_from_hiding(symbol local) {
    name const before = ir_.spelled(local);
    if (!present(holders_.at(before)) && !runtime_.may_have(ir_[before])) return;
    if (!present(replacements_.at(before))) {
      std::string text = std::string(ir_[before]) + '_';
      while (present(ir_.names.find(text))) text += '_';
      replacements_[before] = ir_.names.intern(text);
    }
    ir_.respell(local, replacements_.at(before));
  }

  store& ir_;
  runtime_names runtime_;
  symbol_map<name> prefixes_;
  id_marks<symbol> done_;
  id_map<name, symbol> holders_;
  id_map<name, name> replacements_;
};

}  // namespace detail

struct qualifying : pass {
  static constexpr std::string_view tag = "qualifying";
  using needs = set<named>;
  using adds = set<qualified>;
  using keeps = set<form>;

  static void run(lowering<qualifying>& make) { detail::qualifier(make.ir).qualify_program(); }
};

}  // namespace tempest::c
