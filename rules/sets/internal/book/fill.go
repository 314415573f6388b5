package book

import (
	"regexp"
	"strings"
)

var placeholder = regexp.MustCompile(`\{\w+\}`)

// Fill puts the campaign's value in place of each {key} in text, so that a summary follows the house rules.
func (h House) Fill(text string) string {
	if !strings.Contains(text, "{") {
		return text
	}
	return placeholder.ReplaceAllStringFunc(text, func(found string) string {
		for _, rule := range h.Rules {
			if rule.Key == found[1:len(found)-1] {
				return strings.ReplaceAll(rule.Format(h.values[rule.Key]), "-", "−")
			}
		}
		return found
	})
}
