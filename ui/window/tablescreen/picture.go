package tablescreen

import (
	"image"

	"holoscreen/internal/crash"
	"holoscreen/internal/picture"
	"holoscreen/model"
	"holoscreen/ui/window/kit"
)

// thumbnail is the picture of the scene last in view. It is empty while it is being decoded.
type thumbnail struct {
	name  model.Picture
	image *image.RGBA
	err   error
}

func (s *Screen) picture(name model.Picture, width float32) kit.Node {
	if s.thumbnail == nil || s.thumbnail.name != name {
		made, stage, read, pixels := &thumbnail{name: name}, s.desk.Stage, s.desk.Table.Picture, s.desk.Stage.Pixels(width)
		s.thumbnail = made
		crash.Go(func() {
			var scaled *image.RGBA
			data, err := read(name)
			if err == nil {
				scaled, err = picture.DecodeScaled(data, 2*pixels)
			}
			stage.Post(func() { made.image, made.err = scaled, err })
		})
	}
	if s.thumbnail.image == nil {
		return kit.Problem(s.thumbnail.err)
	}
	return kit.Sheet("play/picture/"+string(name), s.thumbnail.image, width)
}
