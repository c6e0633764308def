/** POKEY: timers, sound, interrupts, noise, the keyboard and paddle scans, and the serial port. */
package playfield.emulator.pokey;
