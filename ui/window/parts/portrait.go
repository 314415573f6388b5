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

// Avatar is a character's portrait, or else their initials. place tells apart the avatars of one character on a screen.
func Avatar(d *desk.Desk, place string, c *model.Character, size float32) kit.Node {
	if disc := d.Disc(c.Portrait); disc != nil {
		return kit.Image(place+string(c.ID)+string(c.Portrait), disc, size)
	}
	return kit.Avatar(c.Name, size)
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
