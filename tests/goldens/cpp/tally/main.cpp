#include <tally/init.hpp>
#include <temper-core/program.hpp>

int main() {
  return temper::core::run_program([] {
    tally::global_init_init();
  });
}
