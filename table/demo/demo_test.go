package demo_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/rules/games"
	"holoscreen/table/demo"
)

func TestEveryRuleSetHasADemoThatIsReadyToPlay(t *testing.T) {
	for _, set := range games.All() {
		t.Run(set.ID, func(t *testing.T) {
			campaign := create(t, set.ID)
			assert.Len(t, campaign.Roster().List(model.PC), 4)
			assert.Len(t, campaign.Roster().List(model.NPC), 12+len(campaign.Vehicles().Ours()))
			cast, err := campaign.Roster().Cast()
			require.NoError(t, err)
			for _, listing := range cast {
				c, err := campaign.Character(listing.ID)
				require.NoError(t, err)
				assert.Empty(t, campaign.Rules().Sheet(c).Problems, c.Name)
			}

			f, err := campaign.Scenes().OpenFight()
			require.NoError(t, err)
			assert.True(t, f.Scene.Running())
			require.NotNil(t, f.Active())
			assert.Equal(t, model.PC, f.Active().Kind)

			for _, scene := range campaign.Scenes().All() {
				assert.NotEmpty(t, scene.Title, scene.Name)
				assert.NotEmpty(t, scene.Text, scene.Name)
			}
			assert.NotNil(t, campaign.Scenes().Next())
			handouts := campaign.Handouts().All()
			require.Len(t, handouts, 2)
			assert.NotEmpty(t, handouts[0].Text)
			assert.NotEmpty(t, handouts[1].Picture)

			undo, redo, err := campaign.History()
			require.NoError(t, err)
			assert.Empty(t, undo+redo)
			assert.NoError(t, campaign.File().Check())
		})
	}
}

func TestADemoNeverOverwrites(t *testing.T) {
	path := filepath.Join(t.TempDir(), "demo.holoscreen")
	require.NoError(t, os.WriteFile(path, []byte("mine"), 0o600))
	_, err := demo.Create(path, "Demo", "m20")
	require.ErrorContains(t, err, "already exists")
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, "mine", string(data))
}
