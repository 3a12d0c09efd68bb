#include <feeds/init.hpp>

namespace feeds {

std::shared_ptr<core::Promise<std::shared_ptr<Reading>>> firstStep(int32_t from) {
  auto amount = core::PromiseBuilder<int32_t>::make();
  core::GeneratorResult<int32_t> step = countdown(from)->next();
  if (!step.is_done) {
    amount->complete(step.value);
  } else {
    amount->breakPromise();
  }
  return feeds::measure(amount->get_promise(), "steps"_s);
}

void global_init_init() {}

}  // namespace feeds
