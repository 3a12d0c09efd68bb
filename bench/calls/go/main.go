// Usage: bench generated|hand NAME SIZE ROUNDS
package main

import (
	"fmt"
	"os"
	"strconv"

	"temper.local/calls"
)

func clamp(value, low, high int32) int32 {
	if value < low {
		return low
	} else if value > high {
		return high
	}
	return value
}

func qualify(scope, name string) string {
	if scope == "" {
		return name
	}
	return scope + "." + name
}

func countAbove(values []int32, limit int32) (count int32) {
	for _, value := range values {
		if value > limit {
			count++
		}
	}
	return count
}

func main() {
	size, _ := strconv.Atoi(os.Args[3])
	rounds, _ := strconv.Atoi(os.Args[4])
	names, values := make([]string, 16), make([]int32, 1000)
	for k := range names {
		names[k] = "flag" + strconv.Itoa(k)
	}
	for k := range values {
		values[k] = int32(k * 7 % 1000)
	}
	call := map[string]func(i int32) int32{
		"generated numbers": func(i int32) int32 { return calls.Clamp(i%1000, 100, 900) },
		"generated strings": func(i int32) int32 { return int32(len(calls.Qualify("checkout", names[i%16]))) },
		"generated list":    func(i int32) int32 { return calls.CountAbove(values, i%1000) },
		"hand numbers":      func(i int32) int32 { return clamp(i%1000, 100, 900) },
		"hand strings":      func(i int32) int32 { return int32(len(qualify("checkout", names[i%16]))) },
		"hand list":         func(i int32) int32 { return countAbove(values, i%1000) },
	}[os.Args[1]+" "+os.Args[2]]
	for range rounds {
		var sum int32
		for i := range int32(size) {
			sum = (sum + call(i)) % 1000003
		}
		fmt.Println(sum)
	}
}
