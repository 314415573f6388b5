package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/narrate"
)

// Limits, set well above real use. docs/commands.md lists them.
const (
	maxWarbands = 200
	// MaxModels is the most in one warband, and MaxPoints its highest limit.
	MaxModels = 200
	MaxPoints = 100_000
)

var errNoWarband = errors.New("that warband is no longer in the campaign")

// Muster is a warband with what follows from its models as they are today.
type Muster struct {
	model.Warband
	Lines          []MusterLine
	Models, Points int
	// Problems are the limits that it breaks, and what is wrong on its models' sheets.
	Problems []string
}

// MusterLine is one line of a warband.
type MusterLine struct {
	model.Recruit
	// Model is unhurt, and Cost that of one.
	Model *model.Character
	Cost  int
}

// Total is "3 models, 96 of 400 points".
func (m Muster) Total() string {
	return fmt.Sprintf("%s, %d of %d points", narrate.Count(m.Models, "model"), m.Points, m.Limit)
}

// Offered reports whether the game has warbands.
func (q Warbands) Offered() bool { return q.table.rules.About().Warbands != nil }

// All lists the warbands by name.
func (q Warbands) All() []model.Warband { return q.table.campaign.Warbands }

// Named finds a warband by its whole name.
func (q Warbands) Named(name string) (model.Warband, bool) {
	return lists.Find(q.All(), func(w model.Warband) bool { return match.Same(w.Name, name) })
}

// Muster adds a warband up.
func (q Warbands) Muster(id model.ID) (Muster, error) {
	return q.table.newDraft(q.table.dice).muster(id)
}

// Roster puts a warband into words, to print or to paste.
func (q Warbands) Roster(id model.ID) (narrate.Roster, error) {
	m, err := q.Muster(id)
	return narrate.Roster{Name: m.Name, Total: m.Total(), Problems: m.Problems, Lines: lists.Map(m.Lines, func(line MusterLine) narrate.RosterLine {
		return narrate.NewRosterLine(q.table.rules, line.Model, line.Count)
	})}, err
}

func (d *draft) warbandRules() (*rules.Warbands, error) {
	about := d.table.rules.About()
	if about.Warbands == nil {
		return nil, fmt.Errorf("%s has no warbands or deployment zones", about.Name)
	}
	return about.Warbands, nil
}

func (d *draft) warband(id model.ID) (model.Warband, error) {
	band, found := lists.Find(d.campaign().Warbands, func(w model.Warband) bool { return w.ID == id })
	if !found {
		return band, errNoWarband
	}
	return band, nil
}

func (d *draft) recruited(recruit model.Recruit) (*model.Character, error) {
	if recruit.Character != "" {
		return d.character(recruit.Character)
	}
	if !slices.ContainsFunc(d.table.rules.Catalog(rules.Antagonists), func(o rules.Option) bool { return o.Name == recruit.Stock }) {
		return nil, fmt.Errorf("there is no stock model called %.100q", recruit.Stock)
	}
	return d.table.Characters().Stock(recruit.Stock), nil
}

func (d *draft) muster(id model.ID) (m Muster, err error) {
	if m.Warband, err = d.warband(id); err != nil {
		return m, err
	}
	var models []*model.Character
	var faults []string
	for _, recruit := range m.Members {
		c, err := d.recruited(recruit)
		if err != nil {
			return m, err
		}
		line := MusterLine{Recruit: recruit, Model: c.Fresh()}
		line.Cost = d.table.rules.Status(line.Model).Cost
		m.Lines, m.Models, m.Points = append(m.Lines, line), m.Models+line.Count, m.Points+line.Count*line.Cost
		models = append(models, slices.Repeat([]*model.Character{line.Model}, line.Count)...)
		for _, problem := range d.table.rules.Sheet(line.Model).Problems {
			faults = append(faults, c.Name+": "+problem)
		}
	}
	if over := m.Points - m.Limit; over > 0 {
		m.Problems = []string{fmt.Sprintf("It is %s over its limit of %d.", narrate.Count(over, "point"), m.Limit)}
	}
	game, err := d.warbandRules()
	if err != nil {
		return m, err
	}
	m.Problems = slices.Concat(m.Problems, game.Problems(models, m.Limit), faults)
	return m, nil
}

// keepWarband checks a warband, and takes it into the draft if it has changed.
func (d *draft) keepWarband(band model.Warband) (err error) {
	if band.Name, err = cleanName("a warband's name", band.Name); err != nil {
		return err
	}
	others := slices.DeleteFunc(slices.Clone(d.campaign().Warbands), func(w model.Warband) bool { return w.ID == band.ID })
	if other, taken := lists.Find(others, func(w model.Warband) bool { return match.Same(w.Name, band.Name) }); taken {
		return fmt.Errorf("there is already a warband called %s", other.Name)
	}
	models := 0
	for _, recruit := range band.Members {
		models += recruit.Count
	}
	err = cmp.Or(checkRange("the points limit", band.Limit, 1, MaxPoints), checkRange("the number of models", models, 0, MaxModels),
		checkRange("the number of warbands", len(others)+1, 1, maxWarbands))
	if was, _ := d.warband(band.ID); err != nil || (was.Name == band.Name && was.Limit == band.Limit && slices.Equal(was.Members, band.Members)) {
		return err
	}
	if was, err := d.warband(band.ID); err == nil && was.Name != band.Name {
		d.renameForces(was.Name, band.Name)
	}
	d.editCampaign().Warbands = slices.SortedFunc(slices.Values(append(others, band)), func(a, b model.Warband) int {
		return cmp.Compare(match.Fold(a.Name), match.Fold(b.Name))
	})
	return nil
}

