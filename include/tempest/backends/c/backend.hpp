// The C back end, in its structured and its flat style.
#pragma once

#include <utility>

#include <tempest/backends/c/package.hpp>
#include <tempest/backends/c/package/executable.hpp>
#include <tempest/backends/c/package/toolchain.hpp>

namespace tempest::c {

namespace detail {

template <class Profile>
struct styled_backend {
  using profile = Profile;
  using passes = pipeline_for<profile>;

  static constexpr bool by_default = false;
  static constexpr bool is_flat = has_member<Profile, native::flat_form>;

  static translation translate(program<profile> lowered, translate_options const& options = {}) {
    store ir = std::move(lowered).release();
    header_writer headers(ir, ir.problems);
    module_writer code(ir, ir.problems, is_flat);
    return write_packages<library_writer>(ir, ir.problems, profile::rules, options, headers, code);
  }

  static executable_sources executable(program<profile> lowered, symbol library) {
    store ir = std::move(lowered).release();
    header_writer headers(ir, ir.problems);
    module_writer code(ir, ir.problems, is_flat);
    return write_executable(ir, ir.problems, profile::rules, system_compiler(), library, headers, code);
  }

  static tooling::plan toolchain(tooling::request const& request) { return plan_for(request, system_compiler()); }
};

}  // namespace detail

struct flat_backend : detail::styled_backend<flat_profile> {};

struct backend : detail::styled_backend<profile> {
  using flat = flat_backend;
};

}  // namespace tempest::c
