// Which names must be qualified, in the library and the type that are being written.
#pragma once

#include <algorithm>
#include <string_view>

#include <tempest/backends/cpp/tables/imports.hpp>
#include <tempest/ir/typing.hpp>

namespace tempest::cpp {

/// A library is one namespace and imports no name, so this only says what is in the way of one.
class name_scope {
 public:
  explicit name_scope(store const& ir) : ir_(ir), taken_(ir, importing) {}

  bool qualifies_all = false;  ///< Set within a module's own namespace, whose names hide the library's.

  symbol library() const { return library_; }
  symbol module() const { return module_; }
  symbol nominal() const { return nominal_; }

  void enter_module(symbol entered) {
    module_ = entered;
    library_ = ir_[entered].owner;
    listed_ = symbol::none;
    taken_.start_file(entered);
  }

  void enter_type(symbol entered) {
    auto const supertypes = ir_[ir_.definition_of(entered).supertypes];
    // Down a chain of interfaces, the members above are already listed.
    bool const extends_last = present(listed_) && supertypes.size() == 1 && ir_[supertypes.front()].declared == listed_;
    nominal_ = listed_ = entered;
    if (extends_last) return add_members_of(entered);
    taken_.start_file(module_);
    for (type const above : ancestry(ir_, ir_[entered].type)) add_members_of(ir_[above].declared);
  }

  void leave_type() { nominal_ = symbol::none; }

  /// Whether a member may hide this member of a module. Accessors and the runtime's members have a `_`.
  bool is_hidden(symbol id) const {
    if (!present(nominal_)) return qualifies_all;
    std::string_view const spelling = ir_.spelling(id);
    if (ir_[nominal_].is(flags::error) &&
        is_listed("ErrorBase StandIn TemperBubble Throwable exception what", spelling)) {
      return true;
    }
    return spelling.find('_') != std::string_view::npos || spelling == "AnyValueBase" || spelling == "Shared" ||
           taken_.is_member(spelling);
  }

  bool is_namespace_hidden(symbol other_library) {
    return qualifies_all || taken_.is_inner(ir_.spelling(other_library));
  }

  /// Whether another namespace may have this function's name. In `std` and the runtime, only a type has a capital.
  bool may_have_namesake(symbol function) const {
    std::string_view const spelling = ir_.spelling(function);
    return std::ranges::none_of(spelling, ascii::is_upper) || ascii::is_upper(spelling.front()) ||
           taken_.is_declared(spelling);
  }

 private:
  void add_members_of(symbol owner) {
    if (ir_.enclosing(owner, role::library) != library_) taken_.add_member(ir_.spelling(owner));
    for (symbol const member : ir_.definition_of(owner).members) taken_.add_member(ir_.spelling(member));
  }

  store const& ir_;
  import_scope taken_;
  symbol library_ = symbol::none, module_ = symbol::none, nominal_ = symbol::none;
  symbol listed_ = symbol::none;  ///< The type whose members `taken_` has.
};

}  // namespace tempest::cpp
