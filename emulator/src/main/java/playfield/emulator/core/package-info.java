/** What every machine around a 6502 shares: the run loop, breakpoints, traps, registers and saved state. */
package playfield.emulator.core;
