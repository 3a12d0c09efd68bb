#include "shapes/shapes.h"

typedef struct shapes_AreasClosure shapes_AreasClosure;

struct shapes_AreasClosure {
    temper_object header;
};

static double shapes_Rectangle_as_shape_area(shapes_Shape *instance);
static temper_string *shapes_Rectangle_as_shape_describe(shapes_Shape *instance);
static temper_value shapes_AreasClosure_call(
    temper_function *closure,
    const temper_value *arguments);

const temper_type shapes_Shape_type = {.name = "Shape"};

const temper_type shapes_Rectangle_type = {
    .name = "Rectangle",
    .size = sizeof(shapes_Rectangle),
    .interfaces = (const temper_interface[]){
        {&shapes_Shape_type, &(const shapes_Shape_methods){
            shapes_Rectangle_as_shape_area,
            shapes_Rectangle_as_shape_describe}},
        {NULL, NULL},
    },
};

const temper_type shapes_Census_type = {
    .name = "Census",
    .size = sizeof(shapes_Census),
};

static const temper_type shapes_AreasClosure_type = {
    .name = "AreasClosure",
    .size = sizeof(shapes_AreasClosure),
    .call = shapes_AreasClosure_call,
};

static shapes_AreasClosure shapes_AreasClosure_only_one = {{.type = &shapes_AreasClosure_type}};

static temper_string TEXT_a_shape_of_area = TEMPER_STRING("a shape of area ");
static temper_string TEXT_x = TEMPER_STRING("x");

double shapes_Shape_area(shapes_Shape *self) {
    const shapes_Shape_methods *temper_table = temper_methods(self, &shapes_Shape_type);
    return temper_table->area(self);
}

temper_string *shapes_Shape_describe(shapes_Shape *self) {
    const shapes_Shape_methods *temper_table = temper_methods(self, &shapes_Shape_type);
    return temper_table->describe(self);
}

temper_string *shapes_Shape_describe_default(shapes_Shape *self) {
    temper_string *text = temper_float64_to_string(shapes_Shape_area(self));
    temper_string *result = temper_concat(2, (temper_value[]){&TEXT_a_shape_of_area, text});
    temper_release(text);
    return result;
}

shapes_Rectangle *shapes_Rectangle_new(double width, double height) {
    shapes_Rectangle *self = temper_allocate(&shapes_Rectangle_type);
    self->width = width;
    self->height = height;
    return self;
}

double shapes_Rectangle_area(shapes_Rectangle *self) {
    return self->width * self->height;
}

static double shapes_Rectangle_as_shape_area(shapes_Shape *instance) {
    return shapes_Rectangle_area((shapes_Rectangle *)instance);
}

static temper_string *shapes_Rectangle_as_shape_describe(shapes_Shape *instance) {
    return shapes_Shape_describe_default(instance);
}

shapes_Census *shapes_Census_new(void) {
    shapes_Census *self = temper_allocate(&shapes_Census_type);
    self->seen = 0;
    return self;
}

int32_t shapes_Census_get_count(shapes_Census *self) {
    return self->seen;
}

void shapes_Census_add(shapes_Census *self, shapes_Shape *shape, temper_value least) {
    double least2 = least == NULL ? 0.0 : temper_unbox_float64(least);
    if (temper_float64_ge(shapes_Shape_area(shape), least2)) {
        self->seen = temper_int32_add(self->seen, 1);
    }
}

shapes_Shape *shapes_largest(temper_list *shapes) {
    shapes_Shape *best = NULL;
    double best_area = -1.0;
    for (int32_t i = 0; i < temper_list_length(shapes); i++) {
        shapes_Shape *shape = temper_list_get(shapes, i);
        double area = shapes_Shape_area(shape);
        if (temper_float64_gt(area, best_area)) {
            temper_replace(&best, temper_retain(shape));
            best_area = area;
        }
    }
    return best;
}

bool shapes_parse_rectangle(temper_string *text, shapes_Rectangle **out) {
    temper_list *sides = temper_string_split(text, &TEXT_x);
    if (temper_list_length(sides) != 2) {
        temper_release(sides);
        return false;
    }
    double value = 0.0;
    if (!temper_string_to_float64(temper_list_get(sides, 0), &value)) {
        temper_release(sides);
        return false;
    }
    double result = 0.0;
    if (!temper_string_to_float64(temper_list_get(sides, 1), &result)) {
        temper_release(sides);
        return false;
    }
    temper_release(sides);
    *out = shapes_Rectangle_new(value, result);
    return true;
}

temper_list *shapes_areas(temper_list *sizes) {
    return temper_list_map(sizes, (temper_function *)&shapes_AreasClosure_only_one);
}

bool shapes_init(void) {
    return true;
}

static temper_value shapes_AreasClosure_call(
    temper_function *closure,
    const temper_value *arguments) {
    (void)closure;
    temper_string *size = arguments[0];
    shapes_Rectangle *rectangle = NULL;
    if (shapes_parse_rectangle(size, &rectangle)) {
        temper_value result = temper_box_float64(shapes_Rectangle_area(rectangle));
        temper_release(rectangle);
        return result;
    } else {
        return temper_box_float64(0.0);
    }
}
