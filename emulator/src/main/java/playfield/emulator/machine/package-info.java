/** A machine as a debugger sees it, with no CPU or chip named, and the extras that one may offer. */
package playfield.emulator.machine;
