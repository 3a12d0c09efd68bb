// Promises, and async blocks, which run one at a time, first in, first out.
#ifndef TEMPER_CORE_TURNS_HPP
#define TEMPER_CORE_TURNS_HPP

#include <condition_variable>
#include <deque>
#include <vector>

#include "generators.hpp"
#include "modules.hpp"

namespace temper {
namespace core {
namespace detail {

using Turn = std::function<void()>;

/// The scheduler's mutex guards it.
struct Settlement {
  bool is_settled = false;
  std::vector<Turn> waiters;
};

class Scheduler {
 public:
  /// What the running block waits for once it yields.
  std::shared_ptr<Settlement> awaited;

  /// Queues a turn, once `after` is settled if it is given.
  void enqueue(Turn turn, Settlement* after = nullptr) {
    std::lock_guard<std::mutex> const lock(mutex_);
    if (after != nullptr && !after->is_settled) return after->waiters.push_back(std::move(turn));
    ready_.push_back(std::move(turn));
    changed_.notify_all();
  }

  /// Only the first call for a promise counts, and runs `store`.
  template <class Store>
  void settle(Settlement& promise, Store const& store) {
    std::lock_guard<std::mutex> const lock(mutex_);
    if (std::exchange(promise.is_settled, true)) return;
    store();
    for (Turn& turn : std::exchange(promise.waiters, {})) ready_.push_back(std::move(turn));
    changed_.notify_all();
  }

  bool is_settled(Settlement const& promise) {
    std::lock_guard<std::mutex> const lock(mutex_);
    return promise.is_settled;
  }

  void count_requests(int change) {
    std::lock_guard<std::mutex> const lock(mutex_);
    requests_ += change;
    changed_.notify_all();
  }

  /// Runs turns until `goal` is settled or, without one, until none is queued and no request is in flight.
  void run(Settlement const* goal) {
    std::unique_lock<std::mutex> lock(mutex_);
    bool const is_nested = runner_ == &reaper();
    for (;;) {
      bool const is_free = is_nested || runner_ == nullptr;
      if (goal != nullptr ? goal->is_settled : is_free && ready_.empty() && requests_ == 0) return;
      if (is_free && !ready_.empty()) {
        Turn turn = std::move(ready_.front());
        ready_.pop_front();
        Running const running(*this, lock);
        std::exchange(turn, nullptr)();
      } else {
        changed_.wait(lock);
      }
    }
  }

  /// Forgets the work of a run that has failed.
  void abandon() {
    std::lock_guard<std::mutex> const lock(mutex_);
    ready_.clear();
  }

 private:
  /// Gives this thread the turn, without the lock.
  struct Running {
    Running(Scheduler& scheduler, std::unique_lock<std::mutex>& held)
        : owner(scheduler), lock(held), outer(std::exchange(scheduler.runner_, &reaper())) {
      lock.unlock();
    }
    ~Running() {
      owner.awaited = nullptr;
      lock.lock();
      owner.runner_ = outer;
      owner.changed_.notify_all();
    }

    Scheduler& owner;
    std::unique_lock<std::mutex>& lock;
    void const* outer;
  };

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Turn> ready_;
  void const* runner_ = nullptr;
  int requests_ = 0;
};

inline Scheduler& scheduler() { return immortal<Scheduler>(); }

using Block = std::shared_ptr<SafeGenerator<std::shared_ptr<Empty>>>;

inline void resume(Block const& block) {
  block->next();
  if (!block->get_done()) scheduler().enqueue([block] { resume(block); }, scheduler().awaited.get());
}

}  // namespace detail

template <class T>
class PromiseBuilder;

template <class T>
class Promise final : public AnyValueBase, public detail::Settlement {
 public:
  bool is_ready() const { return detail::scheduler().is_settled(*this); }

  /// Runs async blocks on this thread until it is settled. Bubbles if it is broken. Not for use within a turn.
  T get() const {
    detail::scheduler().run(this);
    return result();
  }

  /// Bubbles unless it has been completed.
  T result() const {
    if (!is_ready() || result_.is_done) bubble();
    return result_.value;
  }

  /// Queues `callback` as a turn once it is settled.
  void on_ready(std::function<void()> callback) { detail::scheduler().enqueue(std::move(callback), this); }

 private:
  friend class PromiseBuilder<T>;
  GeneratorResult<T> result_;
};

/// Any thread may settle its promise.
template <class T>
class PromiseBuilder final : public AnyValueBase {
 public:
  static std::shared_ptr<PromiseBuilder> make() { return std::make_shared<PromiseBuilder>(); }

  std::shared_ptr<Promise<T>> get_promise() const { return promise_; }
  void complete(T value) {
    detail::scheduler().settle(*promise_, [&] { promise_->result_ = {false, std::move(value)}; });
  }
  void breakPromise() {
    detail::scheduler().settle(*promise_, [] {});
  }

 private:
  std::shared_ptr<Promise<T>> promise_ = std::make_shared<Promise<T>>();
};

/// Parks the running block at its next yield until the promise is settled.
inline void wait_for(std::shared_ptr<detail::Settlement> promise) { detail::scheduler().awaited = std::move(promise); }

inline void async(std::function<detail::Block()> const& start) {
  detail::scheduler().enqueue([block = start()] { detail::resume(block); });
}

/// Runs async blocks on this thread until none is queued and no request is in flight.
inline void run_until_idle() { detail::scheduler().run(nullptr); }

#if defined(__cpp_impl_coroutine)
template <class T>
struct PromiseAwaiter {
  std::shared_ptr<Promise<T>> promise;

  bool await_ready() const { return promise->is_ready(); }
  template <class Handle>
  void await_suspend(Handle handle) const {
    promise->on_ready(handle);
  }
  T await_resume() const { return promise->result(); }
};

/// The coroutine goes on as a turn.
template <class T>
PromiseAwaiter<T> operator co_await(std::shared_ptr<Promise<T>> promise) {
  return {std::move(promise)};
}
#endif

}  // namespace core
}  // namespace temper

#endif
