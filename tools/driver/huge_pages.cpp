// Asks for huge pages for the heap, since page faults would take a seventh of the time of a large translation.
//
// It replaces `operator new`, so only the release command has it, and the library does not.
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <new>

#if defined(__GLIBC__) && defined(MADV_HUGEPAGE)

namespace {

constexpr std::uintptr_t huge_page_bytes = std::uintptr_t{2} << 20U;
/// glibc gives each new thread heaps of this size and alignment.
constexpr std::uintptr_t heap_bytes = std::uintptr_t{64} << 20U;
/// A block this large may have a mapping of its own.
constexpr std::size_t large_bytes = std::size_t{32} << 20U;

/// It is only advice: memory that is missed, or is not the heap's, works as before.
void advise(char* block, std::uintptr_t alignment, std::size_t bytes) {
  ::madvise(block - reinterpret_cast<std::uintptr_t>(block) % alignment, bytes, MADV_HUGEPAGE);
}

void advise_once(char* block) {
  static constinit std::array<std::atomic<std::uintptr_t>, 1024> advised = {};
  std::uintptr_t const heap = reinterpret_cast<std::uintptr_t>(block) / heap_bytes;
  std::atomic<std::uintptr_t>& slot = advised[heap % advised.size()];
  if (slot.load(std::memory_order_relaxed) == heap) return;
  slot.store(heap, std::memory_order_relaxed);
  // Below the break is the first thread's heap, which holds little.
  if (block < ::sbrk(0)) return;
  advise(block, heap_bytes, heap_bytes);
  // The start of the heap already has small pages. It is taken out of use, and so is never touched.
  static constinit std::atomic<void*> skipped = nullptr;
  std::uintptr_t const used = reinterpret_cast<std::uintptr_t>(block) % heap_bytes;
  if (used < huge_page_bytes / 2) skipped = std::malloc(huge_page_bytes - used);
}

}  // namespace

void* operator new(std::size_t bytes) {
  auto* const block = static_cast<char*>(std::malloc(std::max<std::size_t>(bytes, 1)));
  if (block == nullptr) throw std::bad_alloc();
  bytes < large_bytes ? advise_once(block) : advise(block, static_cast<std::uintptr_t>(::getpagesize()), bytes);
  return block;
}

void operator delete(void* block) noexcept { std::free(block); }
void operator delete(void* block, std::size_t /*bytes*/) noexcept { std::free(block); }

#endif
