// Reads JUnit XML. The only unit that includes pugixml.
#include <pugixml.hpp>

#include "failure.hpp"
#include "reports.hpp"

namespace tempest::driver {
namespace {

struct case_finder : pugi::xml_tree_walker {
  std::vector<test_case> cases;

  bool for_each(pugi::xml_node& node) override {
    if (std::string_view(node.name()) != "testcase") return true;
    test_case found{node.attribute("classname").value(), node.attribute("name").value(), verdict::passed, {}};
    if (found.name.ends_with("()")) found.name.resize(found.name.size() - 2);
    if (pugi::xml_node const problem = node.child("failure") ? node.child("failure") : node.child("error")) {
      found.result = verdict::failed;
      found.message = problem.attribute("message").value();
      if (found.message.empty()) found.message = problem.text().get();
      found.place = problem.attribute("place").value();
    } else if (node.child("skipped")) {
      found.result = verdict::not_run;
    }
    cases.push_back(std::move(found));
    return true;
  }
};

}  // namespace

std::vector<test_case> parse_junit(std::string_view xml) {
  pugi::xml_document document;
  // Some runners write a message's line breaks as they are, which a conforming reader would turn into spaces.
  unsigned const flags = pugi::parse_default & ~pugi::parse_wconv_attribute;
  pugi::xml_parse_result const parsed = document.load_buffer(xml.data(), xml.size(), flags);
  if (!parsed) throw failure(std::string("the test report is not XML: ") + parsed.description());
  case_finder finder;
  document.traverse(finder);
  return std::move(finder.cases);
}

}  // namespace tempest::driver
