// Package backupdialog has the dialogs that keep a campaign safe: its backups, and saving a copy.
package backupdialog

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"holoscreen/internal/crash"
	"holoscreen/model"
	"holoscreen/rules/narrate"
	"holoscreen/storage/backup"
	"holoscreen/table"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

// Screen lists a campaign's backups, shows what is in each, and restores one.
type Screen struct {
	Stage *kit.Stage
	Store backup.Store
	// Scheduler is nil unless the campaign is open.
	Scheduler *backup.Scheduler
	// Restore closes the campaign, puts a backup in its place and opens that.
	Restore func(backup.Backup)

	all     []backup.Backup
	chosen  string
	looks   map[string]*look
	second  string
	dismiss func()
	// tries is the scheduler's count when the folders were last read.
	tries int
}

// look is what a backup turned out to hold. It is the zero value until done.
type look struct {
	table.Contents
	err  error
	done bool
}

// Show opens the screen on the newest backup that is sound, or on the one at path if that is given.
func (s *Screen) Show(path string) {
	s.all, s.looks, s.second, s.chosen = s.Store.List(), map[string]*look{}, s.Store.Second(), path
	dialog := kit.Dialog{Title: "Backups", Manual: "campaign-file.md", Width: 860, Focus: "backups/list", Body: s.body, Confirm: "Restore this one…", Do: s.askRestore, Stay: true,
		Other: []kit.Choice{{Label: "Show in folder", Stay: true, Do: func() error { return parts.Reveal(s.Store.Folder()) }}},
		Keys:  func(key fyne.KeyName) { s.list().Step(key) }}
	if s.Scheduler != nil {
		dialog.Other = append(dialog.Other, kit.Choice{Label: "Back up now", Stay: true, Do: func() error { s.Scheduler.BackUpNow(); return nil }})
	}
	s.dismiss = s.Stage.Show(dialog)
}

// cursor is the chosen backup or, until the GM chooses, the newest that is not known to be damaged.
func (s *Screen) cursor() int {
	if at := slices.IndexFunc(s.all, func(b backup.Backup) bool { return b.Path == s.chosen }); at >= 0 || len(s.all) == 0 {
		return at
	}
	return max(0, slices.IndexFunc(s.all, func(b backup.Backup) bool { return !s.damaged(b) }))
}

func (s *Screen) damaged(b backup.Backup) bool {
	return s.looks[b.Path] != nil && s.looks[b.Path].err != nil
}

// lookAt reads a backup off the window's goroutine, once.
func (s *Screen) lookAt(b backup.Backup) *look {
	const lines = 7
	if s.looks[b.Path] == nil {
		found := &look{}
		s.looks[b.Path] = found
		crash.Go(func() {
			contents, err := table.ReadContents(b.Path, lines)
			s.Stage.Post(func() { *found = look{contents, err, true} })
		})
	}
	return s.looks[b.Path]
}

func (s *Screen) body() kit.Node {
	var failure error
	if s.Scheduler != nil {
		state := s.Scheduler.State()
		if failure = state.Failure; state.Tries != s.tries {
			s.all, s.tries = s.Store.List(), state.Tries
		}
	}
	listing := kit.Empty("No backups yet", "One is made on opening, on quitting, and after every half hour of changes.")
	if at := s.cursor(); at >= 0 {
		listing = kit.Abreast(12, kit.Wide(360, s.list()), kit.Grow(kit.Card(s.detail(s.all[at]))))
	}
	return kit.Column(10, kit.Tall(min(300, s.Stage.Height()-330), listing), kit.Rule(), s.secondFolder(), kit.Problem(failure))
}

func (s *Screen) list() kit.List {
	cursor := s.cursor()
	return kit.List{
		Key: "backups/list", Count: len(s.all), Cursor: cursor, Height: kit.Even(30),
		Choose: func(i int) { s.chosen = s.all[i].Path },
		Row: func(i int) kit.Node {
			b := s.all[i]
			remark := kit.If(b.Remark() != "", kit.Chip(b.Remark(), kit.Accent))
			if s.damaged(b) {
				remark = kit.Chip("damaged", kit.Danger)
			}
			return kit.Item(i == cursor, kit.Row(6, kit.Grow(kit.Text(b.When())), remark, kit.Caption(b.SizeText())))
		},
	}
}

