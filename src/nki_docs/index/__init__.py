"""Makes a store from entries and facts."""
