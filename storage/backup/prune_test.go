package backup

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

var noon = time.Date(2026, 3, 14, 12, 0, 0, 0, time.UTC)

// aged makes backups of one size, and ages reads their ages back.
func aged(size int64, ages ...time.Duration) (backups []Backup) {
	for _, age := range ages {
		backups = append(backups, Backup{Time: noon.Add(-age), Size: size})
	}
	return backups
}

func ages(backups []Backup) (ages []time.Duration) {
	for _, b := range backups {
		ages = append(ages, noon.Sub(b.Time))
	}
	return ages
}

func TestTheLatestStayAndThenTheFirstOfEachStretch(t *testing.T) {
	const minute, hour = time.Minute, time.Hour
	latest := []time.Duration{1 * minute, 2 * minute, 3 * minute, 4 * minute, 5 * minute}
	// 11:54 and 11:40 share a half hour, 11:20 has its own, and the last three are 12:00, 11:00 and 10:00 of two days.
	all := aged(1, append(slices.Clone(latest), 6*minute, 20*minute, 40*minute, 3*day, 3*day+hour, 4*day+2*hour)...)
	assert.Equal(t, append(latest, 20*minute, 40*minute, 3*day+hour, 4*day+2*hour), ages(worthKeeping(all, noon)))
}

func TestYearsOfGameNightsLeaveFewBackupsAndNoLongGap(t *testing.T) {
	var kept []Backup
	for week := range 156 {
		for half := range 8 {
			now := noon.Add(time.Duration(week)*7*day + time.Duration(half)*30*time.Minute)
			kept = worthKeeping(slices.Insert(kept, 0, Backup{Time: now, Size: 1}), now)
		}
	}
	// Tonight's 8, one for each of 12 weeks, and one for each 4 of the other 143.
	assert.InDelta(t, 8+12+36, len(kept), 2)
	assert.Equal(t, noon, kept[len(kept)-1].Time)
	for i := 1; i < len(kept); i++ {
		assert.LessOrEqual(t, kept[i-1].Time.Sub(kept[i].Time), 28*day)
	}
}

func TestSizeIsBoundedButThreeAlwaysStay(t *testing.T) {
	all := []time.Duration{time.Hour, 2 * time.Hour, 3 * time.Hour, 4 * time.Hour, 5 * day, 50 * day}
	assert.Len(t, worthKeeping(aged(maxBytes/4, all...), noon), 4)
	assert.Equal(t, []time.Duration{time.Hour, 2 * time.Hour, 50 * day}, ages(worthKeeping(aged(2*maxBytes, all...), noon)))
}
