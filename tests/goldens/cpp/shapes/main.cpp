#include <shapes/init.hpp>
#include <temper-core/program.hpp>

int main() {
  return temper::core::run_program([] {
    shapes::global_init_init();
  });
}
