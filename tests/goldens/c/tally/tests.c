/* The tests also use what is static in the library. */
#include "src/tally.c"
#include "std/std.h"

typedef struct tally_TestClosure tally_TestClosure;
typedef struct tally_TestClosure2 tally_TestClosure2;
typedef struct tally_TestClosure3 tally_TestClosure3;
typedef struct tally_TestClosure4 tally_TestClosure4;
typedef struct tally_TestClosure5 tally_TestClosure5;

struct tally_TestClosure {
    temper_object header;
};

struct tally_TestClosure2 {
    temper_object header;
};

struct tally_TestClosure3 {
    temper_object header;
};

struct tally_TestClosure4 {
    temper_object header;
    int32_t expected;
    int32_t actual;
};

struct tally_TestClosure5 {
    temper_object header;
};

static bool tally_test_a_bonus_counts_twice(temper_string **out);
static bool tally_test_a_counter_keeps_its_count(temper_string **out);
static void tally_test_load(void);
static bool tally_test_init(void);
static temper_value tally_TestClosure_call(temper_function *closure, const temper_value *arguments);
static bool tally_TestClosure2_call(
    temper_function *closure,
    const temper_value *arguments,
    temper_value *out);
static temper_value tally_TestClosure3_call(
    temper_function *closure,
    const temper_value *arguments);
static tally_TestClosure4 *tally_TestClosure4_new(int32_t expected, int32_t actual);
static temper_value tally_TestClosure4_call(
    temper_function *closure,
    const temper_value *arguments);
static bool tally_TestClosure5_call(
    temper_function *closure,
    const temper_value *arguments,
    temper_value *out);

static const temper_type tally_TestClosure_type = {
    .name = "TestClosure",
    .size = sizeof(tally_TestClosure),
    .call = tally_TestClosure_call,
};

static const temper_type tally_TestClosure2_type = {
    .name = "TestClosure",
    .size = sizeof(tally_TestClosure2),
    .try_call = tally_TestClosure2_call,
};

static const temper_type tally_TestClosure3_type = {
    .name = "TestClosure",
    .size = sizeof(tally_TestClosure3),
    .call = tally_TestClosure3_call,
};

static const temper_type tally_TestClosure4_type = {
    .name = "TestClosure",
    .size = sizeof(tally_TestClosure4),
    .call = tally_TestClosure4_call,
};

static const temper_type tally_TestClosure5_type = {
    .name = "TestClosure",
    .size = sizeof(tally_TestClosure5),
    .try_call = tally_TestClosure5_call,
};

static tally_TestClosure tally_TestClosure_only_one = {{.type = &tally_TestClosure_type}};
static tally_TestClosure2 tally_TestClosure2_only_one = {{.type = &tally_TestClosure2_type}};
static tally_TestClosure3 tally_TestClosure3_only_one = {{.type = &tally_TestClosure3_type}};
static tally_TestClosure5 tally_TestClosure5_only_one = {{.type = &tally_TestClosure5_type}};

static temper_string TEXT_the_bonus_was_lost = TEMPER_STRING("the bonus was lost");
static temper_string TEXT_expected_firstOr_1_5_0_n = TEMPER_STRING("expected firstOr([1, 5], 0) { (n): Boolean => n > 4 } == (");
static temper_string TEXT_not = TEMPER_STRING(") not (");
static temper_string TEXT = TEMPER_STRING(")");

static bool tally_test_a_bonus_counts_twice(temper_string **out) {
    *out = std_testing_failure_of((temper_function *)&tally_TestClosure2_only_one);
    return true;
}

static bool tally_test_a_counter_keeps_its_count(temper_string **out) {
    *out = std_testing_failure_of((temper_function *)&tally_TestClosure5_only_one);
    return true;
}

static void tally_test_load(void) {
    std_testing_load();
}

/** @retval false if it fails */
static bool tally_test_init(void) {
    if (!tally_init()) {
        return false;
    }
    tally_test_load();
    return true;
}

static temper_value tally_TestClosure_call(
    temper_function *closure,
    const temper_value *arguments) {
    (void)closure;
    (void)arguments;
    return &TEXT_the_bonus_was_lost;
}

static bool tally_TestClosure2_call(
    temper_function *closure,
    const temper_value *arguments,
    temper_value *out) {
    (void)closure;
    std_testing_Test *test = arguments[0];
    std_testing_Test_assert_(
        test,
        tally_score(1, temper_box_int32(2), NULL) == 5,
        (temper_function *)&tally_TestClosure_only_one);
    *out = NULL;
    return true;
}

static temper_value tally_TestClosure3_call(
    temper_function *closure,
    const temper_value *arguments) {
    (void)closure;
    int32_t n = temper_unbox_int32(arguments[0]);
    return temper_box_boolean(n > 4);
}

static tally_TestClosure4 *tally_TestClosure4_new(int32_t expected, int32_t actual) {
    tally_TestClosure4 *self = temper_allocate(&tally_TestClosure4_type);
    self->expected = expected;
    self->actual = actual;
    return self;
}

static temper_value tally_TestClosure4_call(
    temper_function *closure,
    const temper_value *arguments) {
    (void)arguments;
    tally_TestClosure4 *captured = (tally_TestClosure4 *)closure;
    temper_string *text = temper_int32_to_string(captured->expected);
    temper_string *text2 = temper_int32_to_string(captured->actual);
    temper_value result = temper_concat(
        5,
        (temper_value[]){&TEXT_expected_firstOr_1_5_0_n, text, &TEXT_not, text2, &TEXT});
    temper_release(text2);
    temper_release(text);
    return result;
}

static bool tally_TestClosure5_call(
    temper_function *closure,
    const temper_value *arguments,
    temper_value *out) {
    (void)closure;
    std_testing_Test *test = arguments[0];
    temper_function *next = tally_counter(tally_share_or_all(6, 3));
    temper_release(temper_call(next, NULL));
    temper_list *items = temper_list_of(
        2,
        (temper_value[]){temper_box_int32(1), temper_box_int32(5)});
    int32_t actual = temper_unbox_int32(
        tally_first_or(items, temper_box_int32(0), (temper_function *)&tally_TestClosure3_only_one));
    temper_release(items);
    int32_t expected = temper_int32_add(temper_unbox_int32(temper_call(next, NULL)), 1);
    temper_release(next);
    temper_function *function = (temper_function *)tally_TestClosure4_new(expected, actual);
    std_testing_Test_assert_(test, actual == expected, function);
    temper_release(function);
    *out = NULL;
    return true;
}

int main(int count, char **arguments) {
    static const temper_test tests[] = {
        {"tally_test_a_bonus_counts_twice",
         tally_test_a_bonus_counts_twice},
        {"tally_test_a_counter_keeps_its_count",
         tally_test_a_counter_keeps_its_count},
        {NULL, NULL},
    };
    return temper_test_main(count, arguments, tally_test_init, tests);
}
