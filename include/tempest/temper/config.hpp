// Reads a library's `config.temper.md`, which is Temper that is never run.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include <tempest/temper/config_rules.hpp>
#include <tempest/temper/messages.hpp>
#include <tempest/temper/shared_names.hpp>
#include <tempest/temper/syntax/parse.hpp>

namespace tempest::temper::detail {

struct library_config {
  std::string name;
  span where;
  std::vector<std::pair<std::string, std::string>> attributes;  ///< As the IR names them.
  std::vector<std::pair<std::string, span>> library_paths;
  std::vector<shared_name> shared_names;  ///< They are not among its `attributes`.
};

/// Lower-case letters and digits, with one `-` for each run of anything else between them.
inline std::string slug_of(std::string_view text) {
  std::string slug;
  for (char const byte : text) {
    if (digit_value(byte) < 36 || static_cast<unsigned char>(byte) >= 0x80) {
      slug += is_letter(byte) ? static_cast<char>(byte | 0x20) : byte;
    } else if (!slug.empty() && slug.back() != '-') {
      slug += '-';
    }
  }
  if (slug.ends_with('-')) slug.pop_back();
  return slug;
}

class config_reader {
 public:
  config_reader(name_table& names, diagnostics& problems) : names_(names), problems_(problems) {}

  library_config read(added_source const& source, std::string_view root, file_reader& reader) {
    for (phrase_id const each : tree_[reader.parse(source, tree_)]) {
      if (tree_[each].kind != form::variable) continue;
      declared const& parts = tree_.declaration(each);
      if (std::optional<std::string> text = text_of(parts.value)) constants_[parts.text] = std::move(*text);
      if (parts.modifiers.has(modifier::export_)) read_export(parts);
    }
    std::string_view text = source.added.text;
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    if (utf8::find_invalid(text) != std::string_view::npos) text = {};
    if (std::string readme = prose_of(source); !text.empty() && !readme.empty())
      config_.attributes.emplace_back("readme", std::move(readme));
    std::string_view const title = take_line(text);
    if (config_.name.empty()) {
      bool const is_prose = source.code.empty() || source.code[0].begin >= title.size();
      config_.name = slug_of(is_prose ? title : "");
      config_.where = {source.added.text.empty() ? position::none : source.added.start};
    }
    if (config_.name.empty()) config_.name = slug_of(root);
    if (config_.name.empty()) config_.name = "unnamed";
    return std::move(config_);
  }

 private:
  /// A setting, and the punctuation that its value may hold beside ASCII letters and digits; `*` admits any text.
  struct setting {
    std::string_view key, flat_name, punctuation;

    std::string_view target() const { return key.substr(0, key.find('.')); }
  };

  static constexpr setting settings[] = {
      {"version", "version", "*"},
      {"license", "license", "*"},
      {"description", "description", "*"},
      {"authors", "authors", "*"},
      {"homepage", "homepage", "*"},
      {"repository", "repository", "*"},
      {"csharp.rootNamespace", "csharpRootNamespace", "._"},
      {"csharp.runtimeName", "csharpRuntimeName", "._"},
      {"csharp.stdName", "csharpStdName", "._"},
      {"csharp.dependencies", "", "._-+:"},
      {"go.module", "goModule", "._-/~"},
      {"go.runtimeName", "goRuntimeName", "._-/~"},
      {"go.stdName", "goStdName", "._-/~"},
      {"go.dependencies", "", "._-/~@+"},
      {"java.name", "javaName", "._-"},
      {"java.package", "javaPackage", "._"},
      {"java.group", "javaGroup", "._-"},
      {"java.artifact", "javaArtifact", "._-"},
      {"java.runtimeName", "javaRuntimeName", "._-:"},
      {"java.stdName", "javaStdName", "._-:"},
      {"java.dependencies", "", "._-+:"},
      {"js.name", "jsName", "._-@/"},
      {"js.runtimeName", "jsRuntimeName", "._-@/"},
      {"js.stdName", "jsStdName", "._-@/"},
      {"js.dependencies", "", "._-+@/^~"},
      {"lua.runtimeName", "luaRuntimeName", "_-"},
      {"lua.stdName", "luaStdName", "_-"},
      {"py.name", "pyName", "._-"},
      {"py.runtimeName", "pyRuntimeName", "._-"},
      {"py.stdName", "pyStdName", "._-"},
      {"py.dependencies", "", "._-+=!"},
      {"rust.name", "rustName", "_-"},
      {"rust.runtimeName", "rustRuntimeName", "_-"},
      {"rust.stdName", "rustStdName", "_-"},
      {"rust.dependencies", "", "._-+@"},
  };

