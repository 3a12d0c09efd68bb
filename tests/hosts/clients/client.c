/* Uses `flags`, `rollout` and `kinds` by C's own habits, releases all that it owns, and prints "ok". */
#include <stdio.h>
#include <stdlib.h>

#include "flags/flags.h"
#include "kinds/kinds.h"
#include "rollout/rollout.h"

#define CHECK(condition) ((condition) ? (void)0 : fail(#condition, __LINE__))

static void fail(const char *condition, int line) {
    fprintf(stderr, "line %d: %s\n", line, condition);
    exit(1);
}

/* What the client owns, until it ends. */
static temper_value owned[100];
static size_t owned_count;

static void *own(temper_value value) { return owned[owned_count++] = value; }
static temper_string *text(const char *bytes) { return own(temper_string_from(bytes)); }

static bool is_text(temper_string *given, const char *expected) {
    own(given);
    return strcmp(given->bytes, expected) == 0;
}

static flags_Rule *everyone_and(int32_t share) {
    return own(flags_Both_new(own(flags_Everyone_new()), own(flags_Percent_new(share))));
}

static void sorts_and_hashes(void) {
    flags_Version *versions[] = {own(flags_Version_new(2, 0, NULL)), own(flags_Version_new(1, 10, NULL)),
                                 own(flags_Version_new(1, 2, NULL))};
    qsort(versions, 3, sizeof *versions, flags_Version_order);
    CHECK(is_text(flags_Version_to_string(versions[0]), "1.2") && versions[2]->major == 2);
    flags_Version *beta = own(flags_Version_new(1, 2, text("b")));
    CHECK(flags_Version_equals(beta, versions[0]) && !flags_Version_equals(beta, NULL));
    CHECK(flags_Version_hash(beta) == flags_Version_hash(versions[0]));

    flags_User *ada = own(flags_User_new(text("ada"), NULL, NAN)), *twin = own(flags_User_new(text("ada"), NULL, -NAN));
    CHECK(flags_User_equals(ada, twin) && flags_User_hash(ada) == flags_User_hash(twin));
    CHECK(flags_User_hash(ada) != flags_User_hash(own(flags_User_new(text("ada"), text("red"), NAN))));

    flags_Rule *five = everyone_and(5), *again = everyone_and(5), *six = everyone_and(6);
    CHECK(flags_Rule_equals(five, again) && !flags_Rule_equals(five, six));
    CHECK(flags_Rule_hash(five) == flags_Rule_hash(again) && flags_Rule_hash(five) != flags_Rule_hash(six));

    kinds_Metres *lengths[] = {own(kinds_Metres_new(2)), own(kinds_Metres_new(1))};
    qsort(lengths, 2, sizeof *lengths, kinds_Metres_order);
    CHECK(lengths[0]->size == 1 && is_text(kinds_Metres_hash(lengths[0]), "mine"));
    CHECK(kinds_Metres_hash2(lengths[0]) != kinds_Metres_hash2(lengths[1]));
}

static int32_t share_of(flags_Rule *rule) {
    switch (flags_Rule_case_of(rule)) {
#ifndef LEAVE_OUT_A_CASE
        case flags_Rule_EVERYONE: return 100;
#endif
        case flags_Rule_PERCENT: return ((flags_Percent *)rule)->share;
        case flags_Rule_HAS_TRAIT: return 0;
        case flags_Rule_BOTH: return share_of(((flags_Both *)rule)->left) * share_of(((flags_Both *)rule)->right) / 100;
    }
    return -1;
}

typedef struct Journal {
    temper_object header;
    temper_string *last;
} Journal;

static temper_string *journal_prefix(flags_Listener *self) {
    (void)self;
    return temper_string_from("> ");
}

static void journal_heard(flags_Listener *self, temper_string *message) {
    temper_replace(&((Journal *)self)->last, temper_retain(message));
}

