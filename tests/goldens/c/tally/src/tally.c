#include "tally/tally.h"

typedef struct tally_CounterClosure tally_CounterClosure;
typedef struct tally_ShareClosure tally_ShareClosure;

struct tally_CounterClosure {
    temper_object header;
    int32_t count;
    int32_t step;
};

struct tally_ShareClosure {
    temper_object header;
    int32_t points;
};

static int32_t tally_twice(int32_t n);
static tally_CounterClosure *tally_CounterClosure_new(int32_t count, int32_t step);
static temper_value tally_CounterClosure_call(
    temper_function *closure,
    const temper_value *arguments);
static tally_ShareClosure *tally_ShareClosure_new(int32_t points);
static temper_value tally_ShareClosure_call(
    temper_function *closure,
    const temper_value *arguments);

static const temper_type tally_CounterClosure_type = {
    .name = "CounterClosure",
    .size = sizeof(tally_CounterClosure),
    .call = tally_CounterClosure_call,
};

static const temper_type tally_ShareClosure_type = {
    .name = "ShareClosure",
    .size = sizeof(tally_ShareClosure),
    .call = tally_ShareClosure_call,
};

int32_t tally_target;
int32_t tally_rounds;
static temper_list *tally_titles;
static temper_value tally_last_score;
static bool tally_is_started;

static temper_string TEXT_none = TEMPER_STRING("none");
static temper_string TEXT_one = TEMPER_STRING("one");
static temper_string TEXT_many = TEMPER_STRING("many");
static temper_string TEXT_playing_to = TEMPER_STRING("playing to ");

int32_t tally_score(int32_t points, temper_value bonus, temper_value limit) {
    int32_t bonus2 = bonus == NULL ? 0 : temper_unbox_int32(bonus);
    int32_t limit2 = limit == NULL ? tally_target : temper_unbox_int32(limit);
    tally_rounds = temper_int32_add(tally_rounds, 1);
    int32_t total = temper_int32_min(temper_int32_add(points, tally_twice(bonus2)), limit2);
    tally_last_score = temper_box_int32(total);
    return total;
}

static int32_t tally_twice(int32_t n) {
    return temper_int32_mul(n, 2);
}

temper_string *tally_title(void) {
    temper_value last_score2 = tally_last_score;
    return temper_retain(
        temper_list_get(
            tally_titles,
            temper_int32_min(
                temper_int32_max(last_score2 == NULL ? 0 : temper_unbox_int32(last_score2), 0),
                2)));
}

temper_value tally_first_or(temper_list *items, temper_value fallback, temper_function *passes) {
    for (int32_t i = 0; i < temper_list_length(items); i++) {
        temper_value item = temper_list_get(items, i);
        if (temper_unbox_boolean(temper_call(passes, (temper_value[]){item}))) {
            return temper_retain(item);
        }
    }
    return temper_retain(fallback);
}

temper_function *tally_counter(int32_t step) {
    int32_t count = 0;
    return (temper_function *)tally_CounterClosure_new(count, step);
}

bool tally_share(int32_t points, int32_t players, int32_t *out) {
    temper_function *divides = (temper_function *)tally_ShareClosure_new(points);
    if (!temper_unbox_boolean(temper_call(divides, (temper_value[]){temper_box_int32(players)}))) {
        temper_release(divides);
        return false;
    }
    temper_release(divides);
    int32_t result = 0;
    if (!temper_int32_div(points, players, &result)) {
        return false;
    }
    *out = result;
    return true;
}

int32_t tally_share_or_all(int32_t points, int32_t players) {
    int32_t result = 0;
    if (tally_share(points, players, &result)) {
        return result;
    } else {
        return points;
    }
}

void tally_load(void) {
    if (tally_is_started) {
        return;
    }
    tally_is_started = true;
    tally_target = 21;
    tally_rounds = 0;
    tally_titles = temper_list_of(3, (temper_value[]){&TEXT_none, &TEXT_one, &TEXT_many});
    tally_last_score = NULL;
    temper_string *text = temper_int32_to_string(tally_target);
    temper_string *text2 = temper_concat(2, (temper_value[]){&TEXT_playing_to, text});
    temper_release(text);
    temper_log(text2);
    temper_release(text2);
}

bool tally_init(void) {
    tally_load();
    return true;
}

static tally_CounterClosure *tally_CounterClosure_new(int32_t count, int32_t step) {
    tally_CounterClosure *self = temper_allocate(&tally_CounterClosure_type);
    self->count = count;
    self->step = step;
    return self;
}

static temper_value tally_CounterClosure_call(
    temper_function *closure,
    const temper_value *arguments) {
    (void)arguments;
    tally_CounterClosure *captured = (tally_CounterClosure *)closure;
    captured->count = temper_int32_add(captured->count, captured->step);
    return temper_box_int32(captured->count);
}

static tally_ShareClosure *tally_ShareClosure_new(int32_t points) {
    tally_ShareClosure *self = temper_allocate(&tally_ShareClosure_type);
    self->points = points;
    return self;
}

static temper_value tally_ShareClosure_call(
    temper_function *closure,
    const temper_value *arguments) {
    tally_ShareClosure *captured = (tally_ShareClosure *)closure;
    int32_t divisor = temper_unbox_int32(arguments[0]);
    return temper_box_boolean(divisor > 0 && (divisor != 0 ? captured->points % divisor : 1) == 0);
}
