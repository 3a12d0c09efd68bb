// The C back end, in its structured and its flat style.
#pragma once

#include <string>
#include <utility>

#include <tempest/backends/c/package.hpp>
#include <tempest/backends/c/package/toolchain.hpp>

namespace tempest::c {

namespace detail {

class source_writer final : public code_writer {
 public:
  source_writer(store& ir, bool is_flat) : ir_(ir), files_(ir, is_flat) {}

  package_writer packages() { return {ir_, files_, *this}; }

  std::string_view id() const override { return "c"; }
  std::string_view extension() const override { return ".c"; }

  std::string product(symbol library, unit const& contents, std::vector<symbol>& used) override {
    std::string text = files_.source(contents);
    return file_writer::joined({includes_for(ir_, std::array{library}) + more_includes(library, used)},
                               std::move(text));
  }

  std::string tests(symbol library, unit const& /*product*/, unit const& more, std::span<symbol const> tests,
                    std::vector<symbol>& used) override {
    std::string const text = files_.source(more, true);
    std::string main = "int main(int count, char **arguments) {\n    static const temper_test tests[] = {\n";
    for (symbol const test : tests) {
      main.append("        {\"")
          .append(ir_.spelling(test))
          .append("\",\n         ")
          .append(ir_.spelling(test))
          .append("},\n");
    }
    main += "        {NULL, NULL},\n    };\n    return temper_test_main(count, arguments, " +
            initializer(library, native::test_init_name) + ", tests);\n}\n";
    return file_writer::joined({"/* The tests also use what is static in the library. */\n#include \"src/" +
                                    std::string(ir_.name_of(library)) + ".c\"\n" + more_includes(library, used),
                                text, main});
  }

  std::string main(symbol library) override {
    return file_writer::joined({includes_for(ir_, std::array{library}), main_function(library)});
  }

  std::string program(symbol library, unit const& contents, std::string_view headers) override {
    return file_writer::joined({headers, files_.source(contents), main_function(library)});
  }

 private:
  std::string initializer(symbol library, std::string_view called) const {
    return std::string(ir_.spelling(native::initializer_of(ir_, library, called)));
  }

  std::string main_function(symbol library) const {
    return "int main(void) {\n    return temper_main(" + initializer(library, native::init_name) + ");\n}\n";
  }

  /// For the libraries that the last file uses and that are not yet among `used`.
  std::string more_includes(symbol library, std::vector<symbol>& used) const {
    std::vector<symbol> more = files_.libraries();
    std::erase_if(more,
                  [&](symbol other) { return other == library || std::count(used.begin(), used.end(), other) != 0; });
    used.insert(used.end(), more.begin(), more.end());
    return includes_for(ir_, more);
  }

  store& ir_;
  file_writer files_;
};

inline compiler system_compiler() { return {c_compiler(), ".c", {"-std=c11"}}; }

template <class Profile, class Passes>
struct styled_backend {
  using profile = Profile;
  using passes = Passes;

  static constexpr bool by_default = false;
  static constexpr bool is_flat = has_member<Profile, native::flat_form>;

  static translation translate(program<profile> lowered, translate_options const& options = {}) {
    store ir = std::move(lowered).release();
    return source_writer(ir, is_flat).packages().write(options);
  }

  static executable_sources executable(program<profile> lowered, symbol library) {
    store ir = std::move(lowered).release();
    executable_sources made = source_writer(ir, is_flat).packages().write_program(library);
    made.compiler = system_compiler().tool;
    made.flags = system_compiler().flags;
    return made;
  }

  static tooling::plan toolchain(tooling::request const& request) { return plan_for(request, system_compiler()); }
};

}  // namespace detail

struct flat_backend : detail::styled_backend<flat_profile, flat_passes> {};

struct backend : detail::styled_backend<profile, structured_passes> {
  using flat = flat_backend;
};

}  // namespace tempest::c
