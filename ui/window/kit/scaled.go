package kit

// Scaled lays a node out as if its place were some width, and draws all of it larger or smaller to fill the real one.
// It is dark in either theme, whatever the zoom, and the keys inside it are its own.
func Scaled(key string, width float32, node Node) Node {
	return shape{paint: func(v *view, at rect) {
		inner := keep(v, key, func() *view { return newView(v.stage) })
		inner.root, inner.dark, inner.fixedZoom = node, true, at.w*v.zoom/width
		inner.waiting = true
		v.place(inner, at)
		inner.waiting = false
		inner.paint()
	}}
}

func (v *view) retire() { v.clear() }

// Fitted is Scaled at the least width, from narrowest up, at which all of a node fits. It is set in the middle.
func Fitted(key string, narrowest float32, node Node) Node {
	const step, spare = 1.06, 0.96 // text wraps a little differently at another size
	return shape{paint: func(v *view, at rect) {
		width := narrowest
		for at.h > 0 && node.measure(v, width*spare).Height*at.w > at.h*width {
			width *= step
		}
		Scaled(key, width, Column(0, Spring(), Middle(node), Spring())).draw(v, at)
	}}
}
