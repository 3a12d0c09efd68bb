// F#'s patterns, and the matches that have them.
#pragma once

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include <tempest/backends/fsharp/print/statements.hpp>

namespace tempest::fsharp {

/// `is_within` says that it is a part of a larger one, where a tuple needs brackets.
inline void translator::write_pattern(ref node, bool is_within) {
  if (ir.is<any_pattern>(node)) return put('_');
  if (ir.is<record_pattern>(node)) return write_record_pattern(ir.as<record_pattern>(node), is_within);
  if (ir.is<bind_pattern>(node)) {
    auto const [variable, inner] = ir.as<bind_pattern>(node);
    if (!present(inner)) return put(variable);
    put('(');
    write_pattern(inner, true);
    return put(" as ", variable, ')');
  }
  if (!ir.is<some_pattern>(node)) return write_flat(node);
  ref const inner = ir.as<some_pattern>(node).pattern;
  put("Some ");
  brackets const guard(out, ir.is<record_pattern>(inner) && present(ir.as<record_pattern>(inner).fields));
  write_pattern(inner, false);
}

inline void translator::write_record_pattern(record_pattern node, bool is_within) {
  data_form const kind = form_of(ir, node.record);
  auto const parts = ir[node.fields];
  if (kind == data_form::record) return write_named_fields(node.record, parts);
  if (kind == data_form::case_) write_type_name(node.record);
  if (parts.empty()) return;
  auto const fits_anything = [&](ref part) { return ir.is<any_pattern>(part); };
  if (kind == data_form::case_ && std::ranges::all_of(parts, fits_anything)) return put(" _");
  brackets const guard(out, is_within || kind == data_form::case_);
  write_joined(parts, ", ", [&](ref part) { write_pattern(part, true); });
}

/// Only those that ask something, but at least one.
inline void translator::write_named_fields(symbol record, std::span<ref const> parts) {
  std::vector<symbol> const fields = fields_of(ir, record);
  put("{ ");
  write_type_name(record);
  std::string_view joint = ".";
  for (std::size_t index = 0; index < parts.size(); ++index) {
    if (ir.is<any_pattern>(parts[index]) && (index + 1 < parts.size() || joint != ".")) continue;
    put(std::exchange(joint, "; "), ir.spelling(fields[index]), " = ");
    write_pattern(parts[index], true);
  }
  put(" }");
}

inline void translator::write_match_head(ref subject) {
  auto const subjects = ir.is<new_>(subject) ? ir[ir.as<new_>(subject).arguments] : std::span<ref const>(&subject, 1);
  put("match ");
  write_joined(subjects, ", ", [&](ref each) { expression(each, prec::or_); });
  put(" with");
}

inline void translator::write_arm_head(match_arm node) {
  put("| ");
  write_pattern(node.pattern, false);
  if (present(node.guard)) put(" when ", bound{node.guard, prec::or_});
}

/// With a line for each arm.
inline void translator::write_match(match_ node, ending end) {
  write_match_head(node.subject);
  line();
  for (ref const each : ir[node.arms]) {
    write_arm_head(ir.as<match_arm>(each));
    write_arm_body(ir.as<match_arm>(each).body, end, each == ir[node.arms].back());
  }
}

inline void translator::write_node(match_ node, ref at, prec /*needed*/) {
  auto const guard = enclose(at);
  write_match_head(node.subject);
  for (ref const each : ir[node.arms]) {
    put(' ');
    write_arm_head(ir.as<match_arm>(each));
    put(" -> ", bound{ir.as<match_arm>(each).body, prec::or_});
  }
}

}  // namespace tempest::fsharp
