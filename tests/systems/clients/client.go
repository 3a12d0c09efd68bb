// Uses the library that examples/schema makes of telemetry.schema.
package main

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"temper.local/telemetry"
)

func main() {
	place := telemetry.NewPosition(52.5, -4.25, 1.5)
	sent := telemetry.NewReading(math.MaxUint64, 65535, telemetry.LevelAlarm, -7, place, "nörd", []int16{1, -300})
	data := telemetry.EncodeBatch(telemetry.NewBatch(255, math.MaxUint32, []*telemetry.Reading{sent}, []byte{0, 255, 128}))
	fmt.Printf("%d bytes, from %d\n", len(data), data[0])

	batch, err := telemetry.DecodeBatch(data)
	if err != nil {
		panic(err)
	}
	got := batch.Readings()[0]
	fmt.Println(got.Id(), got.Sensor(), got.Level(), got.Drift(), got.Position().Altitude(), got.Label(), got.Samples()[1])
	fmt.Println(batch.Sequence(), len(batch.Attachment()))

	var short *telemetry.Truncated
	if _, err := telemetry.DecodeBatch(data[:50]); errors.As(err, &short) {
		fmt.Printf("truncated at %d: %v\n", short.Offset(), err)
	}

	var bad *telemetry.BadValue
	if _, err := telemetry.DecodeBatch(slices.Concat(data[:19], []byte{9}, data[20:])); errors.As(err, &bad) {
		fmt.Printf("bad value at %d, wanted %s: %v, because %v\n", bad.Offset(), bad.Wanted(), err, errors.Unwrap(err))
	}

	if _, err := telemetry.DecodeBatch(nil); err != nil {
		fmt.Println("any bubble")
	}
}
