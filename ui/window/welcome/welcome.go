// Package welcome is the screen for when no campaign is open: new, open, recent and the demos.
package welcome

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	fynestorage "fyne.io/fyne/v2/storage"

	"holoscreen/assets"
	"holoscreen/internal/filename"
	"holoscreen/rules/games"
	"holoscreen/storage"
	"holoscreen/storage/backup"
	"holoscreen/table"
	"holoscreen/table/demo"
	"holoscreen/ui/window/backupdialog"
	"holoscreen/ui/window/filedialog"
	"holoscreen/ui/window/keys"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
	"holoscreen/ui/window/prefs"
)

const nameKey = "welcome/name"

var icon = fyne.NewStaticResource("holoscreen.png", assets.Icon)

// Screen is the welcome screen.
type Screen struct {
	Stage *kit.Stage
	// Opening is told of a path before it is opened, and Enter takes over the campaign afterwards.
	Opening func(path string)
	Enter   func(*table.Table)
	// Restore puts a backup in the place of the campaign at path, and opens it.
	Restore    func(path string, b backup.Backup)
	ShowManual func()
	// Failure is why the last campaign could not be opened or made.
	Failure error

	// remedy builds what can be done about the Failure, if anything can.
	remedy       func() kit.Node
	recent       []string
	name, folder string
	ruleSet      int
}

// Reset readies the screen to be shown.
func (s *Screen) Reset(recent []string) {
	s.recent, s.name, s.folder = recent, "", prefs.Folder()
	s.Stage.Focus(nameKey)
}

// Fail shows an error, or with nil that there is none.
func (s *Screen) Fail(err error) { s.Failure, s.remedy = err, nil }

func (s *Screen) enter(t *table.Table, err error) {
	if s.Fail(err); err == nil {
		s.Enter(t)
	}
}

// Open opens a campaign file, or shows why it cannot.
func (s *Screen) Open(path string) {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	s.Opening(path)
	if s.enter(backup.Open(path, table.Open)); s.Failure != nil {
		s.Opening("")
		s.remedy = s.remedyFor(path, s.Failure)
	}
}

// remedyFor offers a backup for a campaign that cannot be read, and a copy for one that cannot be played where it is.
func (s *Screen) remedyFor(path string, err error) func() kit.Node {
	switch store := backup.StoreOf(path); {
	case backup.CanFix(err) && len(store.List()) > 0:
		offer := backupdialog.Find(s.Stage, store)
		screen := &backupdialog.Screen{Stage: s.Stage, Store: store, Restore: func(b backup.Backup) { s.Restore(path, b) }}
		return func() kit.Node { return offer.Button(screen.Show) }
	case errors.Is(err, storage.ErrUnwritable), errors.Is(err, backup.ErrIsBackup):
		return func() kit.Node {
			return kit.Button{Label: "Save a copy…", Primary: true, Do: func() {
				ask := backupdialog.Copy{
					Advice: "The copy is one file with everything in it, and the game goes on in it.", Confirm: "Save and open",
					Folder: prefs.Elsewhere(filepath.Dir(path)), Name: backupdialog.Title(path), Then: s.Open,
					Write: func(ctx context.Context, to string) error { return backup.CopyFile(ctx, path, to) },
				}
				ask.Ask(s.Stage)
			}}
		}
	default:
		return nil
	}
}

func (s *Screen) create() {
	if strings.TrimSpace(s.name) == "" {
		s.Fail(errors.New("give the campaign a name"))
		s.Stage.Focus(nameKey)
		return
	}
	folder, err := filepath.Abs(strings.TrimSpace(s.folder))
	if err == nil {
		err = os.MkdirAll(folder, 0o777)
	}
	if s.Fail(err); err == nil {
		s.enter(table.Create(filepath.Join(folder, filename.Safe(s.name, storage.Extension)), s.name, games.All()[s.ruleSet].ID))
	}
}

// openDemo makes a fresh demo each time, beside any that the GM has played in.
func (s *Screen) openDemo(set games.Listing) {
	if s.Fail(os.MkdirAll(prefs.Folder(), 0o777)); s.Failure != nil {
		return
	}
	name := set.Name + " demo"
	for n := 2; ; n++ {
		path := filepath.Join(prefs.Folder(), filename.Safe(name, storage.Extension))
		if _, err := os.Lstat(path); err != nil {
			s.enter(demo.Create(path, name, set.ID))
			return
		}
		name = fmt.Sprintf("%s demo %d", set.Name, n)
	}
}

// AskOpen asks for a campaign file.
func (s *Screen) AskOpen() {
	s.Stage.Choose(filedialog.Request{Title: "Open a campaign", Folder: prefs.Folder(), Endings: []string{storage.Extension}}, s.Open, s.pickFile)
}

// pickFile is for a desktop without a dialog of its own. It offers the usual folder, a typed path, and browsing.
func (s *Screen) pickFile() {
	picker := &kit.Picker{Free: func(text string) kit.Option {
		return kit.Option{Label: text, Detail: "Open this path", Do: func() { s.Open(strings.Trim(text, `" `)) }}
	}}
	picker.Options = []kit.Option{{Label: "Browse…", Detail: "Look in another folder, or type a path above", Do: s.browse}}
	names, _ := fs.Glob(os.DirFS(prefs.Folder()), "*"+storage.Extension) // the pattern is sound
	for _, name := range names {
		picker.Options = append(picker.Options, kit.Option{Group: "In your Holoscreen folder", Label: backupdialog.Title(name), Do: func() { s.Open(filepath.Join(prefs.Folder(), name)) }})
	}
	s.Stage.Pick(picker)
}

