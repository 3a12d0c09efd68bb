// tempest:if process
package temper

import (
	"bufio"
	"io"
	"os"
	"strings"
	"sync"
)

var input = sync.OnceValue(func() *bufio.Reader { return bufio.NewReader(os.Stdin) })

func ProcessArguments() []string {
	return ListMap(os.Args[1:], func(each string) string { return strings.ToValidUTF8(each, "\uFFFD") })
}

// ProcessReadLine takes a failure to read for the end of the input, as ProcessReadRest does.
func ProcessReadLine() []byte {
	line, _ := input().ReadBytes('\n')
	return line
}

func ProcessReadRest() []byte {
	rest, _ := io.ReadAll(input())
	return rest
}

func ProcessExit(status int32) { os.Exit(int(status & 0xFF)) }
