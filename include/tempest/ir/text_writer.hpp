// Writes the text form, `.tmpl`. docs/text-format.md defines it.
#pragma once

#include <string>

#include <tempest/ir/text/node_writer.hpp>

namespace tempest {

namespace detail::text {

class file_writer {
 public:
  file_writer(store& ir, text_options const& options)
      : ir_(ir), names_(ir, options), nodes_(ir, names_), out_(names_.out) {}

  std::string write() && {
    if (symbol const module = sole_module(); present(module)) {
      write_content(module, 0);
    } else {
      for (symbol const library : ir_.libraries) write_declaration(library, 0);
    }
    std::string head = "(tempest " + std::to_string(text_version) + ")";
    std::string const content = std::exchange(out_, std::move(head));
    if (names_.files.size() > 1) {
      out_ += "\n(files";
      for (word file = 1; file < names_.files.size(); ++file) {
        out_ += ' ';
        names_.quoted(names_.files[name{file}]);
      }
      out_ += ')';
    }
    return std::move(out_.append(content) += '\n');
  }

 private:
  bool is_plain(symbol declared, std::string_view called) const {
    definition const& parts = ir_.definition_of(declared);
    return !names_.positions && ir_.name_of(declared) == called && ir_.spelling(declared) == called &&
           ir_[declared].flags == flags::none && ir_[declared].traits.empty() && !present(parts.doc) &&
           parts.attributes.empty();
  }

  /// The program's module, if its content is all that there is to say.
  symbol sole_module() const {
    if (ir_.libraries.size() != 1 || !is_plain(ir_.libraries.front(), default_library)) return symbol::none;
    auto const& modules = ir_.definition_of(ir_.libraries.front()).members;
    if (modules.size() != 1 || !is_plain(modules.front(), "")) return symbol::none;
    definition const& parts = ir_.definition_of(modules.front());
    return parts.members.empty() && !present(parts.body) ? symbol::none : modules.front();
  }

  void write_declaration(symbol declared, word level) {
    role const kind = ir_[declared].role;
    definition const& parts = ir_.definition_of(declared);
    std::size_t const mark = names_.mark();
    if (kind == role::module) names_.module = declared;
    names_.new_line(level);
    names_.place(ir_[declared].at);
    (out_ += '(') += role_names[index_of(kind)];
    if (kind != role::constructor || present(ir_[declared].name) || names_.number_of(declared) > 1) {
      out_ += ' ';
      names_.own_name(declared);
    }
    names_.type_parameters(declared);
    names_.bind(parts.receiver);
    if (is_callable_member(kind)) names_.signature(parts.parameters, ir_[declared].type);
    if (kind == role::variable || kind == role::field) {
      out_ += ' ';
      names_.write(ir_[declared].type);
    }
    if (is_callable_member(kind) && is_instance_member(kind) && !is_default_receiver(parts.receiver)) {
      out_ += " :receiver ";
      names_.binder(parts.receiver, ir_[ir_[declared].owner].type, role::receiver);
    }
    names_.options(declared, level + 1);
    write_content(declared, level + 1);
    out_ += ')';
    names_.unbind_to(mark);
  }

  bool is_default_receiver(symbol receiver) const {
    return present(receiver) && is_plain(receiver, default_receiver) && names_.number_of(receiver) == 1;
  }

  void write_content(symbol declared, word level) {
    definition const& parts = ir_.definition_of(declared);
    bool const is_module = ir_[declared].role == role::module;
    if (is_module) {
      names_.module = declared;
      for (symbol const member : parts.members) {
        if (ir_[member].role != role::test) names_.bind(member);
      }
    }
    for (symbol const member : parts.members) write_declaration(member, level);
    if (!is_module) return nodes_.write_outermost(parts.body, ir_[ir_[declared].type].result, level);
    if (!present(parts.body)) return;
    names_.new_line(level);
    out_ += "(body";
    nodes_.write_outermost(parts.body, type::none, level + 1);
    out_ += ')';
  }

  store& ir_;
  symbol_writer names_;
  node_writer nodes_;
  std::string& out_;
};

}  // namespace detail::text

/// The text of a program, which reads back exactly if the program is valid. An invalid one is written as it stands, to
/// be looked at, so long as its owners form a tree and it is within the limits on nesting.
inline std::string to_text(store ir, text_options const& options = {}) {
  return detail::text::file_writer(ir, options).write();
}

/// The same for a `program`.
template <class Program>
  requires requires(Program const& source) { store(source.ir()); }
std::string to_text(Program const& source, text_options const& options = {}) {
  return to_text(source.ir(), options);
}

}  // namespace tempest
