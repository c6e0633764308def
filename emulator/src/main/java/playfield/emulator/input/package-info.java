/** What a person does to an Atari's keys, joysticks and paddles, and the text format that records it. */
package playfield.emulator.input;
