package mapview

import (
	"holoscreen/model"
	"holoscreen/ui/window/kit"
)

// Zone draws where a side sets up, under its name.
func (c Canvas) Zone(force model.Force) {
	ink := kit.SideColor(force.Side)
	c.Rect(force.Zone, kit.Style{Fill: ink.Translucent(0.85), Border: ink, Width: 2})
	top := model.Pt((force.Zone.Min.X+force.Zone.Max.X)/2, force.Zone.Min.Y)
	c.Tag(top, 0.8, kit.Text(force.Title()).Size(c.textSize(0.5, 12, 26)).Bold().In(kit.OnAccent), ink)
}
