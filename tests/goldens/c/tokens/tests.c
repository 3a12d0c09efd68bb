/* The tests also use what is static in the library. */
#include "src/tokens.c"
#include "std/std.h"

typedef struct tokens_TestClosure tokens_TestClosure;
typedef struct tokens_TestClosure2 tokens_TestClosure2;
typedef struct tokens_TestClosure3 tokens_TestClosure3;

struct tokens_TestClosure {
    temper_object header;
    int32_t actual;
};

struct tokens_TestClosure2 {
    temper_object header;
    temper_string *actual;
};

struct tokens_TestClosure3 {
    temper_object header;
};

static bool tokens_test_a_full_tray_drops_what_it_is_given(temper_string **out);
static void tokens_test_load(void);
static bool tokens_test_init(void);
static tokens_TestClosure *tokens_TestClosure_new(int32_t actual);
static temper_value tokens_TestClosure_call(
    temper_function *closure,
    const temper_value *arguments);
static tokens_TestClosure2 *tokens_TestClosure2_new(temper_string *actual);
static temper_value tokens_TestClosure2_call(
    temper_function *closure,
    const temper_value *arguments);
static bool tokens_TestClosure3_call(
    temper_function *closure,
    const temper_value *arguments,
    temper_value *out);

static const temper_type tokens_TestClosure_type = {
    .name = "TestClosure",
    .size = sizeof(tokens_TestClosure),
    .call = tokens_TestClosure_call,
};

static const temper_type tokens_TestClosure2_type = {
    .name = "TestClosure",
    .size = sizeof(tokens_TestClosure2),
    .references = 1,
    .call = tokens_TestClosure2_call,
};

static const temper_type tokens_TestClosure3_type = {
    .name = "TestClosure",
    .size = sizeof(tokens_TestClosure3),
    .try_call = tokens_TestClosure3_call,
};

static tokens_TestClosure3 tokens_TestClosure3_only_one = {{.type = &tokens_TestClosure3_type}};

static temper_string TEXT_expected_tray_size = TEMPER_STRING("expected tray.size == (");
static temper_string TEXT_not = TEMPER_STRING(") not (");
static temper_string TEXT3 = TEMPER_STRING(")");
static temper_string TEXT_expected_spell_Sign_plus = TEMPER_STRING("expected spell(Sign.plus) == (+) not (");

static bool tokens_test_a_full_tray_drops_what_it_is_given(temper_string **out) {
    *out = std_testing_failure_of((temper_function *)&tokens_TestClosure3_only_one);
    return true;
}

static void tokens_test_load(void) {
    std_testing_load();
}

/** @retval false if it fails */
static bool tokens_test_init(void) {
    if (!tokens_init()) {
        return false;
    }
    tokens_test_load();
    return true;
}

static tokens_TestClosure *tokens_TestClosure_new(int32_t actual) {
    tokens_TestClosure *self = temper_allocate(&tokens_TestClosure_type);
    self->actual = actual;
    return self;
}

static temper_value tokens_TestClosure_call(
    temper_function *closure,
    const temper_value *arguments) {
    (void)arguments;
    tokens_TestClosure *captured = (tokens_TestClosure *)closure;
    temper_string *text = temper_int32_to_string(1);
    temper_string *text2 = temper_int32_to_string(captured->actual);
    temper_value result = temper_concat(
        5,
        (temper_value[]){&TEXT_expected_tray_size, text, &TEXT_not, text2, &TEXT3});
    temper_release(text2);
    temper_release(text);
    return result;
}

static tokens_TestClosure2 *tokens_TestClosure2_new(temper_string *actual) {
    tokens_TestClosure2 *self = temper_allocate(&tokens_TestClosure2_type);
    self->actual = temper_retain(actual);
    return self;
}

static temper_value tokens_TestClosure2_call(
    temper_function *closure,
    const temper_value *arguments) {
    (void)arguments;
    tokens_TestClosure2 *captured = (tokens_TestClosure2 *)closure;
    return temper_concat(
        3,
        (temper_value[]){&TEXT_expected_spell_Sign_plus, captured->actual, &TEXT3});
}

static bool tokens_TestClosure3_call(
    temper_function *closure,
    const temper_value *arguments,
    temper_value *out) {
    (void)closure;
    std_testing_Test *test = arguments[0];
    tokens_Tray *tray = tokens_Tray_new(NULL);
    tokens_Tray_set_limit(tray, 1);
    tokens_Token *result = (tokens_Token *)tokens_Digits_new(4);
    temper_value value = tokens_Sign_of(true);
    tokens_Holder_put_both((tokens_Holder *)tray, result, value);
    temper_release(value);
    temper_release(result);
    int32_t actual = tokens_Tray_get_size(tray);
    temper_release(tray);
    temper_function *function = (temper_function *)tokens_TestClosure_new(actual);
    std_testing_Test_assert_(test, actual == 1, function);
    temper_release(function);
    temper_string *actual2 = tokens_spell((tokens_Token *)tokens_Sign_plus);
    temper_function *function2 = (temper_function *)tokens_TestClosure2_new(actual2);
    std_testing_Test_assert_(test, temper_string_eq(actual2, &TEXT2), function2);
    temper_release(function2);
    temper_release(actual2);
    *out = NULL;
    return true;
}

int main(int count, char **arguments) {
    static const temper_test tests[] = {
        {"tokens_test_a_full_tray_drops_what_it_is_given",
         tokens_test_a_full_tray_drops_what_it_is_given},
        {NULL, NULL},
    };
    return temper_test_main(count, arguments, tokens_test_init, tests);
}
