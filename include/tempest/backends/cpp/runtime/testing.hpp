// Runs a library's tests, and writes JUnit XML.
#ifndef TEMPER_CORE_TESTING_HPP
#define TEMPER_CORE_TESTING_HPP

#include "core.hpp"

namespace temper {
namespace core {

class TestRun {
 public:
  /// `test` gives the text of its failure, or null.
  void run(char const* id, NullableParam<Str> (*test)()) {
    NullableParam<Str> failure;
    try {
      failure = test();
      run_until_idle();
    } catch (std::exception const& thrown) {
      failure = Str(thrown.what());
      detail::scheduler().abandon();
    }
    ++count_;
    cases_ += "<testcase name=\"" + escaped(id) + "\">";
    if (failure != nullptr) {
      ++failures_;
      cases_ += "<failure message=\"" + escaped(*failure) + "\"/>";
      std::fprintf(stderr, "%s: %s\n", id, failure->str().c_str());
    }
    cases_ += "</testcase>\n";
  }

  /// Writes the report, and gives the exit code.
  int finish(char const* path) const {
    std::FILE* const file = std::fopen(path, "wb");
    if (file == nullptr) return std::perror(path), 2;
    std::fprintf(
        file, "<testsuites>\n<testsuite name=\"tests\" tests=\"%d\" failures=\"%d\">\n%s</testsuite>\n</testsuites>\n",
        count_, failures_, cases_.c_str());
    if (std::fclose(file) != 0) return std::perror(path), 2;
    return failures_ == 0 ? 0 : 1;
  }

 private:
  static std::string escaped(Str const& text) {
    std::string xml;
    for (int32_t const code : each(text)) {
      if (code == '&' || code == '<' || code == '>' || code == '"' || code == '\t' || code == '\n' || code == '\r') {
        xml += "&#" + std::to_string(code) + ';';
      } else if (code < 0x20 || code == 0xFFFE || code == 0xFFFF) {
        xml += "[0x" + to_string(code, 16).str() + ']';
      } else {
        xml += from_code_point(code).str();
      }
    }
    return xml;
  }

  std::string cases_;
  int count_ = 0, failures_ = 0;
};

}  // namespace core
}  // namespace temper

#endif
