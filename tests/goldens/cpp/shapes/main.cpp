#include <shapes/init.hpp>
#include <temper-core/program.hpp>

int main(int count, char** arguments) {
  temper::core::set_arguments(count, arguments);
  return temper::core::run_program([] {
    shapes::global_init_init();
  });
}
