package veil

import (
	"encoding/binary"

	"holoscreen/rules/board"
)

// darkShades are those of ground that no light falls on. What is seen now is told by its light.
func darkShades(view *board.View, s shades) shades {
	switch {
	case view.Public && view.Picture != "":
		s.remembered = [4]byte{3, 5, 12, 205}
	case view.Public:
		s.remembered = [4]byte{2, 3, 7, 130}
	default:
		s.unseen, s.remembered = [4]byte{3, 4, 9, 175}, [4]byte{3, 6, 18, 160}
	}
	s.clear = s.remembered
	return s
}

// lighting turns the light on a speck into its pixel of the veil.
type lighting struct {
	// tint is the 256ths of the light's colour that are laid on the ground, once bleach has taken so many 256ths of the white out of it.
	tint, bleach uint32
}

// lightingOf lets a picture show through white light, and gives a bare grid some brightness of its own.
func lightingOf(view *board.View) lighting {
	if view.Picture == "" {
		return lighting{tint: 130, bleach: 70}
	}
	return lighting{tint: 125, bleach: 240}
}

// lit thins a shade by a glint at so many 256ths of its strength, and tints it.
func (l lighting) lit(shade uint32, glint board.Glint, strength uint32) uint32 {
	red, green, blue, bright := glint.Parts()
	white, tint, left := min(red, green, blue)*l.bleach>>8, l.tint*strength>>8, 256-bright*strength>>8
	red, green, blue = (red-white)*tint>>8, (green-white)*tint>>8, (blue-white)*tint>>8
	cover := max(red, green, blue)
	left = left * (255 - cover) >> 8
	const lanes = 0x00ff_00ff // two bytes at a time
	thinned := (shade&lanes*left)>>8&lanes | (shade>>8&lanes*left)&^lanes
	return thinned + (red | green<<8 | blue<<16 | cover<<24)
}

type litSpeck struct {
	glint board.Glint
	pixel uint32
}

// light lays some glints on pixels of the row. For the GM, what the party does not see now is lit less.
func (b *brush) light(pixels, kinds []byte, glints []board.Glint) {
	strengths := [kindCount]uint32{unseen: 150, remembered: 150, inSight: 256, striped: 150}
	for x, glint := range glints {
		if glint == 0 {
			continue
		}
		kind := kinds[x] % kindCount
		known := &b.memo[kind][glint>>24]
		if known.glint != glint {
			*known = litSpeck{glint, b.lit(b.shades[kind], glint, strengths[kind])}
		}
		binary.LittleEndian.PutUint32(pixels[4*x:4*x+4], known.pixel)
	}
}
