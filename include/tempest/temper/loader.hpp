// Finds what imports refer to, and checks each module once, after those that it takes names from.
#pragma once

#include <algorithm>
#include <deque>
#include <iterator>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include <tempest/ir/supplied_code.hpp>
#include <tempest/temper/check/checker.hpp>
#include <tempest/temper/config.hpp>
#include <tempest/temper/messages.hpp>
#include <tempest/temper/std_files.hpp>

namespace tempest::temper::detail {

/// `relative`, followed from `base`, without `.`, `..` or empty segments. None if it leads above the top.
inline std::optional<std::string> resolve_path(std::string_view base, std::string_view relative) {
  std::string path;
  for (std::string_view rest : {base, relative}) {
    while (!rest.empty()) {
      std::string_view const segment = rest.substr(0, rest.find('/'));
      rest.remove_prefix(std::min(segment.size() + 1, rest.size()));
      if (segment == ".." && path.empty()) return std::nullopt;
      if (segment == "..") {
        path.erase(path.rfind('/'));
      } else if (!segment.empty() && segment != ".") {
        path.append("/").append(segment);
      }
    }
  }
  return path;
}

class loader {
 public:
  loader(store& nodes, options const& settings)
      : ir(nodes),
        settings_(settings),
        reader_(nodes.names, nodes.problems),
        checker_(nodes, reader_, settings, [this] { return add_errors(); }) {}

  void run(std::vector<source_library>& sources) {
    add_std();
    for (source_library& each : sources) add_library(each);
    for (library_state const& each : libraries_) {
      shared_names_.refuse_namesake(each.config.name, each.config.attributes, ir.problems);
    }
    for (std::string const& wanted : settings_.wanted) {
      auto const found = libraries_by_name_.find(wanted);
      if (found == libraries_by_name_.end()) {
        ir.problems.error("UnknownLibrary", {}, formatted("there is no library called {}", ticked(wanted)));
      } else {
        include(found->second, true);
      }
    }
    for (word library = 1; library < libraries_.size() && settings_.wanted.empty(); ++library) {
      if (!libraries_[library].is_dependency) include(library, true);
    }
    load_queued();
  }

  /// Loads only these modules of std, and what they import.
  void run_std(std::vector<std::string> const& paths) {
    add_std();
    for (std::string const& path : paths) {
      if (word const found = find_built_in(path); found != no_module) {
        queue_.push_back(found);
      } else if (path == errors_module_path) {
        add_errors();
      } else {
        ir.problems.error("UnknownModule", {}, formatted("std has no module {}", ticked(path)));
      }
    }
    load_queued();
  }

 private:
  static constexpr word std_library = 0, no_module = ~word{0};
  /// The modules of the built-in library `tempest` are those of std whose paths start with this.
  static constexpr std::string_view own_prefix = "tempest/";

  struct library_state {
    library_config config;
    std::string root;  ///< Its place among all modules' paths.
    bool is_dependency = false;
    std::vector<word> modules = {};
    symbol declared = symbol::none;
    bool is_queued = false;
    std::vector<word> imported = {};  ///< The other libraries that it takes names from.
  };

  /// A module that must be checked first, and where to record its namespace.
  struct need {
    word module;
    span where;
    meaning* space;
  };

  struct module_state {
    word library;
    std::string path;
    source_module* source;  ///< Null for one that is built in.
    std::vector<std::string> stems = {};
    progress state = progress::waiting;
    meaning space = {};
    std::unique_ptr<parsed_module> parsed = {};
    std::vector<need> needs = {};
    std::size_t next_need = 0;
  };

  void load_queued() {
    for (; !queue_.empty(); queue_.pop_front()) load(queue_.front());
    if (settings_.whole_std && present(libraries_[std_library].declared)) add_errors_module(ir);
    checker_.finish_program();
    for (word library = 1; library < libraries_.size(); ++library) order_modules(libraries_[library].declared);
    order_libraries();
  }

  bool is_of_tempest(word module) const {
    return modules_[module].library == std_library && modules_[module].path.starts_with(own_prefix);
  }

