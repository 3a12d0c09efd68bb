/* Generators, promises, and the queue of async blocks. */
#include "temper_core.h"

struct temper_generator {
  temper_object header;
  temper_function *step; /* NULL once it is done. */
  bool is_running;
};

static const temper_interface generator_interfaces[] = {{&temper_generator_type, NULL}, {NULL, NULL}};

/* SafeGenerator is below Generator, so temper_is must look at the interfaces: this type stays abstract. */
const temper_type temper_generator_type = {.name = "Generator"};
static const temper_type failing_generator_type = {
    .name = "Generator", .size = sizeof(temper_generator), .references = 1, .interfaces = generator_interfaces};
const temper_type temper_safe_generator_type = {
    .name = "SafeGenerator", .size = sizeof(temper_generator), .references = 1, .interfaces = generator_interfaces};

static temper_generator *generator_of(const temper_type *type, temper_function *step) {
  temper_generator *made = temper_allocate(type);
  made->step = temper_retain(step);
  made->is_running = false;
  return made;
}

temper_generator *temper_generator_new(temper_function *step) { return generator_of(&failing_generator_type, step); }
temper_generator *temper_safe_generator_new(temper_function *step) {
  return generator_of(&temper_safe_generator_type, step);
}

bool temper_generator_done(temper_generator *generator) { return generator->step == NULL; }
void temper_generator_close(temper_generator *generator) { temper_replace(&generator->step, NULL); }

/* NULL if it fails. The step may close its own generator. */
temper_value temper_generator_next_safe(temper_generator *generator) {
  if (generator->step == NULL || generator->is_running) return temper_done_result();
  temper_function *step = temper_retain(generator->step);
  temper_value result = NULL;
  generator->is_running = true;
  if (step->header.type->call != NULL) {
    result = temper_call(step, NULL);
  } else {
    temper_try_call(step, NULL, &result);
  }
  generator->is_running = false;
  temper_release(step);
  if (!temper_is_object(result)) temper_generator_close(generator);
  return result;
}

bool temper_generator_next(temper_generator *generator, temper_value *out) {
  temper_value result = temper_generator_next_safe(generator);
  if (result != NULL) *out = result;
  return result != NULL;
}

struct temper_promise {
  temper_object header;
  temper_value value;
  temper_list *waiters; /* NULL once nothing can settle it any more. */
  bool is_settled, is_completed;
};

struct temper_promise_builder {
  temper_object header;
  temper_promise *promise;
};

/* Blocks that wait for a promise also hold it, and would keep it alive for ever. */
static void finish_promise_builder(temper_value self) {
  temper_replace(&((temper_promise_builder *)self)->promise->waiters, NULL);
}

const temper_type temper_promise_type = {.name = "Promise", .size = sizeof(temper_promise), .references = 2};
const temper_type temper_promise_builder_type = {.name = "PromiseBuilder",
                                                 .size = sizeof(temper_promise_builder),
                                                 .references = 1,
                                                 .finish = finish_promise_builder};

static temper_queue *ready_blocks, *deferred_work;
/* What the running block waits for once it yields. */
static temper_promise *awaited;

static void enqueue(temper_queue **queue, temper_value item) {
  if (*queue == NULL) *queue = temper_queue_new();
  temper_queue_add(*queue, item);
}

static bool has_any(temper_queue *queue) { return queue != NULL && !temper_queue_is_empty(queue); }

temper_promise_builder *temper_promise_builder_new(void) {
  temper_promise *promise = temper_allocate(&temper_promise_type);
  *promise = (temper_promise){.header = promise->header, .waiters = temper_list_builder_new()};
  temper_promise_builder *made = temper_allocate(&temper_promise_builder_type);
  made->promise = promise;
  return made;
}

temper_promise *temper_promise_builder_promise(temper_promise_builder *builder) { return builder->promise; }

static void settle(temper_promise *promise, bool is_completed, temper_value value) {
  if (promise->is_settled) return;
  promise->is_settled = true;
  promise->is_completed = is_completed;
  promise->value = temper_retain(value);
  for (int32_t index = 0; index < promise->waiters->length; ++index) {
    enqueue(&ready_blocks, promise->waiters->items[index]);
  }
  temper_replace(&promise->waiters, NULL);
}

void temper_promise_builder_complete(temper_promise_builder *builder, temper_value value) {
  settle(builder->promise, true, value);
}

void temper_promise_builder_break(temper_promise_builder *builder) { settle(builder->promise, false, NULL); }
bool temper_promise_is_settled(temper_promise *promise) { return promise->is_settled; }
void temper_promise_wait(temper_promise *promise) { temper_replace(&awaited, temper_retain(promise)); }

bool temper_promise_result(temper_promise *promise, temper_value *out) {
  if (promise->is_completed) *out = temper_retain(promise->value);
  return promise->is_completed;
}

void temper_async_start(temper_function *block) {
  temper_generator *steps = temper_call(block, NULL);
  enqueue(&ready_blocks, steps);
  temper_release(steps);
}

void temper_async_defer(temper_function *work) { enqueue(&deferred_work, work); }

static void take_turn(temper_generator *block) {
  temper_replace(&awaited, NULL);
  temper_release(temper_generator_next_safe(block));
  if (temper_generator_done(block)) return;
  if (awaited == NULL || awaited->is_settled) {
    enqueue(&ready_blocks, block);
  } else if (awaited->waiters != NULL) {
    temper_list_builder_add(awaited->waiters, block);
  }
}

void temper_async_drain(void) {
  /* Blocks that only yield must not keep deferred work waiting for ever. */
  enum { most_turns_in_a_row = 1024 };
  for (unsigned turn = 1; has_any(ready_blocks) || has_any(deferred_work); ++turn) {
    bool works = has_any(deferred_work) && (!has_any(ready_blocks) || turn % most_turns_in_a_row == 0);
    temper_value next = temper_queue_remove_first(works ? deferred_work : ready_blocks);
    if (works) {
      temper_call_void(next, NULL);
    } else {
      take_turn(next);
    }
    temper_release(next);
  }
  temper_replace(&awaited, NULL);
}
