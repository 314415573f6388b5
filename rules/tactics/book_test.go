package tactics

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/games"
	"holoscreen/rules/reference"
)

func TestEveryMannerHasItsTraits(t *testing.T) {
	all, err := manners()
	require.NoError(t, err)
	require.Len(t, all, len(model.Manners()))
	for _, manner := range model.Manners() {
		assert.NotEmpty(t, Summary(manner))
		assert.Contains(t, []targeting{anyFoe, hurtFoe, dangerousFoe}, all[manner].Targets)
	}
}

func TestAGameWithoutAListAttacks(t *testing.T) {
	b, err := readBook("chess")
	require.NoError(t, err)
	assert.Equal(t, doAttack, b.Step[len(b.Step)-1].Do)
}

func TestEveryListNamesWhatItsGameHas(t *testing.T) {
	for _, listing := range games.All() {
		set, err := games.Open(&model.Campaign{Rules: listing.ID})
		require.NoError(t, err)
		b, err := readBook(listing.ID)
		require.NoError(t, err)
		actions := reference.Actions(set)
		for _, s := range slices.Concat(b.Step, b.Mend, []step{{Do: b.Move}}) {
			assert.Contains(t, []aim{onNobody, onSelf, onFoe, onFriend, onFriends, onEveryone}, s.On)
			assert.Contains(t, append(model.Manners(), model.UsualManner, careful), s.By)
			assert.True(t, slices.Contains(deeds, s.Do) || slices.ContainsFunc(actions, func(action rules.Action) bool {
				offers := func(key string) bool {
					return slices.ContainsFunc(action.Inputs, func(f rules.Field) bool { return f.Key == key })
				}
				return (action.Name == s.Do || s.Do == doWeapon) && !slices.ContainsFunc(slices.Collect(maps.Keys(s.With)), func(key string) bool { return !offers(key) })
			}), "%s: %s", listing.ID, s.Do)
		}
	}
}
