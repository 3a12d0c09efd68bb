// Declares the classes whose fields stand for locals, and reads and sets those fields.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include <tempest/analysis/references.hpp>
#include <tempest/ir/factory.hpp>
#include <tempest/support/id_tables.hpp>
#include <tempest/support/spelling.hpp>

namespace tempest::detail {

/// A class that a pass has made. Its constructor takes nothing, and leaves each field blank.
struct frame_class {
  symbol id = symbol::none, constructor = symbol::none;
  std::vector<symbol> fields{};
};

class frame_classes {
 public:
  explicit frame_classes(factory& make) : make_(make), ir_(make.ir) {}

  /// A class in the module of `user`, with a field for each of the locals.
  frame_class declare(std::string_view title, symbol user, std::span<symbol const> locals) {
    flags const marks = flags::synthetic | (ir_[user].role == role::test ? flags::test_only : flags::none) |
                        (ir_[user].flags & flags::test_only) | (ir_[ir_[user].owner].flags & flags::test_only);
    symbol const module = ir_.enclosing(user, role::module);
    frame_class made{ir_.declare({role::class_, marks, ir_.names.intern(title), type::none, module, make_.at})};
    std::vector<ref> blanks;
    field_names_.clear();
    for (symbol const local : locals) {
      type const stored = stored_type(ir_[local].type);
      flags const field_flags = flags::synthetic | flags::mutable_;
      made.fields.push_back(ir_.declare({role::field, field_flags, field_name(local), stored, made.id, ir_[local].at}));
      blanks.push_back(blank(stored));
    }
    type const signature = ir_.types.function(types::none, type::void_);
    made.constructor = ir_.declare(
        {role::constructor, flags::synthetic, ir_.names.intern("constructor"), signature, made.id, make_.at});
    symbol const receiver = make_.fresh("this", ir_[made.id].type, flags::none, role::receiver);
    ir_.definition_of(made.constructor).receiver = receiver;
    ir_.definition_of(made.constructor).body = make_.statements({make_(construct{ir_.sequence(blanks)}, type::void_)});
    return made;
  }

  /// What the field of the object in `frame` holds, as the type that its local had.
  ref load(symbol frame, symbol field, type wanted) {
    type const stored = ir_[field].type;
    ref const held = make_(get_field{make_.read(frame), field}, stored);
    if (wanted == stored) return held;
    return stored == type::any ? make_(downcast{held}, wanted) : make_(non_null{held}, wanted);
  }

  ref save(symbol frame, symbol field, ref value) {
    type const stored = ir_[field].type, given = ir_.type_of(value);
    if (stored != given && given != type::never) {
      value = stored == type::any ? make_(upcast{value}, stored) : make_(some{value}, stored);
    }
    return make_(set_field{make_.read(frame), field, value}, type::void_);
  }

 private:
  /// What a field of this type holds until it is set, or none if the type has nothing to offer.
  ref blank(type of) {
    if (of == type::boolean) return make_.boolean(false);
    if (of == type::int32) return make_.int32(0);
    if (of == type::int64) return make_.int64(0);
    if (of == type::float64) return make_.float64(0);
    if (of == type::string) return make_.string("");
    if (of == type::any) return make_(upcast{make_.boolean(false)}, of);
    return ir_.types.is_nullable(of) ? make_.null(of) : ref::none;
  }

  /// The class is not generic, so a type that is open is kept as AnyValue.
  type stored_type(type of) {
    if (ir_[of].is_open != 0) return type::any;
    return present(blank(of)) ? of : ir_.types.nullable(of);
  }

  /// A block may have several locals of one name, but members of one name would be one property.
  name field_name(symbol local) {
    name wanted = ir_[local].name;
    if (field_names_.insert(wanted)) {
      last_numbers_[wanted] = 1;
      return wanted;
    }
    word number = last_numbers_.at(wanted);
    while (!field_names_.insert(wanted)) wanted = ir_.names.intern(numbered(ir_.name_of(local), ++number));
    last_numbers_[ir_[local].name] = number;
    return wanted;
  }

  factory& make_;
  store& ir_;
  id_marks<name> field_names_;  ///< Of the class being declared.
  id_map<name, word> last_numbers_;
};

}  // namespace tempest::detail
