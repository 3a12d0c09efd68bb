// F#'s patterns, and the matches that have them.
#pragma once

#include <tempest/backends/fsharp/print/statements.hpp>

namespace tempest::fsharp {

inline void translator::pattern(ref node, bool is_within) {
  if (ir.is<any_pattern>(node)) return put('_');
  if (ir.is<bind_pattern>(node)) {
    auto const [variable, inner] = ir.as<bind_pattern>(node);
    return present(inner) ? (put('('), pattern(inner, true), put(" as ", variable, ')')) : put(variable);
  }
  if (ir.is<some_pattern>(node)) {
    ref const inner = ir.as<some_pattern>(node).pattern;
    put("Some ");
    brackets const guard(out, ir.is<record_pattern>(inner) && present(ir.as<record_pattern>(inner).fields));
    return pattern(inner, false);
  }
  if (!ir.is<record_pattern>(node)) return flat(node);
  auto const [record, parts] = ir.as<record_pattern>(node);
  data_form const kind = form_of(ir, record);
  auto const all = ir[parts];
  if (kind == data_form::record) return record_fields(record, all);
  if (kind == data_form::case_) type_name(record);
  if (all.empty()) return;
  if (kind == data_form::case_ && std::ranges::all_of(all, [&](ref part) { return ir.is<any_pattern>(part); }))
    return put(" _");
  brackets const guard(out, is_within || kind == data_form::case_);
  for (ref const& part : all) put(&part == all.data() ? "" : ", "), pattern(part, true);
}

inline void translator::record_fields(symbol record, std::span<ref const> parts) {
  std::vector<symbol> const fields = fields_of(ir, record);
  put("{ "), type_name(record);
  std::string_view joint = ".";
  for (std::size_t index = 0; index < parts.size(); ++index) {
    if (ir.is<any_pattern>(parts[index]) && (index + 1 < parts.size() || joint != ".")) continue;
    put(std::exchange(joint, "; "), ir.spelling(fields[index]), " = "), pattern(parts[index], true);
  }
  put(" }");
}

inline void translator::match_head(ref subject) {
  put("match ");
  if (!ir.is<new_>(subject)) return put(bound{subject, prec::or_}, " with");
  auto const all = ir[ir.as<new_>(subject).arguments];
  for (ref const& each : all) put(&each == all.data() ? "" : ", ", bound{each, prec::or_});
  put(" with");
}

inline void translator::arm_head(match_arm node) {
  put("| "), pattern(node.pattern, false);
  if (present(node.guard)) put(" when ", bound{node.guard, prec::or_});
}

inline void translator::choice(match_ node, ending end) {
  match_head(node.subject);
  line();
  for (ref const each : ir[node.arms]) {
    arm_head(ir.as<match_arm>(each));
    arm(ir.as<match_arm>(each).body, end, each == ir[node.arms].back());
  }
}

inline void translator::spell_out(match_ node, ref at, prec /*needed*/) {
  auto const guard = enclose(at);
  match_head(node.subject);
  for (ref const each : ir[node.arms]) {
    put(' '), arm_head(ir.as<match_arm>(each)), put(" -> ", bound{ir.as<match_arm>(each).body, prec::or_});
  }
}

}  // namespace tempest::fsharp
