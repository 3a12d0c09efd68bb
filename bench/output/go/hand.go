package main

// The workloads, written in Go.

import (
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

func handHashing(size int) int {
	var state, hash uint32 = 88172645, 0x811C9DC5
	for i := range size * 1000 {
		state ^= state << 13
		state ^= state >> 17
		state ^= state << 5
		hash = (hash ^ state&255) * 16777619
		if i%7 == 0 {
			hash += uint32(i / 7)
		}
	}
	return int(int32(hash))
}

func handFloats(size int) (checksum int) {
	for ball := range size {
		x, y := 0.0, 1+float64(ball%50)*0.25
		vx, vy := 3+float64(ball%7), 0.0
		for range 1000 {
			drag := 0.002 * math.Sqrt(vx*vx+vy*vy)
			vx -= drag * vx * 0.01
			vy -= (9.81 + drag*vy) * 0.01
			x += vx * 0.01
			y += vy * 0.01
			if y < 0 {
				y, vy = -y, -vy*0.9
			}
			if x > 10 || x < 0 {
				vx = -vx
			}
		}
		checksum = (checksum + int((x+y+1)*1000)) % 1000003
	}
	return checksum
}

type account struct{ balance, transfers int }

func (a *account) send(to *account, amount int) bool {
	if a.balance < amount {
		return false
	}
	a.balance -= amount
	to.balance += amount
	a.transfers++
	return true
}

func handObjects(size int) (checksum int) {
	accounts := make([]account, 64)
	for i := range accounts {
		accounts[i].balance = 500 + i
	}
	seed := 1
	for range size * 1000 {
		seed = seed * 75 % 65537
		if !accounts[seed&63].send(&accounts[seed>>6&63], seed&127) {
			checksum++
		}
	}
	for _, each := range accounts {
		checksum = (checksum*31 + each.balance + each.transfers) % 1000003
	}
	return checksum
}

type term interface{ evaluate(x int) int }

type (
	constant int
	unknown  struct{}
	sum      struct{ left, right term }
	product  struct{ left, right term }
)

func (c constant) evaluate(int) int   { return int(c) }
func (unknown) evaluate(x int) int    { return x }
func (s *sum) evaluate(x int) int     { return (s.left.evaluate(x) + s.right.evaluate(x)) & 0x7FFF }
func (p *product) evaluate(x int) int { return (p.left.evaluate(x)*p.right.evaluate(x) + 1) & 0x7FFF }

func grow(depth, seed int) term {
	if depth == 0 {
		if seed&2 == 0 {
			return unknown{}
		}
		return constant(seed)
	}
	left, right := grow(depth-1, (seed*5+1)&1023), grow(depth-1, (seed*3+2)&1023)
	if seed&1 == 0 {
		return &sum{left, right}
	}
	return &product{left, right}
}

func handDispatch(size int) (checksum int) {
	for i := range size {
		tree := grow(6, i&1023)
		for x := range 8 {
			checksum = (checksum + tree.evaluate(x)) % 1000003
		}
	}
	return checksum
}

func escape(text string) string {
	var out strings.Builder
	start := 0
	for i, c := range text {
		if c == '<' || c == '&' {
			out.WriteString(text[start:i])
			if c == '<' {
				out.WriteString("&lt;")
			} else {
				out.WriteString("&amp;")
			}
			start = i + 1
		}
	}
	out.WriteString(text[start:])
	return out.String()
}

func handStrings(size int) (checksum int) {
	for round := range size {
		var page strings.Builder
		for i := range 20 {
			page.WriteString("<li>café " + strconv.Itoa(round+i) + " & crème brûlée</li> ")
		}
		words := 0
		for _, c := range escape(page.String()) {
			if c == ' ' {
				words++
			}
			checksum = (checksum*31 + int(c)) & 0xFFFFF
		}
		checksum += words
	}
	return checksum
}

func handMaps(size int) (checksum int) {
	words := make([]string, 1024)
	for i := range words {
		words[i] = "word" + strconv.Itoa(i*7)
	}
	counts, lastSeen := map[string]int{}, map[int]int{}
	seed := 1
	for i := range size * 500 {
		seed = seed * 75 % 65537
		counts[words[seed&1023]]++
		if last, ok := lastSeen[seed&8191]; ok {
			checksum = (checksum + i - last) % 1000003
		}
		lastSeen[seed&8191] = i
	}
	return checksum + len(counts) + counts["word7"]
}

type entry struct{ score, id int }

func handSorting(size int) (checksum int) {
	seed := 1
	for round := range size {
		var entries []entry
		for id := range 200 {
			seed = seed * 75 % 65537
			entries = append(entries, entry{seed & 1023, id})
		}
		floor := round & 127
		entries = slices.DeleteFunc(entries, func(e entry) bool { return e.score < floor })
		slices.SortStableFunc(entries, func(a, b entry) int { return b.score - a.score })
		for _, each := range entries {
			checksum = (checksum*31 + each.id) % 1000003
		}
	}
	return checksum
}

var errMalformed = errors.New("malformed setting")

func parseSetting(line string) (value int, err error) {
	_, digits, found := strings.Cut(line, "=")
	if !found || digits == "" {
		return 0, errMalformed
	}
	for _, c := range digits {
		if c < '0' || c > '9' {
			return 0, errMalformed
		}
		value = value*10 + int(c-'0')
	}
	return value, nil
}

func handParsing(size int) (checksum int) {
	lines := []string{"width=1280", "height=720", "depth", "rate=60", "gamma=2.2", "level=9", "name=", "seed=123456"}
	for range size * 25 {
		for _, line := range lines {
			value, err := parseSetting(line)
			if err != nil {
				value = 1
			}
			checksum = (checksum + value) % 1000003
		}
	}
	return checksum
}

func collatz(n int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for n != 1 && yield(n) {
			if n&1 == 0 {
				n >>= 1
			} else {
				n = 3*n + 1
			}
		}
	}
}

func odd(source iter.Seq[int]) iter.Seq[int] {
	return func(yield func(int) bool) {
		for item := range source {
			if item&1 == 1 && !yield(item) {
				return
			}
		}
	}
}

func handGenerators(size int) (checksum int) {
	for i := range size * 5 {
		for item := range odd(collatz(2 + i%10000)) {
			checksum = (checksum + item) % 1000003
		}
	}
	return checksum
}

func handRegex(size int) (found int) {
	pattern := regexp.MustCompile(`\d+-\d+-\d+ (?:WARN|ERROR) \w+`)
	lines := []string{
		"node-7 2024-03-15 INFO started in 35 ms",
		"node-7 2024-03-15 WARN disk is nearly full",
		"a line without any date in it at all",
		"node-12 2024-03-16 ERROR timeout after 30 s",
	}
	for range size * 5 {
		for _, line := range lines {
			if pattern.MatchString(line) {
				found++
			}
		}
	}
	return found
}

func handJSON(size int) (checksum int) {
	var items []string
	for i := range 20 {
		items = append(items, fmt.Sprintf(`{"id": %d, "name": "item\n%d", "tags": [true, null, 1.5]}`, i*37, i))
	}
	document := []byte("[" + strings.Join(items, ", ") + "]")
	for range size {
		var parsed []map[string]any
		if err := json.Unmarshal(document, &parsed); err != nil {
			panic(err)
		}
		total := 0
		for _, item := range parsed {
			total += int(item["id"].(float64))
		}
		checksum = (checksum + total) % 1000003
	}
	return checksum
}
