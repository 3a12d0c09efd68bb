// How one file names types: plainly where nothing hides them, and with the `using`s that takes.
#pragma once

#include <array>
#include <set>
#include <string>
#include <unordered_map>

#include <tempest/analysis/library_names.hpp>
#include <tempest/analysis/references.hpp>
#include <tempest/backends/csharp/package/paths.hpp>
#include <tempest/backends/dotnet/package/manifest.hpp>
#include <tempest/emit/layout.hpp>

namespace tempest::csharp {

/// Keep one for a whole program.
class file_names {
 public:
  explicit file_names(store& ir) : ir_(ir) {
    for (word space = 0; space < platform.size(); ++space) {
      for_words(platform[space].names,
                [&](std::string_view text) { platform_spaces_[ir_.names.intern(text)] = space + 1; });
    }
  }

  /// The members of the class being written, which hide types in expressions.
  id_marks<name> members;
  bool has_unlisted_members = false;  ///< Whether it inherits too many to list, so that any name may be hidden.

  void start_library(symbol library) {
    library_ = library;
    declared_.clear();
    repeated_.clear();
    locals_.clear();
    for_named_symbols(ir_, library, [&](symbol id) {
      if (is_local_value(ir_[id].role) || ir_[id].role == role::local_function) locals_.insert(ir_.spelled(id));
    });
    std::string const root = root_namespace(ir_, library);
    for (std::size_t start = 0, end = 0; start < root.size(); start = end + 1) {
      end = std::min(root.find('.', start), root.size());
      declare(root.substr(start, end - start));
    }
    declare(support_namespace);
    own_root_ = ir_.names.intern(std::string_view(root).substr(0, root.find('.')));
    if (root.starts_with("TemperLang")) declare("Core"), declare("Std");
    for_declarations(ir_, library, [&](symbol id) {
      if (is_nominal(ir_[id].role)) declare(ir_.spelling(id));
      for (symbol const parameter : ir_[ir_.definition_of(id).type_parameters]) declare(ir_.spelling(parameter));
      if (ir_[id].role != role::module) return;
      for (std::string_view const segment : path_of(ir_, id)) declare(segment);
      for (module_part const part : {module_part::product, module_part::tests}) declare(ir_[class_of(id, part)]);
    });
    logging_ = root + '.' + std::string(support_namespace);
  }

  /// `module` is none for a file in the support namespace.
  void start_file(symbol module) {
    module_ = module;
    spaces_ = 0;
    aliases_.clear();
    host_imports_.clear();
    members.clear();
    has_unlisted_members = false;
  }

  /// The static class of a module's functions and variables.
  name class_of(symbol module, module_part part) {
    name& known = classes_[index_of(part)][module];
    if (!present(known))
      known = ir_.names.intern(stem_of(ir_, module) + (part == module_part::tests ? "Tests" : "Global"));
    return known;
  }

  /// Whether a member of the class being written needs no qualifier.
  bool is_in_sight(name member) const { return !locals_.contains(member) && !declared_.contains(member); }

  /// A type of .NET's or the runtime's, or the library's `Logging`.
  void write_platform(layout& out, std::string_view text) {
    name const id = ir_.names.find(text);
    word const space = platform_spaces_.at(id);
    if (space == 0) return out.write(text);
    bool const is_logging = space == platform.size();
    if (declared_.contains(id) || is_hidden(id)) {
      out.write("global::");
      out.write(is_logging ? logging_ : platform[space - 1].space);
      out.write('.');
    } else {
      spaces_ |= 1U << (space - 1);
    }
    out.write(text);
  }

  /// A class or interface that stands in `module`.
  void write_class(layout& out, symbol module, name spelled, bool is_generic, bool is_expression) {
    bool const is_own = ir_[module].owner == library_;
    bool is_plain = !is_expression || !is_hidden(spelled);
    if (module != module_ && is_plain) {
      is_plain = !is_generic && !(is_own ? repeated_ : declared_).contains(spelled) &&
                 platform_spaces_.at(spelled) == 0 && aliases_.try_emplace(spelled, module).first->second == module;
    }
    if (!is_plain) {
      std::string_view const space = ir_[space_of(module)];
      // Any type that a `using` brings in may be called as a library is, except for std.
      bool const is_clear = is_std(ir_, ir_[module].owner) && !is_covered(space) && !is_hidden(root_of(space));
      if (!is_clear) out.write("global::");
      out.write(space);
      out.write('.');
    }
    out.write(ir_[spelled]);
  }

