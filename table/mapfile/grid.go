package mapfile

import (
	"image"
	"image/color"
	"math"
	"slices"

	"holoscreen/model"
)

// The widths, in pixels, of the cells that are looked for, and the fewest of them that make a grid.
const (
	minCell, maxCell = 20, 520
	minLines         = 4
)

// findGrid looks for a square grid that is drawn on a picture. It returns a cell's width and one of its corners, in pixels.
func findGrid(picture image.Image) (cell float64, corner model.Point, found bool) {
	const longestSide = 1 << 15 // more is no map, and slow to search
	bounds := picture.Bounds()
	if max(bounds.Dx(), bounds.Dy()) > longestSide {
		return 0, model.Point{}, false
	}
	shade := func(x, y int) float64 {
		gray, _ := color.GrayModel.Convert(picture.At(bounds.Min.X+x, bounds.Min.Y+y)).(color.Gray)
		return float64(gray.Y)
	}
	across := profileOf(bounds.Dx(), bounds.Dy(), shade)
	down := profileOf(bounds.Dy(), bounds.Dx(), func(y, x int) float64 { return shade(x, y) })
	rough := float64(period(across, down))
	for parts := math.Floor(rough / minCell); parts >= 1; parts-- {
		if cell, corner = bestFit(across, down, (rough-1)/parts, (rough+1)/parts); across.hasLines(cell, corner.X) && down.hasLines(cell, corner.Y) {
			cell, corner = snapToEdges(cell, corner, float64(bounds.Dx()))
			return cell, corner, true
		}
	}
	return 0, model.Point{}, false
}

// bestFit tries the widths of cell in a range, each of which moves the last line by a quarter of a pixel.
func bestFit(across, down profile, least, most float64) (cell float64, corner model.Point) {
	best, step := -1.0, least/float64(max(len(across), len(down)))/4
	for width := least; width <= most; width += step {
		x, fitAcross := across.fit(width)
		y, fitDown := down.fit(width)
		if fitAcross+fitDown > best {
			best, cell, corner = fitAcross+fitDown, width, model.Pt(x, y)
		}
	}
	return cell, corner
}

// snapToEdges makes exact a grid that all but starts at the picture's corner and fits it a whole number of times, as most do.
func snapToEdges(cell float64, corner model.Point, width float64) (float64, model.Point) {
	const miss = 3 // pixels
	if max(math.Abs(math.Remainder(corner.X, cell)), math.Abs(math.Remainder(corner.Y, cell)), math.Abs(math.Remainder(width-corner.X, cell))) <= miss {
		return width / math.Round(width/cell), model.Point{}
	}
	return cell, corner
}

// profile says how much each column of a picture, or each row, is like a thin line.
type profile []float64

// profileOf compares each column's mean shade with its neighbours'. The scenery averages out, and a ruled line does not.
func profileOf(length, breadth int, shade func(along, aside int) float64) profile {
	const samples, neighbours = 200, 8
	means, count := make([]float64, length), min(samples, breadth)
	for n := range count {
		for i := range means {
			means[i] += shade(i, n*breadth/count) / float64(count)
		}
	}
	p := make(profile, length)
	for i := range p {
		near := slices.Sorted(slices.Values(means[max(0, i-neighbours):min(length, i+neighbours+1)]))
		// The root keeps a few bold walls from outweighing many faint lines, and the spread forgives a pixel's rounding.
		strength := math.Sqrt(math.Abs(means[i] - near[len(near)/2]))
		for j := max(0, i-1); j < min(length, i+2); j++ {
			p[j] += strength / float64(1+max(i-j, j-i))
		}
	}
	return p
}

func (p profile) mean() (mean float64) {
	for _, strength := range p {
		mean += strength / float64(len(p))
	}
	return mean
}

// autocorrelation is the profile's correlation with itself, moved along by some pixels.
func (p profile) autocorrelation(shift int) float64 {
	mean, both, own := p.mean(), 0.0, 0.0
	for i, strength := range p[shift:] {
		both, own = both+(strength-mean)*(p[i]-mean), own+(strength-mean)*(strength-mean)
	}
	return both / max(own, 1e-9)
}

// period is the shift at which both profiles repeat best, or 0. It may be several cells.
func period(across, down profile) (best int) {
	score := 0.1 // less is chance
	for shift := minCell; shift <= min(maxCell, min(len(across), len(down))/minLines); shift++ {
		if both := min(across.autocorrelation(shift), down.autocorrelation(shift)); both > score {
			best, score = shift, both
		}
	}
	return best
}

// fit returns where evenly spaced lines best begin, and their mean strength.
func (p profile) fit(spacing float64) (first, strength float64) {
	for start := 0.5; start < spacing+0.5; start++ {
		if mean := p.lines(spacing, start).mean(); mean > strength {
			first, strength = start, mean
		}
	}
	return first, strength
}

func (p profile) lines(spacing, first float64) profile {
	lines := make(profile, 0, len(p)/int(spacing)+1)
	for at := first; int(at) < len(p); at += spacing {
		lines = append(lines, p[int(at)])
	}
	return lines
}

// hasLines reports whether three in four of some evenly spaced lines stand out.
func (p profile) hasLines(spacing, first float64) bool {
	const standsOut = 1.4
	lines := slices.Sorted(slices.Values(p.lines(spacing, first)))
	return lines[len(lines)/4] > standsOut*p.mean()
}
