package fakecloud

import "testing"

func TestHasTheRealCloudsHabits(t *testing.T) { CheckHabits(t, New(t).Call, "any key") }
