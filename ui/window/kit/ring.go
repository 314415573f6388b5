package kit

// Ring draws attention to the control with a key, if that has been drawn before it, and outside any scroller.
func Ring(key string, color Color) Node {
	return shape{paint: func(v *view, _ rect) {
		target, drawn := v.controls[key]
		if !drawn {
			return
		}
		at, size := target.Position(), target.Size()
		around := rect{at.X / v.zoom, at.Y / v.zoom, size.Width / v.zoom, size.Height / v.zoom}
		for _, gap := range []float32{2, 3} {
			v.box(around.inset(-gap, -gap), Color{}, color, radius+gap)
		}
	}}
}
