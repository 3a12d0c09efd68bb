#pragma once

#include <temper-core/core.hpp>

namespace tokens {

namespace core = temper::core;
using namespace core::literals;

/** Runs the module's top level, once. Its exports call this themselves. */
void global_init_init();

struct Token;
struct Digits;
struct Sign;
template <class T>
struct Holder;
template <class T>
struct Tray;

/** A piece of a sum. */
struct Token : public virtual core::AnyValueBase {
  using temper_cases = core::Cases<Token, Digits, Sign>;
};

struct Digits final : public Token {
  Digits(core::Fields, int32_t new_value) : value(new_value) {}
  int32_t get_value() const { return value; }
  static std::shared_ptr<Digits> make(int32_t value);

  const int32_t value;

  void temper_show(core::Shown& _out) const override {
    if (!_out.open(this, "Digits")) return;
    _out.field("value", value);
    _out.close();
  }
};

struct Sign final : public Token {
  Sign(core::Fields, core::Str new_text) : text(std::move(new_text)) {}
  core::Str get_text() const { return text; }
  static std::shared_ptr<Sign> make(const core::Str& text);

  /** The sign of addition. */
  static const std::shared_ptr<Sign>& plus();
  static core::Global<std::shared_ptr<Sign>> plus_value;
  static std::shared_ptr<Sign> of(bool negative);

  const core::Str text;

  void temper_show(core::Shown& _out) const override {
    if (!_out.open(this, "Sign")) return;
    _out.field("text", text);
    _out.close();
  }
};

/** Something that holds items. */
template <class T>
struct Holder : public virtual core::AnyValueBase {
  virtual int32_t get_size() const = 0;
  virtual bool get_isEmpty() const;
  virtual void put(core::Arg<T> item) = 0;
  virtual void putBoth(core::Arg<T> first, core::Arg<T> second);
};

/** Holds items up to a limit, and drops the rest. */
template <class T>
struct Tray final : public Holder<T> {
  Tray(core::Fields, core::ListBuilder<T> new_items, int32_t new_room, core::Str new_label)
    : label(std::move(new_label)), items(std::move(new_items)), room(new_room) {}
  ~Tray() override {
    core::release(items);
  }
  core::Str get_label() const { return label; }
  void set_label(const core::Str& new_label) { label = new_label; }
  static std::shared_ptr<Tray<T>> make(const core::NullableParam<int32_t>& limit = nullptr);
  int32_t get_size() const override;

  /** The most items that the tray takes. It is never less than `size`. */
  int32_t get_limit() const;

  void set_limit(int32_t wanted);
  void put(core::Arg<T> item) override;

  /** What the tray is called. */
  core::Str label;

  void temper_show(core::Shown& _out) const override {
    if (!_out.open(this, "Tray")) return;
    _out.field("label", label);
    _out.field("size", get_size());
    _out.field("limit", get_limit());
    _out.close();
  }

 private:
  template <class> friend struct Tray;
  bool hasRoom() const;

  core::ListBuilder<T> items;
  int32_t room;
};

core::Str spell(const std::shared_ptr<Token>& token);

template <class T>
bool Holder<T>::get_isEmpty() const {
  return this->get_size() == 0;
}

template <class T>
void Holder<T>::putBoth(core::Arg<T> first, core::Arg<T> second) {
  this->put(first);
  this->put(second);
}

template <class T>
std::shared_ptr<Tray<T>> Tray<T>::make(const core::NullableParam<int32_t>& limit) {
  global_init_init();
  const int32_t limit2 = limit == nullptr ? 2 : *limit;
  return std::make_shared<Tray<T>>(core::Fields(), core::list_builder<T>(), limit2, "tray"_s);
}

template <class T>
int32_t Tray<T>::get_size() const {
  return core::length(items);
}

template <class T>
int32_t Tray<T>::get_limit() const {
  return room;
}

template <class T>
void Tray<T>::set_limit(int32_t wanted) {
  room = core::max(wanted, this->get_size());
}

template <class T>
void Tray<T>::put(core::Arg<T> item) {
  if (this->hasRoom()) {
    items->push_back(item);
  }
}

template <class T>
bool Tray<T>::hasRoom() const {
  const int32_t size = this->get_size();
  return size < room;
}

}  // namespace tokens