  static constexpr std::pair<std::string_view, std::string_view> target_classes[] = {
      {"cpp", "CppConfig"}, {"csharp", "CSharpConfig"}, {"go", "GoConfig"}, {"java", "JavaConfig"},
      {"js", "JsConfig"},   {"lua", "LuaConfig"},       {"py", "PyConfig"}, {"rust", "RustConfig"},
  };

  /// The prose before the first code, and without the fence that opens it.
  static std::string prose_of(added_source const& source) {
    std::string_view prose =
        source.added.text.substr(0, source.code.empty() ? std::string_view::npos : source.code[0].begin);
    if (prose.starts_with("\xEF\xBB\xBF")) prose.remove_prefix(3);
    prose = trim_end(prose);
    std::size_t const last = prose.find_last_of("\r\n") + 1;
    if (!source.code.empty() && (prose.substr(last).starts_with("```") || prose.substr(last).starts_with("~~~")))
      prose = trim_end(prose.substr(0, last));
    std::string text;
    for (std::size_t at = 0; at < prose.size(); ++at) {
      if (!prose.substr(at).starts_with("\r\n")) text += prose[at] == '\r' ? '\n' : prose[at];
    }
    return text;
  }

  void refuse(span where, std::string message, std::string help = {}) {
    problems_.error("BadConfig", where, std::move(message), std::move(help));
  }

