#include "tokens/tokens.h"

static bool tokens_Tray_has_room(tokens_Tray *self);
static int32_t tokens_Tray_as_holder_get_size(tokens_Holder *instance);
static bool tokens_Tray_as_holder_get_is_empty(tokens_Holder *instance);
static void tokens_Tray_as_holder_put(tokens_Holder *instance, temper_value item);
static void tokens_Tray_as_holder_put_both(
    tokens_Holder *instance,
    temper_value first,
    temper_value second);

const temper_type tokens_Token_type = {.name = "Token"};

const temper_type tokens_Holder_type = {.name = "Holder"};

const temper_type tokens_Digits_type = {
    .name = "Digits",
    .size = sizeof(tokens_Digits),
    .interfaces = (const temper_interface[]){
        {&tokens_Token_type, NULL},
        {NULL, NULL},
    },
};

const temper_type tokens_Sign_type = {
    .name = "Sign",
    .size = sizeof(tokens_Sign),
    .references = 1,
    .interfaces = (const temper_interface[]){
        {&tokens_Token_type, NULL},
        {NULL, NULL},
    },
};

const temper_type tokens_Tray_type = {
    .name = "Tray",
    .size = sizeof(tokens_Tray),
    .references = 2,
    .interfaces = (const temper_interface[]){
        {&tokens_Holder_type, &(const tokens_Holder_methods){
            tokens_Tray_as_holder_get_size,
            tokens_Tray_as_holder_get_is_empty,
            tokens_Tray_as_holder_put,
            tokens_Tray_as_holder_put_both}},
        {NULL, NULL},
    },
};

tokens_Sign *tokens_Sign_plus;
static bool tokens_is_started;

static temper_string TEXT = TEMPER_STRING("-");
static temper_string TEXT_tray = TEMPER_STRING("tray");
static temper_string TEXT2 = TEMPER_STRING("+");

tokens_Digits *tokens_Digits_new(int32_t value) {
    tokens_Digits *self = temper_allocate(&tokens_Digits_type);
    self->value = value;
    return self;
}

tokens_Sign *tokens_Sign_new(temper_string *text) {
    tokens_Sign *self = temper_allocate(&tokens_Sign_type);
    self->text = temper_retain(text);
    return self;
}

tokens_Sign *tokens_Sign_of(bool negative) {
    return negative ? tokens_Sign_new(&TEXT) : temper_retain(tokens_Sign_plus);
}

temper_string *tokens_spell(tokens_Token *token) {
    if (temper_is(token, &tokens_Digits_type)) {
        return temper_int32_to_string(((tokens_Digits *)token)->value);
    } else if (temper_is(token, &tokens_Sign_type)) {
        return temper_retain(((tokens_Sign *)token)->text);
    } else {
        temper_panic("no case matched");
    }
}

int32_t tokens_Holder_get_size(tokens_Holder *self) {
    const tokens_Holder_methods *temper_table = temper_methods(self, &tokens_Holder_type);
    return temper_table->get_size(self);
}

bool tokens_Holder_get_is_empty(tokens_Holder *self) {
    const tokens_Holder_methods *temper_table = temper_methods(self, &tokens_Holder_type);
    return temper_table->get_is_empty(self);
}

void tokens_Holder_put(tokens_Holder *self, temper_value item) {
    const tokens_Holder_methods *temper_table = temper_methods(self, &tokens_Holder_type);
    temper_table->put(self, item);
}

void tokens_Holder_put_both(tokens_Holder *self, temper_value first, temper_value second) {
    const tokens_Holder_methods *temper_table = temper_methods(self, &tokens_Holder_type);
    temper_table->put_both(self, first, second);
}

bool tokens_Holder_get_is_empty_default(tokens_Holder *self) {
    return tokens_Holder_get_size(self) == 0;
}

void tokens_Holder_put_both_default(tokens_Holder *self, temper_value first, temper_value second) {
    tokens_Holder_put(self, first);
    tokens_Holder_put(self, second);
}

tokens_Tray *tokens_Tray_new(temper_value limit) {
    int32_t limit2 = limit == NULL ? 2 : temper_unbox_int32(limit);
    tokens_Tray *self = temper_allocate(&tokens_Tray_type);
    self->items = temper_list_builder_new();
    self->room = limit2;
    self->label = &TEXT_tray;
    return self;
}

int32_t tokens_Tray_get_size(tokens_Tray *self) {
    return temper_list_length(self->items);
}

int32_t tokens_Tray_get_limit(tokens_Tray *self) {
    return self->room;
}

void tokens_Tray_set_limit(tokens_Tray *self, int32_t wanted) {
    self->room = temper_int32_max(wanted, tokens_Tray_get_size(self));
}

void tokens_Tray_put(tokens_Tray *self, temper_value item) {
    if (tokens_Tray_has_room(self)) {
        temper_list_builder_add(self->items, item);
    }
}

static bool tokens_Tray_has_room(tokens_Tray *self) {
    int32_t size = tokens_Tray_get_size(self);
    return size < self->room;
}

static int32_t tokens_Tray_as_holder_get_size(tokens_Holder *instance) {
    return tokens_Tray_get_size((tokens_Tray *)instance);
}

static bool tokens_Tray_as_holder_get_is_empty(tokens_Holder *instance) {
    return tokens_Holder_get_is_empty_default(instance);
}

static void tokens_Tray_as_holder_put(tokens_Holder *instance, temper_value item) {
    tokens_Tray_put((tokens_Tray *)instance, item);
}

static void tokens_Tray_as_holder_put_both(
    tokens_Holder *instance,
    temper_value first,
    temper_value second) {
    tokens_Holder_put_both_default(instance, first, second);
}

void tokens_load(void) {
    if (tokens_is_started) {
        return;
    }
    tokens_is_started = true;
    tokens_Sign_plus = tokens_Sign_new(&TEXT2);
}

bool tokens_init(void) {
    tokens_load();
    return true;
}
