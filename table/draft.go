package table

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
	"holoscreen/storage"
)

// draft is a command under way: the rows that it will write, laid over the table as it is.
type draft struct {
	Result
	table   *Table
	rows    storage.Rows
	dice    rules.Source
	chooser rules.Chooser
	// within, if set, is the scene that commands act on in place of the open one.
	within model.ID
	// sceneless is set while commands act on no scene, whichever is open.
	sceneless bool
	// passed are the places that a mover has looked from on the way, while that is recorded.
	passed gaze
	// opened is set once the command has chosen the open scene.
	opened bool
	// step is set by undo and redo, which write no rows of their own.
	step *storage.Direction
	// ping is shown, and not saved.
	ping *ping
}

func (t *Table) newDraft(dice rules.Source) *draft {
	return &draft{table: t, dice: dice, chooser: rules.Choices{}, rows: storage.Rows{
		Characters: map[model.ID]*model.Character{},
		Scenes:     map[model.ID]*model.Scene{},
		Combatants: map[model.ID]*model.Combatant{},
		Pages:      map[model.ID]*model.Page{},
		Handouts:   map[model.ID]*model.Handout{},
		Maps:       map[model.ID]*model.Map{},
		Marks:      map[model.ID]*model.Mark{},
		Fog:        map[model.ID]*model.Fog{},
		Log:        map[int64]*model.Entry{},
	}}
}

func (d *draft) say(kind model.EntryKind, subject, text string) {
	d.Log = append(d.Log, model.Entry{Kind: kind, Subject: subject, Text: text})
}

func (d *draft) campaign() *model.Campaign { return cmp.Or(d.rows.Campaign, d.table.campaign) }

// open is the scene that the command addresses, if any.
func (d *draft) open() model.ID {
	if d.sceneless {
		return ""
	}
	if d.opened {
		return cmp.Or(d.within, d.campaign().Open)
	}
	return cmp.Or(d.within, d.table.Scenes().Open())
}

func (d *draft) setOpen(scene model.ID) {
	if d.opened = true; d.campaign().Open != scene {
		d.editCampaign().Open = scene
	}
}

func (d *draft) editCampaign() *model.Campaign {
	d.rows.Campaign = d.campaign().Clone()
	return d.rows.Campaign
}

func (d *draft) character(id model.ID) (*model.Character, error) {
	if c := d.rows.Characters[id]; c != nil {
		return c, nil
	}
	if id == model.StashID {
		return stashOf(d.campaign()), nil
	}
	return d.table.Character(id)
}

func (d *draft) scene(id model.ID) *model.Scene {
	return cmp.Or(d.rows.Scenes[id], d.table.scenes[id])
}

// fightIn sets the engine up on a copy of a scene, or of none.
func (d *draft) fightIn(scene model.ID) (*fight.Fight, error) {
	f := &fight.Fight{Situation: &rules.Situation{}, Rules: d.table.rules, Dice: d.dice, Chooser: d.chooser}
	if stored := d.scene(scene); stored != nil {
		f.Scene = *stored.Clone()
	}
	seats, err := d.table.combatants.list(scene, d.table.file.Combatants, d.rows.Combatants)
	if err != nil {
		return nil, err
	}
	slices.SortFunc(seats, func(a, b *model.Combatant) int { return a.Position - b.Position })
	f.Order = slices.Grow(f.Order, len(seats))
	for _, seat := range seats {
		who := &rules.Figure{Seat: *seat}
		if seat.Character == "" {
			who.Character = &model.Character{}
		} else if who.Character, err = d.character(seat.Character); err != nil {
			return nil, err
		}
		f.Order = append(f.Order, who)
	}
	return f, nil
}

// figures finds characters in a scene, bringing in as bystanders those who are not there.
func (d *draft) figures(f *fight.Fight, ids ...model.ID) ([]*rules.Figure, error) {
	figures := make([]*rules.Figure, len(ids))
	for i, id := range ids {
		if figures[i] = f.Figure(id); figures[i] != nil {
			continue
		}
		c, err := d.character(id)
		if err != nil {
			return nil, err
		}
		figures[i] = &rules.Figure{Character: c}
		f.Bystanders = append(f.Bystanders, figures[i])
	}
	return figures, nil
}

