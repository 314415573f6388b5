package book

import (
	"slices"
	"strconv"
	"strings"
)

// JoinGiven joins the parts that are not empty.
func JoinGiven(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), separator)
}

// AsSentences makes a sentence of each part that is not empty.
func AsSentences(parts ...string) string {
	sentences := slices.Clone(parts)
	for i, part := range parts {
		if part != "" && !strings.ContainsAny(part[len(part)-1:], ".!?") {
			sentences[i] += "."
		}
	}
	return JoinGiven(" ", sentences...)
}

// Plural writes "1 turn" or "3 turns".
func Plural(n int, noun string) string { return strconv.Itoa(n) + " " + noun + If(n != 1, "s") }

// TrueSigned is Signed for running text, with a true minus sign.
func TrueSigned(n int) string { return strings.Replace(Signed(n), "-", "−", 1) }
