package table

import (
	"cmp"
	"fmt"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
)

// Add puts a character, or copies of a character or of a stock antagonist, in the open scene.
type Add struct {
	// Either ID or Stock says who. Name is what copies of the stock are called, if not its own name.
	ID          model.ID
	Stock, Name string
	// Original, if set, takes their place. It is someone to copy who is not in the campaign.
	Original *model.Character
	// Copies is how many numbered copies to add. With 0, the one added has no number.
	Copies int
	Side   model.Side
	Hidden bool
	// Due is the round in which they arrive, as reinforcements.
	Due int
	// Idle keeps them out of a fight that is running.
	Idle         bool
	RolledHealth bool
	Initiative   rules.Call
	// tokens are where they stand, in a scene that is being set up again.
	tokens []model.Token
	// called is the name of their own that a single copy had there.
	called string
}

func (c Add) apply(d *draft) error {
	if err := cmp.Or(checkRange("the number of copies", c.Copies, 0, maxCopies), checkRange("the round", c.Due, 0, MaxRounds)); err != nil {
		return err
	}
	return d.playCombatants(nil, func(f *fight.Fight, _ []*rules.Figure) error {
		if len(c.Initiative.Values) > 0 && !f.Scene.Running() {
			return fmt.Errorf("%s has not started: give the initiative dice to start", f.Scene.Name)
		}
		var joining []*rules.Figure
		for i := range max(1, c.Copies) {
			who, err := c.combatant(d, f)
			if err != nil {
				return err
			}
			if i < len(c.tokens) {
				who.Seat.Token = c.tokens[i]
			}
			joining = append(joining, who)
		}
		entry := model.Entry{Kind: model.PlayEntry, Subject: joining[0].Name, Text: "joins " + f.Scene.Name, Fight: f.Scene.Name}
		entry.Actor, entry.Unseen = joining[0].ID, lists.Map(joining, figureID) // until the players have looked
		f.Scene.PartyChosen = f.Scene.PartyChosen || joining[0].Kind == model.PC
		if len(joining) > 1 {
			entry.Subject, entry.Text = fmt.Sprintf("%s ×%d", joining[0].Seat.Group, len(joining)), "join "+f.Scene.Name
		}
		if !f.Scene.Running() || c.Idle {
			entry.Kind = model.EditEntry
		}
		d.Label, f.Log = "Add "+entry.Subject, append(f.Log, entry)
		for _, who := range joining {
			if err := f.Join(who, c.Initiative); err != nil {
				return err
			}
		}
		return nil
	})
}

func (c Add) combatant(d *draft, f *fight.Fight) (who *rules.Figure, err error) {
	if who, err = c.figure(d, f); err != nil {
		return nil, err
	}
	who.Seat.Hidden, who.Seat.Idle, who.Seat.Side = c.Hidden, c.Idle, model.Foes
	if c.Due > max(1, f.Scene.Round) {
		who.Seat.Due = c.Due
	}
	if who.Kind == model.PC || who.Ours {
		who.Seat.Side = model.Party
	}
	if c.Side != "" {
		who.Seat.Side, err = cleanSide(c.Side)
	}
	return who, err
}

func cleanSide(side model.Side) (model.Side, error) {
	name, err := cleanName("a side's name", string(side))
	return model.Side(match.Fold(name)), err
}

