// tempest:if dates
package temper

import (
	"time"
)

// Date is a day of the Gregorian calendar.
type Date struct{ year, month, day int32 }

// DateNew fails unless there is such a day.
func DateNew(year, month, day int32) (Date, error) {
	date := Date{year, month, day}
	if DateOf(date.Time()) != date {
		return Date{}, Bubble("no such date")
	}
	return date, nil
}

// DateOf gives the day of a time, in that time's own zone.
func DateOf(moment time.Time) Date {
	year, month, day := moment.Date()
	return Date{int32(year), int32(month), int32(day)}
}

func DateToday() Date { return DateOf(time.Now().UTC()) }

func (Date) isPlainValue()    {}
func (d Date) Year() int32    { return d.year }
func (d Date) Month() int32   { return d.month }
func (d Date) Day() int32     { return d.day }
func (d Date) String() string { return d.Time().Format(time.DateOnly) }

// Time gives the start of the day, in UTC.
func (d Date) Time() time.Time {
	return time.Date(int(d.year), time.Month(d.month), int(d.day), 0, 0, 0, 0, time.UTC)
}
