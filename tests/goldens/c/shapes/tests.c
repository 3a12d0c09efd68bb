/* The tests also use what is static in the library. */
#include "src/shapes.c"
#include "std/std.h"

typedef struct shapes_TestClosure shapes_TestClosure;
typedef struct shapes_TestClosure2 shapes_TestClosure2;
typedef struct shapes_TestClosure3 shapes_TestClosure3;

struct shapes_TestClosure {
    temper_object header;
    double actual;
};

struct shapes_TestClosure2 {
    temper_object header;
    double actual;
};

struct shapes_TestClosure3 {
    temper_object header;
};

static bool shapes_test_a_size_that_cannot_be_read_has_no_area(temper_string **out);
static void shapes_test_load(void);
static bool shapes_test_init(void);
static shapes_TestClosure *shapes_TestClosure_new(double actual);
static temper_value shapes_TestClosure_call(
    temper_function *closure,
    const temper_value *arguments);
static shapes_TestClosure2 *shapes_TestClosure2_new(double actual);
static temper_value shapes_TestClosure2_call(
    temper_function *closure,
    const temper_value *arguments);
static bool shapes_TestClosure3_call(
    temper_function *closure,
    const temper_value *arguments,
    temper_value *out);

static const temper_type shapes_TestClosure_type = {
    .name = "TestClosure",
    .size = sizeof(shapes_TestClosure),
    .call = shapes_TestClosure_call,
};

static const temper_type shapes_TestClosure2_type = {
    .name = "TestClosure",
    .size = sizeof(shapes_TestClosure2),
    .call = shapes_TestClosure2_call,
};

static const temper_type shapes_TestClosure3_type = {
    .name = "TestClosure",
    .size = sizeof(shapes_TestClosure3),
    .try_call = shapes_TestClosure3_call,
};

static shapes_TestClosure3 shapes_TestClosure3_only_one = {{.type = &shapes_TestClosure3_type}};

static temper_string TEXT_expected_found_0 = TEMPER_STRING("expected found[0] == (");
static temper_string TEXT_not = TEMPER_STRING(") not (");
static temper_string TEXT = TEMPER_STRING(")");
static temper_string TEXT_expected_found_1 = TEMPER_STRING("expected found[1] == (");
static temper_string TEXT_3x4 = TEMPER_STRING("3x4");
static temper_string TEXT_wide = TEMPER_STRING("wide");

static bool shapes_test_a_size_that_cannot_be_read_has_no_area(temper_string **out) {
    *out = std_testing_failure_of((temper_function *)&shapes_TestClosure3_only_one);
    return true;
}

static void shapes_test_load(void) {
    std_testing_load();
}

/** @retval false if it fails */
static bool shapes_test_init(void) {
    if (!shapes_init()) {
        return false;
    }
    shapes_test_load();
    return true;
}

static shapes_TestClosure *shapes_TestClosure_new(double actual) {
    shapes_TestClosure *self = temper_allocate(&shapes_TestClosure_type);
    self->actual = actual;
    return self;
}

static temper_value shapes_TestClosure_call(
    temper_function *closure,
    const temper_value *arguments) {
    (void)arguments;
    shapes_TestClosure *captured = (shapes_TestClosure *)closure;
    temper_string *text = temper_float64_to_string(12.0);
    temper_string *text2 = temper_float64_to_string(captured->actual);
    temper_value result = temper_concat(
        5,
        (temper_value[]){&TEXT_expected_found_0, text, &TEXT_not, text2, &TEXT});
    temper_release(text2);
    temper_release(text);
    return result;
}

static shapes_TestClosure2 *shapes_TestClosure2_new(double actual) {
    shapes_TestClosure2 *self = temper_allocate(&shapes_TestClosure2_type);
    self->actual = actual;
    return self;
}

static temper_value shapes_TestClosure2_call(
    temper_function *closure,
    const temper_value *arguments) {
    (void)arguments;
    shapes_TestClosure2 *captured = (shapes_TestClosure2 *)closure;
    temper_string *text = temper_float64_to_string(0.0);
    temper_string *text2 = temper_float64_to_string(captured->actual);
    temper_value result = temper_concat(
        5,
        (temper_value[]){&TEXT_expected_found_1, text, &TEXT_not, text2, &TEXT});
    temper_release(text2);
    temper_release(text);
    return result;
}

static bool shapes_TestClosure3_call(
    temper_function *closure,
    const temper_value *arguments,
    temper_value *out) {
    (void)closure;
    std_testing_Test *test = arguments[0];
    temper_list *items = temper_list_of(2, (temper_value[]){&TEXT_3x4, &TEXT_wide});
    temper_list *found = shapes_areas(items);
    temper_release(items);
    double actual = temper_unbox_float64(temper_list_get(found, 0));
    temper_function *function = (temper_function *)shapes_TestClosure_new(actual);
    std_testing_Test_assert_(test, actual == 12.0, function);
    temper_release(function);
    double actual2 = temper_unbox_float64(temper_list_get(found, 1));
    temper_release(found);
    temper_function *function2 = (temper_function *)shapes_TestClosure2_new(actual2);
    std_testing_Test_assert_(test, temper_float64_eq(actual2, 0.0), function2);
    temper_release(function2);
    *out = NULL;
    return true;
}

int main(int count, char **arguments) {
    static const temper_test tests[] = {
        {"shapes_test_a_size_that_cannot_be_read_has_no_area",
         shapes_test_a_size_that_cannot_be_read_has_no_area},
        {NULL, NULL},
    };
    return temper_test_main(count, arguments, shapes_test_init, tests);
}
