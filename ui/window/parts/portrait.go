package parts

import (
	"holoscreen/internal/picture"
	"holoscreen/model"
	"holoscreen/table"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
)

// PictureEndings are those of the image files that can be read.
var PictureEndings = []string{".png", ".jpg", ".jpeg", ".webp"}

// Avatar is a character's portrait, or else their emblem. place tells apart the avatars of one character on a screen.
func Avatar(d *desk.Desk, place string, c *model.Character, size float32) kit.Node {
	if disc := d.Disc(c.Portrait); disc != nil {
		return kit.Image(place+string(c.ID)+string(c.Portrait), disc, size)
	}
	return kit.Avatar(place+string(c.ID), d.Table.Emblems().Of(c), size)
}

// SetPortrait makes a picture file a character's portrait.
func SetPortrait(d *desk.Desk, id model.ID, path string) {
	data, err := picture.ReadFile(path)
	if err == nil {
		data, err = picture.Portrait(data)
	}
	if d.Check(err) {
		d.Run(table.SetPortrait{ID: id, Image: data})
	}
}

// PickEmblem offers the emblems for a character.
func PickEmblem(d *desk.Desk, c *model.Character) {
	option := func(label string, chosen, drawn model.Emblem) kit.Option {
		return kit.Option{
			Label: label, Current: c.Emblem == chosen, Do: d.Runs(table.Edit{ID: c.ID, Details: table.Details{Emblem: &chosen}}),
			Picture: func() kit.Node { return kit.Avatar("picker/"+label, drawn, 40) },
		}
	}
	usual := c.Clone()
	usual.Emblem = ""
	options := []kit.Option{option("The usual one", "", d.Table.Emblems().Of(usual))}
	for _, emblem := range model.Emblems {
		options = append(options, option(EmblemName(emblem), emblem, emblem))
	}
	d.Stage.Pick(&kit.Picker{Options: options, Prompt: "An emblem, for the players too", Height: 560})
}

// EmblemName is an emblem's name as a label.
func EmblemName(emblem model.Emblem) string { return model.Capitalised(string(emblem)) }
