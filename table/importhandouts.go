package table

import (
	"holoscreen/internal/match"
	"holoscreen/internal/picture"
	"holoscreen/model"
)

func (t *Table) bundleHandouts(b *model.Bundle) {
	for _, handout := range t.Handouts().All() {
		b.Handouts = append(b.Handouts, model.BundledHandout{Name: handout.Name, Text: handout.Text, Picture: handout.Picture})
	}
}

func (t *Table) handoutNames() nameIndex {
	names := nameIndex{}
	for _, handout := range t.handouts {
		names.enter(handout.Name, handout.ID)
	}
	return names
}

// handoutItems leaves out the handouts that the campaign has just so, also under the number that an earlier import gave them.
func (t *Table) handoutItems(handouts []model.BundledHandout) (items []ImportItem) {
	names, had := t.handoutNames(), map[model.BundledHandout]bool{}
	for _, handout := range t.handouts {
		for _, name := range []string{handout.Name, numberedEnding.ReplaceAllString(handout.Name, "")} {
			had[model.BundledHandout{Name: match.Fold(name), Text: handout.Text, Picture: handout.Picture}] = true
		}
	}
	for _, handout := range handouts {
		clash := names.find(handout.Name) != ""
		if clash && had[model.BundledHandout{Name: match.Fold(handout.Name), Text: handout.Text, Picture: handout.Picture}] {
			continue
		}
		items = append(items, ImportItem{Name: handout.Name, Handout: &handout, Clash: clash})
		names.enter(handout.Name, model.NewID())
	}
	return items
}

// importHandout takes down one that it replaces, since the GM has not chosen to show the newcomer.
func (a *importer) importHandout(handout model.BundledHandout, onClash OnClash) (name string, err error) {
	if name, err = cleanName("a handout's name", handout.Name); err != nil {
		return "", err
	}
	name, id, err := a.place(a.handouts, name, onClash)
	if err != nil {
		return "", err
	}
	var slide picture.Slide
	if handout.Picture != "" {
		if slide, err = picture.NewSlide(a.pictures[handout.Picture]); err != nil {
			return "", err
		}
	}
	if a.campaign().Shown.Handout == id {
		a.show(model.Shown{})
	}
	a.rows.Handouts[id] = &model.Handout{ID: id}
	return name, WriteHandout{ID: id, Name: &name, Text: &handout.Text, Slide: &slide}.apply(a.draft)
}