  /// Their paths, for a message.
  std::string list_modules_of_tempest() const {
    std::string paths;
    for (word const module : libraries_[std_library].modules) {
      if (is_of_tempest(module)) paths += (paths.empty() ? "" : ", ") + ticked(modules_[module].path);
    }
    return paths;
  }

  /// The module of std with this path, which may be one of `tempest`'s.
  word find_built_in(std::string_view path) const {
    auto const found = modules_by_path_.find("/std/" + std::string(path));
    return found == modules_by_path_.end() ? no_module : found->second;
  }

  added_source add_file(source_file& file) {
    return {ir.sources.add_file(file.path, std::move(file.text)), file.literate, std::move(file.code)};
  }

  void add_module(word library, std::string path, source_module* source) {
    if (!modules_by_path_.emplace(resolve_path(libraries_[library].root, path).value_or(""), count_of(modules_)).second)
      return;
    libraries_[library].modules.push_back(count_of(modules_));
    modules_.push_back({library, std::move(path), source});
    if (source == nullptr) return;
    for (source_file const& file : source->files) {
      std::string_view const last = std::string_view(file.path).substr(file.path.rfind('/') + 1);
      modules_.back().stems.emplace_back(last.substr(0, last.rfind(".temper")));
    }
  }

  /// The built-in std's config, whose code is its indented lines.
  static source_file std_config() {
    source_file config{"std/config.temper.md", {}, true, {}};
    for (embedded_file const& file : std_files) {
      if (file.path == "config.temper.md") config.text = file.text;
    }
    for (std::size_t at = 0; (at = config.text.find("\n    ", at)) != std::string::npos;) {
      std::size_t const end = config.text.find('\n', ++at);
      config.code.push_back({static_cast<word>(at), static_cast<word>(end)});
    }
    return config;
  }

  void add_std() {
    source_file config = std_config();
    libraries_.push_back({config_reader(ir.names, ir.problems).read(add_file(config), "std", reader_), "std"});
    libraries_by_name_["std"] = std_library;
    if (!settings_.std_version.empty())
      libraries_.back().config.attributes.emplace_back("version", settings_.std_version);
    if (settings_.std_library) {
      replaced_std_ = settings_.std_library->modules;
      for (source_module& each : replaced_std_) add_module(std_library, each.path, &each);
    }
    for (embedded_file const& file : std_files) {
      std::size_t const slash = file.path.rfind('/');
      bool const is_replaced = settings_.std_library && !file.path.starts_with(own_prefix);
      if (slash != std::string_view::npos && !is_replaced)
        add_module(std_library, std::string(file.path.substr(0, slash)), nullptr);
    }
  }

  void add_library(source_library& source) {
    library_config config = config_reader(ir.names, ir.problems).read(add_file(source.config), source.root, reader_);
    for (auto const& [path, where] : config.library_paths) {
      if (std::ranges::count(source.missing_paths, path) == 0) continue;
      ir.problems.error("BadConfig", where, formatted("there is no library at {}", ticked(path)),
                        "give the way from this file's folder to one that holds a `config.temper.md`");
    }
    for (shared_name const& each : config.shared_names) shared_names_.add(each, config.name, ir.problems);
    if (source.is_dependency) config.attributes.emplace_back(dependency_key, "true");
    bool const is_built_in = config.name == "core" || config.name == "temper-core";
    if (is_built_in || !libraries_by_name_.emplace(config.name, count_of(libraries_)).second) {
      return ir.problems.error("DuplicateLibrary", config.where,
                               formatted("the library name {} is taken", ticked(config.name)), "export another `name`");
    }
    std::string root = "work/" + source.root;
    if (!resolve_path(root, "").value_or("").starts_with("/work")) root = "outside/" + config.name;
    libraries_.push_back({std::move(config), std::move(root), source.is_dependency});
    std::ranges::sort(source.modules, {}, &source_module::path);
    for (source_module& each : source.modules) add_module(count_of(libraries_) - 1, each.path, &each);
  }

