#include <feeds/steps.hpp>

namespace feeds {

std::shared_ptr<core::SafeGenerator<int32_t>> countdown(int32_t first) {
  int32_t state = 0;
  int32_t n{};
  return core::safe_generator<int32_t>([=]() mutable -> core::GeneratorResult<int32_t> {
    while (true) {
      switch (state) {
        case 0:
          n = first;
          state = 1;
          break;
        case 1:
          if (n <= 0) {
            return core::GeneratorResult<int32_t>();
          }
          state = 2;
          return core::value_result<int32_t>(n);
        case 2:
          n = core::sub(n, 1);
          state = 1;
          break;
        default:
          return core::GeneratorResult<int32_t>();
      }
    }
  });
}

void global_init_steps() {}

}  // namespace feeds
