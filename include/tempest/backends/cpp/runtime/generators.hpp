// Generators, as functions that run to their next pause.
#ifndef TEMPER_CORE_GENERATORS_HPP
#define TEMPER_CORE_GENERATORS_HPP

#include "values.hpp"

namespace temper {
namespace core {

template <class T>
struct GeneratorResult {
  bool is_done = true;
  T value{};
};

template <class T>
GeneratorResult<T> value_result(Exactly<T> value) {
  return {false, std::move(value)};
}

/// Its `next` may bubble. A range-for walks the values that are left.
template <class T>
class Generator : public AnyValueBase {
 public:
  using Step = std::function<GeneratorResult<T>()>;

  struct Cursor {
    Generator* source;
    GeneratorResult<T> current;

    bool operator!=(Cursor const& /*end*/) const { return !current.is_done; }
    void operator++() { current = source->next(); }
    T const& operator*() const { return current.value; }
  };

  explicit Generator(Step step) : step_(std::move(step)) {}
  ~Generator() override { core::release(step_); }

  GeneratorResult<T> next() {
    if (is_done_ || is_running_) return {};
    Run run(*this);
    GeneratorResult<T> result = step_();
    run.is_last = result.is_done;
    return result;
  }

  bool get_done() const { return is_done_; }

  void close() {
    is_done_ = true;
    if (!is_running_) step_ = nullptr;
  }

  Cursor begin() { return {this, next()}; }
  Cursor end() { return {this, {}}; }

 private:
  /// A step that throws is the last.
  struct Run {
    explicit Run(Generator& running) : owner(running) { owner.is_running_ = true; }
    ~Run() {
      owner.is_running_ = false;
      if (is_last || owner.is_done_) owner.close();
    }

    Generator& owner;
    bool is_last = true;
  };

  Step step_;
  bool is_done_ = false, is_running_ = false;
};

/// Its `next` does not bubble.
template <class T>
class SafeGenerator final : public Generator<T> {
 public:
  using Generator<T>::Generator;
};

template <class T>
std::shared_ptr<Generator<T>> generator(typename Generator<T>::Step step) {
  return std::make_shared<Generator<T>>(std::move(step));
}
template <class T>
std::shared_ptr<SafeGenerator<T>> safe_generator(typename Generator<T>::Step step) {
  return std::make_shared<SafeGenerator<T>>(std::move(step));
}

}  // namespace core
}  // namespace temper

#endif
