package phones_test

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
)

func (c *client) unfolded() (groups []string) {
	for _, found := range regexp.MustCompile(`<details class="group"[^>]* open><summary>([^<]+)`).FindAllStringSubmatch(c.page(), -1) {
		groups = append(groups, found[1])
	}
	return groups
}

func TestNoOtherGroupUnfoldsOnceAPlayerHasActed(t *testing.T) {
	g := docks(t)
	ana := g.seated(g.viewer("Ana"))
	assert.Equal(t, []string{"Attacks"}, ana.unfolded())
	g.do(`use Ana "Blaster Pistol" on Vader check=2`)
	assert.Contains(t, ana.page(), "<summary>Hazards")
	assert.Empty(t, ana.unfolded())
}
