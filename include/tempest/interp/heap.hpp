// Allocation, and a mark-and-sweep collector that neither moves objects nor recurses.
//
// Allocating never collects. The machine does that between instructions, when all that is live is in its roots.
#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <new>
#include <span>
#include <utility>
#include <vector>

#include <tempest/interp/table.hpp>

namespace tempest::interp::detail {

class heap {
 public:
  explicit heap(std::size_t limit) : limit_(limit) { set_budget(0); }
  heap(heap const&) = delete;
  heap& operator=(heap const&) = delete;
  ~heap() { sweep(); }

  /// The caller fills in the bytes.
  text& make_text(std::size_t size) {
    if (size > std::size_t{std::numeric_limits<std::int32_t>::max()}) fail_memory();
    return make<text>(layout::text, static_cast<word>(size), size);
  }

  value make_string(std::string_view bytes) {
    text& made = make_text(bytes.size());
    std::copy(bytes.begin(), bytes.end(), made.data());
    return of_address(&made, tag::string);
  }

  /// The first slots are `given`, and the rest unset.
  value make_record(tag kind, word size, std::span<value const> given, void const* shape = nullptr) {
    auto& made = make<record>(layout::record, size, size * sizeof(value));
    made.shape = shape;
    value* slot = made.slots();
    for (value const& item : given) new (slot++) value(item.bits, item.kind);
    std::uninitialized_default_construct(slot, made.slots() + size);
    return of_address(&made, kind);
  }

  value make_sequence(tag kind, std::span<value const> items = {}) {
    charge(items.size_bytes());
    auto& made = make<sequence>(layout::sequence);
    if (!items.empty()) made.items.assign(items.begin(), items.end());
    return of_address(&made, kind);
  }

  value make_buffer(tag kind) { return of_address(&make<buffer>(layout::buffer), kind); }
  value make_table(tag kind) { return of_address(&make<table>(layout::table), kind); }

  void append(std::vector<value>& items, value item) {
    budget_ -= std::ptrdiff_t{sizeof(value)};
    items.push_back(item);
  }

  void append(std::string& bytes, std::string_view more) {
    charge(more.size());
    bytes += more;
  }

  /// Counts memory that an object is about to take.
  void charge(std::size_t bytes) {
    if (bytes > limit_) fail_memory();
    budget_ -= static_cast<std::ptrdiff_t>(bytes);
  }

  bool wants_collection() const { return budget_ < 0; }

  /// Frees all but what `for_roots(mark)` passes to `mark(span<value const>)`, and what that reaches.
  template <class ForRoots>
  void collect(ForRoots&& for_roots) {
    std::size_t live = 0;
    try {
      for_roots([&](std::span<value const> roots) {
        live += roots.size_bytes();
        mark(roots);
      });
      while (!unscanned_.empty()) {
        object* const next = unscanned_.back();
        unscanned_.pop_back();
        live += scan(*next);
      }
    } catch (std::bad_alloc const&) {
      unmark();
      throw;
    }
    sweep();
    set_budget(live);
    if (live > limit_) fail_memory();
  }

 private:
  static constexpr std::size_t grain = 16, largest_small = 256, page_bytes = 16384, least_budget = 1U << 20U;

  struct free_cell : object {
    free_cell* next;
  };

  struct release {
    void operator()(std::byte* bytes) const { ::operator delete(bytes); }
  };

  /// Cells of one size. A large object has a page to itself.
  struct page {
    std::unique_ptr<std::byte, release> bytes;
    std::size_t cell_size, cell_count;

    object* cell(std::size_t index) const {
      return std::launder(reinterpret_cast<object*>(bytes.get() + index * cell_size));
    }
  };

  [[noreturn]] void fail_memory() const {
    throw fault{status::out_of_memory, "ran out of memory (the limit is " + std::to_string(limit_ >> 20U) + " MiB)"};
  }

