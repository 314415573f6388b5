package script

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
)

// word is one word of a line. A quoted word is never joined to its neighbours or taken for a keyword.
type word struct {
	text   string
	quoted bool
}

func (w word) is(keyword string) bool { return !w.quoted && match.Fold(w.text) == keyword }

func isQuote(r rune) bool { return r == '"' || r == '“' || r == '”' }

func splitWords(text string) (words []word, err error) {
	var current strings.Builder
	inQuotes, quoted := false, false
	for _, r := range text + " " {
		switch {
		case isQuote(r):
			inQuotes, quoted = !inQuotes, true
		case inQuotes || !unicode.IsSpace(r):
			current.WriteRune(r)
		case quoted || current.Len() > 0:
			words, quoted = append(words, word{current.String(), quoted}), false
			current.Reset()
		}
	}
	if inQuotes {
		return nil, errors.New("a closing quote is missing")
	}
	return words, nil
}

func join(words []word) string {
	texts := make([]string, len(words))
	for i, w := range words {
		texts[i] = w.text
	}
	return strings.Join(texts, " ")
}

// line is a command being read. Each step takes its part out of words; the first error stops the rest.
type line struct {
	table *table.Table
	verb  *Verb
	// rest is all that follows the verb, as typed.
	rest  string
	words []word
	err   error
	// keyword, if set, is a word at which an unquoted value stops.
	keyword string
}

func (l *line) fail(err error) {
	if l.err == nil {
		l.err = err
	}
}

func (l *line) missing(what string) { l.fail(fmt.Errorf("%s is missing: %s", what, l.verb.Usage)) }

// flag takes a keyword out of the line, and reports whether it was there.
func (l *line) flag(keyword string) bool {
	before := len(l.words)
	l.words = slices.DeleteFunc(l.words, func(w word) bool { return w.is(keyword) })
	return len(l.words) < before
}

var timesPattern = regexp.MustCompile(`^[xX×](\d+)$`)

// times takes an xN out of the line. It is 0 if there is none.
func (l *line) times() int {
	for i, w := range l.words {
		if found := timesPattern.FindStringSubmatch(w.text); found != nil && !w.quoted {
			l.words = slices.Delete(l.words, i, i+1)
			n := l.number(w.text, found[1])
			if n == 0 {
				l.fail(errors.New("x0 adds nothing"))
			}
			return n
		}
	}
	return 0
}

// after takes a keyword and all that follows it out of the line, and returns what follows.
func (l *line) after(keyword string) (following []word, found bool) {
	for i := len(l.words) - 1; i > 0; i-- {
		if l.words[i].is(keyword) {
			l.words, following = l.words[:i], l.words[i+1:]
			return following, true
		}
	}
	return nil, false
}

func (l *line) number(what, text string) int {
	n, err := strconv.ParseInt(strings.Replace(text, "−", "-", 1), 10, 32)
	if err != nil {
		l.fail(fmt.Errorf("%s must be a whole number, not %q", what, text))
	}
	return int(n)
}

// last takes the final word out of the line.
func (l *line) last(what string) string {
	if len(l.words) < 2 {
		l.missing(what)
		return ""
	}
	final := l.words[len(l.words)-1]
	l.words = l.words[:len(l.words)-1]
	return final.text
}

// remainder takes all the words that are left, as one text.
func (l *line) remainder(what string) string {
	if len(l.words) == 0 {
		l.missing(what)
	}
	text := join(l.words)
	l.words = nil
	return text
}

// pair is a key=value as typed.
type pair struct{ key, value string }

// pairs takes every key=value out of the line. An unquoted value that is not a number runs on
// to the next key, or to the "on" of a verb that has targets.
func (l *line) pairs() (pairs []pair) {
	var kept []word
	runsOn := false
	for _, w := range l.words {
		key, value, isPair := strings.Cut(w.text, "=")
		switch {
		case isPair:
			pairs = append(pairs, pair{key, value})
			runsOn = !w.quoted && strings.ContainsFunc(value, unicode.IsLetter)
		case runsOn && !w.quoted && (!l.verb.aimed || !w.is("on")) && (l.keyword == "" || !w.is(l.keyword)):
			pairs[len(pairs)-1].value += " " + w.text
		default:
			kept, runsOn = append(kept, w), false
		}
	}
	l.words = kept
	return pairs
}

// options are the pairs of a line, under their keys' full names.
type options map[string]string

// options matches each pair to one of the fields or the plain keys.
func (l *line) options(pairs []pair, fields []rules.Field, plain ...string) options {
	fields = slices.Clone(fields)
	for _, key := range plain {
		fields = append(fields, rules.Field{Key: key})
	}
	found := options{}
	for _, p := range pairs {
		field, err := match.Find("key", p.key, fields, rules.Field.Names)
		if _, twice := found[field.Key]; twice && err == nil {
			err = fmt.Errorf("%s is given twice", field.Key)
		}
		l.fail(err)
		found[field.Key] = p.value
	}
	return found
}

// values reads the options that belong to fields.
func (l *line) values(given options, fields []rules.Field) model.Values {
	values := model.Values{}
	for _, field := range fields {
		if text, ok := given[field.Key]; ok {
			value, err := field.Parse(text)
			l.fail(err)
			values[field.Key] = value
		}
	}
	return values
}

// form reads a line whose only keys are those of fields.
func (l *line) form(fields ...rules.Field) model.Values {
	return l.values(l.options(l.pairs(), fields), fields)
}
