package formats

import (
	"strconv"
	"strings"

	"holoscreen/internal/picture"
	"holoscreen/model"
	"holoscreen/rules"
)

// importer returns the rule set whose own format the text is in, or nil.
func (r *fileReader) importer() *rules.Set {
	for _, set := range append([]*rules.Set{r.Set}, r.Others...) {
		if set.Importer != nil && set.Importer.Recognises(r.text) {
			return set
		}
	}
	return nil
}

func (r *fileReader) readGameFormat() error {
	set := r.importer()
	if err := r.checkRules(set.About().ID); err != nil {
		return err
	}
	imported, err := set.Importer.Import(r.text)
	if err != nil {
		return err
	}
	if len(imported.Characters) > maxRows {
		return errTooManyRows
	}
	r.Warnings, r.Faults = imported.Warnings, imported.Faults
	for _, c := range imported.Characters {
		if strings.TrimSpace(c.Name) == "" {
			c.Name = r.name
		}
		if len(c.Image) > 0 {
			if square, err := picture.Portrait(c.Image); err != nil {
				r.warn("%s's portrait is left out: %v", c.Name, err)
			} else {
				c.Portrait = r.addPicture(square)
			}
		}
		r.dropInvalidChoices(c.Character)
		r.Partial[c.Character] = &model.PartialSheet{Own: len(c.Own) > 0, Reasons: imported.Reasons}
		r.addCharacter(strconv.Quote(c.Name), c.Character, nil)
	}
	return nil
}
