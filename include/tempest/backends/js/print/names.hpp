// How code mentions declarations, members and the host's globals.
#pragma once

#include <tempest/backends/js/print/translator.hpp>

namespace tempest::js {

inline void translator::use(std::string_view name) {
  if (name == "temper") {
    file->uses_runtime = true;
  } else if (file->is_declared(name)) {
    put("globalThis.");
  }
  put(name);
}

/// The top level initialises a static variable, so it is a variable of its file, behind accessors for other files.
inline void translator::reference(symbol id) {
  declaration const& declared = ir[id];
  if (declared.role == role::receiver) return put(in_generator_ ? "$this" : "this");
  if (!present(declared.owner) || declared.role == role::type_parameter) return put(ir.spelling(id));
  if (ir[declared.owner].role == role::module) return put(file->name_of(id));
  if (declared.role == role::variable && file->declares(declared.owner) && !ir[declared.owner].is(flags::connected)) {
    return put(declared.owner, '$', ir.spelling(id));
  }
  put(declared.owner, '.');
  member_name(id);
}

inline bool translator::is_hashed(symbol member) const {
  declaration const& declared = ir[member];
  // An interface's methods are copied to the classes that extend it, whose instances lack its `#` names.
  if (ir[declared.owner].role == role::interface && is_instance_member(declared.role)) return false;
  if (declared.is(flags::private_)) return !links.opened.contains(member) && !declared.is(flags::keep);
  return declared.role == role::field && !plain_fields.contains(member);
}

inline void translator::member_name(symbol member) {
  if (ir[member].owner == nominal) {
    if (is_hashed(member)) put('#');
  } else if (ir[member].is(flags::private_)) {
    file->open(member);
  }
  put(ir.spelling(member));
}

inline void translator::export_prefix(symbol id) {
  if (exports_all || ir[id].is(flags::exported | flags::keep) || links.imported.contains(id) ||
      (is_nominal(ir[id].role) && is_taken_in_jsdoc(ir.spelling(id))))
    put("export ");
}

}  // namespace tempest::js
