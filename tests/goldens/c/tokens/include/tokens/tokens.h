/**
 * tokens
 *
 * Arguments are borrowed. Give each reference that a function returns to temper_release.
 * A function with an `out` parameter returns false if it fails. temper_core.h has the rest.
 */
#ifndef TEMPER_LIBRARY_TOKENS_H
#define TEMPER_LIBRARY_TOKENS_H

#include "temper_core.h"

typedef struct tokens_Token tokens_Token;
typedef struct tokens_Digits tokens_Digits;
typedef struct tokens_Sign tokens_Sign;
typedef struct tokens_Holder tokens_Holder;
typedef struct tokens_Tray tokens_Tray;

/** A piece of a sum. */
extern const temper_type tokens_Token_type;

struct tokens_Digits {
    temper_object header;
    int32_t value;
};
extern const temper_type tokens_Digits_type;

tokens_Digits *tokens_Digits_new(int32_t value);

struct tokens_Sign {
    temper_object header;
    temper_string *text;
};
extern const temper_type tokens_Sign_type;

tokens_Sign *tokens_Sign_new(temper_string *text);

/** The sign of addition. */
extern tokens_Sign *tokens_Sign_plus;

tokens_Sign *tokens_Sign_of(bool negative);

temper_string *tokens_spell(tokens_Token *token);

/** Something that holds items. */
typedef struct {
    int32_t (*get_size)(tokens_Holder *self);
    bool (*get_is_empty)(tokens_Holder *self);
    void (*put)(tokens_Holder *self, temper_value item);
    void (*put_both)(tokens_Holder *self, temper_value first, temper_value second);
} tokens_Holder_methods;
extern const temper_type tokens_Holder_type;

int32_t tokens_Holder_get_size(tokens_Holder *self);

bool tokens_Holder_get_is_empty(tokens_Holder *self);

/** In Temper: fn (T): Void */
void tokens_Holder_put(tokens_Holder *self, temper_value item);

/** In Temper: fn (T, T): Void */
void tokens_Holder_put_both(tokens_Holder *self, temper_value first, temper_value second);

bool tokens_Holder_get_is_empty_default(tokens_Holder *self);

void tokens_Holder_put_both_default(tokens_Holder *self, temper_value first, temper_value second);

/** Holds items up to a limit, and drops the rest. */
struct tokens_Tray {
    temper_object header;
    /** Private. */
    temper_list *items;
    /** What the tray is called. */
    temper_string *label;
    /** Private. */
    int32_t room;
};
extern const temper_type tokens_Tray_type;

/** In Temper: fn (Int32?): Void */
tokens_Tray *tokens_Tray_new(temper_value limit);

int32_t tokens_Tray_get_size(tokens_Tray *self);

/** The most items that the tray takes. It is never less than `size`. */
int32_t tokens_Tray_get_limit(tokens_Tray *self);

void tokens_Tray_set_limit(tokens_Tray *self, int32_t wanted);

/** In Temper: fn (T): Void */
void tokens_Tray_put(tokens_Tray *self, temper_value item);

void tokens_load(void);

/**
 * Runs the library's top level, once, after those of its imports. Call it before anything else here.
 *
 * @retval false if it fails
 */
bool tokens_init(void);

typedef enum {
    tokens_Token_DIGITS,
    tokens_Token_SIGN,
} tokens_Token_case;

/** Which type to cast it to. -Wswitch warns of a `switch` on this that leaves one out. */
static inline tokens_Token_case tokens_Token_case_of(tokens_Token *self) {
    if (temper_is(self, &tokens_Digits_type)) return tokens_Token_DIGITS;
    if (temper_is(self, &tokens_Sign_type)) return tokens_Token_SIGN;
    temper_panic("the value is no case of its sealed interface");
}

#endif
