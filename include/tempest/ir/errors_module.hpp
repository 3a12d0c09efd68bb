// What passes and front ends need of std's module `errors`.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/ir/coder.hpp>
#include <tempest/ir/errors.hpp>
#include <tempest/support/spelling.hpp>

namespace tempest::detail {

/// A place as an error's report gives it. Empty for none.
inline std::string place_text(store const& ir, position at) {
  place const found = ir.sources.locate(at);
  if (found.line == 0) return "";
  return std::string(found.path) + ':' + std::to_string(found.line) + ':' + std::to_string(found.column);
}

class errors_module {
 public:
  /// The program has the module.
  explicit errors_module(coder& make)
      : id(find_std_module(make.ir, errors_module_path)),
        root(make.ir[find_error_root(make.ir)].type),
        make_(make),
        ir_(make.ir) {}

  symbol const id;
  type const root;             ///< Error.
  symbol user = symbol::none;  ///< The module whose code is being made. It imports what that mentions.

  /// Whether the program has the module, and the pass with this tag has not yet had it.
  static bool awaits(store const& ir, std::string_view tag) {
    return ir.may_have(op_group::causes) && present(find_error_root(ir)) &&
           !is_listed(ir.attribute_of(find_std_module(ir, errors_module_path), passes_key), tag);
  }

  /// Notes that the pass has had it, and makes std the first library, so that any may import it.
  void start(std::string_view tag) {
    std::string const done = std::string(ir_.attribute_of(id, passes_key)) + ' ' + std::string(tag);
    std::erase_if(ir_.definition_of(id).attributes, [this](attribute each) { return ir_[each.key] == passes_key; });
    ir_.add_attribute(id, passes_key, std::string_view(done).substr(done.starts_with(' ') ? 1 : 0));
    auto const library = std::ranges::find(ir_.libraries, ir_[id].owner);
    std::rotate(ir_.libraries.begin(), library, library + 1);
  }

  symbol member(std::string_view called) const { return member_named(ir_, id, called); }

  ref call_of(std::string_view function, std::initializer_list<ref> arguments) {
    add_import(ir_, user, id);
    return make_.call_of(member(function), arguments);
  }

  ref new_error(std::string_view error_class, std::initializer_list<ref> fields) {
    add_import(ir_, user, id);
    symbol const made = member(error_class);
    return make_(new_{own_member(ir_, made, role::constructor), ir_.sequence(fields)}, ir_[made].type);
  }

  /// Every class and interface below Error, and that itself.
  std::vector<symbol> error_types() const {
    std::vector<symbol> found;
    for_declarations(ir_, [&](symbol each) {
      if (is_nominal(ir_[each].role) && is_error_type(ir_, ir_[each].type)) found.push_back(each);
    });
    return found;
  }

 private:
  static constexpr std::string_view passes_key = "lowered_by";

  coder& make_;
  store& ir_;
};

}  // namespace tempest::detail
