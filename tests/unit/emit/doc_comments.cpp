#include <tempest/emit/doc_comments.hpp>
#include <tempest/ir/hierarchy.hpp>

#include "../names/reading.hpp"

using namespace tempest;
using namespace tempest::testing;

namespace {

/// The Javadoc of `documented`, if `holder` has this doc comment.
std::string javadoc_of(std::string_view documented, std::string_view holder, std::string_view comment) {
  constexpr replacement hazards[] = {{"@", "&#64;"}};
  store ir = read_valid(R"(
    (function share [(total Int32) (heads Int32)] -> Int32 :bubbles :exported (return total))
    (function reset [] :exported :connected)
    (class Bill :exported (field sum Int32) (constructor [(amount Int32)] (construct amount)))
  )");
  ir.definition_of(find(ir, holder)).doc = ir.names.intern(comment);
  symbol const id = documented.empty() ? own_member(ir, find(ir, "Bill"), role::constructor) : find(ir, documented);
  return tagged_text(ir, doc_of(ir, id), {}, hazards, "Failure");
}

TEST_CASE("tags come in the order of the signature, and the user's text stays text") {
  CHECK(javadoc_of("share", "share",
                   "Splits.\n@throws Bubble if none\n@param heads - who\n  pays @ all\n@param total the sum\n"
                   "@returns a share\n\nMore.") ==
        "Splits.\n\nMore.\n\n@param total the sum\n@param heads who\n    pays &#64; all\n@return a share\n"
        "@throws Failure if none");
}

TEST_CASE("a public function that may fail says so") {
  CHECK(javadoc_of("share", "share", "") == "@throws Failure if it fails");
}

TEST_CASE("a tag that fits nothing stays prose") {
  CHECK(javadoc_of("reset", "reset", "@param x a\n@return b\n@throws c") ==
        "&#64;param x a\n&#64;return b\n&#64;throws c");
  CHECK(javadoc_of("share", "share", "```\n@param total a\n```").starts_with("```\n&#64;param total a\n```"));
}

TEST_CASE("a class's parameters are its constructor's") {
  CHECK(javadoc_of("Bill", "Bill", "A bill.\n@param amount due") == "A bill.");
  CHECK(javadoc_of("", "Bill", "A bill.\n@param amount due") == "@param amount due");
}

}  // namespace
