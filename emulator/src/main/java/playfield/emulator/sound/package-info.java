/** Turns levels that change on machine cycles into 48 kHz samples. */
package playfield.emulator.sound;
