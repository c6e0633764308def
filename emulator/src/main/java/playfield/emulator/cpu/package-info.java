/** The NMOS 6502 and the 65SC02. Each cycle is a bus access, so cycle counts are a result and not a table. */
package playfield.emulator.cpu;