func (s *Screen) browse() {
	browser := dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if s.Fail(err); file != nil {
			if s.Fail(file.Close()); s.Failure == nil {
				s.Open(file.URI().Path())
			}
		}
		s.Stage.Refresh()
	}, s.Stage.Window)
	browser.SetFilter(fynestorage.NewExtensionFileFilter([]string{storage.Extension}))
	parts.Browse(s.Stage, prefs.Folder(), browser)
}

// Key implements kit.Content.
func (s *Screen) Key(key fyne.KeyName) {
	switch key {
	case fyne.KeyReturn:
		s.create()
	case fyne.KeyUp:
		s.ruleSet = max(0, s.ruleSet-1)
	case fyne.KeyDown:
		s.ruleSet = min(len(games.All())-1, s.ruleSet+1)
	default:
	}
}

// Rune implements kit.Content.
func (s *Screen) Rune(r rune) { s.Stage.Type(nameKey, r) }

// Build implements kit.Content.
func (s *Screen) Build() kit.Node {
	head := kit.Row(16, kit.Picture(icon, 60), kit.Grow(kit.Column(0, kit.Text("Holoscreen").Size(28).Bold(),
		kit.Text("A game master’s table for fan-made Star Wars role-playing games").In(kit.Muted))),
		kit.Press{Key: "welcome/manual", MouseOnly: true, Do: s.ShowManual, Fill: kit.Control, Node: kit.Pad(10, 5, kit.Row(6, kit.Text("Manual"), kit.Caption(s.Stage.Keys.Name(keys.Manual))))})
	var failure, remedy kit.Node
	if s.remedy != nil {
		remedy = s.remedy()
	}
	if s.Failure != nil {
		failure = kit.Box{Fill: kit.Danger.Tint(), X: 12, Y: 8, Node: kit.Row(kit.Gap, kit.Grow(kit.Problem(s.Failure)), remedy)}
	}
	page := kit.Column(12, head, failure, kit.Abreast(12, kit.Grow(s.newCampaign()), kit.Grow(kit.Column(12, s.demos(), kit.Grow(s.recents())))),
		kit.Caption("An unofficial fan tool, not connected with Lucasfilm or Disney. It works offline, and saves every step as you go.").Centered())
	return kit.Pad(16, 8, kit.Column(0, kit.Spring(), kit.Shrink(kit.Scroll{Key: "welcome", Node: kit.Middle(kit.Wide(860, page))}), kit.Share(2, kit.Space(0, 0))))
}

func panel(nodes ...kit.Node) kit.Node {
	return kit.Box{Fill: kit.PaneColor, X: 16, Y: 14, Node: kit.Column(10, nodes...)}
}

func card(key, name, detail string, do func()) kit.Press {
	return kit.Press{Key: key, Fill: kit.CardColor, Do: do, Node: kit.Pad(12, 7, kit.Column(0, kit.Text(name).Bold(), kit.Wrap(kit.Caption(detail)).AtMost(2)))}
}

func (s *Screen) newCampaign() kit.Node {
	var choices []kit.Node
	for i, set := range games.All() {
		choice := card("welcome/rules/"+set.ID, set.Name, set.Summary, func() { s.ruleSet = i })
		if choice.SpaceOnly = i == s.ruleSet; i == s.ruleSet {
			choice.Fill, choice.Border = kit.Accent.Tint(), kit.Accent
		}
		choices = append(choices, choice)
	}
	return panel(kit.Title("New campaign"),
		kit.Labelled("Name", kit.Entry{Key: nameKey, Text: s.name, Hint: "Embers of Dantooine", Changed: func(text string) { s.name = text }}),
		kit.Labelled("Rule set", kit.Column(kit.Tight, choices...)), parts.Folder(s.Stage, "welcome/folder", &s.folder), kit.Spring(),
		kit.Row(0, kit.Spring(), kit.Button{Label: "Create", Hint: "Enter", Primary: true, Do: s.create}))
}

func (s *Screen) demos() kit.Node {
	return panel(kit.Title("Try a demo"), kit.Note("A party, a roster of NPCs and a fight under way."),
		kit.Flow(6, kit.Each(games.All(), func(set games.Listing) kit.Node {
			return kit.Button{Key: "welcome/demo/" + set.ID, Label: set.Name, Color: kit.Accent, Do: func() { s.openDemo(set) }}
		})...))
}

func (s *Screen) recents() kit.Node {
	const shown = 5
	cards := kit.Each(s.recent[:min(len(s.recent), shown)], func(path string) kit.Node {
		return card("welcome/recent/"+path, backupdialog.Title(path), filepath.Dir(path), func() { s.Open(path) })
	})
	return panel(kit.Row(kit.Gap, kit.Grow(kit.Title("Recent")), kit.Button{Label: "Open…", Hint: s.Stage.Keys.Name(keys.Open), Do: s.AskOpen}),
		kit.If(len(cards) == 0, kit.Note("The campaigns that you open are listed here.")), kit.Column(kit.Tight, cards...))
}
