#pragma once

#include <temper-core/core.hpp>

namespace shapes {

namespace core = temper::core;
using namespace core::literals;

/** Runs the module's top level, once. Its exports call this themselves. */
void global_init_init();

struct Shape;
struct Rectangle;
struct Census;

/** A figure in the plane. */
struct Shape : public virtual core::AnyValueBase {
  virtual double area() const = 0;
  virtual core::Str describe() const;
};

struct Rectangle final : public Shape {
  Rectangle(core::Fields, double new_width, double new_height)
    : width(new_width), height(new_height) {}
  double get_width() const { return width; }
  double get_height() const { return height; }
  static std::shared_ptr<Rectangle> make(double width, double height);
  double area() const override;

  const double width;
  const double height;

  void temper_show(core::Shown& _out) const override {
    if (!_out.open(this, "Rectangle")) return;
    _out.field("width", width);
    _out.field("height", height);
    _out.close();
  }
};

/** Counts the shapes that it is shown. */
struct Census final : public core::AnyValueBase {
  Census(core::Fields, int32_t new_seen) : seen(new_seen) {}
  static std::shared_ptr<Census> make();
  int32_t get_count() const;
  void add(const std::shared_ptr<Shape>& shape, const core::NullableParam<double>& least = nullptr);

  void temper_show(core::Shown& _out) const override {
    if (!_out.open(this, "Census")) return;
    _out.field("count", get_count());
    _out.close();
  }

 private:
  int32_t seen;
};

/** The first of the largest shapes, or null if there are none. */
std::shared_ptr<Shape> largest(const core::ListView<std::shared_ptr<Shape>>& shapes);

/**
 * Reads a size such as `3x4`.
 *
 * @throws core::TemperBubble if it fails
 */
std::shared_ptr<Rectangle> parseRectangle(const core::Str& text);

core::List<double> areas(const core::ListView<core::Str>& sizes);

}  // namespace shapes
