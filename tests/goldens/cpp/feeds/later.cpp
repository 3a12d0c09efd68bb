#include <feeds/later.hpp>

namespace feeds {

std::shared_ptr<Reading> Reading::make(int32_t amount, const core::Str& unit) {
  return std::make_shared<Reading>(core::Fields(), amount, unit);
}

std::shared_ptr<core::Promise<std::shared_ptr<Reading>>> measure(
  const std::shared_ptr<core::Promise<int32_t>>& amount,
  const core::Str& unit) {
  auto result = core::PromiseBuilder<std::shared_ptr<Reading>>::make();
  core::async([=]() -> std::shared_ptr<core::SafeGenerator<std::shared_ptr<core::Empty>>> {
    int32_t state = 0;
    return core::safe_generator<std::shared_ptr<core::Empty>>([=]() mutable -> core::GeneratorResult<std::shared_ptr<core::Empty>> {
      while (true) {
        switch (state) {
          case 0:
            core::wait_for(amount);
            state = 1;
            return core::value_result<std::shared_ptr<core::Empty>>(core::empty());
          case 1:
            try {
              result->complete(Reading::make(amount->result(), unit));
              return core::GeneratorResult<std::shared_ptr<core::Empty>>();
            } catch (const core::TemperBubble&) {
              state = 2;
            }
            break;
          case 2:
            result->breakPromise();
            return core::GeneratorResult<std::shared_ptr<core::Empty>>();
          default:
            return core::GeneratorResult<std::shared_ptr<core::Empty>>();
        }
      }
    });
  });
  return result->get_promise();
}

void global_init_later() {}

}  // namespace feeds
