package playerscreen

import (
	"image"

	"holoscreen/ui/window/kit"
)

// Invitation is the address at which anyone can ask to join, and its QR code.
type Invitation struct {
	Address string
	Code    *image.RGBA
}

func (s screen) invitation() kit.Node {
	invitation := s.settings.Invitation
	code := kit.Surface{Key: "code", Paint: func(pen *kit.Pen) {
		side := min(pen.Width, pen.Height)
		pen.Image((pen.Width-side)/2, (pen.Height-side)/2, side, side, invitation.Code, true)
	}}
	return kit.Pad(margin, margin, kit.Column(gap, s.text("Scan to join", 48).Bold().Centered(), kit.Grow(code),
		s.text(invitation.Address, 48).Centered(), s.text("Be on the same Wi-Fi as the GM", 24).In(kit.Muted).Centered()))
}
