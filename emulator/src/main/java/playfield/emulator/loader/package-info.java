/** Loads an executable into a booting Atari, with no DOS and no code of its own in memory. */
package playfield.emulator.loader;
