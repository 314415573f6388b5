package script

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"holoscreen/internal/lists"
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
	return strings.Join(lists.Map(words, func(w word) string { return w.text }), " ")
}

// parser reads one command. Each step takes its part out of words; the first error stops the rest.
type parser struct {
	table *table.Table
	files files
	verb  *Verb
	// rest is all that follows the verb, as typed.
	rest  string
	words []word
	err   error
	// keyword, if set, is a word at which an unquoted value stops.
	keyword string
}

func (p *parser) fail(err error) {
	if p.err == nil {
		p.err = err
	}
}

func (p *parser) missing(what string) { p.fail(fmt.Errorf("%s is missing: %s", what, p.verb.Usage)) }

// flag takes a keyword out of the line, and reports whether it was there.
func (p *parser) flag(keyword string) bool {
	before := len(p.words)
	p.words = slices.DeleteFunc(p.words, func(w word) bool { return w.is(keyword) })
	return len(p.words) < before
}

var timesPattern = regexp.MustCompile(`^[xX×](\d+)$`)

// times takes an xN out of the line. It is 0 if there is none.
func (p *parser) times() int {
	for i, w := range p.words {
		if found := timesPattern.FindStringSubmatch(w.text); found != nil && !w.quoted {
			p.words = slices.Delete(p.words, i, i+1)
			n := p.number(w.text, found[1])
			if n == 0 {
				p.fail(errors.New("x0 adds nothing"))
			}
			return n
		}
	}
	return 0
}

// after takes a keyword and all that follows it out of the line, and returns what follows.
func (p *parser) after(keyword string) (following []word, found bool) {
	for i := len(p.words) - 1; i > 0; i-- {
		if p.words[i].is(keyword) {
			p.words, following = p.words[:i], p.words[i+1:]
			return following, true
		}
	}
	return nil, false
}

func (p *parser) number(what, text string) int {
	n, err := strconv.ParseInt(strings.Replace(text, "−", "-", 1), 10, 32)
	if err != nil {
		p.fail(fmt.Errorf("%s must be a whole number, not %q", what, text))
	}
	return int(n)
}

// last takes the final word out of the line.
func (p *parser) last(what string) string {
	if len(p.words) < 2 {
		p.missing(what)
		return ""
	}
	final := p.words[len(p.words)-1]
	p.words = p.words[:len(p.words)-1]
	return final.text
}

// remainder takes all the words that are left, as one text.
func (p *parser) remainder(what string) string {
	if len(p.words) == 0 {
		p.missing(what)
	}
	text := join(p.words)
	p.words = nil
	return text
}

// pair is a key=value as typed.
type pair struct{ key, value string }

// pairs takes every key=value out of the line. An unquoted value that is not a number runs on
// to the next key, or to the "on" of a verb that has targets.
func (p *parser) pairs() (pairs []pair) {
	var kept []word
	runsOn := false
	for _, w := range p.words {
		key, value, isPair := strings.Cut(w.text, "=")
		switch {
		case isPair:
			pairs = append(pairs, pair{key, value})
			runsOn = !w.quoted && strings.ContainsFunc(value, unicode.IsLetter)
		case runsOn && !w.quoted && (!p.verb.takesTargets || !w.is("on")) && (p.keyword == "" || !w.is(p.keyword)):
			pairs[len(pairs)-1].value += " " + w.text
		default:
			kept, runsOn = append(kept, w), false
		}
	}
	p.words = kept
	return pairs
}

// options are the pairs of a line, under their keys' full names.
type options map[string]string

// options matches each pair to one of the fields or the plain keys.
func (p *parser) options(pairs []pair, fields []rules.Field, plain ...string) options {
	fields = slices.Concat(fields, plainFields(plain))
	found := options{}
	for _, given := range pairs {
		field, err := match.Find("key", given.key, fields, rules.Field.Names)
		if _, twice := found[field.Key]; twice && err == nil {
			err = fmt.Errorf("%s is given twice", field.Key)
		}
		p.fail(err)
		found[field.Key] = given.value
	}
	return found
}

func plainFields(keys []string) []rules.Field {
	return lists.Map(keys, func(key string) rules.Field { return rules.Field{Key: key} })
}

// values reads the options that belong to fields.
func (p *parser) values(given options, fields []rules.Field) model.Values {
	values := model.Values{}
	for _, field := range fields {
		if text, ok := given[field.Key]; ok {
			value, err := field.Parse(text)
			p.fail(err)
			values[field.Key] = value
		}
	}
	return values
}

// fieldValues reads a line whose only keys are those of fields.
func (p *parser) fieldValues(fields ...rules.Field) model.Values {
	return p.values(p.options(p.pairs(), fields), fields)
}
