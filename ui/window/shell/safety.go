package shell

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"time"

	"holoscreen/internal/crash"
	"holoscreen/internal/filename"
	"holoscreen/storage"
	"holoscreen/storage/backup"
	"holoscreen/table"
	"holoscreen/ui/window/backupdialog"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
	"holoscreen/ui/window/prefs"
)

// startBackups has the campaign file verified, backed up and watched from now on.
func (c *campaign) startBackups() {
	c.offer, c.scheduler = nil, backup.Schedule(c.desk.Table.File(), c.window.options.Backups, func() { c.window.Stage.Post(func() {}) })
}

// saveState says in the top bar whether all that shows is on disk.
func (c *campaign) saveState() kit.Node {
	switch {
	case c.desk.Table.File().Trouble() != nil:
		return kit.Caption("Not saved").Bold().In(kit.Danger).Right()
	case c.window.Stage.Unsaved():
		return kit.Caption("Editing…").In(kit.Warning).Right()
	case c.scheduler.State().Failure != nil:
		return kit.Row(6, kit.Grow(kit.Caption("Saved").Right()), kit.ChipButton("top/backup", "Backup failed", kit.Warning, func() { c.showBackups("") }))
	default:
		return kit.Caption("Saved").Right()
	}
}

// banner stays across the window for as long as the campaign cannot be saved, with what to do about it.
func (c *campaign) banner() kit.Node {
	trouble := c.desk.Table.File().Trouble()
	if trouble == nil {
		return nil
	}
	if c.desk.Notice.Text == kit.Sentence(trouble.Error()) {
		c.desk.Notice.Text = "That was not done, as it could not be saved."
	}
	remedy := kit.Node(kit.Button{Key: "banner/copy", Label: "Save a copy…", Primary: true, Do: c.askCopy})
	if backup.CanFix(trouble) {
		if c.offer == nil {
			c.offer = backupdialog.Find(c.window.Stage, c.scheduler.Store)
		}
		remedy = c.offer.Button(c.showBackups)
	}
	var reopen kit.Node
	if path := c.desk.Table.Path(); errors.Is(trouble, storage.ErrOverwritten) || (errors.Is(trouble, storage.ErrMoved) && isFile(path)) {
		reopen = kit.Button{Key: "banner/reopen", Label: "Open the file that is there now", Do: func() { c.window.unlessLosing(func() { c.window.reopen(path) }) }}
	}
	return kit.Box{Fill: kit.Danger.Tint(), X: 12, Y: 6, Node: kit.Row(kit.Gap, kit.Grow(kit.Problem(trouble)), reopen, remedy)}
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && filename.IsFile(info)
}

// askCopy goes on in the copy if the campaign cannot be saved where it is.
func (c *campaign) askCopy() {
	t := c.desk.Table
	ask := backupdialog.Copy{
		Advice: "The copy is one file with everything in it. You go on in this one.", Confirm: "Save",
		Folder: filepath.Dir(t.Path()), Name: backupdialog.Title(t.Path()) + " " + time.Now().Format(time.DateOnly),
		Write: func(ctx context.Context, path string) error { return backup.SaveCopy(ctx, t.File(), path) },
		Then:  func(path string) { c.desk.Notice = desk.Notice{Text: "Saved " + path} },
	}
	if trouble := t.File().CheckFile(); trouble != nil {
		ask.Advice, ask.Confirm = "The copy holds all that you see here, and the game goes on in it.", "Save and go on"
		ask.Name, ask.Then = backupdialog.Title(t.Path()), c.moveToCopy
		if _, err := os.Stat(ask.Folder); err != nil || errors.Is(trouble, storage.ErrUnwritable) {
			ask.Folder = prefs.Elsewhere(ask.Folder)
		}
	}
	ask.Ask(c.window.Stage)
}

// moveToCopy moves to a copy that has just been made. The screens stay as they are, so that notes still to be saved go into it.
func (c *campaign) moveToCopy(path string) {
	w := c.window
	c.scheduler.Stop()
	_ = c.desk.Table.Close() // the copy has all that it held
	t, err := backup.Open(path, table.Open)
	if err != nil {
		w.leave()
		w.welcome.Fail(err)
		return
	}
	c.desk.Pictures().Release() // it may have been read while the file was closed
	c.desk.Table.MoveTo(t)
	c.desk.Notice = desk.Notice{}
	c.desk.Check(c.keeper.forget())
	c.startBackups()
	w.entered()
	if w.Stage.SaveEdit(); !c.desk.Notice.Failed {
		c.desk.Notice = desk.Notice{Text: "The campaign is now " + path}
	}
}

