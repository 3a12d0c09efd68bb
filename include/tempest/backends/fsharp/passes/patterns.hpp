// Makes a match of each chain of tests for cases and nulls, once the passes that need plain statements have run.
//
//     if (t is Leaf) return 0; else if (t.left is Leaf && t.value > 0) return t.value; else { let l = t.left; f(l); }
//  => match t { Leaf => return 0, Node(Leaf, value, _) if value > 0 => return value, Node(l, _, _) => f(l) }
//
// F# warns of an arm that is missing or can never run, so the result has neither.
#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include <tempest/backends/fsharp/passes/pattern_table.hpp>
#include <tempest/passes/lower/statement_form.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::fsharp {

namespace detail {

/// For one chain.
class chain_reader {
 public:
  chain_reader(factory& make, sum_cases& cases) : make_(make), ir_(make.ir), table_(make.ir, cases) {}

  std::vector<ref> subjects;  ///< Reads of constants.

  struct arm {
    pattern_table::row parts{};
    ref guard = ref::none, body = ref::none;
  };

  /// None if a match would say no more than the `if` does.
  std::vector<arm> read(ref chain) {
    type const result = ir_.type_of(chain);
    bool const is_statement = result == type::void_ || result == type::never;
    ref rest = chain;
    while (ir_.is<if_>(rest) && read_link(ir_.as<if_>(rest))) rest = ir_.as<if_>(rest).otherwise;
    if (arms_.empty()) return {};
    current_ = {};
    is_guarded_ = false;
    if (is_statement && !ir_.is<block>(rest)) rest = present(rest) ? make_.statements({rest}) : make_.statements({});
    finish_arm({}, rest);
    if (table_.is_useful(certain_, {})) arms_.push_back({.body = make_(panic{}, type::never)});
    return table_.is_exhausted() || !(tests_cases_ || binds_) ? std::vector<arm>() : std::move(arms_);
  }

  ref pattern_of(arm const& of, std::size_t column) {
    return pattern_of(column < of.parts.size() ? of.parts[column] : 0);
  }

 private:
  /// What reading a part of a subject may be taken to show.
  enum class trust : std::uint8_t { nothing, its_form, its_subject };

  void add_conjuncts(ref condition, std::vector<ref>& into) const {
    if (!ir_.is<and_>(condition)) return into.push_back(condition);
    ir_.for_children(condition, [&](ref side) { add_conjuncts(side, into); });
  }

  bool read_link(if_ link) {
    std::vector<ref> tests;
    add_conjuncts(link.condition, tests);
    current_ = {};
    std::vector<ref> guards;
    bool may_pass = true;  // A test may go ahead of guards that do nothing.
    for (ref const test : tests) {
      is_guarded_ = !guards.empty();
      if (may_pass && try_take_test(test)) continue;
      guards.push_back(test);
      may_pass = may_pass && ir_.effects_of(test) == effects::none;
    }
    if (guards.size() == tests.size()) return false;
    is_guarded_ = !guards.empty();
    finish_arm(guards, link.then);
    return true;
  }

  /// Returns whether the test has become part of the arm's pattern.
  bool try_take_test(ref test) {
    auto const requires_of = [&](ref value, trust level, value_form wanted) {
      word const found = part_read_by(value, level);
      return found != 0 && table_.require(found, wanted);
    };
    if (ir_.is<is_type>(test)) {
      auto const [value, target] = ir_.as<is_type>(test);
      bool const is_case =
          form_of(ir_, target) == data_form::case_ && form_of(ir_, ir_.type_of(value)) == data_form::union_;
      if (!is_case || !requires_of(value, trust::its_subject, {value_form::sort::record, ir_[target].declared}))
        return false;
      tests_cases_ = true;
      return true;
    }
    bool const is_negated = is_operation(ir_, test, op::boolean_not);
    if (ref const positive = is_negated ? ir_[ir_.as<operation>(test).operands].front() : test;
        ir_.is<is_null>(positive)) {
      ref const value = ir_.as<is_null>(positive).value;
      return is_option(ir_.type_of(value)) &&
             requires_of(value, arms_.empty() ? trust::its_subject : trust::its_form,
                         {is_negated ? value_form::sort::some : value_form::sort::null});
    }
    if (!is_operation(ir_, test, op::int32_eq) && !is_operation(ir_, test, op::int64_eq) &&
        !is_operation(ir_, test, op::string_eq))
      return false;
    auto const sides = ir_[ir_.as<operation>(test).operands];
    return is_constant(ir_, sides[1]) &&
           requires_of(sides[0], trust::its_form, {value_form::sort::literal, symbol::none, sides[1]});
  }

  /// A type parameter's null may be held in another way.
  bool is_option(type of) const {
    return ir_.types.is_nullable(of) && ir_.types.kind(ir_.types.argument(of)) != type_kind::parameter;
  }

