package board

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/internal/lists"
	"holoscreen/model"
)

func tagsOf(tokens ...Token) []string {
	TellApart(tokens)
	return lists.Map(tokens, func(t Token) string { return t.Tag })
}

func people(names ...string) []Token {
	return lists.Map(names, Token{Emblem: model.Person}.Named)
}

func TestInitialsGrowOnlyWhereTheyClash(t *testing.T) {
	assert.Equal(t, []string{"Re", "Ro", "KV"}, tagsOf(people("Rex", "Rook", "Kira Voss")...))
	assert.Equal(t, []string{"Rex", "Rey", "KiV", "KaV", "Bo"}, tagsOf(people("Rex", "Rey", "Kira Voss", "Kal Venn", "Bo")...))
	assert.Equal(t, []string{"Ma", "Mo"}, tagsOf(people("Marika", "Mariko")...))
	assert.Equal(t, []string{"?-1", "?-2"}, tagsOf(people("!!", "++")...))
}

func TestCopiesOfTwoKindsWithOneEmblemKeepTheirInitials(t *testing.T) {
	copyOf := func(name, letter string, emblem model.Emblem) Token {
		return Token{Letter: letter, Emblem: emblem}.Named(name)
	}
	assert.Equal(t, []string{"1A", "2", "1A"}, tagsOf(copyOf("Guard 1", "A", "trooper"), copyOf("Guard 2", "", "trooper"), copyOf("Hound 1", "A", "beast")))
	assert.Equal(t, []string{"Gu·A", "Co·A", "SP"}, tagsOf(copyOf("Guard", "A", "trooper"), copyOf("Commando", "A", "trooper"), copyOf("Sergeant Pell", "", "trooper")))
}

func TestNoTwoTagsAreAlikeInAnyOrder(t *testing.T) {
	names := []string{"R", "Ra", "Ran", "Rana", "Ranaa", "Ranab", "Ranaba", "R A", "R. A.", "Ra A", "Ra An", "R 1", "Ra 1", "1", "Ré", "天"}
	tags := tagsOf(people(names...)...)
	assert.Len(t, slices.Compact(slices.Sorted(slices.Values(tags))), len(names), "%v", tags)
	slices.Reverse(names)
	slices.Reverse(tags)
	assert.Equal(t, tags, tagsOf(people(names...)...))
}
