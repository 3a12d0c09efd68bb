// For `prune`: which declarations anything reaches, and which of those the product does.
#pragma once

#include <memory>
#include <span>
#include <utility>
#include <vector>

#include <tempest/analysis/references.hpp>
#include <tempest/ir/hierarchy.hpp>
#include <tempest/ir/skippable.hpp>
#include <tempest/passes/optimise/prune/shared_work.hpp>

namespace tempest::detail {

/// Tidies each body as it reaches it, so that dropped code reaches nothing.
class reach {
 public:
  /// It uses up `store::prepared`, which is about the program before anything is dropped.
  reach(store& ir, body_tidier& tidier) : ir_(ir), tidier_(tidier), prepared_(std::exchange(ir.prepared, {})) {
    for (symbol const library : ir.libraries) {
      for (symbol const module : ir.definition_of(library).members) survey_module(module);
    }
    for_declarations(ir, [&](symbol id) {
      if (ir[id].role == role::module || ir[id].role == role::test) {
        mark_live(id);
      } else if (is_root(id)) {
        expose(id);
      }
    });
    for (std::size_t next = 0; next < live_.size(); ++next) explore(live_[next]);
    find_product();
  }

  bool is_live(symbol id) const { return facts_.at(id).is_live; }
  bool is_in_product(symbol id) const { return facts_.at(id).is_in_product; }

  /// Whether live code or host code may assign a variable or field, or it needs that to have a value.
  bool may_change(symbol id) const {
    return facts_.at(id).is_assigned || facts_.at(id).is_exposed ||
           (ir_[id].role == role::field && dispatched_.contains(ir_[id].name) && inherits(ir_[id].owner));
  }

  /// What a live declaration uses; for a module, what its top level does apart from harmless initialisers.
  std::span<symbol_mention const> mentions_of(symbol id) const {
    return std::span(mentions_).subspan(facts_.at(id).first_mention, facts_.at(id).mention_count);
  }

 private:
  struct facts {
    ref initialiser = ref::none;  ///< Of a variable, if it may be skipped.
    word first_mention = 0, mention_count = 0;
    bool is_live = false, is_in_product = false, is_assigned = false;
    bool is_exposed = false;   ///< Whether host code can get at it.
    bool is_anchored = false;  ///< Whether a variable's initialiser must run just where it stands.
  };

  bool inherits(symbol nominal) const { return present(ir_.definition_of(nominal).supertypes); }

  bool is_root(symbol id) const {
    declaration const& declared = ir_[id];
    return declared.role == role::module || declared.role == role::test || declared.is(flags::keep) ||
           (declared.is(flags::exported) && ir_[declared.owner].role == role::module);
  }

  void record(symbol id, std::span<symbol_mention const> used) {
    facts_[id].first_mention = count_of(mentions_);
    facts_[id].mention_count = count_of(used);
    mentions_.insert(mentions_.end(), used.begin(), used.end());
  }

  /// Gives what the tidied declaration mentions.
  std::span<symbol_mention const> tidy(symbol id) {
    ref& body = ir_.definition_of(id).body;
    if (auto const known = prepared_ ? prepared_->tidy(ir_, id) : std::nullopt) {
      body = known->body;
      return known->mentions;
    }
    body = tidier_.tidy(id, body);
    return tidier_.mentions();
  }

  void survey_module(symbol module) {
    for (symbol const member : ir_.definition_of(module).members) {
      if (!is_nominal(ir_[member].role)) continue;
      for (type const above : ir_[ir_.definition_of(member).supertypes]) {
        if (ir_[ir_[above].declared].is(flags::sealed)) link(cases_[ir_[above].declared], member);
      }
    }
    ref& body = ir_.definition_of(module).body;
    if (!present(body)) return;
    tidy(module);
    std::vector<ref> certain;
    ir_.for_children(body, [&](ref step) {
      if (!ir_.is<let>(step) || ir_[first_symbol(ir_, step)].role != role::variable) return certain.push_back(step);
      auto const [variable, value] = ir_.as<let>(step);
      bool const is_marked = is_marked_skippable(ir_, variable);
      bool const may_skip = is_marked || is_harmless(ir_.effects_of(value));
      facts_[variable].is_assigned = !present(value);
      facts_[variable].is_anchored = !is_marked && (!may_skip || ir_.has(value, effects::reads | effects::reads_var));
      if (may_skip) {
        facts_[variable].initialiser = value;
      } else {
        certain.push_back(value);
      }
    });
    tidier_.survey(module, node_factory(ir_).statements(certain));
    record(module, tidier_.mentions());
  }

  /// Lists are linked through `links_`, by one more than an index.
  void link(word& head, symbol id) {
    links_.emplace_back(id, head);
    head = count_of(links_);
  }

  template <class Visit>
  void for_linked(word head, Visit&& visit) {
    for (; head != 0; head = links_[head - 1].second) visit(symbol{links_[head - 1].first});
  }

