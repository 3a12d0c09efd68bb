// Compiling, translating and writing: `build`, `check` and `ir`.
#include "job.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <range/v3/range/conversion.hpp>
#include <range/v3/view/filter.hpp>
#include <range/v3/view/transform.hpp>

#include <tempest/emit/bundles.hpp>
#include <tempest/emit/package.hpp>
#include <tempest/passes/prepare.hpp>
#include <tempest/pipeline/target_ids.hpp>

#include "depfile.hpp"
#include "threads.hpp"
#include "units.hpp"

namespace tempest::driver {
namespace {

using ranges::views::filter;
using ranges::views::transform;

bool has_pass(target const& by, std::string_view pass) {
  return std::find(by.passes.begin(), by.passes.end(), pass) != by.passes.end();
}

program<functional> with_target_warnings(program<functional> source, std::span<target const> known) {
  auto const ids = known | transform(&target::id) | ranges::to<std::vector>();
  store ir = std::move(source).release();
  warn_of_unknown_targets(ir, ids);
  return program<functional>::adopt(std::move(ir));
}

}  // namespace

std::vector<target const*> chosen_targets(options const& chosen, std::span<target const> known) {
  std::vector<target const*> targets;
  for (std::string const& id : chosen.backends) {
    for (target const& each : known) {
      if (each.id == id) targets.push_back(&each);
    }
  }
  for (target const& each : known) {
    if (chosen.backends.empty() && each.by_default) targets.push_back(&each);
  }
  return targets;
}

std::vector<wanted_file> files_of(translation const& result) {
  std::vector<wanted_file> files;
  files.reserve(result.files.size());
  for (output_file const& file : result.files) files.push_back({file.path, file.text, file.is_link});
  return files;
}

job::job(options const& chosen, std::span<target const> known, logger& log, std::vector<input>* inputs)
    : chosen_(chosen), known_(known), log_(log), inputs_(inputs), wanted_(chosen.libraries) {
  std::vector<std::string_view> extensions;
  for (target const& each : known) {
    for (std::string_view const extension : split(each.host_extensions, ' ')) {
      if (!extension.empty()) extensions.push_back(extension);
    }
  }
  workspace_ = load_workspace(chosen, extensions, inputs);
}

bool job::build() {
  if (chosen_.bundle_runtime && !wanted_.empty() && !workspace_.text_form) want_whole_bundles();
  if (!compile(true)) return false;
  std::vector<translated> const built = translate(purpose::publishing);
  auto const id_of = [](translated const& each) { return each.by->id; };
  if (auto withheld = built | filter(&translated::withheld) | transform(id_of); !withheld.empty()) {
    log_.note(
        fmt::format("nothing was written for {}; --allow-errors writes code with errors", fmt::join(withheld, ", ")));
  }
  write_dependencies(built);
  return ok_;
}

bool job::check() {
  if (compile(false) && !chosen_.backends.empty()) translate(purpose::checking);
  return ok_;
}

bool job::print_ir() {
  std::string const& pass = chosen_.after_pass;
  if (chosen_.backends.empty() && pass.empty()) {
    if (compile(false)) print(write_text_form(program_->ir()));
    return ok_;
  }
  std::vector<target const*> const candidates = chosen_targets(chosen_, known_);
  auto const fits = [&](target const* by) { return pass.empty() || has_pass(*by, pass); };
  auto const by = std::find_if(candidates.begin(), candidates.end(), fits);
  if (by == candidates.end()) {
    throw failure("no pass `" + pass + "` is run for that target; `tempest pipelines` lists the passes", bad_usage);
  }
  if (!compile(false)) return false;
  if (chosen_.backends.empty()) log_.note("lowering for " + std::string((*by)->id) + "; -b chooses another target");
  std::optional<std::string> text;
  store const lowered = (*by)->lower(*program_, [&](std::string_view tag, store const& ir) {
    if (tag == pass && !text) text = write_text_form(ir);
  });
  show(lowered.problems);
  print(text ? *text : write_text_form(lowered));
  return ok_;
}

void job::want_whole_bundles() {
  store const all = compile_temper(
      {.libraries = workspace_.libraries, .std_library = workspace_.std_library, .no_connected = chosen_.no_connected});
  bundle_plan const bundles(all);
  auto const is_chosen = [&](symbol library) {
    return std::ranges::count(chosen_.libraries, all.name_of(library)) != 0;
  };
  auto const shares_a_bundle = [&](symbol library) {
    return !is_std(all, library) && std::ranges::any_of(bundles.group_of(library), is_chosen);
  };
  auto const copy_name = [&](symbol library) { return std::string(all.name_of(library)); };
  // In the order of a whole build, so that the packages come out the same.
  auto const sharing = all.libraries | filter(shares_a_bundle) | transform(copy_name) | ranges::to<std::vector>();
  std::erase_if(wanted_, [&](std::string const& name) { return std::ranges::count(sharing, name) != 0; });
  wanted_.insert(wanted_.end(), sharing.begin(), sharing.end());
}

bool job::compile(bool for_targets) {
  std::optional<temper::source_file>& text = workspace_.text_form;
  program_ = program<functional>::adopt(text ? read_text_form(text->path, std::move(text->text))
                                             : compile_temper({.libraries = std::move(workspace_.libraries),
                                                               .std_library = std::move(workspace_.std_library),
                                                               .wanted = wanted_,
                                                               .no_connected = chosen_.no_connected,
                                                               .whole_std = for_targets}));
  if (text) program_ = with_target_warnings(std::move(*program_), known_);
  if (chosen_.no_optimise) program_ = program_->unoptimised();
  store const& ir = program_->ir();
  show(ir.problems);
  if (ir.libraries.empty() && !ok_) return false;
  for (std::string const& name : chosen_.libraries) {
    auto const is_named = [&](symbol library) { return ir.name_of(library) == name; };
    if (std::none_of(ir.libraries.begin(), ir.libraries.end(), is_named)) {
      throw failure("there is no library named `" + name + '`');
    }
  }
  if (ir.libraries.empty()) throw failure("the input holds no library");
  return true;
}

std::vector<symbol> job::subjects() const {
  store const& ir = program_->ir();
  std::vector<std::string> const& named = chosen_.libraries;
  std::vector<symbol> libraries = ir.libraries;
  std::erase_if(libraries, [&](symbol library) {
    bool const is_dependency = is_std(ir, library) || !ir.attribute_of(library, temper::dependency_key).empty();
    if (named.empty()) return is_dependency && ir.libraries.size() > 1;
    return std::find(named.begin(), named.end(), ir.name_of(library)) == named.end();
  });
  return libraries;
}

symbol job::only_subject() const {
  std::vector<symbol> const libraries = subjects();
  if (libraries.size() == 1) return libraries.front();
  auto const names = libraries | transform([&](symbol library) { return program_->ir().name_of(library); });
  throw failure(fmt::format("choose one of these with --library: {}", fmt::join(names, ", ")), bad_usage);
}

void job::show(diagnostics const& problems) {
  log_.report(problems, program_->ir().sources, workspace_.source_root);
  if (problems.has_errors()) ok_ = false;
}

std::vector<job::translated> job::translate(purpose why) {
  std::vector<target const*> const targets = chosen_targets(chosen_, known_);
  if (targets.empty()) throw failure("this tempest was built without back ends", unavailable);
  if (why == purpose::running) program_ = program_->noting_places();
  if (targets.size() > 1) program_ = prepare(std::move(*program_));
  std::vector<translated> all(targets.size());
  side_by_side(targets.size(), [&](std::size_t index) {
    translated& built = all[index];
    built.by = targets[index];
    store lowered = built.by->lower(*program_, {});
    built.result.problems = lowered.problems;
    if (lowered.libraries.empty()) return;
    built.result = built.by->translate(
        std::move(lowered), {.bundle_runtime = chosen_.bundle_runtime, .for_toolchain = why == purpose::running});
    // A back end that refuses the whole program leaves its last output as it was.
    built.usable = !built.result.files.empty() || !built.result.problems.has_errors();
    if (why == purpose::publishing && built.usable) publish(built);
  });
  for (translated const& built : all) {
    show(built.result.problems);
    for (std::string const& path : built.written) log_.detail("wrote " + path);
    if (!built.trouble.empty()) log_.error(built.trouble);
    if (!built.trouble.empty() || !built.usable) ok_ = false;
  }
  return all;
}

void job::publish(translated& built) const {
  built.withheld = !chosen_.allow_errors && (!ok_ || built.result.problems.has_errors());
  if (built.withheld) return;
  try {
    output_folder folder(output_root(), built.by->id, !chosen_.output.empty());
    built.written = update(folder, files_of(built.result));
  } catch (failure const& problem) {
    built.trouble = problem.what();
  }
  built.result.files = {};
}

std::string job::output_root() const {
  return chosen_.output.empty() ? join(workspace_.root, default_output_name) : chosen_.output;
}

std::vector<std::string> job::update(output_folder& folder, std::vector<wanted_file> files) const {
  bool const complete = chosen_.libraries.empty() && !workspace_.single_file;
  return folder.update(std::move(files), complete ? stale_scope::everything : stale_scope::same_packages);
}

void job::write_dependencies(std::span<translated const> built) const {
  std::vector<std::string> targets;
  if (!chosen_.stamp.empty()) {
    targets = {chosen_.stamp};
  } else if (!chosen_.depfile.empty()) {
    for (translated const& each : built) targets.push_back(join(join(output_root(), each.by->id), manifest_name));
  }
  if (!chosen_.depfile.empty()) {
    write_depfile(chosen_.depfile, targets, *inputs_ | transform(&input::path) | ranges::to<std::vector>());
  }
  if (!ok_) return;
  // A manifest does not change when only a comment has, and would stay older than that source.
  for (std::string const& path : targets) touch(path);
}

}  // namespace tempest::driver
