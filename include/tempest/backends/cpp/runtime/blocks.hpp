// Memory for strings. Most are short and soon freed, so each thread keeps a few small blocks to use again.
#ifndef TEMPER_CORE_BLOCKS_HPP
#define TEMPER_CORE_BLOCKS_HPP

#include <cstddef>
#include <new>

#include "failures.hpp"

// A sanitizer must see each block freed.
#if defined(__SANITIZE_ADDRESS__)
#define TEMPER_KEEPS_NO_BLOCKS
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define TEMPER_KEEPS_NO_BLOCKS
#endif
#endif

namespace temper {
namespace core {
namespace detail {

constexpr size_t small_block_size = 40;

/// It has no destructor, so strings that are freed as their thread ends may still use it.
struct SpareBlocks {
  static constexpr size_t most = 16;

  void* blocks[most];
  size_t count;
  size_t room;  ///< Zero until the thread first frees a block, and again once it ends.
  bool was_opened;
};

inline SpareBlocks& spare_blocks() {
  static thread_local SpareBlocks spares{};
  return spares;
}

/// Frees a thread's spare blocks when it ends.
struct SpareBlocksOwner {
  ~SpareBlocksOwner() {
    SpareBlocks& spares = spare_blocks();
    spares.room = 0;
    while (spares.count != 0) ::operator delete(spares.blocks[--spares.count]);
  }
};

TEMPER_OUT_OF_LINE inline void free_block(void* block) {
  ::operator delete(block);
#ifndef TEMPER_KEEPS_NO_BLOCKS
  SpareBlocks& spares = spare_blocks();
  if (spares.was_opened) return;
  static thread_local SpareBlocksOwner const owner{};
  spares.was_opened = true;
  spares.room = SpareBlocks::most;
#endif
}

inline void* take_block(size_t size) {
  if (size > small_block_size) return ::operator new(size);
  SpareBlocks& spares = spare_blocks();
  return spares.count != 0 ? spares.blocks[--spares.count] : ::operator new(small_block_size);
}

/// `size` is what `take_block` was given.
inline void give_block(void* block, size_t size) {
  SpareBlocks& spares = spare_blocks();
  if (size > small_block_size || spares.count >= spares.room) return free_block(block);
  spares.blocks[spares.count++] = block;
}

}  // namespace detail
}  // namespace core
}  // namespace temper

#endif