  /// 0 unless it reads a part of a subject.
  word part_read_by(ref node, trust level) {
    if (ir_.is<get>(node)) return subject_read_by(node, level);
    value_form wanted{value_form::sort::some};
    std::size_t place = 0;
    ref whole = ir_.is<non_null>(node) ? ir_.as<non_null>(node).value : ref::none;
    if (ir_.is<get_field>(node)) {
      symbol const field = ir_.as<get_field>(node).field;
      wanted = {value_form::sort::record, ir_[field].owner};
      whole = ir_.as<get_field>(node).object;
      if (ir_.is<downcast>(whole)) whole = ir_.as<downcast>(whole).value;
      bool const may_differ = ir_.types.is_nullable(ir_[field].type) && !is_option(ir_[field].type);
      if (may_differ || form_of(ir_, wanted.record) == data_form::object ||
          !present(record_instance(ir_, wanted.record, ir_.type_of(whole))))
        return 0;
      std::vector<symbol> const fields = fields_of(ir_, wanted.record);
      place = static_cast<std::size_t>(std::ranges::find(fields, field) - fields.begin());
    } else if (!present(whole) || !is_option(ir_.type_of(whole))) {
      return 0;
    }
    word const outer = part_read_by(whole, level);
    if (outer == 0 || ((level == trust::nothing || is_guarded_) && table_[outer].shape.is == value_form::sort::any))
      return 0;
    return table_.require(outer, wanted) ? table_[outer].within[place] : 0;
  }

  word subject_read_by(ref read, trust level) {
    symbol const variable = first_symbol(ir_, read);
    if (auto const named = names_.find(variable); named != names_.end()) return named->second;
    auto const found = std::ranges::find_if(subjects, [&](ref each) { return is_read_of(ir_, each, variable); });
    auto const column = static_cast<std::size_t>(found - subjects.begin());
    if (found == subjects.end()) {
      if (level != trust::its_subject || ir_[variable].is(flags::mutable_)) return 0;
      subjects.push_back(read);
    }
    return part_in(column);
  }

  word part_in(std::size_t column) {
    if (current_.parts.size() <= column) current_.parts.resize(column + 1);
    if (current_.parts[column] == 0) current_.parts[column] = table_.add(ir_.type_of(subjects[column]));
    return current_.parts[column];
  }

  /// Gives each subject the one form that the arms so far leave it, if there is just one.
  void narrow_by_elimination() {
    for (std::size_t column = 0; column < subjects.size() && !certain_.empty(); ++column) {
      word const own = part_in(column);
      if (table_[own].shape.is != value_form::sort::any) continue;
      std::vector<value_form> left = table_.forms_of(table_[own].of);
      pattern_table::row trial = current_.parts;
      std::erase_if(left, [&](value_form each) {
        trial[column] = table_.add(table_[own].of);
        table_.require(trial[column], each);
        return !table_.is_useful(certain_, trial);
      });
      if (left.size() == 1) table_.require(own, left.front());
    }
  }

  /// The block without its first `let`s, if they name parts of the subject.
  ref without_bindings(ref body) {
    if (!ir_.is<block>(body)) return body;
    auto steps = ir_[ir_.as<block>(body).statements];
    for (; !steps.empty() && ir_.is<let>(steps.front()); steps = steps.subspan(1)) {
      auto const [variable, value] = ir_.as<let>(steps.front());
      bool const may_bind = present(value) && !ir_.is<get>(value) && !ir_[variable].is(flags::mutable_);
      word const found = may_bind ? part_read_by(value, trust::its_form) : 0;
      if (found == 0 || present(table_[found].bound)) break;
      table_[found].bound = variable;
      names_.emplace(variable, found);
      binds_ = true;
    }
    return make_.rebuild(body, block{ir_.sequence(steps)});
  }

  ref with_names(ref node) {
    word const found = ir_.is<get_field, non_null>(node) ? part_read_by(node, trust::nothing) : 0;
    if (found == 0) return map_children(ir_, node, [&](ref child) { return with_names(child); });
    ref const named = unconverted(ir_, node);
    symbol const source = ir_.is<get>(named) ? first_symbol(ir_, named) : ir_.as<get_field>(named).field;
    if (!present(table_[found].bound)) table_[found].bound = make_.fresh(ir_.name_of(source), table_[found].of);
    binds_ = true;
    return make_.read(table_[found].bound);
  }

  void finish_arm(std::span<ref const> guards, ref body) {
    narrow_by_elimination();
    body = without_bindings(body);
    if (table_.is_useful(certain_, current_.parts)) {
      for (ref const test : guards) {
        current_.guard =
            present(current_.guard) ? make_(and_{current_.guard, with_names(test)}, type::boolean) : with_names(test);
      }
      current_.body = with_names(body);
      if (guards.empty()) certain_.push_back(current_.parts);
      arms_.push_back(current_);
    }
    names_.clear();
  }

