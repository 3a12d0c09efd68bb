#include <tempest/driver.hpp>

int main(int count, char** arguments) {
  return tempest::driver::main(count, arguments, tempest::driver::stock_targets());
}
