package layout

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/papertest"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/games"
)

func newDocument(tb testing.TB, viewer Viewer, size Size) *Document {
	tb.Helper()
	set, ok := viewer.(*rules.Set)
	if !ok {
		set = microlite(tb)
	}
	all := func(string) bool { return true }
	d, err := New(Job{Campaign: "Embers", Date: time.Date(2026, time.May, 4, 0, 0, 0, 0, time.UTC), Size: size, Rules: set, Viewer: viewer, Visible: all})
	require.NoError(tb, err)
	return d
}

func microlite(tb testing.TB) *rules.Set {
	tb.Helper()
	set, err := games.Open(&model.Campaign{Rules: "m20"})
	require.NoError(tb, err)
	return set
}

func printSheets(d *Document, characters ...*model.Character) *Document {
	for _, c := range characters {
		d.AddSheet(c, nil)
	}
	return d
}

func onEachSize(t *testing.T, test func(t *testing.T, size Size)) {
	for _, size := range []Size{A4, Letter} {
		t.Run(string(size), func(t *testing.T) { test(t, size) })
	}
}

func character(name, species, class string, level, str, dex, mnd, hpRolls int) *model.Character {
	return &model.Character{Name: name, Kind: model.PC, Choices: model.Values{
		"species": model.Text(species), "class": model.Text(class), "level": model.Number(level), "hp_rolls": model.Number(hpRolls),
		"str": model.Number(str), "dex": model.Number(dex), "mnd": model.Number(mnd),
	}}
}

// soldier is the rulebook's sample soldier.
func soldier() *model.Character {
	c := character("Rawthagor", "Wookiee", "Soldier", 1, 13, 14, 8, 4)
	c.Gear = []model.Item{{Name: "Bowcaster", Quantity: 1}, {Name: "Generic Combat Armor", Quantity: 1}, {Name: "Medkit", Quantity: 2, Stowed: true}}
	c.Notes, c.Secrets = "Owes a life debt.", "Imperial informer"
	return c
}

func jedi() *model.Character {
	c := character("Kira", "Human", "Jedi", 3, 12, 10, 10, 12)
	c.Gear = []model.Item{{Name: "Lightsaber", Quantity: 1}, {Name: "Comlink", Quantity: 1}}
	c.Learned = []model.Learned{{Name: "Force Push"}, {Name: "Battlemind"}, {Name: "Negate Energy"}, {Name: "Mind Trick"}, {Name: "Surge"}}
	c.Effects, c.Notes = []model.Effect{{Name: "Prone"}}, "Slow to draw.\nSlower to forgive."
	return c
}

func TestTheSampleSoldiersNumbersAreOnThePage(t *testing.T) {
	onEachSize(t, func(t *testing.T, size Size) {
		document := printSheets(newDocument(t, microlite(t), size), soldier())
		printed := papertest.Text(t, document)
		for _, want := range []string{
			"Rawthagor Wookiee Soldier 1 Player",
			"17 +3 13 +1 7 -2", // a Wookiee has +4 STR, -1 DEX and -1 MND
			"16 21",            // AC is 10, DEX 1 and armour 5; HP are STR 17 and a roll of 4
			"HP 21 / 21", "STR 17 / 17",
			"Physical +4 +7 with STR", "Subterfuge +1 +2 with DEX",
			"Bowcaster +3 2d10+1",
			"Medkit ×2 (stowed)", "Owes a life debt.",
			"Speed †", "Embers · 4 May 2026 · † house rule 1 of 1",
		} {
			assert.Contains(t, printed, want)
		}
		assert.Empty(t, document.Unprintable())
	})
}

func TestSecretsAreNeverPrinted(t *testing.T) {
	assert.NotContains(t, papertest.Text(t, printSheets(newDocument(t, microlite(t), A4), soldier())), "informer")
}

func TestOrdinaryCharactersTakeAPageEach(t *testing.T) {
	widths := map[Size]float64{A4: 210 / 25.4 * 72, Letter: 8.5 * 72}
	onEachSize(t, func(t *testing.T, size Size) {
		document := printSheets(newDocument(t, microlite(t), size), soldier(), jedi())
		pages := papertest.Pages(t, document)
		require.Len(t, pages, 2)
		assert.InDelta(t, widths[size], pages[0].Width, 0.1)
		papertest.AssertTidy(t, pages)
		printed := papertest.Text(t, document)
		assert.Equal(t, 2, strings.Count(printed, "1 of 1"))
		assert.Contains(t, printed, "CONDITIONS GEAR Prone Lightsaber")
		// Force is level 3 and the Jedi's 3; the damage is 1d4 a level.
		assert.Contains(t, printed, "Force Push 4 HP Force +6, 3d4 Force against Physical")
	})
}

