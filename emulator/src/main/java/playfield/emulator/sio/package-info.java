/** The serial bus and its disk drive, reached through POKEY bit by bit or at once through the OS's entry point. */
package playfield.emulator.sio;