  /// The value of a string whose holes are earlier names.
  std::optional<std::string> text_of(phrase_id value) const {
    phrase const& whole = tree_[value];
    if (whole.kind == form::text) return std::string(names_[whole.text(0)]);
    if (whole.kind == form::hole) return text_of(whole.child(0));
    if (auto const known = constants_.find(whole.text(0)); whole.kind == form::name && known != constants_.end())
      return known->second;
    if (whole.kind != form::string || present(whole.child(1))) return std::nullopt;
    std::string text;
    for (phrase_id const part : tree_[whole.list(0)]) {
      std::optional<std::string> const piece = text_of(part);
      if (!piece || text.size() > 100'000) return std::nullopt;
      text += *piece;
    }
    return text;
  }

  void read_export(declared const& parts) {
    std::string_view const key = names_[parts.text];
    if (key == "name") return read_name(parts);
    if (key == "libraryPaths") return read_library_paths(parts);
    if (auto const* found = std::ranges::find(settings, key, &setting::flat_name); found != std::end(settings))
      return set(*found, parts.value, parts.where);
    phrase const& object = tree_[parts.value];
    auto const class_in = [this](phrase_id written) {
      return tree_[written].kind == form::name ? names_[tree_[written].text(0)] : "";
    };
    std::string_view const annotated = class_in(parts.type),
                           named = object.kind == form::object ? class_in(object.child(1)) : "";
    for (auto const& [target, class_name] : target_classes) {
      if (target != key && class_name != annotated && class_name != named) continue;
      if (target != key || object.kind != form::object || (!annotated.empty() && annotated != class_name) ||
          (!named.empty() && named != class_name)) {
        return refuse(parts.where, formatted("write `export let {}: {} = {{ ... }};`", target, class_name));
      }
      for (phrase_id const each : tree_[object.list(0)]) read_property(target, class_name, tree_[each]);
    }
  }

  void read_name(declared const& parts) {
    std::optional<std::string> const text = text_of(parts.value);
    auto const is_unsafe = [](char byte) {
      return static_cast<unsigned char>(byte) < 0x20 || byte == 0x7F || byte == '/' || byte == '\\';
    };
    if (!text || text->empty() || text->starts_with('.') || text->starts_with('-') ||
        std::ranges::any_of(*text, is_unsafe)) {
      return refuse(parts.where,
                    "a library's name is a string with no slash or control character, and no `.` or `-` first");
    }
    config_.name = *text;
    config_.where = parts.where;
  }

  void read_library_paths(declared const& parts) {
    char const* const rule = "`libraryPaths` is a list of strings, each the path of a folder";
    phrase const& all = tree_[parts.value];
    if (all.kind != form::list) return refuse(parts.where, rule);
    for (phrase_id const each : tree_[all.list(0)]) {
      std::optional<std::string> path = text_of(each);
      if (!path || path->empty() || path->find('\0') != std::string::npos) {
        refuse(tree_[each].where, rule);
      } else {
        config_.library_paths.emplace_back(std::move(*path), tree_[each].where);
      }
    }
  }

  void read_property(std::string_view target, std::string_view class_name, phrase const& property) {
    std::string const key = std::string(target) + '.' + std::string(names_[property.text(0)]);
    auto const* const found = std::ranges::find(settings, key, &setting::key);
    phrase const& value = tree_[property.child(1)];
    if (found == std::end(settings))
      return refuse(property.where,
                    formatted("{} has no property {}", ticked(class_name), ticked(names_[property.text(0)])));
    if (!found->flat_name.empty()) return set(*found, property.child(1), property.where);
    if (value.kind != form::list) return refuse(property.where, formatted("{} must be a list of strings", ticked(key)));
    for (phrase_id const each : tree_[value.list(0)]) set(*found, each, tree_[each].where);
  }

  /// What is wrong with the value of a setting, if anything is.
  static std::optional<objection> check(setting const& which, std::string_view text) {
    if (which.key == "version") return check_version(text);
    if (which.punctuation == "*") {
      auto const is_control = [](char byte) {
        return (static_cast<unsigned char>(byte) < 0x20 && byte != '\n' && byte != '\t') || byte == 0x7F;
      };
      if (std::ranges::none_of(text, is_control)) return std::nullopt;
      return objection{formatted("{} cannot hold control characters", ticked(which.key)), {}};
    }
    auto const is_allowed = [&](char byte) {
      return digit_value(byte) < 36 || which.punctuation.find(byte) != std::string_view::npos;
    };
    bool const starts_well =
        !text.empty() && (digit_value(text.front()) < 36 || text.front() == '@' || text.front() == '_');
    bool const has_stray_slash =
        which.target() != "go" && std::ranges::count(text, '/') > (text.starts_with('@') ? 1 : 0);
    if (std::ranges::all_of(text, is_allowed) && starts_well && !has_stray_slash &&
        text.find("..") == std::string_view::npos) {
      return check_setting(which.key, text);
    }
    return objection{
        formatted("this is not a valid value for {}", ticked(which.key)),
        which.flat_name.empty()
            ? dependency_help(which.target())
            : formatted("start with a letter, and use only ASCII letters, digits and {}", ticked(which.punctuation))};
  }

  void set(setting const& which, phrase_id value, span where) {
    std::optional<std::string> text = text_of(value);
    if (!text) return refuse(where, formatted("{} must be a string", ticked(which.key)));
    if (std::optional<objection> const found = check(which, *text)) return refuse(where, found->message, found->help);
    if (is_shared_name(which.key)) return config_.shared_names.push_back({std::string(which.key), *text, where});
    bool const is_dependency = which.flat_name.empty();
    std::string key = is_dependency ? std::string(which.target()) + ".dependency" : std::string(which.key);
    std::string_view const package = package_in(which.target(), *text);
    auto const is_repeat = [&](auto const& earlier) {
      return earlier.first == key && (!is_dependency || package_in(which.target(), earlier.second) == package);
    };
    if (std::ranges::any_of(config_.attributes, is_repeat))
      return refuse(where, is_dependency ? formatted("{} is listed twice", ticked(package))
                                         : formatted("{} is set twice", ticked(key)));
    config_.attributes.emplace_back(std::move(key), std::move(*text));
  }

  name_table& names_;
  diagnostics& problems_;
  syntax_tree tree_;
  std::unordered_map<name, std::string> constants_;
  library_config config_;
};

}  // namespace tempest::temper::detail
