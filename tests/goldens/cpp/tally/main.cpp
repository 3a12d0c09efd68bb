#include <tally/init.hpp>
#include <temper-core/program.hpp>

int main(int count, char** arguments) {
  temper::core::set_arguments(count, arguments);
  return temper::core::run_program([] {
    tally::global_init_init();
  });
}
