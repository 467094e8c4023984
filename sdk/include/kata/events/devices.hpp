#pragma once
// The keyboard, gamepad, mouse and window themselves, for screens that need more than actions.
// Served by `display`.

#include <kata/describe.hpp>

namespace kata {

/// The mouse's buttons and wheel are bound as keys of the keyboard.
enum class InputDevice { KEYBOARD, GAMEPAD };
KATA_ENUM(InputDevice, (KEYBOARD, GAMEPAD));

/// Retained for each action: what it is now bound to, as the player would name it.
struct KeyBinding {
  Name tag; ///< the action
  List<Text> keys;
  List<Text> buttons;
  Text label; ///< what the plugin that provides the action calls it, if it says
};
KATA_STATE(KeyBinding, "keyBinding", 1, (tag, keys, buttons, label));
KATA_BEYOND_PLAYTHROUGH(KeyBinding);

/// While it is retained, the next key or button on that device is no action: it is bound to this
/// one, for later runs too, and `bindingCaptured` follows. Esc and Start always pause, so for most
/// actions they end the capture and change nothing.
struct CaptureBinding {
  Name tag; ///< the action
  InputDevice device = InputDevice::KEYBOARD;
};
KATA_STATE(CaptureBinding, "captureBinding", 1, (tag, device));
KATA_BEYOND_PLAYTHROUGH(CaptureBinding);

struct BindingCaptured {
  Name action;
  Name swappedWith; ///< an action that had this key, and now has the one given up
};
KATA_EVENT(BindingCaptured, "bindingCaptured", 1, (action, swappedWith));
KATA_BEYOND_PLAYTHROUGH(BindingCaptured);

struct ResetBindings {};
KATA_EVENT(ResetBindings, "resetBindings", 1, ());
KATA_BEYOND_PLAYTHROUGH(ResetBindings);

/// While any is retained the mouse pointer shows, and the three events below are published. They
/// are meant for the highest claim on `pointer`, which <kata/screen_controls.hpp> sees to.
struct PointerWanted {
  Name tag;
};
KATA_STATE(PointerWanted, "pointerWanted", 1, (tag));
KATA_BEYOND_PLAYTHROUGH(PointerWanted);

/// In pixels of the canvas, as in <kata/events/screen.hpp>.
struct PointerMoved {
  int x = 0;
  int y = 0;
};
KATA_EVENT(PointerMoved, "pointerMoved", 1, (x, y));
KATA_BEYOND_PLAYTHROUGH(PointerMoved);

struct PointerPressed {
  int x = 0;
  int y = 0;
  bool secondary = false;
  int busyFor = 0; ///< the ticks for which a real button has been clicked here with no rest
};
KATA_EVENT(PointerPressed, "pointerPressed", 1, (x, y, secondary, busyFor));
KATA_BEYOND_PLAYTHROUGH(PointerPressed);

struct PointerScrolled {
  int lines = 0; ///< down is positive
};
KATA_EVENT(PointerScrolled, "pointerScrolled", 1, (lines));
KATA_BEYOND_PLAYTHROUGH(PointerScrolled);

/// While any is retained the keyboard types: it publishes `keyTyped`, and no action.
struct TypingWanted {
  Name tag;
};
KATA_STATE(TypingWanted, "typingWanted", 1, (tag));
KATA_BEYOND_PLAYTHROUGH(TypingWanted);

/// A character, or else a key that makes none. The keys F1 to F12 are published at all times.
struct KeyTyped {
  Text text;
  Name key; ///< Enter, Escape, Backspace, Delete, Tab, Up, Down, Left, Right, Home, End, PageUp,
            ///< PageDown, or F1 to F12
};
KATA_EVENT(KeyTyped, "keyTyped", 1, (text, key));
KATA_BEYOND_PLAYTHROUGH(KeyTyped);

/// The window has lost the keyboard, or the gamepad in use has been unplugged.
struct FocusLost {};
KATA_EVENT(FocusLost, "focusLost", 1, ());
KATA_BEYOND_PLAYTHROUGH(FocusLost);

/// Retained while another window has the keyboard. What only decorates a screen should rest.
struct Unfocused {
  Name tag;
};
KATA_STATE(Unfocused, "unfocused", 1, (tag));
KATA_BEYOND_PLAYTHROUGH(Unfocused);

} // namespace kata
