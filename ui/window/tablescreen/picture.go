package tablescreen

import (
	"fmt"

	"holoscreen/model"
	"holoscreen/ui/window/kit"
)

// picture is a scene's. It takes no room while it is being decoded.
func (s *Screen) picture(name model.Picture, width float32) kit.Node {
	slide := s.desk.Pictures().Slide(name, s.desk.Stage)
	level := slide.Covering(s.desk.Stage.Pixels(width))
	if level == nil {
		return kit.Problem(slide.Err)
	}
	return kit.Sheet(fmt.Sprint("play/picture/", name, level.Rect), level, width)
}