func (s *Screen) detail(b backup.Backup) kit.Node {
	head := kit.Row(kit.Gap, kit.Grow(kit.Title(b.When())), kit.Caption(ago(time.Since(b.Time))))
	found := s.lookAt(b)
	switch {
	case !found.done:
		return kit.Column(kit.Gap, head, kit.Note("Reading…"))
	case found.err != nil:
		return kit.Column(kit.Gap, head, kit.Problem(found.err))
	}
	facts := []kit.Node{kit.Chip(fmt.Sprintf("Game night %d", found.Night), kit.Foreground),
		kit.Chip(narrate.Count(found.PCs, "player character"), kit.Foreground), kit.Chip(narrate.Count(found.NPCs, "NPC"), kit.Foreground)}
	if found.Round > 0 {
		facts = append(facts, kit.Chip(fmt.Sprintf("Round %d of %s", found.Round, found.Fight), kit.Accent))
	}
	lines := kit.Each(found.Log, func(e *model.Entry) kit.Node {
		return kit.Wrap(kit.Long(narrate.Headlines(e))).AtMost(1)
	})
	slices.Reverse(lines)
	elsewhere := kit.If(b.Second || b.Former, kit.Caption("In "+filepath.Dir(b.Path)))
	return kit.Column(kit.Gap, head, elsewhere, kit.Flow(kit.Tight, facts...), kit.If(len(lines) > 0, kit.Heading("How its log ends")), kit.Column(kit.Tight, lines...))
}

func ago(age time.Duration) string {
	switch {
	case age < time.Minute:
		return "just now"
	case age < 2*time.Hour:
		return narrate.Count(int(age.Minutes()), "minute") + " ago"
	case age < 48*time.Hour:
		return narrate.Count(int(age.Hours()), "hour") + " ago"
	default:
		return narrate.Count(int(age.Hours()/24), "day") + " ago"
	}
}

func (s *Screen) secondFolder() kit.Node {
	second, label := kit.Text(s.second), "Change…"
	if s.second == "" {
		second, label = kit.Text("None. One on another disk would outlast this one.").In(kit.Warning), "Choose…"
	}
	row := func(name string, nodes ...kit.Node) kit.Node {
		return kit.Row(kit.Gap, append([]kit.Node{kit.Wide(96, kit.Caption(name))}, nodes...)...)
	}
	return kit.Column(kit.Tight, row("Kept in", kit.Grow(kit.Text(s.Store.Folder()))),
		row("Second folder", kit.Grow(second), kit.Button{Key: "backups/second", Label: label, Do: s.askSecond}))
}

func (s *Screen) askSecond() {
	folder := s.second
	s.Stage.Show(kit.Dialog{
		Title: "Second backup folder", Width: 560, Focus: "second/folder", Confirm: "Use it",
		Body: func() kit.Node {
			return kit.Column(kit.Gap, kit.Note("Each backup of this campaign is copied there too: choose a memory stick, another disk or a synced folder. Leave it empty for none."),
				parts.Folder(s.Stage, "second/folder", &folder))
		},
		Do: func() error { return s.Store.SetSecond(strings.TrimSpace(folder)) },
		Then: func() {
			if s.second, s.all = s.Store.Second(), s.Store.List(); s.Scheduler != nil {
				s.Scheduler.BackUpNow()
			}
		},
	})
}

func (s *Screen) askRestore() error {
	at := s.cursor()
	if at < 0 {
		return errors.New("there is no backup to restore")
	}
	b := s.all[at]
	if s.damaged(b) {
		return errors.New("that backup is damaged. Choose another")
	}
	effect := "The campaign goes back to how it was then."
	if b.Foreign {
		effect = "This backup is of another campaign that had the same file name, and that campaign takes this one’s place."
	}
	s.Stage.Show(kit.Dialog{
		Title: "Restore the backup of " + b.When() + "?", Width: 520, Confirm: "Restore",
		Body: func() kit.Node {
			return kit.Wrap(kit.Long(effect + " The file as it is now is kept among the backups, marked “before restoring”, so you can come back to it."))
		},
		Then: func() {
			s.dismiss()
			s.Restore(b)
		},
	})
	return nil
}

// Offer is the newest good backup of a campaign that cannot be used.
type Offer struct {
	// newest is nil if there is none, or until searched is set.
	newest   *backup.Backup
	searched bool
}

// Find starts the search, which reads whole backups, off the window's goroutine.
func Find(stage *kit.Stage, store backup.Store) *Offer {
	o := &Offer{}
	crash.Go(func() {
		all := store.List()
		good := backup.NewestGood(all)
		stage.Post(func() {
			if o.searched = true; good >= 0 {
				o.newest = &all[good]
			}
		})
	})
	return o
}

// Button passes the backup's path to show.
func (o *Offer) Button(show func(path string)) kit.Node {
	switch {
	case !o.searched:
		return kit.Caption("Looking for a backup…")
	case o.newest == nil:
		return kit.Caption("It has no good backup.")
	default:
		return kit.Button{Key: "offer/backup", Label: "Backup of " + o.newest.When() + "…", Primary: true, Do: func() { show(o.newest.Path) }}
	}
}
