#include <feeds/later.hpp>
#include <feeds/steps.hpp>
#include <feeds/init.hpp>
#include <temper-core/program.hpp>

int main(int count, char** arguments) {
  temper::core::set_arguments(count, arguments);
  return temper::core::run_program([] {
    feeds::global_init_later();
    feeds::global_init_steps();
    feeds::global_init_init();
  });
}