  void mark_live(symbol id) {
    if (!std::exchange(facts_[id].is_live, true)) live_.push_back(id);
  }

  /// Host code may use the public members of every type that a signature shows it.
  void expose(symbol root) {
    for (std::vector<symbol> pending{root}; !pending.empty();) {
      symbol const id = pending.back();
      pending.pop_back();
      if (std::exchange(facts_[id].is_exposed, true)) continue;
      mark_live(id);
      for_signature_types(ir_, id, [&](type written) {
        for_new_types(ir_, written, exposed_types_, [&](type_shape const& shape) {
          if (shape.kind == type_kind::nominal) pending.push_back(shape.declared);
        });
      });
      for (symbol const member : ir_.definition_of(id).members) {
        if (!ir_[member].is(flags::private_)) pending.push_back(member);
      }
      for_linked(cases_.at(id), [&](symbol below) { pending.push_back(below); });
    }
  }

  void explore(symbol id) {
    declaration const& declared = ir_[id];
    if (declared.role == role::variable) {
      tidier_.survey(id, facts_[id].initialiser);
      facts_[id].is_anchored = facts_[id].is_anchored || tidier_.uses_outer_locals();
      record(id, tidier_.mentions());
    } else if (declared.role != role::module) {
      record(id, tidy(id));
    }
    for (symbol_mention const used : mentions_of(id)) {
      if (used.assigns) facts_[used.id].is_assigned = true;
      if (!used.assigns || ir_[used.id].role != role::field) mark_live(used.id);
    }
    if (declared.is(flags::connected)) expose(id);
    if (is_nominal(declared.role)) explore_type(id);
    if (declared.role == role::constructor) keep_computed_fields(id);
    if (!is_nominal(ir_[declared.owner].role)) return;
    mark_live(declared.owner);
    if (ir_[declared.owner].role == role::interface && is_instance_member(declared.role) &&
        dispatched_.insert(declared.name)) {
      for_linked(overriders_.at(declared.name), [&](symbol member) { mark_live(member); });
    }
  }

  void explore_type(symbol nominal) {
    for_linked(cases_.at(nominal), [&](symbol below) { mark_live(below); });
    for (symbol const member : ir_.definition_of(nominal).members) {
      declaration const& declared = ir_[member];
      bool const feeds_target = declared.is(flags::equality | flags::ordering) || ir_.name_of(member) == "toString";
      if (declared.role == role::constructor || feeds_target || ir_[nominal].is(flags::record | flags::enum_)) {
        mark_live(member);
      } else if (is_instance_member(declared.role) && inherits(nominal)) {
        if (dispatched_.contains(declared.name)) {
          mark_live(member);
        } else {
          link(overriders_[declared.name], member);
        }
      }
    }
  }

  /// A field can go only if its first value can.
  void keep_computed_fields(symbol constructor) {
    ref const body = ir_.definition_of(constructor).body;
    if (!present(body)) return;
    std::vector<symbol> const fields = fields_of(ir_, ir_[constructor].owner);
    ir_.for_children(body, [&](ref step) {
      if (!ir_.is<construct>(step)) return;
      auto const values = ir_[ir_.as<construct>(step).values];
      for (std::size_t index = 0; index < values.size(); ++index) {
        if (!is_harmless(ir_.effects_of(values[index]))) mark_live(fields[index]);
      }
    });
  }

  /// A type goes to the product or to the tests whole.
  void find_product() {
    std::vector<symbol> found;
    auto const add = [&](symbol id) {
      if (is_live(id) && !std::exchange(facts_[id].is_in_product, true)) found.push_back(id);
    };
    for (symbol const id : live_) {
      if (facts_[id].is_anchored || (is_root(id) && part_of(ir_, id) == module_part::product)) add(id);
    }
    for (std::size_t next = 0; next < found.size(); ++next) {
      symbol const id = found[next];
      for (symbol_mention const used : mentions_of(id)) add(used.id);
      if (is_nominal(ir_[ir_[id].owner].role)) add(ir_[id].owner);
      if (!is_nominal(ir_[id].role)) continue;
      for (symbol const member : ir_.definition_of(id).members) add(member);
      for_linked(cases_.at(id), add);
    }
  }

  store& ir_;
  body_tidier& tidier_;
  std::shared_ptr<shared_work const> prepared_;
  symbol_map<facts> facts_;
  std::vector<symbol> live_;
  std::vector<symbol_mention> mentions_;
  std::vector<std::pair<symbol, word>> links_;
  symbol_map<word> cases_;         ///< The direct subtypes of each sealed interface.
  id_map<name, word> overriders_;  ///< The members of live types that a call through an interface could reach.
  id_marks<name> dispatched_;      ///< The names of the live members of interfaces.
  id_marks<type> exposed_types_;
};

}  // namespace tempest::detail
