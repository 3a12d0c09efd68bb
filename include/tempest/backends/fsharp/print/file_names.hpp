// How one file names what is declared elsewhere, and the `open`s and module abbreviations that takes.
#pragma once

#include <array>
#include <string>
#include <unordered_map>

#include <tempest/backends/fsharp/package/paths.hpp>
#include <tempest/emit/layout.hpp>

namespace tempest::fsharp {

/// Keep one for a whole program.
class file_names {
 public:
  explicit file_names(store& ir) : ir_(ir) {
    for (word space = 0; space < platform.size(); ++space) {
      for_words(platform[space].names, [&](std::string_view text) { spaces_[ir_.names.intern(text)] = space; });
    }
  }

  symbol module = symbol::none;
  module_part part = module_part::product;

  void start_file(symbol of, module_part which) {
    module = of;
    part = which;
    opened_ = {};
    logs_ = false;
    declared_.clear();
    aliases_.clear();
    abbreviations_.clear();
    host_imports_.clear();
    for (symbol const member : ir_.definition_of(module).members) declared_.insert(ir_.spelled(member));
  }

  /// Whether the module has a member, or the file an abbreviation, that is so spelled.
  bool declares(name spelled) const { return declared_.contains(spelled); }

  /// A type of .NET or of the runtime, or the library's `Logging`.
  void write_platform(layout& out, std::string_view text) {
    logs_ = logs_ || text == "Logging";
    name const spelled = ir_.names.find(text);
    word const space = spaces_.at(spelled);
    if (declares(spelled)) {
      out.write(platform[space].space), out.write('.');
    } else {
      opened_[space] = true;
    }
    out.write(text);
  }

  /// What comes before the name of one of a module's members.
  void write_qualifier(layout& out, symbol owner) {
    if (owner == module) return;
    auto const [alias, is_new] = aliases_.try_emplace(owner);
    if (is_new) alias->second = abbreviate(owner);
    out.write(alias->second), out.write('.');
  }

  void add_host_import(std::string_view lines) {
    if (host_imports_.find(lines) == std::string::npos) (host_imports_ += lines) += '\n';
  }

  /// What follows the `module` line.
  std::string heading() const {
    std::string text;
    for (word space = 1; space < platform.size(); ++space) {
      if (opened_[space]) text += "open " + std::string(platform[space].space) + '\n';
    }
    text += "open " + std::string(platform[0].space) + '\n' + host_imports_;
    if (part == module_part::tests) text += "open " + module_name(ir_, module) + '\n';
    std::string const logging = "module Logging = " + dotnet::root_namespace(ir_, ir_[module].owner) + ".Logging\n";
    std::string const modules = (logs_ && !path_of(ir_, module).empty()) || (logs_ && part == module_part::tests)
                                    ? logging + abbreviations_
                                    : abbreviations_;
    return text + (modules.empty() ? "" : '\n' + modules) + '\n';
  }

 private:
  struct platform_space {
    std::string_view space, names;
  };

  /// The first has every name that the others do not list.
  static constexpr std::array<platform_space, 6> platform{{
      {"TemperLang.Core",
       "Async BubbleException Core Floats GeneratorResult Generators Http HttpReply ILoggingConsole Ints "
       "Equality ListBuilder Lists MapBuilder Maps Options PanicException Parsing Strings"},
      {"System", "Action DateTime Func GC Int32 Int64 Math String Tuple"},
      {"System.Collections", "BitArray"},
      {"System.Collections.Generic", "IReadOnlyDictionary IReadOnlyList KeyValuePair Queue"},
      {"System.Text", "StringBuilder"},
      {"System.Threading.Tasks", "Task TaskCompletionSource"},
  }};

  std::string abbreviate(symbol other) {
    std::string const full = module_name(ir_, other);
    std::string_view path = full;
    if (is_namespace(ir_, other)) path.remove_suffix(inner_module.size() + 1);
    std::string alias(path.substr(path.rfind('.') + 1));
    auto const is_taken = [&](name spelled) { return declares(spelled) || is_platform(ir_[spelled]); };
    while (is_taken(ir_.names.intern(alias))) alias += '\'';
    declared_.insert(ir_.names.intern(alias));
    abbreviations_ += "module " + alias + " = " + full + '\n';
    return alias;
  }

  static bool is_platform(std::string_view text) {
    return is_listed("Connected Logging Option System TemperLang Unchecked", text) ||
           std::ranges::any_of(platform, [&](platform_space const& each) { return is_listed(each.names, text); });
  }

  store& ir_;
  id_map<name, word> spaces_;
  id_marks<name> declared_;
  std::array<bool, platform.size()> opened_{};
  bool logs_ = false;
  std::unordered_map<symbol, std::string> aliases_;
  std::string abbreviations_, host_imports_;
};

}  // namespace tempest::fsharp