static const flags_Listener_methods journal_methods = {.get_prefix = journal_prefix, .heard = journal_heard};
static const temper_interface journal_interfaces[] = {{&flags_Listener_type, &journal_methods}, {NULL, NULL}};
static const temper_type journal_type = {
    .name = "Journal", .size = sizeof(Journal), .references = 1, .interfaces = journal_interfaces};

static bool has_weight(void *wanted, const temper_value *arguments, temper_value *out) {
    *out = temper_box_boolean(((flags_Flag *)arguments[0])->weight == *(int32_t *)wanted);
    return true;
}

static bool bubble(void *data, const temper_value *arguments, temper_value *out) {
    (void)data, (void)arguments, (void)out;
    return false;
}

static void passes_arrays_and_calls_back(void) {
    CHECK(flags_total(own(temper_list_of_int32s(3, (int32_t[]){1, 2, 3}))) == 6);
    temper_list *wide = own(temper_list_of_int64s(1, (int64_t[]){INT64_MAX}));
    temper_list *floats = own(temper_list_of_float64s(1, (double[]){1e300}));
    temper_list *truths = own(temper_list_of_booleans(2, (bool[]){false, true}));
    CHECK(temper_unbox_int64(wide->items[0]) == INT64_MAX && temper_unbox_float64(floats->items[0]) == 1e300);
    CHECK(temper_unbox_boolean(truths->items[1]));

    temper_map *traits = own(temper_map_of_strings(2, (const char *[]){"plan", "age"}, (const char *[]){"pro", "9"}));
    CHECK(is_text(flags_keys_of(traits), "plan,age"));

    Journal *journal = own(temper_allocate(&journal_type));
    journal->last = NULL;
    flags_Flag *all[] = {own(flags_Flag_new(text("pro"), own(flags_HasTrait_new(text("plan"), text("pro"))), NULL))};
    flags_Registry *registry = own(flags_Registry_new(own(temper_list_of_objects(1, all)), (flags_Listener *)journal));
    flags_User *ada = own(flags_User_new(text("ada"), NULL, 0));
    bool is_on = false;
    CHECK(flags_Registry_is_on(registry, text("pro"), ada, traits, &is_on) && is_on);
    CHECK(strcmp(journal->last->bytes, "> pro true") == 0);

    CHECK(!flags_Registry_is_on(registry, text("gone"), ada, traits, &is_on));
    flags_UnknownFlag *error = own(std_errors_take_error());
    CHECK(temper_is(error, &flags_UnknownFlag_type) && strcmp(error->flag->bytes, "gone") == 0);

    int32_t weight = 1;
    temper_list *names = own(flags_Registry_names(registry, own(temper_function_of(has_weight, &weight))));
    CHECK(names->length == 1 && flags_attempt(own(temper_function_of(bubble, NULL)), 7) == 7);
}

static void crosses_libraries(void) {
    temper_date *day = NULL;
    CHECK(flags_launch_day(&day));
    flags_Flag *flag = own(flags_Flag_new(text("dark"), everyone_and(5), NULL));
    rollout_Step *step = own(rollout_widen(flag, own(temper_list_of_int32s(2, (int32_t[]){5, 10})), own(day)));
    CHECK(share_of(flag->rule) == 5 && share_of(step->flag->rule) == 15 && step->day->day == 29);

    kinds_Outcome *late = own(kinds_Late_new(3));
    CHECK(kinds_Outcome_case_of(late) == kinds_Outcome_TROUBLE);
    CHECK(kinds_Trouble_case_of((kinds_Trouble *)late) == kinds_Trouble_LATE && kinds_low() == -2147483648LL);
}

int main(void) {
    CHECK(rollout_init() && kinds_init());
    sorts_and_hashes();
    passes_arrays_and_calls_back();
    crosses_libraries();
    while (owned_count > 0) temper_release(owned[--owned_count]);
    memset(owned, 0, sizeof owned);
    puts("ok");
    return 0;
}