  void add_host_import(std::string_view lines) {
    if (!lines.empty()) host_imports_.emplace(lines);
  }

  /// What precedes the code written since `start_file`. Within the namespace, the `using`s win over the names of other
  /// libraries, such as one called `Math`.
  std::string heading() {
    std::string const own_space = present(module_) ? std::string(ir_[space_of(module_)]) : logging_;
    std::string text, host_lines;
    for (word space = 0; space + 1 < platform.size(); ++space) {
      bool const has_extensions = platform[space].space == dotnet::runtime_namespace && uses_runtime;
      if ((spaces_ >> space & 1U) != 0 || has_extensions) text += "using " + anchored(platform[space].space) + ";\n";
    }
    for (std::string const& lines : host_imports_) host_lines += lines + '\n';
    std::set<std::string> aliases;
    if (spaces_ >> (platform.size() - 1) != 0 && own_space != logging_) {
      aliases.insert("using Logging = " + anchored(logging_) + ".Logging;\n");
    }
    for (auto const& [spelled, module] : aliases_) {
      std::string const own(ir_[spelled]);
      aliases.insert("using " + own + " = " + anchored(ir_[space_of(module)]) + '.' + own + ";\n");
    }
    for (std::string const& alias : aliases) text += alias;
    uses_runtime = false;
    if (!host_lines.empty()) host_lines += '\n';
    return host_lines + "namespace " + own_space + ";\n\n" + text + (text.empty() ? "" : "\n");
  }

  bool uses_runtime = false;  ///< Whether the file may call one of the runtime's extension methods.

 private:
  struct platform_space {
    std::string_view space, names;
  };

  static constexpr std::array<platform_space, 8> platform{{
      {"System", "Action DateTime Func Math Tuple"},
      {"System.Collections", "BitArray"},
      {"System.Collections.Generic",
       "Dictionary IDictionary IEnumerable IList IReadOnlyDictionary IReadOnlyList KeyValuePair List Queue"},
      {"System.Text", "StringBuilder"},
      {"System.Threading", "Interlocked Volatile"},
      {"System.Threading.Tasks", "Task TaskCompletionSource"},
      {dotnet::runtime_namespace,
       "Async BubbleException Cell Core Floats GeneratorResult Generators Guarded Http HttpReply "
       "Equality ILoggingConsole ILoggingConsoleFactory Ints LibraryLogging ListBuilder Lists MapBuilder Maps "
       "Optional PanicException Parsing Runner Strings WideAction WideFunc"},
      {"", "Logging"},
  }};

  void declare(std::string_view text) {
    name const id = ir_.names.intern(text);
    if (!declared_.insert(id)) repeated_.insert(id);
  }

  name root_of(std::string_view space) { return ir_.names.intern(space.substr(0, space.find('.'))); }

  /// Whether something in the library's namespaces has the name that this namespace starts with.
  bool is_covered(std::string_view space) {
    name const root = root_of(space);
    return root == own_root_ ? repeated_.contains(root) : declared_.contains(root);
  }

  std::string anchored(std::string_view space) { return (is_covered(space) ? "global::" : "") + std::string(space); }

  bool is_hidden(name spelled) const {
    return has_unlisted_members || members.contains(spelled) || locals_.contains(spelled);
  }

  name space_of(symbol module) {
    name& known = namespaces_[module];
    if (!present(known)) known = ir_.names.intern(namespace_of(ir_, module));
    return known;
  }

  store& ir_;
  symbol library_ = symbol::none, module_ = symbol::none;
  id_map<name, word> platform_spaces_;  ///< One more than the index in `platform`.
  id_marks<name> locals_;
  id_marks<name> declared_, repeated_;  ///< The types, type parameters and namespaces that the library sees plainly.
  id_map<symbol, name> namespaces_;
  std::array<id_map<symbol, name>, 2> classes_;
  name own_root_ = name::none;  ///< The first part of the library's namespace.
  std::string logging_;
  word spaces_ = 0;
  std::unordered_map<name, symbol> aliases_;
  std::set<std::string> host_imports_;
};

}  // namespace tempest::csharp
