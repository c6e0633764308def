/** The Atari 800XL and 130XE: their configuration, and the wiring of the chips to the CPU. */
package playfield.emulator.atari;
