-- A plugin has one canvas, which the countdown and the altar's screen share.

return kata.canvas(kata.settings.screenImage)