// playIn runs the engine on a scene, and takes what it changed into the draft.
func (d *draft) playIn(scene model.ID, play func(*fight.Fight) error) error {
	f, err := d.fightIn(scene)
	if err != nil {
		return err
	}
	before := make([]rules.Figure, len(f.Order))
	for i, who := range f.Order {
		before[i] = *who
	}
	live := scene == d.campaign().Live
	if live && scene != "" {
		f.Look = func() error { return d.observe(f) }
	}
	f.FindGround = func() error { return d.supplyGround(f) }
	paused := !live && f.Scene.Running()
	err = play(f)
	for i := range f.Log {
		f.Log[i].Private = f.Log[i].Private || paused
	}
	d.Log, d.Offers = append(d.Log, f.Log...), append(d.Offers, f.Offers...)
	if err != nil {
		return err
	}
	d.Lines = append(d.Lines, f.Facts...)
	f.StowRiders()
	for _, who := range slices.Concat(f.Order, f.Bystanders) {
		if !who.Seat.Left {
			d.keepCharacter(who.Character)
		}
	}
	d.keepSeats(before, f.Order)
	if stored := d.scene(scene); stored != nil && !reflect.DeepEqual(stored.Clone(), &f.Scene) {
		d.rows.Scenes[scene] = &f.Scene
	}
	return nil
}

func (d *draft) keepSeats(before []rules.Figure, after []*rules.Figure) {
	if slices.EqualFunc(before, after, func(was rules.Figure, is *rules.Figure) bool { return was.Seat == is.Seat }) {
		return
	}
	gone, copies := make(map[model.ID]*model.Combatant, len(before)), make(map[model.ID]bool, len(before))
	for i, who := range before {
		gone[who.Seat.ID], copies[who.ID] = &before[i].Seat, who.Kind == model.Copy
	}
	for _, who := range after {
		if was := gone[who.Seat.ID]; was == nil || *was != who.Seat {
			d.rows.Combatants[who.Seat.ID] = new(who.Seat)
		}
		delete(gone, who.Seat.ID)
		delete(copies, who.Seat.Character)
	}
	for id := range gone {
		d.rows.Combatants[id] = nil
	}
	for id, isCopy := range copies { // a copy exists only as long as its place does
		if isCopy {
			d.rows.Characters[id] = nil
		}
	}
}

func (d *draft) keepCharacter(c *model.Character) {
	if c.ID == model.StashID {
		d.keepStash(c)
	} else if was := cmp.Or(d.rows.Characters[c.ID], d.table.characters[c.ID]); was != c && !reflect.DeepEqual(was, c) {
		d.rows.Characters[c.ID] = c
	}
}

// play is playIn for the open scene, with the named characters at hand.
func (d *draft) play(ids []model.ID, play func(*fight.Fight, []*rules.Figure) error) error {
	return d.playIn(d.open(), func(f *fight.Fight) error {
		figures, err := d.figures(f, ids...)
		if err != nil {
			return err
		}
		return play(f, figures)
	})
}

// playCombatants is play for characters who have to be in the open scene.
func (d *draft) playCombatants(ids []model.ID, play func(*fight.Fight, []*rules.Figure) error) error {
	if d.open() == "" {
		return errNoFight
	}
	if slices.ContainsFunc(d.awaitedParty(d.open()), func(l model.Listing) bool { return slices.Contains(ids, l.ID) }) {
		if err := d.bringParty(d.open()); err != nil {
			return err
		}
	}
	return d.play(ids, func(f *fight.Fight, figures []*rules.Figure) error {
		for _, who := range figures {
			if !who.Seated() {
				return fmt.Errorf("%s is not in %s", who.Name, f.Scene.Name)
			}
		}
		return play(f, figures)
	})
}

// edit changes one character's sheet. change returns what to log about them; a change that alters nothing is no step.
func (d *draft) edit(id model.ID, change func(r *rules.Resolution, who *rules.Figure) (text string, err error)) error {
	return d.play([]model.ID{id}, func(f *fight.Fight, figures []*rules.Figure) error {
		who, was, text := figures[0], figures[0].Character, ""
		err := f.Resolve(fight.About(who, model.EditEntry, "is edited"), func(r *rules.Resolution) {
			r.TraceEdit()
			r.Edit(who)
			var err error
			if text, err = change(r, who); err != nil {
				r.Fail(err)
			}
			if who.Kind != model.Stash {
				f.Rules.Settle(r, who)
			}
		})
		if err != nil {
			return err
		}
		f.Log[0].Text = text
		if len(f.Log[0].Changes) > 0 {
			f.Log[0].Kind = model.PlayEntry
			f.Log[0].Private = f.Log[0].Private || !who.Kind.OfParty() // its text tells of their sheet
		}
		if reflect.DeepEqual(was, who.Character) {
			f.Log = nil
		}
		return nil
	})
}

// nameOrCount names one figure, or counts them.
func nameOrCount(figures []*rules.Figure) string {
	if len(figures) == 1 {
		return figures[0].Name
	}
	return fmt.Sprintf("%d characters", len(figures))
}

func figureID(who *rules.Figure) model.ID { return who.ID }
