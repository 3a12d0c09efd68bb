package temper

import (
	"fmt"
	"log"
)

// Console is a named log. It writes to Go's standard logger, or in a program of Tempest's to the standard output.
type Console struct{ name string }

func ConsoleNamed(name string) Console { return Console{name} }

func (Console) isPlainValue()          {}
func (Console) parts() (string, []any) { return "console", nil }

func (c Console) Log(message string) {
	switch {
	case isProgram:
		fmt.Println(message)
	case c.name == "":
		log.Print(message)
	default:
		log.Print(c.name, ": ", message)
	}
}

func Log(message string) { Console{}.Log(message) }
