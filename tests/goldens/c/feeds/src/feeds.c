#include "feeds/feeds.h"

typedef struct feeds_later_MeasureClosure feeds_later_MeasureClosure;
typedef struct feeds_later_MeasureClosure2 feeds_later_MeasureClosure2;
typedef struct feeds_steps_CountdownClosure feeds_steps_CountdownClosure;
typedef struct feeds_steps_CountdownClosure2 feeds_steps_CountdownClosure2;

struct feeds_later_MeasureClosure {
    temper_object header;
    temper_promise *amount;
    temper_promise_builder *result;
    temper_string *unit;
    int32_t state;
};

struct feeds_later_MeasureClosure2 {
    temper_object header;
    temper_promise *amount;
    temper_promise_builder *result;
    temper_string *unit;
};

struct feeds_steps_CountdownClosure {
    temper_object header;
    int32_t state;
    int32_t first;
    int32_t n;
};

struct feeds_steps_CountdownClosure2 {
    temper_object header;
    int32_t first;
};

static feeds_later_MeasureClosure *feeds_later_MeasureClosure_new(
    int32_t state,
    temper_promise *amount,
    temper_promise_builder *result,
    temper_string *unit);
static temper_value feeds_later_MeasureClosure_call(
    temper_function *closure,
    const temper_value *arguments);
static feeds_later_MeasureClosure2 *feeds_later_MeasureClosure2_new(
    temper_promise *amount,
    temper_promise_builder *result,
    temper_string *unit);
static temper_value feeds_later_MeasureClosure2_call(
    temper_function *closure,
    const temper_value *arguments);
static temper_generator *feeds_steps_start(temper_function *make);
static feeds_steps_CountdownClosure *feeds_steps_CountdownClosure_new(
    int32_t state,
    int32_t first,
    int32_t n);
static temper_value feeds_steps_CountdownClosure_call(
    temper_function *closure,
    const temper_value *arguments);
static feeds_steps_CountdownClosure2 *feeds_steps_CountdownClosure2_new(int32_t first);
static temper_value feeds_steps_CountdownClosure2_call(
    temper_function *closure,
    const temper_value *arguments);

const temper_type feeds_later_Reading_type = {
    .name = "Reading",
    .size = sizeof(feeds_later_Reading),
    .references = 1,
};

static const temper_type feeds_later_MeasureClosure_type = {
    .name = "MeasureClosure",
    .size = sizeof(feeds_later_MeasureClosure),
    .references = 3,
    .call = feeds_later_MeasureClosure_call,
};

static const temper_type feeds_later_MeasureClosure2_type = {
    .name = "MeasureClosure",
    .size = sizeof(feeds_later_MeasureClosure2),
    .references = 3,
    .call = feeds_later_MeasureClosure2_call,
};

static const temper_type feeds_steps_CountdownClosure_type = {
    .name = "CountdownClosure",
    .size = sizeof(feeds_steps_CountdownClosure),
    .call = feeds_steps_CountdownClosure_call,
};

static const temper_type feeds_steps_CountdownClosure2_type = {
    .name = "CountdownClosure",
    .size = sizeof(feeds_steps_CountdownClosure2),
    .call = feeds_steps_CountdownClosure2_call,
};

static temper_string TEXT_steps = TEMPER_STRING("steps");

feeds_later_Reading *feeds_later_Reading_new(int32_t amount, temper_string *unit) {
    feeds_later_Reading *self = temper_allocate(&feeds_later_Reading_type);
    self->amount = amount;
    self->unit = temper_retain(unit);
    return self;
}

temper_promise *feeds_later_measure(temper_promise *amount, temper_string *unit) {
    temper_promise_builder *result = temper_promise_builder_new();
    temper_function *function = (temper_function *)feeds_later_MeasureClosure2_new(
        amount,
        result,
        unit);
    temper_async_start(function);
    temper_release(function);
    temper_promise *result2 = temper_retain(temper_promise_builder_promise(result));
    temper_release(result);
    return result2;
}

static feeds_later_MeasureClosure *feeds_later_MeasureClosure_new(
    int32_t state,
    temper_promise *amount,
    temper_promise_builder *result,
    temper_string *unit) {
    feeds_later_MeasureClosure *self = temper_allocate(&feeds_later_MeasureClosure_type);
    self->state = state;
    self->amount = temper_retain(amount);
    self->result = temper_retain(result);
    self->unit = temper_retain(unit);
    return self;
}

