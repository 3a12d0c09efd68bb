// A `tempest` command that also has `-b perl`.
#include <tempest/driver.hpp>

#include "backend.hpp"

int main(int count, char** arguments) {
  std::vector<tempest::driver::target> targets = tempest::driver::stock_targets();
  targets.push_back(tempest::driver::target_of<perl::backend>());
  return tempest::driver::main(count, arguments, targets);
}
