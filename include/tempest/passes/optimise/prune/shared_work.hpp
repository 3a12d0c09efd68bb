// For `prune`: each body as it is once tidied, which no target changes, kept for all of them.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include <tempest/passes/optimise/prune/tidying.hpp>

namespace tempest {

class shared_work {
 public:
  struct tidied {
    ref body;
    std::span<detail::symbol_mention const> mentions;
  };

  /// It adds nodes, and leaves the declarations as they were: a pass before `prune` must see the bodies untidied.
  explicit shared_work(store& ir) {
    node_factory make(ir);
    detail::body_tidier tidier(make);
    for_declarations(ir, [&](symbol owner) {
      if (!present(ir.definition_of(owner).body)) return;
      ref const body = tidier.tidy(owner, ir.definition_of(owner).body);
      entries_[owner] = {source_of(ir, owner), body, keep(tidier.mentions(), mentions_),
                         keep(tidier.frozen(), frozen_)};
      for (symbol const id : tidier.frozen()) ir[id].flags = ir[id].flags | flags::mutable_;
    });
  }

  /// Has the effect of `body_tidier::tidy`, unless a pass has since changed the declaration.
  std::optional<tidied> tidy(store& ir, symbol owner) const {
    entry const found = entries_.at(owner);
    if (!present(found.body) || found.from != source_of(ir, owner)) return {};
    for (symbol const id : found.frozen.in(frozen_)) ir[id].flags = ir[id].flags - flags::mutable_;
    return tidied{found.body, found.mentions.in(mentions_)};
  }

 private:
  /// What tidying reads of a declaration.
  struct source {
    ref body = ref::none;
    type signature = type::none;
    symbols parameters = symbols::none, type_parameters = symbols::none;

    bool operator==(source const&) const = default;
  };

  struct stretch {
    word first = 0, count = 0;

    template <class Item>
    std::span<Item const> in(std::vector<Item> const& all) const {
      return std::span(all).subspan(first, count);
    }
  };

  struct entry {
    source from;
    ref body = ref::none;
    stretch mentions, frozen;
  };

  static source source_of(store const& ir, symbol owner) {
    definition const& defined = ir.definition_of(owner);
    return {defined.body, ir[owner].type, defined.parameters, defined.type_parameters};
  }

  template <class Item>
  static stretch keep(std::span<Item const> items, std::vector<Item>& all) {
    stretch const kept{count_of(all), count_of(items)};
    all.insert(all.end(), items.begin(), items.end());
    return kept;
  }

  symbol_map<entry> entries_;
  std::vector<detail::symbol_mention> mentions_;
  std::vector<symbol> frozen_;
};

}  // namespace tempest