func numbered(prefix string, n int) []string {
	words := make([]string, n)
	for i := range words {
		words[i] = fmt.Sprintf("%s%03d", prefix, i)
	}
	return words
}

func TestAnOverfilledCharacterRunsOnWithNothingLost(t *testing.T) {
	set, c := microlite(t), jedi()
	name, notes, items := numbered("WWW", 14), numbered("note", 1500), numbered("item", 100)
	c.Name, c.Notes = strings.Join(name, " "), strings.Join(notes, " ")+"\n"+strings.Repeat("ж", 300)+strings.Repeat("\n", 200)
	c.Choices["credits"], c.Choices["hp_rolls"] = model.Number(1_000_000_000), model.Number(5000)
	want := slices.Concat(name, notes, items, []string{"1000000000", "5012"})
	for _, item := range items {
		c.Gear = append(c.Gear, model.Item{Name: item, Quantity: 1})
	}
	c.Learned = nil
	for _, power := range set.Catalog(rules.Learnable) {
		c.Learned, want = append(c.Learned, model.Learned{Name: power.Name}), append(want, strings.Fields(power.Name)...)
	}
	onEachSize(t, func(t *testing.T, size Size) {
		document := newDocument(t, set, size)
		document.job.Campaign = strings.Repeat("M", 100)
		printSheets(document, c)
		pages, printed := papertest.Pages(t, document), papertest.Text(t, document)
		papertest.AssertTidy(t, pages)
		words := strings.Fields(printed)
		assert.Empty(t, slices.DeleteFunc(slices.Clone(want), func(word string) bool { return slices.Contains(words, word) }), "missing words")
		assert.Equal(t, 300, strings.Count(printed, "ж"))
		assert.Contains(t, printed, fmt.Sprintf("%d of %[1]d", len(pages)))
		last := pages[len(pages)-1].Words
		assert.True(t, slices.ContainsFunc(last, func(w papertest.Word) bool { return strings.Contains(w.Text, "ж") }), "the last page is blank")
	})
}

func TestEveryScriptPrintsAndTheRestIsReported(t *testing.T) {
	c := soldier()
	c.Name, c.Notes = "Zoe\u0308 Ωμέγα Жуков 绝地", "HP 9 → 5,\t−4 AC ルークと龍 제다이 ש 🎲\uFE0F ש\n"+strings.Repeat("原力。", 100)
	document := printSheets(newDocument(t, microlite(t), A4), c)
	assert.Equal(t, "ש🎲", string(document.Unprintable()))
	printed := papertest.Text(t, document)
	assert.Contains(t, printed, "Zoë Ωμέγα Жуков 绝地")
	assert.Contains(t, printed, "HP 9 -> 5, –4 AC ルークと龍 제다이 \uFFFD \uFFFD")
	assert.Equal(t, 100, strings.Count(printed, "力。"), "no line begins with a full stop")
	papertest.AssertTidy(t, papertest.Pages(t, document))
}

func TestASheetThatJustOverflowsShrinksToOnePage(t *testing.T) {
	// Letter has 712 points between its margins, and a row takes 16.7: 42 rows with a header and a footer cannot fit at full size.
	for rows, pages := range map[int]int{42: 1, 60: 2} {
		document := printSheets(newDocument(t, fixedSheet{tableSection("row", rules.FullWidth, rows)}, Letter), &model.Character{Name: "Rish"})
		assert.Len(t, papertest.Pages(t, document), pages)
		papertest.AssertTidy(t, papertest.Pages(t, document))
	}
}

func TestAFingerprintFollowsTheSheetButNotThePencil(t *testing.T) {
	d, c := newDocument(t, microlite(t), A4), jedi()
	before := d.Fingerprint(c)
	assert.Equal(t, before, newDocument(t, microlite(t), Letter).Fingerprint(c))
	c.Effects, c.Secrets = nil, "Unprinted"
	assert.Equal(t, before, d.Fingerprint(c))
	c.Add("Medkit", 1)
	assert.NotEqual(t, before, d.Fingerprint(c))
}

func Benchmark200Sheets(b *testing.B) {
	set, characters := microlite(b), slices.Repeat([]*model.Character{soldier(), jedi()}, 100)
	for b.Loop() {
		pdf, err := printSheets(newDocument(b, set, A4), characters...).PDF()
		require.NoError(b, err)
		b.ReportMetric(float64(len(pdf))/1e6, "MB/file")
	}
}
