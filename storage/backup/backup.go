package backup

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"holoscreen/internal/filename"
	"holoscreen/storage"
)

// Reason is why a backup is kept. It ends the backup's name.
type Reason string

// The reasons. Only routine backups are ever removed.
const (
	Routine         Reason = ""
	BeforeUpdating  Reason = "before updating"
	BeforeRestoring Reason = "before restoring"
	// Rescued holds work that the campaign's file has lost, as when a sync tool has replaced it.
	Rescued Reason = "rescued"
)

// Backup is a whole campaign file.
type Backup struct {
	Path string
	// Time is what the clock said, which may have been wrong.
	Time   time.Time
	Reason Reason
	Size   int64
	// Second is set for one that is only in a second folder, and Former for one from before the campaign was renamed or moved.
	Second, Former bool
	// Foreign is set for one of another campaign that had the same file name.
	Foreign bool

	// campaign is the beginning of the campaign's ID. A backup in format 1 has none.
	campaign string
	// order is higher for one that was made later. It is 0 for those that the first release named.
	order int64
}

// When is the backup's time in words.
func (b Backup) When() string { return b.Time.Format("Mon 2 Jan 2006, 15:04") }

// SizeText is the backup's size in words.
func (b Backup) SizeText() string { return fmt.Sprintf("%.1f MB", float64(b.Size)/(1<<20)) }

// Remark says what sets the backup apart, if anything.
func (b Backup) Remark() string {
	switch {
	case b.Foreign:
		return "another campaign"
	case b.Reason != Routine:
		return string(b.Reason)
	case b.Second:
		return "in the second folder"
	case b.Former:
		return "in an earlier folder"
	default:
		return ""
	}
}

// key is the same for a backup and for its copy in the second folder.
type key struct {
	campaign    string
	order, time int64
}

func (b Backup) key() key { return key{b.campaign, b.order, b.Time.Unix()} }

const (
	timeLayout = "2006-01-02 15.04.05"
	orderBase  = 36
)

// backupName matches "TITLE TIME nORDER-CAMPAIGN OCCASION.holoscreen", where all after the time may be missing.
var backupName = regexp.MustCompile(` (\d{4}-\d\d-\d\d \d\d\.\d\d\.\d\d)(?: n([0-9a-z]{1,10})(?:-([0-9a-f]{8}))?)?` +
	`(?: (` + string(BeforeUpdating) + `|` + string(BeforeRestoring) + `|` + string(Rescued) + `))?` + regexp.QuoteMeta(storage.Extension) + `$`)

func (b Backup) name(title string) string {
	const room = 160 // of the 255 bytes that a name may have
	title = strings.ToValidUTF8(title[:min(len(title), room)], "")
	code := strings.TrimSuffix("n"+strconv.FormatInt(b.order, orderBase)+"-"+b.campaign, "-")
	return strings.TrimSpace(strings.Join([]string{title, b.Time.Format(timeLayout), code, string(b.Reason)}, " ")) + storage.Extension
}

// list reads a folder's backups from their names alone, newest first. Opening them would have a sync tool download them all.
func list(folder string) (found []Backup) {
	entries, _ := os.ReadDir(folder) // a folder that cannot be read has no backups to offer
	for _, entry := range entries {
		parts := backupName.FindStringSubmatch(entry.Name())
		info, err := entry.Info()
		if parts == nil || err != nil || !filename.IsFile(info) {
			continue
		}
		at, err := time.ParseInLocation(timeLayout, parts[1], time.Local)
		if err != nil {
			continue
		}
		order, _ := strconv.ParseInt(parts[2], orderBase, 64) // it is 0 if there is none
		found = append(found, Backup{Path: filepath.Join(folder, entry.Name()), Time: at, Reason: Reason(parts[4]), Size: info.Size(), campaign: parts[3], order: order})
	}
	return newestFirst(found)
}

func newestFirst(backups []Backup) []Backup {
	slices.SortStableFunc(backups, func(a, b Backup) int { return cmp.Or(cmp.Compare(b.order, a.order), b.Time.Compare(a.Time)) })
	return backups
}
