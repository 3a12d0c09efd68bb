/**
 * tally
 *
 * Arguments are borrowed. Give each reference that a function returns to temper_release.
 * A function with an `out` parameter returns false if it fails. temper_core.h has the rest.
 */
#ifndef TEMPER_LIBRARY_TALLY_H
#define TEMPER_LIBRARY_TALLY_H

#include "temper_core.h"

/** The score at which a game ends. */
extern int32_t tally_target;

/** How many rounds have been scored. */
extern int32_t tally_rounds;

/**
 * Adds a round's points to a score.
 *
 * A `bonus` counts twice, and the result is at most `limit`.
 *
 * In Temper: fn (Int32, Int32?, Int32?): Int32
 */
int32_t tally_score(int32_t points, temper_value bonus, temper_value limit);

temper_string *tally_title(void);

/**
 * The first item that passes the test, or `fallback`.
 *
 * In Temper: fn (List<T>, T, fn (T): Boolean): T
 */
temper_value tally_first_or(temper_list *items, temper_value fallback, temper_function *passes);

/**
 * A function that gives a greater number at each call.
 *
 * In Temper: fn (Int32): fn (): Int32
 */
temper_function *tally_counter(int32_t step);

/**
 * Fails unless the points divide evenly.
 *
 * @retval false if it fails
 */
bool tally_share(int32_t points, int32_t players, int32_t *out);

int32_t tally_share_or_all(int32_t points, int32_t players);

void tally_load(void);

/**
 * Runs the library's top level, once, after those of its imports. Call it before anything else here.
 *
 * @retval false if it fails
 */
bool tally_init(void);

#endif