  void include(word index, bool is_whole) {
    library_state& library = libraries_[index];
    if (!present(library.declared)) {
      library.declared = ir.declare({role::library, flags::none, ir.names.intern(library.config.name), type::none,
                                     symbol::none, library.config.where.begin});
      for (auto const& [key, value] : library.config.attributes) ir.add_attribute(library.declared, key, value);
      shared_names_.give_to(ir, library.declared);
    }
    if (!is_whole || std::exchange(library.is_queued, true)) return;
    // Those of `tempest` need what a target may lack, so they are loaded only where they are imported. But a std that
    // has a name is published once, for libraries that may import any of them later.
    std::ranges::remove_copy_if(library.modules, std::back_inserter(queue_),
                                [this](word each) { return is_of_tempest(each) && !shared_names_.names_std(); });
  }

  symbol add_errors() {
    include(std_library, settings_.whole_std);
    return add_errors_module(ir);
  }

  /// Checks a module after those that it needs. It goes depth first and without recursion, since a chain of imports may
  /// be long.
  void load(word root) {
    std::vector<word> path;
    auto const enter = [&](word index) {
      path.push_back(index);
      modules_[index].state = progress::started;
      parse(index);
    };
    if (modules_[root].state == progress::waiting) enter(root);
    while (!path.empty()) {
      module_state& module = modules_[path.back()];
      if (module.next_need == module.needs.size()) {
        check(module);
        path.pop_back();
        continue;
      }
      need const& next = module.needs[module.next_need];
      if (!link_libraries(module.library, modules_[next.module].library)) {
        ir.problems.error("ImportCycle", next.where, "this import closes a cycle: that library needs this one",
                          "move what both need into a third library");
        ++module.next_need;
        continue;
      }
      progress const state = modules_[next.module].state;
      if (state == progress::waiting) {
        enter(next.module);
        continue;
      }
      *next.space = state == progress::done ? modules_[next.module].space : meaning(sense::broken, 0);
      if (state == progress::started) {
        ir.problems.error("ImportCycle", next.where, "this import closes a cycle: that module needs this one",
                          "move what both need into a third module");
      }
      ++module.next_need;
    }
  }

  /// Records that one library imports another, unless that would close a cycle: each is a package, and runs whole.
  bool link_libraries(word importer, word imported) {
    if (importer == imported || std::ranges::count(libraries_[importer].imported, imported) != 0) return true;
    std::vector<bool> is_reached(libraries_.size());
    for (std::vector<word> pending{imported}; !pending.empty();) {
      word const next = pending.back();
      pending.pop_back();
      if (next == importer) return false;
      if (is_reached[next]) continue;
      is_reached[next] = true;
      pending.insert(pending.end(), libraries_[next].imported.begin(), libraries_[next].imported.end());
    }
    libraries_[importer].imported.push_back(imported);
    return true;
  }

  void check(module_state& module) {
    include(module.library, module.library != std_library || settings_.whole_std);
    symbol const declared_as = ir.declare({role::module, flags::none, ir.names.intern(module.path), type::none,
                                           libraries_[module.library].declared, module.parsed->start});
    module.parsed->declared = declared_as;
    if (module.source != nullptr) {
      for (host_file const& file : module.source->host_files)
        ir.add_attribute(declared_as, "file:" + file.name, file.text);
    }
    module.space = checker_.check_module(*module.parsed);
    module.state = progress::done;
    module.parsed.reset();
  }

  void parse(word index) {
    module_state& module = modules_[index];
    module.parsed = std::make_unique<parsed_module>();
    parsed_module& parsed = *module.parsed;
    parsed.is_std = module.library == std_library;
    auto const read = [&](added_source const& file) {
      if (!present(parsed.start)) parsed.start = file.added.start;
      auto const statements = parsed.tree[reader_.parse(file, parsed.tree)];
      parsed.statements.insert(parsed.statements.end(), statements.begin(), statements.end());
    };
    if (module.source == nullptr) {
      for (embedded_file const& file : std_files) {
        if (file.path.starts_with(module.path + '/'))
          read({ir.sources.add_file("std/" + std::string(file.path), std::string(file.text)), false, {}});
      }
    } else {
      std::ranges::sort(module.source->files, {}, &source_file::path);
      for (source_file& file : module.source->files) read(add_file(file));
    }
    for (phrase_id const statement : parsed.statements) {
      if (parsed.tree[statement].kind == form::call) find_import(index, statement);
    }
    for (phrase_id const each : parsed.tree.landmarks) find_import(index, each);
    find_implied_imports(module);
  }

