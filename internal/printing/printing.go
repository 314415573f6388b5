// Package printing prints from an open campaign to a file, for the command line and the window alike.
package printing

import (
	"bytes"
	"fmt"
	"strings"
	"time"

	"holoscreen/internal/atomicfile"
	"holoscreen/internal/paper"
	"holoscreen/internal/table"
	"holoscreen/model"
)

// Sheets writes the characters' sheets to a PDF at path. It replaces any file there but a campaign.
// The warning names the characters of text that could not be printed, or is empty.
func Sheets(t *table.Table, ids []model.ID, size paper.Size, path string) (warning string, err error) {
	if err := checkDestination(path, t.Path()); err != nil {
		return "", err
	}
	characters := make([]*model.Character, len(ids))
	for i, id := range ids {
		if characters[i], err = t.Character(id); err != nil {
			return "", err
		}
	}
	document, err := paper.Sheets(paper.Job{Campaign: t.Campaign().Name, Date: time.Now(), Size: size, Rules: t.Rules()}, characters)
	if err != nil {
		return "", err
	}
	if err := atomicfile.Write(path, bytes.NewReader(document.PDF)); err != nil {
		return "", err
	}
	return warnOf(document.Unprintable), nil
}

// warnOf gives code points too, since the screen may lack the same characters.
func warnOf(unprintable []rune) string {
	const mostNamed = 12
	if len(unprintable) == 0 {
		return ""
	}
	var names []string
	for _, r := range unprintable[:min(len(unprintable), mostNamed)] {
		names = append(names, fmt.Sprintf("%c (%U)", r, r))
	}
	named := strings.Join(names, ", ")
	if more := len(unprintable) - mostNamed; more > 0 {
		named += fmt.Sprintf(" and %d more", more)
	}
	return "The font lacks " + named + ". A question mark is printed in place of each."
}