static temper_value feeds_later_MeasureClosure_call(
    temper_function *closure,
    const temper_value *arguments) {
    (void)arguments;
    feeds_later_MeasureClosure *captured = (feeds_later_MeasureClosure *)closure;
    while (true) {
        switch (captured->state) {
            case 0:
                temper_promise_wait(captured->amount);
                captured->state = 1;
                return temper_value_result_new(temper_empty());
            case 1: {
                temper_value value = NULL;
                if (temper_promise_result(captured->amount, &value)) {
                    temper_value value2 = feeds_later_Reading_new(
                        temper_unbox_int32(value),
                        captured->unit);
                    temper_promise_builder_complete(captured->result, value2);
                    temper_release(value2);
                    temper_release(value);
                    return temper_done_result();
                } else {
                    captured->state = 2;
                }
                temper_release(value);
                break;
            }
            case 2:
                temper_promise_builder_break(captured->result);
                return temper_done_result();
            default:
                return temper_done_result();
        }
    }
}

static feeds_later_MeasureClosure2 *feeds_later_MeasureClosure2_new(
    temper_promise *amount,
    temper_promise_builder *result,
    temper_string *unit) {
    feeds_later_MeasureClosure2 *self = temper_allocate(&feeds_later_MeasureClosure2_type);
    self->amount = temper_retain(amount);
    self->result = temper_retain(result);
    self->unit = temper_retain(unit);
    return self;
}

static temper_value feeds_later_MeasureClosure2_call(
    temper_function *closure,
    const temper_value *arguments) {
    (void)arguments;
    feeds_later_MeasureClosure2 *captured = (feeds_later_MeasureClosure2 *)closure;
    int32_t state = 0;
    temper_function *function = (temper_function *)feeds_later_MeasureClosure_new(
        state,
        captured->amount,
        captured->result,
        captured->unit);
    temper_value result = temper_safe_generator_new(function);
    temper_release(function);
    return result;
}

static temper_generator *feeds_steps_start(temper_function *make) {
    return temper_call(make, NULL);
}

temper_generator *feeds_steps_countdown(int32_t first) {
    temper_function *function = (temper_function *)feeds_steps_CountdownClosure2_new(first);
    temper_generator *result = feeds_steps_start(function);
    temper_release(function);
    return result;
}

static feeds_steps_CountdownClosure *feeds_steps_CountdownClosure_new(
    int32_t state,
    int32_t first,
    int32_t n) {
    feeds_steps_CountdownClosure *self = temper_allocate(&feeds_steps_CountdownClosure_type);
    self->state = state;
    self->first = first;
    self->n = n;
    return self;
}

static temper_value feeds_steps_CountdownClosure_call(
    temper_function *closure,
    const temper_value *arguments) {
    (void)arguments;
    feeds_steps_CountdownClosure *captured = (feeds_steps_CountdownClosure *)closure;
    while (true) {
        switch (captured->state) {
            case 0:
                captured->n = captured->first;
                captured->state = 1;
                break;
            case 1:
                if (captured->n <= 0) {
                    return temper_done_result();
                }
                captured->state = 2;
                return temper_value_result_new(temper_box_int32(captured->n));
            case 2:
                captured->n = temper_int32_sub(captured->n, 1);
                captured->state = 1;
                break;
            default:
                return temper_done_result();
        }
    }
}

static feeds_steps_CountdownClosure2 *feeds_steps_CountdownClosure2_new(int32_t first) {
    feeds_steps_CountdownClosure2 *self = temper_allocate(&feeds_steps_CountdownClosure2_type);
    self->first = first;
    return self;
}

static temper_value feeds_steps_CountdownClosure2_call(
    temper_function *closure,
    const temper_value *arguments) {
    (void)arguments;
    feeds_steps_CountdownClosure2 *captured = (feeds_steps_CountdownClosure2 *)closure;
    int32_t state = 0;
    int32_t n = 0;
    temper_function *function = (temper_function *)feeds_steps_CountdownClosure_new(
        state,
        captured->first,
        n);
    temper_value result = temper_safe_generator_new(function);
    temper_release(function);
    return result;
}

temper_promise *feeds_first_step(int32_t from) {
    temper_promise_builder *amount = temper_promise_builder_new();
    temper_generator *value = feeds_steps_countdown(from);
    temper_value step = temper_generator_next_safe(value);
    temper_release(value);
    if (temper_is(step, &temper_value_result_type)) {
        temper_promise_builder_complete(amount, temper_value_result_value(step));
    } else {
        temper_promise_builder_break(amount);
    }
    temper_release(step);
    temper_promise *result = feeds_later_measure(
        temper_promise_builder_promise(amount),
        &TEXT_steps);
    temper_release(amount);
    return result;
}

bool feeds_init(void) {
    return true;
}