func (c Add) figure(d *draft, f *fight.Fight) (*rules.Figure, error) {
	if c.Original != nil {
		who := &rules.Figure{Character: fresh(c.Original)}
		who.Aboard = c.Original.Aboard
		makeCopy(d, f, who, c.Original.Name, c.Copies > 0)
		if c.called != "" && !copyNameTaken(d, f, c.called) {
			who.Name = c.called
		}
		return who, nil
	}
	if c.Stock != "" {
		who := &rules.Figure{Character: &model.Character{ID: model.NewID()}}
		makeCopy(d, f, who, cmp.Or(c.Name, c.Stock), c.Copies > 0)
		return who, f.Resolve(fight.About(who, model.EditEntry, ""), func(r *rules.Resolution) { f.Rules.Stock(r, who, c.Stock, c.RolledHealth) })
	}
	found, err := d.figures(f, c.ID)
	if err != nil {
		return nil, err
	}
	original := found[0]
	if c.Copies == 0 {
		if original.Seated() {
			return nil, fmt.Errorf("%s is already in %s. Add x1 for a copy", original.Name, f.Scene.Name)
		}
		return original, nil
	}
	who := &rules.Figure{Character: fresh(original.Character)}
	makeCopy(d, f, who, cmp.Or(original.Seat.Group, original.Name), true)
	return who, nil
}

func copyNameTaken(d *draft, f *fight.Fight, name string) bool {
	_, listed := d.table.placeInRoster(name)
	return listed || d.joinsRoster(name) || slices.ContainsFunc(f.Combatants(), func(other *rules.Figure) bool { return match.Same(other.Name, name) })
}

// makeCopy gives who the next free number of a group. The first may go without, and then counts as 1.
func makeCopy(d *draft, f *fight.Fight, who *rules.Figure, group string, numbered bool) {
	taken := func(name string) bool { return copyNameTaken(d, f, name) }
	if f.Scene.Copies == nil {
		f.Scene.Copies = map[string]int{}
	}
	who.Kind, who.Seat.Group = model.Copy, group
	for who.Name = ""; who.Name == "" || taken(who.Name); {
		f.Scene.Copies[group]++
		who.Name = fmt.Sprintf("%s %d", group, f.Scene.Copies[group])
		if !numbered && f.Scene.Copies[group] == 1 && !taken(group) {
			who.Name = group
		}
	}
}

// Remove takes combatants out of the open scene.
type Remove struct{ IDs []model.ID }

func (c Remove) apply(d *draft) error {
	return d.playCombatants(c.IDs, func(f *fight.Fight, figures []*rules.Figure) error {
		d.Label = "Remove " + nameOrCount(figures)
		// The one acting goes last, so that the turn does not stop at another who is leaving.
		if at := slices.Index(figures, f.Active()); at >= 0 {
			figures = append(slices.Delete(figures, at, at+1), f.Active())
		}
		for _, who := range figures {
			if !who.Seated() {
				continue
			}
			if err := f.Remove(who); err != nil {
				return err
			}
		}
		return nil
	})
}

// Hide hides combatants from the players, or reveals them.
type Hide struct {
	IDs    []model.ID
	Hidden bool
}

func (c Hide) apply(d *draft) error {
	return d.playCombatants(c.IDs, func(f *fight.Fight, figures []*rules.Figure) error {
		verb, text := "Reveal ", "is revealed"
		if c.Hidden {
			verb, text = "Hide ", "is hidden"
		}
		d.Label = verb + nameOrCount(figures)
		for _, who := range figures {
			who.Seat.Hidden = c.Hidden
			f.Log = append(f.Log, model.Entry{Kind: model.PlayEntry, Subject: who.Name, Text: text, Actor: who.ID, Unseen: []model.ID{who.ID}})
		}
		return nil
	})
}

// ChangeSide moves combatants to another side.
type ChangeSide struct {
	IDs  []model.ID
	Side model.Side
}

func (c ChangeSide) apply(d *draft) error {
	side, err := cleanSide(c.Side)
	if err != nil {
		return err
	}
	return d.playCombatants(c.IDs, func(f *fight.Fight, figures []*rules.Figure) error {
		d.Label = "Change side of " + nameOrCount(figures)
		for _, who := range figures {
			who.Seat.Side = side
			entry := fight.About(who, model.PlayEntry, "changes side: "+string(side))
			entry.Told, entry.Private = "changes side", entry.Private || !f.Fighting(who)
			f.Log = append(f.Log, entry)
		}
		return nil
	})
}
