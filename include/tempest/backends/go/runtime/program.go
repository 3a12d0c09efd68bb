//go:build temper_program

package temper

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"os"
	"runtime/debug"
)

// In the programs that "tempest run" and "tempest test" build, modules run in Temper's order, and not in Go's.
const isProgram = true

var tests = map[string]func() *string{}

// AddTest makes a test known to RunTests.
func AddTest(id string, test func() *string) { tests[id] = test }

// Main runs these modules and then their async blocks. It ends the process if one fails.
func Main(modules []string) {
	// Go's own limit lets an endless recursion take a gigabyte.
	debug.SetMaxStack(256 << 20)
	failure := outcomeOf(func() *string {
		for _, name := range modules {
			if topLevel := topLevels[name]; topLevel != nil {
				if err := topLevel(); err != nil {
					panic(err)
				}
			}
		}
		return nil
	})
	if failure != nil {
		exitWith(*failure)
	}
}

func exitWith(failure any) {
	fmt.Fprintln(os.Stderr, "error:", failure)
	os.Exit(1)
}

// RunTests runs the modules and then the tests, and writes JUnit XML to the file that the first argument names.
func RunTests(modules, ids []string) {
	Main(modules)
	report := "<testsuite>\n"
	for _, id := range ids {
		report += `<testcase name="` + escaped(id) + `">`
		if failure := outcomeOf(tests[id]); failure != nil {
			report += `<failure message="` + escaped(*failure) + `"/>`
		}
		report += "</testcase>\n"
	}
	if err := os.WriteFile(os.Args[1], []byte(report+"</testsuite>\n"), 0o666); err != nil {
		exitWith(err)
	}
}

func escaped(text string) string {
	var out bytes.Buffer
	_ = xml.EscapeText(&out, []byte(text))
	return out.String()
}
