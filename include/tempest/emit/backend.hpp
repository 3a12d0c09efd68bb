// What a back end is, and what it gives back.
#pragma once

#include <concepts>
#include <string>
#include <vector>

#include <tempest/emit/toolchain.hpp>
#include <tempest/passes/lower_to.hpp>

namespace tempest {

struct output_file {
  std::string path;  ///< Relative to the back end's output folder, with `/` between its parts.
  std::string text;
  bool is_link = false;  ///< Whether it is a symbolic link, to the relative path in `text`.
};

struct generated_test {
  std::string library;
  std::string name;  ///< Its title in the source.
  std::string id;    ///< As the target's test report spells it.
};

struct translation {
  std::vector<output_file> files;
  diagnostics problems;                    ///< The program's own, then those of lowering and translating it.
  std::vector<tooling::package> packages;  ///< The runtime, then each library after those that it imports.
  std::vector<generated_test> tests;
};

struct translate_options {
  /// Whether the packages carry the runtime and std, so that they need only each other. See `bundles.hpp`.
  bool bundle_runtime = false;
  /// Whether to add the files that only the back end's `toolchain` uses, and that are not to be published.
  bool for_toolchain = false;
};

/// `profile` is the dialect that the translator accepts, with the target's `rules`; `passes` is the pipeline to it.
template <class Backend>
concept back_end = requires(program<typename Backend::profile> lowered, translate_options options) {
  typename Backend::passes;
  { Backend::profile::rules } -> std::convertible_to<target_rules const&>;
  { Backend::translate(std::move(lowered), options) } -> std::same_as<translation>;
};

/// A back end that can also say how to run and test its output.
template <class Backend>
concept runnable_back_end = back_end<Backend> && requires(tooling::request request) {
  { Backend::toolchain(request) } -> std::same_as<tooling::plan>;
};

/// Lowers a program, by what passes it still needs, and translates it. It only reads `source`, so threads may share
/// one. A program that was refused gives its problems and no files.
template <back_end Backend, class Dialect>
translation translate(program<Dialect> const& source, translate_options const& options = {}) {
  auto lowered = lower_to<typename Backend::profile, typename Backend::passes>(
      options.for_toolchain ? source.noting_places() : source);
  if (lowered.ir().libraries.empty()) return {{}, lowered.problems(), {}, {}};
  return Backend::translate(std::move(lowered), options);
}

}  // namespace tempest
