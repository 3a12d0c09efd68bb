// One constructor, up to the point where its object exists. Until then, a local stands in for each field.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <utility>
#include <vector>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/frame.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/classes/private_members.hpp>
#include <tempest/temper/check/flow/flow.hpp>
#include <tempest/temper/check/names/member_table.hpp>
#include <tempest/temper/check/nodes/blocks.hpp>

namespace tempest::temper::detail {

struct needs_of_construction {
  frame& frame_;
  flow& flow_;
  reporter& reporter_;
  member_table& members_;
  private_members& private_members_;
  blocks& blocks_;
  /// The constructor's own statements.
  sequence& code_;
};

class construction : checker_part, needs_of_construction {
 public:
  construction(program_tables& tables, needs_of_construction const& needs)
      : checker_part(tables), needs_of_construction(needs) {
    fields_ = fields_of(ir, frame_.owner);
    level_ = frame_.level;
    for (symbol const field : fields_) {
      symbol const stand_in = make.fresh(ir[private_members_.written_name_of(field)], ir[field].type, flags::mutable_);
      stand_ins_[field] = stand_in;
      facts(stand_in).deferred = true;
      facts(stand_in).fixed = !ir[field].is(flags::mutable_);
      facts(stand_in).level = static_cast<std::uint16_t>(level_);
    }
  }

  std::span<symbol const> all_fields() const { return fields_; }

  symbol stand_in_of(symbol field) const { return stand_ins_.at(field); }

  bool has_object() const { return has_object_; }

  /// Whether these are the constructor's own statements, and not those of a block within it.
  bool is_body(sequence const& code) const { return &code == &code_; }

  /// Whether a `return` in the code at hand would leave the constructor before its object exists.
  bool is_return_early() const { return frame_.level == level_ && !has_object_; }

  /// Whether early returns jump to this label.
  bool is_exit(symbol label) const { return label == exit_; }

  /// The first field that may not have been set, or none.
  symbol find_unset_field() const {
    for (word index = unset_from_; index < fields_.size(); ++index) {
      if (!flow_.is_assigned(stand_in_of(fields_[index]))) return fields_[index];
    }
    return symbol::none;
  }

  /// The local that holds the field called `text`, or none once the object exists.
  symbol use_stand_in(name text, span where) {
    if (has_object_) return symbol::none;
    auto const found = stand_ins_.find(members_.find(ir[frame_.self].type, text));
    if (found == stand_ins_.end()) return symbol::none;
    auto const [field, stand_in] = *found;
    if (frame_.level == level_) return stand_in;
    if (!flow_.is_assigned(stand_in))
      reporter_.report("EarlyThis", where, formatted("a function cannot capture {} until it is set", shown(text)));
    if (!facts(stand_in).fixed) captured_[stand_in] = field;
    return stand_in;
  }

  /// Reports a use of `this` before the object exists.
  ref refuse_this(span where) {
    symbol const unset = find_unset_field();
    return reporter_.fail(
        "EarlyThis", where,
        present(unset)
            ? formatted("the object cannot be used until {} is set", shown(private_members_.written_name_of(unset)))
            : "the object cannot be used until the statement that sets its last property has ended");
  }

  /// Checks a `return` before the object exists, which skips to where the object is made.
  ref return_early(span where) {
    if (symbol const unset = find_unset_field(); present(unset))
      return reporter_.fail("UnsetProperty", where,
                            formatted("this may leave {} unset", shown(private_members_.written_name_of(unset))));
    if (!present(exit_)) exit_ = make.label("fields");
    return make.leave(exit_);
  }

  /// Makes the object if all its fields are set. This is tried between the constructor's own statements.
  void create_object_if_ready() {
    while (unset_from_ < fields_.size() && flow_.is_assigned(stand_in_of(fields_[unset_from_]))) ++unset_from_;
    if (unset_from_ == fields_.size() && !has_object_ && !present(exit_)) create_object();
  }

  /// Makes the object after the constructor's last statement, which is where early returns go.
  void create_object_at_end() {
    if (present(exit_)) code_ = {{make(labelled{exit_, blocks_.finish(code_)}, type::void_)}};
    create_object();
  }

 private:
  using statement_places = std::unordered_map<symbol, word>;

  /// Appends `construct`. A stand-in that one plain statement sets becomes a `let`, or disappears if its value can go
  /// straight to `construct`.
  void create_object() {
    has_object_ = true;
    if (!captured_.empty()) {
      for (ref& item : code_.items) item = redirect_closures(item);
    }
    statement_places const set_at = find_sole_assignments();
    refs values = take_field_values(set_at), kept;
    for (word index = 0; index < values.size(); ++index) {
      if (present(values[index])) continue;
      symbol const stand_in = stand_in_of(fields_[index]);
      if (auto const found = set_at.find(stand_in); found != set_at.end()) {
        ref& item = code_.items[found->second];
        ir[stand_in].flags = ir[stand_in].flags - flags::mutable_;
        item = ir.add(let{stand_in, ir.as<assign>(item).value}, type::void_, ir.position_of(item));
      } else {
        kept.push_back(make.bind(stand_in));
      }
      values[index] = code_.ended ? reporter_.fail_quietly() : make.read(stand_in);
    }
    if (present(object_)) kept.push_back(make.bind(object_, make.null(ir[object_].type)));
    for (ref const item : code_.items) {
      if (present(item)) kept.push_back(item);
    }
    kept.push_back(make(construct{ir.sequence(values)}, type::void_));
    if (present(object_)) kept.push_back(make.write(object_, make(some{make.read(frame_.self)}, ir[object_].type)));
    code_.items = std::move(kept);
  }

