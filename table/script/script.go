// Package script reads table commands from text, for the command bar and for holoscreen run.
package script

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"holoscreen/internal/charset"
	"holoscreen/internal/match"
	"holoscreen/rules"
	"holoscreen/table"
)

const (
	// MaxLineBytes is the longest that a line of a script can be.
	MaxLineBytes = 1 << 20
	maxWords     = 1000
)

// Verb is one table command.
type Verb struct {
	Name, Usage, Help string
	// Details is the rest of the verb's reference, in whole sentences. The manual sends its readers here.
	Details string
	// raw verbs take the rest of the line as it stands.
	raw bool
	// takesTargets verbs take targets after the word "on".
	takesTargets bool
	// stash verbs take the party's stash for a character.
	stash bool
	read  func(*parser) table.Command
}

// Verbs lists the table commands.
func Verbs() []Verb {
	return slices.Concat(playVerbs, fightVerbs, sceneVerbs, clockVerbs, warbandVerbs, sheetVerbs, gearVerbs, peopleVerbs, vehicleVerbs, mapVerbs, lightVerbs, thingVerbs, logVerbs, pageVerbs, handoutVerbs)
}

func cutVerb(text string) (verb, rest string) {
	text = strings.TrimSpace(text)
	if at := strings.IndexFunc(text, unicode.IsSpace); at >= 0 {
		return text[:at], strings.TrimSpace(text[at:])
	}
	return text, ""
}

// FindVerb returns the command that a line begins with.
func FindVerb(text string) (Verb, error) {
	name, _ := cutVerb(text)
	return match.Find("command", name, Verbs(), func(v Verb) []string { return []string{v.Name} })
}

// Parse reads one line as a command on t.
func Parse(t *table.Table, text string) (table.Command, error) { return parse(t, disk{}, text) }

func parse(t *table.Table, from files, text string) (table.Command, error) {
	if !utf8.ValidString(text) {
		return nil, errors.New("the line is not UTF-8 text. Save the script as UTF-8")
	}
	verb, err := FindVerb(text)
	if err != nil {
		return nil, err
	}
	p := &parser{table: t, files: from, verb: &verb}
	if _, p.rest = cutVerb(text); !verb.raw {
		if p.words, err = splitWords(p.rest); err != nil {
			return nil, err
		}
	}
	if len(p.words) > maxWords {
		return nil, fmt.Errorf("a command can have at most %d words", maxWords)
	}
	command := verb.read(p)
	if len(p.words) > 0 {
		p.fail(fmt.Errorf("%q does not belong here: %s", join(p.words), verb.Usage))
	}
	if p.err != nil {
		return nil, p.err
	}
	return command, nil
}

// Do parses a line and carries it out. A refusal says how to overrule it.
func Do(t *table.Table, text string) (table.Result, error) { return do(t, disk{}, text) }

func do(t *table.Table, from files, text string) (table.Result, error) {
	command, err := parse(t, from, text)
	if err != nil {
		return table.Result{}, err
	}
	result, err := t.Do(command)
	return result, WithHint(err)
}

// WithHint adds to a refusal how a typed line can overrule it.
func WithHint(err error) error {
	if errors.As(err, new(rules.Refusal)) {
		return fmt.Errorf(`%w. End the line with "anyway" to do it all the same`, err)
	}
	return err
}

// Run carries out a script, one command a line, and reports each result once it is on disk.
// It stops at the first line that fails. Empty lines and those that begin with # are skipped.
func Run(t *table.Table, source io.Reader, report func(line string, result table.Result) error) error {
	return run(t, disk{}, source, report)
}

// RunFS carries out the script of that name in folder, which also has the pictures that it names.
func RunFS(t *table.Table, folder fs.FS, name string) error {
	source, err := fs.ReadFile(folder, name)
	if err != nil {
		return err
	}
	return run(t, builtIn{folder}, bytes.NewReader(source), func(string, table.Result) error { return nil })
}

func run(t *table.Table, from files, source io.Reader, report func(line string, result table.Result) error) error {
	scanner := bufio.NewScanner(source)
	scanner.Buffer(nil, MaxLineBytes)
	number := 1
	for ; scanner.Scan(); number++ {
		text := strings.TrimSpace(scanner.Text())
		if text == "" || strings.HasPrefix(text, "#") {
			continue
		}
		if !charset.IsText(text) {
			return &charset.Error{Line: number}
		}
		if strings.Contains(text, "\r") { // as a pipe from an old Mac's file has, in place of line ends
			return fmt.Errorf("line %d has a carriage return in it. End each line with LF or CRLF", number)
		}
		result, err := do(t, from, text)
		if err == nil {
			err = report(text, result)
		}
		if err != nil {
			return fmt.Errorf("line %d (%.80s): %w", number, text, err)
		}
	}
	if err := scanner.Err(); err != nil {
		return fmt.Errorf("line %d cannot be read: %w", number, err)
	}
	return nil
}
