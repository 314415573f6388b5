package veil

import (
	"bytes"
	"encoding/binary"
	"image"

	"holoscreen/rules/board"
)

// The kinds of speck. But for a stripe, it is the sum of whether it has been seen and whether it is seen now.
const (
	unseen = iota
	remembered
	inSight
	striped
	kindCount
)

// word is how many specks are worked on at a time.
const word = 8

// brush paints the rows of one veil.
type brush struct {
	lighting
	shades [kindCount]uint32
	// plain has the pixels of a word of specks that are all of one kind.
	plain [kindCount][4 * word]byte
	// left is the column of the first pixel, and gap that between stripes, if there are any.
	left, gap int
	// kinds are those of the row in hand.
	kinds []byte
	// memo goes by kind and brightness. Lamps are much alike, so the same few hundred specks come again and again.
	memo [kindCount][256]litSpeck
}

func newBrush(view *board.View, box image.Rectangle, grain int) *brush {
	b, s := &brush{lighting: lightingOf(view), left: box.Min.X, kinds: make([]byte, box.Dx())}, shadesOf(view)
	for kind, shade := range [kindCount][4]byte{unseen: s.unseen, remembered: s.remembered, inSight: s.clear, striped: s.stripe} {
		b.shades[kind] = binary.LittleEndian.Uint32(shade[:])
		copy(b.plain[kind][:], bytes.Repeat(shade[:], word))
	}
	if s.stripe != s.unseen {
		b.gap = max(6, grain/2)
	}
	return b
}

func (b *brush) paint(pixels []byte, r row, y int) {
	const each = 0x0101_0101_0101_0101
	x, kinds := 0, b.kinds
	for ; x+word <= len(kinds); x += word {
		sums := binary.LittleEndian.Uint64(r.seen[x:]) + binary.LittleEndian.Uint64(r.now[x:])
		binary.LittleEndian.PutUint64(kinds[x:], sums)
		to := (*[4 * word]byte)(pixels[4*x:])
		if first := sums % kindCount; sums == first*each {
			*to = b.plain[first]
			continue
		}
		for i := range word {
			binary.LittleEndian.PutUint32(to[4*i:], b.shades[sums>>(8*i)%kindCount])
		}
	}
	for ; x < len(kinds); x++ {
		b.dot(pixels, x, r.seen[x]+r.now[x])
	}
	if b.gap > 0 {
		for x := y % b.gap; x < len(kinds); x += b.gap {
			if kinds[x] == unseen {
				b.dot(pixels, x, striped)
			}
		}
	}
	for _, stretch := range r.light {
		x := stretch.X - b.left
		b.light(pixels[4*x:], kinds[x:], stretch.Glints)
	}
}

func (b *brush) dot(pixels []byte, x int, kind byte) {
	b.kinds[x] = kind
	binary.LittleEndian.PutUint32(pixels[4*x:], b.shades[kind])
}
