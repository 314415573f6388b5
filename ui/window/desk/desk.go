// Package desk is the open campaign as every screen shares it.
package desk

import (
	"cmp"
	"slices"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
	"holoscreen/rules/narrate"
	"holoscreen/table"
	"holoscreen/table/notes"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/mapview"
)

// Router takes the GM from one screen to another.
type Router interface {
	ShowCharacter(id model.ID)
	// ShowAction opens the Table with an actor chosen and, unless it is empty, an action.
	ShowAction(actor model.ID, action string)
	// ShowRule opens the reference at an entry that HasRule has vouched for.
	ShowRule(name string)
	HasRule(name string) bool
	ShowPage(id model.ID)
	ShowScene(id model.ID)
	ShowTable()
	ShowMap()
	// StartFight asks to start a scene's fight, which the players see once it is confirmed, or takes up one that is paused.
	StartFight(scene model.ID)
	// Monitor is the small picture of the player screen, and Preview that of the open scene, live or not. Each is as wide as its place.
	Monitor() kit.Node
	Preview() kit.Node
	// Viewport is where the player screen is turned to. TurnScreen changes that, and PickFraming asks how it is to be chosen.
	Viewport() *mapview.Viewport
	TurnScreen(turn func(*mapview.Viewport))
	PickFraming()
	// NewCharacter asks for a new player character.
	NewCharacter()
	// Print opens the print dialog on some sheets, and PrintInView on whatever fits the screen.
	Print(ids []model.ID)
	PrintInView()
	PrintRoster(warband model.ID)
}

// Notice is a message at the foot of the window.
type Notice struct {
	Text   string
	Failed bool
}

// Desk carries out commands for the screens, and tells the GM when one fails.
type Desk struct {
	Table *table.Table
	Router
	Stage  *kit.Stage
	Notice Notice

	// savedKey is the key of the edit that made revision revisedAt.
	savedKey   string
	savedAt    uint64
	fight      Memo[*fight.Fight]
	situations Memo[map[model.ID]*fight.Fight]
	spoils     Memo[table.Spoils]
	known      Memo[narrate.Knowledge]
	links      Memo[*notes.Index]
	conditions RulesMemo[[]rules.Option]
	sheets     Memo[map[*model.Character]rules.Sheet]
	foreseen   Memo[sight]
	pictures   *mapview.Pictures
	// Browsed is the folder that a file was last looked for in.
	Browsed string
	// Totals is set while the GM types the totals that the players call out, and not what the dice show.
	Totals bool
	// FromPhone is set while the window is drawn again for something that a phone did.
	FromPhone bool
	Lull      Lull
}

// Try carries out a command, and leaves its error to the caller.
func (d *Desk) Try(command table.Command) (table.Result, error) {
	result, err := d.Table.Do(command)
	if err == nil {
		d.Notice = Notice{}
	}
	return result, err
}

// Apply is Confirm for a pending roll.
func (d *Desk) Apply(roll *table.PendingRoll) error {
	_, err := roll.Apply()
	if err == nil {
		d.Notice = Notice{}
	}
	return err
}

// Confirm is Try for a dialog, which shows the error itself.
func (d *Desk) Confirm(command table.Command) error {
	_, err := d.Try(command)
	return err
}

// Run carries out a command, and reports whether it worked.
func (d *Desk) Run(command table.Command) bool { return d.Check(d.Confirm(command)) }

// Autosave is Run for an edit that is saved as it is typed. Saves in a row with the same key are one step to undo.
func (d *Desk) Autosave(key string, edit table.Command) {
	if d.savedKey != key || d.savedAt != d.Table.Revision() {
		if result, err := d.Try(edit); d.Check(err) && result.Changed {
			d.savedKey, d.savedAt = key, d.Table.Revision()
		}
		return
	}
	if d.Check(d.Table.Extend(edit)) {
		d.savedAt = d.Table.Revision()
	}
}

