/** The files that an Atari runs, as immutable values: executables, disk images and cartridge images. */
package playfield.emulator.media;