  template <class Object>
  Object& make(layout form, word size = 0, std::size_t trailing = 0) {
    std::size_t const grains = (sizeof(Object) + trailing + grain - 1) / grain;
    void* place = nullptr;
    if (grains < free_.size() && free_[grains] != nullptr) [[likely]] {
      budget_ -= static_cast<std::ptrdiff_t>(grains * grain);
      place = std::exchange(free_[grains], free_[grains]->next);
    } else {
      place = add_page(grains * grain);
    }
    auto* const made = new (place) Object;
    made->form = form;
    made->size = size;
    return *made;
  }

  /// Gives the first cell.
  void* add_page(std::size_t cell_size) {
    charge(cell_size);
    std::size_t const count = cell_size > largest_small ? 1 : page_bytes / cell_size;
    std::unique_ptr<std::byte, release> bytes(static_cast<std::byte*>(::operator new(count * cell_size)));
    std::byte* const first = bytes.get();
    pages_.push_back({std::move(bytes), cell_size, count});
    for (std::size_t index = count; --index > 0;) {
      free_[cell_size / grain] = new (first + index * cell_size) free_cell{{}, free_[cell_size / grain]};
    }
    return first;
  }

  void mark(std::span<value const> values) {
    for (value const& held : values) {
      if (!is_object(held.kind) || std::exchange(held.address<object>()->marked, true)) continue;
      unscanned_.push_back(held.address<object>());
    }
  }

  /// Marks what the object holds, and gives its size.
  std::size_t scan(object& found) {
    switch (found.form) {
      case layout::record:
        mark({static_cast<record&>(found).slots(), found.size});
        return sizeof(record) + found.size * sizeof(value);
      case layout::sequence:
        mark(static_cast<sequence&>(found).items);
        return sizeof(sequence) + static_cast<sequence&>(found).items.capacity() * sizeof(value);
      case layout::table:
        static_cast<table&>(found).for_each([this](auto const& entry) { mark(std::array{entry.key, entry.item}); });
        return sizeof(table) + static_cast<table&>(found).bytes();
      case layout::buffer: return sizeof(buffer) + static_cast<buffer&>(found).bytes.capacity();
      default: return sizeof(text) + found.size;
    }
  }

  void unmark() {
    unscanned_.clear();
    for (page const& each : pages_) {
      for (std::size_t index = 0; index < each.cell_count; ++index) each.cell(index)->marked = false;
    }
  }

  static void destroy(object* dead) {
    if (dead->form <= layout::record) return;
    if (dead->form == layout::sequence) return std::destroy_at(static_cast<sequence*>(dead));
    if (dead->form == layout::buffer) return std::destroy_at(static_cast<buffer*>(dead));
    std::destroy_at(static_cast<table*>(dead));
  }

  /// Empty pages are given back, beyond the few that the next cycle will want.
  void sweep() {
    free_.fill(nullptr);
    std::size_t spare = least_budget / page_bytes * 2;
    std::erase_if(pages_, [&](page const& swept) {
      bool const is_small = swept.cell_size <= largest_small;
      free_cell* first = is_small ? free_[swept.cell_size / grain] : nullptr;
      bool in_use = false;
      for (std::size_t index = swept.cell_count; index-- > 0;) {
        object* const cell = swept.cell(index);
        if (std::exchange(cell->marked, false)) {
          in_use = true;
        } else {
          destroy(cell);
          first = new (cell) free_cell{{}, first};
        }
      }
      if (!is_small || (!in_use && spare == 0)) return !in_use;
      spare -= in_use ? 0 : 1;
      free_[swept.cell_size / grain] = first;
      return false;
    });
  }

  /// The heap may double between collections, but not go far past its limit.
  void set_budget(std::size_t live) {
    std::size_t const room = std::max(limit_ - std::min(live, limit_), limit_ / 8);
    budget_ = static_cast<std::ptrdiff_t>(std::min(std::max(live, least_budget), room));
  }

  std::size_t limit_;
  std::ptrdiff_t budget_ = 0;
  std::array<free_cell*, largest_small / grain + 1> free_{};
  std::vector<page> pages_;
  std::vector<object*> unscanned_;
};

}  // namespace tempest::interp::detail
