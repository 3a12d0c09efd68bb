// Usage: bench generated|hand NAME SIZE ROUNDS
package main

import (
	"fmt"
	"os"
	"strconv"

	"temper.local/workloads/dispatch"
	"temper.local/workloads/floats"
	"temper.local/workloads/generators"
	"temper.local/workloads/hashing"
	"temper.local/workloads/json"
	"temper.local/workloads/maps"
	"temper.local/workloads/objects"
	"temper.local/workloads/parsing"
	"temper.local/workloads/regex"
	"temper.local/workloads/sorting"
	"temper.local/workloads/strings"
)

var workloads = map[string]struct {
	generated func(int32) int32
	hand      func(int) int
}{
	"dispatch":   {dispatch.Run, handDispatch},
	"floats":     {floats.Run, handFloats},
	"generators": {generators.Run, handGenerators},
	"hashing":    {hashing.Run, handHashing},
	"json":       {json.Run, handJSON},
	"maps":       {maps.Run, handMaps},
	"objects":    {objects.Run, handObjects},
	"parsing":    {parsing.Run, handParsing},
	"regex":      {regex.Run, handRegex},
	"sorting":    {sorting.Run, handSorting},
	"strings":    {strings.Run, handStrings},
}

func main() {
	workload := workloads[os.Args[2]]
	size, _ := strconv.Atoi(os.Args[3])
	rounds, _ := strconv.Atoi(os.Args[4])
	for range rounds {
		if os.Args[1] == "hand" {
			fmt.Println(workload.hand(size))
		} else {
			fmt.Println(workload.generated(int32(size)))
		}
	}
}
