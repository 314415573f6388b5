package notes

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/rules/dice"

	"golang.org/x/text/width"
)

// numbers is a range of rolls, with both its ends.
type numbers struct{ low, high int }

const rollPattern = `(-?\d{1,9})`

var (
	dashes    = strings.NewReplacer("−", "-", "‐", "-", "‑", "-", "‒", "-", "–", "-", "—", "-", "≤", "<=", "≥", ">=", "%", "")
	between   = regexp.MustCompile(`^` + rollPattern + `(?:(?:--?|to|\.\.\.?|…|~)` + rollPattern + `)?[.:)]?$`)
	orMore    = regexp.MustCompile(`^(?:>=` + rollPattern + `|` + rollPattern + `(?:\+|(?:or|and)(?:more|higher|above|over|up)))$`)
	orLess    = regexp.MustCompile(`^(?:(?:<=|upto)` + rollPattern + `|` + rollPattern + `(?:-|(?:or|and)(?:less|lower|below|under)))$`)
	strictly  = regexp.MustCompile(`^([<>])` + rollPattern + `$`)
	separator = regexp.MustCompile(`[,;/&]`)
	plainOr   = regexp.MustCompile(`(\d)\s+(?:or\s+|and\s+)?(\d)`)
)

// readNumbers reads "1-4", "01–05", "96-00", "6+", "2 or less" or "1, 3". The dice give from least to most.
func readNumbers(typed string, least, most int) (ranges []numbers, ok bool) {
	// Percentile dice show 100 as 00, and a d10 shows 10 as 0.
	roll := func(digits string) int {
		if n := wholeNumber(digits); n != 0 || least != 1 || !slices.Contains([]int{10, 100, 1000}, most) {
			return n
		}
		return most
	}
	typed = plainOr.ReplaceAllString(dashes.Replace(strings.ToLower(width.Fold.String(typed))), "$1,$2")
	for _, part := range separator.Split(strings.Join(strings.Fields(typed), ""), -1) {
		r := numbers{math.MinInt, math.MaxInt}
		if m := between.FindStringSubmatch(part); m != nil {
			r = numbers{roll(m[1]), roll(cmp.Or(m[2], m[1]))}
		} else if m := orMore.FindStringSubmatch(part); m != nil {
			r.low = roll(m[1] + m[2])
		} else if m := orLess.FindStringSubmatch(part); m != nil {
			r.high = wholeNumber(m[1] + m[2])
		} else if m := strictly.FindStringSubmatch(part); m == nil {
			return nil, false
		} else if m[1] == "<" {
			r.high = wholeNumber(m[2]) - 1
		} else {
			r.low = wholeNumber(m[2]) + 1
		}
		if r.low > r.high {
			return nil, false
		}
		ranges = append(ranges, r)
	}
	return ranges, true
}

// ByRoll returns the place of the row for each total that the dice can give.
// Its error says how the rows fail to give each total one result.
func (t RandomTable) ByRoll() (map[int]int, error) {
	outcomes, err := t.Dice.Distribution()
	if err != nil {
		return nil, err
	}
	totals := slices.Sorted(slices.Values(lists.Map(outcomes, func(o dice.Outcome) int { return o.Total })))
	rows := map[int]int{}
	for i := range t.Rows {
		if err := t.claim(rows, i, totals); err != nil {
			return nil, err
		}
	}
	if gaps := slices.DeleteFunc(totals, func(total int) bool { _, found := rows[total]; return found }); len(gaps) > 0 {
		return nil, fmt.Errorf("no row is for %s, which %s can give", inRuns(gaps), t.Notation)
	}
	return rows, nil
}

// claim gives a row its totals.
func (t RandomTable) claim(rows map[int]int, row int, totals []int) error {
	least, most := t.Dice.Bounds()
	typed := t.Rows[row].Numbers
	ranges, ok := readNumbers(typed, least, most)
	if typed == "" {
		return fmt.Errorf("row %d has no number", row+1)
	} else if !ok {
		return fmt.Errorf("“%.20s” is not a roll. Write one like 3, 1-4, 96-00 or 6+", typed)
	}
	for _, r := range ranges {
		from, _ := slices.BinarySearch(totals, r.low)
		if open := r.low == math.MinInt || r.high == math.MaxInt; !open && (from == len(totals) || totals[from] > r.high) {
			return fmt.Errorf("%s never gives %.20s. Change the dice or the row", t.Notation, typed)
		}
		for ; from < len(totals) && totals[from] <= r.high; from++ {
			if other, claimed := rows[totals[from]]; claimed && other != row {
				return fmt.Errorf("the rows %.20s and %.20s are both for %d", t.Rows[other].Numbers, typed, totals[from])
			}
			rows[totals[from]] = row
		}
	}
	return nil
}

// inRuns lists the first few runs of some sorted numbers: "3, 5–6".
func inRuns(sorted []int) string {
	const most = 5
	var runs []string
	for from, to := 0, 0; from < len(sorted); from, to = to+1, to+1 {
		if len(runs) == most {
			return strings.Join(runs, ", ") + " and more"
		}
		for to+1 < len(sorted) && sorted[to+1] == sorted[to]+1 {
			to++
		}
		run := strconv.Itoa(sorted[from])
		if to > from {
			run += "–" + strconv.Itoa(sorted[to])
		}
		runs = append(runs, run)
	}
	return strings.Join(runs, ", ")
}
