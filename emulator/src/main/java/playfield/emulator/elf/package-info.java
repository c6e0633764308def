/** The COSMAC Elf: an RCA 1802 with a CDP1861 for video. */
package playfield.emulator.elf;
