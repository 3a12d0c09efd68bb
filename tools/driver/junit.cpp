// Reads and writes JUnit XML. The only unit that includes pugixml.
#include <algorithm>
#include <sstream>

#include <pugixml.hpp>
#include <range/v3/view/chunk_by.hpp>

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

/// XML cannot hold most control characters, even escaped.
std::string as_xml_characters(std::string text) {
  auto const is_refused = [](char byte) {
    return static_cast<unsigned char>(byte) < 0x20 && byte != '\n' && byte != '\t';
  };
  std::ranges::replace_if(text, is_refused, ' ');
  return text;
}

void add_case(pugi::xml_node suite, test_case const& outcome) {
  pugi::xml_node node = suite.append_child("testcase");
  node.append_attribute("classname") = outcome.group.c_str();
  node.append_attribute("name") = as_xml_characters(outcome.name).c_str();
  if (outcome.result == verdict::passed) return;
  bool const has_run = outcome.result == verdict::failed;
  pugi::xml_node problem = node.append_child(has_run ? "failure" : "error");
  problem.append_attribute("message") = has_run ? as_xml_characters(outcome.message).c_str() : "it did not run";
  if (!outcome.place.empty()) problem.text() = as_xml_characters(outcome.place).c_str();
}

}  // namespace

std::string junit_text(std::span<test_case const> cases) {
  pugi::xml_document document;
  pugi::xml_node all = document.append_child("testsuites");
  auto const are_of_one_group = [](test_case const& one, test_case const& next) { return one.group == next.group; };
  for (auto const group : ranges::views::chunk_by(cases, are_of_one_group)) {
    pugi::xml_node suite = all.append_child("testsuite");
    suite.append_attribute("name") = group.front().group.c_str();
    suite.append_attribute("tests") = group.size();
    suite.append_attribute("failures") = std::ranges::count(group, verdict::failed, &test_case::result);
    suite.append_attribute("errors") = std::ranges::count(group, verdict::not_run, &test_case::result);
    for (test_case const& outcome : group) add_case(suite, outcome);
  }
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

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