  ref pattern_of(word index) {
    pattern_table::part const whole = table_[index];
    std::vector<ref> within;
    within.reserve(whole.within.size());
    for (word const each : whole.within) within.push_back(pattern_of(each));
    ref made = whole.shape.literal;
    if (whole.shape.is == value_form::sort::null) made = make_.null(whole.of);
    if (whole.shape.is == value_form::sort::some) made = make_(some_pattern{within.front()}, type::void_);
    if (whole.shape.is == value_form::sort::record)
      made = make_(record_pattern{whole.shape.record, ir_.sequence(within)}, type::void_);
    if (present(whole.bound)) return make_(bind_pattern{whole.bound, made}, type::void_);
    return present(made) ? made : make_(any_pattern{}, type::void_);
  }

  factory& make_;
  store& ir_;
  pattern_table table_;
  std::vector<arm> arms_;
  std::vector<pattern_table::row> certain_;  ///< Those without guards.
  arm current_;
  std::map<symbol, word> names_;  ///< The current arm's `let`s that its pattern has taken.
  bool is_guarded_ = false;  ///< Whether what is being read may rely on a guard, and so shows nothing of the pattern.
  bool tests_cases_ = false, binds_ = false;
};

class match_maker {
 public:
  explicit match_maker(factory& make) : make_(make), ir_(make.ir), cases_(make.ir) {}

  ref lower(symbol owner, ref node) {
    if (ir_.is<if_>(node) && may_start(ir_.as<if_>(node).condition)) node = as_match(owner, node);
    return map_children(ir_, node, [&](ref child) { return ir_.height_of(child) > 2 ? lower(owner, child) : child; });
  }

 private:
  bool may_start(ref test) const {
    if (ir_.is<and_>(test)) return may_start(ir_.as<and_>(test).left);
    if (is_operation(ir_, test, op::boolean_not)) return may_start(ir_[ir_.as<operation>(test).operands].front());
    return ir_.is<is_type, is_null>(test);
  }

  ref as_match(symbol owner, ref chain) {
    make_.at = ir_.position_of(chain);
    chain_reader reader(make_, cases_);
    std::vector<chain_reader::arm> const found = reader.read(chain);
    if (found.empty()) return chain;
    std::size_t const width = reader.subjects.size();
    symbol const tuple = width == 1 ? symbol::none : tuple_of(ir_.enclosing(owner, role::module), width);
    std::vector<ref> arms;
    for (chain_reader::arm const& each : found) {
      std::vector<ref> columns;
      while (columns.size() < width) columns.push_back(reader.pattern_of(each, columns.size()));
      ref const pattern =
          width == 1 ? columns.front() : make_(record_pattern{tuple, ir_.sequence(columns)}, type::void_);
      arms.push_back(make_(match_arm{pattern, each.guard, each.body}, ir_.type_of(each.body)));
    }
    ref subject = reader.subjects.front();
    if (width > 1) {
      std::vector<type> held;
      for (ref const each : reader.subjects) held.push_back(ir_.type_of(each));
      subject = make_(new_{own_member(ir_, tuple, role::constructor), ir_.sequence(reader.subjects)},
                      ir_.types.nominal(tuple, ir_.types.sequence(held)));
    }
    return make_(match_{subject, ir_.sequence(arms)}, ir_.type_of(chain));
  }

  symbol tuple_of(symbol module, std::size_t width) {
    symbol& tuple = tuples_[{module, width}];
    if (present(tuple)) return tuple;
    auto const called = [&](std::string_view stem, std::size_t number) {
      return ir_.names.intern(std::string(stem) + std::to_string(number));
    };
    tuple = ir_.declare(
        {role::class_, flags::record | flags::tuple | flags::synthetic, called("Subjects", width), type::none, module});
    std::vector<symbol> parameters;
    while (parameters.size() < width) {
      parameters.push_back(
          ir_.declare({role::type_parameter, flags::none, called("T", parameters.size()), type::none, tuple}));
      ir_.declare({role::field, flags::none, called("item", parameters.size()), ir_[parameters.back()].type, tuple});
    }
    ir_.set_type_parameters(tuple, parameters);
    add_record_constructor(ir_, tuple);
    return tuple;
  }

  factory& make_;
  store& ir_;
  sum_cases cases_;
  std::map<std::pair<symbol, std::size_t>, symbol> tuples_;
};

}  // namespace detail

struct patterns : pass {
  static constexpr std::string_view tag = "fsharp_patterns";
  using needs = set<statement_form>;
  using forbids = set<named>;
  using removes = set<statement_form>;
  using adds = set<match_, match_arm, any_pattern, bind_pattern, record_pattern, some_pattern>;

  static void run(lowering<patterns>& make) {
    detail::match_maker maker(make);
    rewrite_bodies(make.ir, search::everything(), [&](symbol owner, ref body) { return maker.lower(owner, body); });
  }
};

}  // namespace tempest::fsharp