func (c *campaign) showBackups(chosen string) {
	screen := &backupdialog.Screen{Stage: c.window.Stage, Store: c.scheduler.Store, Scheduler: c.scheduler, Restore: func(b backup.Backup) {
		path := c.desk.Table.Path()
		c.window.unlessLosing(func() {
			c.window.inAnotherFile(func() { c.window.restore(path, b) })
		})
	}}
	screen.Show(chosen)
}

// restore puts a backup in the place of a campaign that is closed, and opens whichever is there then.
func (w *Window) restore(path string, b backup.Backup) {
	aside, err := backup.StoreOf(path).Restore(b)
	if w.welcome.Open(path); w.campaign == nil {
		w.welcome.Failure = cmp.Or(err, w.welcome.Failure)
		return
	}
	if d := w.campaign.desk; d.Check(err) {
		text := "This is the backup of " + b.When() + "."
		if aside != "" {
			text += " The file that was here is kept among the backups."
		}
		d.Notice.Text = strings.TrimSpace(text + " " + d.Notice.Text) // which may tell of waiting rolls
	}
}

func (w *Window) reopen(path string) { w.inAnotherFile(func() { w.welcome.Open(path) }) }

// inAnotherFile closes the campaign and goes on with the game in what open opens, phones and all.
func (w *Window) inAnotherFile(open func()) {
	serving := w.campaign.phones.Serving()
	w.leave()
	if open(); serving && w.campaign != nil {
		w.campaign.phones.Resume()
	}
}

func (c *campaign) showInFolder() { c.desk.Check(parts.Reveal(filepath.Dir(c.desk.Table.Path()))) }

// unlessLosing does something that closes the campaign, but asks first if the window holds what no file does.
func (w *Window) unlessLosing(closing func()) {
	c, loss := w.campaign, ""
	if w.Stage.SaveEdit(); c != nil && errors.Is(c.desk.Table.File().CheckFile(), storage.ErrMoved) && c.scheduler.State().Stamp != c.desk.Table.File().Stamp() {
		loss = "The campaign’s file is gone, and no backup has its latest changes."
	} else if c != nil && w.Stage.Unsaved() {
		loss = "What you typed last could not be saved."
	}
	if loss == "" {
		w.unlessLosingDice(closing)
		return
	}
	then := c.askCopy
	w.Stage.Show(kit.Dialog{
		Title: "Save a copy first?", Confirm: "Save a copy…", Then: func() { then() },
		Body:  func() kit.Node { return kit.Wrap(kit.Long(loss + " Closing now would lose that.")) },
		Other: []kit.Choice{{Label: "Close anyway", Do: func() error { then = closing; return nil }}},
	})
}

// unlessLosingDice asks first if players have rolled for a dialog, since only that dialog can use their dice.
func (w *Window) unlessLosingDice(closing func()) {
	if w.campaign == nil || !w.campaign.desk.Table.PhoneDiceAtRisk() {
		closing()
		return
	}
	then := func() {}
	w.Stage.Show(kit.Dialog{
		Title: "Finish the roll first?", Confirm: "Back to the roll", Then: func() { then() },
		Body: func() kit.Node {
			return kit.Wrap(kit.Long("A player has sent dice for the roll that you have open. Closing now would lose them."))
		},
		Other: []kit.Choice{{Label: "Close anyway", Do: func() error { then = closing; return nil }}},
	})
}

// Quit is what the window's close button does.
func (w *Window) Quit() { w.unlessLosing(w.Close) }

// tellOfCrash is a dialog, so that keys that were meant for the old window do nothing unseen.
func (w *Window) tellOfCrash(report crash.Report) {
	dialog := kit.Dialog{Title: "Holoscreen had to start again", Width: 560, Body: func() kit.Node {
		return kit.Column(kit.Gap, kit.Wrap(kit.Long(report.String())),
			kit.If(w.crashes.Looping(), kit.Note("It has happened twice in a row, so the campaign was not opened again. It is under Recent.")))
	}}
	if report.Log != "" {
		dialog.Other = []kit.Choice{{Label: "Show the log", Stay: true, Do: func() error { return parts.Reveal(filepath.Dir(report.Log)) }}}
	}
	w.Stage.Show(dialog)
}