  bool is_call_of(syntax_tree const& tree, phrase_id whole, std::string_view callee_name) const {
    return tree[whole].kind == form::call && tree[tree[whole].child(0)].kind == form::name &&
           ir[tree[tree[whole].child(0)].text(0)] == callee_name;
  }

  void find_import(word index, phrase_id statement) {
    parsed_module& parsed = *modules_[index].parsed;
    syntax_tree const& tree = parsed.tree;
    bool const binds = tree[statement].kind == form::variable || tree[statement].kind == form::pattern;
    phrase_id const whole = binds ? tree.declaration(statement).value : statement;
    if (!is_call_of(tree, whole, "import")) return;
    meaning& space = parsed.imports[statement] = {sense::broken, 0};
    auto const arguments = tree[tree[whole].list(1)];
    bool const is_string =
        arguments.size() == 1 && tree[arguments[0]].kind == form::string && !present(tree[arguments[0]].child(1));
    auto const parts = tree[is_string ? tree[arguments[0]].list(0) : list_id::none];
    if (parts.size() != 1 || tree[parts[0]].kind != form::text)
      return ir.problems.error("BadImport", tree[whole].where, "`import` takes one plain string");
    std::string_view const path = ir[tree[parts[0]].text(0)];
    span const where = tree[arguments[0]].where;
    word const target = path == "core" ? no_module : find_module(modules_[index], path);
    if (path == "core") {
      space = {sense::space, core_space};
    } else if (target == no_module) {
      ir.problems.error("UnknownModule", where, formatted("there is no module {}", ticked(path)),
                        unknown_module_help(modules_[index], path));
    } else if (target == index) {
      space = {};
    } else if (binds) {
      modules_[index].needs.push_back({target, where, &space});
    } else {
      queue_.push_back(target);
    }
  }

  std::string unknown_module_help(module_state const& from, std::string_view path) const {
    std::string const first(path.substr(0, path.find('/')));
    std::string_view const widen =
        "; to import a library from outside it by name, list its folder in the config's `libraryPaths`";
    if (first == "." || first == "..") {
      std::optional<std::string> const full = resolve_path(libraries_[from.library].root + '/' + from.path, path);
      if (!(full.value_or("") + '/').starts_with("/work/")) return formatted("this path leaves the work root{}", widen);
    } else if (first == "tempest" && !libraries_by_name_.contains(first)) {
      return formatted("the built-in library has {}", list_modules_of_tempest());
    } else if (!libraries_by_name_.contains(first)) {
      return formatted("a path starts with `./`, `../` or a library's name, and the work root has no library {}{}",
                       ticked(first), widen);
    }
    return "a module is a directory; a path starts with `./`, `../` or a library's name";
  }

  /// A library of the user's that is called `tempest` comes before the built-in one.
  word find_module(module_state const& from, std::string_view path) const {
    bool const may_be_built_in = path.starts_with(own_prefix);
    if (may_be_built_in && from.library == std_library) return find_built_in(path);
    word const found = find_by_path(from, path);
    if (found != no_module) return is_of_tempest(found) ? no_module : found;
    return may_be_built_in ? find_built_in(path) : no_module;
  }

  word find_by_path(module_state const& from, std::string_view path) const {
    std::string_view const first = path.substr(0, path.find('/'));
    std::optional<std::string> full;
    if (first == "." || first == "..") {
      full = resolve_path(libraries_[from.library].root + '/' + from.path, path);
    } else if (auto const library = libraries_by_name_.find(std::string(first)); library != libraries_by_name_.end()) {
      full = resolve_path(libraries_[library->second].root, path.substr(first.size()));
    }
    if (!full || full->empty()) return no_module;
    if (auto const found = modules_by_path_.find(*full); found != modules_by_path_.end()) return found->second;
    // A path that ends in a file's stem means its directory.
    std::size_t const last = full->rfind('/');
    auto const parent = modules_by_path_.find(full->substr(0, last));
    bool const names_file = parent != modules_by_path_.end() &&
                            std::ranges::count(modules_[parent->second].stems,
                                               full->substr(last + 1, full->find(".temper", last) - last - 1)) != 0;
    return names_file ? parent->second : no_module;
  }

