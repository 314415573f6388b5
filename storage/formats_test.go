package storage_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules/games"
	"holoscreen/storage"
	"holoscreen/storage/backup"
	"holoscreen/table"
	"holoscreen/table/demo"
	"holoscreen/table/script"
)

var writeFixtures = flag.Bool("formats.write", false, "add the campaigns that the current format lacks in testdata")

// lastReleased is the newest format whose campaigns are kept in testdata. One that can still change has none.
const lastReleased = 2

func fixture(version int, ruleSet string) string {
	return filepath.Join("testdata", strconv.Itoa(version), ruleSet+storage.Extension+".gz")
}

func do(t *testing.T, campaign *table.Table, lines ...string) {
	t.Helper()
	for _, line := range lines {
		_, err := script.Do(campaign, line)
		require.NoError(t, err, line)
	}
}

// afterTheDemo adds what a demo lacks, and leaves a step to redo. PICTURE stands for a path, and RULE for a key.
var afterTheDemo = []string{
	"npc Zoë notes=Ванн tags=old", "portrait Zoë file=PICTURE", "custom condition Homesick", "effect Zoë Homesick", "house RULE=5",
	"secret She lies", "end night", "fight Archive", "add Zoë x2", "map Archive file=PICTURE", "fog on", "award Zoë credits=75 for=Rent", "note Taken back",
}

func houseRule(ruleSet string) string {
	if ruleSet == "skirmish" {
		return "rifle_bonus"
	}
	return "rest_hours"
}

func writeFixture(t *testing.T, ruleSet, to string) {
	folder := t.TempDir()
	picture, err := os.Create(filepath.Join(folder, "picture.png"))
	require.NoError(t, err)
	require.NoError(t, errors.Join(png.Encode(picture, image.NewGray(image.Rect(0, 0, 64, 64))), picture.Close()))
	campaign, err := demo.Create(filepath.Join(folder, "kept"), "Kept", ruleSet)
	require.NoError(t, err)
	filled := strings.NewReplacer("PICTURE", strconv.Quote(filepath.ToSlash(picture.Name())), "RULE", houseRule(ruleSet))
	for _, line := range afterTheDemo {
		do(t, campaign, filled.Replace(line))
	}
	do(t, campaign, "undo")
	require.NoError(t, campaign.Close())

	data, err := os.ReadFile(campaign.Path())
	require.NoError(t, err)
	data = bytes.ReplaceAll(data, []byte(folder), []byte("/"+strings.Repeat("x", len(folder)-1))) // a campaign notes where it lies
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err = packer.Write(data)
	require.NoError(t, errors.Join(err, packer.Close(), os.MkdirAll(filepath.Dir(to), 0o777), os.WriteFile(to, packed.Bytes(), 0o666)))
}

func unpack(t *testing.T, from string) (path string) {
	packed, err := os.ReadFile(from)
	require.NoError(t, err)
	unpacker, err := gzip.NewReader(bytes.NewReader(packed))
	require.NoError(t, err)
	data, err := io.ReadAll(unpacker)
	require.NoError(t, err)
	path = filepath.Join(t.TempDir(), "kept"+storage.Extension)
	require.NoError(t, os.WriteFile(path, data, 0o600))
	return path
}

func TestCampaignsOfAllFormatsOpenWhole(t *testing.T) {
	newest := lastReleased
	if *writeFixtures {
		newest = storage.Version()
	}
	for version := 1; version <= newest; version++ {
		for _, set := range games.All() {
			t.Run(fmt.Sprint(version, "/", set.ID), func(t *testing.T) {
				if _, err := os.Stat(fixture(version, set.ID)); err != nil && *writeFixtures && version == storage.Version() {
					writeFixture(t, set.ID, fixture(version, set.ID))
				}
				campaign, err := backup.Open(unpack(t, fixture(version, set.ID)), table.Open)
				require.NoError(t, err)
				defer func() { assert.NoError(t, campaign.Close()) }()
				require.NoError(t, campaign.File().Check())
				storage.AssertNoFieldIsLost(t, campaign.Path())
				assertKept(t, campaign)

				do(t, campaign, "redo")
				for slices.ContainsFunc(campaign.Roster().List(model.NPC), func(npc model.Listing) bool { return npc.Name == "Zoë" }) {
					do(t, campaign, "undo")
				}
				do(t, campaign, "next")
			})
		}
	}
}

// assertKept looks for what afterTheDemo did, and that the rules still know all that is on the sheets.
func assertKept(t *testing.T, campaign *table.Table) {
	assert.Equal(t, 2, campaign.Campaign().Night())
	assert.Equal(t, model.Values{houseRule(campaign.Campaign().Rules): model.Number(5)}, campaign.Campaign().House)
	maps := lists.Map(campaign.Maps().All(), func(m *model.Map) string { return m.Name })
	assert.Contains(t, maps, "Archive")
	assert.Greater(t, len(maps), 1, "the demo has its own")
	assert.Len(t, campaign.Roster().List(model.PC), 4)
	var zoe *model.Character
	for _, listing := range campaign.Roster().List(model.PC, model.NPC) {
		c, err := campaign.Character(listing.ID)
		require.NoError(t, err)
		if c.Name == "Zoë" {
			zoe = c
		} else {
			assert.Empty(t, campaign.Sheet(c).Problems, c.Name)
		}
	}
	require.NotNil(t, zoe)
	assert.Equal(t, "Ванн", zoe.Notes)
	assert.True(t, zoe.Has("Homesick"))
	assert.Equal(t, "Rent", zoe.Awards[0].Reason)
	portrait, err := campaign.Picture(zoe.Portrait)
	require.NoError(t, err)
	assert.NotEmpty(t, portrait)
}

func TestAnOlderCampaignIsBackedUpBeforeItIsUpdated(t *testing.T) {
	path := unpack(t, fixture(lastReleased, "m20"))
	storage.AddMigration(t, "CREATE TABLE later (id INTEGER)")
	campaign, err := backup.Open(path, table.Open)
	require.NoError(t, err)
	assertKept(t, campaign)
	require.NoError(t, campaign.Close())

	backups := backup.StoreOf(path).List()
	require.Len(t, backups, 1)
	assert.Equal(t, backup.BeforeUpdating, backups[0].Reason)
	_, err = storage.Open(backups[0].Path)
	assert.ErrorIs(t, err, storage.ErrOlder)
}
