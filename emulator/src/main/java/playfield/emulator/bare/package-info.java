/** A CPU with 64 KB of RAM and nothing else. */
package playfield.emulator.bare;
