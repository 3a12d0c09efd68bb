// The only unit that includes the JSON library.
#include "json.hpp"

#include <nlohmann/json.hpp>

namespace tempest::driver {
namespace {

std::string line_of(nlohmann::json const& object) {
  return object.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

}  // namespace

std::string json_line(log_record const& record) {
  nlohmann::json values = nlohmann::json::array();
  for (auto const& value : record.values) std::visit([&](auto const& held) { values.push_back(held); }, value);
  nlohmann::json object = {
      {"level", record.level}, {"template", record.kind}, {"values", values}, {"message", record.message}};
  if (auto const& at = record.where) {
    object["pos"] = {
        {"loc", at->file}, {"left", at->left}, {"right", at->right}, {"line", at->line}, {"column", at->column}};
  }
  if (!record.help.empty()) object["help"] = record.help;
  return line_of(object);
}

std::string json_last_line(std::string_view task, bool ok) { return line_of({{"task", task}, {"ok", ok}}); }

}  // namespace tempest::driver
