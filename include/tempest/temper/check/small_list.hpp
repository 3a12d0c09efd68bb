// A list that allocates nothing while it is short.
#pragma once

#include <array>
#include <initializer_list>
#include <span>
#include <vector>

#include <tempest/support/word.hpp>

namespace tempest::temper::detail {

template <class Item, word Room = 6>
class small_list {
 public:
  small_list() = default;
  small_list(std::initializer_list<Item> items) { append(items); }
  explicit small_list(std::size_t count) {
    while (size_ < count) push_back({});
  }

  void push_back(Item item) {
    if (spilled_.empty() && size_ < Room) {
      held_[size_++] = item;
      return;
    }
    if (spilled_.empty()) spilled_.assign(held_.begin(), held_.end());
    spilled_.push_back(item);
    ++size_;
  }

  void append(std::span<Item const> items) {
    for (Item const& item : items) push_back(item);
  }

  void pop_back() {
    if (!spilled_.empty()) spilled_.pop_back();
    --size_;
  }

  Item* data() { return spilled_.empty() ? held_.data() : spilled_.data(); }
  Item const* data() const { return spilled_.empty() ? held_.data() : spilled_.data(); }
  Item* begin() { return data(); }
  Item* end() { return data() + size_; }
  Item const* begin() const { return data(); }
  Item const* end() const { return data() + size_; }
  Item& operator[](std::size_t index) { return data()[index]; }
  Item const& operator[](std::size_t index) const { return data()[index]; }
  Item& back() { return data()[size_ - 1]; }
  word size() const { return size_; }
  bool empty() const { return size_ == 0; }

 private:
  std::array<Item, Room> held_{};
  word size_ = 0;
  std::vector<Item> spilled_;  ///< All the items, once there have been more than `Room`.
};

}  // namespace tempest::temper::detail
