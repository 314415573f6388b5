// Package leftrolls has the rolls that are waiting when a campaign is closed wait again when it is next opened.
// They are no part of the campaign, and so are kept in the state folder.
package leftrolls

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"holoscreen/internal/atomicfile"
	"holoscreen/internal/match"
	"holoscreen/internal/statefile"
	"holoscreen/table"
)

func path(t *table.Table) string { return statefile.Of(t.Path(), "rolls", ".gob") }

// Keep is for a campaign that is about to close. Call it while the phones are still served.
func Keep(t *table.Table) error {
	kept, err := t.KeepRolls()
	if err == nil && kept != nil {
		if err = os.MkdirAll(filepath.Dir(path(t)), 0o700); err == nil {
			err = atomicfile.WritePrivate(path(t), bytes.NewReader(kept))
		}
	}
	if err != nil {
		return fmt.Errorf("cannot keep the rolls that were waiting: %w", err)
	}
	return nil
}

// Resume has what Keep left wait again, once. The notice tells the GM what became of it, and is empty if nothing was left.
func Resume(t *table.Table) (notice string, err error) {
	kept, err := os.ReadFile(path(t))
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	if err == nil {
		err = os.Remove(path(t)) // or a roll could be applied twice
	}
	if err != nil {
		return "", fmt.Errorf("cannot read the rolls that were waiting: %w", err)
	}
	resumed, err := t.ResumeRolls(kept)
	return describe(resumed), err
}

func describe(resumed table.Resumed) string {
	var sentences []string
	if len(resumed.Waiting) > 0 {
		sentences = append(sentences, "Still waiting from last time: "+match.And(resumed.Waiting)+".")
	}
	if len(resumed.Outdated) > 0 {
		sentences = append(sentences, "No longer waiting, as the game has moved on since: "+match.And(resumed.Outdated)+".")
	}
	if resumed.Unfinished {
		sentences = append(sentences, "A roll such as initiative was left unfinished last time, and has to be made again.")
	}
	return strings.Join(sentences, " ")
}
