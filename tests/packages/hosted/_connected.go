package hosted

import "strings"

func connectedEcho(text string, times int32) string { return strings.Repeat(text, int(times)) }

type Tally struct{ total int32 }

func NewTally(start int32) *Tally { return &Tally{start} }

func (t *Tally) Add(amount int32) { t.total += amount }
func (t *Tally) Total() int32     { return t.total }
