/* Dates in the Gregorian calendar. */
#include <time.h>

#include "temper_core.h"

const temper_type temper_date_type = {.name = "Date", .size = sizeof(temper_date)};

static int32_t days_in_month(int32_t year, int32_t month) {
  if (month == 2) return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 29 : 28;
  return month == 4 || month == 6 || month == 9 || month == 11 ? 30 : 31;
}

bool temper_date_new(int32_t year, int32_t month, int32_t day, temper_date **out) {
  if (month < 1 || month > 12 || day < 1 || day > days_in_month(year, month)) return false;
  temper_date *made = temper_allocate(&temper_date_type);
  *made = (temper_date){made->header, year, month, day};
  *out = made;
  return true;
}

temper_date *temper_date_today(void) {
  time_t now = time(NULL);
  const struct tm *parts = gmtime(&now);
  temper_date *today = NULL;
  if (parts == NULL || !temper_date_new(parts->tm_year + 1900, parts->tm_mon + 1, parts->tm_mday, &today)) {
    temper_panic("the system has no date");
  }
  return today;
}
