// How one file names types: plainly where nothing hides them, and with the `using`s that takes.
#pragma once

#include <array>
#include <set>
#include <string>

#include <tempest/backends/csharp/tables/imports.hpp>
#include <tempest/emit/layout.hpp>

namespace tempest::csharp {

/// Keep one for a whole program.
class file_names : public import_scope {
 public:
  explicit file_names(store const& ir) : import_scope(ir, importing), ir_(ir) {}

  bool uses_runtime = false;  ///< Whether the file may call one of the runtime's extension methods.

  void start_library(symbol library) {
    library_ = library;
    support_ = root_namespace(ir_, library) + '.' + std::string(support_namespace);
  }

  /// `of` is a module, or none for a file in the support namespace.
  void start_file(symbol of) { import_scope::start_file(present(of) ? of : library_); }

  /// The static class of a module's functions and variables.
  std::string_view class_of(symbol of, module_part which) {
    std::string_view& known = classes_[index_of(which)][of];
    if (known.empty()) known = retain(holder_spelling(ir_, of, which));
    return known;
  }

  /// Whether a member of the class being written needs no qualifier.
  bool is_in_sight(name member) { return !is_inner(ir_[member]) && !is_declared(ir_[member]); }

  /// A type of .NET's or the runtime's, or the library's `Logging`.
  void write_platform(layout& out, std::string_view text) {
    platform_home const* const row = find_platform(text);
    if (row != nullptr && !import_plainly(row->home, text)) {
      out.write("global::");
      out.write(row->home.empty() ? support_ : row->home);
      out.write('.');
    }
    out.write(text);
  }

  /// A class or interface that stands in the module `owner`.
  void write_class(layout& out, symbol owner, std::string_view text, bool is_generic, bool is_expression) {
    bool const is_visible = !is_expression || !is_hidden(text);
    if (!is_visible || (owner != module() && (is_generic || !try_alias(owner, text)))) {
      std::string_view const space = namespace_name(owner);
      // Any type that a `using` brings in may be called as a library is, except for std.
      bool const is_clear = is_std(ir_, ir_[owner].owner) && !is_covered(space) && !is_hidden(first_segment(space));
      if (!is_clear) out.write("global::");
      out.write(space);
      out.write('.');
    }
    out.write(text);
  }

  /// What precedes the code written since `start_file`. Within the namespace, the `using`s win over the names of other
  /// libraries, such as one called `Math`.
  std::string heading() {
    std::string const own_space(module() == library_ ? support_ : namespace_name(module()));
    std::string host_lines, usings;
    for (std::string_view const lines : std::set(host_imports().begin(), host_imports().end())) {
      (host_lines += lines) += '\n';
    }
    for (platform_home const& row : platform) {
      bool const has_extensions = row.home == dotnet::runtime_namespace && uses_runtime;
      if (!row.home.empty() && (has_extensions || uses_platform(row.home)))
        usings += "using " + anchored(row.home) + ";\n";
    }
    auto const alias_line = [&](imported_name const& each) -> std::string {
      if (each.is_platform && (!each.home.empty() || own_space == support_)) return "";
      std::string const simple(each.name);
      return "using " + simple + " = " + anchored(each.is_platform ? support_ : each.home) + '.' + simple + ";\n";
    };
    for (std::string const& line : sorted_lines(alias_line)) usings += line;
    uses_runtime = false;
    if (!host_lines.empty()) host_lines += '\n';
    return host_lines + "namespace " + own_space + ";\n\n" + usings + (usings.empty() ? "" : "\n");
  }

 private:
  static std::string_view first_segment(std::string_view space) { return space.substr(0, space.find('.')); }

  /// Gives a class of another module a `using` of its own, unless something else here has its name.
  bool try_alias(symbol owner, std::string_view text) {
    bool const has_namesake = ir_[owner].owner == library_ ? is_declared_twice(text) : is_declared(text);
    return !has_namesake && find_platform(text) == nullptr && import_unless_bound(namespace_name(owner), text);
  }

  /// Whether something in the library's namespaces has the name that this namespace starts with.
  bool is_covered(std::string_view space) const {
    std::string_view const root = first_segment(space);
    return root == first_segment(support_) ? is_declared_twice(root) : is_declared(root);
  }

  std::string anchored(std::string_view space) const {
    return (is_covered(space) ? "global::" : "") + std::string(space);
  }

  std::string_view namespace_name(symbol of) {
    std::string_view& known = namespaces_[of];
    if (known.empty()) known = retain(namespace_of(ir_, of));
    return known;
  }

  store const& ir_;
  symbol library_ = symbol::none;
  std::string support_;  ///< The library's support namespace.
  id_map<symbol, std::string_view> namespaces_;
  std::array<id_map<symbol, std::string_view>, 2> classes_;
};

}  // namespace tempest::csharp
