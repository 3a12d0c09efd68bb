// tempest:if bytes process
// Builders of bytes.
#ifndef TEMPER_CORE_BYTES_BUILDERS_HPP
#define TEMPER_CORE_BYTES_BUILDERS_HPP

#include "bytes.hpp"

namespace temper {
namespace core {

/// `to_bytes` shares the buffer's memory, so `set` may have to copy that first.
class ByteBuffer {
 public:
  ByteBuffer() = default;
  ByteBuffer(ByteBuffer const&) = delete;
  ByteBuffer& operator=(ByteBuffer const&) = delete;

  int32_t length() const { return static_cast<int32_t>(size_); }

  /// Each adds the number's lowest bytes.
  void add8(int32_t number) { *extend(1) = static_cast<uint8_t>(number); }
  void add16(int32_t number, bool is_big_endian) { add_number(static_cast<uint16_t>(number), is_big_endian); }
  void add32(int32_t number, bool is_big_endian) { add_number(static_cast<uint32_t>(number), is_big_endian); }
  void add64(int64_t number, bool is_big_endian) { add_number(static_cast<uint64_t>(number), is_big_endian); }

  void add_float32(double number, bool is_big_endian) { add32(to_bits32(number), is_big_endian); }
  void add_float64(double number, bool is_big_endian) { add64(to_bits(number), is_big_endian); }

  void add_all(Bytes const& bytes) {
    if (!bytes.empty()) std::memcpy(extend(bytes.size()), bytes.data(), bytes.size());
  }

  void set(int32_t offset, int32_t number) {
    size_t const place = detail::checked(offset, size_);
    if (place < shared_size_) reallocate(capacity_);
    memory_.get()[place] = static_cast<uint8_t>(number);
  }

  Bytes to_bytes() {
    shared_size_ = size_;
    return Bytes::shared(memory_, memory_.get(), size_);
  }

 private:
  template <class Unsigned>
  void add_number(Unsigned number, bool is_big_endian) {
    number = detail::in_order(number, is_big_endian);
    std::memcpy(extend(sizeof number), &number, sizeof number);
  }

  /// Gives the place of the new bytes.
  uint8_t* extend(size_t count) {
    if (capacity_ - size_ < count) grow(count);
    size_ += count;
    return memory_.get() + (size_ - count);
  }

  TEMPER_OUT_OF_LINE void grow(size_t count) {
    constexpr size_t least = 64, most = std::numeric_limits<int32_t>::max();
    size_t const doubled = min(max(capacity_ * 2, least), most);
    reallocate(max(doubled, detail::checked_byte_count(size_ + count)));
  }

  void reallocate(size_t capacity) {
    std::shared_ptr<uint8_t> fresh(new uint8_t[capacity], std::default_delete<uint8_t[]>());
    if (size_ != 0) std::memcpy(fresh.get(), memory_.get(), size_);
    memory_ = std::move(fresh);
    capacity_ = capacity;
    shared_size_ = 0;
  }

  std::shared_ptr<uint8_t> memory_;
  size_t size_ = 0, capacity_ = 0;
  size_t shared_size_ = 0;  ///< How many of the first bytes `to_bytes` has handed out.
};

using BytesBuilder = std::shared_ptr<ByteBuffer>;

inline BytesBuilder bytes_builder() { return std::make_shared<ByteBuffer>(); }

}  // namespace core
}  // namespace temper

#endif
