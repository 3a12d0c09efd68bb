#include <shapes/init.hpp>
#include <temper-core/program.hpp>

namespace shapes {
void run_tests_init(temper::core::TestRun& run);
}

int main(int count, char** arguments) {
  return temper::core::run_tests(count, arguments, [](temper::core::TestRun& run) {
    shapes::global_init_init();
    temper::core::run_until_idle();
    shapes::run_tests_init(run);
  });
}