  /// The constructor's own statements that are the only assignments of their variables.
  statement_places find_sole_assignments() {
    statement_places set_at;
    for (word index = 0; index < code_.items.size(); ++index) {
      if (!ir.is<assign>(code_.items[index])) continue;
      symbol const variable = ir.as<assign>(code_.items[index]).variable;
      if (!facts(variable).rewritten) set_at[variable] = index;
    }
    return set_at;
  }

  /// For each field, the value that can go straight to `construct`, or none. Its assignment is blanked out.
  refs take_field_values(statement_places const& set_at) {
    refs values(fields_.size());
    auto const take_if = [&](word index, auto is_free) {
      symbol const stand_in = stand_in_of(fields_[index]);
      auto const found = set_at.find(stand_in);
      if (present(values[index]) || found == set_at.end() || facts(stand_in).read) return;
      ref const value = ir.as<assign>(code_.items[found->second]).value;
      if (!is_free(value, found->second)) return;
      values[index] = value;
      code_.items[found->second] = ref::none;
    };
    for (word index = 0; index < values.size(); ++index) {
      take_if(index, [this](ref value, word) { return ir.effects_of(value) == effects::none; });
    }
    // `construct` reads the stand-ins in order, so a value that may assign an earlier one must run before it.
    auto const is_set_plainly = [&](symbol field) { return set_at.contains(stand_in_of(field)); };
    auto const steady_fields = std::ranges::find_if_not(fields_, is_set_plainly) - fields_.begin();
    bool const has_closures =
        std::ranges::any_of(code_.items, [this](ref item) { return ir.has(item, effects::closes); });
    effects const assigning = has_closures ? effects::assigns | effects::calls : effects::assigns;
    for (word index = count_of(values); index-- > 0;) {
      while (!code_.items.empty() && !present(code_.items.back())) code_.items.pop_back();
      take_if(index, [&](ref value, word place) {
        return place + 1 == code_.items.size() && (index < steady_fields || !ir.has(value, assigning));
      });
    }
    return values;
  }

  /// Makes the closures that may outlive a stand-in use the field, once `object_` holds the object.
  ref redirect_closures(ref node) {
    if (!ir.has(node, effects::closes)) return node;
    if (ir.is<lambda>(node))
      return rewrite(ir, node, search::everything(), [this](ref each) { return redirect_access(each); });
    bool const calls_at_once = ir.is<operation>(node) && any(about(ir.as<operation>(node).id).does, effects::calls);
    return map_children(ir, node, [&](ref child) {
      if (!calls_at_once || !ir.is<lambda>(child)) return redirect_closures(child);
      return map_children(ir, child, [this](ref body) { return redirect_closures(body); });
    });
  }

  ref redirect_access(ref node) {
    auto const found = ir.is<get, assign>(node) ? captured_.find(first_symbol(ir, node)) : captured_.end();
    if (found == captured_.end()) return node;
    auto const [stand_in, field] = *found;
    temporarily const place(make.at, ir.position_of(node));
    type const own = ir[frame_.self].type;
    if (!present(object_)) object_ = make.fresh("object", ir.types.nullable(own), flags::mutable_);
    ref const is_unmade = make(is_null{make.read(object_)}, type::boolean);
    ref const object = make(non_null{make.read(object_)}, own);
    if (ir.is<get>(node))
      return make(if_{is_unmade, node, make(get_field{object, field}, ir.type_of(node))}, ir.type_of(node));
    sequence code;
    ref const value = blocks_.hold(code, ir.as<assign>(node).value, "value");
    blocks_.append(code, make.branch(is_unmade, make.statements({make.write(stand_in, value)}),
                                     make.statements({make(set_field{object, field, value}, type::void_)})));
    return blocks_.finish(code);
  }

  std::vector<symbol> fields_;
  std::unordered_map<symbol, symbol> stand_ins_;  ///< By field.
  word level_ = 0;                                ///< Of the constructor's frame.
  word unset_from_ = 0;                           ///< The fields before this one are set.
  symbol exit_ = symbol::none;                    ///< Where an early `return` goes.
  bool has_object_ = false;
  std::unordered_map<symbol, symbol> captured_;  ///< The field of each `var` stand-in that a function uses.
  symbol object_ = symbol::none;                 ///< For those functions: null, and then the object.
};

}  // namespace tempest::temper::detail
