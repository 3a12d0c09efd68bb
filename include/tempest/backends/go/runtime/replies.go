// tempest:if net
package temper

import (
	"unicode/utf8"
)

// HttpReply is what a server answered. Headers has lines of "name: value", and Content has no gzip or deflate coding.
type HttpReply struct {
	Status      int32
	ContentType *string
	Headers     string
	Content     []byte
}

func HttpBody(reply *HttpReply) *string {
	if !utf8.Valid(reply.Content) {
		return nil
	}
	return Ptr(string(reply.Content))
}

func HttpBytes(reply *HttpReply) string { return Latin1(reply.Content) }

// Latin1 gives a code point for each byte.
func Latin1(data []byte) string {
	return string(ListMap(data, func(unit byte) rune { return rune(unit) }))
}