  /// Regex literals, `@json` and `test` load their modules of std unasked. This also sets the tests apart.
  void find_implied_imports(module_state& module) {
    parsed_module& parsed = *module.parsed;
    syntax_tree const& tree = parsed.tree;
    name const test = ir.names.intern("test"), json = ir.names.intern("json"), rgx = ir.names.intern("rgx");
    bool const declares_test = std::ranges::any_of(parsed.statements, [&](phrase_id each) {
      if (tree[each].kind != form::pattern)
        return is_declaration(tree[each].kind) && tree.declaration(each).text == test;
      return std::ranges::any_of(tree[tree.declaration(each).parameters],
                                 [&](phrase_id pick) { return tree[pick].text(1) == test; });
    });
    auto const is_test = [&](phrase_id each) { return !declares_test && is_call_of(tree, each, "test"); };
    std::ranges::copy_if(parsed.statements, std::back_inserter(parsed.tests), is_test);
    std::erase_if(parsed.statements, is_test);
    bool uses_regex = false, uses_json = false;
    for (phrase_id const landmark : tree.landmarks) {
      phrase const& each = tree[landmark];
      phrase const& tag = tree[each.kind == form::string ? each.child(1) : phrase_id::none];
      uses_regex = uses_regex || each.kind == form::regex || tag.text(tag.kind == form::member ? 1 : 0) == rgx;
      uses_json = uses_json || (each.kind == form::decorator && each.text(0) == json);
    }
    auto const imply = [&](word target, meaning& space) {
      if (target != no_module && &modules_[target] != &module) module.needs.push_back({target, {}, &space});
    };
    if (uses_regex) imply(find_module(module, "std/regex"), parsed.regex);
    if (uses_regex && !parsed.is_std) imply(find_regex_parser(), parsed.regex_parser);
    if (uses_json) imply(find_module(module, "std/json"), parsed.json);
    if (!parsed.tests.empty()) imply(find_module(module, "std/testing"), parsed.testing);
  }

  /// The built-in parser needs all of std/regex, which a user's std may lack. That std can bring a parser of its own.
  word find_regex_parser() const {
    word const found = find_built_in("tempest/regex");
    return settings_.std_library && modules_[found].source == nullptr ? no_module : found;
  }

  /// Puts a library's modules in the order of their paths, each after its imports, whichever a client imports first.
  void order_modules(symbol library) {
    if (!present(library)) return;
    std::vector<symbol>& members = ir.definition_of(library).members;
    std::vector<symbol> by_path = std::exchange(members, {});
    std::ranges::sort(by_path, {}, [this](symbol module) { return ir.name_of(module); });
    std::unordered_map<symbol, word> places;
    for (symbol const each : by_path) places.emplace(each, count_of(places));
    init_order order(count_of(by_path));
    for (symbol const module : by_path) {
      for (symbol const used : ir.definition_of(module).imports) {
        if (ir[used].owner == library) order.follows(places[module], places[used]);
      }
    }
    for (word const place : order.solve()) members.push_back(by_path[place]);
  }

  /// Puts each library after those that it uses.
  void order_libraries() {
    std::vector<symbol> const libraries = ir.libraries;
    std::unordered_map<symbol, word> places;
    for (symbol const each : libraries) places.emplace(each, count_of(places));
    init_order order(count_of(libraries));
    for (symbol const library : libraries) {
      for (symbol const module : ir.definition_of(library).members) {
        for (symbol const used : ir.definition_of(module).imports)
          order.follows(places[library], places[ir[used].owner]);
      }
    }
    ir.libraries.clear();
    for (word const place : order.solve()) ir.libraries.push_back(libraries[place]);
  }

  store& ir;
  options const& settings_;
  file_reader reader_;
  checker checker_;
  std::vector<library_state> libraries_;
  std::vector<module_state> modules_;
  std::unordered_map<std::string, word> libraries_by_name_, modules_by_path_;
  shared_names shared_names_;
  std::deque<word> queue_;
  std::vector<source_module> replaced_std_;
};

}  // namespace tempest::temper::detail
