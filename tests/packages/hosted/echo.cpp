#include "_connected.hpp"

temper::core::Str hosted::_connected::echo(temper::core::Str const& text, int32_t times) {
  std::string all;
  for (int32_t turn = 0; turn < times; ++turn) all += text.str();
  return all;
}
