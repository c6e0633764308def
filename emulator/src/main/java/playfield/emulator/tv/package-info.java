/** The television: PAL and NTSC timing and colours. */
package playfield.emulator.tv;
