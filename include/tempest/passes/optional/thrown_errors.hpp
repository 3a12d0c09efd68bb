// Writes out all that errors imply, so that a target only has to throw and catch them.
//
//     read(path) catch (e) { throw new BadSetup() }                 counts[key]
//  => read(path) catch (e) { throw causedBy(new BadSetup(), e) }    counts[key] orelse throw new MissingKey(key)
//
// It also gives error classes their messages, and makes a top level or a test that fails report why. In a program where
// only std uses errors, core's operations keep their plain bubbles, and so a library needs no std for them.
#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include <tempest/passes/optional/errors/throws.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest {

namespace detail {

class error_lowering {
 public:
  error_lowering(store& ir, target_rules const& rules) : ir_(ir), rules_(rules), make_(ir), errors_(make_) {}

  void run(std::string_view tag) {
    errors_.start(tag);
    survey();
    std::vector<symbol> const error_types = errors_.error_types();
    for (symbol const each : error_types) add_message(each);
    throw_writer throws(make_, errors_);
    rewrite_bodies(ir_, search::everything(), [&](symbol owner, ref body) {
      errors_.user = ir_.enclosing(owner, role::module);
      bool const is_in_std = ir_[errors_.user].owner == ir_[errors_.id].owner;
      if (!is_in_std && !is_used_) return body;
      throws.explains_failures = !is_in_std;
      throws.notes_places = !is_in_std && (ir_.notes_places || may_fail_to_load_);
      body = throws.write(owner, body);
      if (is_in_std || !ir_.has(body, effects::bubbles)) return body;
      if (ir_[owner].role == role::test) return reporting_test(body);
      return ir_[owner].role == role::module
                 ? map_children_with(ir_, body, effects::bubbles, [this](ref step) { return reporting_step(step); })
                 : body;
    });
    for (symbol const each : error_types) mark_and_rename(each);
  }

 private:
  void survey() {
    for (symbol const library : ir_.libraries) {
      if (library == ir_[errors_.id].owner) continue;
      for (symbol const module : ir_.definition_of(library).members) {
        is_used_ = is_used_ || std::ranges::count(ir_.definition_of(module).imports, errors_.id) != 0 ||
                   looks_or_throws(module);
        may_fail_to_load_ = may_fail_to_load_ || ir_.has(ir_.definition_of(module).body, effects::bubbles);
      }
    }
  }

  /// For a module that handles errors without naming a declaration of `errors`.
  bool looks_or_throws(symbol module) const {
    bool found = false;
    for_declarations(ir_, module, [&](symbol each) {
      found = found || present(ir_.definition_of(each).throws);
      walk(ir_, ir_.definition_of(each).body, search::for_optional_operations(),
           [&](ref node) { found = found || is_operation(ir_, node, op::caught); });
    });
    return found;
  }

  void add_message(symbol nominal) {
    bool const is_own_class = ir_[nominal].role == role::class_ && !ir_[nominal].is(flags::connected);
    if (is_own_class) add_default_message(make_, nominal, ir_[errors_.root].declared);
  }

  void mark_and_rename(symbol nominal) {
    ir_[nominal].flags = ir_[nominal].flags | flags::error;
    // Several targets have an Error of their own.
    std::string called = ir_[nominal].type == errors_.root ? "TemperError" : std::string(ir_.name_of(nominal));
    if (called.ends_with("Error")) called.replace(called.size() - 5, 5, rules_.naming.error_suffix);
    ir_[nominal].name = ir_.names.intern(called);
    ir_.respell(nominal, ir_[nominal].name);
  }

  /// Starts a handler, and gives the error and its report.
  std::pair<ref, ref> start_report(std::vector<ref>& steps, position at) {
    make_.at = at;
    ref const error = make_.held(errors_.call_of("errorOf", {make_.apply(op::caught, {}, type::any)}), steps, "error");
    return {error, errors_.call_of("report", {error, make_.string(place_text(ir_, at))})};
  }

  ref reporting_test(ref body) {
    std::vector<ref> steps;
    ref const report = start_report(steps, ir_.position_of(body)).second;
    ref const handler = make_.after(steps, make_.give(make_(some{report}, ir_.types.nullable(type::string))));
    return make_.statements({make_(or_else{body, handler}, ir_.type_of(body))});
  }

  ref reporting_step(ref step) {
    if (ir_.is<let>(step))
      return make_.rebuild(step, let{ir_.as<let>(step).variable, reporting_step(ir_.as<let>(step).value)});
    std::vector<ref> steps;
    auto [error, report] = start_report(steps, ir_.position_of(step));
    if (rules_.own.errors) {
      error =
          errors_.call_of("causedBy", {make_.as_type(errors_.new_error("Unhandled", {report}), errors_.root), error});
    } else {
      steps.push_back(make_.apply(rules_.own.failure_notes ? op::note_failure : op::log, {report}));
    }
    return make_(or_else{step, make_.after(steps, make_(bubble{error}, type::never))}, ir_.type_of(step));
  }

  store& ir_;
  target_rules const& rules_;
  coder make_;
  errors_module errors_;
  bool is_used_ = false;  ///< Whether a library other than std uses errors.
  bool may_fail_to_load_ = false;
};

}  // namespace detail

struct thrown_errors : pass {
  static constexpr std::string_view tag = "thrown_errors";
  using forbids = set<named>;
  using adds = set<or_else>;

  static bool has_work(store const& ir, target_rules const& /*rules*/) {
    return detail::errors_module::awaits(ir, tag);
  }
  static void run(lowering<thrown_errors>& make) { detail::error_lowering(make.ir, make.rules).run(tag); }
};

}  // namespace tempest
