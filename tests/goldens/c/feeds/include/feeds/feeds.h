/**
 * feeds
 *
 * Arguments are borrowed. Give each reference that a function returns to temper_release.
 * A function with an `out` parameter returns false if it fails. temper_core.h has the rest.
 */
#ifndef TEMPER_LIBRARY_FEEDS_H
#define TEMPER_LIBRARY_FEEDS_H

#include "temper_core.h"

typedef struct feeds_later_Reading feeds_later_Reading;

/** A number and what it counts. */
struct feeds_later_Reading {
    temper_object header;
    temper_string *unit;
    int32_t amount;
};
extern const temper_type feeds_later_Reading_type;

feeds_later_Reading *feeds_later_Reading_new(int32_t amount, temper_string *unit);

/**
 * Gives a reading once its amount is known, and breaks if that promise does.
 *
 * In Temper: fn (Promise<Int32>, String): Promise<Reading>
 */
temper_promise *feeds_later_measure(temper_promise *amount, temper_string *unit);

/**
 * The numbers from `first` down to 1.
 *
 * In Temper: fn (Int32): SafeGenerator<Int32>
 */
temper_generator *feeds_steps_countdown(int32_t first);

/**
 * A reading of the first number of a countdown.
 *
 * In Temper: fn (Int32): Promise<Reading>
 */
temper_promise *feeds_first_step(int32_t from);

/**
 * Runs the library's top level, once, after those of its imports. Call it before anything else here.
 *
 * @retval false if it fails
 */
bool feeds_init(void);

#endif
