#include <tokens/init.hpp>
#include <temper-core/program.hpp>

int main() {
  return temper::core::run_program([] {
    tokens::global_init_init();
  });
}
