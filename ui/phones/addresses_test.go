package phones_test

import (
	"image"
	"image/color"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/ui/phones"
)

func TestTheHomeNetworkIsOfferedBeforeTunnels(t *testing.T) {
	assert.Equal(t, []phones.Address{
		{"192.168.1.20", "Wi-Fi", false}, {"10.0.0.7", "en0", false}, {"203.0.113.5", "eth0", false},
		{"10.8.0.2", "utun3", true}, {"172.17.0.1", "docker0", true}, {"172.20.0.1", "vEthernet (WSL)", true}, {"10.9.0.2", "work", true},
		{"100.64.0.9", "Tailscale", true},
	}, phones.Ranked([]phones.Address{
		{"100.64.0.9", "Tailscale", false}, {"10.8.0.2", "utun3", false}, {"203.0.113.5", "eth0", false}, {"172.17.0.1", "docker0", false},
		{"192.168.1.20", "Wi-Fi", false}, {"172.20.0.1", "vEthernet (WSL)", false}, {"10.9.0.2", "work", true}, {"10.0.0.7", "en0", false},
	}))
	all := phones.Addresses()
	assert.Equal(t, phones.Loopback, all[len(all)-1].IP)
}

// By the standard, 43 to 62 bytes at level M take version 4, which is 33 modules across.
func TestTheCodeHasItsFindersAndAMargin(t *testing.T) {
	const scale, margin, modules = 3, 4, 33
	link := "http://192.168.1.20:7447/seat/" + strings.Repeat("A", 26)
	code, err := phones.Code(link, scale)
	require.NoError(t, err)
	require.Equal(t, image.Rect(0, 0, 41*scale, 41*scale), code.Rect)
	row := func(y, from, to int) (drawn string) {
		for x := from; x < to; x++ {
			drawn += map[color.RGBA]string{{0, 0, 0, 255}: "#", {255, 255, 255, 255}: "."}[code.RGBAAt((margin+x)*scale+1, (margin+y)*scale+1)]
		}
		return drawn
	}
	for y, want := range []string{"#######", "#.....#", "#.###.#", "#.###.#", "#.###.#", "#.....#", "#######"} {
		assert.Equal(t, "...."+want+".", row(y, -margin, 8))
		assert.Equal(t, "."+want+"....", row(y, modules-8, modules+margin))
		assert.Equal(t, "...."+want+".", row(modules-7+y, -margin, 8))
	}
	assert.Equal(t, strings.Repeat(".", 41), row(-1, -margin, modules+margin))

	other, err := phones.Code(link[:len(link)-1]+"B", scale)
	require.NoError(t, err)
	assert.NotEqual(t, code.Pix, other.Pix)
	_, err = phones.Code(strings.Repeat(link, 100), scale)
	assert.ErrorContains(t, err, "cannot draw the code")
}
