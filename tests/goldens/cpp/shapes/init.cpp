#include <shapes/init.hpp>

namespace shapes {

/** Reads a size such as `3x4`. */
static std::shared_ptr<Rectangle> parseRectangleOrNull(const core::Str& text);

core::Str Shape::describe() const {
  return core::concat({"a shape of area ", core::to_string(this->area())});
}

std::shared_ptr<Rectangle> Rectangle::make(double width, double height) {
  return std::make_shared<Rectangle>(core::Fields(), width, height);
}

double Rectangle::area() const {
  return width * height;
}

std::shared_ptr<Census> Census::make() {
  return std::make_shared<Census>(core::Fields(), 0);
}

int32_t Census::get_count() const {
  return seen;
}

void Census::add(const std::shared_ptr<Shape>& shape, const core::NullableParam<double>& least) {
  const double least2 = least == nullptr ? 0.0 : *least;
  if (core::compare(shape->area(), least2) >= 0) {
    seen = core::add(seen, 1);
  }
}

std::shared_ptr<Shape> largest(const core::ListView<std::shared_ptr<Shape>>& shapes) {
  std::shared_ptr<Shape> best = nullptr;
  double bestArea = -1.0;
  for (const auto& shape : *shapes) {
    const double area = shape->area();
    if (core::compare(area, bestArea) > 0) {
      best = shape;
      bestArea = area;
    }
  }
  return best;
}

std::shared_ptr<Rectangle> parseRectangle(const core::Str& text) {
  auto result = parseRectangleOrNull(text);
  if (result == nullptr) {
    core::bubble();
  } else {
    return result;
  }
}

std::shared_ptr<Rectangle> parseRectangleOrNull(const core::Str& text) {
  auto sides = core::split(text, "x"_s);
  if (core::length(sides) != 2) {
    return nullptr;
  }
  const auto& operand = core::at(sides, 0);
  double value{};
  if (const auto found = core::try_float64(operand)) {
    value = *found;
  } else {
    return nullptr;
  }
  const auto& operand2 = core::at(sides, 1);
  double value2{};
  if (const auto found2 = core::try_float64(operand2)) {
    value2 = *found2;
  } else {
    return nullptr;
  }
  return Rectangle::make(value, value2);
}

core::List<double> areas(const core::ListView<core::Str>& sizes) {
  return core::map<double>(sizes, [](const core::Str& size) -> double {
    auto result = parseRectangleOrNull(size);
    if (result == nullptr) {
      return 0.0;
    }
    return result->area();
  });
}

void global_init_init() {}

}  // namespace shapes

#ifdef TEMPER_TESTS
#include <std/testing.hpp>
#include <temper-core/testing.hpp>

namespace shapes {

static core::NullableParam<core::Str> test_a_size_that_cannot_be_read_has_no_area() {
  return temper_std::failureOf([](const std::shared_ptr<temper_std::Test>& test) {
    auto found = shapes::areas(core::list<core::Str>({"3x4"_s, "wide"_s}));
    const double actual = core::at(found, 0);
    test->assert_(actual == 12.0, [=]() -> core::Str {
      return core::concat({
        "expected found[0] == (", core::to_string(12.0), ") not (", core::to_string(actual), ")"});
    });
    const double actual2 = core::at(found, 1);
    test->assert_(core::compare(actual2, 0.0) == 0, [=]() -> core::Str {
      return core::concat({
        "expected found[1] == (", core::to_string(0.0), ") not (", core::to_string(actual2), ")"});
    });
  });
}

static void set_up_tests_init() {
  temper_std::global_init_testing();
}

void run_tests_init(core::TestRun& temper_run) {
  set_up_tests_init();
  temper_run.run("test_a_size_that_cannot_be_read_has_no_area", test_a_size_that_cannot_be_read_has_no_area);
}

}  // namespace shapes
#endif
