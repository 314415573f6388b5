package table

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"holoscreen/internal/match"
	"holoscreen/internal/picture"
	"holoscreen/model"
	"holoscreen/table/view"
)

var errNoHandout = errors.New("that handout is no longer in the campaign")

// All lists the handouts, by name.
func (q Handouts) All() []*model.Handout {
	return byName(q.table.handouts, func(h *model.Handout) string { return h.Name })
}

// Get returns a handout, or nil.
func (q Handouts) Get(id model.ID) *model.Handout { return q.table.handouts[id] }

// Portraits lists those in the roster or the open scene who have a portrait to show. Copies that share one are listed once.
func (q Handouts) Portraits() ([]*model.Character, error) {
	all, err := q.table.file.Portrayed(q.table.Scenes().Open())
	slices.SortFunc(all, func(a, b *model.Character) int { return cmp.Compare(match.Fold(a.Name), match.Fold(b.Name)) })
	return all, err
}

// WriteHandout changes a handout, or makes one if ID is empty. What is nil stays as it is.
type WriteHandout struct {
	ID         model.ID
	Name, Text *string
	// Slide is the picture. An empty one removes it.
	Slide *picture.Slide
	// Numbered gives a name that is taken a number, where otherwise it is refused.
	Numbered bool
}

func (c WriteHandout) apply(d *draft) (err error) {
	handout, old := model.Handout{ID: model.NewID()}, d.handout(c.ID)
	if old != nil {
		handout = *old
	} else if c.ID != "" {
		return errNoHandout
	}
	if c.Name != nil {
		handout.Name = *c.Name
	}
	if c.Text != nil {
		handout.Text = *c.Text
	}
	if c.Slide != nil {
		handout.Picture, handout.Thumbnail = "", ""
		if len(c.Slide.Whole) > 0 {
			handout.Picture, handout.Thumbnail = d.rows.AddPicture(c.Slide.Whole), d.rows.AddPicture(c.Slide.Thumbnail)
		}
	}
	if err := d.nameHandout(&handout, c.Numbered); err != nil {
		return err
	}
	if utf8.RuneCountInString(handout.Text) > maxHandoutLength {
		return fmt.Errorf("a handout can be at most %d characters long, to fit on one screen", maxHandoutLength)
	}
	if d.Label = "Edit " + handout.Name; old == nil {
		d.Label, d.Created = "New handout "+handout.Name, handout.ID
	}
	if !reflect.DeepEqual(old, &handout) {
		d.rows.Handouts[handout.ID] = &handout
	}
	return checkNote(handout.Text)
}

func (d *draft) handout(id model.ID) *model.Handout {
	return cmp.Or(d.rows.Handouts[id], d.table.handouts[id])
}

func (d *draft) nameHandout(handout *model.Handout, numbered bool) error {
	name, err := cleanName("a handout's name", handout.Name)
	if err != nil {
		return err
	}
	others, taken := maps.Clone(d.table.handouts), nameIndex{}
	overlay(others, d.rows.Handouts)
	delete(others, handout.ID)
	for _, other := range others {
		taken.enter(other.Name, other.ID)
	}
	handout.Name = name
	for n := 2; taken.find(handout.Name) != ""; n++ {
		if !numbered {
			return fmt.Errorf("there is already a handout called %s", name)
		}
		handout.Name = fmt.Sprintf("%.*s %d", maxNameLength-5, name, n)
	}
	return nil
}

// DeleteHandout removes a handout, and takes it down if it is up.
type DeleteHandout struct{ ID model.ID }

func (c DeleteHandout) apply(d *draft) error {
	handout := d.handout(c.ID)
	if handout == nil {
		return errNoHandout
	}
	if d.Label, d.rows.Handouts[c.ID] = "Delete "+handout.Name, nil; d.campaign().Shown.Handout == c.ID {
		d.show(model.Shown{})
	}
	return nil
}

// ShowHandout puts a handout before the players, until it is taken down or another scene goes live.
type ShowHandout struct{ ID model.ID }

func (c ShowHandout) apply(d *draft) error {
	stored := d.handout(c.ID)
	if stored == nil {
		return errNoHandout
	}
	if stored.Picture == "" && strings.TrimSpace(stored.Text) == "" {
		return fmt.Errorf("%s has no picture or text to show", stored.Name)
	}
	if d.Label = "Show " + stored.Name; d.show(model.Shown{Handout: c.ID}) {
		d.say(model.EditEntry, stored.Name, "is shown to the players")
	}
	night := d.campaign().Night()
	if slices.Contains(stored.Nights, night) {
		return nil
	}
	handout, told := *stored, "The party is shown a picture"
	handout.Nights = append(slices.Clone(stored.Nights), night)
	if d.rows.Handouts[c.ID] = &handout; handout.Picture == "" {
		told = "The party is given something to read"
	}
	d.say(model.StoryEntry, "", told)
	return nil
}

// ShowPortrait is ShowHandout for a character's portrait, which has no name under it.
type ShowPortrait struct{ ID model.ID }

func (c ShowPortrait) apply(d *draft) error {
	who, err := d.character(c.ID)
	if err != nil {
		return err
	}
	if who.Portrait == "" {
		return fmt.Errorf("%s has no portrait", who.Name)
	}
	if d.Label = "Show the portrait of " + who.Name; d.show(model.Shown{Portrait: who.Portrait}) {
		d.say(model.EditEntry, who.Name, "has their portrait shown to the players")
	}
	return nil
}

// TakeDown gives the players the scene back, in place of a handout or a portrait.
type TakeDown struct{}

func (TakeDown) apply(d *draft) error {
	if d.Label = "Take down the handout"; !d.show(model.Shown{}) {
		return errors.New("no handout is being shown")
	}
	return nil
}

// show reports whether the players were being shown something else.
func (d *draft) show(shown model.Shown) bool {
	if d.campaign().Shown == shown {
		return false
	}
	d.editCampaign().Shown = shown
	return true
}

// shownHandout has the text as the GM wrote it. An alias put in for a real name would tell whose it is.
func (d *draft) shownHandout() view.Handout {
	shown := d.campaign().Shown
	if handout := d.handout(shown.Handout); handout != nil {
		return view.Handout{Picture: handout.Picture, Text: handout.Text}
	}
	return view.Handout{Picture: shown.Portrait}
}