// renameForces carries a warband's new name into the scenes where it is fielded.
func (d *draft) renameForces(from, to string) {
	for _, scene := range d.allScenes() {
		forces := slices.Clone(scene.Forces)
		for i := range forces {
			if forces[i].Warband == from {
				forces[i].Warband = to
			}
		}
		if !slices.Equal(forces, scene.Forces) {
			d.rows.Scenes[scene.ID] = scene.Clone()
			d.rows.Scenes[scene.ID].Forces = forces
		}
	}
}

// NewWarband makes a warband: an empty one, or one like another. Without a name, it is numbered.
type NewWarband struct {
	Name string
	Like model.ID
	// Edit is made to it at once.
	Edit EditWarband
}

func (c NewWarband) apply(d *draft) error {
	game, err := d.warbandRules()
	if err != nil {
		return err
	}
	band := model.Warband{Name: "Warband", Limit: game.Limit}
	if c.Like != "" {
		if band, err = d.warband(c.Like); err != nil {
			return err
		}
	}
	taken := func(name string) bool {
		_, found := d.table.Warbands().Named(name)
		return found
	}
	if taken(band.Name) {
		band.Name = numbered(band.Name, taken)
	}
	band.ID, band.Name = model.NewID(), cmp.Or(c.Name, band.Name)
	if err := d.keepWarband(band); err != nil {
		return err
	}
	c.Edit.ID = band.ID
	err = c.Edit.apply(d)
	d.Label, d.Created = "New warband "+band.Name, band.ID
	return err
}

// EditWarband changes a warband, and answers with how it then stands. What is nil stays as it is.
type EditWarband struct {
	ID    model.ID
	Name  *string
	Limit *int
	// Take are added to it, or with a negative count dropped from it.
	Take []model.Recruit
}

func (c EditWarband) apply(d *draft) error {
	band, err := d.warband(c.ID)
	if err != nil {
		return err
	}
	d.Label = "Edit " + band.Name
	band.Name, band.Limit, band.Members = *cmp.Or(c.Name, &band.Name), *cmp.Or(c.Limit, &band.Limit), slices.Clone(band.Members)
	for _, recruit := range c.Take {
		if err := d.enlist(&band, recruit); err != nil {
			return err
		}
	}
	if err := d.keepWarband(band); err != nil {
		return err
	}
	m, err := d.muster(c.ID)
	if d.Lines = []string{m.Name + ": " + m.Total()}; c.Name == nil && c.Limit == nil && len(c.Take) == 0 {
		for _, line := range m.Lines {
			d.Lines = append(d.Lines, fmt.Sprintf("  %s ×%d: %s", line.Model.Name, line.Count, narrate.Count(line.Count*line.Cost, "point")))
		}
	}
	d.Lines = append(d.Lines, m.Problems...)
	return err
}

func (d *draft) enlist(band *model.Warband, recruit model.Recruit) error {
	c, err := d.recruited(recruit)
	if err = cmp.Or(err, checkRange("the number of models", recruit.Count, -MaxModels, MaxModels)); err != nil {
		return err
	}
	switch at := slices.IndexFunc(band.Members, recruit.Is); {
	case c.Kind == model.Copy:
		return fmt.Errorf("%s is only a copy in a scene. Duplicate it into the roster first", c.Name)
	case at < 0 && recruit.Count <= 0:
		return fmt.Errorf("%s is not in %s", c.Name, band.Name)
	case at < 0:
		band.Members = append(band.Members, recruit)
	case band.Members[at].Count+recruit.Count <= 0:
		band.Members = slices.Delete(band.Members, at, at+1)
	default:
		band.Members[at].Count += recruit.Count
	}
	return nil
}

// DeleteWarband forgets a warband. Its models stay in the roster, and in the scenes where it was fielded.
type DeleteWarband struct{ ID model.ID }

func (c DeleteWarband) apply(d *draft) error {
	band, err := d.warband(c.ID)
	if err != nil {
		return err
	}
	campaign := d.editCampaign()
	d.Label, campaign.Warbands = "Delete "+band.Name, slices.DeleteFunc(campaign.Warbands, func(w model.Warband) bool { return w.ID == c.ID })
	d.say(model.EditEntry, band.Name, "is deleted")
	return nil
}

// discharge takes a character out of every warband.
func (d *draft) discharge(id model.ID) {
	for i, band := range d.campaign().Warbands {
		if gone := (model.Recruit{Character: id}); slices.ContainsFunc(band.Members, gone.Is) {
			d.editCampaign().Warbands[i].Members = slices.DeleteFunc(slices.Clone(band.Members), gone.Is)
		}
	}
}

// ListWarbands answers with each warband's total.
type ListWarbands struct{}

func (ListWarbands) apply(d *draft) error {
	if _, err := d.warbandRules(); err != nil {
		return err
	}
	for _, band := range d.campaign().Warbands {
		m, err := d.muster(band.ID)
		if err != nil {
			return err
		}
		d.Lines = append(d.Lines, m.Name+": "+m.Total())
	}
	if d.Label = "List the warbands"; len(d.Lines) == 0 {
		d.Lines = []string{"There are no warbands yet. Make one, as in: warband Raiders add Pirate x3"}
	}
	return nil
}
