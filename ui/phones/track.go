package phones

import (
	"fmt"
	"strconv"

	"holoscreen/model"
	"holoscreen/table/view"
)

// trackDrawing is a track with its places as shares of the width, since the pages allow no inline styles.
type trackDrawing struct {
	Terrain model.Step
	Gaps    []trackGap
	// Escape is empty unless a vehicle flees.
	Escape string
	Lanes  []trackLane
}

type trackGap struct{ From, Middle, To, Text string }

type trackLane struct {
	view.Vehicle
	At string
}

// newTrackDrawing is nil unless there is a chase under way.
func newTrackDrawing(room view.View) *trackDrawing {
	track := room.Track
	if !track.Contested() || room.Round == 0 {
		return nil
	}
	first, last := track.Span()
	across := func(position float64) string {
		return fmt.Sprintf("%.1f%%", 100*(min(max(0, position-float64(first)), float64(last-first))+0.5)/float64(last-first+1))
	}
	drawing, stops := &trackDrawing{Terrain: track.Terrain}, track.Stops()
	for i := 1; i < len(stops); i++ {
		from, to := float64(stops[i-1]), float64(stops[i])
		drawing.Gaps = append(drawing.Gaps, trackGap{across(from), across((from + to) / 2), across(to), strconv.Itoa(stops[i] - stops[i-1])})
	}
	if escape, ok := track.Escape(); ok {
		drawing.Escape = across(float64(escape))
	}
	for _, lane := range track.Lanes(len(track.Vehicles)) {
		drawing.Lanes = append(drawing.Lanes, trackLane{lane[0], across(float64(lane[0].Position))})
	}
	return drawing
}
