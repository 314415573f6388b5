package table

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"holoscreen/model"
	"holoscreen/rules/narrate"
)

// The line that an import writes of itself. It is not exported, so that a file comes back out as it went in.
const (
	importSubject = "Import"
	importText    = "brings in "
)

func isImportLine(e *model.Entry) bool {
	return e.Kind == model.EditEntry && e.Subject == importSubject && strings.HasPrefix(e.Text, importText)
}

// bundleLog adds the log of one game night, or all of it if night is 0.
func (t *Table) bundleLog(b *model.Bundle, night int) error {
	entries, err := t.Log().Search(LogQuery{Night: night})
	if err != nil {
		return err
	}
	live, err := t.Scenes().Fight(t.campaign.Live)
	if err != nil {
		return err
	}
	aliases := t.knowledge(live).Aliases
	for _, entry := range slices.Backward(entries) {
		if isImportLine(entry) {
			continue
		}
		// An alias that was given later hides a name here too, and its bearer may stay behind.
		line := entry.Detached()
		if later := narrate.AliasesIn(entry, aliases.For(entry)); later != nil {
			maps.Copy(later, line.Aliases)
			line.Aliases = later
		}
		b.Log = append(b.Log, line)
	}
	if len(b.Log) > 0 {
		b.Night = cmp.Or(night, t.campaign.Night())
	}
	return nil
}

// ImportedLog is the lines of a bundle's log that the campaign lacks.
type ImportedLog struct {
	Lines []*model.Entry
	// Unrelated is set if the campaign has a log of its own that shares no line with this one.
	Unrelated bool

	// night is the game night under way at the log's end, and shift is added to every night.
	night, shift int
	// shared holds, by their numbers in the bundle, the numbers of the lines that the campaign has already.
	shared map[int64]int64
}

// lineKey is what tells a line in one file from the same line in another. Numbers, nights, privacy and corrections may differ.
type lineKey struct {
	time          int64
	kind          model.EntryKind
	subject, text string
}

func keyOf(e *model.Entry) lineKey {
	return lineKey{e.Time.Unix(), e.Kind, e.Subject, correction.ReplaceAllString(e.Text, "Line$2")}
}

// LogItem returns what a bundle's log would add, or nil if that is nothing. An unrelated log is skipped unless its onClash is changed.
func (q Bundles) LogItem(b *model.Bundle) (*ImportItem, error) {
	own, err := q.table.Log().Search(LogQuery{})
	if err != nil {
		return nil, err
	}
	unmatched, lastPlayed := map[lineKey][]*model.Entry{}, 0
	for _, entry := range slices.Backward(own) {
		unmatched[keyOf(entry)] = append(unmatched[keyOf(entry)], entry)
		if entry.Kind != model.EditEntry {
			lastPlayed = entry.Night
		}
	}
	log, related := &ImportedLog{night: b.Night, shared: map[int64]int64{}}, false
	for _, line := range b.Log {
		same := unmatched[keyOf(line)]
		if len(same) == 0 {
			log.Lines = append(log.Lines, line)
			continue
		}
		unmatched[keyOf(line)], log.shared[line.Seq] = same[1:], same[0].Seq
		if line.Kind != model.EditEntry {
			related, log.shift = true, same[0].Night-line.Night
		}
	}
	if len(log.Lines) == 0 {
		return nil, nil
	}
	item := &ImportItem{Name: "the log", Log: log}
	if !related && lastPlayed > 0 {
		// A log that begins in the night under way or later, as one exported night by night does, needs no more room.
		log.shift = max(0, max(lastPlayed+1, q.table.campaign.Night())-max(1, log.Lines[0].Night))
		log.Unrelated, item.OnClash = true, Skip
	}
	return item, nil
}

// correction begins a line that tells of another being amended or struck.
var correction = regexp.MustCompile(`^Line (\d+)( is (?:amended|struck))`)

// importLog adds lines after the campaign's own. They keep their numbers where those are free.
func (a *importer) importLog(log *ImportedLog) error {
	last, err := a.table.Log().LastLine()
	if err != nil {
		return err
	}
	if a.startsLog = last == 0; !a.startsLog {
		last++ // for the import's own line
	}
	if err := checkRange("the game night", log.night, 0, maxAmount); err != nil {
		return err
	}
	numbers, night := maps.Clone(log.shared), log.night+log.shift
	for _, original := range log.Lines {
		if err := checkImportedLine(original); err != nil {
			return fmt.Errorf("line %d: %w", original.Seq, err)
		}
		line := original.Detached()
		line.Seq, line.Night, line.Imported = max(last+1, original.Seq), max(1, max(1, original.Night)+log.shift), true
		if parts := correction.FindStringSubmatch(line.Text); parts != nil && line.Kind == model.PlayEntry {
			was, _ := strconv.ParseInt(parts[1], 10, 64) // one that is too long is the number of no line
			line.Text = fmt.Sprint("Line ", cmp.Or(numbers[was], was), parts[2], line.Text[len(parts[0]):])
		}
		a.rows.Log[line.Seq], numbers[original.Seq], last, night = line, line.Seq, line.Seq, max(night, line.Night)
	}
	if night > a.campaign().Night() {
		a.editCampaign().Nights = night - 1
	}
	return nil
}

// checkImportedLine checks what no command could have got wrong, but an edited file can.
func checkImportedLine(e *model.Entry) error {
	if e.Seq < 0 || e.Seq > maxCount {
		return fmt.Errorf("its number must be from 0 to %d", maxCount)
	}
	return cmp.Or(checkRange("its game night", e.Night, 0, maxAmount), checkNote(e.Text), checkNote(e.Told), checkNote(e.Subject),
		checkAmong("its kind", e.Kind, model.PlayEntry, model.RoundEntry, model.TurnEntry, model.NoteEntry, model.StoryEntry, model.EditEntry))
}
