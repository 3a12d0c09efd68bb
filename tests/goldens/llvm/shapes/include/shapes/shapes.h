/**
 * shapes
 *
 * Arguments are borrowed. Give each reference that a function returns to temper_release.
 * A function with an `out` parameter returns false if it fails. temper_core.h has the rest.
 */
#ifndef TEMPER_LIBRARY_SHAPES_H
#define TEMPER_LIBRARY_SHAPES_H

#include "temper_core.h"

typedef struct shapes_Shape shapes_Shape;
typedef struct shapes_Rectangle shapes_Rectangle;
typedef struct shapes_Census shapes_Census;

/** A figure in the plane. */
typedef struct {
    double (*area)(shapes_Shape *self);
    temper_string *(*describe)(shapes_Shape *self);
} shapes_Shape_methods;
extern const temper_type shapes_Shape_type;

double shapes_Shape_area(shapes_Shape *self);

temper_string *shapes_Shape_describe(shapes_Shape *self);

temper_string *shapes_Shape_describe_default(shapes_Shape *self);

struct shapes_Rectangle {
    temper_object header;
    double width;
    double height;
};
extern const temper_type shapes_Rectangle_type;

shapes_Rectangle *shapes_Rectangle_new(double width, double height);

double shapes_Rectangle_area(shapes_Rectangle *self);

/** Counts the shapes that it is shown. */
struct shapes_Census {
    temper_object header;
    /** Private. */
    int32_t seen;
};
extern const temper_type shapes_Census_type;

shapes_Census *shapes_Census_new(void);

int32_t shapes_Census_get_count(shapes_Census *self);

/** In Temper: fn (Shape, Float64?): Void */
void shapes_Census_add(shapes_Census *self, shapes_Shape *shape, temper_value least);

/**
 * The first of the largest shapes, or null if there are none.
 *
 * In Temper: fn (List<Shape>): Shape?
 */
shapes_Shape *shapes_largest(temper_list *shapes);

/**
 * Reads a size such as `3x4`.
 *
 * @retval false if it fails
 */
bool shapes_parse_rectangle(temper_string *text, shapes_Rectangle **out);

/** In Temper: fn (List<String>): List<Float64> */
temper_list *shapes_areas(temper_list *sizes);

/**
 * Runs the library's top level, once, after those of its imports. Call it before anything else here.
 *
 * @retval false if it fails
 */
bool shapes_init(void);

#endif
