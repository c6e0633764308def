/** The Atari's screen, and the keyboard, joystick and console keys that go with it. */
package playfield.ui.screen;
