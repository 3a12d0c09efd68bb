#include <tally/init.hpp>
#include <temper-core/program.hpp>

namespace tally {
void run_tests_init(temper::core::TestRun& run);
}

int main(int count, char** arguments) {
  return temper::core::run_tests(count, arguments, [](temper::core::TestRun& run) {
    tally::global_init_init();
    temper::core::run_until_idle();
    tally::run_tests_init(run);
  });
}
