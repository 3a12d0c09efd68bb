//go:build !temper_program

package temper

const isProgram = false
