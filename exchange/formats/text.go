package formats

import "strings"

// unwrap takes off the ``` lines around text that was copied from a chat, and the marks inside files that were joined.
func unwrap(text string) string {
	text = strings.ReplaceAll(text, "\ufeff", "")
	inner := strings.TrimSpace(text)
	if start := strings.IndexByte(inner, '\n'); strings.HasPrefix(inner, "```") && strings.HasSuffix(inner, "\n```") {
		return strings.TrimSuffix(inner[start:], "```") // the first line end stays, so that lines keep their numbers
	}
	return text
}