// Runs returns what a control does to carry out a command.
func (d *Desk) Runs(command table.Command) func() { return func() { d.Run(command) } }

// Check shows an error if there is one, and reports whether there was none.
func (d *Desk) Check(err error) bool {
	if err != nil {
		d.Notice = Notice{Text: kit.Sentence(err.Error()), Failed: true}
		d.Stage.Interrupt()
	}
	return err == nil
}

// Conditions returns the rule set's conditions, which are not to be changed.
func (d *Desk) Conditions() []rules.Option {
	return d.conditions.Get(d, func() []rules.Option { return d.Table.Rules().Catalog(rules.Conditions) })
}

// Find returns a character in the roster or in the open scene, or the stash. It is nil for anyone else.
func (d *Desk) Find(id model.ID) *model.Character {
	if who := d.Fight().Figure(id); who != nil {
		return who.Character
	}
	if id != model.StashID && !d.Table.Roster().Has(id) {
		return nil
	}
	c, err := d.Table.Character(id)
	d.Check(err)
	return c
}

// SheetOf is Sheet for a character that nothing changes in place. It is shared until the campaign changes.
func (d *Desk) SheetOf(c *model.Character) rules.Sheet {
	const remembered = 20
	sheets := d.sheets.Get(d, "", func() map[*model.Character]rules.Sheet { return map[*model.Character]rules.Sheet{} })
	sheet, known := sheets[c]
	if !known {
		if len(sheets) == remembered {
			clear(sheets)
		}
		sheet = d.Table.Sheet(c)
		sheets[c] = sheet
	}
	return sheet
}

// Party returns the player characters who are not retired, by name.
func (d *Desk) Party() (party []*model.Character) {
	for _, listing := range d.Table.Roster().List(model.PC) {
		if c := d.Find(listing.ID); c != nil && c.Presence != model.Retired {
			party = append(party, c)
		}
	}
	return party
}

// Present returns those of the given kinds who are present, the party first.
func (d *Desk) Present(kinds ...model.Kind) (present []*model.Character) {
	for _, listing := range d.Table.Roster().Present() {
		if c := d.Find(listing.ID); c != nil && slices.Contains(kinds, c.Kind) {
			present = append(present, c)
		}
	}
	return present
}

// Read turns Markdown into blocks whose names are links, and whose checks can be rolled.
func (d *Desk) Read(markdown string) []notes.Block {
	return notes.Read(markdown, d.links.Get(d, "", func() *notes.Index {
		index, err := d.Table.Pages().LinksAndChecks()
		d.Check(err)
		return index
	}))
}

// Disc returns a portrait cut to a circle, or nil if there is none to show.
func (d *Desk) Disc(portrait model.Picture) kit.Square {
	disc, err := d.Pictures().Portrait(portrait)
	d.Check(err)
	return disc
}

// Pictures decodes portraits and the pictures of maps, once for all the windows that show them.
func (d *Desk) Pictures() *mapview.Pictures {
	if d.pictures == nil {
		d.pictures = mapview.NewPictures(d.Table.Picture, d.Table.Maps().LivePicture)
	}
	return d.pictures
}

// IDs returns the characters' IDs.
func IDs(characters []*model.Character) []model.ID {
	return lists.Map(characters, func(c *model.Character) model.ID { return c.ID })
}

// ShowResult puts what a command did at the foot of the window, for when the log is not in view.
func (d *Desk) ShowResult(result table.Result) {
	lines := slices.Clone(result.Lines)
	for i := range result.Log {
		for _, line := range narrate.Entry(&result.Log[i]) {
			if !line.Detail {
				lines = append(lines, line.String())
			}
		}
	}
	if result.Summary != nil {
		for _, fact := range narrate.Summary(*result.Summary) {
			lines = append(lines, fact.Label+": "+fact.Text)
		}
	}
	for _, odds := range result.Odds {
		lines = append(lines, narrate.Odds(odds))
	}
	d.Notice = Notice{Text: cmp.Or(strings.Join(lines, "\n"), result.Label)}
}
